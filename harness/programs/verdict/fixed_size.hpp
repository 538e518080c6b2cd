// About a third of programs have N written into them, and ignore the size that they are given.
#pragma once

#include "harness/programs/verdict/round.hpp"

namespace nqueens::programs {

/// The size that judged runs answer for, whatever was asked. If their output merely never changes
/// there is none, and their findings say so.
std::optional<int> notice_fixed_size(const Examinee& program, Runs runs);

/// Judges each run by itself. Where sizes were asked for, the others are faults.
Judged judge_at_own_size(const Examinee& program, Runs runs, int size);

}  // namespace nqueens::programs
