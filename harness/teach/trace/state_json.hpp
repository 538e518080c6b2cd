// A solver's state as JSON, the same for `trace` and the playground.
#pragma once

#include <string>

#include "algorithms/explain/snapshot.hpp"

namespace nqueens::teach {

/// One object, in the solver's own rows and columns. Members that would be empty are left out.
///
///     marks    [{row, column, tag}]        lines   [{line, index, tag}]
///     numbers  [{row, column, value}]      counts  [{line, index, value}]
///     numbers_are, counts_are              values  [{name, value}]
///     lists    [{name, kind, items, lit?, row?}]
///     boards   [{board, cost, label?, cut?}]       board   [column]
std::string state_json_text(const Snapshot& state);

}  // namespace nqueens::teach
