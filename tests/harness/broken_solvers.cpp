// Solvers with one fault each. They join the real ones in the program nqueens-broken.
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include "algorithms/core/variant.hpp"

namespace nqueens {
namespace {

std::vector<Board> true_boards(const Problem& problem) {
  std::vector<Board> boards;
  const auto keep = [&](BoardView board) {
    boards.emplace_back(board.begin(), board.end());
    return true;
  };
  run_silent(with_defaults(*find_solver("bitmask")), problem, {.on_solution = keep});
  return boards;
}

// `Spoil` edits the true list of solutions.
template <class Spoil>
bool add_broken(const char* name, Spoil /*spoil*/, Kind kind = Kind::exhaustive) {
  const auto solve = [](const Problem& problem, auto& run) {
    std::vector<Board> boards = true_boards(problem);
    Spoil()(boards, problem, run.random());
    for (const Board& board : boards) run.found(board);
  };
  return add_solver({{.name = name,
                      .kind = kind,
                      .takes_puzzles = kind == Kind::exhaustive,
                      .randomized = kind == Kind::finder},
                     solve});
}

enum class Slip { none, no_lift, no_place, transposed, from_one, early_place, inverted_test };

// Its answers are right, whatever it tells `run` of the way to them.
template <Slip slip>
void search(Board& board, int row, auto& run) {
  const int n = static_cast<int>(board.size());
  if (row == n) return run.found(board);
  for (int column = 0; column < n && !run.stopped(); ++column) {
    bool safe = true;
    for (int above = 0; above < row; ++above)
      safe = safe && board[above] != column && std::abs(board[above] - column) != row - above;
    const Square told = slip == Slip::transposed ? Square{column, row}
                        : slip == Slip::from_one ? Square{row + 1, column + 1}
                                                 : Square{row, column};
    if (slip != Slip::early_place)
      run.tested(told.row, told.column, safe != (slip == Slip::inverted_test));
    if (!safe && slip != Slip::early_place) continue;
    board[row] = column;
    if (slip != Slip::no_place) run.placed(told.row, told.column);
    if (safe) search<slip>(board, row + 1, run);
    if (slip != Slip::no_lift) run.lifted(told.row, told.column);
  }
}

template <Slip slip>
bool add_misreporting(const char* name) {
  return add_solver({{.name = name}, [](const Problem& problem, auto& run) {
                       Board board(problem.n());
                       search<slip>(board, 0, run);
                     }});
}

using Boards = std::vector<Board>;

const bool added[] = {
    add_misreporting<Slip::none>("reports-all"),
    add_misreporting<Slip::no_lift>("never-lifts"),
    add_misreporting<Slip::no_place>("never-places"),
    add_misreporting<Slip::transposed>("transposes"),
    add_misreporting<Slip::from_one>("counts-from-one"),
    add_misreporting<Slip::early_place>("places-early"),
    add_misreporting<Slip::inverted_test>("inverts-tests"),
    add_solver({{.name = "hides-moves", .kind = Kind::finder, .method = Method::local},
                [](const Problem& problem, auto& run) {
                  run.arranged(Board(problem.n()));
                  if (const Boards boards = true_boards(problem); !boards.empty()) run.found(boards[0]);
                }}),
    add_broken("drops-on-large-puzzles",
               [](Boards& boards, auto& problem, auto&) {
                 if (problem.is_puzzle() && problem.n() == 13) boards.pop_back();
               }),
    add_broken("attacks",
               [](Boards& boards, auto& problem, auto&) {
                 if (problem.n() >= 5) std::sort(boards.back().begin(), boards.back().end());
               }),
    add_broken("repeats",
               [](Boards& boards, auto& problem, auto&) {
                 if (problem.n() >= 6) boards.back() = boards.front();
               }),
    add_broken("drops",
               [](Boards& boards, auto& problem, auto&) {
                 if (problem.n() >= 4) boards.pop_back();
               }),
    add_broken("drops-late",
               [](Boards& boards, auto& problem, auto&) {
                 if (problem.n() >= 9) boards.pop_back();
               }),
    add_broken("drops-on-puzzles",
               [](Boards& boards, auto& problem, auto&) {
                 if (problem.is_puzzle() && !boards.empty()) boards.pop_back();
               }),
    add_broken("ignores-puzzles", [](Boards& boards, auto& problem,
                                     auto&) { boards = true_boards(Problem(problem.n())); }),
    add_broken("short-board",
               [](Boards& boards, auto& problem, auto&) {
                 if (problem.n() == 4) boards.front().pop_back();
               }),
    add_broken("hangs",
               [](Boards&, auto& problem, auto&) {
                 if (problem.n() == 9) pause();
               }),
    add_broken("interrupts",
               [](Boards&, auto& problem, auto&) {
                 if (problem.n() == 9 && kill(getppid(), SIGTERM) == 0) pause();
               }),
    add_broken("crashes",
               [](Boards&, auto& problem, auto&) {
                 if (problem.n() == 9) std::abort();
               }),
    add_broken(
        "unlucky",
        [](Boards& boards, auto& problem, Random& random) {
          boards.resize(std::min<std::size_t>(boards.size(), 1));
          if (problem.n() == 7 && random.below(4) == 0) boards[0][0] = boards[0][1];
        },
        Kind::finder),
    add_broken(
        "never-gives-up",
        [](Boards& boards, auto& problem, auto&) {
          if (boards.empty()) boards.emplace_back(problem.n());
        },
        Kind::finder),
    add_broken(
        "lazy", [](Boards& boards, auto&, auto&) { boards.clear(); }, Kind::finder),
    add_broken(
        "hangs-on-every-seed",
        [](Boards& boards, auto& problem, auto&) {
          if (problem.n() == 9) pause();
          boards.resize(std::min<std::size_t>(boards.size(), 1));
        },
        Kind::finder),
    // A piece of N=9 waits for a second one to begin, which only another thread can do.
    add_broken("needs-two-threads",
               [](Boards&, auto& problem, auto&) {
                 static std::atomic<int> begun = 0;
                 if (problem.n() != 9 || problem.given().size() + problem.blocked().size() > 1) return;
                 for (++begun; problem.is_puzzle() && begun < 2;) usleep(100);
               }),
    add_solver(
        {{.name = "miscounts", .kind = Kind::counter}, [](const Problem& problem, auto& run) {
           run.counted(true_boards(problem).size() + (problem.n() == 5 ? 2 : 0));
         }})};

}  // namespace
}  // namespace nqueens
