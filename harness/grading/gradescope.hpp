// Gradescope's two formats, after docs/specs.md in its repository gradescope/autograder_samples.
#pragma once

#include <string>
#include <vector>

#include "harness/grading/archive.hpp"
#include "harness/grading/rubric.hpp"
#include "harness/grading/student_grade.hpp"

namespace nqueens {

/// Gradescope ends an autograder at 768 MB, and the grader needs some of that itself.
constexpr int gradescope_megabytes = 512;

/// results.json.
std::string gradescope_results(const StudentGrade& grade, const Rubric& rubric);

/// The files of an archive from `make portable`. Refuses one that is not for x86-64 Linux.
std::vector<ZipEntry> portable_build(const std::string& archive);

/// The build that is running, if it is such a one, or else the archive beside this program or in
/// the current folder. Refuses to go on without one.
std::vector<ZipEntry> find_portable_build(const std::string& version);

/// `files` are the portable build and the puzzles that the assignment names. With `sets_memory`,
/// the assignment's own limits stand.
std::string autograder_zip(const std::string& assignment, bool sets_memory,
                           std::vector<ZipEntry> files);

}  // namespace nqueens
