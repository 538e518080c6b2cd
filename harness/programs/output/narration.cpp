#include "harness/programs/output/narration.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>

#include "harness/programs/output/form.hpp"
#include "harness/programs/output/tokens.hpp"

namespace nqueens::programs {
namespace {

using Numbers = std::vector<int>;

std::string key_of(std::string_view line) {
  return words_of(line.substr(0, line.find('['))) + (is_any('[', line) ? "[" : "");
}

Numbers numbers_in(std::string_view line) {
  Numbers numbers;
  for (Token token = token_at(line, 0); token; token = token_at(line, token.end()))
    if (token.is_number()) numbers.push_back(token.value());
  return numbers;
}

// A search goes one level down at a time, and comes back to any level. The rows of its answers
// come back only to the first.
bool is_depth(const Numbers& depths, bool must_return) {
  const std::set<int> levels(depths.begin(), depths.end());
  bool rises = false;
  bool returns = false;
  for (std::size_t i = 1; i < depths.size(); ++i) {
    if (depths[i] > depths[i - 1] && depths[i] != *levels.upper_bound(depths[i - 1])) return false;
    rises |= depths[i] > depths[i - 1];
    returns |= depths[i] < depths[i - 1] && depths[i] != *levels.begin();
  }
  return levels.size() > 2 && rises && (returns || !must_return);
}

// A list that never shrinks is a search only if it starts short and grows evenly. Otherwise the
// lines are answers for larger and larger boards.
bool grows_by_search(const Numbers& lengths) {
  if (!is_depth(lengths, false)) return false;
  const auto is_uneven = [&](int a, int b) { return b - a != lengths[1] - lengths[0]; };
  return !std::ranges::is_sorted(lengths) ||
         (lengths[0] < least_telling_n &&
          std::ranges::adjacent_find(lengths, is_uneven) == lengths.end());
}

// The depth is the length of a list, or one of a square's two numbers. Lines that take a queen
// back come in the reverse order.
bool tells_of_search(const std::vector<Numbers>& lines, int n) {
  Numbers lengths;
  std::array<Numbers, 2> places;
  for (const Numbers& line : lines) {
    if (std::ssize(line) > 2 * n + 1) return false;
    lengths.push_back(static_cast<int>(line.size()));
    for (int i = 0; i < 2 && line.size() > 1 && line.size() < least_telling_n; ++i)
      if (line.rbegin()[i] <= n) places[i].push_back(line.rbegin()[i]);
  }
  const auto walks = [](const Numbers& one) {
    return is_depth(one, true) || is_depth({one.rbegin(), one.rend()}, true);
  };
  return grows_by_search(lengths) ||
         (places[0].size() == lines.size() && places[1].size() == lines.size() &&
          std::ranges::any_of(places, walks));
}

}  // namespace

Narration::Narration(const std::vector<Output>& outputs) {
  constexpr std::size_t sample_bytes = 1 << 15;
  for (const Output& output : outputs) {
    std::map<std::string, std::vector<Numbers>> statements;
    for (std::size_t at = 0; at < std::min(output.text.size(), sample_bytes);) {
      const std::string_view line = line_at(output.text, at).substr(0, sample_bytes);
      at += line.size() + 1;
      if (Numbers numbers = numbers_in(line); !numbers.empty() || is_any('[', line))
        statements[key_of(line)].push_back(std::move(numbers));
    }
    for (const auto& [key, lines] : statements)
      if (tells_of_search(lines, output.problem.n())) keys_.insert(key);
  }
}

bool Narration::narrates(std::string_view line, int n, bool is_first, bool is_last) const {
  // The first line may follow a prompt, as the Enter that was typed is not in the output.
  const std::string key = key_of(line);
  const auto ends_it = [&](const std::string& own) { return !own.empty() && key.ends_with(own); };
  if (!keys_.contains(key) && !(is_first && std::ranges::any_of(keys_, ends_it))) return false;
  if (key.size() > 1) return true;
  // With no words, it may be a solution, a row of one, or the closing count.
  const bool is_short = std::ssize(numbers_in(line)) < n;
  if (key == "[") return is_short || n == 2 || n == 3;
  return is_short && !is_last && line.find_first_not_of("0123456789 ,()") == line.npos;
}

std::optional<std::string> Narration::hide(std::string_view text, int n) const {
  if (keys_.empty()) return std::nullopt;
  std::string kept;
  std::unordered_set<std::string_view> moves;  // even a long search has few distinct ones
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const std::string_view line = line_at(text, at);
    end = at + line.size() + 1;
    const bool is_last = end >= text.size();
    if ((is_last || !moves.contains(line)) && !narrates(line, n, at == 0, is_last)) {
      kept += line;
    } else {
      if (moves.size() < 1000) moves.insert(line);
      kept.append(count_line_ends(line), soft_break);
    }
    kept += '\n';
  }
  return kept;
}

}  // namespace nqueens::programs
