#include "harness/measure/programs.hpp"

#include <memory>

#include "harness/measure/puzzles.hpp"
#include "harness/measure/sweep.hpp"
#include "harness/measure/timing.hpp"
#include "harness/programs/languages/function_file.hpp"
#include "harness/programs/languages/own_files.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/programs/run/sandbox.hpp"
#include "harness/programs/run/scratch.hpp"
#include "harness/programs/verdict/endings.hpp"
#include "harness/programs/verdict/examine.hpp"
#include "harness/programs/watch/watch.hpp"
#include "harness/results/label.hpp"
#include "harness/support/error.hpp"
#include "harness/support/stopwatch.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::measure {
namespace {

constexpr int largest_verified_n = 8;
constexpr int largest_timed_n = 100'000'000;

// A verified program, with the folder that holds what was built for it.
struct ReadyProgram {
  std::optional<programs::Scratch> scratch{};
  programs::Candidate candidate{};
  Expect expect = Expect::count;
  int least_n = 1;
  std::optional<programs::Watcher> watcher{};
  int largest_watched_n = programs::largest_watched_n;
};

programs::Case judge_run(const Problem& problem, const programs::Process& process,
                         programs::Limits limits, Expect expect) {
  if (programs::ending_of(process, problem) != programs::Ending::well)
    return {.problem = problem, .finding = programs::failure_of(process, problem.n(), limits)};
  return programs::judge_outputs({{problem, programs::plain_text(process.out)}}, {expect}).cases[0];
}

// The output that is checked is the one that was timed.
Sample sample_of(const ReadyProgram& program, const Job& job, std::uint64_t seed) {
  const Problem problem = job.puzzle ? *job.puzzle : Problem(job.n);
  const programs::Limits limits{.timeout = job.timeout};
  const programs::RunSettings run{.seed = seed, .threads = job.threads};
  const programs::Process process =
      programs::run_candidate(program.candidate, problem, limits, run);
  Sample sample{.trial = {.seed = seed,
                          .seconds = process.seconds,
                          .cpu_share = cpu_share({process.seconds, process.cpu_seconds})},
                .peak_memory_bytes = process.peak_memory_bytes};
  const programs::Case judged = judge_run(problem, process, limits, program.expect);
  const Claim& claim = judged.reply.claim;
  sample.solutions = job.task == Task::first ? (claim.boards.empty() ? 0 : 1)
                                             : claim.count.value_or(claim.boards.size());
  sample.trial.outcome = judged.finding          ? outcome_of(judged.finding->kind)
                         : sample.solutions == 0 ? Outcome::impossible
                                                 : Outcome::solved;
  if (judged.finding) sample.note = judged.finding->message;
  if (judged.finding) return sample;

  // On its smallest board a program does all but search. One that ignores that board is found out.
  const Problem least = job.puzzle ? Problem(1, {{0, 0}}, {}) : Problem(program.least_n);
  const programs::Process idle = programs::run_candidate(program.candidate, least, limits, run);
  if (!judge_run(least, idle, limits, program.expect).finding)
    sample.startup_seconds = idle.seconds;
  return sample;
}

// A node costs a hundred times more when it is watched, so the sizes stop where that takes long.
std::optional<Work> watched_work(ReadyProgram& program, int n) {
  constexpr std::size_t most_calls = 120'000;
  constexpr double growth = 4;  // of the tree, with each N
  const programs::Limits limits;
  if (n > program.largest_watched_n) return {};
  if (!program.watcher)
    program.watcher.emplace(program.candidate,
                            programs::WatchSettings{"", limits, most_calls, true});
  const Stopwatch clock;
  const programs::Watched watched = program.watcher->at(n);
  const bool is_whole = watched.obstacle.empty() && watched.cut_short.empty() &&
                        (watched.tree.span == n || !watched.printed.empty() || n < 4);
  if ((!is_whole && n >= 4) || growth * watched.function.calls.size() > most_calls ||
      (watched.nodes() > 5000 && growth * clock.seconds() > limits.timeout))
    program.largest_watched_n = n;
  return is_whole ? std::optional(Work{.nodes = watched.nodes()}) : std::nullopt;
}

std::vector<programs::Sources> ways_of(ReadyProgram& ready, const Program& program, Task task) {
  if (!program.command.empty())
    return {{.command = programs::parse_command(program.command, "--command")}};
  programs::Sources sources{.sandbox =
                                programs::start_sandbox(programs::SandboxNeed::if_available)};
  sources.scratch = ready.scratch.emplace().path();
  sources.expect = task == Task::count ? Expect::count : Expect::one;
  sources.timed = true;
  if (program.file.empty()) return {programs::with_function_file(program.function, sources)};
  return programs::ways_to_run(program.file, sources);
}

// A program for puzzles may take nothing else, so it is verified on them.
programs::Exam exam_for(const Settings& settings, const programs::Candidate& candidate, Task task,
                        int threads) {
  programs::Exam exam{.limits = {.timeout = std::max(settings.timeout, 10.0)}};
  for (const StoredPuzzle& puzzle : settings.puzzles) {
    exam.problems.push_back(problem_at(settings, puzzle.n));
    if (!candidate.function.empty())
      refuse("a --function is given only N, so it cannot solve a puzzle; use --command");
    programs::check_reaches(candidate.command, candidate.input, exam.problems.back());
  }
  for (int n = 1; n <= largest_verified_n && settings.puzzles.empty(); ++n)
    exam.problems.emplace_back(n);
  if (task == Task::first) exam.hints.expect = Expect::one;
  exam.threads = threads;
  return exam;
}

}  // namespace

Subject program_subject(const Settings& settings, const std::string& name, Task task,
                        const ShowProgress& progress) {
  const BenchTarget target = target_of(settings, name);
  const Program& program = *target.program;
  const auto ready = std::make_shared<ReadyProgram>();
  programs::Candidate& candidate = ready->candidate;
  programs::Examined examined;
  // A function stands in only for a program that gives no answer, or an example of a fixed size.
  for (const programs::Sources& way : ways_of(*ready, program, task)) {
    programs::Candidate tried = way.folder.empty() ? programs::Candidate{.command = way.command}
                                                   : programs::prepare_candidate(way);
    tried.name = name;
    if (const std::string value = label_of(settings, name).value; !value.empty())
      tried.values["{" + settings.sweep.key + "}"] = {value};
    programs::Examined result =
        programs::examine(tried, exam_for(settings, tried, task, target.threads),
                          [&](int n) { progress(fmt::format("verifying {} at N={}", name, n)); });
    if (!candidate.name.empty() && !result.verdict.passed()) continue;
    candidate = std::move(tried);
    examined = std::move(result);
    const std::optional<Finding>& finding = examined.verdict.finding;
    if (!finding || (finding->total > Count{0} && finding->cause_id != "fixed-size")) break;
  }
  if (!program.command.empty() || !settings.puzzles.empty()) ready->largest_watched_n = 0;
  if (ready->scratch)
    for (const std::string& folder : {candidate.folder, ready->scratch->path()})
      programs::hide_folder(examined.verdict, folder);
  if (task == Task::count && examined.expect == Expect::one && examined.verdict.passed())
    refuse("{} gives one solution, not a count; add --task first", program.name);
  ready->expect = examined.expect;
  ready->least_n = examined.refuses_tiny_boards() ? 4 : 1;

  const bool needs_count = task == Task::count && settings.puzzles.empty();
  const auto refusal = [=, least = ready->least_n](int n) -> std::string {
    if (n < least || n > largest_timed_n)
      return fmt::format("{} is run at N from {} to {}", name, least, largest_timed_n);
    return needs_count && !known_solutions(n) ? "no count is known to check it against" : "";
  };
  const auto sample = [=](const Job& job, std::uint64_t seed, int count,
                          std::vector<Sample>& samples) {
    for (int i = 0; i < count; ++i) {
      try {
        samples.push_back(sample_of(*ready, job, seed + i));
        if (job.observe && samples.back().note.empty())
          samples.back().trial.work = watched_work(*ready, job.n);
      } catch (const SystemError&) {
        throw;
      } catch (const InputError& uncheckable) {  // it costs this cell, not the whole run
        Sample& skipped = samples.emplace_back();
        skipped.trial = {seed + i, Outcome::unsupported};
        skipped.note = uncheckable.what();
      }
    }
  };
  return {.note = {.name = name,
                   .kind = "program",
                   .idea = !program.command.empty() ? program.command
                           : program.file.empty()   ? "The function in " + program.function + "."
                                                    : "The program " + program.file + ".",
                   .randomized = candidate.command.has("{seed}") && task == Task::first},
          .verdict = examined.verdict,
          .refusal = refusal,
          .sample = sample,
          .given_threads = target.threads};
}

}  // namespace nqueens::measure
