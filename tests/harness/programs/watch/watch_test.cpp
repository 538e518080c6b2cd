#include <gmock/gmock.h>

#include "tests/harness/program.hpp"
#include "tests/harness/programs/watch/searches.hpp"

namespace nqueens::programs {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

struct EachForm : ProgramTest, testing::WithParamInterface<Search> {};

TEST_P(EachForm, WalksTheTreeOfPlainBacktracking) {
  const Search& search = GetParam();
  write(search.file, search.source);
  const Ran ran = sh("nqueens trace 6 --timeout 100 --program " + search.file);
  EXPECT_THAT(ran.err, HasSubstr("the board: " + search.board + " in go()"));
  const std::string by = search.file == "grid.py" ? " --by columns" : "";
  EXPECT_EQ(ran.out, sh("nqueens trace 6 --level queens" + by).out);
  EXPECT_THAT(ran.out, HasSubstr("4 solutions, 153 nodes"));
}

INSTANTIATE_TEST_SUITE_P(Python, EachForm, testing::ValuesIn(python_searches));
INSTANTIATE_TEST_SUITE_P(Compiled, EachForm, testing::ValuesIn(compiled_searches));

struct Watching : ProgramTest {
  Ran trace(const std::string& source, const std::string& options = "6") const {
    write("p.py", source);
    return sh("nqueens trace --program p.py " + options);
  }
};

TEST_F(Watching, ShowsTheLineAndTheVariables) {
  const Ran ran = trace(python_searches[4].source, "4 --explain --steps 2");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("go is called with a queen on c3."),
                             HasSubstr("p.py:11, depth 2:  total += go(r + 1)"),
                             ContainsRegex("b += \\{ 0 2 \\}")));
  EXPECT_THAT(sh("nqueens trace 4 --program p.py --format json").out,
              AllOf(HasSubstr("\"line\":11"), HasSubstr("def main(n)")));
  EXPECT_THAT(sh("nqueens trace 4 --program p.py --format svg").out, HasSubstr("17 nodes"));
  EXPECT_THAT(trace(python_searches[2].source, "6 --explain --steps 1").out,
              ContainsRegex(R"(cells\[0\] = \["♛", "\.")"));
}

TEST_F(Watching, KeepsTheFirstColumnOfAFixedSizeAboveN) {
  write("p.py", R"(def go(board, r):
    for c in range(6 if r < 6 else 0):
        if all(q != c and abs(q - c) != r - i for i, q in enumerate(board[:r])):
            board[r] = c
            go(board, r + 1)
            board[r] = -1
go([-1] * 6, 0))");
  const Ran ran = sh("nqueens trace 4 --program p.py");
  EXPECT_THAT(ran.err, HasSubstr("N is fixed at 6"));
  EXPECT_THAT(ran.out, HasSubstr("4 solutions, 153 nodes"));
}

TEST_F(Watching, FollowsGeneratorsAndAFixedSize) {
  const Ran ran = trace(R"(def go(at):
    if len(at) == 5:
        yield at
    for c in range(5):
        if all(c != q and abs(c - q) != i + 1 for i, q in enumerate(at)):
            yield from go((c,) + at)
print(len(list(go(()))))
)");
  EXPECT_THAT(ran.err, HasSubstr("N is fixed at 5"));
  EXPECT_THAT(ran.out, HasSubstr("10 solutions, 54 nodes"));
}

TEST_F(Watching, TakesAQueenThatIsTestedInsideTheCallForATest) {
  const Ran ran = trace(testing_inside + "print(total)\n");
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("tested a5: not safe"), HasSubstr("4 solutions, 153 nodes")));
}

TEST_F(Watching, InfersNoSolutionForACallThatRejectsItsQueen) {
  const Ran ran = trace(R"(n = int(input())
at = {}
def put(r, c):
    if any(abs(c - at[i]) <= r - i for i in range(r)):
        return 0
    at[r] = c
    return 1 if r == n - 1 else sum(put(r + 1, k) for k in range(n))
print(sum(put(0, c) for c in range(n)))
)",
                        "5");
  EXPECT_THAT(ran.out, HasSubstr("0 solutions, 34 nodes"));
}

TEST_F(Watching, InfersALastRowThatNeedsNoCallAndFollowsRowsInAnyOrder) {
  const Ran ran = trace(R"(n = int(input())
at = [-1] * n
def go(rows):
    r = rows[len(rows) // 2]
    for c in range(n):
        if all(q < 0 or c != q and abs(c - q) != abs(r - i) for i, q in enumerate(at)):
            at[r] = c
            print(at) if len(rows) == 1 else go([i for i in rows if i != r])
            at[r] = -1
go(list(range(n)))
)");
  EXPECT_THAT(ran.out, AllOf(testing::StartsWith("placed a3"), HasSubstr("\n4 solutions, ")));
}

TEST_F(Watching, AsksWhichOfTwoBoardsIsMeant) {
  const std::string source = R"(n = int(input())
def go(a, b):
    return (len(a) == n) + sum(go(a + [c], b + [n - 1 - c]) for c in range(n)
        if all(c != q and abs(c - q) != len(a) - i for i, q in enumerate(a)))
print(go([], []))
)";
  EXPECT_TRUE(refused(trace(source), "could be 'a' or 'b'; choose one with --variable"));
  EXPECT_THAT(trace(source, "4 --variable b").out, testing::StartsWith("placed d4"));
  EXPECT_TRUE(refused(trace(source, "4 --variable n"), "'n' does not gain a queen"));
}

TEST_F(Watching, SaysWhyAProgramCannotBeWatched) {
  const Ran loop = trace("print(4)\n");
  EXPECT_EQ(loop.status, 2);
  EXPECT_THAT(loop.err, AllOf(HasSubstr("no function of it calls itself"),
                              HasSubstr("print(\"@board\", *columns, file=sys.stderr)")));
  EXPECT_TRUE(refused(trace("print(1 / 0)\n"), "ZeroDivisionError"));
  EXPECT_TRUE(refused(trace("print('@board one')\n"), "it prints '@board one'"));
  EXPECT_TRUE(refused(trace("print('@board 6')\n"), "takes columns from 0"));
  EXPECT_TRUE(refused(trace("", "33"), "N from 1 to 32"));
  write("p.c", compiled_searches[0].source);
  const Ran no_gdb =
      sh("mkdir bin; for tool in nqueens cc as ld bwrap sh true; do "
         "ln -s $(command -v $tool) bin; done; PATH=$PWD/bin nqueens trace 4 --program p.c");
  EXPECT_THAT(no_gdb.err, HasSubstr("install the package gdb"));
}

TEST_F(Watching, ReadsPrintedBoards) {
  write("tree.sh", "printf '@board %s\\n' '' 0 1 '1 3' '[1, 3, 0]' '1 3 0 2' >&2");
  EXPECT_EQ(sh("nqueens trace 4 --command 'sh tree.sh'").out,
            "placed a4\nlifted a4\nplaced b4\n  placed d3\n    placed a2\n      placed c1\n"
            "        found b4 d3 a2 c1\n1 solution, 6 nodes\n");
  write("moves.sh", "printf '@board %s\\n' '0 3 2 0' '1 3 2 0' '1 3 0 2' >&2");
  EXPECT_EQ(sh("nqueens trace 4 --command 'sh moves.sh'").out,
            "arranged a4 d3 c2 a1\nmoved to b4\nswapped ranks 2 and 1\nfound b4 d3 a2 c1\n"
            "1 solution, 2 moves\n");
}

TEST_F(Watching, ShowsOnlyTheProgramsOwnFiles) {
  write("secret.txt", "not for the program");
  std::string source = python_searches[0].source;
  source.insert(source.find("print("),
                "import os\ngo.__code__ = go.__code__.replace(co_filename="
                "os.getcwd() + '/../../../../../../..' + '" +
                    path("secret.txt") + "')\n");
  EXPECT_THAT(trace(source, "4 --format json").out, Not(HasSubstr("not for the program")));
}

TEST_F(Watching, PutsNodesIntoTheBenchmark) {
  write("a.py", python_searches[0].source);
  write("b.py", python_searches[1].source);
  ASSERT_EQ(sh("nqueens bench a.py b.py --sizes 6,8 --samples 1 --out r.json").status, 0);
  EXPECT_THAT(sh("nqueens report r.json --metric nodes").out,
              AllOf(ContainsRegex("a.py +153 +2,057"), ContainsRegex("b.py +153 +2,057"),
                    Not(HasSubstr("bitmask"))));
  EXPECT_THAT(sh("nqueens bench --like r.json a.py").err, HasSubstr("left out 'b.py'"));
  EXPECT_TRUE(refused(sh("nqueens bench bitmask"), "a solver is named with --solvers"));
}

TEST_F(Watching, TellsASlowProgramTheSizeOfItsTree) {
  write("p.py", R"(import time
n = int(input())
time.sleep(100 if n > 6 else 0)
def go(at):
    if len(at) == n:
        return int(all(abs(at[a] - at[b]) != a - b for a in range(n) for b in range(a)))
    return sum(go(at + [c]) for c in range(n) if c not in at)
print(go([]))
)");
  EXPECT_THAT(sh("nqueens verify p.py --sizes 4..7 --timeout 2").out,
              HasSubstr("At N=6 it visits 1,957 boards, where plain backtracking visits 153."));
}

}  // namespace
}  // namespace nqueens::programs
