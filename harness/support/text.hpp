// Small operations on UTF-8 text. `split`, `quote` and `advice` are in harness/support/words.hpp.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/count.hpp"

namespace nqueens::inline support {

inline bool is_any(char c, std::string_view set) {
  // Most sets are a few marks, for which a call of memchr costs more than the search.
  return set.size() > 8 ? set.find(c) != std::string_view::npos
                        : std::count(set.begin(), set.end(), c) > 0;
}

/// Whether the word is one of a list with spaces between.
bool is_listed(std::string_view word, std::string_view list);

std::string_view trim(std::string_view text);

/// Folds ASCII letters only.
std::string lowercase(std::string_view text);

/// The text with each occurrence of `piece` left out.
std::string without(std::string_view text, std::string_view piece);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Puts the prefix before each line that is not empty.
std::string indent(std::string_view lines, std::string_view prefix);

/// Breaks a paragraph at spaces into lines of at most `width` columns.
std::vector<std::string> wrap(std::string_view paragraph, std::size_t width);

/// The columns that the text takes on a terminal.
std::size_t display_width(std::string_view text);

/// 856,189.
std::string with_commas(Count number);

/// "1 board", "2,680 boards".
std::string counted(Count number, std::string_view noun);

/// Three digits and a fitting unit, from "12.1 ns" to "3.20 years".
std::string duration_text(double seconds);

/// For HTML, SVG and XML, in text or in a quoted attribute. Control characters become visible.
std::string escape_xml(std::string_view text);

/// As one word of a POSIX shell, in quotes only if it needs them.
std::string shell_word(std::string_view text);

}  // namespace nqueens::inline support
