// Grades, set out for the instructor, the student, a spreadsheet, CI and Gradescope.
#pragma once

#include <string>
#include <vector>

#include "harness/grading/grading.hpp"

namespace nqueens {

std::string summary_text(const std::vector<Grade>& grades, const Assignment& assignment);

/// Refuses a folder that write_gradebook() could not write to. Call it before the work.
void check_gradebook(const std::string& folder);

/// summary.csv, junit.xml, feedback/NAME.txt and, if there is one grade, Gradescope's results.json.
void write_gradebook(const std::string& folder, const std::vector<Grade>& grades,
                     const Assignment& assignment);

}  // namespace nqueens
