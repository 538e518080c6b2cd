#include "harness/programs/verdict/sweeps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "harness/programs/output/series.hpp"
#include "harness/support/error.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

bool has_sections(const std::string& text) {
  try {
    return split_by_size(text).size() > 1;
  } catch (const InputError&) {
    return false;
  }
}

int size_of(const Output& section) { return section.problem.n(); }

// A second N may be a wrong count, such as the length of one board.
bool is_only_time(const Output& section) {
  const std::string& text = section.text;
  if (text.size() > 200 || says_none(text) || !numbers_of({text, size_of(section)}).empty())
    return false;
  const std::vector<Token> figures = figures_of(text, 0);
  const auto sizes = std::ranges::count(figures, std::to_string(size_of(section)), &Token::text);
  return sizes == (section.row.empty() ? 1 : 0) && std::ssize(figures) > sizes &&
         !size_of_first_boards(text);
}

}  // namespace

Judged judge_sections(std::vector<Output> sections, const Hints& hints) {
  const bool falls = std::ranges::is_sorted(sections, std::greater(), size_of);
  std::vector<std::vector<Output>> parts;
  for (Output& section : sections) {
    if (parts.empty() || (!falls && size_of(section) <= size_of(parts.back().back())))
      parts.emplace_back();
    parts.back().push_back(std::move(section));
  }
  const auto is_of_times = [](const auto& part) { return std::ranges::all_of(part, is_only_time); };
  if (!std::ranges::all_of(parts, is_of_times)) std::erase_if(parts, is_of_times);
  std::vector<Judged> sweeps;
  sweeps.reserve(parts.size());
  for (const std::vector<Output>& part : parts) sweeps.push_back(judge_outputs(part, hints));
  std::ranges::stable_sort(sweeps, std::greater(), &Judged::findings);
  Judged all = std::move(sweeps[0]);
  // The reading of a sweep that is nowhere right may be what is wrong with it.
  const bool shows_form = std::ranges::any_of(all.cases, &Case::solves);
  const bool has_right_sweep = sweeps.size() > 1 && sweeps.back().findings() == 0;
  for (Judged& other : std::span(sweeps).subspan(1))
    std::ranges::move(other.cases, std::back_inserter(all.cases));
  if (sweeps.size() > 1) all.how += fmt::format("; {} sweeps through the sizes", sweeps.size());
  for (Case& one : all.cases)
    if (has_right_sweep && is_failure(one) && !(shows_form && is_fault(one, Fault::attack)))
      one.doubt("one sweep through its sizes is right, but in another " + one.finding->message,
                one.finding->evidence);
  return all;
}

std::vector<Output> find_sections(std::string text, std::optional<int> n, const Hints& hints) {
  std::vector<Output> rows = n ? std::vector<Output>{} : split_comparison(text);
  std::erase_if(rows, [](const Output& row) { return !known_solutions(row.problem.n()); });
  if (!rows.empty() && !has_sections(text) && !size_of_first_boards(text))
    if (const Judged judged = judge_sections(rows, hints);
        judged.has_wrong_count || std::ranges::count_if(judged.cases, &Case::solves) > 2)
      return rows;
  return split_by_size(std::move(text), n);
}

}  // namespace nqueens::programs
