// The one header that a local search needs: how it starts, and how its boards are shown.
#pragma once

#include <cstdint>
#include <vector>

#include "algorithms/core/solver.hpp"
#include "algorithms/finders/conflicts.hpp"
#include "algorithms/finders/open_squares.hpp"
#include "algorithms/finders/restarts.hpp"

namespace nqueens {

/// The caller's board the first time, if there is one, and otherwise a random board.
Board starting_board(RunBase& run, const OpenSquares& open);

/// Random::shuffle for huge lists. A copy of the generator runs so many draws ahead, and so knows
/// which memory comes next.
void shuffle_ahead(std::vector<int>& items, Random& random, int lookahead);

/// A board with the given queens alone, each reported as placed.
Conflicts given_queens(const OpenSquares& open, auto& run, SourceLine line = this_line()) {
  Conflicts queens(run.n());
  for (const auto [row, column] : open.given()) {
    run.because("It is given, and never moves.");
    queens.place({row, column}, run, line);
  }
  return queens;
}

/// The rows whose queen is attacked, and free to move.
std::vector<int> attacked_rows(const Conflicts& queens, const OpenSquares& open);

/// The open column of this row with the fewest attackers; each of a tie has the same chance.
int least_attacked(const Conflicts& queens, int row, const OpenSquares& open, auto& run,
                   SourceLine line = this_line()) {
  Cheapest<int> best;
  Random random = run.random();  // a copy can stay in a register
  const bool is_plain = !open.is_puzzle();
  for (int column = 0; column < queens.n(); ++column)
    if (is_plain || open.is_open(row, column))
      best.offer(column, queens.test(row, column, run, line), random);
  run.random() = random;
  run.because("That square has {} attacker{s}, the fewest in {}.", best.cost, row_line(row));
  return best.choice;
}

/// Row by row.
std::vector<Square> all_squares(int n);

/// True if the queen of that row may go there, and is not there yet.
inline bool is_move(const Conflicts& queens, const OpenSquares& open, Square to) {
  return to.column != queens.board()[to.row] && open.is_open(to.row, to.column);
}

/// Calls `visit` with every square that a queen could move to, row by row.
void for_each_move(const Conflicts& queens, const OpenSquares& open, auto visit) {
  const bool is_plain = !open.is_puzzle();
  for (int row = 0; row < queens.n(); ++row)
    for (int column = 0, own = queens.board()[row]; column < queens.n(); ++column)
      if (column != own && (is_plain || open.is_open(row, column))) visit(Square{row, column});
}

/// On every square, the attacking pairs that a move there would leave.
void show_moves(StateView& view, const Conflicts& queens, const OpenSquares& open);

/// On every square, the queens that attack it. The best are those of the row in hand.
void show_attackers(StateView& view, const Conflicts& queens, const OpenSquares& open);

/// Only the attacking pairs, and the queens that are in one.
void show_conflicts(StateView& view, const Conflicts& queens);

void show_temperature(StateView& view, const Conflicts& queens, double temperature);

/// Many boards, each with the number of its parent. The large one is the board that is being
/// tested, or between tests the best.
void show_beam(StateView& view, const std::vector<Conflicts>& beam, const std::vector<int>& parents,
               int tested, const OpenSquares& open);

/// A board of a genetic search.
struct Individual {
  Board board{};
  std::int64_t pairs = 0;       ///< fewer is fitter
  int first = -1, second = -1;  ///< its parents in the generation before, if it was bred
  int cut = 0;                  ///< the first row that is the second parent's
};

inline bool is_fitter(const Individual& a, const Individual& b) { return a.pairs < b.pairs; }

/// The first of those with the fewest attacking pairs.
const Individual& fittest(const std::vector<Individual>& population);

/// The fittest child after its two parents, and then the whole population, the fittest first.
void show_generation(StateView& view, const std::vector<Individual>& population,
                     const std::vector<Individual>& elders);

}  // namespace nqueens
