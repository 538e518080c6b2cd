#include "harness/diagnosis/answers.hpp"

#include <algorithm>

#include "algorithms/core/words.hpp"
#include "harness/diagnosis/causes.hpp"
#include "harness/formats/drawing.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/stopwatch.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/checker.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens {
namespace {

constexpr int largest_drawn_n = 32;

// A puzzle has no published count, and the search for it has no natural end.
std::vector<Witness> puzzle_witness(const Problem& problem, std::uint64_t limit) {
  constexpr double most_seconds = 60;
  constexpr std::size_t most_queens = 40'000'000;
  const std::vector<Variant> solvers = witness_solvers(problem);
  const Variant& variant = refusal(solvers.at(0), problem).empty() ? solvers[0] : solvers.at(1);
  std::vector<Witness> witnesses{{variant.name()}};
  std::vector<Board>& boards = witnesses[0].boards;
  const Stopwatch clock;
  bool too_large = false;
  const auto keep = [&](BoardView board) {
    if (!find_flaw(problem, board)) boards.emplace_back(board.begin(), board.end());
    return true;
  };
  const auto watch = [&](const Event&, const Work& work) {
    too_large = boards.size() * problem.n() > most_queens ||
                (work.nodes % 1024 == 0 && clock.seconds() > most_seconds);
    return !too_large && !interrupted();
  };
  run_observed(variant, problem, {.limit = limit, .on_solution = keep, .on_event = watch});
  if (interrupted()) throw Interrupted{};
  if (too_large)
    refuse(
        "the puzzle is too large to solve here within {} seconds and {} queens, so the answer "
        "cannot be checked; give more queens",
        most_seconds, with_commas(most_queens));
  return witnesses;
}

Finding misfit_finding(const Problem& problem, const Misfit& misfit) {
  Finding finding =
      make_finding(misfit.crowded.empty() ? Fault::shape : Fault::attack, problem.n(),
                   printable(fmt::format("on line {}, {}", misfit.line, misfit.defect)),
                   printable_lines(misfit.text));
  if (!misfit.crowded.empty() && problem.n() <= largest_drawn_n) {
    Scene scene{.n = problem.n(), .queens = misfit.crowded};
    mark_attack(scene, misfit.crowded[0], misfit.crowded[1]);
    finding.evidence = draw(scene, false);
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

std::optional<Finding> judge_reply(const Output& output, Expect expect, Reply& reply) {
  const Problem& problem = output.problem;
  const int n = problem.n();
  Claim& claim = reply.claim;
  std::optional<Finding> finding = first_bad_board(problem, claim.boards, reply.lines);
  if (reply.misfit) return misfit_finding(problem, *reply.misfit);
  if (!finding) finding = first_bad_board(problem, reply.copies, reply.copy_lines);
  if (finding) return finding;
  if (reply.negative_count)
    return make_finding(Fault::count, n,
                        fmt::format("it gives -{} solutions", with_commas(*claim.count)));
  if (expect == Expect::count && claim.count && !problem.is_puzzle() && !known_solutions(n))
    refuse("no count is known at N={} to compare with; give a smaller size", n);
  if (reply.says_none) claim.count = 0;
  if (expect == Expect::one && claim.count && *claim.count != claim.boards.size() &&
      !claim.boards.empty())
    expect = Expect::count;  // then it can only mean the number of all solutions
  finding = judge(problem, expect, claim, [&](const Problem& asked) {
    return asked.is_puzzle() ? puzzle_witness(asked, expect == Expect::one ? 1 : 0)
                             : standard_witnesses(asked);
  });
  if (finding && reply.blank)
    return make_finding(Fault::missing, n, "it prints nothing, but there is a solution");
  if (finding && reply.is_unreadable())
    return make_finding(Fault::unreadable, n,
                        "its output has no board and no count, but there is a solution",
                        quote_lines("Its output starts:", output.text, false));
  return finding;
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

Judged judge_outputs(const std::vector<Output>& outputs, const Hints& hints) {
  Reading reading = read_outputs(outputs, hints);
  Judged judged{reading.expect,
                printable(fmt::format("{}; expect {}{}", reading.how, to_string(reading.expect),
                                      hints.expect ? "" : " (inferred)"))};
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    Case& one = judged.cases.emplace_back(Case{outputs[i].problem, std::move(reading.replies[i])});
    one.finding = judge_reply(outputs[i], reading.expect, one.reply);
  }
  return judged;
}

Verdict verdict_of(const std::string& name, Judged judged) {
  std::vector<Case>& cases = judged.cases;
  std::stable_sort(cases.begin(), cases.end(),
                   [](const Case& a, const Case& b) { return a.n() < b.n(); });
  Verdict verdict{.solver = name, .checked = judged.how};
  for (const Case& one : cases) {
    if (!one.finding && (verdict.sizes.empty() || verdict.sizes.back() != one.n()))
      verdict.sizes.push_back(one.n());
    if (!one.finding || verdict.finding) continue;
    verdict.outcome = one.outcome;
    verdict.finding = one.finding;
    if (one.finding->cause.empty()) verdict.finding->cause = likely_cause(judged, one);
  }
  return verdict;
}

}  // namespace nqueens
