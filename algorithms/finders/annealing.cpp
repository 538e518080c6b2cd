#include <cmath>

#include "algorithms/finders/local_search.hpp"

namespace nqueens {
namespace {

const Description about{
    .name = "annealing",
    .kind = Kind::finder,
    .method = Method::local,
    .idea = "Try random moves, and accept a bad one with a chance that falls as the board cools.",
    .invariant = "A move that adds d attacking pairs has the chance exp(-d / temperature).",
    .cost = "O(1) a move tried, and N^2 tries at each temperature; O(N) memory.",
    .source = "Simulated annealing, as told by Russell and Norvig.",
    .check_unit = "a line's counter read",
    .largest_n = 1000,
    .takes_puzzles = true,
    .randomized = true,
    .parameters = {real_parameter("temperature", "0.5", 0.1, 1000, "at the start"),
                   real_parameter("cooling", "0.99", 0.01, 0.99999, "the factor after N^2 tries"),
                   restarts_parameter("100")},
    .start = StartBoard::any,
};

template <class Run>
struct Annealing {
  Run& run;
  const int n = run.n();
  const double hot = run.real("temperature"), cooling = run.real("cooling");
  const double frozen = 0.05;  // one bad move in 500 million would still be accepted
  const OpenSquares open{run.problem()};
  Conflicts queens{0};
  double temperature = hot;

  void try_a_move() {
    const int row = open.free_row(run.random().below(open.free_rows()));
    const Square to{row, (queens.board()[row] + 1 + run.random().below(n - 1)) % n};
    if (!open.is_open(row, to.column)) return;
    if (const int worse = queens.test_move(to, run); worse > 0) {
      const double chance = std::exp(-worse / temperature);
      if (run.random().fraction() >= chance)
        return run.note("Refused: it is worse by {}, and had a chance of {}.", worse, chance);
      run.because("Taken although it is worse by {}, with a chance of {}.", worse, chance);
    }
    queens.move(to, run);
  }

  bool attempt() {
    queens = Conflicts(starting_board(run, open));
    temperature = hot;
    run.arranged(queens.board());
    for (; queens.pairs() > 0; temperature *= cooling) {
      if (temperature < frozen || run.stopped()) return fail_attempt(run, "The board has frozen.");
      for (int tries = 0; tries < n * n && queens.pairs() > 0; ++tries) try_a_move();
    }
    return win_attempt(run, queens.board());
  }

  void solve() { repeat_attempts(*this); }
  void show(StateView& view) const { show_temperature(view, queens, temperature); }
};

const bool added = add_solver<Annealing>(about);

}  // namespace
}  // namespace nqueens
