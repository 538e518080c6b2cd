#include <gmock/gmock.h>

#include "algorithms/finders/conflicts.hpp"
#include "harness/verify/checker.hpp"
#include "tests/algorithms/running.hpp"

namespace nqueens {
namespace {

bool solves(const Listing& listing, int n) {
  return listing.boards.size() == 1 && !find_flaw(Problem(n), listing.boards[0]);
}

// These must hold on every compiler and processor: a seed in a lecture note names one board.
TEST(Finders, ASeedPinsTheBoardAndTheWork) {
  struct Pin {
    const char* solver;
    Board board;
    std::uint64_t checks;
  };
  const std::vector<Pin> pins{
      {"annealing", {3, 5, 0, 4, 1, 7, 2, 6}, 1917},
      {"beam", {5, 2, 0, 6, 4, 7, 1, 3}, 5040},
      {"genetic", {5, 3, 0, 4, 7, 1, 6, 2}, 275256},
      {"hill-climbing", {2, 5, 7, 1, 3, 0, 6, 4}, 672},
      {"las-vegas", {4, 6, 3, 0, 2, 7, 5, 1}, 192},
      {"min-conflicts", {4, 2, 0, 6, 1, 7, 5, 3}, 423},
      {"random-restart", {4, 6, 0, 3, 1, 7, 5, 2}, 171},
      {"swap-repair", {7, 1, 3, 0, 6, 4, 2, 5}, 260},
  };
  for (const Pin& pin : pins) {
    const Listing listing = observe(pin.solver, 8, {.seed = 1});
    EXPECT_THAT(listing.boards, testing::ElementsAre(pin.board)) << pin.solver;
    EXPECT_EQ(listing.work.checks, pin.checks) << pin.solver;
  }
}

TEST(Finders, TheConstructionCoversEveryResidue) {
  for (int n = 4; n <= 300; ++n) EXPECT_TRUE(solves(observe("construction", n), n)) << n;
}

TEST(Finders, RestartsKeepEverySeedCheap) {
  for (std::uint64_t seed = 1; seed <= 100; ++seed)
    EXPECT_LT(observe("random-restart", 100, {.seed = seed}).work.nodes, 100'000U) << seed;
}

TEST(Finders, BacktrackingGivesUpAtItsBudget) {
  const Listing listing = observe("random-restart:restarts=fixed:unit=1:budget=250", 100);
  EXPECT_EQ(listing.outcome, Outcome::gave_up);
  EXPECT_EQ(listing.work.restarts, 2U);
  EXPECT_EQ(listing.work.nodes, 250U + 3);  // and an empty board for each attempt
}

TEST(Finders, MinConflictsGivesUpAtItsBudget) {
  const Work work = observe("min-conflicts:patience=7:restarts=2", 3).work;
  EXPECT_EQ(work.moves, 21U);
  EXPECT_EQ(work.restarts, 2U);
}

TEST(Finders, MinConflictsNeedsFewMovesOnALargeBoard) {
  const Listing listing = observe("min-conflicts", 50'000, {.seed = 1});
  EXPECT_TRUE(solves(listing, 50'000));
  EXPECT_LT(listing.work.moves, 100U);
}

TEST(Finders, TheThreeTestsOfRandomRestartWalkOneTree) {
  const Listing arrays = observe("random-restart", 30, {.seed = 4});
  for (const char* other : {"random-restart:test=hash", "random-restart:test=loops"}) {
    const Listing listing = observe(other, 30, {.seed = 4});
    EXPECT_EQ(listing.boards, arrays.boards);
    EXPECT_EQ(listing.work.candidates, arrays.work.candidates);
    EXPECT_NE(listing.work.checks, arrays.work.checks);
  }
}

TEST(Finders, TheTextbookStartTakesALeastAttackedColumn) {
  for (const char* spec : {"textbook-min-conflicts", "min-conflicts:start=all"})
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      Conflicts queens(30);
      const auto check = [&](const Event& event, const Work&) {
        if (event.kind != Event::Kind::placed) return event.kind != Event::Kind::arranged;
        for (int column = 0; column < 30; ++column)
          EXPECT_LE(queens.attackers(event.row, event.column), queens.attackers(event.row, column));
        queens.put(event.row, event.column);
        return true;
      };
      observe(spec, 30, {.seed = seed, .on_event = check});
      EXPECT_NE(queens.board().back(), no_queen);
    }
}

TEST(Finders, ALocalSearchStartsFromTheBoardItIsGiven) {
  const Board start{3, 1, 4, 0, 5, 2, 7, 6};
  for (const Solver* solver : all_solvers()) {
    if (solver->about.method != Method::local) continue;
    const std::string& name = solver->about.name;
    const Explanation first = explain(name, Problem(8), {.start = start}, 1).steps.at(0);
    Board board;
    const auto keep = [&](const Event& event, const Work&) {
      board.assign(event.board.begin(), event.board.end());
      return false;
    };
    observe(name, 8, {.on_event = keep, .start = start});
    if (name == "genetic")
      EXPECT_THAT(first.state.boards,
                  testing::Contains(testing::Field(&Snapshot::Member::board, start)));
    else
      EXPECT_EQ(board, start) << name;
    EXPECT_TRUE(solves(observe(name, 8, {.start = start}), 8)) << name;
  }
}

TEST(Finders, ABadStartIsRefused) {
  const auto refused = [](const char* spec, const Board& start, std::vector<Square> given = {}) {
    return refusal(variant_of(spec), Problem(4, std::move(given), {}), start);
  };
  using testing::HasSubstr;
  EXPECT_EQ(refused("hill-climbing", {0, 0, 0, 0}), "");
  EXPECT_THAT(refused("naive", {0, 0, 0, 0}), HasSubstr("takes no board"));
  EXPECT_THAT(refused("hill-climbing", {0, 0, 0}), HasSubstr("all 4 queens"));
  EXPECT_THAT(refused("hill-climbing", {0, no_queen, 0, 0}), HasSubstr("all 4 queens"));
  EXPECT_THAT(refused("hill-climbing", {0, 0, 0, 0}, {{1, 3}}), HasSubstr("given queens"));
  EXPECT_THAT(refused("swap-repair", {0, 0, 1, 2}), HasSubstr("every row and column"));
}

TEST(Finders, GivenQueensAddLittleWorkOnALargeBoard) {
  constexpr int n = 50'000;
  const Board solution = observe("swap-repair", n, {.seed = 9}).boards.at(0);
  std::vector<Square> given;
  for (int row = 0; row < n; row += 100) given.push_back({row, solution[row]});
  const Problem puzzle(n, given, {{1, 1}, {2, 7}});
  for (const auto& [spec, tests_a_queen] :
       {std::pair{"swap-repair", 5U}, {"min-conflicts", 150U}}) {
    const Listing listing = list_with(run_observed, variant_of(spec), puzzle, {.seed = 1});
    EXPECT_FALSE(find_flaw(puzzle, listing.boards.at(0))) << spec;
    EXPECT_LT(listing.work.candidates, tests_a_queen * n) << spec;
  }
}

TEST(Finders, SwapRepairTestsAFewSquaresAQueen) {
  const Listing listing = observe("swap-repair", 200'000, {.seed = 1});
  EXPECT_TRUE(solves(listing, 200'000));
  EXPECT_LT(listing.work.candidates, 4 * 200'000U);
}

}  // namespace
}  // namespace nqueens
