// About a third of programs have N written into them, and ignore the size that they are given.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "harness/boards/sizes.hpp"
#include "harness/programs/output/series.hpp"
#include "harness/programs/verdict/causes.hpp"
#include "harness/programs/verdict/round.hpp"
#include "harness/programs/verdict/sweeps.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

bool is_right_at(int n, const std::string& text) {
  return !judge_readings({{Problem(n), text}}, {}).cases[0].finding;
}

std::size_t count_worded_alike(const std::vector<Output>& outputs, std::string_view text) {
  const std::string words = words_of(text);
  return std::ranges::count_if(outputs,
                               [&](const Output& one) { return words_of(one.text) == words; });
}

// The size of the count that it always prints, or else the size that it always names.
std::optional<int> size_of_constants(const std::vector<Output>& outputs) {
  constexpr int least_n = 8;  // a smaller count could be any number, such as a limit in a prompt
  std::vector<Prose> pages;
  pages.reserve(outputs.size());
  for (const Output& output : outputs) pages.push_back({{output.text}});
  std::set<Count> constants;
  for (const NumberSeries& series : find_series(pages, "")) {
    const Count first = series.values[0].value;
    const std::span values(series.values);
    const std::size_t half = values.size() / 2;
    if (std::ranges::count(values, first, &Stated::value) == std::ssize(outputs))
      constants.insert(first);
    else if (!series.is_measure && half > 0 &&
             std::ranges::max(values.first(half), {}, &Stated::value).value <
                 std::ranges::min(values.last(half), {}, &Stated::value).value)
      return std::nullopt;  // something in its output grows with N
  }
  const auto has_count_of = [&](int n) { return constants.contains(*known_solutions(n)); };
  std::optional<int> named;  // of several, the last one whose count is there
  for (const std::string& line : split(outputs[0].text.substr(0, 2000), '\n'))
    if (const auto n = named_size(line);
        n >= least_telling_n && known_solutions(*n) && (!named || has_count_of(*n)))
      named = n;
  if (named && constants.size() > 1) return named;
  for (int n = largest_published_n; n >= least_n; --n) {
    if (!has_count_of(n)) continue;
    // It may list the counts of smaller sizes too, and a gap among them is a wrong one.
    int least = n;
    while (least > least_telling_n && has_count_of(least - 1)) --least;
    const bool has_gap = least > 5 && has_count_of(least - 2) && (least < n || has_count_of(n - 3));
    return has_gap ? std::nullopt : std::optional(n);
  }
  return std::nullopt;
}

// A search that gives up may show no board, so the runs that have boards decide. One that is right
// at another size is enough; wrong ones must agree. Now and then, one is misread as obeying.
std::optional<int> size_of_boards_in(const std::vector<Output>& outputs) {
  std::set<int> obeyed;
  std::map<int, std::size_t> strays{{0, 0}};
  int right = 0;
  std::string_view right_text;
  std::optional<int> shown;
  std::string_view before;
  for (const Output& one : outputs) {
    if (std::exchange(before, one.text) != one.text) shown = size_of_first_boards(one.text);
    if (shown == one.problem.n()) obeyed.insert(*shown);
    if (obeyed.size() > 2) return std::nullopt;
    if (shown && shown != one.problem.n()) ++strays[*shown];
    if (shown <= right || !is_right_at(*shown, one.text)) continue;
    right = *shown;
    right_text = one.text;
  }
  // A time such as 14253 is a solution too, but other runs then have its words and no such board.
  if (right > 0 && strays[right] <= 1 && count_worded_alike(outputs, right_text) > 1) right = 0;
  const int size = right > 0 ? right : commonest(strays)->first;
  const bool agree = outputs[0].problem.n() != outputs.back().problem.n() &&
                     strays[size] >= std::min<std::size_t>(2, outputs.size() - 1);
  obeyed.erase(size);
  if ((right == 0 && !agree) || strays[size] <= 4 * obeyed.size()) return std::nullopt;
  return size;
}

// The same run with no size at all, unless the command has it inside a word.
std::optional<Process> run_without_size(const Examinee& program, const Run& run) {
  Candidate bare = program.candidate;
  std::erase(bare.command.words, "{n}");
  if (bare.command.has("{n}")) return std::nullopt;
  return run_candidate(bare, run.problem, program.exam.limits, {.input = ""});
}

void blame_size(Run& run, Fault fault, const std::string& message, bool ignores_size = true) {
  run.blame(fault, message, quote_lines("Its output starts:", run.output().text, false));
  if (ignores_size) name_cause(*run.finding, Cause{"fixed-size", "."});
  run.is_settled = true;
}

// A program may go through several sizes by itself. Its output is then read as a saved file is.
Judged judge_by_size(const std::string& text, const Hints& hints) {
  try {
    std::vector<Output> parts = find_sections(text, {});
    return parts.size() > 1 ? judge_sections(std::move(parts), hints) : Judged{};
  } catch (const InputError&) {
    return {};  // it names no size, or one that cannot be checked
  }
}

// Two right sizes, one beside a fault, or wrong counts show that it was split rightly. Only the
// last are enough for a failure: by their shape, or as the output is wrong as a whole too.
std::set<int> weigh_other_sizes(Run& run, const Hints& hints, Judged& reading) {
  const std::string text = run.output().text;
  Judged split = judge_by_size(text, hints);
  const Verdict verdict = verdict_of("", split);
  const auto right = std::ranges::count_if(split.cases, &Case::solves);
  const auto misstates = [](const Case& one) {
    return one.reply.stated && is_fault(one, Fault::count);
  };
  const bool miscounts = split.has_wrong_count ||
                         (misstates(run) && std::ranges::count_if(split.cases, misstates) > 2);
  if (miscounts || right > (verdict.is_doubtful() ? 1 : 0)) {
    run.finding = verdict.finding;
    const auto claims_no_fault = [](const Case& one) {
      const Remarks& said = one.reply.remarks;
      return one.is_right() || (!one.reply.answers() && (!said.denial || said.surrender));
    };
    run.has_gaps = run.finding && std::ranges::all_of(split.cases, claims_no_fault);
    const auto rank = [](const Case& one) { return std::pair(one.reply.answers(), one.n()); };
    run.reply = std::move(std::ranges::max_element(split.cases, {}, rank)->reply);
    reading.how = split.how;
  } else if (!is_fault(run, Fault::shape) || !shows_several_sizes(text)) {
    return {};
  }
  if (run.finding && !miscounts)
    run.finding = make_finding(Fault::doubt, run.finding->n,
                               "it goes through sizes of its own, and " + run.finding->message,
                               run.finding->evidence);
  run.is_settled = true;
  if (run.finding) return {};
  return {verdict.sizes.begin(), verdict.sizes.end()};
}

}  // namespace

std::optional<int> notice_fixed_size(const Examinee& program, Runs runs) {
  if (std::ranges::all_of(runs, &Run::is_right) || program.candidate.returns_answer()) return {};
  std::vector<Output> outputs;
  for (const Run* run : runs)
    if (run->ending != Ending::badly || runs[0]->ending == Ending::badly)
      outputs.push_back(run->output());
  if (const std::optional<int> size = size_of_boards_in(outputs)) return size;
  const std::string& text = outputs[0].text;
  // Tiny boards are often turned away in the same words.
  if (outputs.back().problem.n() < least_telling_n && !runs.back()->is_small()) return {};
  if (outputs.size() < 3 || outputs[0].problem.n() == outputs.back().problem.n() ||
      count_worded_alike(outputs, text) < outputs.size())
    return {};
  if (count_line_ends(text) == count_line_ends(outputs.back().text))
    if (const Judged split = judge_by_size(text, program.hints); split.has_wrong_count)
      return std::ranges::max_element(split.cases, {}, &Case::n)->n();
  if (const std::optional<int> size = size_of_constants(outputs)) return size;
  const auto is_alike = [&](const Output& one) { return differs_only_in_times(one.text, text); };
  if (!std::ranges::all_of(outputs, is_alike) || trim(text).empty() ||
      runs[0]->ending == Ending::badly || is_any('\0', text))
    return {};
  const std::optional<Process> bare = run_without_size(program, *runs[0]);
  const bool ignores_size =
      bare && bare->succeeded() && differs_only_in_times(bare->out, runs[0]->process.out);
  const bool is_unknown = program.exam.any_size && ignores_size;
  // The "no" may be that of a question.
  const bool is_menu =
      !is_unknown && trim(text) != "0" && program.run_with_input_open(*runs[0]).awaits_input;
  const bool may_be_right = std::ranges::any_of(runs, [](const Run* run) {
    return run->reply.answers() && (run->is_right() || run->finding->is_doubt());
  });
  for (Run* run : runs) {
    if (is_menu)
      run->doubt(second_question, last_words(run->process));
    else if (is_unknown)
      blame_size(*run, Fault::doubt,
                 "its output is the same at every size, and does not show its own size");
    else if (!run->reply.says_none && !says_none(text) && run->ending == Ending::well &&
             (run->reply.answers() ? run->finding.has_value() : !program.exam.any_size))
      blame_size(*run, Fault::size, "its output is the same at every size", !bare || ignores_size);
    if (is_unknown && may_be_right) run->reply = {};  // it may answer another size
  }
  return {};
}

Judged judge_at_own_size(const Examinee& program, Runs runs, int size) {
  Judged reading;
  std::set<int> sizes;  // those that it goes through by itself, and gets right
  const Run* last = nullptr;
  for (Run* run : runs) {
    if (program.exam.any_size) run->problem = Problem(size);
    if (run->ending == Ending::badly) {
      program.judge({&run, 1});
    } else if (run->n() != size) {
      blame_size(*run, Fault::size, fmt::format("it answers for N={}", size));
    } else if (last != nullptr && last->process.out == run->process.out &&
               last->process.code == run->process.code && last->process.err == run->process.err) {
      static_cast<Case&>(*run) = *last;
      run->is_settled = last->is_settled;
      run->has_gaps = last->has_gaps;
    } else {
      Judged own = program.judge({&run, 1});
      // Among many figures, some solve a smaller board by chance.
      if (is_fault(*run, Fault::shape) && run->reply.passed_over > 0 &&
          run->finding->message.ends_with("off the board"))
        run->doubt(run->finding->message + ", if its size was read rightly",
                   run->finding->evidence);
      if (run->ending == Ending::well) sizes.merge(weigh_other_sizes(*run, program.hints, own));
      if (last == nullptr || run->is_right()) reading = std::move(own);
      last = run;
    }
  }
  if (sizes.empty() && last != nullptr && (last->is_right() || !last->is_settled)) sizes = {size};
  if (!sizes.empty())
    reading.learned +=
        fmt::format("; N is fixed at {}{}", boards::sizes_text({sizes.begin(), sizes.end()}),
                    program.exam.any_size ? ", so no other size was tried" : "");
  return reading;
}

}  // namespace nqueens::programs
