// From bytes as people save them to clean UTF-8, and from other people's text to a safe display.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens::inline support {

/// UTF-8 with "\n" line ends and no byte-order mark. The bytes are UTF-8 unless their mark says
/// UTF-16 or UTF-32; nothing is guessed. A no-break space becomes a space. Bytes that are not valid
/// UTF-8 are kept, so this is for text that must read whatever it holds, as a program's output.
std::string decode_text(std::string_view bytes);

/// The same for text in which each letter matters, such as names. Refuses invalid bytes and zero
/// bytes. `name` is the file as a message shows it: "'class.csv'".
std::string decode_strictly(std::string_view bytes, std::string_view name);

[[noreturn]] void refuse_zero_bytes(std::string_view name);

/// As UTF-8, from an encoding that ICU knows by this name.
std::string converted_from(const char* encoding, std::string_view bytes);

bool is_utf8(std::string_view bytes);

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

}  // namespace nqueens::inline support
