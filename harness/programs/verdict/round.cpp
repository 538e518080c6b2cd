#include "harness/programs/verdict/round.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/programs/output/remarks.hpp"
#include "harness/programs/run/inputs.hpp"
#include "harness/programs/verdict/causes.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

bool ends_oddly_in_silence(const Run* run) {
  return run->ending == Ending::oddly && trim(run->process.err).empty();
}

// In any language, "none" is also the way in which it leaves where there is none.
bool leaves_as_for_none(const Run& run, Runs runs) {
  const auto is_alike = [&](const Run* other) {
    return known_solutions(other->n()) == 0 &&
           words_of(other->process.err) == words_of(run.process.err);
  };
  return !run.reply.answers() && !trim(run.process.err).empty() &&
         std::ranges::any_of(runs, &Run::solves) && std::ranges::any_of(runs, is_alike) &&
         (raises_on_purpose(run.process) || !find_remarks({{run.process.err, run.n()}}).error);
}

// A C main that returns nothing ends with whatever was left in a register, and exit(1) is a common
// way out of a search. So a status that comes with no message is no more than a hint.
void weigh_status(Run& run, Runs runs, const Exam& exam) {
  const Finding crash = failure_of(run.process, run.n(), exam.limits);
  const auto shows_it_idle = [&](const Run* other) {
    return ends_oddly_in_silence(other) &&
           (other->is_right() || other->process.code != run.process.code);
  };
  if (ends_oddly_in_silence(&run) && std::ranges::any_of(runs, shows_it_idle)) return;
  const Remarks& said = run.reply.remarks;
  const bool is_mute = run.reply.shown() == 0 && !said.denial && !said.surrender;
  if (leaves_as_for_none(run, runs)) {
    run.ending = Ending::well;
  } else if (run.finding || (!run.reply.answers() && std::ranges::none_of(runs, &Run::solves))) {
    if (is_mute) run.finding = crash;
  } else if (!exam.ignore_status) {
    run.finding = make_finding(Fault::doubt, run.n(), "its answer is right, but " + crash.message,
                               crash.evidence);
    run.finding->advice = "If the status does not matter, give --ignore-status.";
    run.finding->remedies = {"--ignore-status"};
  }
}

void weigh_return_value(Run& run, const Candidate& candidate) {
  const std::string_view value = trim(run.process.out);
  const auto blame = [&](Fault fault, const std::string& what) {
    run.finding = make_finding(fault, run.n(), candidate.function + " returns " + what);
  };
  if (value == "[[]]" && candidate.promise && !run.finding) {
    blame(Fault::count, "one empty board in place of no boards");
  } else if (value == "null" && (run.finding || candidate.promise)) {
    blame(Fault::missing, "nothing; what it prints is no answer");
  } else if (is_fault(run, Fault::unreadable) && (candidate.promise || value == "true")) {
    blame(Fault::missing, quote(value) + ", which is neither boards nor a count");
  } else if (run.finding) {  // the reading options do not apply to a return value
    run.finding->advice.clear();
    run.finding->remedies.clear();
  }
}

// Only what the first call got right can be blamed on the second.
void weigh_second_call(Run& run, Expect expect, const Examinee& program) {
  if (run.ending != Ending::badly) {
    if (run.finding || *run.second == run.process.out) return;
    const Case second = judge_outputs({{run.problem, plain_text(*run.second)}}, {expect}).cases[0];
    // A search for one board may give up on any call.
    const bool finds_one = expect == Expect::one || expect == Expect::last;
    if (!second.finding || (program.exam.any_size && finds_one && !second.reply.answers())) return;
    run.finding = second.finding;
    // In a random search, it may as well be chance.
    if (const Run again = program.run(run.record.problem, run.round);
        again.process.out == run.process.out && again.second == run.second)
      name_cause(*run.finding,
                 Cause{"keeps-state",
                       ": the first call is right. Reset any global, static or class-level "
                       "variable, and any mutable default argument."});
  }
  run.finding->message.insert(0, "on a second call in one process, ");
}

// Whether a crash goes away with a second number on the line of N, or ends otherwise when there
// are more arguments.
bool lacks_argument(Candidate more, const Run& run, const Limits& limits) {
  const std::string twice = fmt::format("{0} {0}\n", run.n());
  if (const Process fed = run_candidate(more, run.problem, limits, {.input = twice});
      fed.succeeded() || wants_input(fed))
    return true;
  more.command.words.insert(more.command.words.end(), 3, "{n}");
  const Process again = run_candidate(more, run.problem, limits);
  const auto error_of = [](const Process& process) {  // warnings above it may differ on any run
    return words_of(process.err.substr(process.err.rfind("Traceback") + 1));
  };
  return again.succeeded() ||
         (!exits_on_purpose(again) && error_of(again) != error_of(run.process));
}

// C and C++ read on past the end of their input. A second question shows in that the program waits
// where it would crash or deny a solution, or in that more input gives another output, each time.
// To print the same and then go on to more sizes is none.
bool reads_on(const Examinee& program, const Run& run) {
  const Problem& asked = program.exam.problems[run.record.problem];
  const std::string& out = run.process.out;
  if (!run.reply.answers()) {
    const Process held = program.run_with_input_open(run);
    if (!run.process.succeeded()) return held.awaits_input;
    if (held.awaits_input && trim(held.out).size() < trim(out).size()) return true;
  }
  const auto given = [&](const std::string& more) {
    return run_candidate(
        program.candidate, asked, program.exam.limits,
        {run.record.seed, program.exam.threads, input_text(program.candidate, asked) + more});
  };
  const std::string more = "4\n4\n4\n4\n4\n4\n4\n4\n4\n";
  const Process fed = given(more);
  return fed.succeeded() && (trim(out).empty() ? fed.out != out : !fed.out.starts_with(out)) &&
         given(more).out == fed.out && given("").out == out;
}

}  // namespace

Run Examinee::run(std::size_t problem, int round) const {
  Run run{{exam.problems[problem]}, {problem, exam.first_seed + round}, round};
  Process& process = run.process;
  process = run_candidate(candidate, run.problem, exam.limits, {run.record.seed, exam.threads});
  run.record.seconds = process.seconds;
  run.record.cpu_seconds = process.cpu_seconds;
  run.record.starved_seconds = process.starved_seconds;
  if (const std::size_t mark = process.out.find(second_call_mark);
      candidate.calls_twice && mark != std::string::npos) {
    run.second = process.out.substr(mark + second_call_mark.size());
    process.out.erase(mark);
  }
  const bool must_return =
      !candidate.function.empty() && (candidate.promise || !raises_on_purpose(process));
  run.ending =
      must_return && !process.succeeded() ? Ending::badly : ending_of(process, run.problem);
  return run;
}

Process Examinee::run_with_input_open(const Run& run) const {
  Limits brief = exam.limits;
  brief.timeout = std::min(brief.timeout, 1 + 3 * run.seconds());
  return run_candidate(candidate, exam.problems[run.record.problem], brief, {.holds_input = true});
}

Judged Examinee::judge(Runs runs) const {
  std::vector<Run*> ended;
  std::vector<Output> outputs;
  for (Run* run : runs) {
    if (run->ending == Ending::badly) {
      run->finding = failure_of(run->process, run->n(), exam.limits);
    } else {
      ended.push_back(run);
      outputs.push_back(run->output());
    }
  }
  Judged judged = outputs.empty() ? Judged{} : judge_outputs(outputs, hints);
  for (std::size_t i = 0; i < ended.size(); ++i)
    static_cast<Case&>(*ended[i]) = std::move(judged.cases[i]);
  judged.cases.clear();
  for (Run* run : ended) {
    if (run->ending == Ending::oddly && !wants_input(run->process)) weigh_status(*run, runs, exam);
    if (candidate.returns_answer()) weigh_return_value(*run, candidate);
    if (exam.may_give_up && run->finding && run->reply.shown() == 0 && run->reply.remarks.surrender)
      run->finding = make_finding(Fault::gave_up, run->n(), "it gives up, but there is a solution");
  }
  for (Run* run : runs)
    if (run->second) weigh_second_call(*run, judged.expect, *this);
  return judged;
}

bool Examinee::declines_tiny_boards(Runs runs) {
  const auto large = std::ranges::find_if_not(runs, &Run::is_small);
  return large != runs.begin() && large != runs.end() && (*large)->ending == Ending::well &&
         std::all_of(runs.begin(), large, [&](const Run* run) {
           return declines_size(run->process, run->n(), (*large)->process, runs[0]->n() == 1);
         });
}

std::string Examinee::unmet_need(Runs runs) const {
  const auto any_run = [&](auto test) { return std::ranges::any_of(runs, test, &Run::process); };
  if (any_run(&Process::awaits_input)) return second_question;
  const Run& first = *runs[0];
  const auto crash = std::ranges::find_if(
      runs, [](const Run* run) { return is_fault(*run, Fault::crash, Fault::memory); });
  const Run& suspect = crash == runs.end() ? first : **crash;
  if (suspect.finding && !is_fault(suspect, Fault::timeout, Fault::flood) &&
      candidate.function.empty() && std::ranges::none_of(runs, &Run::solves) &&
      reads_on(*this, suspect))
    return second_question;
  if (parse_count(trim(first.process.out)) && std::ranges::none_of(runs, &Run::is_right) &&
      candidate.function.empty() &&
      run(first.record.problem, first.round).process.out != first.process.out)
    return "its one number differs from run to run and is never the count, so it may be its steps";
  // After an answer, a prompt only asks for another size.
  if (std::ranges::any_of(runs, &Reply::answers, &Run::reply)) return {};
  if (any_run(wants_input)) return second_question;
  if (any_run(&Process::leaves_files) &&
      std::ranges::none_of(runs, &Reply::says_none, &Run::reply) && first.ending != Ending::badly)
    return "it prints no answer, but writes a file that may hold it";
  for (const Run* run : runs)
    if (std::string need = missing_platform(candidate, run->process); !need.empty()) return need;
  if (candidate.language.empty() || !candidate.function.empty() ||
      !std::ranges::all_of(runs, [](const Run* run) { return is_fault(*run, Fault::crash); }))
    return {};
  const Process& last = runs.back()->process;
  const bool rejects = exits_on_purpose(last)
                           ? !words_of(last.out + last.err).empty() &&
                                 words_of(last.err) == words_of(runs[0]->process.err)
                           : lacks_argument(candidate, *runs.back(), exam.limits);
  return rejects ? "it rejects every size, and may need other arguments or input" : "";
}

}  // namespace nqueens::programs
