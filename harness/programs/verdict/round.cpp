#include "harness/programs/verdict/round.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "harness/programs/output/remarks.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/programs/verdict/causes.hpp"
#include "harness/programs/verdict/endings.hpp"
#include "harness/programs/verdict/fixed_size.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

struct Run {
  const Problem* problem = nullptr;
  Process process{};
  std::optional<std::string> second{};  ///< what a driver's second call gave
  Ending ending = Ending::well;

  int n() const { return problem->n(); }
  bool is_small() const { return n() < least_telling_n; }
  Output output() const { return {*problem, answer_text(process, *problem)}; }
};

class Examiner {
 public:
  Examiner(const Candidate& candidate, const Exam& exam, const Hints& hints)
      : candidate_(candidate), exam_(exam), hints_(hints) {}

  void run(const std::vector<std::size_t>& problems, std::uint64_t seed,
           const std::function<void(int)>& progress) {
    bool hung = false;
    for (const std::size_t index : problems) {
      const Problem& problem = exam_.problems[index];
      if (hung && problem.n() < least_telling_n) continue;
      if (progress) progress(problem.n());
      Run& run = runs_.emplace_back(
          Run{&problem, run_candidate(candidate_, problem, exam_.limits, {seed, exam_.threads})});
      Process& process = run.process;
      round_.records.push_back({index, seed, RunRecord::Mark::right, process.seconds,
                                process.cpu_seconds, process.starved_seconds});
      const std::size_t mark =
          candidate_.calls_twice ? process.out.find(second_call_mark) : std::string::npos;
      if (mark != std::string::npos) {
        run.second = process.out.substr(mark + second_call_mark.size());
        process.out.erase(mark);
      }
      run.ending = ending_of(process, problem);
      if (!candidate_.function.empty() && !process.succeeded()) run.ending = Ending::badly;
      if (run.ending != Ending::badly) continue;
      // After a failure on a tiny board, the larger ones show its cause.
      const bool stopped =
          process.end != Process::End::exited && process.end != Process::End::signalled;
      if (!run.is_small()) break;
      hung = hung || stopped;
    }
  }

  // A random search that seldom succeeds may have given up every time so far.
  void wait_for_success(std::uint64_t seed) {
    constexpr int most_tries = 40;
    const auto only_denies = [&](const Run& run) {
      return run.process.succeeded() && run.process.out == runs_[0].process.out;
    };
    if (!exam_.any_size || !exam_.repeats_random || !candidate_.function.empty() ||
        !std::ranges::all_of(runs_, only_denies) || runs_.size() < 2 ||
        !says_none(runs_[0].process.out))
      return;
    Run& first = runs_[0];
    double seconds = 0;
    for (int tries = 0; tries < most_tries && seconds < exam_.limits.timeout / 2; ++tries) {
      Process again =
          run_candidate(candidate_, *first.problem, exam_.limits, {seed, exam_.threads});
      seconds += again.seconds - again.starved_seconds;
      if (!again.succeeded()) continue;
      const bool differs = again.out != first.process.out;
      first.process = std::move(again);
      if (differs) return;
    }
  }

  Round judge() {
    const std::size_t excused = declined_runs();
    for (std::size_t i = 0; i < excused; ++i) round_.records[i].mark = RunRecord::Mark::excused;
    judge_runs(excused);
    notice_fixed_size();
    for (Case& one : round_.judged.cases) {
      const Run& run = runs_[one.run];
      if (run.ending == Ending::oddly && !wants_input(run.process)) weigh_status(one, run.process);
      if (!candidate_.function.empty()) weigh_function(one, run);
      if (exam_.may_give_up && one.finding && one.reply.shown() == 0 && one.reply.remarks.surrender)
        replace_finding(
            one, make_finding(Fault::gave_up, one.n(), "it gives up, but there is a solution"));
    }
    const std::string need = unmet_need();
    for (Case& one : round_.judged.cases) {
      Process& process = runs_[one.run].process;
      if (!need.empty())
        replace_finding(one, make_finding(Fault::doubt, one.n(), need, last_words(process)));
      one.printed = std::move(process.out);
    }
    if (excused > 0) round_.judged.how += "; it refuses N below 4";
    return std::move(round_);
  }

 private:
  std::size_t declined_runs() const {
    const auto large = std::ranges::find_if_not(runs_, &Run::is_small);
    if (large == runs_.end() || large->ending != Ending::well) return 0;
    const bool declined = std::all_of(runs_.begin(), large, [&](const Run& run) {
      return declines_size(run.process, run.n(), large->process, runs_[0].n() == 1);
    });
    return declined ? large - runs_.begin() : 0;
  }

  void judge_runs(std::size_t first) {
    std::vector<Output> outputs;
    std::vector<std::size_t> places;
    std::vector<Case> failures;
    for (std::size_t i = first; i < runs_.size(); ++i) {
      const Run& run = runs_[i];
      if (run.ending == Ending::badly) {
        failures.push_back(failed_run(*run.problem, run.process, exam_.limits));
        failures.back().run = i;
      } else {
        outputs.push_back(run.output());
        places.push_back(i);
      }
    }
    // Output from N=1 alone cannot be read for sure, and is not why such a program fails.
    if (outputs.size() == 1 && outputs[0].problem.n() == 1 && !failures.empty()) outputs.clear();
    Judged& judged = round_.judged;
    if (!outputs.empty()) judged = judge_outputs(outputs, hints_);
    for (Case& one : judged.cases) one.run = places[one.run];
    judged.cases.insert(judged.cases.end(), failures.begin(), failures.end());
    std::ranges::sort(judged.cases, {}, &Case::run);
  }

  // A C program whose main returns nothing ends with whatever was left in a register.
  bool has_leftover_status() const {
    std::set<int> statuses;
    for (const Run& run : runs_)
      if (run.ending == Ending::oddly && trim(run.process.err).empty())
        statuses.insert(run.process.code);
    return statuses.size() > 1;
  }

  void weigh_status(Case& one, const Process& process) const {
    const Finding crash = *failed_run(one.problem, process, exam_.limits).finding;
    const bool leftover = trim(process.err).empty() && has_leftover_status();
    if (one.finding) {
      const Reply& reply = one.reply;
      const bool answers = reply.shown() > 0 || reply.remarks.denial || reply.remarks.surrender;
      if (!answers && !leftover && one.finding->kind != Fault::size) replace_finding(one, crash);
    } else if (!exam_.ignore_status && !leftover) {
      replace_finding(
          one, make_finding(Fault::doubt, one.n(), "its answer is right, but " + crash.message,
                            crash.evidence));
      one.finding->advice = "If the status does not matter, give --ignore-status.";
      one.finding->remedies = {"--ignore-status"};
    }
  }

  // Only what the first call got right can be blamed on the second.
  void weigh_function(Case& one, const Run& run) const {
    if (one.finding) {  // the reading options do not apply to a return value
      one.finding->advice.clear();
      one.finding->remedies.clear();
    }
    constexpr const char* again = "on a second call in one process, ";
    const std::string_view value = trim(run.process.out);
    if (run.ending == Ending::badly) {
      if (run.second) one.finding->message.insert(0, again);
    } else if (value == "[[]]" && candidate_.promise && !one.finding) {
      replace_finding(one, make_finding(Fault::count, one.n(),
                                        candidate_.function +
                                            " returns one empty board in place of no boards"));
    } else if (value == "null" && (one.finding || candidate_.promise)) {
      replace_finding(
          one, make_finding(Fault::missing, one.n(),
                            candidate_.function + " returns nothing; what it prints is no answer"));
    } else if (one.finding && one.finding->kind == Fault::unreadable &&
               (candidate_.promise || value == "true")) {
      replace_finding(one,
                      make_finding(Fault::missing, one.n(),
                                   fmt::format("{} returns {}, which is neither boards nor a count",
                                               candidate_.function, quote(value))));
    } else if (!one.finding && run.second && *run.second != run.process.out) {
      const Case second =
          judge_outputs({{one.problem, plain_text(*run.second)}}, {round_.judged.expect}).cases[0];
      // A search for one board may give up on any call.
      if (!second.finding ||
          (exam_.any_size && round_.judged.expect == Expect::one && trim(*run.second) == "null"))
        return;
      replace_finding(one, *second.finding);
      one.finding->message.insert(0, again);
      name_cause(*one.finding,
                 Cause{"keeps-state",
                       ": the first call is right. Reset any global, static or class-level "
                       "variable, and any mutable default argument."});
    }
  }

  // Whether a crash goes away, or moves on, when there are more arguments.
  bool lacks_argument(const Run& run) const {
    Candidate more = candidate_;
    more.command.words.insert(more.command.words.end(), 3, "{n}");
    const Process again = run_candidate(more, *run.problem, exam_.limits);
    return again.succeeded() ||
           (!exits_on_purpose(again) && words_of(again.err) != words_of(run.process.err));
  }

  // A program that never got to an answer is not to blame if it may have needed another way of
  // being run. After an answer, a prompt only asks for another size.
  std::string unmet_need() const {
    constexpr const char* input = "it waits for more input than N, as at a second question";
    const auto any_run = [&](auto test) { return std::ranges::any_of(runs_, test, &Run::process); };
    const std::vector<Case>& cases = round_.judged.cases;
    if (any_run(&Process::awaits_input)) return input;
    if (std::ranges::any_of(cases, &Reply::answers, &Case::reply)) return {};
    if (any_run(wants_input)) return input;
    for (const Run& run : runs_)
      if (std::string need = missing_platform(run.process); !need.empty()) return need;
    if (candidate_.language.empty() || !candidate_.function.empty() || cases.empty() ||
        !std::ranges::all_of(cases, [](const Case& one) { return is_fault(one, Fault::crash); }))
      return {};
    const Process& first = runs_.front().process;
    const Process& last = runs_.back().process;
    const bool rejects = exits_on_purpose(last) ? !words_of(last.out + last.err).empty() &&
                                                      words_of(last.err) == words_of(first.err)
                                                : lacks_argument(runs_.back());
    return rejects ? "it rejects every size, and may need other arguments" : "";
  }

  // Whether it prints the same when it is given no size at all.
  bool ignores_size() const {
    Candidate bare = candidate_;
    std::erase_if(bare.command.words, [](const std::string& word) { return word == "{n}"; });
    const Process process = run_candidate(bare, *runs_[0].problem, exam_.limits, {.input = ""});
    return !bare.command.has("{n}") && process.succeeded() && process.out == runs_[0].process.out;
  }

  // Its boards of other sizes are neither malformed nor steps, so they are read as `check` does.
  void weigh_other_sizes(Case& one, const std::string& text) const {
    if ((!is_fault(one, Fault::shape) && one.reply.passed_over == 0) || !shows_several_sizes(text))
      return;
    const std::vector<Output> parts = split_by_size(text);
    if (parts.size() == 1 && !is_fault(one, Fault::shape)) return;
    one.finding = verdict_of("", judge_outputs(parts, hints_)).finding;
    if (one.finding)
      replace_finding(one,
                      make_finding(Fault::doubt, one.n(),
                                   "it goes through sizes of its own, and " + one.finding->message,
                                   one.finding->evidence));
  }

  // The runs of a random search are read together, as its successes show how its failures end.
  void judge_at_own_size(const std::vector<Case*>& cases, int size) {
    std::vector<Output> outputs;
    std::vector<Judged> alone;
    for (const Case* one : cases) {
      outputs.push_back(
          {one->n() == size ? one->problem : Problem(size), runs_[one->run].output().text});
      alone.push_back(judge_outputs({outputs.back()}, hints_));
    }
    const auto is_right = [](const Judged& one) { return !one.cases[0].finding; };
    const bool together = !std::ranges::all_of(alone, is_right) &&
                          (std::ranges::any_of(alone, is_right) ||
                           std::ranges::count(alone, Expect::last, &Judged::expect) > 0);
    Judged judged = together ? judge_outputs(outputs, hints_) : alone[0];
    for (std::size_t i = 0; i < cases.size(); ++i) {
      Case& own = together ? judged.cases[i] : alone[i].cases[0];
      weigh_other_sizes(own, outputs[i].text);
      own.run = cases[i]->run;
      *cases[i] = std::move(own);
    }
    round_.judged.expect = judged.expect;
    round_.judged.how = judged.how + fmt::format("; N is fixed at {}", size) +
                        (exam_.any_size ? ", so no other size was tried" : "");
  }

  // About a third of programs have N written into them. They are still judged at that size.
  void notice_fixed_size() {
    const auto is_right = [](const Case& one) { return !one.finding; };
    if (std::ranges::all_of(round_.judged.cases, is_right) || !candidate_.function.empty()) return;
    std::vector<Output> outputs;
    for (const Run& run : runs_)
      if (run.ending != Ending::badly || runs_[0].ending == Ending::badly)
        outputs.push_back(run.output());
    const std::optional<int> size = fixed_size(outputs);
    if (!size || (*size == 0 && runs_[0].ending != Ending::well)) return;
    const std::string& text = outputs[0].text;
    const bool is_unknown = *size == 0 && exam_.any_size && ignores_size();
    if (*size == 0 &&
        (is_any('\0', text) || (!is_unknown && (trim(text) == "0" || says_none(text)))))
      return;
    std::vector<Case*> own;
    for (Case& one : round_.judged.cases) {
      if (runs_[one.run].ending == Ending::badly) {
        if (exam_.any_size && *size != 0) one.finding->n = *size;
      } else if ((exam_.any_size && *size != 0) || one.n() == size) {
        own.push_back(&one);
      } else if (*size != 0 || one.finding || is_unknown || !one.reply.answers()) {
        const std::string message = is_unknown   ? "it ignores N, and does not show its own size"
                                    : *size == 0 ? "its output is the same at every size"
                                                 : fmt::format("it answers for N={}", *size);
        replace_finding(one, make_finding(is_unknown ? Fault::doubt : Fault::size, one.n(), message,
                                          quote_lines("Its output starts:", text, false)));
        name_cause(*one.finding, Cause{"fixed-size", "."});
      }
    }
    if (!own.empty()) judge_at_own_size(own, *size);
  }

  const Candidate& candidate_;
  const Exam& exam_;
  const Hints& hints_;
  std::vector<Run> runs_;
  Round round_;
};

}  // namespace

Round run_round(const Candidate& candidate, const Exam& exam,
                const std::vector<std::size_t>& problems, const Hints& hints, std::uint64_t seed,
                const std::function<void(int n)>& progress) {
  Examiner examiner(candidate, exam, hints);
  examiner.run(problems, seed, progress);
  examiner.wait_for_success(seed);
  return examiner.judge();
}

}  // namespace nqueens::programs
