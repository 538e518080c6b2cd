// What a program was asked for, as far as its answers show it.
#pragma once

#include <vector>

#include "harness/reading/reading.hpp"

namespace nqueens {

/// One, or two if the answers leave it open. `has_trials` says that boards are labelled as runs of
/// a randomized search.
std::vector<Expect> infer_expect(const std::vector<Output>& outputs,
                                 const std::vector<Reply>& replies, bool has_trials);

}  // namespace nqueens
