#include "harness/programs/verdict/truth.hpp"

#include "harness/catalog/choice.hpp"
#include "harness/support/error.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/stopwatch.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/checker.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

// A counter cannot be stopped, but up to this size it ends within about a minute.
constexpr int largest_counted_n = 20;

Count count_puzzle(const Problem& problem) {
  const Solver* counter = catalog::quickest_counter(problem);
  if (counter != nullptr && counter->about.kind == Kind::counter &&
      problem.n() <= largest_counted_n)
    return run_silent(with_defaults(*counter), problem).solutions;
  return puzzle_witness(problem, 0)[0].boards.size();
}

}  // namespace

std::vector<Witness> puzzle_witness(const Problem& problem, std::uint64_t limit) {
  constexpr double most_seconds = 60;
  constexpr std::size_t most_queens = 40'000'000;
  const Solver* lister = catalog::quickest_lister(problem);
  if (lister == nullptr) refuse("no solver is linked that could check an answer to a puzzle");
  const Variant variant = with_defaults(*lister);
  if (const std::string reason = refusal(variant, problem); !reason.empty())
    refuse("the answer cannot be checked: {}", reason);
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

std::optional<Count> count_of_solutions(const Problem& problem) {
  if (!problem.is_puzzle()) return known_solutions(problem.n());
  // Each reading, and each student, asks about the same few puzzles.
  static std::vector<std::pair<Problem, Count>> counted_before;
  for (const auto& [other, count] : counted_before)
    if (other.n() == problem.n() && other.given() == problem.given() &&
        other.blocked() == problem.blocked())
      return count;
  return counted_before.emplace_back(problem, count_puzzle(problem)).second;
}

}  // namespace nqueens::programs
