// One output that goes through several sizes, perhaps once for each of several searches.
#pragma once

#include "harness/programs/verdict/answers.hpp"

namespace nqueens::programs {

/// As split_by_size(), or else a table from split_comparison(), if more of its counts are right.
std::vector<Output> find_sections(std::string text, std::optional<int> n);

/// Each sweep may be another search or another task, so it is read by itself. Beside a right one,
/// only an attack is a sure fault.
Judged judge_sections(std::vector<Output> sections, const Hints& hints);

}  // namespace nqueens::programs
