#include <gmock/gmock.h>

#include "tests/harness/program.hpp"
#include "tests/harness/programs/watch/searches.hpp"

namespace nqueens::programs {
namespace {

struct WrongSteps : ProgramTest {
  std::string verdict_on(const std::string& source, const std::string& expect = "count") const {
    write("p.py", source);
    const Ran ran = sh("nqueens verify p.py --sizes 1..6 --expect " + expect);
    EXPECT_EQ(ran.status, 1) << ran;
    return ran.out;
  }

  static std::string changed(std::string text, const std::string& right, const std::string& wrong) {
    return text.replace(text.find(right), right.size(), wrong);
  }
};

TEST_F(WrongSteps, IncludeRowsThatAreOneList) {
  EXPECT_THAT(verdict_on(changed(python_searches[2].source, R"([["."] * n for _ in "x" * n])",
                                 R"([["."] * n] * n)")),
              testing::HasSubstr("One assignment changes every row of `cells`"));
}

TEST_F(WrongSteps, AreFoundInASearchForOneBoard) {
  const std::string source = R"(n = int(input())
grid, at = [[0] * n for _ in range(n)], []
def go(r):
    if r == n:
        return True
    for c in range(n):
        if all(q != c and q + i != c + r and q - i != c - r for i, q in enumerate(at)):
            at.append(c); grid[r][c] = 1
            if go(r + 1):
                return True
            at.pop(); grid[r][c] = 0
    return False
print("\n".join(" ".join(map(str, row)) for row in grid) if go(0) else "No solution")
)";
  EXPECT_THAT(verdict_on(changed(source, "; grid[r][c] = 0", ""), "one"),
              testing::HasSubstr("`grid` is [["));
  EXPECT_THAT(verdict_on(changed(source, "r == n", "r == n - 1"), "one"),
              testing::HasSubstr("go returns on line 5 from this board as from a solution"));
  EXPECT_THAT(verdict_on(changed(source, " and q + i != c + r", ""), "one"),
              testing::AllOf(testing::HasSubstr("The call on line 9 goes on"),
                             testing::Not(testing::HasSubstr("local search"))));
  const std::string misdrawn = "print([at.index(c) for c in at] if go(0) else 'No solution')";
  write("p.py", source.substr(0, source.find("print")) + misdrawn);
  EXPECT_THAT(sh("nqueens verify p.py").out,
              testing::AllOf(testing::HasSubstr("falling diagonal"),
                             testing::Not(testing::HasSubstr("never tests"))));
}

TEST_F(WrongSteps, DoNotIncludeAStaleColumnThatIsCountedFromOne) {
  EXPECT_THAT(verdict_on(R"(n = int(input())
x, used, rising, falling = [0] * n, set(), set(), set()
def go(r):
    if r == n:
        return 1
    total = 0
    for c in range(1, n + 1):
        if c not in used and r + c not in rising and r - c not in falling:
            x[r] = c; used.add(c); rising.add(r + c); falling.add(r - c)
            total += go(r + 1)
            used.remove(c); rising.remove(r + c)
    return total
print(go(0))
)"),
              testing::HasSubstr("`falling` is"));
}

TEST_F(WrongSteps, AreLookedForWhereEveryDeepestCallOnlyRejectsItsQueen) {
  EXPECT_THAT(verdict_on(testing_inside + "print(total + (n == 3))\n"),
              testing::HasSubstr("fails at N=3: it gives 1 solution"));
}

TEST_F(WrongSteps, DoNotIncludeASymmetryShortcut) {
  const std::string half = changed(python_searches[0].source, "for c in range(n)",
                                   "for c in range(n if r else (n + 1) // 2)");
  for (const char* total : {"print(2 * go(0))", "print(go(0))"})
    EXPECT_THAT(verdict_on(changed(half, "print(go(0))", total)),
                testing::Not(testing::HasSubstr("The first step")));
}

TEST_F(WrongSteps, DoNotIncludeAReturnWhenTheTotalIsSpoiltLater) {
  EXPECT_THAT(
      verdict_on(changed(python_searches[0].source, "print(go(0))", "print(min(go(0), 1))")),
      testing::AllOf(testing::HasSubstr("it gives 1 solution"),
                     testing::Not(testing::HasSubstr("The first step"))));
}

TEST_F(WrongSteps, DoNotIncludeTheAttacksOfASearchThatTestsWholeBoards) {
  EXPECT_THAT(verdict_on(R"(n = int(input())
def go(at):
    if len(at) == n:
        return int(all(at[a] - at[b] != a - b for a in range(n) for b in range(a)))
    return sum(go(at + [c]) for c in range(n) if c not in at)
print(go([]))
)"),
              testing::Not(testing::HasSubstr("The first step")));
}

}  // namespace
}  // namespace nqueens::programs
