#include "harness/programs/verdict/round.hpp"

#include <algorithm>

#include "harness/programs/output/remarks.hpp"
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
    run.doubt("its answer is right, but " + crash.message, crash.evidence);
    run.finding->advice = "If the status does not matter, give --ignore-status.";
    run.finding->remedies = {"--ignore-status"};
  }
}

void weigh_return_value(Run& run, const Candidate& candidate) {
  const std::string_view value = trim(run.process.out);
  const auto blame = [&](Fault fault, const std::string& what) {
    run.blame(fault, candidate.function + " returns " + what);
  };
  if (value == "[[]]" && candidate.promise && !run.finding) {
    blame(Fault::count, "one empty board in place of no boards");
  } else if (value == "null" && (run.finding || candidate.promise)) {
    blame(Fault::missing, "nothing; what it prints is no answer");
  } else if (is_fault(run, Fault::unreadable) && !value.starts_with("[[") &&
             (candidate.promise || value == "true")) {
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
    // A search for one board may give up on any call, and what comes with its board may say so.
    const bool may_give_up =
        program.exam.any_size && (expect == Expect::one || expect == Expect::last);
    if (!second.finding || (may_give_up && !second.reply.answers())) return;
    const bool may_admit = may_give_up && !second.reply.is_bare;
    if (may_admit && run.n() < 6) return;  // small boards come again by chance
    // In a random search, it may as well be chance.
    const Run again = program.run(run.record.problem, run.round);
    const bool comes_again = again.process.out == run.process.out && again.second == run.second;
    if (may_admit && !comes_again) return;
    run.finding = second.finding;
    if (may_admit)
      run.doubt(second.finding->message, second.finding->evidence);
    else if (comes_again)
      name_cause(*run.finding,
                 Cause{"keeps-state",
                       ": the first call is right. Reset any global, static or class-level "
                       "variable, and any mutable default argument."});
  }
  run.finding->message.insert(0, "on a second call in one process, ");
}

}  // namespace

Run Examinee::run(std::size_t problem, int round) const {
  Run run{{exam.problems[problem]}, {problem, exam.first_seed + round}, round};
  run.prompt = prompt;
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
      run->blame(Fault::gave_up, "it gives up, but there is a solution");
  }
  for (Run* run : runs)
    if (run->second) weigh_second_call(*run, judged.expect, *this);
  return judged;
}

bool Examinee::declines_tiny_boards(Runs runs) {
  const auto large = std::ranges::find_if_not(runs, &Run::is_small);
  if (large == runs.begin() || large == runs.end() ||
      ((*large)->ending != Ending::well && !wants_input((*large)->process)))
    return false;
  const auto size_in = [](const Run* run) { return size_of_first_boards(run->output().text); };
  return std::all_of(runs.begin(), large, [&](const Run* run) {
    if (declines_size(run->process, run->n(), (*large)->process, runs[0]->n() == 1)) return true;
    const std::optional<int> own = size_in(run);  // it may fall back on a size of its own
    const Run* other = own == runs.back()->n() ? *large : runs.back();
    return own && run->process.out.size() == runs[0]->process.out.size() && own != other->n() &&
           size_in(other) == other->n();
  });
}

}  // namespace nqueens::programs
