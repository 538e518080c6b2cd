#include <algorithm>
#include <bit>

#include "algorithms/core/solver.hpp"
#include "algorithms/finders/partial_board.hpp"
#include "algorithms/finders/restarts.hpp"

namespace nqueens {
namespace {

const Description about{
    .name = "random-restart",
    .kind = Kind::finder,
    .idea =
        "Backtrack from a random first column in each row, and start afresh when it takes too "
        "long.",
    .invariant = "The queens in the rows above do not attack each other.",
    .cost = "O(N) tests a node; the number of nodes has a heavy tail, unless restarts cut it off.",
    .source = "The schedule is Luby, Sinclair and Zuckerman's.",
    .check_unit = "an array slot read, a set look-up or a cell read, as `test` says",
    .largest_n = 2000,
    .takes_puzzles = true,
    .randomized = true,
    .parameters = {{.name = "restarts",
                    .fallback = "luby",
                    .meaning =
                        "an attempt lasts 1, 1, 2, 1, 1, 2, 4, ... units, one unit, or for ever",
                    .words = {"luby", "fixed", "none"}},
                   {.name = "unit",
                    .fallback = "2",
                    .meaning = "nodes in a unit, as a multiple of N",
                    .least = 1,
                    .most = 1e6},
                   {.name = "budget",
                    .fallback = "20000000",
                    .meaning = "queens placed before giving up",
                    .least = 1,
                    .most = 1e12},
                   {.name = "test",
                    .fallback = "arrays",
                    .meaning = "test a square with flags, hash sets, or a loop in each direction",
                    .words = {"arrays", "hash", "loops"}}},
    .idea_with = {{"restarts=none",
                   "Backtrack from a random first column in each row, and never start afresh."}},
};

// Term i, from 1, of the sequence 1, 1, 2, 1, 1, 2, 4, 1, ...
std::int64_t luby(std::uint64_t i) {
  while (!std::has_single_bit(i + 1)) i -= std::bit_floor(i) - 1;
  return static_cast<std::int64_t>((i + 1) / 2);
}

template <class Run>
struct RandomRestart {
  Run& run;
  const int n = run.n();
  const bool grows = run.word("restarts") == "luby", restarts = run.word("restarts") != "none";
  const std::int64_t unit = run.number("unit") * n;
  std::int64_t budget = run.number("budget"), nodes_left = 0;

  // False if it was cut off; true if it found a solution or ran out of squares to try.
  bool extend(auto& queens, int row) {
    if (row == n) return win_attempt(run, queens.board());
    for (int left = n, column = run.random().below(n); left > 0;
         --left, column = column + 1 < n ? column + 1 : 0) {
      if (!queens.is_safe(row, column, run)) continue;
      if (run.stopped() || nodes_left == 0)
        return fail_attempt(run, "This attempt has no nodes left.");
      --nodes_left;
      queens.place(row, column, run);
      if (!extend(queens, row + 1)) return false;
      if (run.solutions() > 0) return true;
      queens.lift(row, run);
    }
    return true;
  }

  template <class Test>
  void search() {
    for (std::uint64_t attempt = 1;; ++attempt) {
      nodes_left = std::min(budget, !restarts ? budget : grows ? unit * luby(attempt) : unit);
      budget -= nodes_left;
      TestedBoard<Test> queens(run.problem());
      const auto shown = run.show(
          [&](StateView& view) { view.value("nodes left", nodes_left), queens.show(view); });
      if (extend(queens, 0) || budget == 0 || run.stopped()) return;
      run.restarted();
    }
  }

  void solve() {
    const std::string& test = run.word("test");
    test == "loops"  ? search<TestByLoops>()
    : test == "hash" ? search<TestByHash>()
                     : search<TestByArrays>();
  }
};

const bool added = add_solver<RandomRestart>(about);

}  // namespace
}  // namespace nqueens
