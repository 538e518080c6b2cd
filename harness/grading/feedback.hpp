// One grade in words.
#pragma once

#include <string>

#include "harness/grading/download.hpp"
#include "harness/grading/rubric.hpp"
#include "harness/grading/student_grade.hpp"

namespace nqueens {

/// A student is told of no option, and of a hidden part only its verdict and points.
enum class Audience { student, instructor };

/// "1..4,6", or "none".
std::string right_sizes_text(const Verdict& verdict);

/// "71.43 of 100 points", or that there is no score yet.
std::string points_text(const StudentGrade& grade, const Rubric& rubric);

/// The times or rates, then the evidence. It may be empty.
std::string part_details(const PartGrade& part, Audience audience);

/// What was run, and the notes.
std::string grade_notes(const StudentGrade& grade);

/// The score, the points for each part, and the evidence.
std::string grade_report(const Student& student, const StudentGrade& grade, const Rubric& rubric,
                         Audience audience);

/// Whether this is the first line of such a report.
bool starts_grade_report(const std::string& line);

}  // namespace nqueens
