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
  std::optional<Quote> admission{};  // it surely gave up
  bool differs = false;              // it lacks a line or a figure that all successes have
  bool adds = false;                 // it has a line that none of them has
};

// A score is perfect in all the successes: no pair of queens attacks, or all pairs or all queens
// are safe, or that is 1.0 or 100% of them.
void weigh_score(const NumberSeries& series, const Courses& courses, int successes, bool is_sure,
                 std::vector<Closing>& closings) {
  const auto perfect = [&](std::size_t output) {
    const Count n = courses[output].n();
    return series.is_measure ? std::array<Count, 3>{1, n * (n - 1) / 2, 100}
                             : std::array<Count, 3>{0, n * (n - 1) / 2, n};
  };
  for (std::size_t kind = 0; kind < 3; ++kind) {
    const auto earned = std::ranges::count_if(series.values, [&](const Stated& one) {
      const Course& course = courses[one.output];
      return one.value == perfect(one.output)[kind] && solves(course) &&
             course.n() >= least_telling_n;
    });
    for (std::size_t i = 0; i < courses.size() && earned == successes; ++i) {
      const auto own = std::ranges::find(series.values, i, &Stated::output);
      const bool is_whole = own != series.values.end();
      if (!fails(courses[i]) || (is_whole && own->value == perfect(i)[kind])) continue;
      closings[i].differs = true;
      if (is_sure &&
          (!is_whole ||
           own->value <= std::max<Count>(perfect(i)[kind], Count(courses[i].n()) * courses[i].n())))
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

std::vector<Closing> compare_closings(const Courses& courses, const std::vector<Prose>& prose,
                                      const Labels& labels) {
  std::vector<Closing> closings(courses.size());
  std::vector<Marks> marks(courses.size());
  std::vector<const Marks*> successes;
  for (std::size_t i = 0; i < courses.size(); ++i) {
    if (courses[i].shown.empty() || (courses.size() == 1 && courses[i].n() >= least_telling_n))
      continue;
    marks[i] = marks_of(prose[i].page.text, labels.words(courses[i].shown.back().label));
    if (solves(courses[i]) && courses[i].n() >= least_telling_n) successes.push_back(&marks[i]);
  }
  const auto times = [&](LineSet Marks::* part, const std::string& line) {
    return std::ranges::count_if(successes,
                                 [&](const Marks* one) { return (one->*part).contains(line); });
  };
  const std::vector<NumberSeries> all = find_series(prose, "");
  const bool is_sure = successes.size() > 1 && has_one_solution(courses);
  for (std::size_t i = 0; i < courses.size(); ++i) {
    if (!fails(courses[i])) continue;
    const auto lacks = [&](LineSet Marks::* part) {
      return is_sure && std::ranges::any_of(successes[0]->*part, [&](const std::string& line) {
               return times(part, line) == std::ssize(successes) &&
                      !(marks[i].*part).contains(line);
             });
    };
    const auto adds = [&](LineSet Marks::* part) {
      return std::ranges::any_of(marks[i].*part,
                                 [&](const std::string& line) { return times(part, line) == 0; });
    };
    closings[i].admission = attacks_left(all, i, courses[i].shown.back().line);
    const bool omits = lacks(&Marks::closing);
    closings[i].differs = omits || lacks(&Marks::words) || lacks(&Marks::figures);
    closings[i].adds = successes.empty()
                           ? courses[i].n() < least_telling_n && !marks[i].closing.empty()
                           : adds(&Marks::closing) || adds(&Marks::words);
    const bool says_otherwise =
        adds(&Marks::closing) || (lacks(&Marks::words) && adds(&Marks::words));
    if (!closings[i].admission &&
        (omits || (is_sure && successes.size() >= enough_successes && says_otherwise)))
      closings[i].admission = Quote{};
  }
  if (!successes.empty())
    for (const NumberSeries& series : all)
      weigh_score(series, courses, static_cast<int>(successes.size()), is_sure, closings);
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
    const std::size_t end = prose[i].page.text.find_last_not_of(" \n\r\x01");
    remarks[i].surrender = admission->line > 0 ? *admission : quote_at(prose[i], end);
    course.admits = true;
  }
}

}  // namespace nqueens::programs
