// A solver as it was written for release 1.0. It uses the templates, which only a call can check.
#include "algorithms/core/solver.hpp"

#include "algorithms/finders/conflicts.hpp"
#include "algorithms/finders/diagonal_bits.hpp"
#include "algorithms/finders/partial_board.hpp"
#include "algorithms/finders/restarts.hpp"

namespace nqueens {
namespace {

bool extend(PartialBoard& queens, int row, auto& run) {
  if (row == queens.n()) return true;
  for (int column = 0; column < queens.n(); ++column) {
    if (!queens.is_safe(row, column, run)) continue;
    queens.place(row, column, run);
    if (extend(queens, row + 1, run)) return true;
    queens.lift(row, run);
  }
  return false;
}

void solve(const Problem& problem, auto& run) {
  with_restarts(run, [&] {
    PartialBoard queens(problem);
    if (!extend(queens, 0, run)) return false;
    const int first = queens.board()[0];
    if (Conflicts(queens.board()).test(0, first, run) == 0 &&
        DiagonalBits(problem.n()).is_safe(0, first, run))
      run.found(queens.board());
    return true;
  });
}

const Description about{.name = "of-the-release",
                        .kind = Kind::finder,
                        .largest_n = 12,
                        .parameters = {restarts_parameter("0")}};

const bool added = add_solver({about, [](auto& problem, auto& run) { solve(problem, run); }});

}  // namespace
}  // namespace nqueens
