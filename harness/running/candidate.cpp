#include "harness/running/candidate.hpp"

#include <algorithm>

#include "harness/formats/puzzle.hpp"
#include "harness/formats/squares.hpp"
#include "harness/running/scratch.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens {
namespace {

std::string square_names(const std::vector<Square>& squares, int n) {
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const Square square : squares) names.push_back(square_name(square, n));
  return join(names, ",");
}

std::string given_columns(const Problem& problem) {
  std::vector<std::string> columns(problem.n(), "-1");
  for (const Square queen : problem.given()) columns[queen.row] = std::to_string(queen.column);
  return join(columns, ",");
}

}  // namespace

Limits limits_at(int n, Limits limits) {
  if (limits.output_bytes != 0) return limits;
  const Count squares = static_cast<Count>(n + 2) * (n + 2);
  const Count room = known_solutions(n).value_or(1) * squares * 32 / megabyte;
  limits.output_bytes = std::clamp<Count>(room, 16, 1024) * megabyte;
  return limits;
}

Process run_candidate(const Candidate& candidate, const Problem& problem, Limits limits) {
  const CommandLine& command = candidate.command;
  const std::string n = std::to_string(problem.n());
  Values values = candidate.values;
  values["{n}"] = {n};
  values["{given}"] = {square_names(problem.given(), problem.n())};
  values["{blocked}"] = {square_names(problem.blocked(), problem.n())};
  if (command.has("{columns}")) values["{columns}"] = {given_columns(problem)};
  std::optional<Scratch> scratch;
  if (command.has("{puzzle}")) {
    values["{puzzle}"] = {scratch.emplace().path() + "/puzzle.txt"};
    write_file(values["{puzzle}"][0], puzzle_text(problem));
  }
  return run_process({command.fill(values), command.has("{n}") ? "" : n + "\n", candidate.folder},
                     limits_at(problem.n(), limits));
}

}  // namespace nqueens
