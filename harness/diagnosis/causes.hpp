#pragma once

#include <string>

#include "harness/diagnosis/answers.hpp"

namespace nqueens {

/// A well-known fault that explains the first failure, given the evidence of every size. Empty if
/// none does: a wrong guess costs a student more than no guess. The cases are in ascending order.
std::string likely_cause(const Judged& judged, const Case& first);

}  // namespace nqueens
