// A search that fails may say so in any language, by ending otherwise than its successes do.
#pragma once

#include "harness/programs/output/remarks.hpp"
#include "harness/programs/output/steps.hpp"

namespace nqueens::programs {

/// How an output that has only wrong boards ends.
struct Closing {
  std::optional<Quote> admission{};  ///< it surely gave up
  bool differs = false;              ///< it lacks a line or a figure that all successes have
  bool adds = false;                 ///< it has a line that none of them has
};

/// One for each course.
std::vector<Closing> compare_closings(const Courses& courses, const std::vector<Prose>& prose,
                                      const Labels& labels);

}  // namespace nqueens::programs
