// A program's source may hold the N that its output does not show, or that is too large to wait
// for.
#pragma once

#include <functional>

#include "harness/grading/marking/choice.hpp"
#include "harness/programs/languages/vary_size.hpp"

namespace nqueens::grading {

struct Copy {
  programs::Candidate candidate{};
  programs::SizeChange change{};
};

/// A fresh copy of the program, after programs::vary_size() with this guess.
using MakeCopy = std::function<Copy(std::optional<std::size_t> guess)>;

/// The one on time or on output.
bool exceeds_limit(const Verdict& verdict);

/// For plain verify. Replaces a grade that is in doubt because the output does not show its N, or
/// which number is its count, if the constant in the source settles that.
void find_hidden_size(const Part& part, Attempt& attempt, const MakeCopy& make_copy);

/// Whether the grade is for a fixed N, or for exceeding default limits, as a large one would.
bool may_have_constant(const Part& part, const Attempt& attempt);

/// Replaces a grade for a limit if a copy is right at smaller sizes. Any other gets the advice of
/// --vary-size, if the program is right with that at one size that it did not earn.
void try_constants(const Part& part, Attempt& attempt, const MakeCopy& make_copy);

}  // namespace nqueens::grading
