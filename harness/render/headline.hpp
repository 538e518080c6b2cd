// The one table that sums a run up.
#pragma once

#include "harness/render/grid.hpp"
#include "harness/render/table.hpp"

namespace nqueens {

/// The solvers at one size, the fastest first: the largest size at which nearly all have a time.
Table headline_table(const Grid& grid);

/// The table that fits what was asked: the sweep; the trials, with the success rate first, if a
/// solver could fail; or else the times.
Table fitting_table(const Grid& grid);

}  // namespace nqueens
