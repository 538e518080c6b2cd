#include "harness/reading/steps.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "harness/reading/vocabulary.hpp"

namespace nqueens {
namespace {

bool is_wrong(const Shown& one) { return !one.right; }

bool has_wrong(const Course& course) {
  return std::any_of(course.shown.begin(), course.shown.end(), is_wrong);
}

bool has_right(const Course& course) {
  return !std::all_of(course.shown.begin(), course.shown.end(), is_wrong);
}

int empty_rows(const Board& board) {
  return static_cast<int>(std::count(board.begin(), board.end(), no_queen));
}

// No queens, or a list that is still all zeros.
bool is_empty_board(const Board& board) {
  return board.size() > 1 && board[0] <= 0 &&
         std::count(board.begin(), board.end(), board[0]) == std::ssize(board);
}

// The queens that stand on the second board and not on the first.
int new_queens(const Board& before, const Board& after) {
  if (before.size() != after.size() || before.empty()) return 1000;
  int added = 0;
  for (std::size_t row = 0; row < after.size(); ++row)
    added += after[row] != no_queen && after[row] != before[row];
  return added;
}

// How the boards under one label behave, over all sizes.
struct LabelRecord {
  Role role = Role::neutral;
  std::size_t wrong = 0;
  std::size_t pairs = 0;     ///< of a board and the one before it
  std::size_t one_step = 0;  ///< those that differ by one queen
  bool fills_up = false;     ///< on one page, its partial boards differ in their number of queens
  bool passes_solutions =
      false;              ///< it goes on from a solution by one step, as no search for one does
  bool followed = false;  ///< by a board that is not called a step
  bool named_follower = false;  ///< and that board has words of its own

  bool walks() const { return pairs > 1 && 2 * one_step > pairs; }
  bool builds_up() const { return role != Role::answer && fills_up && walks(); }
};

using LabelRecords = std::map<int, LabelRecord>;

LabelRecords study_labels(const std::vector<Course>& courses, const Labels& labels) {
  LabelRecords records;
  for (const Course& course : courses) {
    std::map<int, const Shown*> latest;
    std::map<int, int> first_gaps;
    std::set<int> waiting;  // for a follower
    for (const Shown& one : course.shown) {
      const auto [entry, added] = records.try_emplace(one.label);
      LabelRecord& record = entry->second;
      if (added) record.role = role_of(labels.words(one.label));
      record.wrong += one.right ? 0 : 1;
      if (const int gap = empty_rows(one.board); gap > 0)
        record.fills_up |= first_gaps.try_emplace(one.label, gap).first->second != gap;
      const Shown* before = std::exchange(latest[one.label], &one);
      if (before != nullptr && before->form == one.form) {
        ++record.pairs;
        const int moved = new_queens(before->board, one.board);
        record.one_step += moved <= 1;
        record.passes_solutions |= before->right && moved == 1;
      }
      waiting.erase(one.label);
      if (record.role != Role::step) {
        for (const int label : std::exchange(waiting, {})) {
          records[label].followed = true;
          records[label].named_follower |= one.label != 0;
        }
      }
      waiting.insert(one.label);
    }
  }
  return records;
}

// A label that stands once may be a banner, so it needs an answer with a name after it.
bool names_steps(const LabelRecord& record, const Course& course) {
  if (record.wrong == 0 || record.role == Role::answer) return false;
  if (record.role == Role::neutral) return record.walks() && record.named_follower;
  return record.pairs > 0 ? record.followed || course.has_count : record.named_follower;
}

void drop_labelled_steps(Course& course, const LabelRecords& records, const Hints& hints) {
  std::vector<Shown>& shown = course.shown;
  const auto is_step = [&](const Shown& one) { return names_steps(records.at(one.label), course); };
  const bool has_others = !std::all_of(shown.begin(), shown.end(), is_step);
  // With nothing else to go by, the boards that the search came upon are its answers.
  const bool keep_right = !has_others && (!course.has_count || hints.expect == Expect::all ||
                                          hints.expect == Expect::one);
  if (!has_others && !course.has_count && course.n >= least_telling_n) return;
  std::erase_if(shown,
                [&](const Shown& one) { return is_step(one) && !(keep_right && one.right); });
}

// A board that a trace has just completed is often shown again at once, as the answer.
void drop_echoes(std::vector<Shown>& shown) {
  const auto is_echo = [](const Shown& a, const Shown& b) {
    return a.right && a.form == b.form && a.board == b.board;
  };
  shown.erase(std::unique(shown.begin(), shown.end(), is_echo), shown.end());
}

void drop_empty_starts(std::vector<Course>& courses) {
  const auto is_empty = [](const Shown& one) { return is_empty_board(one.board); };
  const auto starts_empty = [&](const Course& course) {
    return course.shown.size() > 1 && is_empty(course.shown[0]) && !is_empty(course.shown[1]);
  };
  if (std::none_of(courses.begin(), courses.end(), starts_empty)) return;
  for (Course& course : courses) {
    std::vector<Shown>& shown = course.shown;
    if (shown.empty()) continue;
    const bool tiny = course.n == 1 ? shown.size() > 1 || !shown[0].right
                                    : course.n < least_telling_n && is_empty(shown[0]);
    if (tiny || starts_empty(course)) shown.erase(shown.begin());
  }
}

// Where a new list of boards starts: at a repeat, or before it, under words not seen in this list.
std::vector<std::size_t> list_starts(const std::vector<const Shown*>& boards) {
  std::vector<std::size_t> starts{0};
  std::map<Board, std::size_t> places;
  std::set<int> befores;
  std::set<int> aboves{0};
  std::size_t fresh = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const Shown& one = *boards[i];
    if (!befores.contains(one.before) || !aboves.contains(one.above)) fresh = i;
    befores.insert(one.before);
    aboves.insert({one.above, one.heading});
    const auto [place, added] = places.try_emplace(one.board, i);
    if (!added && place->second >= starts.back() && fresh > place->second) starts.push_back(fresh);
    place->second = i;
  }
  return starts;
}

// Keeps the list that holds every board once, if there are several lists and one does.
void drop_recaps(std::vector<Shown>& shown, int form) {
  constexpr std::size_t most_lists = 16;
  std::vector<const Shown*> boards;
  for (const Shown& one : shown)
    if (one.form == form) boards.push_back(&one);
  const auto is_introduced = [&](const Shown* one) {
    return one->before != boards[0]->before ||
           (one->above != 0 && one->above != boards[0]->heading);
  };
  if (boards.size() < 2 || std::none_of(boards.begin() + 1, boards.end(), is_introduced)) return;
  std::vector<std::size_t> starts = list_starts(boards);
  if (starts.size() == 1 || starts.size() > most_lists) return;
  const auto distinct = [&](std::size_t begin, std::size_t end) {
    std::set<Board> set;
    for (const Shown* one : std::span(boards).subspan(begin, end - begin)) set.insert(one->board);
    return set.size();
  };
  const std::size_t all = distinct(0, boards.size());
  starts.push_back(boards.size());
  for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
    if (starts[i + 1] - starts[i] != all || distinct(starts[i], starts[i + 1]) != all) continue;
    std::vector<Shown> kept;
    for (Shown& one : shown)
      if (one.form != form || (&one >= boards[starts[i]] && &one <= boards[starts[i + 1] - 1]))
        kept.push_back(std::move(one));
    shown = std::move(kept);
    return;
  }
}

}  // namespace

void drop_frame(Sheet& sheet, const Labels& labels) {
  std::vector<Shown>& shown = sheet.shown;
  const Problem& problem = sheet.output->problem;
  if (shown.size() > 1 && problem.is_puzzle() && !shown[0].right) {
    Board given(problem.n(), no_queen);
    for (const Square queen : problem.given()) given[queen.row] = queen.column;
    if (shown[0].board == given) shown.erase(shown.begin());
  }
  if (shown.size() > 1 && !shown.back().right &&
      has_any(labels.words(shown.back().label), "initial start started starting") &&
      role_of(labels.words(shown[shown.size() - 2].label)) == Role::answer)
    shown.pop_back();
}

void drop_steps(std::vector<Course>& courses, const Labels& labels, const Hints& hints,
                bool traced) {
  if (std::any_of(courses.begin(), courses.end(), has_wrong)) {
    const LabelRecords records = study_labels(courses, labels);
    const auto is_partial = [&](const Shown& one) {
      return empty_rows(one.board) > 0 && records.at(one.label).builds_up();
    };
    for (Course& course : courses) {
      // The best board of a search that admits its failure is no answer.
      if (course.ends_empty_handed && !has_right(course)) course.shown.clear();
      if (std::erase_if(course.shown, is_partial) > 0) traced = true;
    }
    drop_empty_starts(courses);
    for (Course& course : courses) drop_labelled_steps(course, records, hints);
  }
  for (Course& course : courses) {
    if (traced) drop_echoes(course.shown);
    if (!has_wrong(course)) drop_recaps(course.shown, 0);
  }
}

bool could_be_steps(const std::vector<Course>& courses, const Labels& labels) {
  const auto has_wrong_step = [](const Course& course) {
    return std::any_of(course.shown.begin(), course.shown.end(), [&](const Shown& one) {
      return !one.right && one.board != course.shown.back().board;
    });
  };
  if (std::none_of(courses.begin(), courses.end(), has_wrong_step)) return false;
  const LabelRecords records = study_labels(courses, labels);
  const auto leads_to_last = [&](const Course& course) {
    const std::vector<Shown>& shown = course.shown;
    if (!has_wrong_step(course)) return true;
    const auto first_right = std::find_if_not(shown.begin(), shown.end(), is_wrong);
    const auto is_last = [&](const Shown& one) { return one.board == shown.back().board; };
    if (first_right != shown.end() && std::all_of(first_right, shown.end(), is_last)) return true;
    // Otherwise the wrong ones must stand out by their words or their moves.
    return std::all_of(shown.begin(), shown.end(), [&](const Shown& one) {
      const LabelRecord& record = records.at(one.label);
      const Shown& answer = first_right == shown.end() ? shown.back() : *first_right;
      const bool announced =
          &one < &answer && one.label != 0 && answer.label != 0 && one.label != answer.label;
      return one.right || is_last(one) || announced ||
             (record.role == Role::step && record.pairs > 0) ||
             (record.role == Role::neutral && record.walks() && !record.passes_solutions);
    });
  };
  return std::all_of(courses.begin(), courses.end(), leads_to_last);
}

}  // namespace nqueens
