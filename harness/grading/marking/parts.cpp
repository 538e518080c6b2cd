#include "harness/grading/marking/parts.hpp"

#include <algorithm>
#include <ctime>
#include <limits>
#include <utility>

#include "harness/grading/assignment/success_rate.hpp"
#include "harness/programs/languages/compilers.hpp"
#include "harness/programs/output/form.hpp"
#include "harness/support/child.hpp"
#include "harness/support/error.hpp"
#include "harness/support/fork.hpp"
#include "harness/support/text.hpp"

namespace nqueens::grading {
namespace {

using Mark = programs::RunRecord::Mark;

constexpr int timed_runs = 3;
constexpr int runs_in_a_batch = 30;

int marked(const programs::Examined& examined, Mark mark) {
  return static_cast<int>(
      std::count_if(examined.runs.begin(), examined.runs.end(),
                    [&](const programs::RunRecord& run) { return run.mark == mark; }));
}

bool is_in_doubt(const programs::Examined& examined) {
  return examined.verdict.is_doubtful() || marked(examined, Mark::doubtful) > 0;
}

// One or two sizes seldom show which number is the count, or which boards are only an example. So
// these are tried again with small boards beside them, which earn nothing.
programs::Examined examine_in_context(const programs::Candidate& candidate, programs::Exam exam,
                                      const ShowSize& progress) {
  exam.repeats_random = !exam.may_give_up;  // a success rate has runs of its own
  programs::Examined alone = programs::examine(candidate, exam, progress);
  const Problem& first = exam.problems.front();
  const Fault kind = alone.verdict.finding ? alone.verdict.finding->kind : Fault::count;
  const bool is_open = alone.verdict.is_doubtful() || kind == Fault::shape || kind == Fault::size;
  if (!is_open || exam.problems.size() > 2 || exam.seeds > 1 ||
      (first.is_puzzle() && exam.hints.expect != Expect::count))
    return alone;
  programs::Exam wider = exam;
  for (int n = std::min(first.n() - 1, 6); n >= programs::least_telling_n; --n)
    wider.problems.insert(wider.problems.begin(), Problem(n));
  const std::size_t added = wider.problems.size() - exam.problems.size();
  programs::Examined together = added == 0 ? alone : programs::examine(candidate, wider, progress);
  if (!together.verdict.passed()) return alone;
  std::erase_if(together.runs, [&](const programs::RunRecord& run) { return run.problem < added; });
  for (programs::RunRecord& run : together.runs) run.problem -= added;
  std::erase_if(together.verdict.sizes, [&](int n) { return n < first.n(); });
  return together;
}

// C and C++ that go outside an array, or lack a `return`, may be right in one build alone. Where
// the sizes were asked for, only a failure is worth the second build.
void compare_builds(const programs::Candidate& candidate, programs::Exam exam,
                    programs::Examined& examined) {
  const auto fails = [](const Verdict& verdict) {
    return verdict.outcome == Outcome::wrong || verdict.outcome == Outcome::crashed;
  };
  Verdict& verdict = examined.verdict;
  const bool passed = verdict.passed();
  const bool is_random = examined.runs.size() > exam.problems.size();
  if (is_random || !(passed ? exam.any_size : fails(verdict))) return;
  const std::optional<programs::Candidate> plain = programs::build_unoptimised(candidate);
  if (!plain) return;
  exam.limits.timeout /= 5;
  const programs::Examined other = examine_in_context(*plain, exam, {});
  if (passed ? !fails(other.verdict) : !other.verdict.passed()) return;
  if (passed) verdict = other.verdict;
  verdict.finding = make_finding(
      Fault::doubt, verdict.finding->n,
      fmt::format("it is right when built with {}, but with {} {}", passed ? "-O2" : "-O0",
                  passed ? "-O0" : "-O2", verdict.finding->message),
      verdict.finding->evidence);
  verdict.outcome = outcome_of(Fault::doubt);
  examined.has_open_answer = true;
  for (programs::RunRecord& run : examined.runs)
    if (run.mark == Mark::wrong) run.mark = Mark::doubtful;
}

PartGrade examine_answers(const programs::Candidate& candidate, const Part& part,
                          Observations& seen, const ShowSize& progress) {
  programs::Examined examined = examine_in_context(candidate, part.exam, progress);
  compare_builds(candidate, part.exam, examined);
  seen.add(part.exam, examined);
  PartGrade grade = unearned_part(part, examined.verdict);
  grade.expect = examined.expect;
  for (const programs::RunRecord& run : examined.runs)
    grade.shares[run.problem].earned = grade.shares[run.problem].plausible = true;
  for (const programs::RunRecord& run : examined.runs) {
    if (run.mark == Mark::right || run.mark == Mark::excused) continue;
    grade.shares[run.problem].earned = false;
    if (run.mark != Mark::doubtful) grade.shares[run.problem].plausible = false;
  }
  if (is_in_doubt(examined)) grade.score.reset();
  return grade;
}

// Rates and times need runs of one problem at a time. This gathers their verdicts.
class Trials {
 public:
  Trials(const programs::Candidate& candidate, const Part& part, Observations& seen,
         const ShowSize& progress)
      : grade(unearned_part(part, {.solver = candidate.name})),
        candidate_(candidate),
        part_(part),
        seen_(seen),
        progress_(progress) {}

  programs::Exam exam_at(std::size_t problem) const {
    programs::Exam exam = part_.exam;
    exam.problems = {part_.exam.problems[problem]};
    return exam;
  }

  programs::Examined run(const programs::Exam& exam) {
    programs::Examined examined = examine_in_context(candidate_, exam, progress_);
    seen_.add(exam, examined);
    if (is_in_doubt(examined)) grade.score.reset();
    if (grade.verdict.passed() ||
        (examined.verdict.is_doubtful() && !grade.verdict.is_doubtful())) {
      examined.verdict.sizes = grade.verdict.sizes;
      grade.verdict = examined.verdict;
      grade.expect = examined.expect;
    }
    return examined;
  }

  void note_right(int n) {
    std::vector<int>& sizes = grade.verdict.sizes;
    if (sizes.empty() || sizes.back() != n) sizes.push_back(n);
  }

  PartGrade grade;

 private:
  const programs::Candidate& candidate_;
  const Part& part_;
  Observations& seen_;
  const ShowSize& progress_;
};

// None if a run was wrong.
std::optional<RateTest> measure_rate(Trials& trials, programs::Exam exam, double required) {
  RateTest test{required};
  const int most = exam.seeds;
  while (test.runs < most && !test.is_settled()) {
    exam.seeds = std::min(runs_in_a_batch, most - test.runs);
    const programs::Examined examined = trials.run(exam);
    if (!examined.verdict.passed()) return std::nullopt;
    test.runs += exam.seeds;
    test.successes += marked(examined, Mark::right);
    exam.first_seed += exam.seeds;
  }
  return test;
}

PartGrade examine_rates(Trials trials, const Part& part, std::vector<std::string>& flags) {
  PartGrade& grade = trials.grade;
  for (std::size_t i = 0; i < grade.shares.size(); ++i) {
    Share& share = grade.shares[i];
    programs::Exam exam = trials.exam_at(i);
    const bool solvable = programs::has_solution(exam.problems[0]);
    if (!solvable) exam.seeds = std::min(exam.seeds, runs_in_a_batch);
    const std::optional<RateTest> test =
        measure_rate(trials, exam, solvable ? *part.success_rate : 0);
    if (!test && grade.verdict.outcome == Outcome::timeout && solvable) break;
    if (!test) continue;
    trials.note_right(share.n);
    share.earned = test->is_met();
    share.trivial = share.trivial || test->successes == 0;
    if (!share.earned) grade.shortfall = "gives up too often";
    if (!solvable) continue;
    const std::string tally =
        fmt::format("solved {} of {} ({:.0f}%)", test->successes, counted(test->runs, "run"),
                    100.0 * test->successes / test->runs);
    const std::string goal = fmt::format("{:g}%", 100 * test->required);
    grade.remarks.push_back(fmt::format("At N={} it {}{}.", share.n, tally,
                                        test->required > 0 ? "; the goal is " + goal : ""));
    if (test->is_close())
      flags.push_back(fmt::format("at N={} it {}, so near the goal of {} that chance may decide",
                                  share.n, tally, goal));
  }
  return grade;
}

// The best time of each exam, or none if a run was wrong. A machine's speed drifts, which could
// pass for a speed-up, so the exams take turns, and quick ones get more turns.
std::optional<std::vector<double>> best_times(Trials& trials,
                                              const std::vector<programs::Exam>& exams,
                                              double hopeless) {
  constexpr int most_turns = 12;
  constexpr double spare_seconds = 5;
  std::vector<double> best(exams.size(), std::numeric_limits<double>::infinity());
  double spent = 0;
  for (int turn = 0; turn < most_turns && (turn == 0 || best[0] < hopeless); ++turn) {
    if (turn >= timed_runs && (exams.size() == 1 || spent > spare_seconds)) break;
    for (std::size_t i = 0; i < exams.size(); ++i) {
      const programs::Examined examined = trials.run(exams[i]);
      if (!examined.verdict.passed() || examined.runs.empty()) return std::nullopt;
      for (const programs::RunRecord& record : examined.runs) {
        best[i] = std::min(best[i], own_seconds(record, exams[i].threads));
        spent += record.seconds;
      }
    }
  }
  return best;
}

std::string allowance_text(const SpeedGoal& goal, double allowed) {
  if (allowed == 0) return {};
  std::string text = "; the limit is " + duration_text(allowed);
  if (!goal.baseline) return text;
  return fmt::format("{}, which is {:g} times {}'s time", text, goal.time_factor,
                     goal.baseline->name());
}

// False if a run was wrong.
bool time_problem(Trials& trials, const SpeedGoal& goal, std::size_t problem) {
  PartGrade& grade = trials.grade;
  Share& share = grade.shares[problem];
  const double allowed = goal.allowed.empty() ? 0 : goal.allowed[problem];
  programs::Exam exam = trials.exam_at(problem);
  exam.limits.timeout = std::max(exam.limits.timeout, 1.5 * allowed);
  const double hopeless = allowed > 0 ? 2 * allowed : exam.limits.timeout;
  std::vector<programs::Exam> exams{exam};
  if (goal.speed_up > 0) {
    exams.push_back(exam);
    exams[1].threads = 1;
    exams[1].limits.timeout *= exam.threads;
  }
  const std::optional<std::vector<double>> best = best_times(trials, exams, hopeless);
  if (!best) return false;
  const double seconds = best->front();
  double measure = seconds;
  bool earned = allowed == 0 || seconds <= allowed;
  if (!earned) grade.shortfall = "too slow";
  std::string remark = fmt::format("At N={} it takes {}{}.", share.n, duration_text(seconds),
                                   allowance_text(goal, allowed));
  if (goal.speed_up > 0) {
    const double alone = best->back();
    measure = alone / seconds;
    if (earned && measure < goal.speed_up) grade.shortfall = "too little speed-up";
    earned = earned && measure >= goal.speed_up;
    remark += fmt::format(
        " With one thread in place of {} it takes {}: a speed-up of {:.2f}; the goal is {:g}.",
        exam.threads, duration_text(alone), measure, goal.speed_up);
  }
  share.earned = earned;
  grade.remarks.push_back(remark);
  trials.note_right(share.n);
  if (problem + 1 == grade.shares.size() && grade.verdict.passed()) grade.measure = measure;
  return true;
}

PartGrade examine_speed(Trials trials, const Part& part) {
  for (std::size_t i = 0; i < part.exam.problems.size(); ++i)
    if (!time_problem(trials, part.speed, i) && trials.grade.verdict.outcome == Outcome::timeout)
      break;
  return trials.grade;
}

// Processor time, which the machine's load does not change.
double baseline_seconds(const Variant& solver, const Problem& problem, bool finds_one) {
  constexpr double most_seconds = 60;
  double best = std::numeric_limits<double>::infinity();
  const auto time_runs = [&](const Send& send) {
    for (int run = 0; run < timed_runs; ++run) {
      const std::clock_t start = std::clock();
      run_silent(solver, problem, {.seed = 1, .limit = finds_one ? 1U : 0U});
      std::string message;
      pack(message, static_cast<double>(std::clock() - start + 1) / CLOCKS_PER_SEC);
      send(message);
    }
  };
  const ChildEnd end = run_in_child(time_runs, most_seconds, [&](std::string_view message) {
    best = std::min(best, unpack<double>(message));
    return Next::restart_clock;
  });
  if (end.kind != ChildEnd::Kind::finished)
    refuse("{} does not finish N={} within {} s, so it sets no limit; give smaller sizes",
           solver.name(), problem.n(), most_seconds);
  return best;
}

}  // namespace

// The wait is only sampled, and in whole clock ticks. Taken at its word, it would make a short run
// with one busy thread look faster when two are allowed. The processor time sets a floor too.
double own_seconds(const programs::RunRecord& run, int threads) {
  constexpr double sampling_error = 0.05;
  const double waited = std::max(run.starved_seconds - sampling_error, 0.0);
  const unsigned at_once = threads > 0 ? threads : usable_cores();
  const double least = std::clamp(run.cpu_seconds / std::max(at_once, 1U), 0.0, run.seconds);
  return std::max({run.seconds - waited, least, 1e-4});
}

PartGrade unearned_part(const Part& part, Verdict verdict) {
  PartGrade grade{.verdict = std::move(verdict)};
  if (!grade.verdict.is_doubtful()) grade.score = 0;
  for (const Problem& problem : part.exam.problems)
    grade.shares.push_back({.n = problem.n(),
                            .trivial = problem.n() < programs::least_telling_n ||
                                       (part.drawn_puzzles && !programs::has_solution(problem))});
  return grade;
}

PartGrade examine_part(const programs::Candidate& candidate, const Part& part, Observations& seen,
                       std::vector<std::string>& flags, const ShowSize& progress) {
  if (part.success_rate) return examine_rates({candidate, part, seen, progress}, part, flags);
  if (part.speed.is_set()) return examine_speed({candidate, part, seen, progress}, part);
  return examine_answers(candidate, part, seen, progress);
}

void set_allowed_times(Part& part) {
  SpeedGoal& goal = part.speed;
  if (!goal.baseline && goal.time_limit == 0) return;
  const bool finds_one = part.exam.hints.expect.value_or(Expect::all) != Expect::all &&
                         part.exam.hints.expect != Expect::count;
  for (const Problem& problem : part.exam.problems)
    goal.allowed.push_back(goal.baseline ? goal.time_factor *
                                               baseline_seconds(*goal.baseline, problem, finds_one)
                                         : goal.time_limit);
}

void settle_scores(StudentGrade& grade, const Rubric& rubric) {
  bool shows_work = grade.passed();
  for (const PartGrade& part : grade.parts)
    for (const Share& share : part.shares)
      shows_work = shows_work || (share.earned && !share.trivial);
  bool withheld = false;
  for (std::size_t i = 0; i < grade.parts.size(); ++i) {
    PartGrade& part = grade.parts[i];
    int earned = 0;
    for (Share& share : part.shares) {
      withheld = withheld || (share.earned && !shows_work);
      share.earned = share.earned && shows_work;
      earned += share.earned ? 1 : 0;
    }
    if (!shows_work && part.passed()) part.shortfall = finds_nothing;
    if (part.score)
      part.score =
          rounded_points(rubric.parts[i].points * earned / static_cast<double>(part.shares.size()));
  }
  if (withheld && grade.score()) grade.notes.emplace_back(withheld_points_note);
}

}  // namespace nqueens::grading
