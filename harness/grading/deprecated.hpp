// The released way to grade one exam. Programs that use it keep working; the commands do not.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/diagnosis/examine.hpp"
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

struct Assignment {
  Exam exam{};
  CommandLine command{};  ///< with no words, each submission is a function and gets a driver
  CommandLine build{};
  std::string pattern{};  ///< --file
  double points = 100;
};

struct Grade {
  Verdict verdict{};
  std::vector<int> earned{};  ///< the sizes that earn their share of the points
  double score = 0;           ///< it means nothing if the verdict is doubtful
};

/// Hidden entries are not submissions. `pattern` is a shell pattern for file names, or empty.
[[deprecated("run `nqueens grade`")]] ClassFolder list_submissions(const std::string& folder,
                                                                   const std::string& pattern);

/// Copies the submission into `folder`, and gives its {files} and, if one file is plainly the main
/// one, its {file} and {stem}. Refuses one of more than 256 MB or 10,000 files.
[[deprecated("run `nqueens grade`")]] Values copy_submission(const Submission& submission,
                                                             const std::string& folder,
                                                             const std::string& pattern);

/// In the order of the submissions. After Ctrl-C, only those that were finished. Throws SystemError
/// if a trouble of the machine's keeps one from being graded.
[[deprecated("run `nqueens grade`")]] std::vector<Grade> grade_all(
    const std::vector<Submission>& submissions, const Assignment& assignment, int jobs,
    const std::function<void(std::size_t done)>& progress);

[[deprecated("run `nqueens grade`")]] std::string summary_text(const std::vector<Grade>& grades,
                                                               const Assignment& assignment);

/// Refuses a folder that write_gradebook() could not write to. Call it before the work.
[[deprecated("run `nqueens grade`")]] void check_gradebook(const std::string& folder);

/// What `grade --out` writes.
[[deprecated("run `nqueens grade`")]] void write_gradebook(const std::string& folder,
                                                           const std::vector<Grade>& grades,
                                                           const Assignment& assignment);

}  // namespace nqueens
