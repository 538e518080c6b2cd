#include "algorithms/finders/open_squares.hpp"

#include <numeric>

namespace nqueens {

OpenSquares::OpenSquares(const Problem& problem)
    : problem_(problem),
      n_(problem.n()),
      is_puzzle_(problem.is_puzzle()),
      has_given_(!problem.given().empty()),
      has_blocked_(!problem.blocked().empty()),
      has_room_(!problem.is_puzzle() || (take_given() && every_row_has_a_square())) {}

bool OpenSquares::take_given() {
  if (!has_given_) return true;
  given_.assign(n_, no_queen);
  columns_.resize(n_);
  sums_.resize(2 * n_);
  differences_.resize(2 * n_);
  for (const auto [row, column] : problem_.given()) {
    if (given_[row] == column) continue;  // named twice
    if (!problem_.allows(row, column) || is_attacked(row, column)) return false;
    queens_.push_back({row, column});
    given_[row] = column;
    columns_[column] = sums_[row + column] = differences_[n_ + row - column] = true;
  }
  for (int row = 0; row < n_; ++row)
    if (!is_given(row)) free_rows_.push_back(row);
  return true;
}

// Each row looks on from where the last one found its square, which is seldom far.
bool OpenSquares::every_row_has_a_square() const {
  const std::vector<int> columns = free_columns();
  std::size_t next = 0;
  for (int index = 0; index < free_rows(); ++index)
    for (std::size_t tried = 0; !is_open(free_row(index), columns[next]);) {
      if (++tried == columns.size()) return false;
      next = (next + 1) % columns.size();
    }
  return true;
}

std::vector<int> OpenSquares::free_columns() const {
  std::vector<int> columns(n_);
  std::iota(columns.begin(), columns.end(), 0);
  if (has_given_) std::erase_if(columns, [&](int column) { return columns_[column] != 0; });
  return columns;
}

BoardView OpenSquares::with_given(const std::vector<int>& columns, Board& spare) const {
  if (!has_given_) return columns;
  spare = given_;
  for (int index = 0; index < free_rows(); ++index) spare[free_row(index)] = columns[index];
  return spare;
}

int OpenSquares::random_column(int row, Random& random) const {
  if (is_given(row)) return given_[row];
  int column = random.below(n_);
  while (!is_open(row, column)) column = random.below(n_);
  return column;
}

}  // namespace nqueens
