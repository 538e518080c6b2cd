// The ways in which a variable can hold queens.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "algorithms/core/board.hpp"
#include "harness/programs/watch/calls.hpp"

namespace nqueens::programs {

/// The row of a queen of which a variable holds only the column.
constexpr int next_row = -1;

/// One way to read one variable.
struct BoardReading {
  /// From the most telling to the least. The first seven hold a set of items, and the others a
  /// column for each depth.
  enum class Layout { grid, pairs, flat_grid, slots, members, flags, bits, columns, argument };

  std::string variable{};
  Layout layout = Layout::grid;
  std::int64_t symbol = 0;   ///< that marks an item in a grid or in flags, or an empty slot
  bool shrinks = false;      ///< it holds what is free, so a queen takes an item away
  int first_slot = 0;        ///< of columns: 1 if slot 0 is not used
  bool is_reversed = false;  ///< of columns: they are filled from the end

  bool holds_items() const { return layout < Layout::columns; }
};

/// All that could fit a variable which changes from `before` to `after` on the way down.
std::vector<BoardReading> possible_readings(const Variable& before, const Value& after);

/// The items of `to` that `from` lacks, or the reverse if the reading shrinks.
std::vector<Square> items_gained(const BoardReading& reading, const Value* from, const Value* to);

/// The queen that `columns` or `argument` has for this depth, from 0.
std::optional<Square> queen_at_depth(const BoardReading& reading, const Value* value, int depth);

}  // namespace nqueens::programs
