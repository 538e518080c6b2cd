// Which series is a program's count of solutions. The true counts have a shape that little else
// has, and so have the counts of the usual broken searches. docs/reading.md states these rules.
#pragma once

#include <optional>
#include <vector>

#include "harness/programs/output/reading.hpp"

namespace nqueens::programs {

/// One for each output, if it has one.
using Counts = std::vector<std::optional<Stated>>;

struct CountChoice {
  std::vector<Counts> possible{};  ///< the likeliest, and then a rival if there is one
  bool has_true_count = false;     ///< a series is the true count, and is not so by chance
  bool follows_size = false;       ///< one is printed at every size, and is a right or wrong count
  bool has_wrong_count = false;    ///< none is, and one is a wrong count by its shape alone
};

CountChoice choose_counts(const std::vector<Output>& outputs, const Reading& reading,
                          std::optional<Expect> expect);

/// What the program was asked for: one answer, or two if its replies leave that open.
std::vector<Expect> infer_expect(const std::vector<Output>& outputs,
                                 const std::vector<Reply>& replies, bool has_trials);

}  // namespace nqueens::programs
