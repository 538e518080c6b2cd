#include "harness/grading/marking/observations.hpp"

#include <algorithm>

#include "harness/programs/output/form.hpp"

namespace nqueens::grading {

void Observations::add(const programs::Exam& exam, const programs::Examined& examined) {
  has_open_answer = examined.has_open_answer;
  // A program with a size of its own does the same work whatever it is asked.
  if (exam.any_size && examined.verdict.sizes.size() < 2) return;
  for (const programs::RunRecord& run : examined.runs) {
    const Problem& problem = exam.problems[run.problem];
    if (problem.n() < programs::least_telling_n) continue;
    fell_short = fell_short || run.mark == programs::RunRecord::Mark::wrong;
    gives_up = gives_up || run.mark == programs::RunRecord::Mark::gave_up;
    if (run.mark != programs::RunRecord::Mark::right) continue;
    expect = examined.expect;
    one_board_unasked = one_board_unasked || (gives_one_board() && !exam.hints.expect);
    if (problem.is_puzzle()) continue;
    Size& size = right.try_emplace(problem.n(), Size{run.cpu_seconds}).first->second;
    size.cpu_seconds = std::min(size.cpu_seconds, run.cpu_seconds);
    size.board_hashes.insert(run.board_hash);
    ++size.runs;
  }
}

}  // namespace nqueens::grading
