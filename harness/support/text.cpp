#include "harness/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/support/encoding.hpp"
#include "harness/support/words.hpp"

namespace nqueens::inline support {

bool is_listed(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; at < list.size();) {
    const std::string_view entry = list.substr(at, list.find(' ', at) - at);
    if (entry == word) return true;
    at += entry.size() + 1;
  }
  return false;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(blank);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blank) - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string folded(text);
  for (char& letter : folded)
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  return folded;
}

std::string without(std::string_view text, std::string_view piece) {
  std::string rest;
  for (std::size_t at = 0; !piece.empty() && (at = text.find(piece)) != text.npos;) {
    rest += text.substr(0, at);
    text.remove_prefix(at + piece.size());
  }
  return rest.append(text);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != &parts.front()) text += separator;
    text += part;
  }
  return text;
}

std::string indent(std::string_view lines, std::string_view prefix) {
  std::vector<std::string> parts = split(lines, '\n');
  for (std::string& line : parts)
    if (!line.empty()) line.insert(0, prefix);
  return join(parts, "\n");
}

std::vector<std::string> wrap(std::string_view paragraph, std::size_t width) {
  std::vector<std::string> lines(1);
  for (const std::string& word : split(paragraph, ' ')) {
    if (lines.back().empty())
      lines.back() = word;
    else if (display_width(lines.back()) + 1 + display_width(word) > width)
      lines.push_back(word);
    else
      lines.back() += " " + word;
  }
  return lines;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (width < text.size() && (text[width] & 0x80) == 0) ++width;
  text.remove_prefix(width);
  while (!text.empty()) width += character_width(take_character(text).value_or('?'));
  return width;
}

std::string with_commas(Count number) {
  std::string digits = to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string counted(Count number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string duration_text(double seconds) {
  struct Unit {
    const char* name;
    double seconds;
    double most;  // beyond this many, the next unit reads better
  };
  constexpr std::array<Unit, 8> units{{{"ns", 1e-9, 999.5},
                                       {"µs", 1e-6, 999.5},
                                       {"ms", 1e-3, 999.5},
                                       {"s", 1, 120},
                                       {"min", 60, 120},
                                       {"hours", 3600, 48},
                                       {"days", 86400, 730},
                                       {"years", 31557600, 1e6}}};
  for (const Unit& unit : units) {
    const double value = seconds / unit.seconds;
    const int decimals = value < 9.995 ? 2 : value < 99.95 ? 1 : 0;
    if (value >= unit.most) continue;
    if (value >= 1000) return with_commas(static_cast<Count>(value)) + " " + unit.name;
    return fmt::format("{:.{}f} {}", value, decimals, unit.name);
  }
  return fmt::format("{:.2e} years", seconds / units.back().seconds);
}

std::string escape_xml(std::string_view text) {
  constexpr std::string_view special = "&<>\"'";
  constexpr std::array<const char*, 5> entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string escaped;
  for (const char letter : printable_lines(text)) {
    if (const std::size_t at = special.find(letter); at != std::string_view::npos)
      escaped += entities[at];
    else
      escaped += letter;
  }
  return escaped;
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("-_./:=,+@%").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  return "'" + join(split(text, '\''), "'\\''") + "'";
}

}  // namespace nqueens::inline support
