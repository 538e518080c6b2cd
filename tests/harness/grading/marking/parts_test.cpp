#include "harness/grading/marking/parts.hpp"

#include <algorithm>

#include "algorithms/core/random.hpp"
#include "harness/grading/assignment/puzzle_set.hpp"
#include "harness/grading/assignment/success_rate.hpp"
#include "harness/programs/verdict/answers.hpp"
#include "harness/support/fork.hpp"
#include "tests/harness/grading/classroom.hpp"

namespace nqueens::grading::classroom {
namespace {

using Parts = Classroom;

TEST(PuzzleSets, HaveSolutionsExceptAsAsked) {
  for (const int kind : {1, 2, 3}) {
    const PuzzleSet set{.sizes = {4, 5, 6, 8, 11},
                        .count = 15,
                        .unsolvable = 5,
                        .given = (kind & 1) != 0,
                        .blocked = (kind & 2) != 0};
    const std::vector<Problem> puzzles = draw_puzzles(set);
    EXPECT_EQ(std::count_if(puzzles.begin(), puzzles.end(), programs::has_solution), 10);
    for (const Problem& puzzle : puzzles) {
      EXPECT_EQ(puzzle.given().empty(), !set.given);
      EXPECT_EQ(puzzle.blocked().empty(), !set.blocked);
    }
  }
}

TEST(PuzzleSets, AreTheSameInEveryRelease) {
  const Problem puzzle = draw_puzzles({.sizes = {8}, .count = 1, .seed = 1})[0];
  std::string queens;
  for (const Square queen : puzzle.given())
    queens += std::to_string(queen.row) + std::to_string(queen.column) + " ";
  EXPECT_EQ(queens, "37 ");
}

TEST_F(Parts, NoProgramThatIgnoresThePuzzlesEarnsAnything) {
  assign("arguments = {n} {puzzle}\nexpect = one\npuzzles = 4\nunsolvable = 1\nsizes = 6..7\n");
  write("class/right.sh", "nqueens solve --puzzle $2 2>/dev/null || echo no solution");
  write("class/blind.sh", "nqueens solve $1 --solver bitmask");
  write("class/idle.sh", "echo no solution");
  EXPECT_TRUE(ends(grade("class --no-sandbox"), 1));
  for (const char* row : {"\nright.sh,passed,100,", "\nblind.sh,wrong,0,", "\nidle.sh,wrong,0,"})
    EXPECT_THAT(summary(), HasSubstr(row));
}

// Each run notes its size. A third fits in the time unless the first two overran theirs.
TEST_F(Parts, AnEndlessLoopCostsTwoTimeouts) {
  assign(
      "arguments = {n}\ntimeout = 1\n[a]\npoints = 1\nsizes = 1..5\n[b]\npoints = 1\nsizes = 6\n"
      "[c]\npoints = 1\nsizes = 7\n[d]\npoints = 1\nsizes = 8\n");
  const std::string here = sh("printf %s \"$PWD\"").out;
  const auto note = [&](const char* name) { return "echo $1 >>'" + here + "/" + name + "'; "; };
  write("class/endless.sh", note("always") + "sleep 60");
  write("class/later.sh", note("later") + "[ $1 = 1 ] || sleep 60; echo 1");
  EXPECT_TRUE(ends(grade("class --no-sandbox"), 1));
  EXPECT_THAT(summary(), HasSubstr("\nendless.sh,timeout,0,"));
  EXPECT_THAT(read("always"), testing::AnyOf("1\n4\n6\n", "1\n4\n"));
  EXPECT_THAT(read("later"), testing::AnyOf("1\n2\n4\n6\n", "1\n2\n4\n"));
}

TEST_F(Parts, ALoopThatCrashesOnASmallBoardCostsNoMore) {
  assign(
      "arguments = {n}\ntimeout = 1\n[a]\npoints = 1\nsizes = 8\n[b]\npoints = 1\nsizes = 9\n"
      "[c]\npoints = 1\nsizes = 10\n[d]\npoints = 1\nsizes = 11\n");
  const std::string here = sh("printf %s \"$PWD\"").out;
  write("class/endless.sh", "echo $1 >>'" + here + "/sizes'; [ $1 -ge 8 ] && sleep 60");
  EXPECT_TRUE(ends(grade("class --no-sandbox"), 1));
  EXPECT_THAT(read("sizes"), testing::AnyOf("8\n4\n9\n10\n", "8\n4\n9\n"));
}

TEST_F(Parts, ASearchThatSticksOnSmallBoardsEarnsTheLargeOnes) {
  assign(
      "arguments = {n}\nexpect = count\ntimeout = 2\n[a]\npoints = 1\nsizes = 6\n[b]\npoints = "
      "3\nsizes = 8\n");
  write("class/sticks.sh", "while [ $1 -lt 8 ]; do :; done; echo 92");
  EXPECT_TRUE(ends(grade("class"), 1));
  EXPECT_THAT(summary(), HasSubstr("\nsticks.sh,timeout,3,"));
}

TEST_F(Parts, AClosingZeroIsKeptForLaterParts) {
  assign(
      "timeout = 2\n[a]\npoints = 1\nexpect = one\nsizes = 4\n[b]\npoints = 2\nexpect = "
      "count\nsizes = 8\n");
  write("class/again.sh",
        "read n; [ $n = 4 ] && echo 1 3 0 2 || echo 92\n"
        "read last || { [ $n = 4 ] && yes || sleep 60; }");
  EXPECT_TRUE(ends(grade("class"), 0));
}

TEST_F(Parts, ASlowProgramKeepsItsWholeTimeInLaterParts) {
  assign(
      "arguments = {n}\nexpect = count\ntimeout = 2\n[a]\npoints = 1\nsizes = 9\n"
      "[b]\npoints = 1\nsizes = 8\n");
  write("class/slow.sh", "case $1 in 9) sleep 60;; 8) sleep 1.6; echo 92;; *) echo 2;; esac");
  EXPECT_TRUE(ends(grade("class"), 1));
  EXPECT_THAT(summary(), HasSubstr("\nslow.sh,timeout,1,"));
}

TEST(SuccessRates, CopiesOfOneProgramGetOneGrade) {
  Random random(1);
  const auto passes = [&](double rate) {
    int passed = 0;
    for (int copy = 0; copy < 200; ++copy) {
      RateTest test{0.8};
      for (; test.runs < 2000 && !test.is_settled(); ++test.runs)
        test.successes += random.fraction() < rate ? 1 : 0;
      passed += test.is_met() ? 1 : 0;
    }
    return passed;
  };
  for (const double rate : {0.0, 0.14, 0.5, 0.72}) EXPECT_EQ(passes(rate), 0) << rate;
  for (const double rate : {0.83, 0.94, 1.0}) EXPECT_EQ(passes(rate), 200) << rate;
  EXPECT_GE(passes(0.8), 195);
  EXPECT_TRUE((RateTest{0.8, 1550, 2000}.is_close()));
  EXPECT_FALSE((RateTest{0.8, 120, 120}.is_close()));
}

TEST_F(Parts, AnHonestGiveUpIsToldFromAWrongClaim) {
  assign(
      "arguments = {seed}\nsizes = 4\nseeds = 12\n[honest]\npoints = 40\nsuccess-rate = 0\n"
      "[often]\npoints = 60\nsuccess-rate = 0.7\n");
  const auto climber = [](const std::string& lucky, const std::string& otherwise) {
    return "echo 'start: [0, 0, 0, 0]'; if [ " + lucky +
           " ]; then echo 'Solution: [1, 3, 0, 2]'; else echo '" + otherwise + "'; fi";
  };
  write("class/often.sh", climber("$1 != 3", "gave up"));
  write("class/seldom.sh", climber("$1 = 3", "gave up"));
  write("class/never.sh", climber("$1 = 0", "gave up"));
  write("class/liar.sh", climber("$1 != 3", "Solution: [1, 3, 2, 0]"));
  EXPECT_TRUE(ends(grade(), 1));
  for (const char* row : {"\noften.sh,passed,100,", "\nseldom.sh,gives up too often,40,",
                          "\nnever.sh,finds nothing,0,", "\nliar.sh,wrong,0,"})
    EXPECT_THAT(summary(), HasSubstr(row));
  EXPECT_THAT(read("grades/feedback/seldom.sh.txt"), HasSubstr("solved 1 of 12 runs"));
}

// Each limit is out of reach, or cannot be missed, however loaded the machine is.
TEST_F(Parts, SpeedEarnsPointsOnlyForRightAnswers) {
  assign(
      "sizes = 4\n[roomy]\npoints = 1\ntime-limit = 600\nleaderboard = yes\n"
      "[tight]\npoints = 2\nbaseline = bitmask\ntime-factor = 0.001\n"
      "[loose]\npoints = 4\nbaseline = bitmask\ntime-factor = 1e8\n"
      "[threads]\npoints = 8\narguments = {threads}\nthreads = 2\n");
  write("class/right.sh", "[ $1 = 1 ] || echo 2");
  write("class/wrong.sh", "echo 3");
  EXPECT_TRUE(ends(grade(), 1, {"Leaderboard: roomy, N=4"}));
  EXPECT_THAT(summary(), HasSubstr("\nright.sh,too slow,13,"));
  EXPECT_THAT(summary(), HasSubstr("\nwrong.sh,wrong,0,"));
  EXPECT_THAT(read("grades/leaderboard.csv"),
              testing::AllOf(HasSubstr(",1,right.sh,"), Not(HasSubstr("wrong.sh"))));
}

TEST_F(Parts, ASpeedUpNeedsRightAnswersAtBothThreadCountsAndEnoughCores) {
  write("a.sh", "[ $1 = 1 ] && echo 3 || echo 2");
  const std::string verify =
      "nqueens verify --command 'sh a.sh {threads}' --sizes 4 --speed-up 1.5";
  EXPECT_TRUE(ends(sh(verify + " --threads 1024"), 2, {"cannot be measured"}));
  if (usable_cores() < 2) GTEST_SKIP() << "this machine has one core";
  EXPECT_TRUE(ends(sh(verify + " --threads 2"), 1, {"fails at N=4"}));
}

TEST(OwnSeconds, LeaveOutALongWaitButNotTheErrorOfSampling) {
  const programs::RunRecord quick{.seconds = 0.06, .cpu_seconds = 0.058, .starved_seconds = 0.025};
  EXPECT_EQ(own_seconds(quick, 1), 0.06);
  EXPECT_EQ(own_seconds(quick, 2), 0.06);
  EXPECT_NEAR(own_seconds({.seconds = 9, .cpu_seconds = 3, .starved_seconds = 6}, 1), 3, 0.1);
}

TEST_F(Parts, TheTwoThreadCountsOfASpeedUpTakeTurns) {
  write("a.sh", "printf $1 >>" + path("turns") + "; echo 2");
  if (usable_cores() < 2) GTEST_SKIP() << "this machine has one core";
  sh("nqueens verify --command 'sh a.sh {threads}' --sizes 4 --speed-up 1.5 --threads 2");
  EXPECT_THAT(read("turns"), HasSubstr("212121"));
}

TEST_F(Parts, ABannerIsToldFromTheCountInAPartOfOneSize) {
  assign("arguments = {n}\nexpect = count\nsizes = 9\n");
  write("class/a.sh", "echo 'Ada King, CS 161'; " + right_count);
  EXPECT_TRUE(ends(grade(), 0, {"100.00"}));
}

TEST_F(Parts, AProgramThatTakesItsArgumentForAFileGetsStandardInputAlone) {
  assign("arguments = {n}\ninput = size\nexpect = count\nsizes = 4..5\n");
  const std::string start = "import fileinput\nn = int(next(fileinput.input()))\n";
  write("class/a.py", start + python_search + "print(sum(1 for _ in boards(n)))\n");
  write("class/b.py", start + "print(2)\n");
  write("class/c.py", "print(open('counts.txt').read())\n");
  EXPECT_TRUE(ends(grade(), 2));
  for (const char* row : {"\na.py,passed,", "\nb.py,wrong,", "\nc.py,needs a look,"})
    EXPECT_THAT(summary(), HasSubstr(row));
}

TEST_F(Parts, AProgramThatShowsOneBoardFailsTheLeetCodeAssignment) {
  write("class/a.py",
        "def solveNQueens(n):\n    return [[1, 3, 0, 2]]\nprint(solveNQueens(int(input())))\n");
  EXPECT_TRUE(ends(sh("nqueens assignment leetcode >hw; "
                      "nqueens verify class/a.py --assignment hw --sizes 4"),
                   1));
}

TEST_F(Parts, AnExampleCallIsToldFromAWrongAnswerInAPartOfOneSize) {
  assign("arguments = {n}\nexpect = count\nsizes = 6\n");
  const std::string count =
      python_search + std::string("def count(n): return len(list(boards(n)))\n");
  write("class/a.py", count + "print(count(8))\n");
  write("class/b.py", count + "print(count(4))\n");
  write("class/c.py", count + "for board in list(boards(6))[1:]: print(board)\n");
  EXPECT_TRUE(ends(grade(), 1));
  for (const char* row : {"\na.py,passed,", "\nb.py,passed,", "\nc.py,wrong,"})
    EXPECT_THAT(summary(), HasSubstr(row));
}

TEST_F(Parts, AMainDoesNotHideWhatLeetCodesFunctionDoes) {
  assign("arguments = {n}\ninput = size\nexpect = count\nsizes = 1,4,5\n");
  const std::string solver =
      python_search + std::string("def solveNQueens(n): return list(boards(n))");
  write("class/a.py", solver + "\nprint(solveNQueens(int(input()))[0])\n");
  write("class/b.py", solver + "\nprint(1 + len(solveNQueens(int(input()))))\n");
  write("class/c.py", solver + " * min(n, 2)\nprint(solveNQueens(1))\n");
  EXPECT_TRUE(ends(grade(), 2));
  for (const char* row :
       {"\na.py,needs a look,", "\nb.py,wrong,", "\nc.py,wrong,", "repeats board"})
    EXPECT_THAT(summary(), HasSubstr(row));
}

TEST_F(Parts, AFunctionMustReturnWhatItsNameSaysAlsoWhereThereIsNoSolution) {
  assign("sizes = 2,4\n");
  write("class/a.py", "def totalNQueens(n):\n    return 2 if n == 4 else None\n");
  write("class/b.py",
        "def solveNQueens(n):\n    return [[1, 3, 0, 2], [2, 0, 3, 1]] if n == 4 else [[]]\n");
  EXPECT_TRUE(ends(grade(), 1));
  EXPECT_THAT(summary(), testing::AllOf(HasSubstr("\na.py,wrong,"), HasSubstr("\nb.py,wrong,")));
}

TEST_F(Parts, AValidityTestThatMissesTheFarthestQueenFails) {
  assign("sizes = 6\ntest = valid\nname = ok\n");
  write("class/a.py",
        "def ok(b):\n    return all(b[i] != b[j] and abs(b[i] - b[j]) != j - i\n"
        "        for j in range(len(b)) for i in range(j) if j - i < len(b) - 1)\n");
  EXPECT_TRUE(ends(grade(), 1, {"wrong at N=6"}));
}

TEST_F(Parts, AProgramThatCannotBeOpenedGetsNoScoreAndAStubIsPassedOver) {
  assign("sizes = 4\n");
  write("class/ada/hw.rar", "Rar!");
  write("class/ben/queens.py.txt", "print(2)");
  write("class/cy/main.py", "print('Hello')");
  write("class/cy/work.py", "for count in [2]: print(count)");
  EXPECT_TRUE(ends(grade(), 2));
  for (const char* row : {"\nada,needs a look,,", "\nben,needs a look,,", "\ncy,passed,100,"})
    EXPECT_THAT(summary(), HasSubstr(row));
}

TEST_F(Parts, AFunctionThatListsTheBoardsHasCountedThem) {
  assign("sizes = 4\nexpect = count\n");
  write("class/a.py", "def solve(n):\n    return [[1, 3, 0, 2], [2, 0, 3, 1]]\n");
  write("class/b.py", "def solve(n):\n    return [[1, 3, 0, 2], [1, 3, 0, 2]]\n");
  EXPECT_TRUE(ends(grade(), 1));
  EXPECT_THAT(summary(), testing::AllOf(HasSubstr("\na.py,passed,"), HasSubstr("\nb.py,wrong,")));
}

TEST_F(Parts, SmallerFunctionsAreHeldToTheProductsAnswers) {
  assign(
      "sizes = 4..5\n[valid]\npoints = 1\ntest = valid\nname = valid\n"
      "[pairs]\npoints = 2\ntest = attacking-pairs\nname = pairs\n"
      "[costs]\npoints = 4\ntest = move-costs\nname = costs\n");
  const auto source = [](const std::string& attack, const std::string& table) {
    return "def pairs(b):\n    return sum(b[i] == b[j] or " + attack +
           " for j in range(len(b)) for i in range(j))\n"
           "def valid(b):\n    return pairs(b) == 0\n"
           "def costs(b, n):\n    return [[pairs(b[:i] + [j] + b[i + 1:]) for " +
           table + "\n";
  };
  const std::string both = "abs(b[i] - b[j]) == j - i";
  const std::string by_queen = "j in range(n)] for i in range(n)]";
  write("class/rows.py", source(both, by_queen));
  write("class/columns.py", source(both, "i in range(n)] for j in range(n)]"));
  write("class/one-way.py", source("b[i] - b[j] == j - i", by_queen));
  write("class/crash.py", source(both, "j in range(n + 1)] for i in range(n // 0)]"));
  EXPECT_TRUE(ends(grade(), 1));
  for (const char* row : {"\nrows.py,passed,7,", "\ncolumns.py,passed,7,", "\none-way.py,wrong,0,",
                          "\ncrash.py,crashed,3,"})
    EXPECT_THAT(summary(), HasSubstr(row));
  EXPECT_THAT(read("grades/feedback/one-way.py.txt"),
              HasSubstr("pairs([0, 1, 2, 3]) returns '0', but the board has 6 attacking pairs"));
}

}  // namespace
}  // namespace nqueens::grading::classroom
