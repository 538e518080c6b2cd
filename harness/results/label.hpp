// The name of a row: `annealing:cooling=0.9:temperature=2@laptop` is a solver with a setting, then
// the swept value, then the run that it came from.
#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace nqueens {

struct RowLabel {
  std::string spec{};    ///< without the swept value and the run
  std::string value{};   ///< the swept one, or empty
  std::string stored{};  ///< the name in its own file
  std::string run{};     ///< "@laptop", or empty

  /// The solver's name, without any setting.
  std::string family() const { return spec.substr(0, spec.find(':')); }
};

RowLabel label_of(const Sweep& sweep, const std::string& name);
RowLabel label_of(const Results& results, const std::string& name);

/// The value stays in the name even where it is the default.
std::string swept_name(const std::string& spec, const std::string& key, const std::string& value);

inline bool sweeps_threads(const Settings& settings) { return settings.sweep.key == "threads"; }

}  // namespace nqueens
