// What `solve` writes, `check` and `verify` read.
#include "tests/harness/programs/verdict/outside.hpp"

namespace nqueens::programs {
namespace {

TEST_F(Outside, ChecksEveryTextFormatOfSolve) {
  for (const std::string format :
       {"board", "grid", "columns", "leetcode", "algebraic", "fen", "json"}) {
    const std::string solve = "nqueens solve --format " + format;
    EXPECT_TRUE(says(sh(solve + " 10 --all | nqueens check - --expect all"), 0, {"724 "}));
    EXPECT_TRUE(says(sh(solve + " 6 --all | nqueens check - --format " + format), 0, {"4 boards"}));
    EXPECT_TRUE(says(sh("(" + solve + " 6 --all; echo done) | nqueens check - --format " + format),
                     1, {"not in the format"}));
    EXPECT_TRUE(says(sh(solve + " 40 --seed 1 | nqueens check -"), 0, {"40 "}));
    EXPECT_TRUE(
        says(sh(solve + " 8 --all --given b4 | nqueens check - --given b4"), 0, {"passed"}));
    EXPECT_TRUE(
        says(sh("nqueens verify --sizes 1..5 --command '" + solve + " {n} --all'"), 0, {"13 "}));
  }
  EXPECT_TRUE(
      says(sh("nqueens solve 1e5 --seed 1 --format columns | nqueens check -"), 0, {"100000"}));
}

}  // namespace
}  // namespace nqueens::programs
