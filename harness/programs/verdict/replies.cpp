// Judges one reading of one output: its boards and its count, and then the words around them.
#include <map>
#include <set>

#include "harness/boards/diagram.hpp"
#include "harness/programs/output/remarks.hpp"
#include "harness/programs/verdict/answers.hpp"
#include "harness/programs/verdict/truth.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

Finding malformed_finding(const Problem& problem, const MalformedBoard& malformed) {
  constexpr int largest_drawn_n = 32;
  Finding finding =
      make_finding(malformed.crowded.empty() ? Fault::shape : Fault::attack, problem.n(),
                   printable(fmt::format("on line {}, {}", malformed.line, malformed.defect)),
                   printable_lines(malformed.text));
  if (!malformed.crowded.empty() && problem.n() <= largest_drawn_n) {
    boards::Diagram diagram(problem.n());
    diagram.put(malformed.crowded, boards::Sign::queen);
    diagram.mark_attack(malformed.crowded[0], malformed.crowded[1]);
    finding.evidence = boards::diagram_text(diagram, false);
  }
  return finding;
}

std::optional<Finding> first_bad_board(const Problem& problem, const std::vector<Board>& boards,
                                       const std::vector<std::size_t>& lines) {
  for (std::size_t i = 0; i < boards.size(); ++i)
    if (std::optional<Finding> finding = judge_board(problem, boards[i])) {
      finding->message = fmt::format("on line {}, {}", lines[i], finding->message);
      return finding;
    }
  return std::nullopt;
}

Finding about_line(Fault fault, int n, const std::string& message, const Quote& quote) {
  return make_finding(fault, n, message, quoted_line(quote));
}

// The line may as well be no part of the answer.
void doubt_line(Case& one, const std::string& message, const Quote& quote) {
  one.doubt(message, quoted_line(quote));
  suggest_skip(one, quote.text);
}

// The first of at least `count` lines that each have N letters, numbers or marks in a row. Boards
// in a form that is not known here must not pass as noise around a right count.
std::optional<Quote> find_unread_boards(const Output& output, Count count) {
  const std::string_view text = output.text;
  const int n = output.problem.n();
  Count lines = 0;
  std::set<std::string_view> kinds;  // one line again and again is a trace
  for (std::size_t at = 0; count >= 10 && at < text.size(); at += line_at(text, at).size() + 1) {
    const std::string_view line = line_at(text, at);
    int pieces = 0;
    for (Token token = token_at(line, 0); token; token = token_at(line, token.end()))
      pieces += token.text.size() == 1 ? !token.is_mark(",:=()[]") : !token.is_word();
    const bool has_label = std::ssize(words_of(line)) > 2 * pieces;
    if ((pieces < n || has_label) && std::ssize(trim(line)) != n) continue;
    if (std::ssize(kinds) < least_telling_n) kinds.insert(line);
    if (++lines >= count && std::ssize(kinds) == least_telling_n)
      return quote_at({{text, n}, 0, output.first_line}, at);
  }
  return std::nullopt;
}

// A heading, a rule or an empty list for each solution is what is left of boards that were lost or
// not read. The first may share its line with a prompt.
std::optional<Quote> find_empty_frames(const Output& output, Count count) {
  constexpr std::size_t most_kinds = 1000;
  const std::string_view text = output.text;
  if (count < 10) return std::nullopt;  // a few lines may be alike for any reason
  std::map<std::string, std::pair<Count, std::size_t>> kinds;  // how many, and where the last is
  const auto add = [&](const std::string& kind, std::size_t at) {
    kinds[kind] = {kinds[kind].first + 1, at};
  };
  for (std::size_t at = 0; at < text.size() && kinds.size() < most_kinds;
       at += line_at(text, at).size() + 1) {
    std::string line(trim(line_at(text, at)));
    std::erase_if(line, is_digit);
    add(line, at);
  }
  for (std::size_t at = 0; (at = text.find("[]", at)) != text.npos; ++at) add("empty\nlist", at);
  for (const auto& [kind, seen] : kinds)
    if (!kind.empty() && (seen.first == count || seen.first + 1 == count))
      return quote_at({{text, output.problem.n()}, 0, output.first_line}, seen.second);
  return std::nullopt;
}

std::optional<Finding> judge_claim(const Problem& problem, Expect expect, Reply& reply) {
  const int n = problem.n();
  Claim& claim = reply.claim;
  if (reply.stated && reply.stated->negative)
    return make_finding(Fault::count, n,
                        fmt::format("it gives -{} solutions", with_commas(*claim.count)));
  if (reply.says_none) claim.count = 0;
  // Beside one board, another number can only be that of all solutions.
  if (expect == Expect::one && claim.count && *claim.count != claim.boards.size() &&
      (!claim.boards.empty() || !has_solution(problem)))
    expect = Expect::count;
  const bool needs_count = expect == Expect::count || expect == Expect::all;
  const std::optional<Count> truth = needs_count ? count_of_solutions(problem) : std::nullopt;
  if (expect == Expect::count && claim.count && !truth)
    refuse("no count is known at N={} to compare with; give a smaller size", n);
  const auto witnesses = [&](const Problem& asked) {
    return asked.is_puzzle() ? puzzle_witness(asked, claim.boards.size() + 1)
                             : standard_witnesses(asked);
  };
  return judge(problem, expect, claim, witnesses, truth);
}

// The answer is right. Words that contradict it can only raise a doubt.
void weigh_remarks(Case& one) {
  const Reply& reply = one.reply;
  const Remarks& said = reply.remarks;
  const bool has_answer = reply.shown() > 0 || reply.claim.count > Count{0};
  const std::size_t answer_line = !reply.lines.empty() ? reply.lines.back()
                                  : reply.stated       ? reply.stated->where.line
                                                       : 0;
  const std::string gives =
      "it gives " + counted(reply.claim.count.value_or(reply.shown()), "solution");
  if (said.error)
    doubt_line(one,
               has_answer || reply.says_none
                   ? "its answer is right, but it also prints an error message"
                   : "it prints an error message, which does not say that there is no solution",
               *said.error);
  else if (said.success && !has_answer)
    doubt_line(one, "it says that it found a solution, but there is none", *said.success);
  // Before the answer, "no solution found" is the end of an earlier try, and a heading denies
  // nothing.
  else if (has_answer && said.denial &&
           (said.denial->line >= answer_line ||
            !(said.surrender || said.denial->text.ends_with(':'))))
    doubt_line(one, gives + ", but says that there is none", *said.denial);
  else if (has_answer && said.surrender && said.surrender->line > answer_line)
    doubt_line(one, gives + ", but then says that it failed", *said.surrender);
}

// There is a solution, and the reply has neither a board nor a count of its own.
std::optional<Finding> explain_silence(const Output& output, Expect expect, const Reply& reply) {
  const int n = output.problem.n();
  const Remarks& said = reply.remarks;
  const bool honest = expect == Expect::last
                          ? reply.says_none && (said.surrender || !said.denial)
                          : said.surrender && !said.denial && reply.passed_over > 0;
  if (said.error && !said.surrender)
    return about_line(Fault::error, n, "it prints an error message in place of an answer",
                      *said.error);
  if (honest)
    return make_finding(Fault::gave_up, n, "it gives up, but there is a solution",
                        said.surrender ? quoted_line(*said.surrender) : "");
  if (reply.blank && trim(output.text).empty())
    return make_finding(Fault::missing, n, "it prints nothing, but there is a solution");
  if (reply.says_none) return std::nullopt;
  return make_finding(
      Fault::unreadable, n,
      "there is a solution, but no board and no count can be read in its output",
      quote_lines("Its output starts:", output.row.empty() ? output.text : output.row, false));
}

std::optional<Finding> judge_answer(const Output& output, Expect expect, const Hints& hints,
                                    Reply& reply) {
  const Problem& problem = output.problem;
  const int n = problem.n();
  if (reply.stray && reply.blank)
    return make_finding(Fault::format, n,
                        "it prints nothing, which is not in the format " + hints.format);
  if (reply.stray)
    return about_line(
        Fault::format, n,
        fmt::format("line {} is not in the format {}", reply.stray->line, hints.format),
        *reply.stray);
  if (reply.malformed) return malformed_finding(problem, *reply.malformed);
  std::optional<Finding> finding = judge_claim(problem, expect, reply);
  std::optional<Finding> bad_board =
      finding ? first_bad_board(problem, reply.claim.boards, reply.lines) : std::nullopt;
  if (!bad_board) bad_board = first_bad_board(problem, reply.copies, reply.copy_lines);
  if (bad_board || !finding) return bad_board;
  if (reply.stated && finding->kind != Fault::repeat)
    finding->evidence.insert(
        0, quoted_line(reply.stated->where) + (finding->evidence.empty() ? "" : "\n"));
  if (reply.answers()) return finding;
  const std::optional<Finding> silence = explain_silence(output, expect, reply);
  return silence ? silence : finding;
}

}  // namespace

std::string quoted_line(const Quote& quote) {
  return fmt::format("line {}: {}\n", quote.line, printable(quote.text));
}

void judge_reply(const Output& output, Expect expect, const Hints& hints, Case& one) {
  const Reply& reply = one.reply;
  // A program may show boards at one size, and only count at another.
  const bool has_only_boards =
      expect == Expect::count && !hints.expect && !reply.stated && reply.shown() > 0;
  if (has_only_boards) expect = reply.shown() == 1 ? Expect::one : Expect::all;
  one.finding = judge_answer(output, expect, hints, one.reply);
  if (has_only_boards && is_fault(one, Fault::count))
    one.doubt("its boards may be only examples, or else " + one.finding->message,
              one.finding->evidence);
  if (one.finding && !is_fault(one, Fault::attack) && is_any('\0', output.text)) {
    one.blame(Fault::unreadable, "its output has zero bytes, as UTF-16 with no mark does");
    return;
  }
  if (!reply.caveat.empty() && is_fault(one, Fault::attack, Fault::shape)) {
    one.doubt(std::string(reply.caveat), quote_lines("Its output ends:", output.text, true));
    one.suggestions.push_back({"--expect", "last"});
    return;
  }
  const bool lacks_boards = reply.stated && reply.shown() == 0 && reply.passed_over == 0 &&
                            hints.expect != Expect::count && hints.format.empty() &&
                            (!one.finding || one.finding->kind == Fault::stated_count);
  std::optional<Quote> unread;
  if (lacks_boards) unread = find_unread_boards(output, reply.stated->value);
  if (lacks_boards && !unread && !one.finding)
    unread = find_empty_frames(output, reply.stated->value);
  if (unread) {
    one.doubt(
        "it prints lines like this one, which may stand for boards that are empty or in an unknown "
        "form",
        quoted_line(*unread));
    one.suggestions.push_back({"--expect", "count"});
  } else if (!one.finding && reply.mismatch && hints.expect != Expect::count) {
    doubt_line(one, fmt::format("its answer is right, but {}", reply.mismatch->what),
               reply.mismatch->where);
  } else if (!one.finding && output.stray_row && !hints.skips(output.stray_row->text)) {
    doubt_line(one, "the size in the next row cannot be read", *output.stray_row);
  } else if (!one.finding) {
    weigh_remarks(one);
  }
}

}  // namespace nqueens::programs
