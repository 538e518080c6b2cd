#include "harness/programs/verdict/sweeps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "harness/programs/output/series.hpp"
#include "harness/support/error.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

// None unless there are several.
std::vector<Output> sections_of(const std::string& text) {
  try {
    std::vector<Output> sections = split_by_size(text);
    return sections.size() > 1 ? sections : std::vector<Output>{};
  } catch (const InputError&) {
    return {};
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

using Sweeps = std::vector<std::vector<Output>>;

Sweeps sweeps_of(std::vector<Output> sections) {
  const bool falls = std::ranges::is_sorted(sections, std::greater(), size_of);
  Sweeps parts;
  for (Output& section : sections) {
    if (parts.empty() || (!falls && size_of(section) <= size_of(parts.back().back())))
      parts.emplace_back();
    parts.back().push_back(std::move(section));
  }
  const auto is_of_times = [](const auto& part) { return std::ranges::all_of(part, is_only_time); };
  if (!std::ranges::all_of(parts, is_of_times)) std::erase_if(parts, is_of_times);
  return parts;
}

Judged judge_sweep(const std::vector<Output>& rows, const Hints& hints) {
  Judged judged = judge_readings(rows, hints);
  const auto cells = [](const Output& one) {
    return one.row.empty() ? 0 : figures_of(one.text, size_of(one)).size();
  };
  std::map<std::size_t, int> widths;
  for (const Output& row : rows) ++widths[cells(row)];
  for (std::size_t i = 0; i < rows.size(); ++i)
    if (Case& one = judged.cases[i]; one.reply.stated && is_fault(one, Fault::count) &&
                                     cells(rows[i]) < commonest(widths)->first)
      one.doubt("its row has fewer figures than most, so it may lack its count",
                quoted_line(one.reply.stated->where));
  return judged;
}

Judged judge_sweeps(const Sweeps& parts, const Hints& hints) {
  std::vector<Judged> sweeps;
  sweeps.reserve(parts.size());
  for (const std::vector<Output>& part : parts) sweeps.push_back(judge_sweep(part, hints));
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

// How many of the rows are right, or else whether their counts are plainly wrong.
int likeness_to_counts(const std::vector<Output>& rows) {
  if (rows.empty()) return 0;
  const Judged judged = judge_sweeps(sweeps_of(rows), {});
  const auto right = static_cast<int>(std::ranges::count_if(judged.cases, &Case::solves));
  return right > 2 ? right : judged.has_wrong_count ? 1 : 0;
}

}  // namespace

Judged judge_sections(std::vector<Output> sections, const Hints& hints) {
  const Sweeps parts = sweeps_of(std::move(sections));
  return with_advice([&](const Hints& tried) { return judge_sweeps(parts, tried); }, hints);
}

std::vector<Output> find_sections(std::string text, std::optional<int> n) {
  std::vector<std::vector<Output>> tables = split_comparison(n ? "" : text);
  if (tables.empty() || size_of_first_boards(text)) return split_by_size(std::move(text), n);
  std::vector<Output> best = sections_of(text);
  const bool is_split = !best.empty();
  if (is_split && best[0].row.empty()) return best;  // they have headings
  int most = likeness_to_counts(best);
  for (std::vector<Output>& rows : tables) {
    std::erase_if(rows, [](const Output& row) { return !known_solutions(size_of(row)); });
    if (rows.empty()) continue;
    // A table's first column is its size, unless it numbers the rows.
    if (is_split && (size_of(best[0]) > 1 || size_of(rows[0]) <= 2)) continue;
    if (const int likeness = likeness_to_counts(rows); likeness > most) {
      most = likeness;
      best = std::move(rows);
    }
  }
  return best.empty() ? split_by_size(std::move(text)) : best;
}

}  // namespace nqueens::programs
