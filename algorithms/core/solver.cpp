#include "algorithms/core/solver.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <tuple>

namespace nqueens {
namespace {

struct Registry {
  std::list<Solver> owned;  // a list, so that pointers into it last
  std::vector<const Solver*> sorted;
};

// Built on first use, because solver files register before main() and in no fixed order.
Registry& registry() {
  static Registry instance;
  return instance;
}

bool comes_before(const Solver* a, const Solver* b) {
  return std::tie(a->about.kind, a->about.name) < std::tie(b->about.kind, b->about.name);
}

}  // namespace

bool add_solver(Solver solver) {
  if (find_solver(solver.about.name) != nullptr) {
    std::fprintf(stderr, "nqueens: two solvers are named '%s'; change the .name of yours\n",
                 solver.about.name.c_str());
    std::_Exit(2);
  }
  auto& [owned, sorted] = registry();
  const Solver* added = &owned.emplace_back(std::move(solver));
  sorted.insert(std::upper_bound(sorted.begin(), sorted.end(), added, comes_before), added);
  return true;
}

const std::vector<const Solver*>& all_solvers() { return registry().sorted; }

const Solver* find_solver(std::string_view name) {
  for (const Solver* solver : all_solvers())
    if (solver->about.name == name) return solver;
  return nullptr;
}

}  // namespace nqueens
