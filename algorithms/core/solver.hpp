// The one header that a solver file needs.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/core/description.hpp"
#include "algorithms/core/problem.hpp"
#include "algorithms/core/run.hpp"

namespace nqueens {

class Units;

struct Solver {
  using MakeUnits = std::unique_ptr<Units> (*)(int n);

  /// `solve` is a lambda `[](const Problem&, auto& run)` without captures. A counter also says
  /// how its work splits into units, for threads, checkpoints and shards.
  Solver(const Description& description, auto solve, MakeUnits make_units = nullptr,
         const char* source_file = __builtin_FILE())
      : Solver(description, solve, solve, make_units, source_file) {}

  // These are not inline, as to copy a description takes longer to compile than most searches do.
  Solver(const Description& description, void (*solve_silently)(const Problem&, SilentRun&),
         void (*solve_observed)(const Problem&, ObservedRun&), MakeUnits make_units,
         const char* source_file);
  Solver(const Solver&);
  Solver& operator=(const Solver&);
  ~Solver();

  Description about;
  void (*silent)(const Problem&, SilentRun&);
  void (*observed)(const Problem&, ObservedRun&);
  MakeUnits units;
  const char* file;  ///< the path of its source, as the compiler was given it
};

/// Adds a solver to the registry. A solver file calls it to initialise a constant, so there is no
/// list to edit. A second solver of one name, or a parameter that is declared wrongly, ends the
/// program with a message.
bool add_solver(const Solver& solver);

/// The same for a `template <class Run> struct` whose first member is `Run& run`. Its other members
/// are the state, `solve()` is the search, and an optional `show(StateView&)` pictures the state.
template <template <class> class Search>
bool add_solver(const Description& about, const char* file = __builtin_FILE()) {
  const auto solve = []<class Run>(const Problem& /*problem*/, Run& run) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
    Search<Run> search{run};
#pragma GCC diagnostic pop
    const auto shown = run.show([&]([[maybe_unused]] auto& view) {
      if constexpr (requires { search.show(view); }) search.show(view);
    });
    search.solve();
  };
  return add_solver({about, solve, nullptr, file});
}

/// The text of the solver's file, which Explanation::line refers to. It is built in for the
/// exhaustive solvers and finders of this project. For others it is empty: read Solver::file.
std::string_view source_text(const Solver& solver);

/// Every registered solver: exhaustive ones, then finders, then counters, each by name.
const std::vector<const Solver*>& all_solvers();

/// Null if there is none of that name.
const Solver* find_solver(std::string_view name);

}  // namespace nqueens
