// An outside program that is ready to run, and how a problem is put to it.
#pragma once

#include <string>
#include <string_view>

#include "algorithms/core/problem.hpp"
#include "harness/running/command_line.hpp"
#include "harness/running/process.hpp"

namespace nqueens {

/// A driver prints this line between the two calls that it makes.
constexpr std::string_view second_call_mark = "-- second call --\n";

/// A program that is ready to run.
struct Candidate {
  std::string name{};
  CommandLine command{};
  CommandLine build{};   ///< run once before it, if there are any words
  Values values{};       ///< of the placeholders that do not depend on the problem
  std::string folder{};  ///< to run in; empty for the current one
  bool calls_twice = false;
};

/// With room for the output of every solution, unless `limits` sets its own.
Limits limits_at(int n, Limits limits);

/// One run, with the problem in its placeholders, or N on its standard input.
Process run_candidate(const Candidate& candidate, const Problem& problem, Limits limits);

}  // namespace nqueens
