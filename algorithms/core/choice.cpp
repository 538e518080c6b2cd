#include "algorithms/core/choice.hpp"

#include <initializer_list>

#include "algorithms/core/variant.hpp"

namespace nqueens {
namespace {

const Solver* first_able(const Problem& problem, std::initializer_list<const char*> names) {
  const Solver* first = nullptr;
  for (const char* name : names) {
    const Solver* const solver = find_solver(name);
    if (solver != nullptr && refusal(with_defaults(*solver), problem).empty()) return solver;
    if (first == nullptr) first = solver;
  }
  return first;
}

}  // namespace

const Solver* quickest_counter(const Problem& problem) {
  if (problem.is_puzzle()) return first_able(problem, {"dancing-links", "mrv"});
  return first_able(problem, {"parity-product", "color-split"});
}

const Solver* quickest_lister(const Problem& problem) {
  const int n = problem.n();
  // Beyond 28, going row by row takes seconds to reach even one solution.
  if (!problem.is_puzzle()) return find_solver(n <= 28 ? "bitmask" : "mrv");
  const bool crowded = n <= 200 && problem.blocked().size() * 4 > 1U * n * n;
  return find_solver(n <= 20 || crowded ? "dancing-links" : "mrv");
}

const Solver* quickest_finder(const Problem& problem) {
  if (problem.is_puzzle() || problem.n() <= 3) return quickest_lister(problem);
  return find_solver(problem.n() < 1000 ? "min-conflicts" : "swap-repair");
}

}  // namespace nqueens
