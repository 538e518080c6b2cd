// Tries whether a program that gives no answer only needed another way of being run.
#include <fmt/format.h>

#include <algorithm>

#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/programs/run/inputs.hpp"
#include "harness/programs/verdict/round.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

constexpr std::string_view more_input = "4\n4\n4\n4\n4\n4\n4\n4\n4\n";

// Whether a crash goes away with a second number on the line of N, or ends otherwise when there
// are more arguments.
bool lacks_argument(const Examinee& program, const Run& run) {
  const Process fed = program.run_with_input(run, fmt::format("{0} {0}\n", run.n()));
  if (fed.succeeded() || wants_input(fed)) return true;
  Candidate more = program.candidate;
  more.command.words.insert(more.command.words.end(), 3, "{n}");
  const Process again = run_candidate(more, run.problem, program.exam.limits);
  // Warnings above it may differ on any run, and so may the call at which a stack overflows.
  const auto error_of = [](const Process& process) {
    const std::string_view error =
        std::string_view(process.err).substr(process.err.rfind("Traceback") + 1);
    return words_of(error.substr(0, std::min(error.find("\n\tat "), error.find("\n    at "))));
  };
  return again.succeeded() ||
         (!exits_on_purpose(again) && error_of(again) != error_of(run.process));
}

// A random search that crashes now and then may have got through by chance.
bool always_crashes(const Examinee& program, const Run& run) {
  constexpr int tries = 8;
  for (int round = 1; round <= tries; ++round)
    if (program.run(run.record.problem, round).process.succeeded()) return false;
  return true;
}

// The last line that a run printed before it waited.
std::string prompt_of(const Process& held) {
  const std::string asks = plain_text(trim(held.out));
  return std::string(line_at(asks, asks.size()));
}

// A count may have shown only in its series over the sizes. Its line may have begun with a prompt.
bool has_count(const Run& run, const std::string& out) {
  const std::optional<Stated>& count = run.reply.stated;
  const auto is_its_line = [&](const std::string& line) {
    return words_of(count->where.text).ends_with(words_of(line)) &&
           std::ranges::count(figures_of(line, 0), nqueens::to_string(count->value), &Token::text) >
               0;
  };
  return count && std::ranges::any_of(split(plain_text(out), '\n'), is_its_line);
}

bool has_answer(const Examinee& program, const Run& run, const std::string& out) {
  return has_count(run, out) ||
         judge_readings({{run.problem, plain_text(out)}}, program.hints).cases[0].reply.answers();
}

// C and C++ read on past the end of their input. A second question shows in that the program waits
// where it would crash or answer wrongly.
bool waits_before_fault(const Examinee& program, const Run& run, Runs runs) {
  // With a size of its own, what it reads is not N, but perhaps a first board.
  const bool reads_n = !program.has_own_size(run);
  const bool answers = reads_n && run.reply.answers();
  std::string input = reads_n ? input_text(program.candidate, run.problem) : "";
  if (answers) input.append(more_input.size(), '\n');  // to wait for Enter is no question
  const Process held = program.run_with_input_open(run, input);
  const auto waits_in_silence = [](const Process& it) { return it.awaits_input && it.out.empty(); };
  // It may only read its input to the end, as is usual in Node.js.
  if (!held.awaits_input ||
      (reads_n && waits_in_silence(held) &&
       waits_in_silence(program.run_with_input_open(run, input.append(more_input)))))
    return false;
  // Where it is right, it may show that it waits only after its answer.
  const auto right =
      std::ranges::find_if(runs, [](const Run* one) { return one->solves() && !one->is_small(); });
  if (reads_n && right != runs.end() &&
      has_answer(program, **right, program.run_with_input_open(**right).out))
    return false;
  if (!run.process.succeeded() && !run.reply.answers()) return true;
  return trim(held.out).size() < trim(run.process.out).size() &&
         !(answers && has_answer(program, run, held.out));
}

// Or in that more input gives another output, each time. To print the same and then go on to more
// sizes is none.
bool reads_on(const Examinee& program, const Run& run) {
  const std::string& out = run.process.out;
  const std::string input = input_text(program.candidate, program.asked(run));
  const std::string more = std::string(input).append(more_input);
  const Process fed = program.run_with_input(run, more);
  if (!fed.succeeded() || (trim(out).empty() ? fed.out == out : fed.out.starts_with(out)))
    return false;
  const std::string_view same(out.begin(), std::ranges::mismatch(out, fed.out).in1);
  if (has_count(run, std::string(same.substr(0, same.rfind('\n') + 1)))) return false;
  constexpr int tries = 8;  // a random search has only two boards to choose from at N=4
  for (int i = 0; i < tries; ++i)
    if (program.run_with_input(run, more).out != fed.out ||
        program.run_with_input(run, input).out != out)
      return false;
  // One that takes all of its input for N, as is usual in Node.js, breaks alike on any more of it.
  return program.run_with_input(run, input + "1\n1\n").out != fed.out ||
         !program.run_with_input_open(run, more).out.empty();
}

// At the end of its input, a question such as "More? (y/n)" may come to a no. So it is answered
// with each word of its own.
bool is_right_if_answered(const Examinee& program, const Run& run, Expect expect) {
  constexpr std::size_t most_answers = 12;
  constexpr int most_questions = 10'000;
  const std::string size =
      program.has_own_size(run) ? "" : input_text(program.candidate, run.problem);
  const Process held = program.run_with_input_open(run, size);
  if (!held.awaits_input) return false;
  const std::string prompt = prompt_of(held);
  std::vector<std::string_view> answers;
  for (Token token = token_at(prompt, 0); token; token = token_at(prompt, token.end()))
    if (token.is_word() || token.is_number()) answers.push_back(token.text);
  answers.emplace_back("y");
  std::ranges::reverse(answers);
  answers.resize(std::min(answers.size(), most_answers));
  Hints hints = program.hints;
  hints.expect = expect;
  for (const std::string_view answer : answers) {
    std::string input = size;
    for (int i = 0; i < most_questions; ++i) input.append(answer).append("\n");
    const Process fed = program.run_with_input_open(run, input);
    if (fed.was_stopped()) return false;
    if (fed.out != run.process.out &&
        judge_readings({{run.problem, plain_text(fed.out)}}, hints).cases[0].is_right())
      return true;
  }
  return false;
}

// A small board would be right by chance.
bool is_right_with_errors(const Examinee& program, Runs runs, Expect expect) {
  const Run& run = *runs.back();
  if (!is_fault(run, Fault::count, Fault::stated_count) || run.is_small() ||
      trim(run.process.err).empty() || !program.candidate.function.empty())
    return false;
  const std::string text = plain_text(run.process.err) + "\n" + run.output().text;
  return judge_readings({{run.problem, text}}, {expect}).cases[0].is_right();
}

// Whether its next prompt only asks for another size: given N twice, it says the same again.
bool answers_again(const Examinee& program, const Run& run) {
  const std::string input = input_text(program.candidate, program.asked(run));
  const std::string twice = program.run_with_input(run, input + input).out;
  const std::string& once = run.process.out;
  const std::string added = twice.substr(std::min(once.size(), twice.size()));
  return words_of(once).ends_with(words_of(added)) && has_answer(program, run, added);
}

// N is both an argument and on standard input. A program that needs the first and reads the second
// before its answer has taken that for something else, such as a choice from a menu.
bool takes_input_for_more(const Examinee& program, const Run& run) {
  Candidate bare = program.candidate;
  if (bare.language.empty() || !bare.function.empty()) return false;
  bare.history.keys.clear();
  bare.history.hangs_on_keys = true;  // so none are offered
  const auto starve = [&] {
    return run_candidate(bare, program.asked(run), program.exam.limits, {.input = ""});
  };
  const Process starved = starve();
  std::erase(bare.command.words, "{n}");
  const bool stops_short = run.ending == Ending::badly ||
                           count_line_ends(starved.out) + 1 < count_line_ends(run.process.out);
  return wants_input(starved) && stops_short && !wants_input(starve());
}

// A prompt for a starting board may give an example, which looks like the answer of a fixed N. Such
// a program still waits once it has N, and then goes on.
bool may_show_example(const Examinee& program, Runs runs) {
  const auto ignores_n = [&](const Run* run) {
    return program.has_own_size(*run) || is_fault(*run, Fault::size);
  };
  const auto found = std::ranges::find_if(runs, &Run::solves);
  if (found == runs.end() || (*found)->reply.shown() != 1 || (*found)->is_settled ||
      std::ranges::none_of(runs, ignores_n))
    return false;
  const Process& whole = (*found)->process;
  const Process held = program.run_with_input_open(**found);
  return held.awaits_input &&
         (wants_input(whole) || trim(held.out).size() < trim(whole.out).size());
}

}  // namespace

Process Examinee::run_with_input(const Run& run, const std::string& input) const {
  return run_candidate(candidate, asked(run), exam.limits, {run.record.seed, exam.threads, input});
}

Process Examinee::run_with_input_open(const Run& run, std::optional<std::string> input) const {
  Limits brief = exam.limits;
  brief.timeout = std::min(brief.timeout, 1 + 3 * run.seconds());
  return run_candidate(candidate, asked(run), brief,
                       {.input = std::move(input), .holds_input = true});
}

std::string Examinee::find_prompt(const Run& run) const {
  if (!candidate.function.empty()) return {};
  const Process held = run_with_input_open(run, "");
  return held.awaits_input ? prompt_of(held) : "";
}

std::string Examinee::unmet_need(Runs runs, Expect expect) const {
  const auto any_run = [&](auto test) { return std::ranges::any_of(runs, test, &Run::process); };
  const bool answers = std::ranges::any_of(runs, &Reply::answers, &Run::reply);
  // Where other sizes are answered, it may only ask again for this one.
  if (any_run(&Process::awaits_input) && !answers) return second_question;
  const Run& first = *runs[0];
  // With a size of its own, it may take N for something that has a smaller range.
  auto fault = std::ranges::find_if(runs, [&](const Run* run) {
    return is_fault(*run, Fault::crash, Fault::memory) || (run->finding && has_own_size(*run));
  });
  if (fault == runs.end())
    fault = std::ranges::find_if(
        runs, [](const Run* run) { return run->finding && !run->process.awaits_input; });
  if (fault != runs.end() && !is_fault(**fault, Fault::timeout, Fault::flood, Fault::gave_up) &&
      candidate.function.empty() &&
      (waits_before_fault(*this, **fault, runs) ||
       (is_fault(**fault, Fault::count, Fault::missing, Fault::stated_count) &&
        is_right_if_answered(*this, **fault, expect)) ||
       ((has_own_size(**fault) || std::ranges::none_of(runs, &Run::solves)) &&
        reads_on(*this, **fault))))
    return second_question;
  if (may_show_example(*this, runs)) return second_question;
  if (is_right_with_errors(*this, runs, expect))
    return "its output is right only together with its standard error";
  const auto wrong = std::ranges::find_if(runs, [](const Run* run) {
    return is_fault(*run, Fault::crash, Fault::attack, Fault::shape, Fault::count, Fault::missing);
  });
  if (wrong != runs.end() && takes_input_for_more(*this, **wrong)) return second_question;
  if (parse_count(trim(first.process.out)) && std::ranges::none_of(runs, &Run::is_right) &&
      candidate.function.empty() && first.ending != Ending::badly &&
      run(first.record.problem, first.round).process.out != first.process.out)
    return "its one number differs from run to run and is never the count, so it may be its steps";
  // What it shows before a second question may be only its start.
  const auto unfinished = std::ranges::find_if(runs, [](const Run* run) {
    return wants_input(run->process) && run->reply.answers() && run->finding && !run->is_settled;
  });
  if (unfinished != runs.end() && !answers_again(*this, **unfinished)) return second_question;
  if (answers) return {};
  if (any_run(wants_input)) return second_question;
  if (any_run(&Process::leaves_files) &&
      std::ranges::none_of(runs, &Reply::says_none, &Run::reply) && first.ending == Ending::well)
    return "it prints no answer, but writes a file that may hold it";
  for (const Run* run : runs)
    if (std::string need = missing_platform(candidate, run->process); !need.empty()) return need;
  const auto crashes = [](const Run* run) {  // where there is no solution, any status is right
    return is_fault(*run, Fault::crash) || (run->is_right() && !run->process.succeeded());
  };
  if (candidate.language.empty() || !candidate.function.empty() || runs.back()->is_right() ||
      !std::ranges::all_of(runs, crashes))
    return {};
  const Process& last = runs.back()->process;
  const auto is_like_last = [&](const Run* run) {  // a tiny board may be refused in other words
    return run->is_small() || words_of(run->process.err) == words_of(last.err);
  };
  const bool rejects =
      exits_on_purpose(last)
          ? !words_of(last.out + last.err).empty() && std::ranges::all_of(runs, is_like_last)
          : !has_answer(*this, *runs.back(), last.out) && lacks_argument(*this, *runs.back()) &&
                always_crashes(*this, *runs.back());
  return rejects ? "it rejects every size, and may need other arguments or input" : "";
}

}  // namespace nqueens::programs
