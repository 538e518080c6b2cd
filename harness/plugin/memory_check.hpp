// Runs a solver file with bounds checks and sanitizers, to find the line at which it goes wrong.
#pragma once

#include <string>

#include "harness/verify/verdict.hpp"

namespace nqueens::plugin {

/// Verifies the checked build on the verdict's small sizes, and on the size that failed. An error
/// replaces the verdict's finding, since it is the likely cause. Warns if there can be no such
/// build.
void check_memory(const std::string& file, Verdict& verdict);

}  // namespace nqueens::plugin
