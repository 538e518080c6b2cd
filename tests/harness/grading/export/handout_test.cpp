#include "tests/harness/grading/classroom.hpp"

namespace nqueens::grading::classroom {
namespace {

using Handout = Classroom;

TEST_F(Handout, HasNoRemarkNoHiddenPartAndNoSecretSeed) {
  write("board.txt", "......\n...Q..\n......\n......\n......\n......\n");
  assign(
      "# SECRET remark\ninput = grid\nexpect = one # SECRET too\nseed = 123456789\n"
      "[open]\npoints = 30\npuzzle = board.txt\n"
      "[SECRET]\npoints = 70\npuzzles = 2\nhidden = yes\n");
  ASSERT_TRUE(ends(sh("nqueens assignment hw --handout out/"), 0));
  EXPECT_EQ(sh("grep -r -e SECRET -e 123456789 out").out, "");
  EXPECT_THAT(read("out/README.md"), HasSubstr("another 70 points"));
  write("a.sh", "echo 1 3 5 0 2 4\n");
  EXPECT_TRUE(ends(sh("rm board.txt; nqueens verify a.sh --assignment out/assignment.ini"), 0,
                   {"30 of 30 points"}));
}

TEST_F(Handout, ShowsASampleThatPassesInEachFormat) {
  for (const std::string format :
       {"board", "grid", "columns", "leetcode", "algebraic", "fen", "json"})
    for (const std::string expect : {"one", "all"}) {
      assign("expect = " + expect + "\nformat = " + format + "\n");
      EXPECT_TRUE(
          ends(sh("nqueens assignment hw --handout out && nqueens check out/sample-output.txt "
                  "--size 4 --expect " +
                  expect + " --format " + format),
               0));
    }
  EXPECT_TRUE(ends(sh("nqueens assignment completion --handout out && nqueens check "
                      "out/sample-output.txt --puzzle out/sample-input.txt --expect one"),
                   0));
  sh("nqueens assignment count --handout out");
  EXPECT_EQ(sh("cat out/sample-*").out, "4\n2\n");
}

TEST_F(Handout, IsNeverTheFolderOfTheAssignment) {
  assign("expect = count\n");
  EXPECT_TRUE(refused(sh("nqueens assignment hw --handout ."), "with its secrets"));
  EXPECT_TRUE(refused(sh("nqueens assignment hw --handout -"), "name their folder"));
}

}  // namespace
}  // namespace nqueens::grading::classroom
