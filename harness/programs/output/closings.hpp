// A search that fails may say so in any language, by ending otherwise than its successes do.
#pragma once

#include "harness/programs/output/remarks.hpp"
#include "harness/programs/output/steps.hpp"

namespace nqueens::programs {

/// Sets Course::admits and Course::ends_apart. What shows that a search gave up becomes its remark.
void weigh_closings(Courses& courses, const std::vector<Prose>& prose, const Labels& labels,
                    std::vector<Remarks>& remarks);

}  // namespace nqueens::programs
