#pragma once

#include <string>

#include "harness/diagnosis/answers.hpp"

namespace nqueens {

/// The well-known fault that explains the first failure and every board seen. Empty if none does,
/// or several: a wrong guess costs a student more than no guess. The cases are in ascending order.
std::string likely_cause(const Judged& judged, const Case& first);

}  // namespace nqueens
