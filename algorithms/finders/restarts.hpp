#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "algorithms/core/description.hpp"
#include "algorithms/core/run.hpp"

namespace nqueens {

inline Parameter restarts_parameter(std::string fallback) {
  return {.name = "restarts",
          .fallback = std::move(fallback),
          .meaning = "fresh starts before giving up",
          .most = 1e9};
}

/// Ends an attempt as a failure, and says why: `return fail_attempt(run, "...")`.
bool fail_attempt(auto& run, const char* why, auto... terms) {
  run.dead_end(why, terms...);
  return false;
}

/// Ends an attempt with a solution.
bool win_attempt(auto& run, BoardView board, SourceLine line = this_line()) {
  run.found(board, line);
  return true;
}

/// Calls `attempt` until it returns true, or the `restarts` parameter is spent.
void with_restarts(auto& run, auto attempt, SourceLine line = this_line()) {
  for (std::int64_t left = run.number("restarts"); !attempt(); --left) {
    if (left == 0 || run.stopped()) return run.note("No restart is left, so the search gives up.");
    run.restarted(line);
  }
}

}  // namespace nqueens
