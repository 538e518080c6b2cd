// Output in a format that was named, so that nothing is inferred.
#pragma once

#include "harness/programs/output/reading.hpp"

namespace nqueens::programs {

/// Blank lines and spaces at the ends of lines are free. The first other thing is Reply::stray.
std::vector<Reading> read_strictly(const std::vector<Output>& outputs, const Hints& hints);

}  // namespace nqueens::programs
