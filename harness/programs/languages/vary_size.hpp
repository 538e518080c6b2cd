// Runs a program that has N written into it at other sizes.
#pragma once

#include <optional>
#include <string>

#include "harness/programs/run/candidate.hpp"

namespace nqueens::programs {

struct SizeChange {
  bool made = false;
  bool needed = true;  ///< false for a function, and for a program that reads N
  std::string text{};  ///< one sentence: the changed line, or why nothing was changed
  int size = 0;        ///< the constant, if there is only one
  int array_size = 0;  ///< if there is none, as in board[4][4]; it may have room to spare
};

/// Looks in the source files that the candidate's commands name for the one constant that fixes N.
/// If that is clear, each run from now on changes it, and builds again. Files outside `scratch` are
/// never changed: they are copied into it. With a `guess`, from 0, nothing need be clear: it takes
/// that one of the numbers that could be N, likeliest first, for the caller to try.
SizeChange vary_size(Candidate& candidate, const std::string& scratch,
                     std::optional<std::size_t> guess = {});

}  // namespace nqueens::programs
