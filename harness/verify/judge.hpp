// Judges one answer to one problem. Built-in solvers and outside programs both come through here.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/core/count.hpp"
#include "algorithms/core/problem.hpp"
#include "algorithms/core/variant.hpp"
#include "harness/verify/verdict.hpp"

namespace nqueens::inline verification {

/// `last` is `one` for a program that shows its steps: only its final board is its answer.
enum class Expect { all, one, count, last };

/// What was answered. Under `one`, no board means "there is no solution".
struct Claim {
  std::vector<Board> boards{};
  std::optional<Count> count{};  ///< if a number of solutions was stated
};

/// Other solvers' solutions to the same problem. Each has passed the checker, so one that is
/// absent from a claim proves the claim incomplete.
struct Witness {
  std::string solver{};
  std::vector<Board> boards{};
};

/// Beyond this size the solutions are too many to keep and compare.
constexpr int largest_listed_n = 15;

/// Called only when the reference table cannot settle the matter, or to show a missing board.
using Witnesses = std::function<std::vector<Witness>(const Problem&)>;

/// bitmask, or on a puzzle dancing-links and mrv.
std::vector<Variant> witness_solvers(const Problem& problem);

/// Their solutions.
std::vector<Witness> standard_witnesses(const Problem& problem);

/// In this order: every board with the checker, repeats, the stated count against the boards, the
/// count against the reference table, and the whole set against the witnesses'.
/// Where the number of solutions is `known`, a puzzle need not be listed for it.
std::optional<Finding> judge(const Problem& problem, Expect expect, const Claim& claim,
                             const Witnesses& witnesses = standard_witnesses,
                             std::optional<Count> known = {});

/// The first of those checks alone.
std::optional<Finding> judge_board(const Problem& problem, BoardView board);

}  // namespace nqueens::inline verification
