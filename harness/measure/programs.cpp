#include "harness/measure/programs.hpp"

#include "harness/diagnosis/examine.hpp"
#include "harness/reading/tokens.hpp"
#include "harness/support/error.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens {
namespace {

constexpr int largest_verified_n = 8;
constexpr int largest_timed_n = 100'000'000;

Case judge_run(const Problem& problem, const Process& process, Limits limits, Expect expect) {
  if (!ended_well(process, problem)) return failed_run(problem, process, limits);
  return judge_outputs({{problem, plain_text(process.out)}}, {expect}).cases[0];
}

// The output that is checked is the one that was timed.
Sample sample_of(const Candidate& candidate, const Job& job, Expect expect) {
  const Problem problem(job.n);
  const Limits limits{.timeout = job.timeout};
  const Process process = run_candidate(candidate, problem, limits);
  Sample sample{.trial = {.seconds = process.seconds},
                .peak_memory_bytes = process.peak_memory_bytes};
  const Case judged = judge_run(problem, process, limits, expect);
  const Claim& claim = judged.reply.claim;
  sample.solutions = job.task == Task::first ? (claim.boards.empty() ? 0 : 1)
                                             : claim.count.value_or(claim.boards.size());
  sample.trial.outcome = judged.finding          ? judged.outcome
                         : sample.solutions == 0 ? Outcome::impossible
                                                 : Outcome::solved;
  if (judged.finding) sample.note = judged.finding->message;
  return sample;
}

}  // namespace

Subject program_subject(const Program& program, Task task, double timeout,
                        const ShowProgress& progress) {
  const Candidate candidate{program.name, parse_command(program.command, "--command")};
  Exam exam{.limits = {.timeout = std::max(timeout, 10.0)}};
  for (int n = 1; n <= largest_verified_n; ++n) exam.problems.emplace_back(n);
  if (task == Task::first) exam.hints.expect = Expect::one;
  const Examined examined = examine(candidate, exam, [&](int n) {
    progress(fmt::format("verifying {} at N={}", program.name, n));
  });
  const Expect expect = examined.expect;
  if (task == Task::count && expect == Expect::one && examined.verdict.passed())
    refuse("{} gives one solution, not a count; add --task first", program.name);
  const int least = examined.excused.empty() ? 1 : 4;
  const auto refusal = [=](int n) -> std::string {
    if (n < least || n > largest_timed_n)
      return fmt::format("{} is run at N from {} to {}", program.name, least, largest_timed_n);
    return task == Task::count && !known_solutions(n) ? "no count is known to check it against"
                                                      : "";
  };
  const auto sample = [=](const Job& job, std::uint64_t, int count, std::vector<Sample>& samples) {
    for (int i = 0; i < count; ++i) {
      try {
        samples.push_back(sample_of(candidate, job, expect));
      } catch (const InputError& ambiguity) {  // it costs this cell, not the whole run
        samples.emplace_back().note = ambiguity.what();
        samples.back().trial.outcome = Outcome::unsupported;
      }
    }
  };
  return {{.name = program.name, .kind = "program", .idea = program.command},
          examined.verdict,
          refusal,
          sample};
}

}  // namespace nqueens
