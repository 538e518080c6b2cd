// Tells a program's answers from the boards that only show its search: an empty start, partial
// boards, the steps of a local search, a closing recap. What a label says plays no part here, only
// whether two boards have the same one.
#pragma once

#include "harness/programs/output/boards.hpp"

namespace nqueens::programs {

/// The boards of one output, in the order of the text.
struct Course {
  Sheet* sheet = nullptr;
  std::vector<Shown> shown{};

  int n() const { return sheet->n(); }
  bool has_right() const;
  bool has_wrong() const;
};

using Courses = std::vector<Course>;

/// Where there is no solution, a board that stays empty says so.
bool shows_none(const Course& course);

/// Removes that, an echo of the puzzle, an empty start, boards that fill up queen by queen, and
/// boards whose score is not that of the solutions beside them. `traced` is
/// Narration::has_bare_lists().
void drop_unfinished(Courses& courses, bool traced);

/// Whether it shows a solution, and yet ends with a board that lacks a queen, or has another label
/// or form.
bool has_postscript(const Course& course);

/// Removes the boards under labels that have wrong ones, if these lead up to labels that have only
/// right ones. Returns whether they do.
bool drop_labelled_steps(Courses& courses);

/// Without the wrong boards, if each is alone under its label and two solutions or more are left,
/// as with a line of debugging. Each sheet gets a mismatch for them.
std::optional<Courses> without_asides(const Courses& courses);

/// Rows for columns.
Board transposed(const Board& board);

/// A backtracker lists even its wrong boards in order, by rows or by columns.
bool has_no_order(const Course& course);

/// Whether most boards are wrong, and in no order.
bool is_log(const Course& course);

/// Whether no output has two solutions in one form. A second form may swap rows and columns.
bool has_one_solution(const Courses& courses);

/// Whether wrong boards lead up to the last one.
bool leads_up(const Courses& courses);

/// Whether the last board has a label of its own, or most boards differ from the one before by one
/// queen.
bool moves_on(const Courses& courses);

/// Whether wrong boards are followed by a list of all the solutions that are shown, two or more.
bool ends_in_list(const Courses& courses);

/// Each solution once, if that leaves out half of the boards or more.
std::optional<Courses> distinct_solutions(const Courses& courses);

/// Keeps a list that holds every board once, if new words part it off. What is left over may be a
/// Sheet::mismatch.
void drop_recaps(Courses& courses);

/// Sets Sheet::admits and Sheet::ends_apart. What shows that a search gave up becomes its remark.
void weigh_closings(const Courses& courses, const std::vector<NumberSeries>& series);

}  // namespace nqueens::programs
