// What a sweep shows: a table, and charts against the swept value.
#pragma once

#include <optional>
#include <vector>

#include "harness/render/chart.hpp"
#include "harness/render/grid.hpp"
#include "harness/render/table.hpp"

namespace nqueens {

bool is_swept(const Grid& grid);

struct Speedup {
  double factor = 1;      ///< the time on the fewest threads over this cell's
  double efficiency = 1;  ///< that, over the factor by which the threads grew
};

/// Empty unless threads were swept, and both cells have a time.
std::optional<Speedup> speedup_of(const Grid& grid, const Result& cell);

/// A row for each cell, also those that were measured once. It has no rows without a sweep.
Table sweep_table(const Grid& grid);

/// Each has a line for every solver and size, the largest size first, or none if it lacks the data.
Chart sweep_time_chart(const Grid& grid);
Chart sweep_success_chart(const Grid& grid);
Chart sweep_moves_chart(const Grid& grid);
Chart speedup_chart(const Grid& grid);
Chart efficiency_chart(const Grid& grid);

}  // namespace nqueens
