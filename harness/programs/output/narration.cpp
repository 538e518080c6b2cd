#include "harness/programs/output/narration.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

using Numbers = std::vector<int>;

struct LineShape {
  std::string words{};  ///< those outside square brackets
  Numbers numbers{};
  Numbers list{};  ///< the longest run of them, or the last if several are as long
  bool bracketed = false;

  std::string move_key() const { return words + "#" + std::to_string(numbers.size()); }
  std::string list_key() const { return words + (bracketed ? "[" : ""); }
  bool has_list() const { return bracketed || !list.empty(); }
};

LineShape shape_of(std::string_view line) {
  constexpr std::size_t longest_line = 400;
  LineShape shape;
  if (line.size() > longest_line) return shape;
  Numbers run;
  int depth = 0;
  const auto end_run = [&] {
    if (!run.empty() && run.size() >= shape.list.size()) shape.list = run;
    run.clear();
  };
  for (Token token = token_at(line, 0); token; token = token_at(line, token.end())) {
    if (token.is_number()) {
      shape.numbers.push_back(token.value());
      run.push_back(token.value());
    } else if (!token.is_mark(",")) {
      end_run();
    }
    depth += token.is_mark("[") - token.is_mark("]");
    shape.bracketed = shape.bracketed || token.is_mark("[");
    if (!token.is_word() || depth > 0) continue;
    if (token.text.size() == 1 && token.end() < line.size() && is_digit(line[token.end()]))
      shape.numbers.push_back((token.text[0] | 0x20) - 'a');  // the file of a square such as b4
    else
      shape.words.append(shape.words.empty() ? "" : " ").append(lowercase(token.text));
  }
  end_run();
  return shape;
}

// Whether the numbers could name each row once for each board, give or take one spoilt board.
bool counts_rows(const Numbers& numbers, int n) {
  const int length = static_cast<int>(numbers.size());
  int permutations = 0;
  for (int at = 0; at + n <= length; at += n)
    permutations += std::ssize(std::set(numbers.begin() + at, numbers.begin() + at + n)) == n;
  if (length % n == 0 && 4 * permutations * n >= 3 * length) return true;
  const int step = numbers[1] - numbers[0];
  int runs = 0;
  int odd_runs = 0;
  for (int first = 0, end = 1; first < length; first = end++, ++runs) {
    while (end < length && numbers[end] - numbers[end - 1] == step) ++end;
    odd_runs += numbers[first] != numbers[0] || end - first < n - 1;
  }
  return std::abs(step) == 1 && 2 * odd_runs < runs && odd_runs <= std::max(1, runs / 10);
}

// Each line names a square, but the squares do not add up to boards.
bool tells_of_moves(const std::vector<LineShape>& lines, int n) {
  const LineShape& first = lines[0];
  if (first.words.empty() && first.numbers.size() != 2) return false;
  constexpr std::size_t most_numbers = 6;  // a whole board of the smallest size has more
  if (std::ssize(first.list) + 1 >= n || first.numbers.size() > most_numbers) return false;
  int coordinates = 0;
  for (std::size_t place = 0; place < first.numbers.size(); ++place) {
    Numbers column;
    for (const LineShape& line : lines) column.push_back(line.numbers[place]);
    const auto [least, most] = std::minmax_element(column.begin(), column.end());
    if (*least < -1 || *most > n || *least == *most) continue;
    if (counts_rows(column, n)) return false;
    ++coordinates;
  }
  return coordinates >= 2;
}

// Each list is a part of the one before it, and one number more.
bool tells_of_partial_lists(const std::vector<LineShape>& lines, int n) {
  std::set<std::size_t> lengths;
  std::size_t follow = 0;
  std::size_t grow = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Numbers& list = lines[i].list;
    if (std::ssize(list) > n) return false;
    lengths.insert(list.size());
    if (i == 0) continue;
    const Numbers& before = lines[i - 1].list;
    if (list.size() > before.size() + 1) continue;
    if (list.empty() || std::equal(list.begin(), list.end() - 1, before.begin())) ++follow;
    if (list.size() > before.size()) ++grow;
  }
  return lengths.size() > 2 && grow > 1 && 4 * follow >= 3 * (lines.size() - 1);
}

using Groups = std::map<std::string, std::vector<LineShape>>;
using Ballot = std::map<std::string, int>;  // pages for, less pages against

template <class Test>
void add_votes(const Groups& groups, int n, Test narrates, Ballot& ballot) {
  for (const auto& [key, lines] : groups)
    if (lines.size() > 2) ballot[key] += narrates(lines, n) ? 1 : -1;
}

}  // namespace

Narration::Narration(const Pages& pages) {
  constexpr std::size_t sample_bytes = 1 << 15;
  const bool telling =
      std::ranges::any_of(pages, [](const Page& page) { return page.n >= least_telling_n; });
  for (const auto& [text, n] : pages) {
    if (telling && n < least_telling_n) continue;
    Groups by_numbers;
    Groups by_words;
    for (std::size_t at = 0; at < std::min(text.size(), sample_bytes);) {
      const std::string_view line = line_at(text, at);
      at += line.size() + 1;
      const LineShape shape = shape_of(line);
      if (telling && shape.numbers.size() > 1) by_numbers[shape.move_key()].push_back(shape);
      if (shape.has_list()) by_words[shape.list_key()].push_back(shape);
    }
    add_votes(by_numbers, n, tells_of_moves, moves_);
    add_votes(by_words, n, tells_of_partial_lists, partial_lists_);
  }
  for (Ballot* ballot : {&moves_, &partial_lists_})
    std::erase_if(*ballot, [](const auto& votes) { return votes.second < 0; });
}

bool Narration::narrates(std::string_view line, int n, bool may_be_count) const {
  const LineShape shape = shape_of(line);
  if (may_be_count && shape.list_key().empty() && shape.numbers.size() == 1) return false;
  const int length = static_cast<int>(shape.list.size());
  // With no words to tell them apart, a whole list may be the answer itself.
  const bool hidden = length < n || !shape.words.empty();
  return (shape.has_list() && hidden && partial_lists_.contains(shape.list_key())) ||
         (length < std::max(n, 3) && moves_.contains(shape.move_key()));
}

std::optional<std::string> Narration::hide(const Page& page) const {
  if (moves_.empty() && partial_lists_.empty()) return std::nullopt;
  const std::string_view text = page.text;
  const std::size_t end = text.find_last_not_of(" \n") + 1;
  std::string kept;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view line = line_at(text, at);
    at += line.size() + 1;
    // The first line may follow a prompt, as the Enter that was typed is not in the output.
    const std::size_t prompt = std::min(line.find(": "), line.size());
    const bool prompts = line.data() == text.data();
    if (narrates(line, page.n, at > end))
      kept.append(count_line_ends(line), soft_break);
    else if (prompts && narrates(line.substr(std::min(prompt + 2, line.size())), page.n, true))
      kept.append(line.substr(0, prompt)).append(count_line_ends(line), soft_break);
    else
      kept += line;
    kept += '\n';
  }
  return kept;
}

}  // namespace nqueens::programs
