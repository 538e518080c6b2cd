#include "harness/programs/verdict/attacks.hpp"

#include <utility>

namespace nqueens::programs {
namespace {

Lines line_between(int down, int across) {
  return across == 0 ? columns : across == down ? falling : across == -down ? rising : 0;
}

std::uint64_t completions(Board& board, int n, Lines untested) {
  const int row = static_cast<int>(board.size());
  if (row == n) return 1;
  std::uint64_t total = 0;
  for (int column = 0; column < n; ++column) {
    int above = 0;
    while (above < row && (line_between(row - above, column - board[above]) & ~untested) == 0)
      ++above;
    if (above < row) continue;
    board.push_back(column);
    total += completions(board, n, untested);
    board.pop_back();
  }
  return total;
}

}  // namespace

Lines attacked_lines(BoardView board) {
  Lines lines = 0;
  for (int row = 0; row < std::ssize(board); ++row)
    for (int above = 0; above < row; ++above)
      lines |= line_between(row - above, board[row] - board[above]);
  return lines;
}

int attacking_pairs(BoardView board) {
  int pairs = 0;
  for (int row = 0; row < std::ssize(board); ++row)
    for (int above = 0; above < row; ++above)
      pairs += line_between(row - above, board[row] - board[above]) != 0 ? 1 : 0;
  return pairs;
}

bool is_local_optimum(BoardView board) {
  constexpr std::size_t largest_n = 40;
  if (board.size() > largest_n) return false;
  const int pairs = attacking_pairs(board);
  bool move_helps = false;
  bool swap_helps = (attacked_lines(board) & columns) != 0;
  for (int row = 0; row < std::ssize(board); ++row)
    for (int other = 0; other < std::ssize(board); ++other) {
      Board moved(board.begin(), board.end());
      Board swapped = moved;
      moved[row] = other;
      std::swap(swapped[row], swapped[other]);
      move_helps |= attacking_pairs(moved) < pairs;
      swap_helps |= attacking_pairs(swapped) < pairs;
    }
  return pairs > 0 && !(move_helps && swap_helps);
}

std::uint64_t count_without(Lines untested, int n) {
  Board board;
  return completions(board, n, untested);
}

}  // namespace nqueens::programs
