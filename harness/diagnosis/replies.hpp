// Judges one reading of one output: its boards and its count, and then the words around them.
#pragma once

#include "harness/diagnosis/answers.hpp"

namespace nqueens {

/// Refuses a claim that is too large to check.
std::optional<Finding> judge_reply(const Output& output, Expect expect, const Hints& hints,
                                   Reply& reply);

/// "line 3: Total: 92", as a line of evidence.
std::string quoted_line(const Quote& quote);

}  // namespace nqueens
