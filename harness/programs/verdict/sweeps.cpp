#include "harness/programs/verdict/sweeps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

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

}  // namespace

Judged judge_sections(std::vector<Output> sections, const Hints& hints) {
  std::vector<Judged> sweeps;
  for (auto next = sections.begin(); next != sections.end();) {
    std::vector<Output> sweep;
    for (std::set<int> seen; next != sections.end() && seen.insert(next->problem.n()).second;)
      sweep.push_back(std::move(*next++));
    sweeps.push_back(judge_outputs(sweep, hints));
  }
  const auto is_mute = [](const Judged& sweep) {  // as a list of times is
    return std::ranges::all_of(sweep.cases, &Reply::is_unreadable, &Case::reply);
  };
  if (!std::ranges::all_of(sweeps, is_mute)) std::erase_if(sweeps, is_mute);
  std::ranges::stable_sort(sweeps, std::greater(), &Judged::findings);
  const bool has_right_sweep = sweeps.back().findings() == 0;
  Judged all = std::move(sweeps[0]);
  for (Judged& other : std::span(sweeps).subspan(1))
    std::ranges::move(other.cases, std::back_inserter(all.cases));
  if (sweeps.size() > 1) all.how += fmt::format("; {} sweeps through the sizes", sweeps.size());
  for (Case& one : all.cases)
    if (has_right_sweep && is_failure(one) && one.reply.stated && one.reply.shown() == 0)
      one.doubt("one sweep through its sizes is right, but in another " + one.finding->message,
                one.finding->evidence);
  return all;
}

std::optional<Judged> judge_comparison(const std::string& text, const Hints& hints) {
  std::vector<Output> rows = split_comparison(text);
  std::erase_if(rows, [](const Output& row) { return !known_solutions(row.problem.n()); });
  if (rows.empty() || has_sections(text) || size_of_first_boards(text)) return std::nullopt;
  Judged judged = judge_sections(std::move(rows), hints);
  if (judged.has_wrong_count || std::ranges::count_if(judged.cases, &Case::solves) > 2)
    return judged;
  return std::nullopt;
}

}  // namespace nqueens::programs
