// From bytes as people save them to clean UTF-8, and from other people's text to a safe display.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens {

/// UTF-8 with "\n" line ends and no byte-order mark, from UTF-8 or UTF-16 with any line ends.
/// A no-break space becomes a space. Other bytes that are not UTF-8 are kept.
std::string decode_text(std::string_view bytes);

/// Removes the first character from a text that is not empty. If that is not valid UTF-8, removes
/// one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

/// A letter or an accent, in any script.
bool is_part_of_word(char32_t code);

/// The columns that it takes on a terminal.
int character_width(char32_t character);

/// One line that is safe on a terminal: control characters and stray bytes are shown as \x1b.
std::string printable(std::string_view text);

/// The same, but line ends and tabs are kept.
std::string printable_lines(std::string_view text);

}  // namespace nqueens
