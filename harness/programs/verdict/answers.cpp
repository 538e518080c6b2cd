#include "harness/programs/verdict/answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/programs/verdict/attacks.hpp"
#include "harness/programs/verdict/causes.hpp"
#include "harness/programs/verdict/counts.hpp"
#include "harness/programs/verdict/truth.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

bool fails(const Judged& judged) { return std::ranges::any_of(judged.cases, is_failure); }

// In any language, "none" is whatever the program says where there is none. Said at N=1 too, it may
// as well turn tiny boards away.
void learn_denials(const std::vector<Output>& outputs, std::vector<Reply>& replies) {
  constexpr std::size_t longest_denial = 1000;
  const auto is_mute = [&](std::size_t i) {
    return replies[i].is_unreadable() && !replies[i].remarks.error &&
           outputs[i].text.size() < longest_denial;
  };
  if (std::ranges::none_of(replies, &Reply::answers)) return;
  std::set<std::string> denials;
  for (std::size_t i = 0; i < outputs.size(); ++i)
    if (is_mute(i) && known_solutions(outputs[i].problem.n()) == 0)
      denials.insert(words_of(outputs[i].text));
  for (std::size_t i = 0; i < outputs.size(); ++i)
    if (is_mute(i) && outputs[i].problem.n() > 1 && denials.contains(words_of(outputs[i].text)))
      replies[i].says_none = true;
}

std::string describe(const Reading& reading, const Hints& hints, Expect expect) {
  std::size_t counts = 0;
  std::size_t passed_over = 0;
  const Stated* last = nullptr;
  for (const Reply& reply : reading.replies) {
    passed_over += reply.passed_over;
    if (!reply.stated) continue;
    ++counts;
    last = &*reply.stated;
  }
  std::vector<std::string> parts;
  if (expect == Expect::last && passed_over > 0) parts.emplace_back("a local search");
  if (!reading.boards.empty()) parts.push_back(reading.boards);
  if (passed_over > 0) parts.push_back(counted(passed_over, "board") + " passed over");
  if (last != nullptr)
    parts.push_back(
        (reading.replies.size() == 1 && !last->negative
             ? "a count of " + with_commas(last->value) + ", from "
             : counted(counts, "count") + (counts == 1 ? ", from " : ", the last from ")) +
        quote(last->where.text));
  return printable(
      fmt::format("{}{}; expect {}{}", hints.format.empty() ? "" : "format " + hints.format + ": ",
                  parts.empty() ? "no board and no count" : join(parts, "; "), to_string(expect),
                  hints.expect || hints.format == "count" ? "" : " (inferred)"));
}

// With no success to compare it with, a line or a score after a local optimum may say that it is
// stuck.
bool may_admit(const Output& output, const Case& one) {
  const Reply& reply = one.reply;
  if (!is_fault(one, Fault::attack) || reply.shown() != 1 || reply.malformed || reply.is_claimed)
    return false;
  const std::string_view text(output.text.data(), output.text.find_last_not_of(" \r\n") + 1);
  const std::string_view last = trim(line_at(text, text.size()));
  const std::string words = words_of(last);
  const bool is_prose = has_word(words) || display_width(words) != words.size();  // in any script
  const Board& board = reply.claim.boards[0];
  const std::string_view above = text.substr(0, text.rfind('\n'));
  const bool is_queen =
      is_prose && words_of(line_at(above, above.size())) == words;  // "Row 8, column 5"
  const bool is_under = output.first_line + count_line_ends(text) > reply.lines[0];
  const int score = attacking_pairs(board);
  const std::vector<Token> beside =
      figures_of(last.substr(std::min(last.rfind(']'), last.size())), 0);
  return ((is_under && !is_queen && (is_prose || last == std::to_string(score))) ||
          (beside.size() == 1 && beside[0].value() == score)) &&
         is_local_optimum(board);
}

Judged judge_reading(const std::vector<Output>& outputs, Reading reading, Expect expect,
                     const Hints& hints) {
  Judged judged{
      .expect = expect, .how = describe(reading, hints, expect), .premise = reading.premise};
  learn_denials(outputs, reading.replies);
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    Case& one = judged.cases.emplace_back(Case{outputs[i].problem, std::move(reading.replies[i])});
    judge_reply(outputs[i], expect, hints, one);
  }
  if (hints.expect.value_or(Expect::one) == Expect::one &&
      std::ranges::none_of(judged.cases, &Case::solves))
    for (std::size_t i = 0; i < outputs.size(); ++i)
      if (Case& one = judged.cases[i]; may_admit(outputs[i], one))
        one.doubt("it stops at a local optimum, and its closing lines may admit that",
                  quote_lines("Its output ends:", outputs[i].text, true));
  return judged;
}

// One reading of the boards, with each possible count and each possible task.
std::vector<Judged> judge_versions(const std::vector<Output>& outputs, Reading base,
                                   const std::vector<Counts>& possible, const Hints& hints) {
  std::vector<Judged> versions;
  base.series.clear();
  for (const Counts& counts : possible) {
    Reading reading = &counts == &possible.back() ? std::exchange(base, {}) : base;
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if (!counts[i]) continue;
      Reply& reply = reading.replies[i];
      reply.stated = counts[i];
      reply.claim.count = counts[i]->value;
      reply.says_none = reply.shown() == 0 && counts[i]->value == 0;
    }
    const std::optional<Expect> given = reading.expect ? reading.expect : hints.expect;
    const std::vector<Expect> expects =
        given ? std::vector{*given} : infer_expect(outputs, reading.replies, reading.has_trials);
    if (expects.size() > 1) versions.push_back(judge_reading(outputs, reading, expects[0], hints));
    versions.push_back(judge_reading(outputs, std::move(reading), expects.back(), hints));
  }
  return versions;
}

// A sure fault settles the verdict, whatever is in doubt at other sizes. A wrong answer says more
// than a hang, and a fault at a program's own size more than that it has no other.
const Case* deciding_case(const std::vector<Case>& cases) {
  const auto rank = [](const Case& one) {
    return std::tuple(!one.is_right(), !is_fault(one, Fault::gave_up), is_failure(one),
                      !is_fault(one, Fault::size), !is_fault(one, Fault::timeout, Fault::flood),
                      !(is_fault(one, Fault::unreadable) && one.is_small()), -one.n());
  };
  const auto first = std::ranges::max_element(cases, {}, rank);
  return first == cases.end() || !first->finding ? nullptr : &*first;
}

// False if the hints already say otherwise.
bool add_option(Hints& hints, std::string_view name, const std::string& value) {
  if (!hints.format.empty()) return false;
  if (name == "--count-after") return std::exchange(hints.count_after, value).empty();
  for (const Expect expect : {Expect::all, Expect::one, Expect::count, Expect::last})
    if (name == "--expect" && value == to_string(expect))
      return !std::exchange(hints.expect, expect);
  hints.skip.push_back(value);
  return true;
}

}  // namespace

bool has_solution(const Problem& problem) {
  return problem.is_puzzle() ? !puzzle_witness(problem, 1)[0].boards.empty()
                             : known_solutions(problem.n()) != 0;
}

std::string quote_lines(std::string_view title, std::string_view text, bool from_end) {
  constexpr std::size_t most_lines = 15;
  constexpr std::size_t most_bytes = 2000;
  if (trim(text).empty()) return {};
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  text = from_end ? text.substr(text.size() - std::min(text.size(), most_bytes))
                  : text.substr(0, most_bytes);
  std::vector<std::string> lines = split(decode_text(text), '\n');
  if (from_end && lines.size() > most_lines) lines.erase(lines.begin(), lines.end() - most_lines);
  lines.resize(std::min(lines.size(), most_lines));
  return std::string(title) + "\n" + indent(printable_lines(join(lines, "\n")), "  ") + "\n";
}

Judged judge_readings(const std::vector<Output>& outputs, const Hints& hints) {
  std::vector<Judged> all;
  std::vector<Output> side_table;
  for (Reading& reading : all_readings(outputs, hints)) {
    const CountChoice counts = choose_counts(outputs, reading, hints.expect);
    if (side_table.empty()) side_table = std::move(reading.table);
    if (reading.needs_count && !counts.has_true_count) continue;
    if (reading.is_decisive && counts.has_true_count) all.clear();
    for (Judged& version : judge_versions(outputs, std::move(reading), counts.possible, hints)) {
      version.has_wrong_count = counts.has_wrong_count;
      version.follows_size = counts.follows_size;
      all.push_back(std::move(version));
    }
  }
  const auto unfailed = std::ranges::find_if_not(all, fails);
  // Where every reading is wrong, the one that is right at the most sizes is the fairest.
  if (unfailed == all.end())
    return std::move(*std::ranges::min_element(all, {}, &Judged::findings));
  Judged judged = std::move(*unfailed);
  all.erase(unfailed);
  for (const Judged& other : all) doubt_between(judged, other);
  if (side_table.empty() || judged.findings() > 0) return judged;
  // It may as well be of mirror pairs, or of a search's trials.
  if (const Judged rows = judge_readings(side_table, {}); rows.has_wrong_count && fails(rows)) {
    const Finding& wrong = *deciding_case(rows.cases)->finding;
    judged.cases.back().doubt(
        fmt::format("its boards are right, but its table may be of wrong counts, as at N={}",
                    wrong.n),
        wrong.evidence);
  }
  return judged;
}

Judged judge_outputs(const std::vector<Output>& outputs, const Hints& hints) {
  return with_advice([&](const Hints& tried) { return judge_readings(outputs, tried); }, hints);
}

Judged with_advice(const std::function<Judged(const Hints&)>& judge, const Hints& hints) {
  Judged judged = judge(hints);
  const Case* open = deciding_case(judged.cases);
  if (open == nullptr || !open->finding->is_doubt()) return judged;
  std::vector<std::string> remedies;
  std::vector<std::string> sentences;
  bool can_pass = false;
  for (const auto& [name, value] : open->suggestions) {
    Hints more = hints;
    if (!add_option(more, name, value) || std::ranges::count(remedies, name + "=" + value) > 0)
      continue;
    const Judged tried = judge(more);
    const Case* decider = deciding_case(tried.cases);
    if (decider != nullptr && decider->finding->is_doubt()) continue;
    can_pass |= decider == nullptr;
    remedies.push_back(name + "=" + value);
    sentences.push_back(fmt::format("{} {} (it then {})", name, shell_word(value),
                                    decider == nullptr ? "passes" : "fails"));
  }
  // A choice that can only fail the program would be no fair way to settle a doubt.
  if (!can_pass) return judged;
  Finding& finding = *judged.cases[open - judged.cases.data()].finding;
  finding.remedies = std::move(remedies);
  finding.advice = printable("To settle it, give " + join(sentences, " or ") + ".");
  return judged;
}

Verdict verdict_of(const std::string& name, Judged judged) {
  std::vector<Case>& cases = judged.cases;
  std::ranges::stable_sort(cases, {}, &Case::n);
  Verdict verdict{.solver = name, .checked = judged.how.empty() ? "" : judged.how + judged.learned};
  std::set<int> spoilt;
  for (const Case& one : cases)
    if (one.finding) spoilt.insert(one.n());
  for (const Case& one : cases)
    if (spoilt.insert(one.n()).second) verdict.sizes.push_back(one.n());
  const Case* first = deciding_case(cases);
  if (first == nullptr) return verdict;
  verdict.outcome = outcome_of(first->finding->kind);
  verdict.finding = first->finding;
  if (const Fault kind = first->finding->kind;
      !first->problem.is_puzzle() && (kind == Fault::attack || kind == Fault::count ||
                                      kind == Fault::missing || kind == Fault::shape))
    verdict.finding->total = first->reply.claim.count.value_or(first->reply.shown());
  if (is_failure(*first) && first->finding->kind != Fault::gave_up && first->finding->cause.empty())
    name_cause(*verdict.finding, likely_cause(judged, *first));
  return verdict;
}

}  // namespace nqueens::programs
