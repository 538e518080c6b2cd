#include "tests/harness/grading/classroom.hpp"

namespace nqueens::grading::classroom {
namespace {

const std::string counter = python_search + "def solve(n): return len(list(boards(n)))\n";
const std::string lister = python_search + "def solveNQueens(n): return list(boards(n))\n";

class Choice : public Classroom {
 protected:
  Ran verify(const std::string& source, const std::string& options = "--sizes 4..6") const {
    write("p.py", source);
    return sh("nqueens verify p.py " + options);
  }
};

TEST_F(Choice, AProgramIsJudgedByItsOwnAnswer) {
  const std::string helper = "def start(n): return list(range(n))\nprint([1, 3, 5, 0, 2, 4])";
  EXPECT_TRUE(ends(verify(helper, "--sizes 6"), 0));
  EXPECT_THAT(verify(helper, "").out, testing::AllOf(HasSubstr("passed"), Not(HasSubstr("start"))));
  EXPECT_TRUE(ends(verify(counter + "print(2 * solve(int(input())))"), 1));
  EXPECT_TRUE(ends(verify(counter + "print([0, 1, 2, 3, 4, 5])"), 1, {"attack"}));
}

TEST_F(Choice, ADemonstrationDoesNotOutrankTheFileThatReadsN) {
  write("work/solver.py", counter);
  write("work/queens_demo.py", "from solver import *\nfor k in [8]: print(solve(k))");
  write("work/run.py", "from solver import *\nprint(2 * solve(int(input())))");
  EXPECT_TRUE(ends(sh("nqueens verify work"), 2, {"run.py", "queens_demo.py"}));
  write("work/ask.py", "def ask(): return int(input())");
  write("work/main.py",
        "from ask import *\nfrom solver import *\nfor k in [ask()]: print(solve(k))");
  EXPECT_TRUE(ends(sh("nqueens verify work"), 0));
}

TEST_F(Choice, TimesAndAddressesAreNoAnswer) {
  const std::string total = python_search + "def totalNQueens(n): return len(list(boards(n)))\n";
  for (const char* noise : {"print(object())", "import time; print(time.time())"})
    EXPECT_TRUE(ends(verify(total + noise, "--sizes 7"), 0, {"totalNQueens(N) returns"})) << noise;
  EXPECT_TRUE(ends(verify(total + "print(totalNQueens(int(input())) / 2)"), 1));
}

TEST_F(Choice, AFunctionBesideAnExampleMayPrintItsBoards) {
  const auto printer = [&](const std::string& name, const std::string& value) {
    return verify(python_search + "def " + name + "(n):\n  for board in boards(n): print(board)\n" +
                      "  return " + value + "\nif __name__ == '__main__': " + name + "(4)",
                  "--sizes 4..6 --expect all");
  };
  EXPECT_TRUE(ends(printer("solve_n_queens", "len(list(boards(n)))"), 0, {"(N) prints"}));
  EXPECT_TRUE(ends(printer("solve_n_queens", "2 * len(list(boards(n)))"), 1));
  EXPECT_TRUE(ends(printer("solveNQueens", "None"), 2, {"may print its answer"}));
}

TEST_F(Choice, AFunctionStandsInForSilenceOrAnExample) {
  EXPECT_TRUE(ends(verify(counter), 0, {"solve(N) returns"}));
  EXPECT_TRUE(ends(verify(counter + "print(solve(8))"), 0, {"solve(N) returns"}));
  EXPECT_TRUE(ends(verify("def solve(n: List): return 1 / 0"), 1, {"solve(N)", "ZeroDivision"}));
  EXPECT_TRUE(ends(verify(python_search + "def solveNQueens(n): return list(boards(n))[:2]\n"
                                          "print(solveNQueens(4))",
                          ""),
                   1, {"N=5"}));
}

TEST_F(Choice, FunctionsThatLoopLeaveTimeForOneThatEnds) {
  std::string source = python_search;
  for (const std::string name : {"a", "b", "c"})
    source += "def " + name + "(n):\n  while n: pass\n";
  EXPECT_TRUE(
      ends(verify(source + "def d(n): return len(list(boards(n)))", "--sizes 1..6 --timeout 1"), 0,
           {"d(N) returns"}));
}

TEST_F(Choice, AHelperFailsNobody) {
  EXPECT_TRUE(
      ends(verify("def start(n): return [0] * n\ndef search(board, row): return board[row]"), 2,
           {"start", "helper"}));
}

TEST_F(Choice, WhatIsAskedForOutranksAName) {
  const char* count = "--sizes 4..6 --expect count";
  EXPECT_TRUE(ends(verify(lister, count), 0));
  EXPECT_TRUE(ends(verify(lister + "print(solveNQueens(int(input())))", count), 0));
  EXPECT_TRUE(ends(verify(counter + "solveNQueens = solve", count), 0));
  EXPECT_TRUE(ends(verify(counter + "solveNQueens = solve", "--sizes 4..6 --expect all"), 1));
}

TEST_F(Choice, APersonChoosesOnlyBetweenThoseThatDisagree) {
  EXPECT_TRUE(ends(verify(counter + "def again(n): return sum(1 for _ in boards(n))"), 0));
  EXPECT_TRUE(
      ends(verify(counter + "def again(n): return len(list(boards(n))[:2])"), 2, {"--name"}));
  write("work/a.py", counter);
  write("work/b.py", counter + "print(solve(int(input())))");
  EXPECT_TRUE(ends(sh("nqueens verify work --sizes 4..5"), 0));
  write("work/a.py", "for n in input(): print(2)");
  EXPECT_TRUE(ends(sh("nqueens verify work --sizes 4..5"), 2, {"--file"}));
  EXPECT_TRUE(ends(sh("nqueens verify work --sizes 4..5 --file b.py"), 0));
}

TEST_F(Choice, AFileSeesWhatItImportsAndNothingElse) {
  write("search.py", python_search);
  write("ada.py", counter);
  EXPECT_TRUE(ends(verify("import os  # with ada\nfrom search import boards\n"
                          "assert not os.path.exists('ada.py')\n"
                          "print(len(list(boards(int(input())))))"),
                   0));
}

TEST_F(Choice, WorkThatFailsOnlyOnceItIsChangedGoesToAPerson) {
  EXPECT_TRUE(ends(verify("def totalNQueens(n):\n  print n"), 2, {"SyntaxError"}));
  EXPECT_TRUE(ends(verify("def solve(n):\n  print(n\nsolve(8)"), 1, {"SyntaxError"}));
  EXPECT_TRUE(
      ends(verify("class Solution(object):\n  def totalNQueens(self, n): range(n / 2)"), 2));
  const std::string typo = "def totalNQueens(n): return typo\nprint(totalNQueens(8))";
  EXPECT_TRUE(ends(verify(typo), 2, {"typo"}));
  EXPECT_TRUE(ends(verify(typo, ""), 1, {"typo"}));
  write("p.c", "int totalNQueens(int n) { UT_hash_handle handle; }");
  EXPECT_TRUE(ends(sh("nqueens verify p.c"), 2, {"UT_hash_handle"}));
  write("p.ipynb", R"json({"cells": [{"cell_type": "code", "source": "print(later)"}]})json");
  EXPECT_TRUE(ends(sh("nqueens verify p.ipynb"), 2, {"NameError"}));
}

}  // namespace
}  // namespace nqueens::grading::classroom
