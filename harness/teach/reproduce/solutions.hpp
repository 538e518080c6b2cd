// Finds the boards that `solve` shows. Each has passed the independent checker.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "algorithms/core/variant.hpp"
#include "harness/verify/verdict.hpp"

namespace nqueens::teach {

struct Wish {
  std::uint64_t limit = 1;  ///< 0 for all
  bool unique = false;      ///< one board of each class under rotation and reflection
  bool observed = false;    ///< tally the work too
  bool may_change_solver = false;
  std::uint64_t seed = 0;
};

/// How many boards that will be, as far as is known before the search.
Count expected_boards(const Problem& problem, const Wish& wish);

struct Solutions {
  Answer answer{};
  std::optional<Finding> finding{};  ///< about a wrong board, which ends the search
  std::map<int, std::uint64_t, std::greater<>> classes{};  ///< how many there are of each size
};

/// `show` gets each board, with the size of its class or 0. If a finder that may be changed gives
/// up on a puzzle, a search that can settle it takes its place in `variant`.
Solutions find_solutions(Variant& variant, const Problem& problem, const Wish& wish,
                         const std::function<void(BoardView, int class_size)>& show);

}  // namespace nqueens::teach
