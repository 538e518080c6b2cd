#include "harness/programs/output/closings.hpp"

#include <array>
#include <set>

#include "harness/programs/output/series.hpp"

namespace nqueens::programs {
namespace {

using LineSet = std::set<std::string>;

// What a run printed, to compare with other runs.
struct Marks {
  LineSet closing{};  // the words of its last board's label, and of each line after that board
  LineSet words{};    // those of every line
  LineSet figures{};  // its last few lines that have one, such as "Fitness: 1.0", as they stand
};

Marks marks_of(std::string_view text, const std::string& label) {
  constexpr std::size_t few = 4;
  Marks marks{{label}};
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

bool solves(const Course& course) { return !course.shown.empty() && course.shown.back().right; }

bool fails(const Course& course) { return !course.shown.empty() && !course.has_right(); }

// How a run that has only wrong boards ends.
struct Closing {
  std::optional<Quote> admission{};  // it surely gave up; with no line, its last one shows that
  bool differs = false;              // it lacks a line or a figure that all successes have
  bool adds = false;                 // it has a line that none of them has
};

// A score is perfect in all the successes: no pair of queens attacks, or all pairs are safe, or
// that is 1.0 or 100% of them. N may count the safe queens, but is no proof.
void weigh_score(const NumberSeries& series, const Courses& courses, int successes, bool is_sure,
                 std::vector<Closing>& closings) {
  for (std::size_t kind = 0; kind < 3; ++kind) {
    const auto perfect = [&](const Course& course) {
      const Count n = course.n();
      return std::array<Count, 3>{series.is_measure ? 1U : 0U, n * (n - 1) / 2,
                                  series.is_measure ? 100 : n}[kind];
    };
    const auto earned = std::ranges::count_if(series.values, [&](const Stated& one) {
      const Course& course = courses[one.output];
      return one.value == perfect(course) && solves(course) && course.n() >= least_telling_n;
    });
    for (std::size_t i = 0; i < courses.size() && earned == successes; ++i) {
      const auto own = std::ranges::find(series.values, i, &Stated::output);
      const bool is_whole = own != series.values.end();
      if (!fails(courses[i]) || (is_whole && own->value == perfect(courses[i]))) continue;
      closings[i].differs = true;
      const Count most = std::max(perfect(courses[i]), Count(courses[i].n()) * courses[i].n());
      if (is_sure && (kind < 2 || series.is_measure) && (!is_whole || own->value <= most))
        closings[i].admission = is_whole ? own->where : Quote{};
    }
  }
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

using Part = LineSet Marks::*;

struct Successes {
  std::vector<const Marks*> all{};

  auto times(Part part, const std::string& line) const {
    return std::ranges::count_if(all,
                                 [&](const Marks* one) { return (one->*part).contains(line); });
  }
  bool lacks(const Marks& run, Part part) const {
    return std::ranges::any_of(all[0]->*part, [&](const std::string& line) {
      return times(part, line) == std::ssize(all) && !(run.*part).contains(line);
    });
  }
  bool adds(const Marks& run, Part part, int own = 0) const {
    return std::ranges::any_of(run.*part,
                               [&](const std::string& line) { return times(part, line) == own; });
  }
  // A new line says little if every run has one, as with the address of an object.
  bool surely_adds(const Marks& run, Part part) const {
    const auto has_its_own = [&](const Marks* one) { return adds(*one, part, 1); };
    return all.size() >= enough_successes && adds(run, part) &&
           std::ranges::none_of(all, has_its_own);
  }
};

std::vector<Closing> compare_closings(const Courses& courses, const std::vector<Prose>& prose,
                                      const Labels& labels) {
  std::vector<Marks> marks(courses.size());
  Successes won;
  for (std::size_t i = 0; i < courses.size(); ++i) {
    const bool is_small = courses[i].n() < least_telling_n;
    if (courses[i].shown.empty() || (courses.size() == 1 && !is_small)) continue;
    marks[i] = marks_of(prose[i].page.text, labels.words(courses[i].shown.back().label));
    if (solves(courses[i]) && !is_small) won.all.push_back(&marks[i]);
  }
  const std::vector<NumberSeries> all = find_series(prose, "");
  const bool is_sure = won.all.size() > 1 && (has_one_solution(courses) ||
                                              std::ranges::all_of(courses, &Course::has_wrong));
  std::vector<Closing> closings(courses.size());
  for (std::size_t i = 0; i < courses.size(); ++i) {
    if (!fails(courses[i])) continue;
    const auto lacks = [&](Part part) { return is_sure && won.lacks(marks[i], part); };
    closings[i] = {attacks_left(all, i, courses[i].shown.back().line),
                   lacks(&Marks::closing) || lacks(&Marks::words) || lacks(&Marks::figures),
                   won.all.empty()
                       ? courses[i].n() < least_telling_n && !marks[i].closing.empty()
                       : won.adds(marks[i], &Marks::closing) || won.adds(marks[i], &Marks::words)};
    const bool admits = lacks(&Marks::closing) ||
                        (is_sure && won.surely_adds(marks[i], &Marks::closing)) ||
                        (lacks(&Marks::words) && won.surely_adds(marks[i], &Marks::words));
    if (admits && !closings[i].admission) closings[i].admission = Quote{};
  }
  if (!won.all.empty())
    for (const NumberSeries& series : all)
      weigh_score(series, courses, static_cast<int>(won.all.size()), is_sure, closings);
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
    const std::string& label = labels.words(course.shown.back().label);
    const bool claims = calls_solution(label);
    course.ends_apart = differs || hedges(label) || (claims ? admission.has_value() : adds);
    course.admits = says_it_failed(course.shown, remarks[i], claims);
    if (!admission || claims || course.admits) continue;
    const std::size_t end = prose[i].page.text.find_last_not_of(" \n\r\x01");
    remarks[i].surrender = admission->line > 0 ? *admission : quote_at(prose[i], end);
    course.admits = true;
  }
}

}  // namespace nqueens::programs
