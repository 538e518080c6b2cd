// Which of a file's functions answers the problem, and what its name promises.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/programs/languages/code.hpp"
#include "harness/verify/judge.hpp"

namespace nqueens::programs {

struct LikelyFunction : Definition {
  std::set<std::string> calls{};  ///< directly or not
  /// It has the name that was asked for or a usual one, or most of the file is what it runs. Any
  /// other may be a helper, which is no fault in it.
  bool is_solver = true;
};

/// The function called `name`, or else one with a usual name, or else the few that take just N:
/// first the one that runs the most code.
std::vector<LikelyFunction> likely_functions(const Code& code, const std::string& name,
                                             std::optional<Expect> expect);

/// What LeetCode's two names stand for.
std::optional<Expect> promise_of(const std::string& name);

/// "solveNQueens, ... or nQueen"
std::string usual_function_names();

}  // namespace nqueens::programs
