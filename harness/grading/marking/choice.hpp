// Decides by trying whether a submission is a program or a function, and which one.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/grading/marking/parts.hpp"

namespace nqueens::grading {

/// What came of one way to run the work.
struct Attempt {
  PartGrade grade{};
  const programs::Candidate* candidate = nullptr;
  Observations seen{};
  std::vector<std::string> flags{};
  bool hides_size = false;   ///< its output is the same at every size, and does not show its own
  bool has_crashed = false;  ///< even if that is left to a person
};

/// It is given a part whose sources name one file, and one function or none.
using MakeAttempt = std::function<Attempt(const Part&)>;

bool fails_by(const PartGrade& grade, Fault fault);
bool has_fixed_size(const PartGrade& grade);

/// The attempt that counts. Where it is unclear which does and they disagree, it has no score.
Attempt choose_attempt(const Part& part, const std::vector<programs::Entry>& entries,
                       const MakeAttempt& attempt);

/// Leaves a failure to a person if the change to the student's file may be its cause.
PartGrade allow_for_change(const Part& part, PartGrade grade, programs::Change change);

/// Has no score. What follows the last semicolon of the reason is advice, which only the instructor
/// can follow.
PartGrade unclear_part(const Part& part, const std::string& reason,
                       const std::vector<std::string>& remedies = {});

}  // namespace nqueens::grading
