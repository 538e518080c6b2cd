// How a problem reaches a program: through placeholders, and on its standard input.
#pragma once

#include <optional>
#include <string>

#include "harness/programs/run/candidate.hpp"

namespace nqueens::programs {

/// The candidate's own values and those of the problem, but for {puzzle}, which needs a file.
Values run_values(const Candidate& candidate, const Problem& problem, const RunSettings& settings);

std::string input_text(const Candidate& candidate, const Problem& problem);

/// n, size, BOARD_SIZE, numQueens and the like.
bool is_size_name(std::string_view name);

/// If Python's argparse turned a bare N away: the option for the size that its message names, or an
/// empty string if it names none.
std::optional<std::string> size_option_of(const Process& process, int n);

}  // namespace nqueens::programs
