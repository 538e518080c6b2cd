#include <gmock/gmock.h>

#include "tests/harness/programs/output/judged.hpp"

namespace nqueens::programs {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

const std::string boards_under = "N = 4\n1 3 0 2\nN = 5\n0 2 4 1 3\nN = 6\n1 3 5 0 2 4\n";
const std::string boards_over = "1 3 0 2\nN = 4\n0 2 4 1 3\nN = 5\n1 3 5 0 2 4\nN = 6\n";
const std::string counts = "N = 4: 2\nN = 5: 10\nN = 6: 4\n";
const std::string times = "N = 4: 0.01 s\nN = 5: 0.02 s\nN = 6: 0.05 s\n";

TEST(Sections, EachSweepThroughTheSizesHasItsOwnTaskAndLayout) {
  const std::vector sweeps{boards_under, boards_over, counts, times};
  for (const std::string& opening : sweeps)
    for (const std::string& middle : sweeps)
      for (const std::string& last : {boards_under, boards_over, counts}) {
        const std::string text = fmt::format("{}Weiter\n{}Weiter\n{}", opening, middle, last);
        EXPECT_EQ(said(check_text(text)), "passed") << text;
        EXPECT_THAT(check_text(text).sizes, ElementsAre(4, 5, 6)) << text;
      }
}

TEST(Sections, NoRightSweepHidesAWrongOne) {
  const std::string attacks = "N = 4\n1 3 0 2\nN = 5\n0 2 4 3 1\nN = 6\n1 3 5 0 2 4\n";
  const std::string doubled = "N = 4: 4\nN = 5: 20\nN = 6: 8\n";
  EXPECT_THAT(said(check_text(boards_under + attacks + boards_under)), StartsWith("attack at 5"));
  EXPECT_THAT(said(check_text(counts + doubled + counts)), StartsWith("doubt at 4"));
  EXPECT_THAT(said(check_text(times + doubled + doubled)), StartsWith("count at 4"));
}

TEST(Sections, SizesMayBeNamedBelowTheirBoardsAboveAClosingLine) {
  EXPECT_EQ(said(check_text(boards_over + "Fertig\n")), "passed");
}

}  // namespace
}  // namespace nqueens::programs
