// What words suggest about a line. Structure decides where it can; these lists are only evidence,
// and output in a language that they lack is still read.
#pragma once

#include <string>
#include <string_view>

namespace nqueens {

/// The words of a text in lower case, with a space between them. Lines that one print statement
/// wrote have the same words.
std::string words_of(std::string_view text);

/// Whether one of these words, from words_of(), is in a list that spaces part.
bool has_any(std::string_view words, std::string_view list);

/// What the words beside a board call it.
enum class Role { neutral, step, answer };
Role role_of(std::string_view words);

/// "solution", in many languages.
bool speaks_of_solutions(std::string_view words);

/// "ms", "Sekunden", "毫秒". The word is in lower case.
bool is_time_unit(std::string_view word);

}  // namespace nqueens
