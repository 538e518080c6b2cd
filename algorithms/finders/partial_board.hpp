// The bookkeeping that the randomized backtrackers share. Every board of theirs is checked.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "algorithms/core/problem.hpp"
#include "algorithms/core/run.hpp"

namespace nqueens {

// Three ways to test a square against the queens above it.

/// A flag for each line: O(1).
struct TestByArrays {
  int n;
  std::vector<int> taken = std::vector<int>(5 * n);  // N columns, 2N sums, 2N differences

  bool is_safe(int row, int column, auto& run) const {
    int attacks = taken[run.look_up("columns", column)];
    attacks |= taken[n + run.look_up("sums", row + column)];
    attacks |= taken[3 * n + run.look_up("differences", row - column + n - 1)];
    return attacks == 0;
  }
  void mark(int row, int column, bool has_queen) {
    taken[column] = taken[n + row + column] = taken[4 * n - 1 + row - column] = has_queen;
  }
  void show(StateView& view) const {
    const std::span<const int> all = taken;
    view.array("columns", all.first(n), BoardLine::Kind::column);
    view.array("sums", all.subspan(n, 2 * n), BoardLine::Kind::rising);
    view.array("differences", all.last(2 * n), BoardLine::Kind::falling, 1 - n);
  }
};

/// A hash set for each direction: O(1), with a larger constant.
struct TestByHash {
  int n;
  std::unordered_set<int> columns{}, differences{}, sums{};

  bool is_safe(int row, int column, auto& run) const {
    return !columns.contains(run.look_up("columns", column)) &&
           !differences.contains(run.look_up("differences", row - column)) &&
           !sums.contains(run.look_up("sums", row + column));
  }
  void mark(int row, int column, bool has_queen) {
    if (has_queen)
      columns.insert(column), differences.insert(row - column), sums.insert(row + column);
    else
      columns.erase(column), differences.erase(row - column), sums.erase(row + column);
  }
  void show(StateView& view) const {
    view.set("columns", columns, BoardLine::Kind::column);
    view.set("differences", differences, BoardLine::Kind::falling);
    view.set("sums", sums, BoardLine::Kind::rising);
  }
};

/// A walk across the board in each of three directions: O(N).
struct TestByLoops {
  int n;
  std::vector<char> cells = std::vector<char>(n * n);

  bool is_safe(int row, int column, auto& run) const {
    for (const int step : {0, -1, +1})
      for (int r = row - 1, c = column + step; r >= 0 && c >= 0 && c < n; --r, c += step) {
        run.read(r, c);
        if (cells[r * n + c]) return false;
      }
    return true;
  }
  void mark(int row, int column, bool has_queen) { cells[row * n + column] = has_queen; }
  void show(StateView& /*view*/) const {}
};

/// Queens that do not attack each other. It tells the run what happens to them.
template <class Test>
class TestedBoard {
 public:
  explicit TestedBoard(const Problem& problem)
      : problem_(problem), board_(problem.n()), test_{problem.n()} {}

  int n() const { return test_.n; }
  const Board& board() const { return board_; }

  bool is_safe(int row, int column, auto& run, SourceLine line = this_line()) const {
    return problem_.allows(row, column) &&
           run.tested(row, column, test_.is_safe(row, column, run), line);
  }

  void place(int row, int column, auto& run, SourceLine line = this_line()) {
    board_[row] = column;
    test_.mark(row, column, true);
    run.placed(row, column, line);
  }

  void lift(int row, auto& run, SourceLine line = this_line()) {
    test_.mark(row, board_[row], false);
    run.lifted(row, board_[row], line);
  }

  void show(StateView& view, std::optional<std::int64_t> nodes_left = {}) const {
    if (nodes_left) view.value("nodes left in this attempt", static_cast<double>(*nodes_left));
    test_.show(view);
  }

 private:
  const Problem& problem_;
  Board board_;
  Test test_;
};

class PartialBoard : public TestedBoard<TestByArrays> {
 public:
  explicit PartialBoard(const Problem& problem) : TestedBoard(problem) {}
};

}  // namespace nqueens
