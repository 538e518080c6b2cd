#include "harness/programs/output/tokens.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

char at_or_nul(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : '\0'; }

std::size_t end_of_digits(std::string_view text, std::size_t at) {
  while (is_digit(at_or_nul(text, at))) ++at;
  return at;
}

// The length of the escape sequence that the text starts with.
std::size_t escape_length(std::string_view text) {
  if (at_or_nul(text, 1) == ']') {  // a window title
    const std::size_t bell = text.substr(0, 200).find('\a');
    if (bell != nowhere) return bell + 1;
  }
  if (at_or_nul(text, 1) == '(') return std::min<std::size_t>(3, text.size());
  if (at_or_nul(text, 1) != '[') return at_or_nul(text, 1) == 'c' ? 2 : 1;
  std::size_t end = 2;
  while (at_or_nul(text, end) >= ' ' && text[end] < '@') ++end;
  return at_or_nul(text, end) >= '@' ? end + 1 : end;
}

bool sets_background(std::string_view escape) {
  for (const std::string_view start : {"[4", ";4", "[10", ";10"}) {
    const std::size_t at = escape.find(start);
    if (at != nowhere && is_digit(at_or_nul(escape, at + start.size()))) return true;
  }
  return false;
}

// On a painted chessboard, an empty square is nothing but coloured spaces. If a line has no piece
// either, the queen is a colour too, and each colour gets a symbol.
class Paints {
 public:
  char symbol_for(std::string_view escape, bool has_pieces) {
    if (has_pieces) return '.';
    // A colour keeps its symbol from one output to the next, unless two want the same.
    std::size_t place = std::accumulate(escape.begin(), escape.end(), 0U) % symbols.size();
    for (std::size_t tries = 1;
         tries < symbols.size() && !seen_[place].empty() && seen_[place] != escape; ++tries)
      place = (place + 1) % symbols.size();
    if (seen_[place].empty()) seen_[place] = escape;
    return symbols[place];
  }

 private:
  static constexpr std::string_view symbols = ".o*#+~@%";
  std::array<std::string_view, symbols.size()> seen_;
};

bool has_pieces(std::string_view line) {
  if (const std::string_view prompt = line.substr(0, line.find('\x1b')); has_word(prompt))
    line.remove_prefix(prompt.size());
  for (std::size_t at = 0; at < line.size();
       at += line[at] == '\x1b' ? escape_length(line.substr(at)) : 1)
    if (!is_any(line[at], " \x1b|") && !is_digit(line[at])) return true;
  return false;
}

// Handles what the text starts with, which may be more than a byte, and says how much that was.
std::size_t simplify(std::string_view rest, std::string& plain) {
  if (rest.starts_with("\ufe0f") || rest.starts_with("\ufe0e")) return 3;  // emoji or text style
  if (rest.starts_with("\uff1a") || rest.starts_with("\u3000") ||
      rest.starts_with("\u202f")) {  // a wide colon; a wide and a narrow space
    plain += rest.starts_with("\uff1a") ? ':' : ' ';
    return 3;
  }
  if (rest.starts_with("np.int")) {  // NumPy 2 prints 3 as np.int64(3)
    const std::size_t open = end_of_digits(rest, 6);
    const std::size_t close = end_of_digits(rest, open + 2);
    if (at_or_nul(rest, open) == '(' && at_or_nul(rest, close) == ')') {
      plain += rest.substr(open + 1, close - open - 1);
      return close + 1;
    }
  }
  plain += rest[0] == taken_mark ? '?' : rest[0];
  return 1;
}

// Node, NumPy and JSON printers wrap a long list. Only the innermost lists are joined again.
void soften_breaks(std::string& text, char opener, char closer) {
  for (std::size_t open = text.find(opener); open != nowhere;) {
    const std::size_t next = text.find(opener, open + 1);
    std::string_view list = std::string_view(text).substr(open + 1, next - open - 1);
    list = list.substr(0, list.find(closer) + 1);
    if (is_any('\n', list) && list.find("\n\n") == nowhere && list.find_first_of("({[") == nowhere)
      std::replace(&text[open], &text[open + list.size()], '\n', soft_break);
    open = next;
  }
}

// The bytes of the letter that the text starts with, in any script, or 0.
std::size_t letter_length(std::string_view text) {
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80)
    return is_letter(at_or_nul(text, 0)) ? 1 : 0;
  const std::size_t size = text.size();
  return is_part_of_word(take_character(text).value_or(0)) ? size - text.size() : 0;
}

Token number_at(std::string_view text, std::size_t begin) {
  const std::size_t whole = end_of_digits(text, begin + 1);
  if (const char next = at_or_nul(text, whole); next == ' ' || next == '\n' || next == ',')
    return {Token::Kind::number, {&text[begin], whole - begin}, begin};
  if (text.substr(begin).starts_with("0x")) {
    const std::size_t end = text.find_first_not_of("0123456789abcdefABCDEF", begin + 2);
    if (end - begin > 5) return {Token::Kind::measure, text.substr(begin, end - begin), begin};
  }
  const auto goes_on = [&](std::size_t at, std::string_view marks) {
    return is_any(at_or_nul(text, at), marks) && is_digit(at_or_nul(text, at + 1));
  };
  const bool clock = goes_on(whole, ":") && goes_on(whole + 3, ":.") && is_digit(text[whole + 2]);
  const bool date = whole - begin == 4 && goes_on(whole, "-/") && goes_on(whole + 3, "-/");
  std::size_t end = whole;
  while (goes_on(end, clock ? ":.," : date ? "-/" : ".")) end = end_of_digits(text, end + 1);
  if (is_any(at_or_nul(text, end), "eE") && goes_on(end + 1, "+-"))
    end = end_of_digits(text, end + 2);
  return {end == whole ? Token::Kind::number : Token::Kind::measure,
          text.substr(begin, end - begin), begin};
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  const std::string decoded = decode_text(bytes);
  std::string plain;
  plain.reserve(decoded.size());
  const auto needs_care = [](char c) {
    return c == '\x1b' || c == '\xef' || c == '\xe2' || c == '\xe3' || c == 'n' || c == taken_mark;
  };
  Paints paints;
  std::string_view line;  // the last one that was painted
  bool line_has_pieces = false;
  for (std::string_view rest = decoded; !rest.empty();) {
    const std::size_t safe = std::ranges::find_if(rest, needs_care) - rest.begin();
    plain += rest.substr(0, safe);
    rest.remove_prefix(safe);
    if (rest.empty()) break;
    if (rest[0] != '\x1b') {
      rest.remove_prefix(simplify(rest, plain));
      continue;
    }
    const std::string_view escape = rest.substr(0, escape_length(rest));
    rest.remove_prefix(escape.size());
    const std::size_t next = rest.find_first_not_of(' ');
    if (next == 0 || at_or_nul(rest, next) != '\x1b' || !sets_background(escape)) continue;
    if (line.empty() || rest.data() > line.data() + line.size()) {
      line = line_at(decoded, rest.data() - decoded.data());
      line_has_pieces = has_pieces(line);
    }
    plain.append(1, ' ').append(1, paints.symbol_for(escape, line_has_pieces));
  }
  soften_breaks(plain, '[', ']');
  soften_breaks(plain, '{', '}');
  return plain;
}

bool has_word(std::string_view text) {
  return std::ranges::adjacent_find(
             text, [](char a, char b) { return is_letter(a) && is_letter(b); }) != text.end();
}

std::string words_of(std::string_view text) {
  std::string words;
  if (std::ranges::none_of(text, is_wordy)) return words;
  for (Token token = token_at(text, 0); token; token = token_at(text, token.end()))
    if (token.is_word()) words.append(words.empty() ? "" : " ").append(token.text);
  return lowercase(words);
}

int Token::value() const {
  constexpr long long beyond = 1'000'000'001;
  long long number = 0;
  for (const char c : text)
    if (is_digit(c) && number < beyond) number = number * 10 + (c - '0');
  return static_cast<int>(std::min(number, beyond)) * (text[0] == '-' ? -1 : 1);
}

Token token_at(std::string_view text, std::size_t at) {
  while (is_space(at_or_nul(text, at))) ++at;
  if (at >= text.size()) return {.begin = text.size()};
  const char first = text[at];
  if (first == '\n') return {Token::Kind::newline, text.substr(at, 1), at};
  if (is_digit(first)) return number_at(text, at);
  const bool sign = first == '-' && is_digit(at_or_nul(text, at + 1)) &&
                    (at == 0 || is_any(text[at - 1], " \t\r\n[({,;:=|\""));
  if (sign) return number_at(text, at);
  if ((first & 0x80) == 0 && !is_letter(first)) return {Token::Kind::mark, {&text[at], 1}, at};
  std::size_t end = at;
  while (is_letter(at_or_nul(text, end))) ++end;
  while (const std::size_t length = letter_length(text.substr(end))) end += length;
  if (end > at) return {Token::Kind::word, text.substr(at, end - at), at};
  std::string_view rest = text.substr(at);
  take_character(rest);
  return {Token::Kind::mark, text.substr(at, text.size() - rest.size() - at), at};
}

std::size_t end_of_thousands(std::string_view text, const Token& number, std::string_view marks) {
  std::size_t end = number.end();
  const char mark = at_or_nul(text, end);
  if (number.text.size() > 3 || number.value() == 0 || !is_any(mark, marks)) return end;
  // After a space, digits that go on with a comma or a point are another number.
  const auto is_group = [&] {
    return end_of_digits(text, end + 1) == end + 4 &&
           !(mark == ' ' && is_any(at_or_nul(text, end + 4), ".,") &&
             is_digit(at_or_nul(text, end + 5)));
  };
  while (at_or_nul(text, end) == mark && is_group()) end += 4;
  return end;
}

std::string frame_of(std::string_view text, std::size_t begin, std::size_t end) {
  constexpr std::size_t reach = 40;
  std::string frame;
  bool in_word = false;
  for (std::size_t at = begin; at > 0 && begin - at < reach; --at) {
    const char c = text[at - 1];
    if (c == '\n' || c == ']' || c == taken_mark || (in_word && !is_wordy(c))) break;
    const bool plural = !in_word && c == 's';
    in_word = is_wordy(c);
    if (plural || is_space(c) || is_any(c, "\"'|,") || (c == '[' && frame.ends_with(c))) continue;
    if (!is_digit(c) || !frame.ends_with('0')) frame += is_digit(c) ? '0' : c;
  }
  while (is_space(at_or_nul(text, end)) || is_any(at_or_nul(text, end), "\"'|,")) ++end;
  const char next = end < text.size() ? text[end] : '\n';
  return lowercase(frame) + '\n' + (is_digit(next) ? '0' : is_wordy(next) ? 'a' : next);
}

std::string_view line_at(std::string_view text, std::size_t at) {
  const std::size_t begin = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
  return text.substr(begin, text.find('\n', at) - begin);
}

std::size_t count_line_ends(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return c == '\n' || c == soft_break; });
}

}  // namespace nqueens::programs
