// Work counters are the fingerprint of a search.
#include <gmock/gmock.h>

#include "tests/algorithms/running.hpp"

namespace nqueens {
namespace {

using testing::ElementsAre;

TEST(Trees, FiveSolversWalkThePublishedTree) {
  for (const char* solver : {"naive", "hash-set", "diagonal-arrays", "bitmask", "iterative"}) {
    const Work work = observe(solver, 8).work;
    EXPECT_EQ(work.nodes, 2057U) << solver;
    EXPECT_EQ(work.candidates, 15720U) << solver;
    EXPECT_THAT(work.nodes_by_depth, ElementsAre(1, 8, 42, 140, 344, 568, 550, 312, 92)) << solver;
  }
}

TEST(Trees, TheFirstSolutionCostsThePublishedTests) {
  for (const char* solver : {"naive", "hash-set", "diagonal-arrays"}) {
    const Listing first = observe(solver, 8, {.limit = 1});
    EXPECT_THAT(first.boards, ElementsAre(Board{0, 4, 7, 5, 2, 6, 1, 3})) << solver;
    EXPECT_EQ(first.work.candidates, 876U) << solver;
    EXPECT_EQ(first.work.nodes, 114U) << solver;
    EXPECT_EQ(first.work.backtracks, 105U) << solver;
  }
}

TEST(Trees, PruningShrinksTheTree) {
  const auto nodes = [](const char* solver) { return observe(solver, 8).work.nodes; };
  EXPECT_EQ(nodes("symmetric"), 1029U);
  EXPECT_EQ(nodes("backjumping"), 1948U);
  EXPECT_EQ(nodes("forward-checking"), 1725U);
  EXPECT_EQ(nodes("mrv:values=ascending"), 1361U);
  EXPECT_EQ(nodes("dancing-links"), 1199U);
  EXPECT_EQ(nodes("arc-consistency"), 769U);
}

TEST(Trees, ARowTestedAtOnceLeavesOutTheClosedSquares) {
  const Problem puzzle(8, {{5, 2}}, {{0, 0}, {3, 4}});
  const Work naive = run_observed(variant_of("naive"), puzzle).work;
  const Request listening{.on_event = [](const Event&, const Work&) { return true; }};
  for (const Request& request : {Request{}, listening})
    EXPECT_EQ(run_observed(variant_of("bitmask"), puzzle, request).work.candidates,
              naive.candidates);
}

TEST(Trees, SymmetricSkipsTheRightHalfUntested) {
  EXPECT_THAT(explain("symmetric", Problem(4), {}, 5).events,
              ElementsAre("tested 0 0", "tested 0 1", "skipped 0 2", "skipped 0 3", "placed 0 0"));
  EXPECT_EQ(observe("symmetric", 8).work.candidates, 15720U / 2);
}

TEST(Trees, MrvBarelyBacktracksOnAThousandQueens) {
  EXPECT_EQ(observe("mrv", 1000, {.limit = 1}).work.nodes, 1007U);
}

}  // namespace
}  // namespace nqueens
