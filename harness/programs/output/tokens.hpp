// A program's output as plain text, and that text as words, numbers and marks.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "harness/support/text.hpp"

namespace nqueens::programs {

/// A line end inside a list that was wrapped. It counts as a line, but reads as a space.
constexpr char soft_break = '\r';

/// Stands where a board was, once that has been read and taken out.
constexpr char taken_mark = '\x01';

/// Decoded, without colour codes, and with soft breaks. The lines keep their numbers.
std::string plain_text(std::string_view bytes);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_space(char c) { return c == ' ' || c == '\t' || c == soft_break; }

/// A byte that may be part of a word, in any script.
inline bool is_wordy(char c) { return is_letter(c) || (c & 0x80) != 0; }

/// Whether two letters stand together.
bool has_word(std::string_view text);

/// The words of a text in lower case, with a space between them. Lines that one print statement
/// wrote have the same words.
std::string words_of(std::string_view text);

struct Token {
  /// A `measure` is made of digits but is no whole number: 0.25, 1e-05, 12:30:05, 0x7f3a.
  enum class Kind { end, newline, word, number, measure, mark };

  Kind kind = Kind::end;
  std::string_view text{};
  std::size_t begin = 0;

  std::size_t end() const { return begin + text.size(); }
  bool is_number() const { return kind == Kind::number; }
  bool is_word() const { return kind == Kind::word; }
  bool is_mark(std::string_view set) const { return kind == Kind::mark && is_any(text[0], set); }
  explicit operator bool() const { return kind != Kind::end; }

  /// Of a number. One that is beyond every board becomes a billion and one.
  int value() const;
};

/// The first token at or after `at`.
Token token_at(std::string_view text, std::size_t at);

/// The end of a number such as 14,200 that starts with this token, if one of the marks parts its
/// groups; otherwise the token's end.
std::size_t end_of_thousands(std::string_view text, const Token& number, std::string_view marks);

/// What stands on either side of a stretch of a line, with the details that vary left out.
/// Things that one print statement wrote have the same frame.
std::string frame_of(std::string_view text, std::size_t begin, std::size_t end);

/// The whole line around an offset, without its end.
std::string_view line_at(std::string_view text, std::size_t at);

std::size_t count_line_ends(std::string_view text);

}  // namespace nqueens::programs
