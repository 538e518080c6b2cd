#include "tests/harness/programs/verdict/outside.hpp"

namespace nqueens::programs {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Outside, PassesARightProgramAndSaysHowItWasRead) {
  EXPECT_TRUE(says(verify("right"), 0, {"passed", "17 grids, queen = 'Q'; expect all (inferred)"}));
  EXPECT_TRUE(says(verify("right", "--sizes 4 --json"), 0, {"\"passed\": true"}));
  EXPECT_TRUE(says(sh(R"(nqueens verify --command 'sh -c "read n; printf N:; nqueens count $n"')"),
                   0, {"1..9"}));
  EXPECT_TRUE(says(sh("nqueens verify --command 'nqueens solve {n}' --expect all"), 1,
                   {"N=4: it gives 1 solution, but there are 2"}));
}

TEST_F(Outside, NamesFaultsOfTheSearch) {
  EXPECT_TRUE(says(verify("no_column"), 1, {"at N=2", "[Q]", "never tests the column"}));
  EXPECT_TRUE(says(verify("no_column_count"), 1, {"at N=2", "never tests the column"}));
  EXPECT_TRUE(says(verify("one_diagonal"), 1, {"at N=2", "diagonal that rises"}));
  EXPECT_TRUE(says(verify("reversed_distance"), 1, {"at N=4", "prints nothing"}));
  EXPECT_TRUE(says(verify("short_loop"), 1, {"at N=1", "gives 0 solutions"}));
  EXPECT_TRUE(says(verify("short_range"), 1, {"at N=4", "ever stands in the last column"}));
  EXPECT_TRUE(says(verify("short_diagonals"), 1, {"at N=1", "IndexError"}));
  EXPECT_TRUE(says(verify("fixed_array", "--sizes 7..9"), 1, {"at N=9"}));
}

TEST_F(Outside, NamesFaultsOfShortcutsAndBookkeeping) {
  EXPECT_TRUE(says(verify("transposes"), 1, {"at N=1", "transposes"}));
  EXPECT_TRUE(
      says(verify("transposes", "--sizes 8"), 1, {"92 boards, only 74 distinct", "transposes"}));
  EXPECT_TRUE(says(verify("middle_twice"), 1, {"N=5: it gives 12", "middle column twice"}));
  EXPECT_TRUE(says(verify("alias_empty"), 1, {"not a copy"}));
  EXPECT_TRUE(says(verify("alias_alike"), 1, {"at N=4", "not a copy"}));
  EXPECT_TRUE(says(verify("none_below_four"), 1, {"at N=1", "every N below 4"}));
  EXPECT_TRUE(says(verify("narrow_total", "--sizes 18..19"), 1, {"673,090,552", "32 bits"}));
  EXPECT_TRUE(says(verify("table", "--sizes 8 --given b4"), 1, {"ignores the given queens"}));
  EXPECT_TRUE(says(verify_script("echo 1 3 0 2", "--sizes 1..6"), 1, {"N is fixed"}));
}

TEST_F(Outside, NamesFaultsOfLocalSearch) {
  EXPECT_TRUE(
      says(verify("endless", "--sizes 2..5 --timeout 1"), 1, {"timeout at N=2", "no step limit"}));
  const Ran by_default = verify_script("[ $1 = 2 ] && yes; nqueens count $1");
  EXPECT_TRUE(says(by_default, 2, {"at N=2", "4..9", "only the default"}));
  EXPECT_THAT(by_default.out, Not(HasSubstr("Likely cause")));
  EXPECT_TRUE(says(verify_script("[ $1 = 1 ] && sleep 60; nqueens count $1", "--timeout 1"), 1,
                   {"timeout at N=1", "4..9"}));
  EXPECT_TRUE(
      says(verify("local_optimum", "--sizes 4..11"), 1, {"attack each other", "local optimum"}));
  // Up to here all its attacks are along columns, as those of a faulty column test would be.
  EXPECT_THAT(verify("local_optimum", "--sizes 4..8").out, Not(HasSubstr("Likely cause")));
}

TEST_F(Outside, OffersNoGuessWithoutEvidence) {
  const Ran ran = verify("drops_one");
  EXPECT_TRUE(says(ran, 1, {"N=6: it gives 3 solutions, but there are 4", "is missing"}));
  EXPECT_THAT(ran.out, Not(HasSubstr("Likely cause")));
}

TEST_F(Outside, AllowsRefusingSmallSizesButNotCrashingOnThem) {
  const std::string rest = "; nqueens count $1";
  EXPECT_TRUE(says(verify_script("[ $1 -lt 4 ] && echo N must be at least 4 && exit 1" + rest), 0,
                   {"4..9", "refuses N below 4"}));
  EXPECT_TRUE(says(verify_script("[ $1 -lt 4 ] && echo N mindestens 4 && exit" + rest), 0,
                   {"refuses N below 4"}));
  EXPECT_TRUE(says(verify_script("[ $1 -lt 4 ] && echo No solution && exit 1" + rest), 1,
                   {"wrong at N=1"}));
  EXPECT_TRUE(says(verify_script("[ $1 -lt 4 ] && kill -SEGV $$" + rest), 1, {"crashed at N=1"}));
  EXPECT_TRUE(says(verify_script("echo N must be at least 4; exit 1"), 1, {"crashed at N=1"}));
}

TEST_F(Outside, AllowsALimitOfItsOwnUnlessTheSizesWereAskedFor) {
  const auto at_nine = [&](const std::string& action, const std::string& options = "") {
    return verify_script("[ $1 = 9 ] && " + action + "; nqueens count $1", options);
  };
  for (const char* action : {"echo Error: entre 1 y 8 && exit", "echo No solution above 8 && exit",
                             "echo Hoechstens 8 >&2 && exit 2"}) {
    EXPECT_TRUE(says(at_nine(action), 0, {"1..8", "refuses N above 8"})) << action;
    EXPECT_TRUE(says(at_nine(action, "--sizes 4..9"), 1, {"at N=9"})) << action;
  }
  for (const char* action :
       {"echo 8 && exit", "echo Error: it broke && exit", "echo Traceback, line 8 >&2 && exit 1"})
    EXPECT_TRUE(says(at_nine(action), 1, {"at N=9"})) << action;
  EXPECT_TRUE(says(verify_script("[ $1 = 1 ] && echo Mindestens 2 && exit; nqueens count $1"), 0,
                   {"2..9", "refuses N below 2"}));
  EXPECT_TRUE(
      says(verify_script("[ $1 -lt 4 ] && echo Keine bei 2 && exit; nqueens solve $1 --seed 1"), 2,
           {"unreadable at N=1"}));
}

TEST_F(Outside, TakesASizeOfItsOwnBelowFourForARefusal) {
  EXPECT_TRUE(says(verify_script("nqueens solve $(($1 < 4 ? 8 : $1)) --solver bitmask"), 0,
                   {"4..9", "refuses N below 4"}));
  const std::string example = "; nqueens solve 4 --solver bitmask --format grid";
  EXPECT_TRUE(says(verify_script("[ $1 = 2 ] && printf 'Q.\\n.Q\\n'; nqueens solve $1 --solver "
                                 "bitmask --format grid; echo" +
                                 example),
                   1, {"at N=2"}));
  const Ran fixed = verify_script("nqueens solve 9 --solver bitmask");
  EXPECT_TRUE(says(fixed, 0, {"N is fixed at 9"}));
  EXPECT_THAT(fixed.out, Not(HasSubstr("refuses")));
}

TEST_F(Outside, LetsNoHangHideAWrongAnswer) {
  EXPECT_TRUE(says(verify_script("[ $1 = 2 ] && yes; nqueens count $(($1 == 6 ? 5 : $1))"), 1,
                   {"at N=6", "it gives 10"}));
}

TEST_F(Outside, FailsAProgramThatCompilesNeitherAsItStandsNorWithTheDriver) {
  const std::string function = "int totalNQueens(int n) { return n +; }\n";
  write("own.cpp", function + "int main() { return totalNQueens(4); }\n");
  EXPECT_TRUE(says(sh("nqueens verify own.cpp --sizes 4"), 1, {"did not compile"}));
  write("own.cpp", "int queens(int n) { return n +; }\n");
  EXPECT_TRUE(says(sh("nqueens verify own.cpp --sizes 4"), 2, {"does not compile in the form"}));
}

TEST_F(Outside, LeavesAFixedProgramThatAsksForSomethingElseToAPerson) {
  write("reads.sh", "echo 0 0 2 2 4; read start; echo Ende: $start");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh reads.sh'"), 2, {"second question"}));
  write("reads.sh", "echo 0 0 2 2 4; read key; true");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh reads.sh'"), 1, {"attack each other"}));
}

TEST_F(Outside, DoesNotTakeAnAnswerOrAnErrorForARefusal) {
  const std::string rest = "; nqueens count $1";
  EXPECT_TRUE(
      says(verify_script("[ $1 = 3 ] && echo '3 -> 4 solutions' && exit" + rest, "--sizes 3..5"), 2,
           {"at N=3", "3 -> 4 solutions"}));
  EXPECT_TRUE(says(verify_script("[ $1 -lt 4 ] && echo Error: it broke && exit 1" + rest), 1,
                   {"at N=1", "it broke"}));
}

TEST_F(Outside, ReadsTheOutputBeforeTheStatus) {
  const std::string count = "nqueens count $1; ";
  EXPECT_TRUE(says(verify_script(count + "exit 30"), 0, {"passed"}));
  EXPECT_TRUE(
      says(verify_script("nqueens count $1 2>/dev/null; exit $1", "--sizes 4..6"), 0, {"passed"}));
  EXPECT_TRUE(says(verify_script("nqueens solve 6 --all 2>/dev/null; exit 8"), 0, {"passed"}));
  const std::string complains = count + "echo Disk low >&2; exit 3";
  EXPECT_TRUE(says(verify_script(complains, "--sizes 4..6"), 2, {"status 3", "--ignore-status"}));
  EXPECT_TRUE(says(verify_script(complains, "--sizes 4..6 --ignore-status"), 0, {"passed"}));
  EXPECT_TRUE(
      says(verify_script(count + "echo Traceback >&2; exit 1", "--sizes 4..6"), 1, {"crashed"}));
  EXPECT_TRUE(says(verify_script("echo 7; exit 10", "--sizes 4"), 1, {"it gives 7"}));
}

TEST_F(Outside, LetsAProgramLeaveWithAMessageWhereThereIsNoSolution) {
  const auto leaves = [&](const std::string& sizes, const std::string& action) {
    write("own.py", "import random, sys\nn = int(input())\nif n in (" + sizes + "): " + action +
                        "\nprint({1: [0], 4: [1, 3, 0, 2], 5: [0, 2, 4, 1, 3]}[n])\n");
    return with_python("nqueens verify --command \"$PY own.py\" --sizes 1..5");
  };
  for (const char* action :
       {"sys.exit('No solution')", "sys.exit('Keine')", "raise ValueError('Nada')"}) {
    EXPECT_TRUE(says(leaves("2, 3", action), 0, {"1..5"})) << action;
    EXPECT_TRUE(says(leaves("2, 3, 5", action), 1, {"at N=5"})) << action;
  }
  EXPECT_TRUE(says(leaves("2, 3", "sys.exit('Error: it broke')"), 2, {"at N=2"}));
  for (const char* action : {"len(None)", "random.choice([])"})
    EXPECT_TRUE(says(leaves("2, 3", action), 1, {"crashed at N=2"})) << action;
  EXPECT_TRUE(says(leaves("1, 2, 3, 4, 5", "raise NotImplementedError"), 1, {"crashed at N=1"}));
}

TEST_F(Outside, PassesNoProgramThatCompilesOnlyWithTheDriversHeaders) {
  write("own.cpp",
        "int ways(int n) { return std::map<int, int>{{4, 2}, {5, 10}}[n]; }\n"
        "int main() { return ways(4); }\n");
  EXPECT_TRUE(says(sh("nqueens verify own.cpp --sizes 4,5"), 2, {"does not compile as it stands"}));
}

TEST_F(Outside, LetsAFunctionThatLacksItsReturnEnd) {
  if (sh("c++ --version | grep clang").status == 0)
    GTEST_SKIP() << "clang traps there at any level";
  write("own.cpp",
        "#include <cstdio>\nint show(int k) { for (int i = 0; i < k; ++i) printf(\"%d \", (2 * i + "
        "1) % 7); }\n"
        "int main() { show(6); }\n");
  EXPECT_TRUE(says(sh("nqueens verify own.cpp"), 0, {"N is fixed at 6"}));
}

TEST_F(Outside, FindsWhatAHeaderDeclaresInAFileOfAnyName) {
  write("puzzle.h", "int ways();\n");
  write("own.cpp",
        "#include <cstdio>\n#include \"puzzle.h\"\nint main() try { printf(\"%d\", ways()); } "
        "catch (...) {}\n");
  write("imp.cpp", "#include \"puzzle.h\"\nint ways() { return 92; }\n");
  write("draft.cpp", "#include \"puzzle.h\"\nint other() { return broken; }\n");
  EXPECT_TRUE(says(sh("nqueens verify own.cpp"), 0, {"N is fixed at 8"}));
  EXPECT_TRUE(
      says(sh("rm imp.cpp; nqueens verify own.cpp"), 2, {"in none of the files", "ways()"}));
}

TEST_F(Outside, TakesAnArrayForTheSizeOnlyIfTheAnswerIsRightThere) {
  const auto with_array = [&](const std::string& array) {
    write("own.c",
          "#include <stdio.h>\nint board" + array + ";\nint main(void) { puts(\"2\"); }\n");
    return sh("nqueens verify own.c");
  };
  EXPECT_TRUE(says(with_array("[4][4]"), 0, {"N is fixed at 4"}));
  EXPECT_TRUE(says(with_array("[10][10]"), 2, {"does not show its own size"}));
}

TEST_F(Outside, CreditsAFixedProgramWithItsOwnSize) {
  const Ran ran = verify_script("nqueens solve 6 --all", "--sizes 4..7 --json");
  EXPECT_TRUE(says(ran, 1, {"\"sizes\":[6]", "answers for N=6"}));
  EXPECT_TRUE(
      says(verify_script("nqueens solve 6 --all"), 0, {"N is fixed at 6", "no other size"}));
  EXPECT_TRUE(says(verify_script("nqueens solve 12 --seed 1"), 0, {"N is fixed at 12"}));
  EXPECT_TRUE(says(verify_script("echo 8 queens: 91"), 1, {"at N=8", "it gives 91"}));
  EXPECT_TRUE(says(verify_script("echo 0 2 4 3 1"), 1, {"at N=5", "attack each other"}));
}

TEST_F(Outside, TriesNoLargerSizesOnAProgramThatShowsTheSameBoards) {
  const std::string script = "echo $1 >>sizes; nqueens solve 8 --all";
  EXPECT_TRUE(says(verify_script(script), 0, {"N is fixed at 8"}));
  EXPECT_THAT(read("sizes"), Not(HasSubstr("6")));
}

TEST_F(Outside, TakesNoTimeForABoardThatIsASolutionByChance) {
  // The times pass 14253, and 2413 at N=4.
  for (const std::string start : {"14249", "2409"}) {
    const auto timed = [&](const std::string& answer) {
      write("runs", "");
      return verify_script(answer + "; echo >>runs; echo $((" + start + " + $(wc -l <runs))) ms");
    };
    EXPECT_TRUE(says(timed("echo Total: 92"), 0, {"N is fixed at 8"}));
    EXPECT_TRUE(says(timed("echo 0 1 2 3 4 5 7 6"), 1, {"at N=8", "attack each other"}));
    EXPECT_TRUE(says(timed("nqueens count $1"), 0, {"1..9", "expect count"}));
    EXPECT_TRUE(says(timed("echo Total: $(($(nqueens count $1) * 2))"), 1, {"at N=1"}));
  }
}

TEST_F(Outside, FindsAFixedSizeThatTheOutputDoesNotShow) {
  const auto verify_file = [&](const std::string& source, const std::string& options = "") {
    write("own.py", source);
    return with_python("nqueens verify own.py " + options);
  };
  const std::string counts = "print([1, 1, 0, 0, 2, 10, 4][N])\n";
  EXPECT_TRUE(says(verify_file("N = 6\n" + counts), 0, {"N is fixed at 6 in its source"}));
  EXPECT_TRUE(says(verify_file("N = 6\nprint(0)\n"), 1, {"at N=6"}));
  EXPECT_TRUE(says(verify_file("N = 2 + 1\n" + counts), 2, {"does not show its own size"}));
  EXPECT_TRUE(says(verify_file("int(input())\nprint(0)\n"), 1, {"at N=1"}));
  EXPECT_TRUE(says(verify_file("N = 6\n" + counts, "--sizes 4..6"), 1, {"--vary-size", "N=4"}));
  const Ran stuck = verify_file("N = 6\nprint(4)\n", "--sizes 4..6");
  EXPECT_TRUE(says(stuck, 1, {"the same at every size"}));
  EXPECT_THAT(stuck.out, Not(HasSubstr("--vary-size")));
  EXPECT_TRUE(
      says(verify_script("echo >>runs; echo Total: 92; echo Zeit: $((99 - $(wc -l <runs)))"), 0,
           {"N is fixed at 8"}));
}

TEST_F(Outside, NamesTheOwnSizeOfAProgramThatCrashesAfterItsBoard) {
  EXPECT_TRUE(
      says(verify_script("nqueens solve 6 --seed 1; kill -SEGV $$"), 1, {"crashed at N=6"}));
}

TEST_F(Outside, ReadsEachSizeThatAProgramGoesThroughByItself) {
  const auto shows = [&](const std::string& six) {
    return verify_script("echo N=4; echo 1 3 0 2; echo N=5; echo 0 2 4 1 3; echo N=6; echo " + six +
                         "; echo N=7; echo 0 2 4 6 1 3 5");
  };
  EXPECT_TRUE(says(shows("1 3 5 0 2 4"), 0, {"N is fixed at 4..7"}));
  EXPECT_TRUE(says(shows("1 3 5 0 4 2"), 2, {"sizes of its own", "attack each other"}));
  const std::string counts = "echo N=8: 92 solutions; echo N=9: ";
  EXPECT_TRUE(says(verify_script(counts + "352 solutions"), 0, {"N is fixed at 8..9"}));
  EXPECT_TRUE(says(verify_script(counts + "351 solutions"), 2, {"at N=9", "it gives 351"}));
}

TEST_F(Outside, TakesNoFixedSizeForATable) {
  write("own.py", "print('1 3 0 2\\n2 0 3 1')\n");
  const Ran ran = sh("nqueens verify own.py");
  EXPECT_TRUE(says(ran, 0, {"N is fixed at 4"}));
  EXPECT_THAT(ran.out + ran.err, Not(HasSubstr("table")));
}

TEST_F(Outside, BlamesNoFunctionThatMayNotBeMeantToReturnTheAnswer) {
  for (const char* source :
       {"def draw(times):\n    return [[0, 4, 7, 5, 2, 6, 1, 3] for _ in range(times)]\n",
        "def search(n):\n    print([c for c in range(n)])\n",
        "class Game:\n    def __init__(self, root):\n        pass\n"
        "    def play(self):\n        return [self.root.title(c) for c in range(8) if c > 1]\n"}) {
    write("own.py", source);
    EXPECT_TRUE(says(sh("nqueens verify own.py --sizes 5,6"), 2, {"only a helper"})) << source;
  }
}

TEST_F(Outside, ReadsWhatAFunctionPrintsUnlessItMustReturnIt) {
  const auto with_test = [&](const std::string& test, const std::string& options = "") {
    write("own.py",
          "from itertools import permutations\ndef show(n):\n"
          "    for p in permutations(range(n)):\n"
          "        if all(abs(p[a] - p[b]) != a - b for a in range(n) for b in " +
              test + "):\n            print(list(p))\n");
    return sh("nqueens verify --sizes 4..5 " + options + " own.py");
  };
  EXPECT_TRUE(says(with_test("range(a)"), 0, {"show(N) prints 12 lists"}));
  EXPECT_TRUE(says(with_test("range(max(a - 1, 0), a)"), 1, {"at N=5", "attack each other"}));
  EXPECT_TRUE(says(with_test("range(a)", "--function"), 2, {"only a helper"}));
}

TEST_F(Outside, TakesNoHelperForTheSolverByOneSmallCount) {
  write("own.py", "def half(width):\n    return width // 2\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py --sizes 4..6"), 2, {"only a helper"}));
}

TEST_F(Outside, LeavesAnAnswerInAFileToAPerson) {
  write("own.py", "open('board.txt', 'w').write('1 3 0 2')\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py --sizes 4"), 2, {"writes a file"}));
  write("own.py", "input('n = ')\nopen('board.txt', 'w').write('1 3 0 2')\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 2, {"writes a file"}));
  write("own.py", "open('log.txt', 'w').write('start')\n[][0]\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 1, {"IndexError"}));
  write("own.py", "int(input())\nprint('Wrong choice')\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 2, {"no board and no count can be read"}));
  write("own.py", "pass\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py --sizes 4"), 1, {"prints nothing"}));
}

TEST_F(Outside, TriesWhetherAProgramReadsOnPastN) {
  const auto reads = [&](const std::string& script) {
    write("reads.sh", script);
    return sh("nqueens verify --command 'sh reads.sh' --sizes 4..5");
  };
  EXPECT_TRUE(says(reads("read cases; read n; echo $((n / 2))"), 2, {"second question"}));
  EXPECT_TRUE(
      says(reads("read n; read threads && echo >>runs && wc -l runs"), 2, {"second question"}));
  EXPECT_TRUE(says(reads("while read n; do echo $((n * 7)); done"), 1, {"it gives 28"}));
  EXPECT_TRUE(says(reads("read n; echo $((n * 7)); read key; true"), 1, {"it gives 28"}));
  EXPECT_TRUE(says(reads("read cases; read n || kill -SEGV $$"), 2, {"second question"}));
  EXPECT_TRUE(says(reads("read size; read n; echo No solution"), 2, {"second question"}));
  EXPECT_TRUE(says(reads("read n; echo No solution; read key; true"), 1, {"there are 2"}));
  EXPECT_TRUE(says(reads("read n; kill -SEGV $$; read key"), 1, {"crashes"}));
  write("reads.sh", "read n; echo 1. Count 2. Quit; read choice || { echo Eh >&2; exit 1; }");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh reads.sh'"), 2, {"second question"}));
  write("reads.sh", "read cases; read row; seq -f \"${row:-0} 2 4 3 1 #%g\" $cases | cut -d# -f1");
  EXPECT_TRUE(
      says(sh("nqueens verify --command 'sh reads.sh'"), 2, {"fixed at 5", "second question"}));
}

TEST_F(Outside, TakesAskingAgainForARefusalOfTinyBoards) {
  write("asks.sh",
        "until read n && [ $n -gt 3 ]; do seq -f 'Again%g?' 5000 | tr -d 0-9; done\n"
        "nqueens count $n");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh asks.sh' --max-output 1 --timeout 2"), 0,
                   {"4..9", "refuses N below 4"}));
}

TEST_F(Outside, LeavesAProgramThatWantsOtherArgumentsToAPerson) {
  write("own.py", "import sys\nif sys.argv[1:2] != ['-n']: sys.exit('Aufruf: own.py -n N')\n");
  EXPECT_TRUE(says(with_python("nqueens verify own.py"), 2, {"other arguments", "Aufruf"}));
  write("own.py", "import sys\nprint(int(sys.argv[2]))\n");
  EXPECT_TRUE(says(with_python("nqueens verify own.py --sizes 4"), 2, {"other arguments"}));
  write("own.py", "rows, columns = map(int, input().split())\n");
  EXPECT_TRUE(says(with_python("nqueens verify own.py --sizes 4"), 2, {"or input"}));
  write("own.c", "int main(int c, char** v) { return *v[2] == 0; }\n");
  EXPECT_TRUE(says(sh("nqueens verify own.c --sizes 4"), 2, {"other arguments"}));
}

TEST_F(Outside, PassesAClimberThatOftenGivesUpInAnyLanguage) {
  const auto climber = [&](const std::string& failure) {
    write("runs", "");
    return verify_script(
        "echo >>runs; k=$(wc -l <runs)\n"
        "[ $((k % 4)) = 0 ] && echo 0 2 4 1 3 && echo Geschafft && exit\n" +
            failure,
        "--timeout 60");
  };
  EXPECT_TRUE(says(climber("echo 0 2 4 3 1; echo Aufgegeben"), 0, {"N is fixed at 5", "random"}));
  EXPECT_TRUE(says(climber("echo Aufgegeben"), 0, {"N is fixed at 5"}));
  EXPECT_TRUE(says(climber("echo Aufgegeben >&2; exit 1"), 0, {"N is fixed at 5"}));
  EXPECT_TRUE(says(climber("echo 0 2 4 3 1; echo Geschafft; exit 1"), 0, {"N is fixed at 5"}));
  EXPECT_TRUE(says(climber("echo 0 2 4 3 1; echo Geschafft; echo Pech >&2"), 2, {"may admit"}));
  EXPECT_TRUE(says(climber("echo No solution exists"), 2, {"denies"}));
  EXPECT_TRUE(says(climber("echo 0 2 4 3 1; echo Geschafft"), 1, {"attack each other"}));
}

TEST_F(Outside, LetsNoFirstRunDecideBetweenGivingUpAndPassing) {
  const std::string script =
      "echo >>runs; [ $(($(wc -l <runs) % 3)) = 0 ] && echo 0 2 4 1 3 && exit\n"
      "echo 0 2 4 3 1; echo Stuck";
  EXPECT_TRUE(says(verify_script(script, "--sizes 5 --expect one"), 0, {"random search"}));
}

TEST_F(Outside, WaitsForAClimberThatSeldomSucceeds) {
  const std::string script =
      "echo >>runs; [ $(($(wc -l <runs) % 25)) = 0 ] && echo 0 2 4 1 3 || echo ";
  for (const char* failure : {"No solution found", "Aufgegeben"}) {
    write("runs", "");
    EXPECT_TRUE(says(verify_script(script + failure, "--timeout 60"), 0, {"N is fixed at 5"}));
  }
  EXPECT_TRUE(says(verify_script(": ${1:?}; echo No solution found"), 1, {"at N=1"}));
}

TEST_F(Outside, FindsAFixedSizeAfterAFirstSuccessAtJustThatSize) {
  const std::string script =
      "echo >>runs; k=$(wc -l <runs)\n"
      "[ $k = 5 ] || [ $k -gt 20 -a $((k % 4)) = 0 ] || { echo Failed to find a solution; exit; }\n"
      "[ $((k % 8)) = 0 ] && echo 1 3 0 2 4 || echo 2 4 1 3 0\n";
  EXPECT_TRUE(says(verify_script(script), 0, {"N is fixed at 5", "random"}));
}

TEST_F(Outside, WeighsAWrongBoardOfARandomSearchAgainstItsSuccesses) {
  const auto search = [&](const std::string& sixth) {
    write("runs", "");
    return verify_script("echo >>runs; k=$(wc -l <runs); [ $k = 6 ] && echo " + sixth +
                             " && exit\n[ $((k % 2)) = 0 ] && echo 1 3 0 2 Nota 6 && exit\n"
                             "echo 2 0 3 1 Nota 6",
                         "--sizes 4 --timeout 60");
  };
  EXPECT_TRUE(says(search("0 2 3 1 Nota 5"), 0, {"random"}));
  EXPECT_TRUE(says(search("0 2 3 1 Nota 6"), 1, {"attack each other"}));
  const std::string never = "echo >>runs; echo 0 0 4 $(($(wc -l <runs) % 4)) 1 Nota 7";
  EXPECT_TRUE(says(verify_script(never, "--sizes 5"), 2, {"need not be its answer"}));
  const std::string bare = "echo >>runs; echo 0 0 4 $(($(wc -l <runs) % 4)) 1";
  EXPECT_TRUE(says(verify_script(bare, "--sizes 5"), 1, {"attack each other"}));
  EXPECT_EQ(verify_script("echo Approximate solution:;" + bare, "--sizes 5").status, 2);
  EXPECT_TRUE(says(verify_script(bare + "; echo Pech >&2", "--sizes 5"), 2, {"may admit that"}));
  const std::string alike = "echo >>runs; echo 0 0 4 2 1 Nota $(wc -l <runs)";
  EXPECT_TRUE(says(verify_script(alike, "--sizes 5"), 1, {"attack each other"}));
}

TEST_F(Outside, SeesThatBoardsVaryThoughTheirQueensShareRows) {
  const std::string rows = "printf '%s\\n' Q.Q.. ..... ....Q ";
  const std::string search = "echo >>runs; [ $(($(wc -l <runs) % 2)) = 0 ] && " + rows +
                             ".Q.Q. ..... || " + rows + "..... .Q.Q.; echo Pech";
  EXPECT_TRUE(says(verify_script(search, "--sizes 5"), 2, {"need not be its answer"}));
  EXPECT_TRUE(
      says(verify_script(rows + ".Q.Q. .....; echo Pech", "--sizes 5"), 1, {"along a row"}));
}

TEST_F(Outside, TakesAFewRandomSolutionsForSeveralSearchesUnlessItTotalsThem) {
  const std::string script =
      "echo >>runs; echo 0 2 4 1 3\n"
      "[ $(($(wc -l <runs) % 2)) = 0 ] && echo 1 3 0 2 4 || echo 2 4 1 3 0\n";
  EXPECT_TRUE(says(verify_script(script, "--sizes 5"), 0, {"random search"}));
  EXPECT_TRUE(says(verify_script(script + "echo Total: 2", "--sizes 5"), 2, {"random search"}));
  EXPECT_TRUE(says(verify_script(script, "--sizes 5 --expect all"), 1, {"but there are 10"}));
  write("runs", "");
  const std::string once_two = "k=$(wc -l <runs); echo Zeit: $((k == 9 ? 2 : 30 + k))";
  EXPECT_TRUE(says(verify_script(script + once_two), 0, {"random search"}));
}

TEST_F(Outside, TakesAsManyOtherSolutionsInEachRunForSeveralSearches) {
  sh("nqueens solve 8 --all --format columns >all");
  const auto lists = [&](const std::string& boards) {
    write("runs", "");
    return verify_script("echo >>runs; k=$(wc -l <runs)\n" + boards);
  };
  EXPECT_TRUE(says(lists("tail -n +$((k % 40 + 1)) all | head -n 15"), 0, {"N is fixed at 8"}));
  for (const char* boards : {
           "head -n $((k % 20 + 10)) all",               // threads that are not joined
           "tail -n +$((k % 40 + 1)) all | head -n 46",  // half are lost
           "echo 0 1 2 3 4 5 6 7; tail -n +$((k % 40 + 1)) all | head -n 15",
           "sed $((k % 90 + 1))d all",                                // one is lost
           "head -n 40 all | sort $([ $((k % 2)) = 0 ] && echo -r)",  // the same ones
           "tail -n +$((k % 40 + 1)) all | head -n 15 | sed '7s/.*/0 1 2 3 4 5 6 7/'",
       })
    EXPECT_NE(lists(boards).status, 0) << boards;
}

TEST_F(Outside, TakesTheNumberOfALastTrialForNoTotal) {
  const Ran ran = verify_script(
      "echo >>runs; k=$(wc -l <runs); for i in 1 2 3 4 5 6 7; do echo Essai $i:\n"
      "nqueens solve $1 --solver min-conflicts --seed $k$i --format columns; done",
      "--sizes 1,4,7");
  EXPECT_TRUE(says(ran, 0, {"random search"}));
}

TEST_F(Outside, TakesNoTallyOfItsTrialsForACount) {
  const Ran ran = verify_script(
      "echo >>runs; k=$(wc -l <runs); won=$((k % 3 > 0))\n"
      "for i in 1 2 3; do echo \"Trial $i: [$((k % 5)), $i, $i, 4, 0] conflicts 4\"; done\n"
      "[ $won = 1 ] && echo 'Trial 4: [0, 2, 4, 1, 3] conflicts 0' ||\n"
      "  echo 'Trial 4: [0, 2, 4, 1, 1] conflicts 2'; echo success $won of 4");
  EXPECT_TRUE(says(ran, 0, {"a local search", "N is fixed at 5"}));
}

TEST_F(Outside, TakesNoListerInARandomOrderForASearch) {
  const std::string script =
      "echo >>runs; k=$(wc -l <runs); [ $((k % 2)) = 0 ] && order=-r\n"
      "nqueens solve 6 --all --format columns | sort $order | head -n $((k == 9 ? 3 : 4))";
  EXPECT_TRUE(says(verify_script(script, "--sizes 6"), 2, {"3 solutions, but there are 4"}));
}

TEST_F(Outside, JudgesALogWithSeveralSolutionsByItsLastBoardIfItVaries) {
  const auto ends_with = [&](const std::string& even, const std::string& odd) {
    write("runs", "");
    return verify_script(
        "echo >>runs; for i in 1 4 2 0 3 1 4 0; do echo $i 2 2 $((i * i % 5)) 1; done\n"
        "echo 0 2 4 1 3; [ $(($(wc -l <runs) % 2)) = 0 ] && echo " +
        even + " || echo " + odd);
  };
  EXPECT_TRUE(says(ends_with("1 3 0 2 4", "2 4 1 3 0"), 0, {"a local search", "N is fixed at 5"}));
  EXPECT_TRUE(says(ends_with("1 3 0 2 4", "2 4 1 0 3"), 2, {"log of a search"}));
}

TEST_F(Outside, SeesThatASearchIsRandomThoughItHangsOnATinyBoard) {
  const Ran ran = verify_script(
      "echo >>runs; [ $1 = 2 ] && exec sleep 9\n"
      "one() { nqueens solve 8 --solver min-conflicts --seed $1 --format columns; }\n"
      "one 1; one 2; echo 0 1 2 3 4 5 6 7; one $(wc -l <runs)",
      "--sizes 2,8 --timeout 1");
  EXPECT_TRUE(says(ran, 1, {"timeout at N=2", "random search"}));
}

TEST_F(Outside, LetsARandomSearchRunLongAtASizeThatItSolves) {
  for (const std::string stuck : {"sleep 60", "yes"}) {
    write("runs", "");
    const std::string script = "echo >>runs; k=$(wc -l <runs); [ $k = 6 ] && " + stuck +
                               "\n[ $((k % 2)) = 0 ] && echo 1 3 0 2 4 || echo 2 4 1 3 0\n";
    EXPECT_TRUE(says(verify_script(script, "--timeout 1"), 0, {"N is fixed at 5", "random"}));
  }
}

TEST_F(Outside, ComparesEachSeedWithTheSuccessesInAnyLanguage) {
  const auto with_failure = [&](const std::string& ending) {
    write("climbs.sh",
          "[ $1 -gt 1 ] && echo 0 2 4 1 3 && echo Geschafft && exit\n"
          "echo 0 2 4 3 1; echo " +
              ending);
    return sh(
        "nqueens verify --command 'sh climbs.sh {seed} {n}' --sizes 5 --seeds 4 --expect last");
  };
  EXPECT_TRUE(says(with_failure("Aufgegeben"), 3, {"with seed 1, it gives up"}));
  EXPECT_TRUE(says(with_failure("Geschafft"), 1, {"with seed 1", "attack each other"}));
}

TEST_F(Outside, LeavesAMenuThatLoopsAtTheEndOfItsInputToAPerson) {
  const std::string options = "--sizes 5 --max-output 1 --timeout 2";
  EXPECT_TRUE(says(verify_script("while :; do seq 5000; read choice; done", options), 2,
                   {"waits for more input"}));
  EXPECT_TRUE(says(verify_script("yes", options), 1, {"too much output"}));
}

TEST_F(Outside, LeavesPython2ToAPersonButNotAMistake) {
  for (const char* source :
       {"print 'Total:', 2\n", "def back(n):\n  print n\nback(4)\n",
        "while 1 <> 1: pass\nprint 2\n", "try: print n\nexcept NameError, e: pass\n",
        "print(len(xrange(int(input()))))\n"}) {
    write("old.py", source);
    EXPECT_TRUE(says(with_python("nqueens verify old.py --sizes 4"), 2, {"Python 2"}));
  }
  write("old.py", "print(totl)\n");
  EXPECT_TRUE(says(with_python("nqueens verify old.py --sizes 4"), 1, {"crashed", "totl"}));
}

TEST_F(Outside, LeavesAProgramForAnotherPlatformToAPerson) {
  write("ten.c", "int ten_queens(void) { return 724; }\n");
  EXPECT_TRUE(says(sh("nqueens verify ten.c --sizes 4"), 2, {"no main"}));
  write("parts.py", "def climb(board, n): pass\n");
  EXPECT_TRUE(says(sh("nqueens verify parts.py --sizes 4"), 2, {"no main"}));
  write("parts.py", "def climb(board, n): pass\nclimb([], 4)\n");
  EXPECT_TRUE(says(sh("nqueens verify parts.py --sizes 4"), 1, {"prints nothing"}));
  if (sh("command -v node").out.empty()) GTEST_SKIP() << "there is no Node.js";
  write("page.js", "document.title = 92;\n");
  EXPECT_TRUE(says(sh("nqueens verify page.js --sizes 4"), 2, {"browser"}));
  write("page.js", "require('fs').readFileSync('input.txt');\n");
  EXPECT_TRUE(says(sh("nqueens verify page.js --sizes 4"), 2, {"opens a file"}));
}

TEST_F(Outside, LetsARandomFunctionReturnNothingNowAndThen) {
  write("own.py", R"(import random
def solve_queens(n):
    for _ in range(500 if random.random() < 0.7 or n > 6 else 0):
        board = []
        for row in range(n):
            free = [c for c in range(n) if all(abs(c - d) not in (0, row - r) for r, d in enumerate(board))]
            if not free: break
            board.append(random.choice(free))
        else: return board
    return None, "LIMIT"
)");
  EXPECT_TRUE(says(with_python("nqueens verify own.py --timeout 60"), 0, {"passed"}));
}

TEST_F(Outside, TakesNoScoreOfAFailedSearchForItsGreatestSize) {
  const Ran ran = verify_script(
      "[ $1 = 9 ] && printf '0 1 2 3 4 5 6 7 7\\nStuck after 8 moves\\n' && exit\n"
      "nqueens solve $1 --solver bitmask --format columns 2>&- || echo None");
  EXPECT_TRUE(says(ran, 3, {"at N=9", "gives up"}));
}

TEST_F(Outside, PassesARandomSearchThatSolvesMostOfTheDefaultSizes) {
  const auto gives_up_from = [&](const std::string& n, const std::string& options) {
    return verify_script(
        "echo >>runs; k=$(wc -l <runs); [ $1 -ge " + n +
            " ] && echo Stuck && exit\n"
            "nqueens solve $1 --all --format columns 2>&- | head -n $((k % 3 + 1)) | tail -n 1",
        "--timeout 1" + options);
  };
  EXPECT_TRUE(says(gives_up_from("8", ""), 0, {"1..7", "it gave up at N=8..9"}));
  EXPECT_TRUE(says(gives_up_from("6", ""), 3, {"at N=6", "gives up"}));
  EXPECT_NE(gives_up_from("8", " --sizes 4..9").status, 0);
}

TEST_F(Outside, DoubtsARandomSearchThatShowsAnUnclaimedBoardWhereThereIsNoSolution) {
  const auto headed = [&](const std::string& heading) {
    return verify_script("echo >>runs; k=$(wc -l <runs); echo " + heading +
                             "\n[ $1 = 3 ] && echo 0 2 1 && exit\n"
                             "nqueens solve $1 --all --format columns | sed -n $((k % 9 + 1))p",
                         "--sizes 3,5,7 --timeout 1");
  };
  EXPECT_TRUE(says(headed("Tablero:"), 2, {"at N=3"}));
  EXPECT_TRUE(says(headed("Solution:"), 1, {"at N=3"}));
}

TEST_F(Outside, CallsNoSearchRandomThatGivesUpAlikeEachTime) {
  const Ran ran = verify_script("echo 0 2 4 3 1; echo Stuck", "--sizes 5");
  EXPECT_TRUE(says(ran, 3, {"gives up"}));
  EXPECT_THAT(ran.out, testing::Not(testing::HasSubstr("random")));
  const Ran pinned = verify_script(
      "[ $1 = 6 ] && echo Stuck || nqueens solve $1 --solver bitmask --format columns",
      "--expect last");
  EXPECT_TRUE(says(pinned, 3, {"gave-up at N=6"}));
  EXPECT_THAT(pinned.out, testing::Not(testing::HasSubstr("random")));
  const char* by_size =
      "case $1 in 4) echo Step 0 1 2 3; echo Step 1 1 2 3; echo Step 1 3 0 2;;\n"
      "5) echo Stuck;; 6) echo 0 1 2 3 4 5;; esac";
  EXPECT_TRUE(says(verify_script(by_size, "--sizes 4..6"), 1, {"wrong at N=6"}));
}

TEST_F(Outside, TakesNoBareNumberForACountThatVariesAndIsNeverRight) {
  const std::string steps = "echo >>runs; echo $((100 + $(wc -l <runs)))";
  EXPECT_TRUE(says(verify_script(steps), 2, {"may be its steps"}));
  EXPECT_TRUE(says(verify_script(steps + "; kill -SEGV $$"), 1, {"crashes"}));
  EXPECT_TRUE(says(verify_script("[ $1 = 4 ] && echo 2 && exit; " + steps), 1, {"at N=1"}));
}

TEST_F(Outside, BlamesStateForASecondCallOnlyIfItGoesWrongAlikeAgain) {
  const auto second_call = [&](const std::string& value) {
    write("own.py",
          "import os\ncalls = []\ndef totalNQueens(n):\n    calls.append(n)\n"
          "    return 2 if len(calls) == 1 else " +
              value + "\n");
    return sh("nqueens verify own.py --sizes 4");
  };
  EXPECT_TRUE(says(second_call("4"), 1, {"second call", "state is kept"}));
  const Ran by_chance = second_call("3 + int.from_bytes(os.urandom(7), 'big')");
  EXPECT_TRUE(says(by_chance, 1, {"second call"}));
  EXPECT_THAT(by_chance.out, testing::Not(testing::HasSubstr("state is kept")));
}

TEST_F(Outside, RunsARandomProgramManyTimes) {
  // Its boards differ from run to run, and the twelfth is wrong.
  const std::string script =
      "echo >>runs; k=$(wc -l <runs); [ $k -eq $LAST ] && echo 0 1 2 3 4 5 6 7 && exit\n"
      "nqueens solve 8 --all --format columns | sed -n $((k))p";
  EXPECT_TRUE(says(verify_script("LAST=12; " + script, "--sizes 8 --timeout 60"), 1,
                   {"on run 11", "attack each other"}));
  write("runs", "");
  EXPECT_TRUE(says(verify_script("LAST=0; " + script, "--sizes 8 --timeout 60"), 0, {"49 times"}));
}

TEST_F(Outside, LetsARandomFunctionReturnItsScoreWithItsBoard) {
  const auto returning = [&](const std::string& value) {
    write("own.py",
          "import random\ndef search(n):\n"
          "    b = [0] * n if random.random() < 0.3 else []\n"
          "    def place():\n"
          "        for c in random.sample(range(n), n):\n"
          "            if all(c != q and abs(c - q) != len(b) - r for r, q in enumerate(b)):\n"
          "                b.append(c)\n"
          "                if len(b) == n or place(): return True\n"
          "                b.pop()\n"
          "    if b or not place(): b = [0, 0, *random.sample(range(n), n)[2:]][:n]\n"
          "    h = sum(abs(b[i] - b[j]) in (0, j - i) for j in range(n) for i in range(j))\n"
          "    return " +
              value + "\n");
    return sh("nqueens verify own.py");
  };
  for (const char* value : {"b, h", "h == 0, b", "{'b': b, 'h': h}"})
    EXPECT_TRUE(says(returning(value), 0, {"its boards vary"})) << value;
  for (const char* value : {"b", "b, 0"})
    EXPECT_TRUE(says(returning(value), 1, {"attack each other"})) << value;
}

TEST_F(Outside, DoubtsAWrongSecondCallThatReturnsMoreThanABoard) {
  write("own.py",
        "BOARDS = {1: [0], 4: [1, 3, 0, 2], 5: [0, 2, 4, 1, 3], 6: [1, 3, 5, 0, 2, 4],\n"
        "          7: [0, 2, 4, 6, 1, 3, 5], 8: [0, 4, 7, 5, 2, 6, 1, 3],\n"
        "          9: [0, 2, 5, 7, 1, 3, 8, 6, 4]}\n"
        "def nQueen(n):\n    if n not in BOARDS: return None\n"
        "    board, BOARDS[n] = BOARDS[n], list(range(n))\n    return {'board': board}\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 2, {"on a second call", "attack each other"}));
}

TEST_F(Outside, SeesASearchVaryThatIsSeededByTheClock) {
  for (const std::string file : {"own.c", "own.cpp"}) {
    write(file,
          "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main(void) {\n"
          "  srand(time(NULL));\n"
          "  const char* boards[] = {\"0 2 4 1 3\", \"1 3 0 2 4\", \"2 4 1 3 0\", \"2 0 3 1 4\", "
          "\"3 0 2 4 1\",\n"
          "                          \"4 1 3 0 2\", \"1 4 2 0 3\", \"3 1 4 2 0\", \"0 3 1 4 2\", "
          "\"4 2 0 3 1\"};\n"
          "  puts(boards[rand() % 10]);\n}\n");
    EXPECT_TRUE(says(sh("nqueens verify " + file), 0, {"its boards vary"})) << file;
  }
}

TEST_F(Outside, TellsAWaitForInputFromACrash) {
  const auto verify_python = [&](const std::string& source) {
    write("asks.py", source);
    return with_python("nqueens verify --command \"$PY asks.py\" --sizes 4..6");
  };
  EXPECT_TRUE(says(verify_python("input('N: ')\nint(input('How many? '))\n"), 2,
                   {"second question", "How many?"}));
  const std::string counts = "{4: 2, 5: 10, 6: 4}";
  EXPECT_TRUE(
      says(verify_python("while True: print(" + counts + "[int(input('N: '))])\n"), 0, {"passed"}));
  EXPECT_TRUE(says(
      verify_python("import sys\nwhile n := int(sys.stdin.readline()): print(" + counts + "[n])\n"),
      0, {"passed"}));
  write("judge.sh",
        "while read m; n=${m:-$n}; [ $n != 0 ]; do [ -z $m ] && yes; nqueens count $n; done");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh judge.sh' --sizes 4..6"), 0, {"passed"}));
}

TEST_F(Outside, FailsAnAnswerBeforeAPromptOnlyIfThatAsksForAnotherSize) {
  const auto verify_python = [&](const std::string& source) {
    write("asks.py", source);
    return with_python("nqueens verify --command \"$PY asks.py\" --sizes 4..5");
  };
  for (const std::string prompt : {"'Reihe? '", ""}) {
    const std::string ask = "int(input(" + prompt + "))";
    EXPECT_TRUE(
        says(verify_python("while True: print('Total:', 7 * " + ask + ")\n"), 1, {"it gives 28"}));
    EXPECT_TRUE(says(verify_python("n = int(input('N? '))\nprint(('0 ' * n + '\\n') * n)\n" + ask +
                                   "\n" + ask + "\n"),
                     2, {"second question"}));
  }
}

TEST_F(Outside, OffersEnterOnlyOnceToAProgramThatThenRunsOn) {
  write("on.py",
        "import time\ninput()\nif input('Go on? ') == '':\n"
        "    open('hangs', 'a').write('x')\n    time.sleep(60)\nraise EOFError\n");
  EXPECT_TRUE(says(with_python("nqueens verify --command \"$PY on.py\" --timeout 1"), 2,
                   {"second question"}));
  EXPECT_EQ(read("hangs"), "x");
}

TEST_F(Outside, LetsNoRightFunctionHideTheCrashOfItsMain) {
  const std::string solver =
      "def count(n):\n    return {4: 2, 5: 10}[n]\nif __name__ == '__main__': ";
  write("own.py", solver + "print('Ways:'); print(count(4)[0])\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py --sizes 4..5"), 1, {"TypeError"}));
  write("own.py", solver + "print(count(4)[0])\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py --sizes 4..5"), 2, {"count is right", "TypeError"}));
}

TEST_F(Outside, HoldsAFunctionToItsNameAndItsReturnValue) {
  write("first.py", "def solveNQueens(n):\n    return [['.Q..', '...Q', 'Q...', '..Q.']]\n");
  EXPECT_TRUE(
      says(with_python("nqueens verify --function first.py --sizes 4"), 1, {"but there are 2"}));
  write("one.py", "def solveNQueens(n):\n    return [*range(1, n, 2), *range(0, n, 2)]\n");
  EXPECT_TRUE(says(sh("nqueens verify one.py --sizes 4..7"), 0, {"expect one"}));
  EXPECT_EQ(sh("nqueens verify one.py --sizes 4..7 --expect all").status, 1);
  write("bare.py", "def totalNQueens(self, n):\n    return 2\n");
  EXPECT_TRUE(says(with_python("nqueens verify --function bare.py --sizes 4"), 0, {"passed"}));
  write("commas.py", "def solveNQueens(n):\n    return [[',Q,,', ',,,Q', 'Q,,,', ',,Q,']]\n");
  EXPECT_EQ(sh("nqueens verify commas.py --sizes 4").status, 2);
  write("prints.py", "def totalNQueens(n):\n    print(2)\n");
  EXPECT_TRUE(
      says(with_python("nqueens verify --function prints.py --sizes 4"), 1, {"returns nothing"}));
}

TEST_F(Outside, NamesNoCauseThatABoardBeliesOrThatIsOneOfTwo) {
  write("permutations.py",
        "from itertools import permutations\nfor p in permutations(range(4)): print(p)\n");
  EXPECT_TRUE(
      says(with_python("eval $PY permutations.py | nqueens check -"), 1, {"neither diagonal"}));
  EXPECT_THAT(sh("echo 24 | nqueens check - --size 4").out, Not(HasSubstr("Likely cause")));
}

TEST_F(Outside, PassesAPuzzleByEachPlaceholder) {
  EXPECT_TRUE(says(
      sh("nqueens verify --sizes 4..8 --given b4 --command 'nqueens count {n} --given {given}'"), 0,
      {"4..8"}));
  write("puzzle.txt", "x.....\n......\n.....Q\n......\n......\n......\n");
  EXPECT_TRUE(says(
      sh("nqueens verify --puzzle puzzle.txt --command 'nqueens solve --all --puzzle {puzzle}'"), 0,
      {"passed"}));
  sh(R"(nqueens verify --puzzle puzzle.txt --command 'sh -c "echo {columns} {blocked} >seen"')");
  EXPECT_EQ(read("seen"), "-1,-1,5,-1,-1,-1 a6\n");
  EXPECT_TRUE(refused(sh("nqueens verify --sizes 8 --given b4 --command 'echo 92'"), "{given}"));
  EXPECT_TRUE(says(sh("echo 92 | nqueens check - --size 8 --given b4"), 1, {"ignores the given"}));
}

TEST_F(Outside, ShowsControlCharactersAsText) {
  for (const char* tail : {" >&2; exit 3", ""}) {
    const Ran ran =
        verify_script(std::string(R"(printf 'a\033Pq\007\b\377z')") + tail, "--sizes 5");
    EXPECT_TRUE(says(ran, *tail == 0 ? 2 : 1, {"\\x07\\x08\\xffz"}));
    EXPECT_EQ((ran.out + ran.err).find_first_of("\x1b\a\b"), std::string::npos);
  }
}

TEST_F(Outside, RefusesBadUsageBeforeRunningAnything) {
  EXPECT_TRUE(refused(sh("nqueens verify --command 'no-such-program {n}'"), "not on PATH"));
  EXPECT_TRUE(refused(sh("nqueens verify --command 'echo {n} | cat'"), "without a shell"));
  EXPECT_TRUE(refused(sh("nqueens verify --command true --solvers naive"), "does not go with"));
  EXPECT_TRUE(refused(sh("nqueens verify --expect all"), "needs --command"));
  EXPECT_TRUE(refused(sh("nqueens verify --command true --sizes 0..4"), "from 1"));
  EXPECT_TRUE(refused(sh("echo hello | nqueens check - --size 8"), "no board of N=8"));
  EXPECT_TRUE(refused(sh("echo 92 | nqueens check -"), "--size"));
}

}  // namespace
}  // namespace nqueens::programs
