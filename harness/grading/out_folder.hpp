// The folder that --out names.
#pragma once

#include <string>
#include <vector>

#include "harness/grading/graded_class.hpp"

namespace nqueens {

/// Refuses a folder that write_out_folder() could not write to. Call it before the work.
void check_out_folder(const std::string& folder);

/// Writes every file aside first, and only then replaces all that an earlier grading left there.
/// Other files stay. Returns the names of what it wrote.
std::vector<std::string> write_out_folder(const std::string& folder, const GradedClass& graded);

}  // namespace nqueens
