#include "algorithms/core/problem.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "algorithms/core/random.hpp"

namespace nqueens {
namespace {

// From a flag for each square, through a list for each row, to rows that share a list.
TEST(Problem, AllowsTheSameSquaresHoweverItKeepsThem) {
  Random random(1);
  for (const int n : {40, 3000, 1'000'000'000}) {
    const auto near_an_edge = [&] {
      const int line = random.below(20);
      return line < 10 ? line : n - 20 + line;
    };
    std::vector<Square> given(6);
    std::vector<Square> blocked(80);
    for (Square& square : given) square = {near_an_edge(), near_an_edge()};
    for (Square& square : blocked) square = {near_an_edge(), near_an_edge()};
    const Problem problem(n, given, blocked);
    EXPECT_EQ(problem.blocked(), blocked);
    for (int trial = 0; trial < 3000; ++trial) {
      const Square square{near_an_edge(), near_an_edge()};
      const auto beside = [&](Square queen) { return queen.row == square.row && queen != square; };
      ASSERT_EQ(problem.allows(square.row, square.column),
                std::count(blocked.begin(), blocked.end(), square) == 0 &&
                    std::none_of(given.begin(), given.end(), beside))
          << n << ": " << square.row << ", " << square.column;
    }
  }
}

}  // namespace
}  // namespace nqueens
