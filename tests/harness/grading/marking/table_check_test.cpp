#include "tests/harness/grading/classroom.hpp"

namespace nqueens::grading::classroom {
namespace {

using Tables = Classroom;

const std::string read_size = "import sys\nn = int(sys.argv[1])\n";
const std::string counts_to_12 = "[1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]";

TEST_F(Tables, OfCountsAreHeldHoweverTheyAreKept) {
  assign("sizes = 6..8\nexpect = count\n");
  write("class/file/q.py", read_size + "print(open('data').read().split()[n - 4])");
  write("class/file/data", "2 10 4 40 92 352 724 2680 14200 73712 365596 2279184 14772512");
  write("class/halved.py", read_size + "print(2 * {6: 0x2, 7: 0x14, 8: 0x2e}.get(n, 0))");
  write("class/sleeper.py",
        read_size + "import time\ntime.sleep(4.0 ** (n - 10))\nprint(" + counts_to_12 + "[n])");
  write("class/search.py", read_size + python_search + "assert " + counts_to_12 +
                               "[4] == 2\nprint(len(list(boards(n))))");
  write("class/buggy.py", read_size + python_search + "print(len(list(boards(n))) + (n > 7))");
  write("class/fixed.py", read_size + python_search + "print(len(list(boards(8))))");
  EXPECT_TRUE(ends(grade(), 2, {"halved.py: no score: it seems to answer from a table"}));
  for (const char* row :
       {"\nfile,[a-z ]+,,", "\nhalved.py,[a-z ]+,,", "\nsleeper.py,[a-z ]+,,",
        "\nsearch.py,passed,100,", "\nbuggy.py,wrong,66.67,", "\nfixed.py,[a-z ]+,33.33,"})
    EXPECT_THAT(summary(), testing::ContainsRegex(row));
  EXPECT_THAT(read("grades/feedback/halved.py.txt"), Not(HasSubstr("table")));
  EXPECT_TRUE(ends(sh("nqueens verify class/halved.py --assignment hw"), 0, {"from a table"}));
}

TEST_F(Tables, DoNotIncludeAListerOfTheOneSizeThatIsGraded) {
  assign("sizes = 8\nexpect = all\n");
  write("class/fixed.py", python_search + R"(for board in boards(8):
    print("\n".join(". " * c + "Q " + ". " * (7 - c) for c in board), end="\n\n"))");
  EXPECT_TRUE(ends(grade(), 0));
}

TEST_F(Tables, DoNotIncludeASearchThatGoesThroughSizesOfItsOwn) {
  assign("sizes = 9\nexpect = count\n");
  write("class/sweep.py",
        std::string(python_search) +
            "for n in range(4, 10): print('N =', n, 'ways:', sum(1 for _ in boards(n)))");
  EXPECT_TRUE(ends(grade(), 0));
}

TEST_F(Tables, AreToldFromASearchThatIsTooQuickToTimeAtTheGradedSizes) {
  assign("sizes = 4..6\nexpect = count\n");
  const std::string start = "#include <stdio.h>\n#include <stdlib.h>\n";
  const std::string end = "int main(int c, char** v) { printf(\"%d\\n\", count(atoi(v[1]))); }\n";
  write("class/bits.c", start + R"(int go(int all, int down, int left, int right) {
  int sum = down == all;
  for (int open = all & ~(down | left | right), bit; (bit = open & -open); open ^= bit)
    sum += go(all, down | bit, (left | bit) << 1, (right | bit) >> 1);
  return sum;
}
int count(int n) { return go((1 << n) - 1, 0, 0, 0); }
)" + end);
  write("class/table.c",
        start + "int count(int n) { return n == 4 ? 2 : n == 5 ? 10 : n == 6 ? 4 : 0; }\n" + end);
  EXPECT_TRUE(ends(grade(), 2));
  EXPECT_THAT(summary(), HasSubstr("\nbits.c,passed,100,"));
  EXPECT_THAT(summary(), testing::ContainsRegex("\ntable.c,[a-z ]+,,"));
}

TEST_F(Tables, OfBoardsAreHeld) {
  write("class/search.py", read_size + python_search + "for board in boards(n): print(board)");
  write("class/table.py",
        read_size + python_search + "for board in {4: boards(4), 6: boards(6)}[n]: print(board)");
  assign("sizes = 4,6\nexpect = all\n");
  EXPECT_TRUE(ends(grade(), 2, {"table.py: no score"}));
  EXPECT_THAT(summary(), HasSubstr("\nsearch.py,passed,100,"));

  write("class/search.py", read_size + python_search + "print(next(boards(n)))");
  write("class/table.py", read_size + "print({4: [1, 3, 0, 2], 6: [1, 3, 5, 0, 2, 4]}[n])");
  assign("sizes = 4,6\nexpect = one\n");
  EXPECT_TRUE(ends(grade(), 2, {"table.py: no score"}));
  EXPECT_THAT(summary(), HasSubstr("\nsearch.py,passed,100,"));
}

TEST_F(Tables, ALocalSearchDoesNotGiveOneBoardForEverySeed) {
  assign("arguments = {seed}\nsizes = 8\nseeds = 8\nsuccess-rate = 0\n");
  write("class/same.sh", "echo 0 4 7 5 2 6 1 3");
  write("class/varied.sh", "[ $1 = 5 ] && echo 7 3 0 2 5 1 6 4 || echo 0 4 7 5 2 6 1 3");
  EXPECT_TRUE(ends(grade(), 2, {"same.sh: no score", "the same board for every seed"}));
  EXPECT_THAT(summary(), HasSubstr("\nvaried.sh,passed,100,"));
}

TEST_F(Tables, DoNotIncludeASearchThatAdmitsFailureOutsideItsOutput) {
  assign("arguments = {n} {seed}\nsizes = 4,5\nseeds = 4\nsuccess-rate = 0\n");
  const auto student = [&](const std::string& name, const std::string& ending) {
    write("class/" + name + ".sh",
          "[ $1$2 = 41 ] && echo 1 3 0 2 && exit\n[ $1$2 = 51 ] && echo 0 2 4 1 3 && exit\n"
          "seq -s ' ' $1\n" +
              ending);
  };
  student("status", "exit 1");
  student("english", "echo gave up >&2");
  student("other", "echo aufgegeben >&2");
  student("silent", "");
  student("claims", "echo stuck, restarting >&2; echo Solution found");
  EXPECT_TRUE(ends(grade(), 2));
  for (const char* row : {"\nstatus.sh,passed,100,", "\nenglish.sh,passed,100,",
                          "\nother.sh,[a-z ]+,,", "\nclaims.sh,[a-z ]+,,", "\nsilent.sh,wrong,0,"})
    EXPECT_THAT(summary(), testing::ContainsRegex(row));
}

TEST_F(Tables, HaveNoScoreAndNoRankOnGradescope) {
  assign("expect = count\n[fast]\npoints = 9\nsizes = 7..8\ntime-limit = 600\nleaderboard = yes\n");
  write("class/q.py", read_size + "print(" + counts_to_12 + "[n])");
  EXPECT_TRUE(ends(grade(), 2));
  EXPECT_THAT(read("grades/results.json"),
              testing::AllOf(HasSubstr("\"score\": 0"), HasSubstr("not a final score"),
                             Not(HasSubstr("\"score\": 9")), Not(HasSubstr("leaderboard"))));
}

using Holds = Classroom;

TEST_F(Holds, OneBoardEarnsNothingUntilItIsWhatWasAskedFor) {
  assign("sizes = 4..6\n");
  write("class/all.py", read_size + python_search + "for board in boards(n): print(board)");
  write("class/first.py", read_size + python_search + "print(next(boards(n)))");
  EXPECT_TRUE(ends(grade(), 2, {"first.py: no score", "--expect one"}));
  EXPECT_THAT(summary(), HasSubstr("\nall.py,passed,100,"));
  EXPECT_TRUE(ends(grade("class/first.py --single --expect one"), 0, {"100.00"}));
  EXPECT_TRUE(ends(sh("nqueens verify class/first.py --sizes 4..6"), 0));
}

TEST_F(Holds, AMissingPackageIsNoZeroInAnyLanguage) {
  assign("sizes = 4\n");
  write("class/a.py", "import absent_a\nprint(input())");
  write("class/b.js", "require('absent_b');");
  write("class/c.mjs", "import 'absent_c';");
  write("class/d.c", "#include <absent_d.h>\nint main() {}");
  write("class/E.java", "import absent_e.X;\nclass E { public static void main(String[] a) {} }");
  write("class/f.py", "print(int(input()) // 0)");
  EXPECT_TRUE(ends(
      grade(), 2,
      {"'absent_a'", "'absent_b'", "'absent_c'", "'absent_d.h'", "'absent_e'", "5 have no score"}));
  EXPECT_THAT(summary(), HasSubstr("\nf.py,crashed,0,"));
}

}  // namespace
}  // namespace nqueens::grading::classroom
