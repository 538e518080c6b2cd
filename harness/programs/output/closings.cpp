#include "harness/programs/output/closings.hpp"

#include <set>

#include "harness/programs/output/series.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

constexpr std::size_t closing_bytes = 2000;

// The words of its last board's label, and of each line after that board.
std::set<std::string> closing_words(std::string_view text, const std::string& label) {
  std::set<std::string> lines{label};
  for (const std::string& line :
       split(text.substr(text.rfind(taken_mark) + 1, closing_bytes), '\n'))
    lines.insert(words_of(line));
  lines.erase("");
  return lines;
}

// Its last few lines that have a figure, such as "Fitness: 1.0", as they stand.
std::set<std::string> closing_figures(std::string_view text) {
  constexpr std::size_t few = 4;
  std::vector<std::string> lines =
      split(text.substr(text.size() - std::min(text.size(), closing_bytes)), '\n');
  std::erase_if(lines,
                [](const std::string& line) { return std::ranges::none_of(line, is_digit); });
  return {lines.end() - std::min(lines.size(), few), lines.end()};
}

bool solves(const Course& course) { return !course.shown.empty() && course.shown.back().right; }

bool fails(const Course& course) { return !course.shown.empty() && !course.has_right(); }

// A score counts the pairs of queens that attack, or those that do not. Returns its imperfect
// values, if it is perfect in all the successes.
std::vector<Stated> shortfalls(const NumberSeries& series, const Courses& courses, int successes) {
  const bool counts_safe = std::ranges::none_of(series.values, [&](const Stated& one) {
    return one.value == 0 && solves(courses[one.output]) && courses[one.output].n() > 1;
  });
  std::vector<Stated> imperfect;
  int earned = 0;
  for (const Stated& one : series.values) {
    const Course& course = courses[one.output];
    const bool is_perfect =
        one.value == (counts_safe ? Count(course.n()) * (course.n() - 1) / 2 : 0);
    earned += is_perfect && solves(course) && course.n() >= least_telling_n ? 1 : 0;
    if (!is_perfect && fails(course)) imperfect.push_back(one);
  }
  if ((series.is_measure && !counts_safe) || successes == 0 || earned < successes)
    imperfect.clear();
  return imperfect;
}

}  // namespace

std::vector<Closing> compare_closings(const Courses& courses, const std::vector<Prose>& prose,
                                      const Labels& labels) {
  const auto words_at = [&](std::size_t i) {
    return closing_words(prose[i].page.text, labels.words(courses[i].shown.back().label));
  };
  std::map<std::string, int> words;
  std::map<std::string, int> figures;
  int successes = 0;
  for (std::size_t i = 0; i < courses.size(); ++i) {
    if (!solves(courses[i])) continue;
    const int weight = courses[i].n() < least_telling_n ? 0 : 1;
    successes += weight;
    for (const std::string& line : words_at(i)) words[line] += weight;
    for (const std::string& line : closing_figures(prose[i].page.text)) figures[line] += weight;
  }
  const auto lacks_usual = [&](const auto& tally, const std::set<std::string>& lines) {
    return successes > 1 && std::ranges::any_of(tally, [&](const auto& entry) {
             return entry.second == successes && !lines.contains(entry.first);
           });
  };
  const bool is_sure = successes > 1 && has_one_solution(courses);
  std::vector<Closing> closings(courses.size());
  for (std::size_t i = 0; i < courses.size(); ++i) {
    if (!fails(courses[i])) continue;
    const std::set<std::string> lines = words_at(i);
    const bool omits = is_sure && lacks_usual(words, lines);
    const auto is_usual = [&](const std::string& line) { return words.contains(line); };
    closings[i] = {find_attacks_left(prose[i]),
                   omits || (is_sure && lacks_usual(figures, closing_figures(prose[i].page.text))),
                   (successes > 0 || courses[i].n() < least_telling_n) &&
                       !std::ranges::all_of(lines, is_usual)};
    if (omits && !closings[i].admission)
      closings[i].admission = quote_at(prose[i], prose[i].page.text.find_last_not_of(" \n"));
  }
  for (const NumberSeries& series : find_series(prose, ""))
    for (const Stated& one : shortfalls(series, courses, successes)) {
      const Count n = courses[one.output].n();
      closings[one.output].differs = true;
      if (is_sure && one.value <= n * n) closings[one.output].admission = one.where;
    }
  return closings;
}

}  // namespace nqueens::programs
