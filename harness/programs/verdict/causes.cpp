#include "harness/programs/verdict/causes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <set>

#include "harness/programs/output/form.hpp"
#include "harness/programs/verdict/attacks.hpp"
#include "harness/programs/verdict/truth.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

constexpr int largest_studied_n = 200;

struct Evidence {
  Expect expect;
  const std::vector<Case>& cases;
  const Case& first;

  template <class Test>
  bool any(Test test) const {
    return std::ranges::any_of(cases, test);
  }
  template <class Test>
  bool all(Test test) const {
    return std::ranges::all_of(cases, test);
  }
};

bool has_answer(const Case& one) {
  return !one.finding || outcome_of(one.finding->kind) == Outcome::wrong;
}

std::size_t shown(const Case& one) { return one.reply.shown(); }

Count total(const Case& one) { return one.reply.claim.count.value_or(shown(one)); }

bool is_full(const Board& board) {
  return std::ranges::all_of(board,
                             [&](int column) { return column >= 0 && column < std::ssize(board); });
}

// Whether every total from `least` to `most` is what the formula gives, and one of them is wrong.
template <class Formula>
bool totals_follow(const Evidence& seen, int least, int most, Formula formula) {
  if (seen.expect == Expect::one || seen.expect == Expect::last || seen.first.problem.is_puzzle())
    return false;
  bool telling = false;
  for (const Case& one : seen.cases) {
    const std::optional<Count> truth = known_solutions(one.n());
    if (one.n() < least || one.n() > most || !has_answer(one) || !truth) continue;
    if (total(one) != formula(one.n(), *truth)) return false;
    telling = telling || total(one) != *truth;
  }
  return telling;
}

std::optional<Cause> ignored_puzzle(const Evidence& seen) {
  const Case& one = seen.first;
  if (!one.problem.is_puzzle() || !has_answer(one) || total(one) == 0 ||
      total(one) != known_solutions(one.n()) || (shown(one) > 0 && !is_fault(one, Fault::puzzle)))
    return {};
  return Cause{
      "ignores-puzzle",
      shown(one) > 0
          ? ": these are the solutions of the empty board."
          : ": this is the count for the empty board, as a table of known counts would give it."};
}

std::optional<Cause> narrow_total(const Evidence& seen) {
  const Case& one = seen.first;
  const std::optional<Count> truth = known_solutions(one.n());
  const Count stated = one.reply.stated && one.reply.stated->negative ? -total(one) : total(one);
  if (!truth || *truth >> 31 == 0 || static_cast<std::uint32_t>(stated - *truth) != 0) return {};
  return Cause{
      "narrow-total",
      ": it differs from the true count by a multiple of 2^32. Keep it in a 64-bit integer."};
}

std::optional<Cause> aliased_board(const Evidence& seen) {
  const auto is_alike = [](const Case& one) {
    const std::vector<Board>& boards = one.reply.claim.boards;
    return (boards.empty() || one.reply.malformed_count == 0) &&
           std::ranges::count(boards, boards.empty() ? Board{} : boards[0]) == std::ssize(boards);
  };
  const auto shows_it = [&](const Case& one) {
    return !one.reply.claim.boards.empty() && shown(one) > 1 &&
           shown(one) == known_solutions(one.n());
  };
  if (!seen.any(shows_it) || !seen.all(is_alike)) return {};
  return Cause{"aliased-board", ". Their number is right."};
}

std::optional<Cause> transposing_shortcut(const Evidence& seen) {
  const auto shows_it = [](const Case& one) {
    const int n = one.n();
    if (!is_fault(one, Fault::repeat) || n < 5 || n > 12 || shown(one) != known_solutions(n))
      return false;
    const std::set<Board> boards(one.reply.claim.boards.begin(), one.reply.claim.boards.end());
    // Of the images under the mirror, the transpose, and the other diagonal's.
    std::array<std::size_t, 3> present{};
    for (const Board& board : boards) {
      std::array<Board, 3> images{board, board, board};
      for (int row = 0; row < n; ++row) {
        images[0][row] = n - 1 - board[row];
        images[1][board[row]] = row;
        images[2][n - 1 - board[row]] = n - 1 - row;
      }
      for (int i = 0; i < 3; ++i) present[i] += boards.count(images[i]);
    }
    return present[0] < boards.size() && std::max(present[1], present[2]) == boards.size();
  };
  if (!is_fault(seen.first, Fault::repeat, Fault::count) || !seen.any(shows_it)) return {};
  return Cause{"transposes",
               ": every board's transpose is there, but some mirror images are missing."};
}

std::optional<Cause> mirror_shortcut(const Evidence& seen) {
  constexpr int most = 13;
  const auto follows = [&](auto formula) { return totals_follow(seen, 4, most, formula); };
  const auto middle = [](int n) {
    return n % 2 == 0 ? 0 : *count_of_solutions({n, {{0, n / 2}}, {}});
  };
  if (!is_fault(seen.first, Fault::repeat, Fault::count, Fault::missing) || seen.first.n() % 2 == 0)
    return {};
  if (follows([&](int n, Count truth) { return truth + middle(n); }))
    return Cause{"middle-twice",
                 ". It is its own mirror image, so its solutions must not be doubled."};
  if (follows([&](int n, Count truth) { return truth - middle(n); }))
    return Cause{"middle-left-out", "."};
  return {};
}

std::optional<Cause> classes_only(const Evidence& seen) {
  const auto unique = [](int n, Count) { return known_unique_solutions(n); };
  if (!seen.any([](const Case& one) { return one.n() >= 7 && has_answer(one); }) ||
      !totals_follow(seen, 4, largest_published_n, unique))
    return {};
  return Cause{"classes-only", "."};
}

std::optional<Cause> running_total(const Evidence& seen) {
  const auto sum = [&](int n, Count) {
    Count so_far = 0;
    for (const Case& one : seen.cases)
      if (one.n() <= n) so_far += known_solutions(one.n()).value_or(0);
    return so_far;
  };
  if (seen.cases.size() < 3 || !totals_follow(seen, 1, largest_published_n, sum)) return {};
  return Cause{"keeps-state", ": each total includes those of the sizes before it."};
}

std::string_view untested_id(Lines lines) {
  return lines == columns   ? "untested-column"
         : lines == falling ? "untested-falling"
         : lines == rising  ? "untested-rising"
                            : "untested-diagonals";
}

// A loop that stops short misses only neighbouring rows, or only distant ones.
bool is_near_and_far(const std::set<Board>& boards) {
  int near = 0;
  int all = 0;
  for (const Board& board : boards) {
    all += attacking_pairs(board);
    for (std::size_t row = 1; row < board.size(); ++row)
      near += attacking_pairs(BoardView(board).subspan(row - 1, 2));
  }
  return near > 0 && near < all;
}

std::optional<Cause> untested_line(const Evidence& seen) {
  if (!is_fault(seen.first, Fault::attack, Fault::count)) return {};
  Lines lines = 0;
  std::set<Board> attacking;  // the same board from another run is no more evidence
  bool rows = false;
  for (const Case& one : seen.cases) {
    rows = rows || (one.reply.malformed && is_fault(one, Fault::attack));
    for (const Board& board : one.reply.claim.boards) {
      if (one.n() > largest_studied_n || !is_full(board) || attacking.size() > 10'000) break;
      const Lines here = attacked_lines(board);
      lines |= here;
      if (here != 0) attacking.insert(board);
    }
  }
  const std::size_t bad = attacking.size();
  const auto many_crowded = [](const Case& one) {  // more than N queens are left from other boards
    return one.reply.malformed_count >= 3 &&
           std::ssize(one.reply.malformed->crowded) == 2 + one.n();
  };
  if (rows)
    return lines == 0 && seen.any(many_crowded) ? Cause{"untested-row", "."}
                                                : std::optional<Cause>();
  // A local search also leaves a few attacks, but not on board after board along one line.
  const bool one_family = lines == columns || lines == falling || lines == rising;
  // Its first board may be all zeros, which is passed over as an empty start.
  const auto has_every_such_board = [&](const Case& one) {
    return one.n() > 8 || !has_answer(one) || one.problem.is_puzzle() ||
           total(one) + one.reply.passed_over >= count_without(lines, one.n());
  };
  const bool shows_one = seen.expect == Expect::one || seen.expect == Expect::last;
  if (one_family && (shows_one ? bad >= 6 && is_near_and_far(attacking)
                               : bad >= 3 && seen.all(has_every_such_board)))
    return Cause{untested_id(lines), ": every attack in its boards is along that line."};
  // The totals of two such searches can be equal, so the boards must agree and only one may fit.
  if (!seen.any([](const Case& one) { return one.n() >= 4 && one.n() <= 8 && has_answer(one); }))
    return {};
  const bool shows_boards = seen.any([](const Case& one) { return shown(one) > 0; });
  std::vector<Lines> fitting;
  for (const Lines untested : {columns, falling, falling | rising})
    if ((!shows_boards || lines == untested || (lines == rising && untested == falling)) &&
        totals_follow(seen, 1, 8, [&](int n, Count) { return count_without(untested, n); }))
      fitting.push_back(untested);
  if (fitting.size() != 1) return {};
  return Cause{fitting[0] == falling ? "one-diagonal" : untested_id(fitting[0]),
               ": its totals are exactly those of such a search."};
}

std::optional<Cause> short_loop(const Evidence& seen) {
  std::array<bool, 2> used{};  // the first column, and the last
  std::size_t boards = 0;
  for (const Case& one : seen.cases)
    for (const Board& board : one.reply.claim.boards) {
      if (one.n() == 1) continue;
      const auto has = [&](int column) { return std::ranges::count(board, column) > 0; };
      boards += one.n() >= least_telling_n && is_full(board) &&
                std::ranges::count(board, board[0]) < one.n();
      used[0] = used[0] || has(0);
      used[1] = used[1] || has(one.n() - 1);
    }
  // A few boards may miss a column by chance.
  if (boards < (seen.expect == Expect::all ? 6U : 8U) || used[0] == used[1] ||
      seen.any([](const Case& one) { return one.reply.malformed_count > 0; }))
    return {};
  return Cause{"short-loop", used[0] ? ": no queen ever stands in the last column."
                                     : ": no queen ever stands in the first column."};
}

std::optional<Cause> finds_nothing(const Evidence& seen) {
  const auto is_empty = [](const Case& one) {
    return has_answer(one) && total(one) == 0 && (one.reply.says_none || one.reply.blank);
  };
  const auto is_large = [](const Case& one) { return one.n() >= least_telling_n; };
  const Case& smallest = seen.cases.front();
  if (smallest.n() != 1 || !seen.any(is_large) || !is_empty(seen.first)) return {};
  if (seen.all([&](const Case& one) { return !is_large(one) || !one.finding; }))
    return Cause{"none-below-four", ". One queen on one square is a solution."};
  return {};
}

std::optional<Cause> endless_search(const Evidence& seen) {
  if (!is_fault(seen.first, Fault::timeout, Fault::flood) || seen.first.n() >= least_telling_n ||
      !seen.any(&Case::solves))
    return {};
  return Cause{"no-step-limit",
               ": it solves larger boards, but never stops on one that has no solution, or no move "
               "to make."};
}

std::optional<Cause> local_optimum(const Evidence& seen) {
  const auto is_telling = [](const Case& one) {
    return one.n() >= least_telling_n && is_fault(one, Fault::attack);
  };
  const auto is_stuck = [&](const Case& one) {
    const std::vector<Board>& boards = one.reply.claim.boards;
    return !is_telling(one) ||
           (boards.size() == 1 && is_full(boards[0]) && is_local_optimum(boards[0]));
  };
  if (!is_fault(seen.first, Fault::attack) || !seen.any(is_telling) || !seen.all(is_stuck))
    return {};
  // Any search with a faulty test gives such boards too, but with attacks of one kind.
  Lines lines = 0;
  std::set<Board> boards;
  for (const Case& one : seen.cases)
    if (is_telling(one)) lines |= attacked_lines(*boards.insert(one.reply.claim.boards[0]).first);
  if (std::has_single_bit(lines) || !is_near_and_far(boards)) return {};
  return Cause{"local-optimum", ". It must restart, or say that it failed."};
}

}  // namespace

std::string_view cause_title(std::string_view id) {
  static const std::map<std::string_view, std::string_view> titles{
      {"ignores-puzzle", "it ignores the given queens"},
      {"narrow-total", "the total overflows 32 bits"},
      {"aliased-board",
       "every answer is one board, as when it saves the working board itself and not a copy"},
      {"transposes", "a symmetry shortcut transposes each board where it should mirror it"},
      {"middle-twice", "a mirror shortcut counts the middle column twice when N is odd"},
      {"middle-left-out", "a mirror shortcut leaves out the middle column when N is odd"},
      {"classes-only", "it takes rotations and reflections of a solution to be the same solution"},
      {"keeps-state", "state is kept between calls"},
      {"untested-row", "it never tests the row"},
      {"none-below-four",
       "it takes every N below 4 to have no solution, or a loop is off by one there"},
      {"no-step-limit", "its search has no step limit"},
      {"local-optimum",
       "a local search stops at a local optimum, where no single step lessens the attacks, and "
       "shows it as the answer"},
      {"untested-column", "it never tests the column"},
      {"untested-falling",
       "it never tests the diagonal that falls to the right, or has its distance reversed"},
      {"untested-rising",
       "it never tests the diagonal that rises to the right, or has its distance reversed"},
      {"untested-diagonals", "it tests neither diagonal"},
      {"one-diagonal", "it tests only one of the two diagonals"},
      {"short-loop", "a loop is off by one"},
      {"goes-on-from-attack", "it goes on from a board on which two queens attack each other"},
      {"misses-safe-square", "it never tries a safe square that leads to a solution"},
      {"returns-early", "it returns with squares untried"},
      {"not-restored", "a variable is not as it was when the call returns"},
      {"aliased-rows", "one assignment changes every row"},
      {"counts-short-board", "it counts a board that lacks a queen"},
      {"loses-total", "the search reaches the solutions, but the total is lost on the way up"},
      {"fixed-size", "N is fixed in the program, or is not read from where it was put"},
  };
  return titles.contains(id) ? titles.at(id) : "";
}

void name_cause(Finding& finding, const std::optional<Cause>& cause) {
  if (!cause) return;
  finding.cause_id = cause->id;
  finding.cause = std::string(cause_title(cause->id)).append(cause->detail);
}

std::optional<Cause> likely_cause(const Judged& judged, const Case& first) {
  const Evidence seen{judged.expect, judged.cases, first};
  std::vector<Cause> fitting;
  for (const auto explain : {ignored_puzzle, narrow_total, aliased_board, transposing_shortcut,
                             mirror_shortcut, classes_only, running_total, short_loop,
                             untested_line, finds_nothing, endless_search, local_optimum})
    if (const std::optional<Cause> cause = explain(seen)) fitting.push_back(*cause);
  return fitting.size() == 1 ? fitting[0] : std::optional<Cause>();
}

}  // namespace nqueens::programs
