#include "harness/programs/run/patience.hpp"

#include <gtest/gtest.h>

namespace nqueens::programs {
namespace {

double hang(Patience& patience, double timeout, bool is_trial = false) {
  const double seconds = patience.allow(timeout, is_trial);
  patience.charge({.end = Process::End::timeout, .seconds = seconds});
  return seconds;
}

TEST(Patience, AnyNumberOfHangsFitsInTwoTimeouts) {
  Patience patience;
  EXPECT_EQ(hang(patience, 10), 10);
  double later = 0;
  for (int run = 0; run < 100; ++run) later += hang(patience, 10);
  EXPECT_EQ(later, 7.5 + 1.875);
  EXPECT_EQ(hang(patience, 10, true), 1);
}

TEST(Patience, ALongerLimitBringsMoreTime) {
  Patience patience;
  hang(patience, 10);
  EXPECT_EQ(hang(patience, 60), 60);
}

TEST(Patience, AWaitForAProcessorIsFree) {
  Patience patience;
  patience.charge({.end = Process::End::timeout, .seconds = 40, .starved_seconds = 30});
  EXPECT_EQ(patience.allow(10, false), 7.5);
}

}  // namespace
}  // namespace nqueens::programs
