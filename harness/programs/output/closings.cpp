// A search that fails may say so in any language, by ending otherwise than its successes do.
#include <array>
#include <map>

#include "harness/programs/output/steps.hpp"

namespace nqueens::programs {
namespace {

using LineSet = std::set<std::string>;

// What a run printed, to compare with other runs.
struct Marks {
  LineSet closing{};  // the words of its last board's label, and of each line after that board
  LineSet words{};    // those of every line
  LineSet figures{};  // its last few lines that have one, such as "Fitness: 1.0", as they stand
};

Marks marks_of(const Course& course) {
  constexpr std::size_t few = 4;
  const std::string_view text = course.sheet->page().text;
  Marks marks{{std::string(course.shown.back().label)}};
  const std::size_t board = text.rfind(taken_mark);
  for (std::size_t end = text.size(); end > 0;) {
    const std::string_view line = line_at(text, end - 1);
    end = line.data() - text.data();
    marks.words.insert(words_of(line));
    if (end + line.size() > board)
      marks.closing.insert(words_of(line.substr(line.rfind(taken_mark) + 1)));
    if (marks.figures.size() < few && std::ranges::any_of(line, is_digit))
      marks.figures.emplace(line);
  }
  marks.closing.erase("");
  marks.words.erase("");
  return marks;
}

bool is_success(const Course& course) {
  return course.n() >= least_telling_n && !course.shown.empty() && course.shown.back().right;
}

// How a run differs from the successes.
struct Contrast {
  bool lacks = false;    // something that all of them have
  bool adds = false;     // something that none of them has
  bool is_sure = false;  // of what it adds, or of a score
  Quote where{};         // of a score
};

Contrast contrast_of(const Marks& run, const std::vector<Marks>& won, LineSet Marks::* part) {
  std::map<std::string_view, std::size_t> times;
  for (const Marks& success : won)
    for (const std::string& line : success.*part) ++times[line];
  const auto is_new = [&](const std::string& line) { return !times.contains(line); };
  Contrast found{.adds = std::ranges::any_of(run.*part, is_new)};
  found.is_sure = found.adds && won.size() >= enough_successes;
  for (const auto& [line, count] : times) {
    found.lacks |= count == won.size() && !(run.*part).contains(std::string(line));
    found.is_sure &= count > 1;  // if every run has a line of its own, as an object's address is
  }
  return found;
}

// A score is perfect in all the successes: no pair of queens attacks, or all pairs are safe, or
// that is 1.0 or 100% of them. N may count the safe queens, but is no proof.
Contrast score_of(const Courses& courses, std::size_t run, const std::vector<NumberSeries>& all) {
  Contrast found;
  const auto successes = std::ranges::count_if(courses, is_success);
  for (const NumberSeries& series : all)
    for (std::size_t kind = 0; kind < 3 && successes > 0; ++kind) {
      const auto perfect = [&](Count n) {
        return std::array<Count, 3>{series.is_measure ? 1U : 0U, n * (n - 1) / 2,
                                    series.is_measure ? 100 : n}[kind];
      };
      const auto earned = std::ranges::count_if(series.values, [&](const Stated& one) {
        return one.value == perfect(courses[one.output].n()) && is_success(courses[one.output]);
      });
      const Count n = courses[run].n();
      const auto own = std::ranges::find(series.values, run, &Stated::output);
      const Stated score = own == series.values.end() ? Stated{} : *own;  // a fraction has none
      if (earned < successes || (score.where.line > 0 && score.value == perfect(n))) continue;
      found.lacks = true;
      if ((kind < 2 || series.is_measure) && score.value <= std::max(perfect(n), n * n))
        found = {.lacks = true, .is_sure = true, .where = score.where};
    }
  return found;
}

// "Conflicts: 2" with or after the last board, and no such figure that is 0.
std::optional<Quote> attacks_left(const std::vector<NumberSeries>& all, std::size_t output,
                                  std::size_t line) {
  std::optional<Quote> admission;
  for (const NumberSeries& series : all)
    for (const Stated& one : series.values) {
      if (series.role != Role::cost || one.output != output || one.where.line < line) continue;
      if (one.value == 0) return std::nullopt;
      admission = one.where;
    }
  return admission;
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

void weigh_closings(const Courses& courses, const std::vector<NumberSeries>& series) {
  std::vector<Marks> won;
  for (const Course& course : courses)
    if (is_success(course) && courses.size() > 1) won.push_back(marks_of(course));
  const bool is_search = won.size() > 1 && (has_one_solution(courses) ||
                                            std::ranges::all_of(courses, &Course::has_wrong));
  for (std::size_t i = 0; i < courses.size(); ++i) {
    const Course& course = courses[i];
    if (!course.has_wrong()) continue;
    Sheet& sheet = *course.sheet;
    const bool claims = calls_solution(course.shown.back().label);
    sheet.admits = says_it_failed(course.shown, sheet.remarks, claims);
    sheet.ends_apart = hedges(course.shown.back().label);
    if (course.has_right()) continue;
    const Marks marks = won.empty() && course.n() >= least_telling_n ? Marks{} : marks_of(course);
    const Contrast closing = contrast_of(marks, won, &Marks::closing);
    const Contrast words = contrast_of(marks, won, &Marks::words);
    const Contrast score = score_of(courses, i, series);
    std::optional<Quote> admission = attacks_left(series, i, course.shown.back().line);
    if (is_search && (score.is_sure || (!admission && (closing.lacks || closing.is_sure ||
                                                       (words.lacks && words.is_sure)))))
      admission = score.where;
    const bool lacks =
        closing.lacks || words.lacks || contrast_of(marks, won, &Marks::figures).lacks;
    sheet.ends_apart |=
        score.lacks || (is_search && lacks) ||
        (claims ? admission.has_value() : closing.adds || (words.adds && !won.empty()));
    if (!admission || claims || sheet.admits) continue;
    const std::size_t end = sheet.page().text.find_last_not_of(" \n\r\x01");
    sheet.remarks.surrender = admission->line > 0 ? *admission : quote_at(sheet.prose(), end);
    sheet.admits = true;
  }
}

}  // namespace nqueens::programs
