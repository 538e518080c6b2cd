#include "harness/programs/verdict/diagnosis.hpp"

#include <fmt/format.h>

#include "harness/programs/output/form.hpp"
#include "harness/programs/verdict/causes.hpp"
#include "harness/programs/verdict/examine.hpp"
#include "harness/programs/watch/probes.hpp"
#include "harness/programs/watch/watch.hpp"
#include "harness/programs/watch/wrong_step.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

constexpr int largest_diagnosed_n = 8;
constexpr std::size_t prose_width = 88;

// The student's own numbers stand at the edges, and not a chessboard's.
std::string numbered_board(const Watched& watched, const WrongStep& step) {
  const int first = watched.tree.first_index;
  std::string text = "  ";
  for (int column = 0; column < watched.n; ++column) text += fmt::format("{:>3}", column + first);
  for (int row = 0; row < watched.n; ++row) {
    text += fmt::format("\n{:>2} ", row + first);
    for (int column = 0; column < watched.n; ++column) {
      const char* sign = std::ranges::count(step.queens, Square{row, column}) > 0 ? "Q" : ".";
      text += std::ranges::count(step.marked, Square{row, column}) > 0 ? fmt::format("[{}]", sign)
                                                                       : fmt::format(" {} ", sign);
    }
    text.erase(text.find_last_not_of(' ') + 1);
  }
  return text + "\n";
}

std::string step_text(const Watched& watched, const WrongStep& step) {
  std::string text = fmt::format("The first step that goes wrong, watched at N={}:\n", watched.n);
  if (step.cause != "aliased-rows") text += numbered_board(watched, step);
  text += join(wrap(printable(step.text), prose_width), "\n") + "\n";
  if (const std::string line = watched.text_of_line(step.line); !line.empty())
    text += fmt::format("  line {}:  {}\n", step.line, printable(line.substr(0, 2 * prose_width)));
  return text;
}

}  // namespace

// The tree of a tiny board may be too small to show which variable is the board. N=4 is then
// judged and watched too.
void add_wrong_step(const Candidate& candidate, Expect expect, const Limits& limits,
                    Finding& finding) {
  if (!finding.total || finding.n > largest_diagnosed_n || !probe_obstacle(candidate).empty())
    return;
  Watcher watcher(candidate, {.limits = limits, .most_calls = 5000});
  const auto add_from = [&](const Finding& wrong) {
    const Watched watched = watcher.at(wrong.n);
    const std::optional<WrongStep> step =
        find_wrong_step(watched, {expect, wrong.total.value_or(0),
                                  wrong.kind == Fault::attack || wrong.kind == Fault::shape});
    const bool names_line =
        finding.cause_id.starts_with("untested-") || finding.cause_id == "one-diagonal";
    // It is seen to backtrack, or to search rightly.
    if (!watched.variable.empty() &&
        (finding.cause_id == "local-optimum" ||
         (names_line && !step && wrong.n >= least_telling_n && watched.cut_short.empty())))
      finding.cause = finding.cause_id = "";
    if (!step) return false;
    finding.evidence += (finding.evidence.empty() ? "" : "\n") + step_text(watched, *step);
    // The answers may show more than one step does, such as which diagonal is never tested.
    if (!names_line || step->cause != "goes-on-from-attack")
      name_cause(finding, Cause{step->cause, "."});
    return true;
  };
  if ((finding.n > 1 && add_from(finding)) || finding.n >= least_telling_n) return;
  Exam exam{{Problem(least_telling_n), Problem(5), Problem(6)}, {expect}, limits};
  exam.deciding_n = least_telling_n;  // by itself, any small number would be taken for its count
  const std::optional<Finding> larger = examine(candidate, exam).verdict.finding;
  if (larger && larger->total) add_from(*larger);
}

std::string size_of_tree(const Candidate& candidate, Expect expect, Limits limits, int n) {
  constexpr double most_seconds = 5;
  n = n >= largest_diagnosed_n ? largest_diagnosed_n : n - 1;  // it may hang at a small size
  if (n < least_telling_n || !probe_obstacle(candidate).empty()) return {};
  limits.timeout = most_seconds;
  const Watched watched = Watcher(candidate, {.limits = limits, .only_nodes = true}).at(n);
  const bool stops = expect == Expect::one || expect == Expect::last;
  const std::uint64_t plain =
      run_observed(with_defaults(*find_solver("bitmask")), Problem(n), {.limit = stops ? 1U : 0U})
          .work.nodes;
  const bool is_cut = !watched.cut_short.empty();
  if (!watched.obstacle.empty() || watched.tree.span != n || (is_cut && watched.nodes() <= plain))
    return {};
  return fmt::format("At N={} it visits {}{} boards, where plain backtracking visits {}{}. {}", n,
                     is_cut ? "more than " : "", with_commas(watched.nodes()), with_commas(plain),
                     stops ? " up to its first solution" : "",
                     watched.nodes() > plain ? "Test each queen as she is placed, and in one order."
                                             : "So its time goes to the work on each board.");
}

}  // namespace nqueens::programs
