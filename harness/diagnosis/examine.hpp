// Runs an outside program at each size, and says what is wrong with it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/diagnosis/answers.hpp"
#include "harness/running/candidate.hpp"

namespace nqueens {

struct Exam {
  std::vector<Problem> problems{};  ///< ascending, from N=1
  Hints hints{};
  Limits limits{};
};

struct Examined {
  Verdict verdict{};
  Expect expect = Expect::count;
  std::vector<int> excused{};  ///< sizes below 4 that it refuses, as some assignments require
};

/// Refuses ambiguous output.
Examined examine(const Candidate& candidate, const Exam& exam,
                 const std::function<void(int n)>& progress = {});

/// Status 0, or the status with which many programs say that there is no solution.
bool ended_well(const Process& process, const Problem& problem);

/// A run that did not end well, with the tail of its standard error.
Case failed_run(const Problem& problem, const Process& process, Limits limits);

/// A failure that comes before any size is tried, such as "build".
Verdict failed_verdict(const std::string& name, const std::string& fault,
                       const std::string& message, const std::string& evidence = {});

/// Takes a scratch folder's name out of the paths in a verdict, where it would only distract.
void hide_folder(Verdict& verdict, const std::string& folder);

}  // namespace nqueens
