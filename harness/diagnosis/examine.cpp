#include "harness/diagnosis/examine.hpp"

#include <algorithm>

#include "harness/reading/statements.hpp"
#include "harness/reading/tokens.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

using End = Process::End;

constexpr Limits build_limits{
    .timeout = 120, .memory_bytes = 4096 * megabyte, .output_bytes = 16 * megabyte};

struct Run {
  const Problem* problem = nullptr;
  Process process{};
  std::optional<std::string> second{};  ///< what a driver's second call gave
  bool ended_well = false;

  int n() const { return problem->n(); }
  bool is_small() const { return n() < least_telling_n; }
  std::string start() const { return process.out.substr(0, 2000) + "\n" + process.err; }
};

// An exit status that the program chose, and not its runtime.
bool exits_on_purpose(const Process& process) {
  const bool traced =
      process.err.find("\n    at ") != std::string::npos ||  // Node
      !find_word(process.err, "traceback exception panicked panic syntaxerror indentationerror")
           .empty();
  return process.end == End::exited && process.code < 126 && !traced;
}

// "N must be at least 4"
bool asks_for_four(std::string_view text) {
  const bool bound = is_any('>', text) || !find_word(text,
                                                     "least greater larger bigger higher must "
                                                     "minimum invalid between")
                                               .empty();
  return bound && text.find_first_of("34") != std::string_view::npos;
}

bool denies_solution(std::string_view text) {
  return says_none(text) && !find_word(text, "solution solutions").empty();
}

bool refuses_small_sizes(const std::vector<Run>& runs) {
  const auto large = std::find_if_not(runs.begin(), runs.end(), std::mem_fn(&Run::is_small));
  if (large == runs.begin() || large == runs.end() || !large->ended_well) return false;
  return std::all_of(runs.begin(), large, [&](const Run& run) {
    if (run.process.end != End::exited || (run.n() == 1 && denies_solution(run.start())))
      return false;
    if (asks_for_four(run.start()) && !asks_for_four(large->start())) return true;
    return run.process.code != 0 && exits_on_purpose(run.process) && runs[0].n() == 1;
  });
}

std::vector<Run> run_all(const Candidate& candidate, const Exam& exam,
                         const std::function<void(int)>& progress) {
  std::vector<Run> runs;
  bool hung = false;
  for (const Problem& problem : exam.problems) {
    if (hung && problem.n() < least_telling_n) continue;
    if (progress) progress(problem.n());
    Run& run = runs.emplace_back(Run{&problem, run_candidate(candidate, problem, exam.limits)});
    std::string& out = run.process.out;
    const std::size_t mark = candidate.calls_twice ? out.find(second_call_mark) : std::string::npos;
    if (mark != std::string::npos) {
      run.second = out.substr(mark + second_call_mark.size());
      out.erase(mark);
    }
    run.ended_well = ended_well(run.process, problem);
    if (run.ended_well) continue;
    // After a failure on a tiny board, the larger ones show its cause.
    const bool stopped = run.process.end != End::exited && run.process.end != End::signalled;
    if (!run.is_small() || (stopped && run.n() == 1)) break;
    hung = hung || stopped;
  }
  return runs;
}

// About half of all programs have N written into them.
std::optional<Verdict> ignored_size(const std::string& name, const std::vector<Run>& runs) {
  if (runs.size() < 2 || !runs[0].ended_well || !runs[1].ended_well) return std::nullopt;
  const std::string text = plain_text(runs[0].process.out);
  const int size = runs[0].is_small() ? solved_size(text).value_or(0) : 0;
  const bool fixed = size == solved_size(plain_text(runs[1].process.out));
  const auto is_same = [&](const Run& run) { return run.process.out == runs[0].process.out; };
  const bool same = runs.size() >= 5 && std::all_of(runs.begin(), runs.end(), is_same) &&
                    text.find_first_of("123456789") != std::string::npos && !says_none(text);
  if (!fixed && !same) return std::nullopt;
  const int n = runs[runs[0].n() == 1 && trim(text) == "1" ? 1 : 0].n();
  return Verdict{
      .solver = name,
      .outcome = Outcome::wrong,
      .finding = Finding{"size", n,
                         fixed ? fmt::format("it gives boards of N={}", size)
                               : "its output is the same at every size",
                         quote_lines("Its output starts:", text, false),
                         fmt::format("N is fixed in the program, or is not read from where it was "
                                     "put. If it is meant for one size, give --sizes {}.",
                                     fixed ? std::to_string(size) : "with that size")}};
}

// Only what the first call got right can be blamed on the second.
void judge_second_calls(const std::vector<Run>& runs, Judged& judged) {
  for (Case& one : judged.cases) {
    const Run& run = *std::find_if(runs.begin(), runs.end(),
                                   [&](const Run& other) { return other.n() == one.n(); });
    const bool stumbles = run.second && !run.ended_well;
    if (stumbles) one.finding->message = "on a second call in one process, " + one.finding->message;
    if (one.finding || !run.second || *run.second == run.process.out) continue;
    const Judged again = judge_outputs({{one.problem, plain_text(*run.second)}}, {judged.expect});
    one.finding = again.cases[0].finding;
    if (!one.finding) continue;
    one.finding->message = "on a second call in one process, " + one.finding->message;
    one.finding->cause =
        "state is kept between calls: the first call is right. Reset any global, static or "
        "class-level variable, and any mutable default argument.";
  }
}

std::optional<Verdict> build(const Candidate& candidate) {
  if (candidate.build.words.empty()) return std::nullopt;
  const Process process =
      run_process({candidate.build.fill(candidate.values), "", candidate.folder}, build_limits);
  if (process.succeeded()) return std::nullopt;
  return failed_verdict(
      candidate.name, "build",
      "it did not compile; the build" + ending_text(process, build_limits).substr(2),
      quote_lines("The build says:", process.err + process.out, false));
}

}  // namespace

bool ended_well(const Process& process, const Problem& problem) {
  if (process.succeeded()) return true;
  const bool complains = !trim(process.err).empty() && !says_none(process.err);
  return exits_on_purpose(process) && !complains && !has_solution(problem);
}

Case failed_run(const Problem& problem, const Process& process, Limits limits) {
  const char* fault = process.end == End::timeout  ? "timeout"
                      : process.end == End::flood  ? "flood"
                      : process.end == End::memory ? "memory"
                                                   : "crash";
  std::string evidence = quote_lines("Its standard error ends:", process.err, true);
  if (evidence.empty()) evidence = quote_lines("Its output ends:", process.out, true);
  return {.problem = problem,
          .finding = make_finding(parse_fault(fault), problem.n(),
                                  ending_text(process, limits_at(problem.n(), limits)), evidence),
          .outcome = process.end == End::timeout ? Outcome::timeout : Outcome::crashed};
}

std::optional<Verdict> examine_build(const Candidate& candidate) { return build(candidate); }

Verdict early_verdict(const std::string& name, Fault fault, const std::string& message,
                      const std::string& evidence) {
  return {.solver = name,
          .outcome = outcome_of(fault),
          .finding = make_finding(fault, no_size, printable(message), evidence)};
}

Verdict failed_verdict(const std::string& name, const std::string& fault,
                       const std::string& message, const std::string& evidence) {
  return early_verdict(name, parse_fault(fault), message, evidence);
}

void hide_folder(Verdict& verdict, const std::string& folder) {
  if (!verdict.finding) return;
  for (std::string* text : {&verdict.finding->message, &verdict.finding->evidence})
    for (std::size_t at = 0; (at = text->find(folder + "/", at)) != std::string::npos;)
      text->erase(at, folder.size() + 1);
}

Examined examine(const Candidate& candidate, const Exam& exam,
                 const std::function<void(int n)>& progress) {
  if (const std::optional<Verdict> failed = build(candidate)) return {*failed};
  std::vector<Run> runs = run_all(candidate, exam, progress);
  if (const std::optional<Verdict> fixed = ignored_size(candidate.name, runs)) return {*fixed};
  Examined examined;
  for (bool refuses = refuses_small_sizes(runs); refuses && runs[0].is_small();) {
    examined.excused.push_back(runs[0].n());
    runs.erase(runs.begin());
  }
  std::vector<Output> outputs;
  std::vector<Case> failures;
  for (const Run& run : runs) {
    const bool denies =
        run.n() == 1 && exits_on_purpose(run.process) && denies_solution(run.start());
    if (run.ended_well || denies)
      outputs.push_back({*run.problem, run.ended_well ? plain_text(run.process.out) : "none"});
    else
      failures.push_back(failed_run(*run.problem, run.process, exam.limits));
  }
  // Output from N=1 alone cannot be read for sure, and is not why such a program fails.
  if (outputs.size() == 1 && outputs[0].problem.n() == 1 && !failures.empty()) outputs.clear();
  Judged judged = outputs.empty() ? Judged{} : judge_outputs(outputs, exam.hints);
  judged.cases.insert(judged.cases.end(), failures.begin(), failures.end());
  judge_second_calls(runs, judged);
  if (!examined.excused.empty()) judged.how += "; it refuses N below 4";
  examined.expect = judged.expect;
  examined.verdict = verdict_of(candidate.name, std::move(judged));
  return examined;
}

}  // namespace nqueens
