#include "algorithms/core/remainder.hpp"

#include <algorithm>
#include <cstddef>

#include "algorithms/core/random.hpp"

namespace nqueens {
namespace {

std::size_t rising(Square square) { return std::size_t{2} * (square.row + square.column); }
std::size_t falling(Square square, int n) {
  return std::size_t{2} * (square.row + (n - 1 - square.column)) + 1;
}

}  // namespace

Remainder::Remainder(const Problem& problem)
    : problem_(problem), diagonals_(std::size_t{4} * problem.n()) {
  std::vector<char> row_taken(problem.n());
  std::vector<char> column_taken(problem.n());
  for (const Square queen : problem.given()) {
    row_taken[queen.row] = column_taken[queen.column] = true;
    diagonals_[rising(queen)] = diagonals_[falling(queen, problem.n())] = true;
  }
  for (int line = 0; line < problem.n(); ++line) {
    if (!row_taken[line]) rows_.push_back(line);
    if (!column_taken[line]) columns_.push_back(line);
  }
}

std::vector<Square> Remainder::tightest_line(std::span<const Square> queens) const {
  const int n = problem_.n();
  std::vector<int> rows = rows_;
  std::vector<int> columns = columns_;
  std::vector<char> taken = diagonals_;
  for (const Square queen : queens) {
    std::erase(rows, queen.row);
    std::erase(columns, queen.column);
    taken[rising(queen)] = taken[falling(queen, n)] = true;
  }
  const auto is_safe = [&](Square square) {
    return (taken[rising(square)] | taken[falling(square, n)]) == 0 &&
           problem_.allows(square.row, square.column);
  };

  std::vector<int> safe(rows.size() + columns.size());  // in each row, then in each column
  for (std::size_t i = 0; i < rows.size(); ++i)
    for (std::size_t j = 0; j < columns.size(); ++j)
      if (is_safe({rows[i], columns[j]})) {
        ++safe[i];
        ++safe[rows.size() + j];
      }
  const std::size_t best = std::min_element(safe.begin(), safe.end()) - safe.begin();
  const bool is_row = best < rows.size();
  std::vector<Square> squares;
  for (const int other : is_row ? columns : rows)
    squares.push_back(is_row ? Square{rows[best], other}
                             : Square{other, columns[best - rows.size()]});
  std::erase_if(squares, [&](Square square) { return !is_safe(square); });
  return squares;
}

Remainder::TreeSize Remainder::probe(int paths) const {
  constexpr double most_steps = 5e7;
  const double steps_of_a_path = 1 + 1.0 * empty_rows() * empty_rows() * empty_rows() / 3;
  paths = static_cast<int>(std::clamp<double>(most_steps / steps_of_a_path, 1, paths));
  Random random(1);
  TreeSize sum;
  for (int path = 0; path < paths; ++path) {
    std::vector<Square> queens;
    double width = 1;  // of this level, if every node had as many children as those on the path
    while (width > 0 && queens.size() < rows_.size()) {
      const std::vector<Square> squares = tightest_line(queens);
      sum.nodes += width;
      width *= static_cast<double>(squares.size());
      if (!squares.empty())
        queens.push_back(squares[random.below(static_cast<int>(squares.size()))]);
    }
    sum.solutions += width;
  }
  return {(sum.nodes + sum.solutions) / paths, sum.solutions / paths};
}

}  // namespace nqueens
