#include "harness/programs/verdict/repeats.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "harness/programs/output/remarks.hpp"
#include "harness/programs/verdict/answers.hpp"
#include "harness/verify/checker.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

// It ends well and has no answer, where there is a solution. Beside boards that were only steps, a
// number is none.
bool is_empty_handed(const Run* run) {
  return run->has_gaps ||
         (run->reply.shown() == 0 && (!run->reply.stated || run->reply.passed_over > 0) &&
          is_fault(*run, Fault::missing, Fault::unreadable, Fault::count));
}

// Where one solution may be all that is asked for, a wrong board or a short list may be a step, or
// the best that a search could do. A board that a function returns alone is its answer.
bool may_be_unclaimed(const Run& run, const Examinee& program) {
  const bool is_returned = program.candidate.returns_answer() && run.reply.is_bare;
  return program.hints.expect.value_or(Expect::one) == Expect::one &&
         run.reply.shown() + run.reply.passed_over > (is_returned ? 1 : 0) &&
         is_fault(run, Fault::attack, Fault::shape, Fault::repeat, Fault::count,
                  Fault::stated_count);
}

// The largest size shows it best. Below N=7, a random search often ends on the same board.
bool gives_other_boards(const Examinee& program, Runs runs) {
  const auto last = std::find_if(runs.rbegin(), runs.rend(), [](const Run* run) {
    return run->reply.shown() + run->reply.passed_over > 0 && !run->is_small();
  });
  if (last == runs.rend()) return false;
  const Run& run = **last;
  const auto boards_of = [&](const Run& one) {
    const Reply reply =
        all_readings({{run.problem, one.output().text}}, program.hints)[0].replies[0];
    // A search that moves queens along their columns has several in a row.
    return std::pair(reply.claim.boards,
                     reply.malformed ? reply.malformed->crowded : std::vector<Square>());
  };
  const int probes = run.n() >= 7 && std::ranges::all_of(runs, &Run::is_right) ? 1 : 3;
  for (int round = 1; round <= probes; ++round)
    if (const Run again = program.run(run.record.problem, round);
        again.process.out != run.process.out &&
        (run.reply.shown() == 0 || boards_of(again) != boards_of(run)))
      return true;
  return false;
}

// As many boards in each run, but other ones and few of all, are so many searches for one.
bool takes_samples(Runs runs) {
  std::vector<const Run*> open;
  std::ranges::copy_if(runs, std::back_inserter(open),
                       [](const Run* run) { return run->finding && run->reply.shown() > 1; });
  if (std::ssize(open) < enough_successes) return false;
  const Run& largest = *std::ranges::max(open, {}, &Run::n);
  const auto boards_of = [](const Run& run) { return run.reply.shown() + run.reply.passed_over; };
  const std::size_t shown = boards_of(largest);
  std::set<Board> seen;
  for (const Run* run : open) {
    if (boards_of(*run) != shown || 4 * shown > known_solutions(largest.n())) return false;
    if (run->n() == largest.n())
      seen.insert(run->reply.claim.boards.begin(), run->reply.claim.boards.end());
  }
  return seen.size() > shown;
}

// Mostly solutions, and either many, or a total, or some wrong boards among them.
bool may_list_all(const Run& run, bool is_sample) {
  const Reply& reply = run.reply;
  std::vector<Board> right;
  for (const Board& board : reply.claim.boards)
    if (!find_flaw(run.problem, board)) right.push_back(board);
  const std::size_t wrong = reply.shown() - right.size();
  const bool has_many = !is_sample && std::ssize(std::set(right.begin(), right.end())) > run.n();
  const bool has_total = reply.stated && !reply.stated->in_loop;
  return reply.passed_over + (has_many ? 0 : wrong) < right.size() &&
         (has_many || has_total || wrong > 0);
}

}  // namespace

bool is_solved(Runs runs, int n) {
  return std::ranges::any_of(runs, [&](const Run* run) { return run->n() == n && !run->finding; });
}

void wait_for_success(const Examinee& program, Runs runs) {
  constexpr int most_tries = 40;
  const Process first = runs[0]->process;
  const auto only_denies = [&] {
    return std::ranges::all_of(runs, [&](const Run* run) {
      return run->process.out == first.out && run->process.err == first.err;
    });
  };
  const std::string said = first.out + first.err;
  if (!program.exam.any_size || program.candidate.returns_answer() || !exits_on_purpose(first) ||
      runs.size() < 2 ||
      !(says_none(said) || (has_word(said) && std::ranges::none_of(said, is_digit))))
    return;
  double seconds_left = program.exam.limits.timeout / 2;
  for (int tries = 0; tries < most_tries && seconds_left > 0 && only_denies(); ++tries) {
    *runs[0] = program.run(runs[0]->record.problem, 0);
    seconds_left -= runs[0]->seconds();
  }
}

bool has_varied(Runs runs) {
  std::map<int, std::size_t> first;
  return std::ranges::any_of(runs, [&](const Run* run) {
    const std::size_t hash = run->record.board_hash;
    return run->ending != Ending::badly && first.try_emplace(run->n(), hash).first->second != hash;
  });
}

bool varies(const Examinee& program, Runs runs) {
  const auto any = [&](auto test) { return std::ranges::any_of(runs, test); };
  const bool any_size = program.exam.any_size;
  if (program.candidate.returns_answer() && (!any_size || program.candidate.promise)) return false;
  // A program that has N fixed has been run at that size again and again.
  if (any_size && has_varied(runs)) return true;
  const auto gives_up = [](const Run* run) { return is_fault(*run, Fault::gave_up); };
  const auto is_open = [&](const Run* run) { return may_be_unclaimed(*run, program); };
  // A wrong answer would be reported before a hang, so it must be sure.
  const bool has_open = any(is_open);
  const auto has_failed = [&](const Run* run) {
    return is_failure(*run) && !gives_up(run) && !is_fault(*run, Fault::size) && !is_open(run) &&
           !(has_open && run->process.was_stopped()) &&
           !(any_size && (is_empty_handed(run) || is_solved(runs, run->n())));
  };
  // With no board to compare, only many more runs can show that it varies.
  const auto shows_wrong_board = [&](const Run* run) { return !run->is_small() && is_open(run); };
  const auto may_be_unlucky = [&](const Run* run) {
    return gives_up(run) && run->reply.passed_over == 0 && !any(shows_wrong_board);
  };
  return !any(has_failed) && (any(may_be_unlucky) || gives_other_boards(program, runs));
}

void judge_last_boards(const Examinee& program, Runs runs, Judged& reading) {
  Examinee climber = program;
  climber.hints.expect = Expect::last;
  const bool is_sample = takes_samples(runs);
  for (Run* run : runs) {
    const Reply& reply = run->reply;
    if (!run->finding || run->is_settled || reply.shown() == 0 ||
        reply.shown() + reply.passed_over < 2 || may_list_all(*run, is_sample))
      continue;
    Run tried = *run;
    Judged last = climber.judge(std::array{&tried});
    if (tried.finding) continue;
    *run = std::move(tried);
    last.learned = reading.learned;
    if (reading.expect == Expect::all || (reading.expect == Expect::one && run->round == 0))
      reading = std::move(last);
  }
}

void compare_with_successes(const Examinee& program, Runs runs) {
  std::vector<Run> successes;  // copies, as their own verdicts stand
  std::vector<Run*> together;
  for (Run* run : runs) {
    if (run->solves() && std::ssize(successes) < enough_successes) successes.push_back(*run);
    if (run->finding && run->ending != Ending::badly && !run->is_settled) together.push_back(run);
  }
  if (successes.empty() || together.empty() || program.candidate.promise) return;
  for (Run& run : successes) together.push_back(&run);
  std::ranges::stable_sort(together, {}, &Run::n);
  program.judge(together);
}

void weigh_exits(Runs runs) {
  const auto first = std::ranges::find_if(runs, &Run::solves);
  const auto ends_otherwise = [](const Run* run) {
    return run->solves() && !run->process.succeeded();
  };
  const bool has_model = first != runs.end() && std::ranges::none_of(runs, ends_otherwise);
  const auto last_line = [](const Run* run) {
    const std::string_view err = trim(run->process.err);
    return plain_text(line_at(err, err.size()));
  };
  const std::string usual = first == runs.end() ? "" : words_of(last_line(*first));
  for (Run* run : runs) {
    const Process& process = run->process;
    if (!run->finding || run->ending == Ending::badly || run->is_settled || run->n() == 1 ||
        (run->reply.answers() && !is_fault(*run, Fault::attack, Fault::shape)))
      continue;
    // Against a claim of success, only what no success has on standard error raises a doubt.
    const bool claims = run->reply.is_claimed;
    const std::string line = last_line(run);
    const bool differs = !trim(process.err).empty() && words_of(line) != usual &&
                         (!claims || (has_model && usual.empty()));
    const bool admits = (has_model && !process.succeeded()) ||
                        (differs && !claims && find_remarks({{line, run->n()}}).surrender);
    if (admits && !has_solution(run->problem))
      run->finding.reset();
    else if (admits && !wants_input(process))
      run->blame(Fault::gave_up, "it gives up, but there is a solution", last_words(process));
    else if (differs && run->reply.answers())
      run->doubt("its last board is no solution, and it may admit that", last_words(process));
  }
}

void allow_for_chance(const Examinee& program, std::vector<Run*>& runs) {
  const bool has_success = std::ranges::any_of(runs, &Run::solves);
  const bool has_gaps = std::ranges::any_of(runs, &Run::has_gaps);
  std::vector<Run*> kept;
  for (Run* run : runs) {
    const Remarks& said = run->reply.remarks;
    const bool is_made_up_for = (program.exam.any_size || is_fault(*run, Fault::gave_up)) &&
                                (is_solved(runs, run->n()) || (has_gaps && !run->has_gaps));
    // A wrong board is evidence only as the one answer of a run that ends as the successes do,
    // or that has nothing else by which it could differ from them.
    if (may_be_unclaimed(*run, program)) {
      const bool may_be_its_best = !run->reply.is_claimed && !has_solution(run->problem);
      const bool is_bare =
          run->reply.is_bare && run->process.succeeded() && run->process.err.empty();
      if (!(has_success || is_bare) || may_be_its_best || run->reply.shown() > 1 ||
          !is_fault(*run, Fault::attack, Fault::shape))
        run->doubt("it is a random search, so what it shows need not be its answer: " +
                       run->finding->message,
                   quote_lines("Its output ends:", run->process.out, true));
    } else if (is_made_up_for && is_empty_handed(run)) {
      if (!said.denial || said.surrender) continue;
      run->doubt("on some runs it denies that there is a solution", quoted_line(*said.denial));
    } else if (program.exam.any_size && has_success && is_empty_handed(run) && !said.denial &&
               run->reply.says_none && !run->is_small()) {
      run->blame(Fault::gave_up, "it gives up on every run");
    } else if (is_fault(*run, Fault::gave_up, Fault::timeout, Fault::flood, Fault::unreadable,
                        Fault::size) &&
               (is_made_up_for || run->round > 0)) {
      continue;
    }
    kept.push_back(run);
  }
  runs = std::move(kept);
}

}  // namespace nqueens::programs
