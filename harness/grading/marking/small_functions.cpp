#include "harness/grading/marking/small_functions.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <numeric>

#include "algorithms/core/random.hpp"
#include "harness/grading/marking/parts.hpp"
#include "harness/programs/verdict/attacks.hpp"
#include "harness/programs/verdict/endings.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/checker.hpp"

namespace nqueens::grading {
namespace {

// Fills the empty rows from this one on with queens that attack no other.
bool fill_peacefully(Board& board, int row) {
  const int n = static_cast<int>(board.size());
  if (row == n) return true;
  if (board[row] != no_queen) return fill_peacefully(board, row + 1);
  for (int column = 0; column < n; ++column) {
    bool safe = true;
    for (int other = 0; other < n; ++other)
      safe = safe &&
             (board[other] == no_queen ||
              (board[other] != column && std::abs(board[other] - column) != std::abs(other - row)));
    if (!safe) continue;
    board[row] = column;
    if (fill_peacefully(board, row + 1)) return true;
    board[row] = no_queen;
  }
  return false;
}

// A loop that is off by one misses only the nearest queen or the farthest.
void add_lone_attacks(int n, std::vector<Board>& boards) {
  for (const int far : {1, n - 1})
    for (const auto& [top, bottom] : {std::pair(1, 1), {0, far}, {far, 0}}) {
      Board board(n, no_queen);
      board[0] = top;
      board[far] = bottom;
      if (fill_peacefully(board, 0)) boards.push_back(board);
    }
}

// Random boards are nearly all invalid in several ways at once, so each kind of attack also comes
// alone: a full column, a full diagonal, and solutions with one change.
std::vector<Board> test_boards(int n, Random& random) {
  constexpr int of_each_kind = 8;
  Board order(n);
  std::iota(order.begin(), order.end(), 0);
  std::vector<Board> boards{Board(n, 0), order, Board(order.rbegin(), order.rend())};
  const auto keep = [&](BoardView solution) {
    boards.emplace_back(solution.begin(), solution.end());
    Board moved = boards.back();
    Board swapped = moved;
    moved[random.below(n)] = random.below(n);
    const int row = random.below(n);
    std::swap(swapped[row], swapped[random.below(n)]);
    boards.insert(boards.end(), {moved, swapped});
    return true;
  };
  run_silent(witness_solvers(Problem(n)).at(0), Problem(n),
             {.limit = of_each_kind, .on_solution = keep});
  if (n > 1) add_lone_attacks(n, boards);
  for (int i = 0; i < of_each_kind; ++i) {
    random.shuffle(order);
    boards.push_back(order);
    for (int& column : boards.emplace_back(n)) column = random.below(n);
  }
  return boards;
}

// Textbooks keep a queen in each column, so their table is ours transposed. Either will do, and
// so will anything on the queens' own squares.
std::string cost_mismatch(const Board& board, const nlohmann::json& table, bool transposed) {
  const auto is_row = [&](const nlohmann::json& row) {
    return row.is_array() && row.size() == board.size();
  };
  if (!is_row(table) || !std::all_of(table.begin(), table.end(), is_row))
    return fmt::format("returns no table of {0} by {0} numbers", board.size());
  for (int queen = 0; queen < std::ssize(board); ++queen)
    for (int place = 0; place < std::ssize(board); ++place) {
      Board moved = board;
      moved[queen] = place;
      const nlohmann::json& cost = transposed ? table[place][queen] : table[queen][place];
      if (place != board[queen] && cost != programs::attacking_pairs(moved))
        return fmt::format("gives {} for moving queen {} to {}, which leaves {}",
                           quote(cost.dump()), queen, place,
                           counted(programs::attacking_pairs(moved), "attacking pair"));
    }
  return {};
}

// Empty if the value is right.
std::string mismatch(FunctionTest test, const Board& board, const std::string& text,
                     bool transposed) {
  const auto is_shallow = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    return depth < 4;
  };
  const nlohmann::json value = nlohmann::json::parse(std::string_view(text), is_shallow, false);
  if (test == FunctionTest::move_costs) return cost_mismatch(board, value, transposed);
  if (test == FunctionTest::attacking_pairs) {
    const int pairs = programs::attacking_pairs(board);
    if (value == pairs) return {};
    return fmt::format("returns {}, but the board has {}", quote(text),
                       counted(pairs, "attacking pair"));
  }
  const bool valid = !find_flaw(Problem(static_cast<int>(board.size())), board);
  if (value == valid || value == (valid ? 1 : 0)) return {};
  return fmt::format("returns {}, but the board is {}", quote(text), valid ? "valid" : "not valid");
}

PartGrade judge_values(const Part& part, const std::vector<Board>& boards,
                       const programs::BoardCalls& calls, bool transposed) {
  const std::string& name = part.sources.function;
  PartGrade grade = unearned_part(
      part, {.checked = fmt::format("{} on {}", name, counted(boards.size(), "board"))});
  std::size_t at = 0;
  for (Share& share : grade.shares) {
    share.earned = true;
    for (; at < boards.size() && std::ssize(boards[at]) == share.n; ++at) {
      const bool returned = at < calls.values.size();
      const std::string fault =
          returned ? mismatch(part.test, boards[at], calls.values[at], transposed) : "fails";
      if (fault.empty()) continue;
      share.earned = false;
      if (grade.verdict.finding) continue;
      const std::string call = fmt::format("{}([{}])", name, fmt::join(boards[at], ", "));
      Finding finding = returned
                            ? make_finding(Fault::claim, share.n, printable(call + " " + fault))
                            : programs::failure_of(calls.process, share.n, part.exam.limits);
      if (!returned) finding.message = fmt::format("in {}, {}", call, finding.message);
      grade.verdict.outcome = outcome_of(finding.kind);
      grade.verdict.finding = finding;
    }
    if (share.earned) grade.verdict.sizes.push_back(share.n);
  }
  return grade;
}

}  // namespace

PartGrade examine_function(const programs::Sources& sources, const Part& part) {
  Random random(part.exam.first_seed);
  std::vector<Board> boards;
  for (const Problem& problem : part.exam.problems)
    for (Board& board : test_boards(problem.n(), random)) boards.push_back(std::move(board));
  const programs::BoardCalls calls = programs::call_on_boards(sources, boards);
  if (!calls.compiled)
    return unearned_part(
        part, programs::early_verdict(
                  "", Fault::build, "it did not compile",
                  programs::quote_lines("The build says:", calls.process.err + calls.process.out,
                                        false)));
  PartGrade plain = judge_values(part, boards, calls, false);
  if (part.test != FunctionTest::move_costs) return plain;
  PartGrade transposed = judge_values(part, boards, calls, true);
  return transposed.verdict.sizes.size() > plain.verdict.sizes.size() ? transposed : plain;
}

}  // namespace nqueens::grading
