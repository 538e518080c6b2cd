// Watches a program that has failed, to say where it goes wrong. That never changes a verdict.
#pragma once

#include "harness/programs/run/candidate.hpp"
#include "harness/verify/judge.hpp"
#include "harness/verify/verdict.hpp"

namespace nqueens::programs {

/// Adds the first wrong step to a wrong answer's finding, if watching shows one.
void add_wrong_step(const Candidate& candidate, Expect expect, const Limits& limits,
                    Finding& finding);

/// For a program that is too slow at `n`: a sentence on the boards that it visits at N=8, or else
/// just below `n`. Empty if it cannot be watched.
std::string size_of_tree(const Candidate& candidate, Expect expect, Limits limits, int n);

}  // namespace nqueens::programs
