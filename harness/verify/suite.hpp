// Verifies built-in solvers against the checker, the reference counts and each other.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "algorithms/core/variant.hpp"
#include "harness/verify/verdict.hpp"

namespace nqueens::inline verification {

struct Suite {
  std::vector<Problem> problems{};  ///< a solver's verdict names the first that it fails
  std::uint64_t seed = 1;
  int seeds = 20;       ///< for each randomized finder and problem
  double timeout = 10;  ///< for each run
};

/// Empty boards of these sizes, then that many random puzzles.
std::vector<Problem> standard_problems(const std::vector<int>& sizes, int puzzles,
                                       std::uint64_t seed);

/// A verdict for each solver. A problem that a solver does not take is passed over, and a solver
/// that takes none is `unsupported`.
std::vector<Verdict> verify_solvers(const std::vector<Variant>& variants, const Suite& suite,
                                    const std::function<void(std::string_view)>& progress = {});

}  // namespace nqueens::inline verification
