// Tells a program's answers from the boards that only show its search: an empty start, partial
// boards, the steps of a local search, a closing recap.
#pragma once

#include <vector>

#include "harness/reading/boards.hpp"

namespace nqueens {

/// One sheet's boards, and what else the sheet says.
struct Course {
  int n = 0;
  std::vector<Shown> shown{};
  bool has_count = false;
  bool ends_empty_handed = false;  ///< it says that it has no solution, or gave up
};

/// Removes what stands around the search: an echo of the puzzle before it, and after the answer
/// the board that it started from.
void drop_frame(Sheet& sheet, const Labels& labels);

/// Removes the boards that are surely no answers. `traced` is Narration::has_partial_lists().
void drop_steps(std::vector<Course>& courses, const Labels& labels, const Hints& hints,
                bool traced);

/// Whether the wrong boards that are left could be steps on the way to the last board.
bool could_be_steps(const std::vector<Course>& courses, const Labels& labels);

}  // namespace nqueens
