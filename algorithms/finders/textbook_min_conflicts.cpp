#include "algorithms/finders/local_search.hpp"

namespace nqueens {
namespace {

const Description about{
    .name = "textbook-min-conflicts",
    .kind = Kind::finder,
    .method = Method::local,
    .idea = "Min-conflicts just as the textbook writes it, with nothing done for speed.",
    .invariant = "Every row has one queen, and no move adds to the number of attacking pairs.",
    .cost = "O(N^2) to start, then O(N) a move, and some 50 moves; O(N) memory.",
    .source = "Minton et al., as told by Russell and Norvig.",
    .check_unit = "a line's counter read",
    .largest_n = 20'000,
    .takes_puzzles = true,
    .randomized = true,
    .parameters = {whole_parameter("patience", "1000", 1, 1e9, "moves before an attempt is stuck"),
                   restarts_parameter("100")},
    .start = StartBoard::any,
};

template <class Run>
struct TextbookMinConflicts {
  Run& run;
  const std::int64_t max_steps = run.number("patience");
  const OpenSquares open{run.problem()};
  Conflicts queens{0};

  bool attempt() {
    queens = Conflicts(run.take_start());
    if (queens.n() < run.n()) queens = given_queens(open, run);
    for (int row = 0; row < run.n() && !run.stopped(); ++row)
      if (queens.board()[row] == no_queen)
        queens.place({row, least_attacked(queens, row, open, run)}, run);
    run.arranged(queens.board());
    for (std::int64_t step = 0; !run.stopped(); ++step) {
      if (queens.pairs() == 0) return win_attempt(run, queens.board());
      if (step == max_steps) break;
      const int row = run.random().pick(attacked_rows(queens, open));
      queens.move({row, least_attacked(queens, row, open, run)}, run);
    }
    return fail_attempt(run, "Its {} move{s} ran out.", max_steps);
  }

  void solve() { repeat_attempts(*this); }
  void show(StateView& view) const { show_attackers(view, queens, open); }
};

const bool added = add_solver<TextbookMinConflicts>(about);

}  // namespace
}  // namespace nqueens
