#include "harness/programs/output/steps.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <utility>

#include "harness/programs/output/tokens.hpp"

namespace nqueens::programs {
namespace {

using Labels = std::set<std::string_view>;

bool is_wrong(const Shown& one) { return !one.right; }

int empty_rows(const Board& board) { return static_cast<int>(std::ranges::count(board, no_queen)); }

// The queens that stand on the second board and not on the first.
int new_queens(const Board& before, const Board& after) {
  if (before.size() != after.size() || before.empty()) return 1000;
  int added = 0;
  for (std::size_t row = 0; row < after.size(); ++row)
    added += after[row] != no_queen && after[row] != before[row];
  return added;
}

// The labels under which boards have more and fewer queens, and mostly gain one at a time.
Labels labels_that_fill_up(const Courses& courses) {
  Labels labels;
  std::map<std::string_view, int> votes;
  for (const Course& course : courses) {
    std::map<std::string_view, const Shown*> latest;
    std::map<std::string_view, int> first_gaps;
    for (const Shown& one : course.shown) {
      const int gap = empty_rows(one.board);
      if (gap > 0 && first_gaps.try_emplace(one.label, gap).first->second != gap)
        labels.insert(one.label);
      const Shown* before = std::exchange(latest[one.label], &one);
      if (before != nullptr && before->form == one.form)
        votes[one.label] += new_queens(before->board, one.board) <= 1 ? 1 : -1;
    }
  }
  std::erase_if(labels, [&](std::string_view label) { return votes[label] <= 0; });
  return labels;
}

// A board that a trace has just completed is often shown again at once, as the answer.
void drop_echoes(std::vector<Shown>& shown) {
  const auto is_echo = [](const Shown& a, const Shown& b) {
    return a.right && a.form == b.form && a.board == b.board;
  };
  shown.erase(std::unique(shown.begin(), shown.end(), is_echo), shown.end());
}

// Only the given queens, or a list that is still all zeros.
bool is_start(const Course& course, std::size_t place) {
  Board given(course.n(), no_queen);
  for (const Square queen : course.sheet->output->problem.given()) given[queen.row] = queen.column;
  const Board& board = course.shown[place].board;
  return board == given || (course.n() > 1 && board == Board(course.n(), 0));
}

void drop_starts(Courses& courses) {
  const auto has_start = [](const Course& course) {
    return course.shown.size() > 1 && is_start(course, 0) && !is_start(course, 1);
  };
  if (std::ranges::none_of(courses, has_start)) return;
  for (Course& course : courses) {
    std::vector<Shown>& shown = course.shown;
    if (shown.empty()) continue;
    const bool tiny = course.n() == 1 ? shown.size() > 1 || !shown[0].right
                                      : course.n() < least_telling_n && is_start(course, 0);
    if (tiny || has_start(course)) shown.erase(shown.begin());
  }
}

// A log that rates each board, as a genetic search rates its population, shows which of them it
// takes for solutions: they all have one score, and no other board has it. Unlike a step's number,
// a score comes round again.
void drop_rated(Courses& courses) {
  std::map<std::pair<int, std::string_view>, std::array<std::set<std::size_t>, 2>> scores;
  for (const Course& course : courses)
    for (const Shown& one : course.shown)
      if (one.score != 0) scores[{course.n(), one.label}][one.right].insert(one.score);
  std::erase_if(scores, [](const auto& entry) {
    const auto& [wrong, right] = entry.second;
    return right.size() != 1 || wrong.empty() || wrong.contains(*right.begin());
  });
  for (Course& course : courses) {
    const auto is_rated = [&](const Shown& one) {
      return one.score != 0 && scores.contains({course.n(), one.label});
    };
    std::set<std::size_t> distinct;
    for (const Shown& one : course.shown)
      if (is_rated(one)) distinct.insert(one.score);
    if (std::ranges::count_if(course.shown, is_rated) <= 2 * std::ssize(distinct) ||
        !is_log(course))
      continue;
    std::set<Board> seen;
    std::erase_if(course.shown, [&](const Shown& one) {
      return is_rated(one) && (!one.right || !seen.insert(one.board).second);
    });
  }
}

// Where the first run of `length` boards starts in which none comes again; or else the end.
std::size_t distinct_run(std::span<const Shown*> boards, std::size_t length) {
  std::map<Board, std::size_t> after;  // the place after its latest showing
  std::size_t start = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    start = std::max(start, std::exchange(after[boards[i]->board], i + 1));
    if (i + 1 - start == length) return start;
  }
  return boards.size();
}

// A second search repeats every solution. A sample, or a mirror's half with the middle column,
// repeats under two thirds of them, unless they are few.
bool repeats_unevenly(const std::map<Board, int>& times, std::size_t boards) {
  const auto [least, most] = std::ranges::minmax(std::views::values(times));
  return times.size() > 10 && 3 * (boards - times.size()) > 2 * times.size() && least < most;
}

Quote quote_line(const Output& output, std::size_t line) {
  std::size_t at = 0;
  for (std::size_t i = output.first_line; i < line; ++i)
    at = output.text.find_first_of(std::string{'\n', soft_break}, at) + 1;
  return quote_of(line_at(output.text, at), line);
}

void drop_recap(Course& course) {
  std::vector<Shown>& shown = course.shown;
  std::vector<const Shown*> boards;
  for (const Shown& one : shown)
    if (one.form == 0) boards.push_back(&one);
  if (boards.size() < 2) return;
  // A prompt may share its line with the first board, or with that board's heading. But one that
  // comes again at once may be a sample, with a label of its own.
  const auto usual = [&](std::string_view first, std::string_view second) {
    return boards[0]->board != boards[1]->board && first.ends_with(second) ? second : first;
  };
  const std::string_view before = usual(boards[0]->before, boards[1]->before);
  const std::string_view heading = usual(boards[0]->heading, boards[1]->above);
  const auto is_introduced = [&](const Shown* one) {
    return one->before != before ||
           (!one->above.empty() && one->above != heading && one->above != boards[0]->heading);
  };
  if (std::none_of(boards.begin() + 1, boards.end(), is_introduced)) return;
  std::map<Board, int> times;
  for (const Shown* one : boards) ++times[one->board];
  const std::size_t all = times.size();
  if (all == boards.size()) return;
  std::size_t start = distinct_run(boards, all);
  if (start == boards.size()) return;
  if (start > 0 && distinct_run(std::span(boards).last(all), all) == 0) start = boards.size() - all;
  const std::span list = std::span(boards).subspan(start);
  if ((start > 0 && !is_introduced(list[0])) || (list.size() > all && !is_introduced(list[all])))
    return;
  if (const Shown& other = start == 0 ? *list[all] : *boards[0];
      repeats_unevenly(times, boards.size()))
    course.sheet->mismatch = {"it has a second list, which lacks or repeats some solutions",
                              quote_line(*course.sheet->output, other.line)};
  std::vector<Shown> kept;
  for (Shown& one : shown)
    if (one.form != 0 || (&one >= list[0] && &one <= list[all - 1])) kept.push_back(std::move(one));
  shown = std::move(kept);
}

}  // namespace

bool Course::has_right() const { return !std::ranges::all_of(shown, is_wrong); }

bool Course::has_wrong() const { return std::ranges::any_of(shown, is_wrong); }

bool shows_none(const Course& course) {
  return (course.n() == 2 || course.n() == 3) && !course.shown.empty() &&
         std::ranges::all_of(course.shown,
                             [&](const Shown& one) { return empty_rows(one.board) == course.n(); });
}

bool has_postscript(const Course& course) {
  if (!course.has_right() || course.shown.back().right) return false;
  const Shown& last = course.shown.back();
  const Shown& before = course.shown.end()[-2];
  const auto is_alike = [&](const Shown& one) { return one.right && one.form == last.form; };
  const bool stands_apart =
      before.right ? !last.label.empty() && last.label != before.label
                   : last.malformed < 0 && std::ranges::none_of(course.shown, is_alike);
  return empty_rows(last.board) > 0 || stands_apart;
}

void drop_unfinished(Courses& courses, bool traced) {
  if (std::ranges::any_of(courses, &Course::has_wrong)) {
    const Labels filling = labels_that_fill_up(courses);
    const auto is_partial = [&](const Shown& one) {
      return empty_rows(one.board) > 0 && filling.contains(one.label);
    };
    for (Course& course : courses) {
      if (shows_none(course)) course.shown.clear();
      if (std::erase_if(course.shown, is_partial) > 0) traced = true;
    }
    drop_rated(courses);
    drop_starts(courses);
  }
  for (Course& course : courses)
    if (traced) drop_echoes(course.shown);
}

bool drop_labelled_steps(Courses& courses) {
  Labels steps;
  for (const Course& course : courses)
    for (const Shown& one : course.shown)
      if (!one.right) steps.insert(one.label);
  if (steps.empty()) return false;
  const auto is_step = [&](const Shown& one) { return steps.contains(one.label); };
  Labels leading;
  for (const Course& course : courses) {
    // A trace reports each solution that it passes, and then shows it as an answer.
    std::set<Board> passed;
    Labels before;
    for (const Shown& one : course.shown) {
      if (is_step(one)) {
        before.insert(one.label);
        if (one.right) passed.insert(one.board);
      } else if (!one.label.empty()) {
        leading.merge(before);
      }
    }
    std::set<Board> answers;
    for (const Shown& one : course.shown)
      if (!is_step(one)) answers.insert(one.board);
    // Before many answers, a single wrong board is one of them, with a banner for its label.
    const auto count = std::ranges::count_if(course.shown, is_step);
    const bool is_first_answer = answers.size() > 1 && count == 1;
    // One after each answer is that answer in another form.
    const bool are_copies = count > 1 && count == std::ssize(answers) &&
                            is_step(course.shown.back()) &&
                            course.shown.back().form != course.shown[0].form;
    if (is_first_answer || are_copies || !std::ranges::includes(answers, passed)) return false;
  }
  if (leading != steps) return false;
  for (Course& course : courses) std::erase_if(course.shown, is_step);
  return true;
}

std::optional<Courses> without_asides(const Courses& courses) {
  Labels asides;
  for (const Course& course : courses)
    for (const Shown& one : course.shown)
      if (!one.right) asides.insert(one.label);
  if (asides.empty() || std::ranges::any_of(asides, calls_solution)) return std::nullopt;
  const auto is_aside = [&](const Shown& one) { return asides.contains(one.label); };
  bool has_list = false;
  for (const Course& course : courses) {
    Labels seen;
    for (const Shown& one : course.shown)
      if (is_aside(one) && !seen.insert(one.label).second) return std::nullopt;
    has_list |= course.shown.size() > seen.size() + 1;
  }
  if (!has_list) return std::nullopt;
  Courses kept = courses;
  for (Course& course : kept) {
    if (const auto first = std::ranges::find_if(course.shown, is_aside);
        first != course.shown.end())
      course.sheet->mismatch = {"it shows one more board, under other words",
                                quote_line(*course.sheet->output, first->line)};
    std::erase_if(course.shown, is_aside);
  }
  return kept;
}

Board transposed(const Board& board) {
  Board turned(board.size(), no_queen);
  for (int row = 0; row < std::ssize(board); ++row)
    if (board[row] >= 0 && board[row] < std::ssize(board)) turned[board[row]] = row;
  return turned;
}

bool has_no_order(const Course& course) {
  const auto wanders = [&](auto view) {
    std::array<int, 2> turns{};  // how often a board sorts before the one above it, and after
    const Shown* last = nullptr;
    for (const Shown& one : course.shown)
      if (one.form == 0 && one.malformed < 0)
        if (const Shown* before = std::exchange(last, &one); before && before->board != one.board)
          ++turns[view(before->board) < view(one.board)];
    const auto [few, many] = std::minmax(turns[0], turns[1]);
    return few > 1 && 3 * few >= many;
  };
  return wanders(std::identity()) && wanders(transposed);
}

bool is_log(const Course& course) {
  return 2 * std::ranges::count_if(course.shown, is_wrong) > std::ssize(course.shown) &&
         has_no_order(course);
}

bool has_one_solution(const Courses& courses) {
  return std::ranges::all_of(courses, [](const Course& course) {
    const auto first = std::ranges::find_if_not(course.shown, is_wrong);
    return std::all_of(first, course.shown.end(), [&](const Shown& one) {
      return !one.right || one.form != first->form || one.board == first->board;
    });
  });
}

bool leads_up(const Courses& courses) {
  return std::ranges::any_of(courses, [](const Course& course) {
    return std::ranges::any_of(course.shown, [&](const Shown& one) {
      return !one.right && !one.is_copy_of(course.shown.back());
    });
  });
}

bool moves_on(const Courses& courses) {
  int votes = 0;
  for (const Course& course : courses) {
    const std::vector<Shown>& shown = course.shown;
    if (shown.size() > 1 && !shown.back().label.empty() && shown.back().label != shown[0].label)
      return true;
    for (std::size_t i = 1; i < shown.size(); ++i)
      votes += new_queens(shown[i - 1].board, shown[i].board) <= 1 ? 1 : -1;
  }
  return votes > 0;
}

bool ends_in_list(const Courses& courses) {
  bool has_steps = false;
  for (const Course& course : courses) {
    if (course.n() < least_telling_n || !course.has_wrong()) continue;
    std::set<Board> list;
    auto one = course.shown.rbegin();
    for (; one->right; ++one) list.insert(one->board);
    const auto is_left_out = [&](const Shown& it) { return it.right && !list.contains(it.board); };
    if (list.size() < 2 || std::any_of(one, course.shown.rend(), is_left_out)) return false;
    has_steps = true;
  }
  return has_steps;
}

std::optional<Courses> distinct_solutions(const Courses& courses) {
  const auto has_surplus = [](const Course& course) {
    const auto count = [&](auto test) { return std::ranges::count_if(course.shown, test); };
    const auto is_first = [&](const Shown& one) {
      return one.form == course.shown[0].form && one.is_copy_of(course.shown[0]);
    };
    return count(is_first) > 1 || count(is_wrong) > 0;
  };
  const auto stands_still = [](const Course& course) {  // as no search does
    const auto is_first = [&](const Shown& one) { return one.is_copy_of(course.shown[0]); };
    return course.shown.size() > 2 && !course.shown[0].right &&
           std::ranges::all_of(course.shown, is_first);
  };
  if (std::ranges::none_of(courses, has_surplus) || std::ranges::any_of(courses, stands_still))
    return std::nullopt;
  Courses kept;
  std::size_t left = 0;
  std::size_t dropped = 0;
  for (const Course& course : courses) {
    std::set<std::pair<int, Board>> seen;
    std::vector<Shown>& shown = kept.emplace_back(Course{course.sheet}).shown;
    for (const Shown& one : course.shown)
      if (one.right && seen.emplace(one.form, one.board).second) shown.push_back(one);
    left += shown.size();
    dropped += course.shown.size() - shown.size();
  }
  return left > 0 && dropped >= left ? std::optional(std::move(kept)) : std::nullopt;
}

void drop_recaps(Courses& courses) {
  bool has_recap = false;
  for (Course& course : courses) {
    const std::size_t before = course.shown.size();
    if (!course.has_wrong()) drop_recap(course);
    has_recap |= course.shown.size() < before;
  }
  for (Course& course : courses)
    if (has_recap && course.n() == 1) drop_echoes(course.shown);  // one square has no frame
}

}  // namespace nqueens::programs
