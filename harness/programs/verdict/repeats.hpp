// What several runs on one problem show, which one cannot: whether a search is random, and how it
// ends when it succeeds.
#pragma once

#include "harness/programs/verdict/round.hpp"

namespace nqueens::programs {

bool is_solved(Runs runs, int n);

/// A search that seldom succeeds may have given up in the same words at every size. The first run
/// is then made again until it says something else.
void wait_for_success(const Examinee& program, Runs runs);

/// Whether two runs at one size have ended on different boards.
bool has_varied(Runs runs);

/// Whether other runs give other boards, and might change the verdict.
bool varies(const Examinee& program, Runs runs);

/// A random search for one solution may pass a few others, or search several times. So a run that
/// shows mostly steps, or has no total, is right if its last board is. `reading` is then replaced,
/// if it was of all solutions.
void judge_last_boards(const Examinee& program, Runs runs, Judged& reading);

/// Reads the runs that are not right again, beside some that are.
void compare_with_successes(const Examinee& program, Runs runs);

/// A search may admit its failure by its exit status, or in a last line on standard error.
void weigh_exits(Runs runs);

/// Drops the runs of a random search that were only unlucky, and leaves to a person those whose
/// wrong boards need not be answers.
void allow_for_chance(const Examinee& program, std::vector<Run*>& runs);

}  // namespace nqueens::programs
