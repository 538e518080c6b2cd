// Every word that the reader knows. Words may raise a doubt or settle one. They never turn a pass
// into a failure or a failure into a pass, so output in any other language is still read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/programs/output/form.hpp"
#include "harness/programs/output/reading.hpp"
#include "harness/programs/output/tokens.hpp"

namespace nqueens::programs {

/// A page whose boards have been taken out.
struct Prose {
  Page page{};
  std::size_t boards = 0;
  std::size_t first_line = 1;
};

/// The first word of the text that is in the list, in any letter case. Empty if there is none.
std::string_view find_word(std::string_view text, std::string_view list);

/// What the text on either side of a number calls it. With `more`, another number follows, whose
/// label may be in `behind`.
Role role_of(std::string_view before, std::string_view behind, bool more);

/// "Total:" or "There are", but not "Solutions found:", which one board may bear out.
bool calls_total(std::string_view label);

/// "... and 89 more"
bool calls_rest(std::string_view line);

/// "17 ms", "Time in seconds: 17"
bool has_unit(std::string_view before, const Token& next);

/// "Best solution so far:"
bool hedges(std::string_view words);

/// "Solution 3:", with no hedge.
bool calls_solution(std::string_view words);

/// "Run 2:"
bool calls_trial(std::string_view words);

/// Whether the words beside this number of a line call it the size: "N = 8", "8x8", "8 queens".
bool names_size(std::string_view line, const Token& number);

/// The size that a heading names.
std::optional<int> named_size(std::string_view line);

/// "No solution exists", `[]`, `-1`, `None`.
int count_denials(std::string_view text);
inline bool says_none(std::string_view text) { return count_denials(text) > 0; }

Remarks find_remarks(const Prose& prose);

/// A line, cut short and without the marks of boards that were taken out of it.
Quote quote_of(std::string_view line, std::size_t number);

/// The line around an offset.
Quote quote_at(const Prose& prose, std::size_t at);

}  // namespace nqueens::programs
