#include "harness/programs/verdict/examine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <deque>
#include <numeric>
#include <set>
#include <utility>

#include "harness/boards/sizes.hpp"
#include "harness/programs/verdict/repeats.hpp"
#include "harness/programs/verdict/round.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

using Mark = RunRecord::Mark;

Mark mark_of(const Case& one) {
  if (!one.finding) return Mark::right;
  if (one.finding->kind == Fault::gave_up) return Mark::gave_up;
  return one.finding->is_doubt() ? Mark::doubtful : Mark::wrong;
}

class Examiner {
 public:
  Examiner(Examinee program, const std::function<void(int)>& progress)
      : program_(std::move(program)), exam_(program_.exam), progress_(progress) {
    problems_.resize(exam_.problems.size());
    std::iota(problems_.begin(), problems_.end(), 0);
  }

  Examined examine() {
    while (rounds_ < exam_.seeds && !problems_.empty()) add_round();
    if (exam_.any_size && !size_ && rounds_ == 1) set_refused_sizes_aside();
    const bool is_random = exam_.repeats_random && exam_.seeds == 1 && varies(program_, runs_);
    if (is_random) repeat_random();
    const bool finds_one = reading_.expect == Expect::one || reading_.expect == Expect::last;
    if (size_ || (rounds_ > 1 && finds_one)) compare_with_successes(program_, runs_);
    // Beside the successes, a time that equals a run's number of boards no longer looks like a
    // total.
    if (may_climb_) judge_last_boards(program_, runs_, reading_);
    if (is_random || (finds_one && exam_.may_give_up)) weigh_exits(runs_);
    if (is_random) allow_for_chance(program_, runs_);
    if (has_varied_ && exam_.any_size) set_unsolved_sizes_aside();
    return conclude();
  }

 private:
  // It stops at a failure that larger sizes would repeat. After one on a tiny board, they show its
  // cause.
  std::vector<Run*> run_each() {
    std::vector<Run*> round;
    bool hung = false;
    for (const std::size_t problem : problems_) {
      const int n = exam_.problems[problem].n();
      if (hung && n < least_telling_n) continue;
      if (progress_) progress_(n);
      const Run& run = *round.emplace_back(&store_.emplace_back(program_.run(problem, rounds_)));
      if (run.ending == Ending::badly && !run.is_small()) break;
      // The same boards at every size so far show that N is fixed.
      const auto is_alike = [&](const Run* other) { return other->process.out == run.process.out; };
      if (exam_.any_size && n == least_telling_n + 1 && round.size() > 2 &&
          std::ranges::all_of(round, is_alike) && size_of_first_boards(run.output().text))
        break;
      hung |= run.process.was_stopped();
    }
    return round;
  }

  void set_tiny_boards_aside(std::vector<Run*>& round) {
    if (Examinee::declines_tiny_boards(round)) {
      for (std::size_t i = 0; exam_.problems[i].n() < least_telling_n; ++i)
        examined_.runs.push_back({.problem = i, .mark = Mark::excused});
      std::erase_if(round, std::mem_fn(&Run::is_small));
    }
    // Output from N=1 alone cannot be read for sure, and is not why such a program fails.
    const auto fails = [](const Run* run) { return run->ending == Ending::badly; };
    if (round.size() > 1 && round[0]->n() == 1 && !fails(round[0]) &&
        std::all_of(round.begin() + 1, round.end(), fails))
      round.erase(round.begin());
  }

  // The sizes are only a default, so a program may have limits of its own.
  void set_refused_sizes_aside() {
    const auto set_aside = [&](auto begin, auto end, const Run& edge, const char* side) {
      const auto declines = [&](const Run* run) {
        return run->is_right() || (!run->reply.answers() && run->reply.passed_over == 0 &&
                                   declines_beyond(run->process, edge.n(), edge.process));
      };
      if (begin == end || !std::all_of(begin, end, declines)) return;
      reading_.learned += fmt::format("; it refuses N {} {}", side, edge.n());
      for (auto run = begin; run != end; ++run) std::erase(problems_, (*run)->record.problem);
      runs_.erase(begin, end);
    };
    const auto last = std::find_if(runs_.rbegin(), runs_.rend(), std::mem_fn(&Run::solves));
    if (last == runs_.rend()) return;
    set_aside(last.base(), runs_.end(), **last, "above");
    const auto first =
        std::find_if_not(runs_.rbegin(), runs_.rend(), std::mem_fn(&Run::is_right)).base();
    if (first == runs_.end()) return;
    const Run& least = **first;
    set_aside(runs_.begin(), first, least, "below");
    if (least.n() > least_telling_n || !runs_.back()->solves()) return;
    for (Run* run : runs_)
      if (is_fault(*run, Fault::crash) &&
          opens_with_bound(least.process, runs_.back()->process, least.n()))
        run->doubt(run->finding->message + ", but its prompt may ask for a larger N",
                   last_words(run->process));
  }

  // The runs are few, and N=6 is hard for a local search. To give up is no wrong answer.
  void set_unsolved_sizes_aside() {
    const auto gives_up = [](const Run* run) { return is_fault(*run, Fault::gave_up); };
    std::set<int> solved;
    std::set<int> unsolved;
    for (const Run* run : runs_)
      if (run->solves() || gives_up(run)) (run->solves() ? solved : unsolved).insert(run->n());
    if (unsolved.empty() || unsolved.size() >= solved.size()) return;
    std::erase_if(runs_, gives_up);
    reading_.learned +=
        "; it gave up at N=" + boards::sizes_text({unsolved.begin(), unsolved.end()});
  }

  Judged judge(Runs runs) const {
    return size_ ? judge_at_own_size(program_, runs, *size_) : program_.judge(runs);
  }

  // What a program prints before it has N may as well be the answer for a size of its own. So its
  // prompt is left out only if that makes every run right.
  void try_without_prompt(Runs round, Judged& reading) {
    const auto open =
        std::ranges::find_if(round, [](const Run* run) { return is_fault(*run, Fault::doubt); });
    if (open == round.end()) return;
    for (const std::string& prompt : {program_.find_prompt(**open), std::string()}) {
      if (std::exchange(program_.prompt, prompt) == prompt) return;
      for (Run* run : round) run->prompt = prompt;
      reading = judge(round);
      if (std::ranges::all_of(round, &Run::is_right)) return;
    }
  }

  void add_round() {
    std::vector<Run*> round = run_each();
    if (rounds_++ == 0) {
      wait_for_success(program_, round);
      set_tiny_boards_aside(round);
    }
    const auto successes = std::ranges::count_if(runs_, &Run::solves);
    // A search with a fixed N may first succeed in the run that happens to ask for that size.
    std::set<int> solved;
    for (const Run* run : runs_)
      if (run->solves()) solved.insert(run->n());
    const bool may_be_fixed = !size_ && solved.size() <= (exam_.any_size ? 1 : 0);
    runs_.insert(runs_.end(), round.begin(), round.end());
    Judged reading = judge(round);
    if (rounds_ == 1) try_without_prompt(round, reading);
    // Beside a count that follows N, the answers for other sizes are only examples.
    if (may_be_fixed && !reading.follows_size) size_ = notice_fixed_size(program_, round);
    const bool is_found_fixed = may_be_fixed && size_;
    if (is_found_fixed) reading = judge(runs_);
    if ((successes == 0 || is_found_fixed) && !reading.how.empty()) reading_ = std::move(reading);
    if (may_climb_) judge_last_boards(program_, round, reading_);
    problems_.clear();
    for (Run* run : round) {
      if (const std::vector<Board>& boards = run->reply.claim.boards; !boards.empty())
        for (const int column : boards.back())
          run->record.board_hash = run->record.board_hash * 131 + column;
      if (run->round > 0) extra_seconds_ += run->seconds();
      // Another seed would only cost the time again.
      if (run->ending != Ending::badly && !is_fault(*run, Fault::size))
        problems_.push_back(run->record.problem);
      if (run->solves() && successes >= enough_successes && !may_be_fixed)
        *run = {{run->problem}, run->record, run->round};  // to save memory
    }
  }

  // A fault that shows in one run of eight escapes 48 runs twice in a thousand times, and one in a
  // run of thirty escapes 200 as seldom. A class cannot wait for those. A size that is still
  // unsolved gets more. They stop once they have taken as long as one run may.
  void repeat_random() {
    const int enough_runs = exam_.any_size ? 200 : 48;
    constexpr std::size_t most_runs = 500;
    const auto is_done = [&](std::size_t problem) {
      const Problem& asked = size_ && exam_.any_size ? Problem(*size_) : exam_.problems[problem];
      return is_solved(runs_, asked.n()) || !has_solution(asked);
    };
    const auto is_extra = [](const Run* run) { return run->round > 0 && !run->is_small(); };
    may_climb_ = !program_.hints.expect && reading_.expect != Expect::count &&
                 (reading_.expect != Expect::all || !std::ranges::all_of(runs_, &Run::is_right));
    if (may_climb_) judge_last_boards(program_, runs_, reading_);
    if (size_ && !problems_.empty()) problems_ = {problems_.back()};
    while (extra_seconds_ < exam_.limits.timeout && runs_.size() < most_runs) {
      if (std::ranges::count_if(runs_, is_extra) >= enough_runs) std::erase_if(problems_, is_done);
      if (problems_.empty()) break;
      const std::clock_t start = std::clock();  // a long log takes longer to read than to print
      add_round();
      extra_seconds_ += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    // A search that shows nothing when it gives up was only thought to vary.
    has_varied_ = has_varied(runs_);
    reading_.learned +=
        fmt::format("; {}it was run {} times",
                    has_varied_ ? "its boards vary, as in a random search, so " : "", runs_.size());
  }

  Examined conclude() {
    const Candidate& candidate = program_.candidate;
    const std::string need = program_.unmet_need(runs_, reading_.expect);
    for (Run* run : runs_) {
      examined_.has_open_answer |=
          run->reply.answers() && run->finding && (is_fault(*run, Fault::doubt) || !need.empty());
      if (!need.empty())
        run->doubt(need, last_words(run->process));
      else if (run->finding && (run->round > 0 || exam_.seeds > 1))
        run->finding->message.insert(0, candidate.command.has("{seed}")
                                            ? fmt::format("with seed {}, ", run->record.seed)
                                            : fmt::format("on run {}, ", run->round + 1));
      examined_.runs.emplace_back(run->record).mark = mark_of(*run);
      if (run->round > 0 && !run->finding) run->reply = {};  // a cause is sought in one of each
      if ((!exam_.may_give_up || !is_fault(*run, Fault::gave_up)) &&
          exam_.deciding_n.value_or(run->n()) == run->n())
        reading_.cases.push_back(std::move(*run));
    }
    if (examined_.refuses_tiny_boards()) reading_.learned += "; it refuses N below 4";
    if (exam_.seeds > 1) {
      const auto gave_up = std::ranges::count(examined_.runs, Mark::gave_up, &RunRecord::mark);
      reading_.learned += "; " + counted(examined_.runs.size(), "run") +
                          (gave_up == 0 ? "" : fmt::format(", {} given up", gave_up));
    }
    examined_.expect = reading_.expect;
    examined_.verdict = verdict_of(candidate.name, std::move(reading_));
    return std::move(examined_);
  }

  Examinee program_;
  const Exam& exam_;
  const std::function<void(int)>& progress_;
  std::vector<std::size_t> problems_;  // for the next round
  int rounds_ = 0;
  bool may_climb_ = false;
  bool has_varied_ = false;
  double extra_seconds_ = 0;
  std::deque<Run> store_;
  std::vector<Run*> runs_;   // those that count
  std::optional<int> size_;  // if N is fixed
  Judged reading_;           // of the first round with a success
  Examined examined_;
};

}  // namespace

std::optional<Verdict> examine_build(const Candidate& candidate) {
  const std::optional<Process> failure = build_candidate(candidate);
  if (!failure) return std::nullopt;
  if (const std::string need = missing_platform(candidate, *failure); !need.empty())
    return early_verdict(candidate.name, Fault::doubt, need, last_words(*failure));
  return early_verdict(
      candidate.name, Fault::build,
      "it did not compile; the build" + ending_text(*failure, compile_limits).substr(2),
      quote_lines("The build says:", failure->err + failure->out, false));
}

Verdict early_verdict(const std::string& name, Fault fault, const std::string& message,
                      const std::string& evidence) {
  return {.solver = name,
          .outcome = outcome_of(fault),
          .finding = make_finding(fault, no_size, printable(message), evidence)};
}

void hide_folder(Verdict& verdict, const std::string& folder) {
  if (!verdict.finding) return;
  for (std::string* text : {&verdict.finding->message, &verdict.finding->evidence})
    *text = without(*text, folder + "/");
}

Examined examine(const Candidate& candidate, const Exam& exam,
                 const std::function<void(int n)>& progress) {
  if (const std::optional<Verdict> failed = examine_build(candidate)) return {*failed};
  // A function's name says what it returns, unless the user does.
  const Hints of_value{exam.hints.expect ? exam.hints.expect : candidate.promise};
  return Examiner({candidate, exam, candidate.returns_answer() ? of_value : exam.hints}, progress)
      .examine();
}

}  // namespace nqueens::programs
