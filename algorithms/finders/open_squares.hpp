// Where a local search may put its queens on a puzzle.
#pragma once

#include <vector>

#include "algorithms/core/problem.hpp"
#include "algorithms/core/random.hpp"

namespace nqueens {

/// The given queens never move, so a square that one of them attacks is as good as blocked. A row
/// without a given queen is free. On a plain board this holds nothing, and every square is open.
class OpenSquares {
 public:
  explicit OpenSquares(const Problem& problem);

  /// False if given queens clash, or leave some row no square. No search can succeed then.
  bool has_room() const { return has_room_; }

  bool is_puzzle() const { return is_puzzle_; }

  /// Each of them once.
  const std::vector<Square>& given() const { return queens_; }

  bool is_given(int row) const { return has_given_ && given_[row] != no_queen; }
  bool is_blocked(int row, int column) const {
    return has_blocked_ && !problem_.allows(row, column);
  }

  /// False for all of a given queen's row, since nothing may move there.
  bool is_open(int row, int column) const {
    if (!is_puzzle_) return true;
    return !(has_given_ && (is_given(row) || is_attacked(row, column))) && !is_blocked(row, column);
  }

  int free_rows() const { return has_given_ ? static_cast<int>(free_rows_.size()) : n_; }
  int free_row(int index) const { return has_given_ ? free_rows_[index] : index; }

  /// The columns without a given queen, ascending.
  std::vector<int> free_columns() const;

  /// The given queens, and `columns[i]` in the i-th free row. That is built in `spare`, unless it
  /// is `columns` itself: a huge board is worth not copying.
  BoardView with_given(const std::vector<int>& columns, Board& spare) const;

  /// Each open square of the row with equal chance, or else its given queen. Needs has_room().
  int random_column(int row, Random& random) const;

 private:
  bool is_attacked(int row, int column) const {
    return (columns_[column] | sums_[row + column] | differences_[n_ + row - column]) != 0;
  }
  bool take_given();
  bool every_row_has_a_square() const;

  const Problem& problem_;
  int n_;
  bool is_puzzle_, has_given_, has_blocked_;
  std::vector<Square> queens_;
  Board given_;
  std::vector<int> free_rows_;
  std::vector<char> columns_, sums_, differences_;
  bool has_room_;
};

}  // namespace nqueens
