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

// How a run that has only wrong boards ends.
struct Closing {
  std::optional<Quote> admission{};  // it surely gave up
  bool differs = false;              // it lacks a line or a figure that all successes have
  bool adds = false;                 // it has a line that none of them has
};

// A score counts the pairs of queens that attack, or those that do not. It is known by being
// perfect in all the successes.
void weigh_score(const NumberSeries& series, const Courses& courses, int successes, bool is_sure,
                 std::vector<Closing>& closings) {
  const bool counts_safe = std::ranges::none_of(series.values, [&](const Stated& one) {
    return one.value == 0 && solves(courses[one.output]) && courses[one.output].n() > 1;
  });
  const auto is_perfect = [&](const Stated& one) {
    const Count n = courses[one.output].n();
    return one.value == (counts_safe ? n * (n - 1) / 2 : 0);
  };
  const auto earned = std::ranges::count_if(series.values, [&](const Stated& one) {
    const Course& course = courses[one.output];
    return is_perfect(one) && solves(course) && course.n() >= least_telling_n;
  });
  const bool is_score = successes > 0 && earned == successes && (counts_safe || !series.is_measure);
  for (const Stated& one : series.values) {
    const Course& course = courses[one.output];
    if (!fails(course)) continue;
    const bool falls_short = is_score && !is_perfect(one);
    closings[one.output].differs |= falls_short;
    if (falls_short && is_sure && one.value <= Count(course.n()) * course.n())
      closings[one.output].admission = one.where;
  }
}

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
      closings[i].admission = quote_at(prose[i], prose[i].page.text.find_last_not_of(" \n\r\x01"));
  }
  for (const NumberSeries& series : find_series(prose, ""))
    weigh_score(series, courses, successes, is_sure, closings);
  return closings;
}

// Whether it says that it has no solution, and the search does not go on after that.
bool says_it_failed(const std::vector<Shown>& shown, const Remarks& said, bool claims) {
  const auto other = std::find_if(shown.rbegin(), shown.rend(), [&](const Shown& one) {
    return one.board != shown.back().board;
  });
  const std::size_t since = claims                  ? shown.back().line - 1
                            : other == shown.rend() ? 0
                                                    : other->line;
  const auto is_late = [&](const std::optional<Quote>& one) { return one && one->line > since; };
  return (!is_late(said.success) || said.surrender) &&
         (is_late(said.denial) || is_late(said.surrender));
}

}  // namespace

void weigh_closings(Courses& courses, const std::vector<Prose>& prose, const Labels& labels,
                    std::vector<Remarks>& remarks) {
  const std::vector<Closing> closings = compare_closings(courses, prose, labels);
  for (std::size_t i = 0; i < courses.size(); ++i) {
    Course& course = courses[i];
    if (!course.has_wrong()) continue;
    const auto& [admission, differs, adds] = closings[i];
    const bool claims = calls_solution(labels.words(course.shown.back().label));
    course.ends_apart = differs || (claims ? admission.has_value() : adds);
    course.admits = says_it_failed(course.shown, remarks[i], claims);
    if (!admission || claims || course.admits) continue;
    remarks[i].surrender = admission;
    course.admits = true;
  }
}

}  // namespace nqueens::programs
