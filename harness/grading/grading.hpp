// Examines many submissions at once, each in a process and a folder of its own.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/diagnosis/examine.hpp"
#include "harness/grading/submissions.hpp"

namespace nqueens {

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
  double score = 0;
};

/// In the order of the submissions. After Ctrl-C, only those that were finished.
std::vector<Grade> grade_all(const std::vector<Submission>& submissions,
                             const Assignment& assignment, int jobs,
                             const std::function<void(std::size_t done)>& progress);

}  // namespace nqueens
