// C and C++ as their authors may have built them, which is not always as nqueens does.
#pragma once

#include <optional>

#include "harness/programs/run/candidate.hpp"

namespace nqueens::programs {

/// A program that fails to build, built as other compilers have it by default: with more headers
/// included unasked, with `void main`, by an older standard, or as C++ in a .c file.
std::optional<Candidate> build_leniently(const Candidate& candidate);

/// Whether a program or a function would compile so, at least with -fpermissive.
bool compiles_elsewhere(const Candidate& candidate);

/// The same program, built once beside this one, without optimisation.
std::optional<Candidate> build_unoptimised(const Candidate& candidate);

}  // namespace nqueens::programs
