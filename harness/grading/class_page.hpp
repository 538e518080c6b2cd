#pragma once

#include "harness/grading/class_summary.hpp"

namespace nqueens {

/// One HTML file with no script: who needs a look, the common faults, and everyone's evidence.
void write_class_page(const GradedClass& graded, const TextSink& sink);

}  // namespace nqueens
