#include "harness/programs/verdict/fixed_size.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "harness/programs/output/series.hpp"
#include "harness/programs/verdict/answers.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

bool is_right_at(int n, const std::string& text) {
  return !judge_outputs({{Problem(n), text}}, {}).cases[0].finding;
}

// The size of the count that it always prints, or else the size that it always names.
std::optional<int> size_of_constants(const std::vector<Output>& outputs) {
  constexpr int least_n = 8;  // a smaller count could be any number, such as a limit in a prompt
  std::vector<Prose> pages;
  pages.reserve(outputs.size());
  for (const Output& output : outputs) pages.push_back({{output.text, output.problem.n()}});
  std::set<Count> constants;
  for (const NumberSeries& series : find_series(pages, "")) {
    const Count first = series.values[0].value;
    const std::span values(series.values);
    const std::size_t half = values.size() / 2;
    if (std::ranges::count(values, first, &Stated::value) == std::ssize(outputs))
      constants.insert(first);
    else if (!series.is_measure && half > 0 &&
             std::ranges::max(values.first(half), {}, &Stated::value).value <
                 std::ranges::min(values.last(half), {}, &Stated::value).value)
      return std::nullopt;  // something in its output grows with N
  }
  for (const std::string& line : split(outputs[0].text.substr(0, 2000), '\n'))
    if (const auto named = named_size(line);
        named >= least_telling_n && known_solutions(*named) && constants.size() > 1)
      return named;
  for (int n = largest_published_n; n >= least_n; --n)
    if (constants.contains(*known_solutions(n))) return n;
  return std::nullopt;
}

}  // namespace

std::optional<int> fixed_size(const std::vector<Output>& outputs) {
  if (outputs.empty()) return std::nullopt;
  const std::string& text = outputs[0].text;
  // From one size alone, only a right answer for another size shows it.
  if (const int asked = outputs[0].problem.n(); asked == outputs.back().problem.n()) {
    const std::optional<int> size = size_of_first_boards(text);
    return size && size != asked && is_right_at(*size, text) ? size : std::nullopt;
  }
  // A search that gives up may show no board, so the runs that have boards decide.
  std::set<int> obeyed;
  std::vector<std::pair<int, const Output*>> at_other_size;  // the last run first
  std::map<int, std::size_t> strays;
  for (const Output& one : outputs) {
    const std::optional<int> size = size_of_first_boards(one.text);
    if (size == one.problem.n()) obeyed.insert(*size);
    if (obeyed.size() > 1) return std::nullopt;
    if (size && size != one.problem.n() &&
        ++strays[*size] == std::min<std::size_t>(2, outputs.size() - 1) &&
        (obeyed.empty() || obeyed.contains(*size)) &&
        size_of_first_boards(outputs.back().text).value_or(*size) == size)
      return size;
    if (size && size != one.problem.n()) at_other_size.insert(at_other_size.begin(), {*size, &one});
  }
  // A single run will do if it is right, which is no chance.
  const auto solved = std::ranges::find_if(
      at_other_size, [](const auto& run) { return is_right_at(run.first, run.second->text); });
  if (solved != at_other_size.end() && (obeyed.empty() || obeyed.contains(solved->first)))
    return solved->first;
  const auto has_same_words = [&](const Output& one) {
    return words_of(one.text) == words_of(text);
  };
  if (outputs.size() < 3 || !std::ranges::all_of(outputs, has_same_words)) return std::nullopt;
  if (const std::optional<int> counted_n = size_of_constants(outputs)) return counted_n;
  const bool is_same = std::ranges::count(outputs, text, &Output::text) == std::ssize(outputs);
  return is_same && !trim(text).empty() ? std::optional(0) : std::nullopt;
}

}  // namespace nqueens::programs
