// Keeps an endless loop to two timeouts, however many sizes, parts and functions there are to try.
#pragma once

#include <algorithm>

#include "harness/programs/run/process.hpp"

namespace nqueens::programs {

/// For the runs of one file that have yet to show that it can end.
class Patience {
 public:
  /// The seconds for the next run: most of what is left, or none once that is too little to tell
  /// anything. A trial always has time to start, as another function may be the one that loops.
  double allow(double timeout, bool is_trial) {
    longest_ = std::max(longest_, timeout);
    const double share = 0.75 * (2 * longest_ - spent_);
    if (is_trial) return std::min(std::max(share, std::min(1.0, longest_ / 2)), timeout);
    return share < longest_ / 20 ? 0 : std::min(share, timeout);
  }

  void charge(const Process& process) { spent_ += process.own_seconds(); }

  bool is_whole() const { return spent_ == 0; }

 private:
  double longest_ = 0;
  double spent_ = 0;
};

}  // namespace nqueens::programs
