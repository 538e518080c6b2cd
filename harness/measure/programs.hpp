// Outside programs as subjects of a benchmark. Their time is that of the whole process, with the
// start of its runtime and its printing. A run on the smallest board tells what the start costs.
#pragma once

#include "harness/measure/bench.hpp"

namespace nqueens {

/// Verifies the program on small boards first. Refuses one that cannot do the task.
Subject program_subject(const Program& program, Task task, double timeout,
                        const ShowProgress& progress);

/// The same for a row of the experiments, with its swept value, its threads and any puzzles.
Subject program_subject(const Settings& settings, const std::string& name, Task task,
                        const ShowProgress& progress);

}  // namespace nqueens
