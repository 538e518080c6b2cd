// A line with its digits masked is a template: one print statement. Each slot of a template is a
// series of numbers over the sizes. Which of them is the count is for the judge to say.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/programs/output/remarks.hpp"

namespace nqueens::programs {

/// In the order of the last output that has them. `after` is --count-after.
std::vector<NumberSeries> find_series(const std::vector<Prose>& pages, std::string_view after);

/// The whole numbers of one text, but for N itself and measurements.
std::vector<NumberSeries> numbers_of(const Page& page, std::string_view after = {});

/// The whole numbers and decimals of a line. 14,200 is one of them, and so is 14 200 on a board
/// that is large enough for such a count.
std::vector<Token> figures_of(std::string_view line, int n);

/// Or in other measures, such as an object's address.
bool differs_only_in_times(std::string_view one, std::string_view other);

}  // namespace nqueens::programs
