#include "algorithms/core/solver.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <set>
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

bool is_one_word(const std::string& text) {
  return !text.empty() && text.find_first_of(" ,:=@") == std::string::npos;
}

bool takes_its_default(const Parameter& parameter) {
  const std::string& text = parameter.default_value;
  if (std::count(parameter.words.begin(), parameter.words.end(), text) > 0) return true;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return !text.empty() && *end == '\0' && parameter.least < parameter.most &&
         number >= parameter.least && number <= parameter.most &&
         (!parameter.whole || number == std::floor(number));
}

// Empty if the parameter can be set, and to its default too.
std::string flaw_of(const Parameter& parameter) {
  if (!is_one_word(parameter.name) ||
      !std::all_of(parameter.words.begin(), parameter.words.end(), is_one_word))
    return "can never be set; keep spaces, commas, colons, = and @ out of its name and its words";
  if (parameter.words.empty() && parameter.most <= parameter.least)
    return "can never be set; declare it with whole_parameter(name, default, least, most, meaning) "
           "and least < most, or with real_parameter or word_parameter";
  if (!takes_its_default(parameter))
    return "does not take its own default, '" + parameter.default_value + "'";
  return {};
}

std::string flaw_of(const Description& about) {
  if (find_solver(about.name) != nullptr)
    return "two solvers are named '" + about.name + "'; change the .name of yours";
  std::set<std::string> seen;
  for (const Parameter& parameter : about.parameters) {
    const std::string flaw =
        seen.insert(parameter.name).second ? flaw_of(parameter) : "is declared twice";
    if (!flaw.empty())
      return "the parameter '" + parameter.name + "' of " + about.name + " " + flaw;
  }
  return {};
}

}  // namespace

Solver::Solver(const Description& description, void (*solve_silently)(const Problem&, SilentRun&),
               void (*solve_observed)(const Problem&, ObservedRun&), MakeUnits make_units,
               const char* source_file)
    : about(description),
      silent(solve_silently),
      observed(solve_observed),
      units(make_units),
      file(source_file) {}

Solver::Solver(const Solver&) = default;
Solver& Solver::operator=(const Solver&) = default;
Solver::~Solver() = default;

bool add_solver(const Solver& solver) {
  if (const std::string flaw = flaw_of(solver.about); !flaw.empty()) {
    std::fprintf(stderr, "nqueens: %s\n", flaw.c_str());
    std::_Exit(2);
  }
  auto& [owned, sorted] = registry();
  const Solver* added = &owned.emplace_back(solver);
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
