#include "algorithms/finders/local_search.hpp"

namespace nqueens {
namespace {

const Description about{
    .name = "hill-climbing",
    .kind = Kind::finder,
    .method = Method::local,
    .idea = "From a random board, keep making a move that lowers the number of attacking pairs.",
    .invariant = "Every row has one queen, and no move adds to the number of attacking pairs.",
    .cost = "O(N^2) a move; O(N^2) memory for the list of squares.",
    .source = "Russell and Norvig.",
    .check_unit = "a line's counter read",
    .largest_n = 1000,
    .takes_puzzles = true,
    .randomized = true,
    .parameters = {{.name = "rule",
                    .fallback = "steepest",
                    .meaning =
                        "take the best of all moves, or the first better one in a random order",
                    .words = {"steepest", "first-choice"}},
                   {.name = "sideways",
                    .fallback = "100",
                    .meaning = "moves in a row that may leave the score as it is",
                    .most = 1e6},
                   restarts_parameter("100")},
    .start = StartBoard::any,
};

template <class Run>
struct HillClimbing {
  Run& run;
  const int n = run.n();
  const bool steepest = run.word("rule") == "steepest";
  const std::int64_t most_sideways = run.number("sideways");
  const OpenSquares open{run.problem()};
  std::vector<Square> squares;
  Conflicts queens{0};

  // A move costs the attacking pairs that it adds. First choice deals the squares until one gains.
  Cheapest<Square> choose_move() {
    Cheapest<Square> best;
    for (int left = n * n; left > 0 && (steepest || best.cost >= 0); --left) {
      if (!steepest) std::swap(squares[left - 1], squares[run.random().below(left)]);
      const Square to = squares[steepest ? n * n - left : left - 1];
      if (to.column != queens.board()[to.row] && open.is_open(to.row, to.column))
        best.offer(to, queens.test_move(to, run), run.random());
    }
    return best;
  }

  bool climb() {
    queens = Conflicts(starting_board(run, open));
    run.arranged(queens.board());
    for (int sideways = 0; queens.pairs() > 0;) {
      const auto [to, cost, ties] = choose_move();
      sideways = cost == 0 ? sideways + 1 : 0;
      if (cost > 0 || run.stopped())
        return fail_attempt(run, "A local optimum: every move is worse.");
      if (sideways > most_sideways)
        return fail_attempt(run, "A plateau: no move is better, and no sideways move is left.");
      if (cost == 0)
        run.because("A plateau: no move is better, so it goes sideways.");
      else
        run.because(steepest ? "That is the lowest score, found on {} square{s}."
                             : "It is the first gain that was dealt.",
                    ties);
      queens.move(to, run);
    }
    return win_attempt(run, queens.board());
  }

  void solve() {
    for (int i = 0; i < n * n; ++i) squares.push_back({i / n, i % n});
    if (open.has_room()) with_restarts(run, [&] { return climb(); });
  }

  void show(StateView& view) const { show_moves(view, queens, open); }
};

const bool added = add_solver<HillClimbing>(about);

}  // namespace
}  // namespace nqueens
