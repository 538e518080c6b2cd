// The bookkeeping that the local searches share. They may, since every board of theirs is checked.
#pragma once

#include <cstdint>
#include <vector>

#include "algorithms/core/board.hpp"
#include "algorithms/core/random.hpp"
#include "algorithms/core/run.hpp"

namespace nqueens {

/// A board with at most one queen a row, and the number of queens on each column and diagonal.
/// Every operation on one queen is O(1).
class Conflicts {
 public:
  explicit Conflicts(int n)
      : n_(n), board_(n, no_queen), columns_(n), sums_(2 * n), differences_(2 * n) {}

  explicit Conflicts(const Board& board) : Conflicts(static_cast<int>(board.size())) {
    for (int row = 0; row < n_; ++row) put(row, board[row]);
  }

  int n() const { return n_; }
  const Board& board() const { return board_; }
  bool operator==(const Conflicts& other) const { return board_ == other.board_; }

  /// Pairs of queens on a common line, with or without a queen between. 0 for a solution.
  std::int64_t pairs() const { return pairs_; }

  /// The queens of other rows that attack this square.
  int attackers(int row, int column) const {
    const int own = board_[row] == column ? 3 : 0;
    return columns_[column] + sums_[row + column] + differences_[n_ + row - column] - own;
  }

  int attackers(int row) const { return attackers(row, board_[row]); }

  /// attackers(), reported to the run as a square tested at the price of three reads.
  int test(int row, int column, auto& run, SourceLine line = this_line()) const {
    const int count = attackers(row, column);
    run.checked(3);
    run.because("{} has {} attacker{s}.", Square{row, column}, count);
    run.tested(row, column, count == 0, line);
    return count;
  }

  /// The same test, for the attacking pairs that a move to this square would add.
  int test_move(Square to, auto& run, SourceLine line = this_line()) const {
    const int count = attackers(to.row, to.column);
    const int added = count - attackers(to.row);
    run.checked(3);
    run.because("A move to {} would leave {} attacking pair{s}.", to, pairs_ + added);
    run.tested(to.row, to.column, count == 0, line);
    return added;
  }

  /// put(), reported to the run as a row's first queen.
  void place(Square square, auto& run, SourceLine line = this_line()) {
    put(square.row, square.column);
    run.placed(square.row, square.column, line);
  }

  /// put(), reported to the run as a move.
  void move(Square to, auto& run, SourceLine line = this_line()) {
    put(to.row, to.column);
    run.moved(to.row, to.column, line);
    run.note("That leaves {} attacking pair{s}.", pairs_);
  }

  /// Places the row's queen, or moves it.
  void put(int row, int column) {
    if (board_[row] != no_queen) {
      pairs_ -= attackers(row);
      add_to_lines(row, -1);
    }
    board_[row] = column;
    add_to_lines(row, +1);
    pairs_ += attackers(row);
  }

 private:
  void add_to_lines(int row, int queens) {
    columns_[board_[row]] += queens;
    sums_[row + board_[row]] += queens;
    differences_[n_ + row - board_[row]] += queens;
  }

  int n_;
  Board board_;
  std::vector<int> columns_, sums_, differences_;
  std::int64_t pairs_ = 0;
};

/// A random column for each row, repeats and all.
inline Board random_board(int n, Random& random) {
  Board board(n);
  for (int& column : board) column = random.below(n);
  return board;
}

/// Keeps the cheapest of the choices offered, each of a tie with equal chance.
template <class Choice>
struct Cheapest {
  Choice choice{};
  std::int64_t cost = INT64_MAX;
  int ties = 0;

  void offer(Choice offered, std::int64_t offered_cost, Random& random) {
    if (offered_cost > cost) return;
    ties = offered_cost < cost ? 1 : ties + 1;
    cost = offered_cost;
    if (random.below(ties) == 0) choice = offered;
  }
};

}  // namespace nqueens
