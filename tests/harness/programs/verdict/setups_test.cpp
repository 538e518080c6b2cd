// Programs that were written for another compiler, layout, input or patience than nqueens has.
#include <fmt/format.h>

#include "tests/harness/programs/verdict/outside.hpp"

namespace nqueens::programs {
namespace {

TEST_F(Outside, BuildsAsOtherCompilersWouldUnlessSizesAreAskedFor) {
  const auto build = [&](const std::string& file, const std::string& source,
                         const std::string& options = "") {
    write(file, "#include <stdio.h>\n" + source + "\n");
    return sh("nqueens verify " + file + options + " 2>&1");
  };
  const char* void_main = "void main() { puts(\"92\"); }";
  for (const auto& [file, source] :
       {std::pair("void.cpp", void_main),
        {"old.cpp", "int main() throw(int) { puts(\"92\"); }"},
        {"clash.cpp",
         "#include <iostream>\nusing namespace std;\nint count = 92;\n"
         "int main() { cout << count + strlen(\"\"); }"},
        {"plain.cpp", "int n = 1;\nvoid f(int b[n][n]) {}\nint main() { puts(\"92\"); }"},
        {"turbo.c", "void main() { clrscr(); puts(\"92\"); getch(); }"},
        {"visual.cpp",
         "namespace a {}\nint main() { int n; scanf_s(\"%d\", &n); printf_s(\"92\"); }"},
        {"stream.c", "#include <iostream>\nint main() { std::cout << 92; }"}})
    EXPECT_TRUE(says(build(file, source), 0, {"fixed at 8", "more lenient compiler"})) << source;
  EXPECT_TRUE(says(build("bad.cpp", "void main() { puts(\"[0, 1, 2, 3]\"); }"), 1, {"attack"}));
  EXPECT_TRUE(says(build("void.cpp", void_main, " --sizes 8"), 2, {"more lenient", "error"}));
  EXPECT_TRUE(says(
      build("loose.cpp", "namespace a { void f() { return 0; } }\nint main() { puts(\"92\"); }"), 2,
      {"more lenient", "error"}));
  EXPECT_TRUE(
      says(build("safe.cpp", "namespace a {}\nint main() { char s[3]; strcpy_s(s, \"92\"); }"), 2,
           {"Visual C++"}));
  EXPECT_TRUE(says(build("typo.cpp", "void main() { puts(\"92\") }"), 1, {"did not compile"}));
}

TEST_F(Outside, LeavesAProgramThatIsRightInOneBuildAloneToAPerson) {
  // What a real fault does in each build is up to the compiler, so a macro stands in for one.
  const auto verify_file = [&](const std::string& build, const std::string& fault,
                               const std::string& options = "") {
    write("own.c",
          "#include <stdio.h>\n#include <stdlib.h>\n"
          "int main(int argc, char** argv) {\n"
          "  int ways[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352}, n = atoi(argv[1]);\n#" +
              build + " __OPTIMIZE__\n  if (n == 7) " + fault +
              ";\n#endif\n  printf(\"%d\\n\", ways[n]);\n}\n");
    return sh("nqueens verify own.c" + options);
  };
  EXPECT_TRUE(says(verify_file("ifndef", "++ways[n]"), 2, {"at N=7", "with -O0 it gives 41"}));
  EXPECT_TRUE(says(verify_file("ifndef", "abort()"), 2, {"at N=7", "with -O0 it crashes"}));
  EXPECT_TRUE(says(verify_file("ifndef", "for (;;)"), 0, {"1..9"}));  // it may only be slower
  EXPECT_TRUE(says(verify_file("ifdef", "++ways[n]", " --sizes 4..8"), 2, {"-O2 it gives 41"}));
  EXPECT_TRUE(says(verify_file("if 1 ||", "++ways[n]"), 1, {"it gives 41"}));
}

TEST_F(Outside, LetsBothBuildsAskAgainForATinyBoard) {
  write("own.c", R"(#include <stdio.h>
int n, ways[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352};
int main() { do { printf("Size of the board, please: "); scanf("%d", &n); } while (n < 4); printf("%d\n", ways[n]); })");
  EXPECT_TRUE(says(sh("nqueens verify own.c"), 0, {"refuses N below 4"}));
}

TEST_F(Outside, SeesAProgramAskAgainAfterSizesThatItAnswered) {
  const auto verify = [&](const std::string& refused, const std::string& count, const char* more) {
    write("own.c", R"(#include <stdio.h>
int n, ways[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352};
int main() { do { printf("Size of the board, please: "); scanf("%d", &n); } while ()" +
                       refused + R"(); printf("%d\n", )" + count + "); }");
    return sh(std::string("nqueens verify own.c --timeout 2") + more);
  };
  EXPECT_TRUE(says(verify("n > 8", "ways[n]", ""), 0, {"refuses N above 8"}));
  EXPECT_TRUE(says(verify("!ways[n]", "ways[n]", ""), 0, {"4..9"}));
  EXPECT_TRUE(says(verify("!ways[n]", "ways[n] * (n < 4 ? 1 : 2)", ""), 1, {"at N=4"}));
  EXPECT_TRUE(says(verify("n > 8", "ways[n]", " --sizes 6..9"), 2, {"at N=9", "6..8", "waits"}));
}

TEST_F(Outside, LetsAProgramThatAsksForEverRefuseTinyBoards) {
  write("own.py", R"(while (n := int(input('Size: '))) != -1:
    print([2, 10, 4, 40, 92, 352][n - 4] if n > 3 else 'That is not 4 or more'))");
  EXPECT_TRUE(says(with_python("nqueens verify own.py"), 0, {"refuses N below 4"}));
}

TEST_F(Outside, JudgesACountBesideAnExampleOfAnotherSize) {
  const std::string example = "echo 1 3 0 2; echo 2 0 3 1; ";
  EXPECT_TRUE(says(verify_script(example + "echo wug: $(nqueens count $1)"), 0, {"1..9"}));
  EXPECT_TRUE(says(verify_script(example + "echo wug: $(($(nqueens count $1) + ($1 == 7)))"), 1,
                   {"it gives 41"}));
}

TEST_F(Outside, PassesOverAnExampleAtOneSizeAndAFallbackToTheLargest) {
  const std::string all = "nqueens solve $n --all --format columns 2>/dev/null; ";
  for (const std::string& script : {"n=$1; echo Beispiel: 1 3 5 0 2 4; " + all,
                                    "n=$1; printf 'N: '; " + all + "echo Probe: 1 3 5 0 2 4"})
    for (const char* sizes : {"--sizes 7", "--sizes 1..7"})
      EXPECT_TRUE(says(verify_script(script, sizes), 0, {"passed"})) << script << sizes;
  EXPECT_TRUE(says(verify_script("n=$(($1 < 4 ? 6 : $1)); " + all, "--sizes 1..6"), 0,
                   {"refuses N below 4"}));
}

TEST_F(Outside, TakesNoTableBesideTheTrueCountForAFixedSize) {
  const Ran ran =
      verify_script("echo wug: $(nqueens count $1); printf '1 1\\n2 0\\n3 0\\n4 2\\n5 10\\n6 4\\n'",
                    "--sizes 4..7 --expect count");
  EXPECT_NE(ran.status, 1) << ran;
  EXPECT_THAT(ran.out, testing::Not(testing::HasSubstr("fixed")));
}

TEST_F(Outside, TakesNoFigureThatFitsAtAFewSizesForACountThatFollowsN) {
  EXPECT_TRUE(
      says(verify_script("echo 0 4 7 5 2 6 1 3; case $1 in 4) echo wug 3;; 5) echo wug 11;; "
                         "6) echo wug 5;; esac"),
           0, {"N is fixed at 8"}));
}

TEST_F(Outside, LeavesBoardsOnStandardErrorToAPerson) {
  const auto verify = [&](const std::string& boards) {
    return verify_script("printf '" + boards + "' >&2; echo 2 solutions", "--sizes 4 --expect all");
  };
  EXPECT_TRUE(says(verify("1 3 0 2\\n2 0 3 1\\n"), 2, {"together with its standard error"}));
  EXPECT_TRUE(says(verify("1 3 0 2\\n0 1 2 3\\n"), 1, {"0 boards"}));
}

TEST_F(Outside, TriesTheAnswersThatAQuestionOffers) {
  const auto verify = [&](const std::string& boards) {
    return verify_script("read n; for board in " + boards +
                             "; do echo $board; printf 'Mehr? (j/n) '; read key; "
                             "[ \"$key\" = j ] || exit 0; done",
                         "--sizes 4 --input size --expect all");
  };
  EXPECT_TRUE(says(verify("1,3,0,2 2,0,3,1"), 2, {"second question"}));
  EXPECT_TRUE(says(verify("1,3,0,2"), 1, {"but there are 2"}));
}

TEST_F(Outside, TakesAUsageLineOnEitherStreamForARejection) {
  for (const std::string stream : {"stdout", "stderr"}) {
    write("own.py", "import sys\nprint('Uso: dame N T', file=sys." + stream + ")\nsys.exit(1)\n");
    EXPECT_TRUE(says(sh("nqueens verify own.py"), 2, {"other arguments"})) << stream;
  }
}

TEST_F(Outside, LeavesAScriptThatNeedsIPythonToAPerson) {
  write("own.py", "get_ipython().run_line_magic('matplotlib', 'inline')\nprint(92)\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 2, {"comes from a notebook"}));
}

TEST_F(Outside, ShowsWhyTheOnlyFunctionDoesNotBuild) {
  write("own.cpp", "void search(int row) { if (row == size) ++total; }");
  EXPECT_TRUE(says(sh("nqueens verify own.cpp"), 2, {"does not compile", "total"}));
}

TEST_F(Outside, TakesNoCrashAfterAnAnswerForMissingInput) {
  write("own.py", "n = input()\nif not n.isdigit(): exit()\nprint([1, 3, 0, 2])\nstray\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py --sizes 4"), 1, {"NameError"}));
}

TEST_F(Outside, LeavesANameThatALibraryLacksToAPerson) {
  for (const char* line : {"import time; time.clock()", "from collections import Iterable"}) {
    write("own.py", std::string(line) + "\nprint(92)\n");
    EXPECT_TRUE(says(sh("nqueens verify own.py"), 2, {"a module lacks"})) << line;
  }
  write("own.py", "[].clock()\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 1, {"AttributeError"}));
}

TEST_F(Outside, FindsHeadersInAnyFolderOfTheWork) {
  sh("mkdir -p work/include work/src");
  write("work/include/ways.h", "int ways(void);\n");
  write("work/src/ways.c", "#include <ways.h>\nint ways(void) { return 92; }\n");
  write("work/main.c",
        "#include <stdio.h>\n#include \"ways.h\"\nint main(void) { printf(\"%d\", ways()); }\n");
  EXPECT_TRUE(says(sh("nqueens verify work"), 0, {"N is fixed at 8"}));
  EXPECT_TRUE(refused(sh("cp -r work/include work/backup; nqueens verify work"), "ways.h"));
}

TEST_F(Outside, RunsAnEsModuleWithThoseThatItImports) {
  write("ways.js", "export default 92;\n");
  write("own.js", "import ways from './ways.js';\nconsole.log(ways);\n");
  EXPECT_TRUE(says(sh("nqueens verify own.js"), 0, {"N is fixed at 8"}));
  write("package.json", R"({"type": "commonjs"})");
  EXPECT_TRUE(says(sh("nqueens verify ."), 0, {"N is fixed at 8"}));
  EXPECT_EQ(read("package.json"), R"({"type": "commonjs"})");
}

TEST_F(Outside, TakesInputBesideAnArgumentForASecondQuestion) {
  const auto verify_file = [&](const std::string& source) {
    write("own.py", "import sys\n" + source);
    return sh("nqueens verify own.py --sizes 4..5");
  };
  const std::string wrong = "print('Start'); print(*range(n)); print('End')\n";
  EXPECT_TRUE(says(verify_file("n = int(sys.argv[1]); input('Method? ')\n" + wrong), 2,
                   {"second question"}));
  for (const std::string& source :
       {"n = int(sys.argv[1])\n" + wrong + "input('Press Enter')\n", "n = int(input())\n" + wrong})
    EXPECT_TRUE(says(verify_file(source), 1, {"attack each other"})) << source;
}

TEST_F(Outside, TakesNoReadingToTheEndOfTheInputForASecondQuestion) {
  write("own.py", "import sys\nn = int(sys.stdin.read().split()[0])\nprint([][n])\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 1, {"IndexError"}));
}

TEST_F(Outside, TakesNoExampleInAPromptForAnAnswer) {
  write("own.py",
        "n = int(input('N? '))\n"
        "if len(input('Start, as in [1, 3, 0, 2]: ').split()) != n: print('Too few')\n");
  for (const std::string options : {"", " --sizes 4..6"})
    EXPECT_TRUE(says(sh("nqueens verify own.py" + options), 2, {"second question"})) << options;
  write("own.py", "input('Press Enter')\nprint([1, 3, 0, 2])\ninput('Press Enter')\n");
  EXPECT_TRUE(says(sh("nqueens verify own.py"), 0, {"N is fixed at 4"}));
}

TEST_F(Outside, LeavesAMenuWhoseChoicesEndDifferentlyToAPerson) {
  write("menu.sh", "read choice; [ $choice = 2 ] && kill -ABRT $$; echo 1 3 0 2; echo 2 0 3 1");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh menu.sh' --timeout 2"), 2,
                   {"fixed at 4", "second question"}));
}

TEST_F(Outside, TakesNoRefusalOfTinyBoardsForAFixedSize) {
  EXPECT_TRUE(says(verify_script("[ $1 -lt 4 ] && echo Zu klein && exit; kill -SEGV $$"), 1,
                   {"crashed at N=4"}));
}

TEST_F(Outside, LeavesAMissingArgumentToAPersonEvenIfTinyBoardsAreRefused) {
  for (const std::string line : {"sys.argv[2]", "sys.exit('Uso: reinas N FILA')"}) {
    write("own.py", "import sys\nif int(sys.argv[1]) < 4: sys.exit('Muy pocas')\n" + line + "\n");
    EXPECT_TRUE(says(sh("nqueens verify own.py"), 2, {"may need other arguments"})) << line;
  }
}

TEST_F(Outside, SeesWhetherCWaitsBeforeOrAfterItsAnswer) {
  const auto verify_file = [&](const std::string& body) {
    write("own.c", "#include <stdio.h>\nint main() { int n; " + body + " }\n");
    return sh("nqueens verify own.c");
  };
  const std::string wrong = "puts(\"[0, 1, 2, 3]\");";
  EXPECT_TRUE(says(verify_file(wrong + "getchar(); return 7;"), 1, {"attack each other"}));
  EXPECT_TRUE(says(verify_file("getchar();" + wrong), 2, {"second question"}));
  const std::string asks = R"c(scanf("%d", &n); puts("All? (yes/no)"); scanf("%d", &n);)c";
  EXPECT_EQ(verify_file(asks).status, 2);
  EXPECT_TRUE(says(sh("nqueens verify own.c --sizes 4..6"), 2, {"second question"}));
}

TEST_F(Outside, LetsNoRightFunctionSettleADoubtAboutTheProgramsOwnAnswer) {
  const auto verify_file = [&](const std::string& main, const std::string& options = "") {
    write("own.py", "def ways(n): return [1, 1, 0, 0, 2, 10, 4, 40, 92, 352][n]\n" + main + "\n");
    return sh("nqueens verify own.py" + options);
  };
  const std::string two_totals = "print('Eins:', ways(8)); print('Zwei:', 2113)";
  EXPECT_TRUE(says(verify_file(two_totals), 2, {"the 2113 on line 2"}));
  EXPECT_TRUE(says(verify_file(two_totals, " --sizes 4..9 --expect count"), 2, {"may be wrong"}));
  EXPECT_TRUE(says(verify_file("for n in range(4, 9): print('N =', n, 'Wege:', ways(n) - n % 2)"),
                   1, {"at N=5", "gives 9 solutions", "5 counts"}));
  EXPECT_TRUE(says(
      verify_file("for n in 4, 5, 6, 7: print('N =', n, 'Wege:', ways(n) if n != 6 else 'keine')"),
      2, {"at N=6"}));
  EXPECT_TRUE(says(verify_file("for n in 4, 5, 6: print('N =', n, 'Wege:', ways(n) + n // 6)"), 2,
                   {"at N=6", "sizes of its own"}));
  EXPECT_TRUE(says(verify_file("print(2 * ways(8))"), 1, {"gives 184 solutions"}));
  EXPECT_TRUE(says(verify_file("print(ways(5))"), 0, {"ways(N) returns"}));
  const std::string asked = " --sizes 4..6 --expect count";
  EXPECT_TRUE(says(verify_file("print('Total:', ways(8) - 1)", asked), 2, {"example that it"}));
  EXPECT_TRUE(says(verify_file("print([1, 3, 0, 2])", asked), 0, {"ways(N) returns"}));
  EXPECT_EQ(verify_file("for _ in 'ab': print([0, 1, 2, 3]); input('Press Enter')").status, 2);
  for (const std::string& options : {std::string(), asked}) {
    EXPECT_TRUE(says(verify_file("totalNQueens = ways\nprint('8 queens:', 2113)", options), 2,
                     {"may be wrong, but totalNQueens is right"}));
    EXPECT_TRUE(says(verify_file("totalNQueens = ways\nprint('8 queens:', 92)", options), 0,
                     {"totalNQueens(N) returns"}));
  }
}

TEST_F(Outside, CallsBothOfLeetCodesFunctionsUnlessOneIsAskedFor) {
  const auto verify_file = [&](const std::string& total, const std::string& options = "") {
    write("own.py",
          "def solveNQueens(n, q=[]):\n"
          "  if len(q) == n: return [q]\n"
          "  safe = lambda c: all(abs(c - d) not in (0, len(q) - r) for r, d in enumerate(q))\n"
          "  return [b for c in range(n) if safe(c) for b in solveNQueens(n, q + [c])]\n"
          "def totalNQueens(n): return " +
              total + "\nprint(solveNQueens(4))\n");
    return sh("nqueens verify own.py" + options);
  };
  EXPECT_EQ(verify_file("len(solveNQueens(n))").status, 0);
  const std::string rounded = "len(solveNQueens(n)) // 4 * 4";
  EXPECT_TRUE(says(verify_file(rounded), 2, {"solveNQueens or totalNQueens, and they disagree"}));
  EXPECT_TRUE(says(verify_file("None"), 2, {"they disagree"}));
  EXPECT_EQ(verify_file("0\ndel totalNQueens").status, 0);
  EXPECT_EQ(verify_file(rounded, " --expect all").status, 0);
  EXPECT_EQ(verify_file(rounded, " --name totalNQueens").status, 1);
}

TEST_F(Outside, LetsNoHelperStandInForANotebookThatCrashes) {
  const auto verify_cells = [&](const std::string& first) {
    write("own.ipynb", R"({"cells": [{"cell_type": "code", "source": ")" + first + R"~("},
      {"cell_type": "code", "source": "def ways(n): return [1, 1, 0, 0, 2, 10, 4, 40, 92, 352][n]"},
      {"cell_type": "code", "source": "print(ways(int(input())) + 1)"}]})~");
    return sh("nqueens verify own.ipynb");
  };
  EXPECT_TRUE(says(verify_cells("open('x', 'q')"), 2, {"invalid mode"}));
  EXPECT_TRUE(says(verify_cells("import asyncio; await asyncio.sleep(0)"), 1, {"gives 2"}));
}

TEST_F(Outside, TakesALoopOverSizesForNoSecondQuestion) {
  const auto verify_loop = [&](const std::string& body, const std::string& end) {
    write("own.py",
          "ways, case = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352], 0\n"
          "while n := int(input('N (0 ends): ')):\n  case += 1\n  " +
              body + "\n" + end + "\n");
    return sh("nqueens verify own.py");
  };
  EXPECT_TRUE(says(verify_loop("print(f'Fall {case}: {ways[n] + 1}')", ""), 1, {"gives 2"}));
  EXPECT_TRUE(says(verify_loop("print(2 * ways[n])", "print('Ade')"), 1, {"gives 2"}));
  write("whole.js",
        "const ways = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352];\n"
        "console.log(ways[+require('fs').readFileSync(0, 'utf8')] + 1);\n");
  if (sh("node -v").status != 0) GTEST_SKIP() << "there is no Node.js";
  EXPECT_TRUE(says(sh("nqueens verify whole.js"), 1, {"gives 2"}));
}

TEST_F(Outside, BlamesNoLocalOptimumForATestThatMissesDistantRows) {
  write("own.py",
        "import random\nn = int(input())\nwhile True:\n  q = random.sample(range(n), n)\n"
        "  if all(j - i > 3 or abs(q[i] - q[j]) != j - i for j in range(n) for i in range(j)):\n"
        "    break\nprint(q)\n");
  const auto result = sh("nqueens verify own.py --sizes 6..7");
  EXPECT_TRUE(says(result, 1, {"attack each other"}));
  EXPECT_EQ(result.out.find("Likely cause"), std::string::npos);
}

TEST_F(Outside, FailsNoLogForSquaresBeyondASizeThatItOnlySeemsToHave) {
  const std::string log =
      "echo 92; echo '(0, 0) (1, 2) (2, 4) (3, 1) (4, 3)'\n"
      "for c in 1 2 5 7; do echo \"(0, 0) (1, 2) (2, 4) (3, 1) (4, $c)\"; done";
  EXPECT_EQ(verify_script(log).status, 2);
}

TEST_F(Outside, PassesNoListOfCountsByItsLastOne) {
  EXPECT_TRUE(says(verify_script("printf '%s\\n' 2 10 4 40 92"), 0, {"fixed at 8"}));
  for (const std::string counts : {"2 10 5 40 92", "2 10 4 41 92", "10 4 40 91 352"})
    EXPECT_EQ(verify_script("printf '%s\\n' " + counts).status, 2) << counts;
}

TEST_F(Outside, BlamesNoFixedSizeForAnInputThatIsOutOfItsRange) {
  write("own.sh", "echo Spalte?; read k; [ $k -lt 5 ] && echo 1 3 0 2 || echo 0 1 2 3");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh own.sh'"), 2, {"second question"}));
}

TEST_F(Outside, LeavesACrashBelowTheLeastSizeInThePromptToAPerson) {
  const auto crashes = [&](const std::string& prompt, const std::string& sizes) {
    return verify_script("echo '" + prompt + "'; case $1 in " + sizes +
                         ") kill -SEGV $$;; esac; nqueens count $1");
  };
  EXPECT_TRUE(says(crashes("N (mindestens 4):", "2|3"), 2, {"its prompt may ask"}));
  EXPECT_TRUE(says(crashes("N > 3:", "1|2|3"), 2, {"its prompt may ask"}));
  EXPECT_TRUE(says(crashes("N (bis 20):", "2|3"), 1, {"crashed at N=2"}));
  EXPECT_TRUE(says(crashes("N (mindestens 4):", "2|3|7"), 1, {"crashed"}));
}

TEST_F(Outside, TriesSmallerSizesWhereAFixedOneExceedsTheDefaultLimits) {
  const auto verify_file = [&](const std::string& count, const std::string& options = "") {
    write("own.py", "N = 20\nwhile N > 12: print('.' * 99999)\nprint(" + count + ")\n");
    return sh("nqueens verify own.py " + options);
  };
  const std::string counts = "[2, 10, 4, 40, 92, 352][N - 4]";
  EXPECT_TRUE(says(verify_file(counts), 0, {"4..9", "N is fixed at 20", "a copy was given"}));
  EXPECT_TRUE(says(verify_file(counts + " + 1"), 2, {"only the default"}));
  EXPECT_TRUE(says(verify_file("92"), 2, {"only the default"}));
  EXPECT_TRUE(says(verify_file(counts, "--max-output 1"), 1, {"prints more than"}));
}

TEST_F(Outside, FindsByTryingWhichNumberIsN) {
  const auto verify_file = [&](const std::string& start, const std::string& count) {
    write("own.py", "breite = 70\n" + start + "\nprint(" + count + ")\n");
    return sh("nqueens verify own.py");
  };
  const std::string counts = "[1, 1, 0, 0, 2, 10, 4, 40, 92, 352]";
  EXPECT_TRUE(says(verify_file("wug = 5", counts + "[wug]"), 0, {"4..9", "N is fixed at 5"}));
  EXPECT_TRUE(says(verify_file("n = 3", counts + "[n]"), 0, {"3..9", "N is fixed at 3"}));
  for (const std::string& count : {std::string("0"), counts + "[n] + (n == 3)"})
    EXPECT_TRUE(says(verify_file("n = 3", count), 2, {"does not show its own size"})) << count;
}

TEST_F(Outside, FindsByACopyWhichNumberIsTheCountOfAFixedSize) {
  const auto verify_file = [&](const std::string& count) {
    write("own.py",
          "N = 8\ndef ways(n): return [1, 1, 0, 0, 2, 10, 4, 40, 92, 352][n]\n"
          "print('Schritte:', 31 * N ** 3)\nprint('Wug:', " +
              count + ")\n");
    return sh("nqueens verify own.py");
  };
  EXPECT_TRUE(says(verify_file("ways(N)"), 0, {"N is fixed at 8"}));
  EXPECT_TRUE(says(verify_file("ways(N) + 1"), 1, {"N=8", "gives 93 solutions"}));
  EXPECT_TRUE(says(verify_file("3 * ways(N)"), 1, {"N=8", "gives 276 solutions"}));
  EXPECT_EQ(verify_file("5000 + N * N").status, 2);
}

TEST_F(Outside, FailsAWrongCountAmongSizesOfItsOwn) {
  const auto verify_file = [&](const std::string& count) {
    write("own.py",
          "ways = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352]\n"
          "for n in range(4, 9): print('N =', n, 'Wege:', " +
              count + ")\n");
    return sh("nqueens verify own.py");
  };
  EXPECT_TRUE(says(verify_file("ways[n]"), 0, {"fixed at 4..8"}));
  EXPECT_TRUE(says(verify_file("sum(ways[4:n + 1])"), 1, {"N=5", "gives 12 solutions"}));
  EXPECT_TRUE(says(verify_file("2 * ways[n]"), 1, {"N=4", "gives 4 solutions"}));
}

TEST_F(Outside, BlamesTheRightRowOfCountsThatHaveNoKnownShape) {
  EXPECT_TRUE(says(verify_script("printf 'N = %s: %s solutions\\n' 4 7 5 23 6 4 7 2 8 311"), 1,
                   {"fails at N=4", "line 1: N = 4: 7"}));
  EXPECT_TRUE(says(verify_script("printf 'N = %s: %s solutions\\n' 4 0 5 1 6 0 7 1 8 0"), 1,
                   {"fails at N=4", "line 1: N = 4: 0"}));
}

TEST_F(Outside, SeesAFixedSizeThroughTimesAndGroupedDigits) {
  for (const char* time : {"f'{random.random():.6f}'", "random.randrange(100, 999), 'ms'"}) {
    write("own.py", fmt::format("import random\nN = 7\n"
                                "print('Solutions:', [1, 1, 0, 0, 2, 10, 4, 40, 92, 352][N])\n"
                                "print('Wug:', {})\n",
                                time));
    EXPECT_TRUE(says(with_python("nqueens verify own.py"), 0, {"N is fixed at 7"})) << time;
  }
  EXPECT_TRUE(
      says(verify_script("echo '| N | Nodes | Ends | Ways |'; printf '| %s | %s | %s | %s |\\n' "
                         "6 153 46 4 7 552 154 40 8 2,057 644 92 9 8,394 2,584 352"),
           0, {"N is fixed at 6..9"}));
}

TEST_F(Outside, TakesNoCrashThatComesAndGoesForAMissingArgument) {
  write("own.py",
        "import os\nprint(file=open(os.environ['RUNS'], 'a'), flush=True)\n"
        "if os.path.getsize(os.environ['RUNS']) < 4: [][0]\nprint([1, 3, 0, 2])\n");
  EXPECT_TRUE(
      says(sh("RUNS=$PWD/runs nqueens verify own.py --no-sandbox --sizes 4"), 1, {"IndexError"}));
}

TEST_F(Outside, ReadsEachSweepThroughSizesOfItsOwn) {
  const auto sweeps = [&](const std::string& change) {
    return verify_script(
        "for way in a b c; do for n in 4 5 6 7; do echo N = $n\n"
        "nqueens solve $n --solver bitmask --format columns; done >$way; done\n" +
        change + "cat a b c");
  };
  EXPECT_TRUE(says(sweeps(""), 0, {"3 sweeps", "fixed at 4..7"}));
  EXPECT_TRUE(says(sweeps("sed -i '4s/.*/0 2 4 3 1/' b; "), 2, {"at N=5", "attack each other"}));
}

TEST_F(Outside, JudgesEachSearchInATableThatComparesThem) {
  const std::string script =
      "printf 'Bits %s\\n' '5 10' '6 4' '7 40' '8 92'\nprintf 'Mengen %s\\n' '5 10' '6 ";
  EXPECT_TRUE(says(verify_script(script + "4' '7 40' '8 92'"), 0, {"fixed at 5..8"}));
  EXPECT_TRUE(says(verify_script(script + "5' '7 40' '8 92'"), 2, {"at N=6", "gives 5"}));
  EXPECT_TRUE(says(sh("sh program.sh | nqueens check -"), 2, {"at N=6", "gives 5"}));
}

TEST_F(Outside, LetsARandomSearchGiveUpAtASizeOfItsOwnThatAnotherRunSolves) {
  const auto ends = [&](const std::string& when, const std::string& outcome) {
    write("runs", "");
    return verify_script(
        "echo >>runs; k=$(wc -l <runs); for n in 5 6 7 8; do echo N = $n\n"
        "[ $n = 6 ] && [ " +
        when + " ] && echo " + outcome +
        " || nqueens solve $n --solver min-conflicts --seed $k --format columns; done");
  };
  EXPECT_TRUE(says(ends("$((k % 3)) = 0", "Gave up"), 0, {"fixed at 5..8"}));
  EXPECT_TRUE(says(ends("$((k % 3)) = 0", "0 2 4 1 3 5"), 2, {"at N=6"}));
  EXPECT_TRUE(says(ends("$k != 0", "Gave up"), 2, {"at N=6"}));
}

TEST_F(Outside, ReadsSizesOfItsOwnThoughItsFirstRunSolvesNone) {
  const Ran ran = verify_script(
      "echo >>runs; k=$(wc -l <runs); for n in 6 7 8; do echo N = $n; [ $k = 1 ] && echo Gave up "
      "||\n"
      "nqueens solve $n --solver min-conflicts --seed $k --format grid; done");
  EXPECT_TRUE(says(ran, 0, {"fixed at 6..8"}));
  write("runs", "");
  sh("sed -i 's/$k = 1 ]/$k = 1 -o $n = 7 ]/' program.sh");
  EXPECT_TRUE(says(sh("nqueens verify --command 'sh program.sh {n}'"), 2, {"at N=7"}));
}

TEST_F(Outside, ShowsTheStackOverflowOfAJavaProgram) {
  if (sh("command -v javac").out.empty()) GTEST_SKIP() << "there is no Java compiler";
  write("Own.java",
        "class Own {\n  static int safe(int row) { return Math.abs(row); }\n"
        "  static int place(int row) { return safe(row) + (Math.random() < 0.5 ? place(row) : "
        "next(row)); }\n"
        "  static int next(int row) { return place(row); }\n"
        "  public static void main(String[] words) { System.out.println(place(0)); }\n}\n");
  EXPECT_TRUE(says(sh("nqueens verify Own.java --sizes 4"), 1, {"StackOverflowError"}));
}

TEST_F(Outside, SaysThatNIsFixedOnlyOfAProgramThatIgnoresIt) {
  write("own.py", "n = int(input())\nprint(0, 'solutions')\n");
  const Ran ran = sh("nqueens verify own.py");
  EXPECT_TRUE(says(ran, 1, {"gives 0 solutions"}));
  EXPECT_THAT(ran.out, testing::Not(testing::HasSubstr("N is fixed")));
}

TEST_F(Outside, TakesNoNumberInAPromptForTheCount) {
  const auto verify_file = [&](const std::string& count) {
    write("own.py",
          "ways = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352]\n"
          "while n := int(input('N (0 to quit): ')): print(" +
              count + ")\n");
    return sh("nqueens verify own.py");
  };
  EXPECT_TRUE(says(verify_file("ways[n]"), 0, {"1..9"}));
  EXPECT_NE(verify_file("ways[n] + 1").status, 0);
}

TEST_F(Outside, LeavesCThatWaitsBeforeAWrongAnswerToAPerson) {
  const auto verify_file = [&](const std::string& body) {
    write("own.c",
          "#include <stdio.h>\nint ways[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352};\n"
          "int main() { int n, k = 0; scanf(\"%d\", &n); " +
              body + " }\n");
    return sh("nqueens verify own.c");
  };
  const std::string answer = R"c(printf("%d\n", ways[n] + (n == 7 && !k));)c";
  EXPECT_TRUE(says(verify_file(R"c(scanf("%d", &k);)c" + answer), 2, {"second question"}));
  EXPECT_TRUE(says(verify_file("getchar(); getchar();" + answer), 1, {"gives 41"}));
  EXPECT_TRUE(says(verify_file(answer + R"c(scanf("%d", &k);)c"), 1, {"gives 41"}));
  EXPECT_TRUE(says(verify_file(R"c(if (n == 6) puts("No solution"); else printf("%d\n", ways[n]);
                                   scanf("%d", &k); puts("Bye");)c"),
                   1, {"wrong at N=6"}));
}

TEST_F(Outside, CallsAFunctionOrAClassThatIsNamedInAnyScript) {
  write("own.py", "def 皇后(n):\n    return {4: 2, 5: 10}[n]\n");
  write("Own.java", "class 皇后 { int totalNQueens(int n) { return n == 4 ? 2 : 10; } }\n");
  for (const std::string file : {"own.py", "Own.java"})
    EXPECT_TRUE(says(sh("LC_ALL=C nqueens verify " + file + " --sizes 4,5"), 0, {"passed"}))
        << file;
}

}  // namespace
}  // namespace nqueens::programs
