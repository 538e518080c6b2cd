// A class's folder: a submission to each file or subfolder.
#pragma once

#include <string>
#include <vector>

#include "harness/running/command_line.hpp"

namespace nqueens {

constexpr std::size_t most_submissions = 100'000;

struct Submission {
  std::string name{};
  std::string path{};
};

struct ClassFolder {
  std::vector<Submission> submissions{};  ///< by name
  std::vector<std::string> left_out{};    ///< files that do not match the pattern
};

/// Hidden entries are not submissions. `pattern` is a shell pattern for file names, or empty.
ClassFolder list_submissions(const std::string& folder, const std::string& pattern);

/// Copies the submission into `folder`, and gives its {files} and, if one file is plainly the main
/// one, its {file} and {stem}. Refuses one of more than 256 MB or 10,000 files.
Values copy_submission(const Submission& submission, const std::string& folder,
                       const std::string& pattern);

}  // namespace nqueens
