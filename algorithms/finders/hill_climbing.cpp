#include "algorithms/finders/local_search.hpp"

namespace nqueens {
namespace {

const Description about{
    .name = "hill-climbing",
    .kind = Kind::finder,
    .method = Method::local,
    .idea = "From a random board, keep making a move that lowers the number of attacking pairs.",
    .invariant = "Every row has one queen, and no move adds to the number of attacking pairs.",
    .cost = "O(N^2) a move; O(N) memory, or O(N^2) with rule=first-choice.",
    .source = "Russell and Norvig.",
    .check_unit = "a line's counter read",
    .largest_n = 1000,
    .takes_puzzles = true,
    .randomized = true,
    .parameters = {word_parameter(
                       "rule", {"steepest", "first-choice"},
                       "take the best of all moves, or the first better one in a random order"),
                   whole_parameter("sideways", "100", 0, 1e6,
                                   "moves in a row that may leave the score as it is"),
                   restarts_parameter("100")},
    .start = StartBoard::any,
};

template <class Run>
struct HillClimbing {
  Run& run;
  const bool steepest = run.word("rule") == "steepest";
  const std::int64_t most_sideways = run.number("sideways");
  const OpenSquares open{run.problem()};
  std::vector<Square> deck = all_squares(steepest ? 0 : run.n());  // first choice deals from it
  Conflicts queens{0};

  // The cost of a move is the change in the number of attacking pairs.
  Cheapest<Square> choose_move() {
    Cheapest<Square> best;
    const auto consider = [&](Square to) {
      best.offer(to, queens.test_move(to, run), run.random());
    };
    if (steepest) for_each_move(queens, open, consider);
    for (int left = static_cast<int>(deck.size()); left > 0 && best.cost >= 0; --left) {
      std::swap(deck[left - 1], deck[run.random().below(left)]);
      if (is_move(queens, open, deck[left - 1])) consider(deck[left - 1]);
    }
    return best;
  }

  bool attempt() {
    queens = Conflicts(starting_board(run, open));
    run.arranged(queens.board());
    for (int sideways = 0; queens.pairs() > 0 && !run.stopped();) {
      const auto [to, cost, ties] = choose_move();
      if (cost > 0) return fail_attempt(run, "A local optimum: every move is worse.");
      sideways = cost == 0 ? sideways + 1 : 0;
      if (sideways > most_sideways)
        return fail_attempt(run, "A plateau: no move is better, and no sideways move is left.");
      run.because(cost == 0 ? "A plateau: no move is better, so it goes sideways."
                            : "It takes the best score seen, which is on {} square{s}.",
                  ties);
      queens.move(to, run);
    }
    return queens.pairs() == 0 && win_attempt(run, queens.board());
  }

  void solve() { repeat_attempts(*this); }
  void show(StateView& view) const { show_moves(view, queens, open); }
};

const bool added = add_solver<HillClimbing>(about);

}  // namespace
}  // namespace nqueens
