// One output that goes through several sizes, perhaps once for each of several searches.
#pragma once

#include "harness/programs/verdict/answers.hpp"

namespace nqueens::programs {

/// For the parts from split_by_size(). Each sweep may be another search or another task, so it is
/// read by itself. Beside a right one, only an attack is a sure fault.
Judged judge_sections(std::vector<Output> sections, const Hints& hints);

/// Figures that split_by_size() cannot part, if their counts show them to be a table of sizes.
std::optional<Judged> judge_comparison(const std::string& text, const Hints& hints);

}  // namespace nqueens::programs
