#include "tests/harness/programs/verdict/outside.hpp"

namespace nqueens::programs {
namespace {

using testing::HasSubstr;

TEST_F(Outside, BenchTimesAProgramOnlyIfItIsRightAndWasNamedByTheUser) {
  write("mine.sh", "echo >>runs; nqueens count $1");
  const std::string mine = " --command mine='sh mine.sh {n}'";
  const std::string bench =
      "nqueens bench --solvers bitmask --sizes 6 --samples 2 --min-time 0.001";
  EXPECT_TRUE(says(sh(bench + mine + " --out old.json"), 0, {"mine", "whole"}));
  EXPECT_THAT(
      read("old.json"),
      HasSubstr(R"("solver":"mine","task":"count","n":6,"outcome":"solved","solutions":"4")"));
  write("runs", "");
  EXPECT_THAT(sh("nqueens bench --like old.json").err, HasSubstr("left out 'mine'"));
  EXPECT_EQ(read("runs"), "");
  EXPECT_TRUE(says(sh("nqueens bench --like old.json" + mine), 0, {"mine"}));
  EXPECT_TRUE(says(sh(bench + " --command lucky='echo 4'"), 1, {"wrong"}));
  EXPECT_TRUE(refused(sh(bench + " --command one='nqueens solve {n}'"), "--task first"));
  EXPECT_TRUE(refused(sh(bench + " --command naive=true"), "is taken"));
}

}  // namespace
}  // namespace nqueens::programs
