// How a problem reaches a program: through placeholders, and on its standard input.
#pragma once

#include <string>

#include "harness/programs/run/candidate.hpp"

namespace nqueens::programs {

/// The candidate's own values and those of the problem, but for {puzzle}, which needs a file.
Values run_values(const Candidate& candidate, const Problem& problem, const RunSettings& settings);

std::string input_text(const Candidate& candidate, const Problem& problem);

}  // namespace nqueens::programs
