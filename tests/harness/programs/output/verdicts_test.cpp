// One small output for each rule by which a program passes, fails, or is left to a person.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <functional>
#include <numeric>
#include <tuple>

#include "harness/programs/verdict/attacks.hpp"
#include "tests/harness/programs/output/judged.hpp"
#include "tests/harness/programs/output/styles.hpp"

namespace nqueens::programs::three_verdicts {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string both = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";

void expect_all(const char* verdict, int n, std::initializer_list<std::string> texts,
                const Hints& hints = {}) {
  for (const std::string& text : texts)
    EXPECT_THAT(said(check_text(text, n, hints)), StartsWith(verdict)) << text;
}

TEST(Verdicts, TheTrueCountBesideAWrongOneSavesNothing) {
  expect_all("count", 8,
             {"reference=92 mine=184", "184 solutions (expected 92)", "Known solutions: 92\nGot 91",
              "Solutions: 92 (reference)\nSolutions: 90", "foo 91\nbar 17",
              "Solutions for an 8x8 board: 6"});
  expect_all("doubt", 8,
             {"soll=92 ist=184", "a: 91\nb: 92", "soll=92 ist=2113", "92\n93\n",
              "Bitmask: 92 solutions\nNaive: 91 solutions", "Total: 92\nTotal: 92\nTotal: 91\n"});
}

TEST(Verdicts, ARightListHidesNoBrokenDrawing) {
  const auto with = [](const char* first, const char* second) {
    return fmt::format("Solution 1: 2 4 1 3\n{}\nSolution 2: 3 1 4 2\n{}", first, second);
  };
  expect_all("passed", 4, {with(".Q..\n...Q\nQ...\n..Q.\n", "..Q.\nQ...\n...Q\n.Q..\n")});
  EXPECT_THAT(said(check_text(with("Q...\n..Q.\n....\n.Q..\n", "Q...\n...Q\n.Q..\n....\n"), 4)),
              testing::Not("passed"));
  for (const char* grid : {"..Q.\n....\n.Q..\n...Q\n", "Q Q Q Q\nQ Q Q Q\nQ Q Q Q\nQ Q Q Q\n",
                           ".Q..\n...Q\nQ...\n", "....\n....\n....\n....\n"})
    expect_all("doubt", 4, {std::string("[2, 4, 1, 3]\n") + grid, with(grid, grid)});
  expect_all("passed", 4,
             {"....\n....\n....\n....\n[2, 4, 1, 3]\n",
              with("Attacks: [0, 0, 0, 0]", "Attacks: [0, 0, 0, 0]")});
}

TEST(Verdicts, ACountPassesNoBoardsThatAreEmptyOrUnread) {
  for (const char* frame : {"Ratkaisu {}:\n\n", "None\n", "-----\n", "[], "}) {
    std::string text = "Total: 92\n";
    for (int solution = 1; solution <= 92; ++solution)
      text += fmt::format(fmt::runtime(frame), solution);
    expect_all("doubt", 8, {text});
    expect_all("passed", 8, {text}, {.expect = Expect::count});
    expect_all("passed", 8, {text + text.substr(10)});  // too many, as in a trace
  }
}

TEST(Verdicts, QueensThatAreLeftOnTheBoardShowNoUntestedRow) {
  const auto cause_of = [](const std::string& board) {
    const std::string right = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\n";
    const Verdict verdict = check_text(right + board + board + board, 4, {Expect::all});
    return verdict.finding ? verdict.finding->cause_id : "no fault";
  };
  EXPECT_EQ(cause_of("Q.Q.\n....\n....\n.Q.Q\n\n"), "untested-row");
  EXPECT_EQ(cause_of(".QQ.\nQ..Q\nQ..Q\n.QQ.\n\n"), "");
}

// A backtracker that tests one diagonal only up to `reach` rows back.
bool complete(Board& board, int n, int reach) {
  const int row = static_cast<int>(board.size());
  for (int column = 0; row < n && column < n; ++column) {
    bool is_free = true;
    for (int back = 1; back <= row; ++back) {
      const int shift = column - board[row - back];
      is_free &= shift != 0 && shift != back && (shift != -back || back > reach);
    }
    if (!is_free) continue;
    board.push_back(column);
    if (complete(board, n, reach)) return true;
    board.pop_back();
  }
  return row == n;
}

TEST(Verdicts, ALoopThatStopsShortIsNoUntestedDiagonalAndNoLocalSearch) {
  const auto cause_of = [](int reach, int largest_n) {
    std::map<int, std::string> texts;
    for (int n = 4; n <= largest_n; ++n) {
      Board board;
      complete(board, n, reach);
      texts[n] = fmt::format("{}\n", board);
    }
    const Verdict verdict = check_sizes(texts);
    return verdict.finding ? verdict.finding->cause_id : "no fault";
  };
  EXPECT_THAT(cause_of(0, 18), StartsWith("untested"));
  EXPECT_EQ(cause_of(1, 18), "");
  EXPECT_EQ(cause_of(1, 10), "");
}

TEST(Verdicts, ANumberThatVanishesWithTheCountMayBeTheTotalOfAllBoards) {
  const auto check_with = [](int four, int six, int three) {
    const std::string boards = "1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1\n";
    return said(check_sizes({{3, fmt::format("Wug {}\n", three)},
                             {4, both + fmt::format("Wug {}\n", four)},
                             {6, boards + fmt::format("Wug {}\n", six)}}));
  };
  EXPECT_THAT(check_with(9, 31, 0), StartsWith("doubt"));
  EXPECT_EQ(check_with(9, 31, 3), "passed");
}

TEST(Verdicts, ListsAfterADrawnSolutionAreNoMoves) {
  expect_all("doubt", 4, {".Q..\n...Q\nQ...\n..Q.\nSums: [1, 3, 2, 2]\nUsed: {0, 1, 2, 3}\n"});
}

TEST(Verdicts, TheLastQueenIsNoClosingLine) {
  const std::string board =
      "Row 1, Column 1\nRow 2, Column 3\nRow 3, Column 5\nRow 4, Column 7\n"
      "Row 5, Column 2\nRow 6, Column 4\nRow 7, Column 6\nRow 8, Column 8\n";
  expect_all("attack", 8, {board});
  expect_all("doubt", 8, {board + "Jumissa\n"});
}

TEST(Verdicts, TimeAndWorkAreNoRivalsInAnyLanguage) {
  expect_all("passed", 8,
             {"Ratkaisuja: 92\nKutsuja: 2057\nAika: 15 millisekuntia", "解の数: 92\n時間: 3 ミリ秒",
              "Λύσεις: 92\nΧρόνος: 40 χιλιοστά", "92\n2057\n", "Time:\n15\nCount:\n92\n"});
  EXPECT_EQ(said(check_sizes(
                {{1, "a=1 b=0"}, {2, "a=0 b=0"}, {4, "a=2 b=0"}, {5, "a=10 b=1"}, {6, "a=4 b=3"}})),
            "passed");
}

TEST(Verdicts, ADoubtQuotesItsLinesAndNamesAnOptionThatSettlesIt) {
  const auto settles = [](const std::string& text, int n, const char* option, const Hints& hints) {
    const Verdict verdict = check_text(text, n);
    ASSERT_TRUE(verdict.is_doubtful()) << text;
    EXPECT_THAT(verdict.finding->evidence, HasSubstr("line ")) << text;
    EXPECT_THAT(verdict.finding->advice, HasSubstr(option)) << text;
    EXPECT_EQ(said(check_text(text, n, hints)), "passed") << text;
  };
  settles("0\n", 1, "--expect all", {.expect = Expect::all});
  settles("foo 92\nbar 71\n", 8, "--count-after foo", {.count_after = "foo"});
  settles("0 0 1 1\n1 3 0 2\n", 4, "--expect last (it then passes)", {.expect = Expect::last});
  settles("1 3 0 2\nTotal: 1\n", 4, "--expect one (it then passes)", {.expect = Expect::one});
  settles(both + "Error: no disk\n", 4, "--skip 'Error: no disk'", {.skip = {"Error: no disk"}});
  std::string unknown_form;
  for (char file = 'a'; file < 'k'; ++file) unknown_form += fmt::format("b d a c {}\n", file);
  settles(unknown_form + "10 solutions\n", 5, "--expect count", {.expect = Expect::count});
}

TEST(Verdicts, NoOptionIsNamedThatLeavesTheDoubt) {
  for (const char* text : {"92\n93\n", "Hello, world", "x 92\nx 91\n"}) {
    const Verdict verdict = check_text(text, 8);
    ASSERT_TRUE(verdict.is_doubtful()) << text;
    EXPECT_EQ(verdict.finding->advice, "") << text;
  }
}

TEST(Verdicts, Utf16WithNoMarkIsLeftToAPerson) {
  expect_all("unreadable", 8, {std::string{'9', 0, '2', 0, '\n', 0}});
  expect_all("unreadable", 4, {std::string("A long banner, and then one board: 1 3 0 ") + '\0'});
}

TEST(Verdicts, AZeroByteMayBeAnEmptySquare) {
  std::string diagonal = "Q . . .\n. Q . .\n. . Q .\n. . . Q\n";
  std::ranges::replace(diagonal, '.', '\0');
  expect_all("attack", 4, {diagonal});
}

TEST(Verdicts, NoOptionIsNamedTwice) {
  const Verdict verdict = check_text(both + "2 ways\n10 ways\n724 ways\n73712 ways\n3 ways\n", 4);
  ASSERT_TRUE(verdict.is_doubtful());
  EXPECT_THAT(verdict.finding->remedies, testing::ElementsAre("--skip=ways"));
}

TEST(Verdicts, NoNumberIsDroppedForItsLabel) {
  const auto over_sizes = [](const char* format) {
    std::map<int, std::string> texts;
    for (const auto& [n, right, broken] :
         {std::tuple(4, 2, 7), std::tuple(5, 10, 23), std::tuple(6, 4, 83), std::tuple(7, 40, 405)})
      texts[n] = fmt::format(fmt::runtime(format), right, broken);
    return said(check_sizes(texts));
  };
  EXPECT_THAT(over_sizes("Solutions: {0}\nNodes: {1}"), StartsWith("doubt"));
  EXPECT_THAT(over_sizes("Nodes: {1}"), StartsWith("count at 4"));
  EXPECT_EQ(over_sizes("Time taken by backtracking: {0}"), "passed");
  EXPECT_EQ(over_sizes("Solutions: {0}\nNo duplicate solutions"), "passed");
}

TEST(Verdicts, OverThreeSizesAShapeOutweighsALabel) {
  const auto over_sizes = [](const char* format) {
    std::map<int, std::string> texts;
    for (const auto& [n, all, classes] :
         {std::tuple(4, 2, 1), std::tuple(5, 10, 2), std::tuple(6, 4, 1), std::tuple(7, 40, 6)})
      texts[n] = fmt::format(fmt::runtime(format), all, classes, n * n * n);
    return said(check_sizes(texts));
  };
  for (const char* format : {"Solutions: {0}\nNodes: 0", "Total: {0}\nSteps: {1}",
                             "Total: {0}\nUnique: 1", "Lauf: 1\nSchritte: {2}"})
    EXPECT_NE(over_sizes(format), "passed") << format;
  EXPECT_THAT(over_sizes("Lauf: 1\nSchritte: {2}"), StartsWith("unreadable"));
  for (const char* format : {"Total: {0}\nUnique: {1}", "{0} in 0 seconds", "{0}\nTime (ms): 0"})
    EXPECT_EQ(over_sizes(format), "passed") << format;
}

TEST(Verdicts, RightBoardsDoNotSaveAWrongTotal) {
  for (const char* heading : {"", "Solution {}:\n"}) {
    const auto with_total = [&](const char* format) {
      std::map<int, std::string> texts;
      for (int n = 4; n <= 7; ++n) {
        int count = 0;
        for (const Board& board : made_up::solutions(n))
          texts[n] += fmt::format(fmt::runtime(heading), ++count) +
                      fmt::format("{}\n", fmt::join(board, " "));
        texts[n] += fmt::format(fmt::runtime(format), count, count + 1, 2 * count);
      }
      return said(check_sizes(texts));
    };
    EXPECT_EQ(with_total("wug: {0}"), "passed");
    for (const char* format : {"wug: {1}", "Nodes: {2}", "Solutions: 0"})
      EXPECT_THAT(with_total(format), testing::ContainsRegex("^(stated-)?count")) << format;
    EXPECT_THAT(with_total("wug: 0"), StartsWith("doubt"));
  }
}

TEST(Verdicts, ANumberThatIsZeroOnlyAtASolutionAdmitsAFailure) {
  const auto at_two = [](const std::string& left) {
    return said(check_sizes({{2, "Konflikte: " + left + "\nBrett:\n[0, 1]"},
                             {4, "Konflikte: 0\nBrett:\n[1, 3, 0, 2]"},
                             {5, "Konflikte: 0\nBrett:\n[0, 2, 4, 1, 3]"}}));
  };
  EXPECT_EQ(at_two("1"), "passed");
  EXPECT_THAT(at_two("0"), StartsWith("attack at 2"));
  EXPECT_THAT(at_two("5000"), StartsWith("doubt at 2"));
}

TEST(Verdicts, NeitherAGridsRowsNorARepeatedLineAreBoards) {
  const std::string steps = "a [0, 0, 2, 2]\na [1, 0, 2, 2]\na [1, 3, 0, 2]\nb [1, 3, 0, 2]\n";
  std::string trace;
  for (int i = 0; i < 20; ++i) trace += "check\n";
  expect_all("passed", 4,
             {steps + "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
              steps + "0 X 0 0\n0 0 0 X\nX 0 0 0\n0 0 X 0\n"});
  expect_all("passed", 5, {trace + "10\n"});
}

TEST(Verdicts, AnAnswerMayBeGluedToAPromptOrBeAnEmptyBoard) {
  const std::string four = "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n";
  EXPECT_EQ(said(check_sizes({{1, "which size1\n"}, {2, "which size"}, {4, "which size" + four}})),
            "passed");
  EXPECT_EQ(said(check_sizes({{2, "0 0\n0 0\n"}, {4, four}})), "passed");
  const std::string empty = "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
  EXPECT_EQ(said(check_sizes({{2, "Size? 0 0\n0 0\n0 0\n0 0\n"}, {4, "Size? " + empty + four}})),
            "passed");
  EXPECT_THAT(said(check_sizes({{2, "1 0\n0 0\n"}, {4, four}})), StartsWith("shape at 2"));
  EXPECT_THAT(said(check_sizes({{2, "Solution:\n0 0\n0 0\n"}, {4, "Solution:\n" + four}})),
              StartsWith("doubt at 2"));
}

TEST(Verdicts, AnAnswerMayBeGluedToAnEchoOfN) {
  EXPECT_EQ(said(check_sizes({{1, "11"}, {2, "2"}, {4, "42 4 1 3"}, {5, "51 3 5 2 4"}})), "passed");
  EXPECT_EQ(said(check_sizes({{2, "N=20"}, {4, "N=42"}, {5, "N=510"}})), "passed");
  EXPECT_THAT(said(check_sizes({{1, "n = "}, {2, "n = "}, {4, "n = "}})),
              StartsWith("unreadable at 4"));
}

TEST(Verdicts, ThePromptsRangeIsNoSmallBoard) {
  for (const std::string prompt : {"N (1-8): ", "Size [4, 8 or 12], default [8]?\n", "(4,5,6) "})
    EXPECT_EQ(said(check_sizes({{1, prompt + "[0]"},
                                {2, prompt},
                                {3, prompt},
                                {8, prompt + "[0, 4, 7, 5, 2, 6, 1, 3]"}})),
              "passed")
        << prompt;
}

TEST(Verdicts, OneSquareNeedsNoNeighbours) {
  EXPECT_EQ(said(check_sizes({{1, "0-0, "}, {4, "0-1, 1-3, 2-0, 3-2, 0-2, 1-0, 2-3, 3-1, "}})),
            "passed");
  EXPECT_EQ(said(check_sizes({{1, "(*)\n"}, {4, "o (*) o o\no o o (*)\n(*) o o o\no o (*) o\n"}})),
            "passed");
}

TEST(Verdicts, WrongBoardsInNoOrderMayBeALog) {
  std::string log;
  for (int i = 0; i < 150; ++i) log += fmt::format("0 2 {} {} 2\n", 3 * i % 5, i * i % 4);
  expect_all("doubt", 5, {log + "Total: 10\n", "1 3 0 2 4\n" + log + "Melhor:\n0 2 4 1 3\n", log});
  expect_all("attack", 5, {log}, {Expect::all});
  // Searches by rows and by columns that test one diagonal.
  expect_all("attack", 4,
             {"0 1 2 3\n0 2 3 1\n1 2 3 0\n1 3 0 2\n2 0 3 1\n2 3 0 1\n3 0 1 2\n",
              "0 1 2 3\n0 3 1 2\n3 0 1 2\n2 0 3 1\n1 3 0 2\n2 3 0 1\n1 2 3 0\n"});
}

TEST(Verdicts, AScoreThatIsPerfectOnlyAtASolutionAdmitsAFailure) {
  const auto at_six = [](const std::string& score) {
    return said(check_sizes({{4, "Melhor: [1, 3, 0, 2] Aptidao: 6"},
                             {5, "Melhor: [0, 2, 4, 1, 3] Aptidao: 10"},
                             {6, "Melhor: [1, 3, 5, 0, 2, 2] Aptidao: " + score}},
                            {Expect::last}));
  };
  EXPECT_THAT(at_six("13"), StartsWith("gave-up at 6"));
  EXPECT_THAT(at_six("15"), StartsWith("attack at 6"));
}

TEST(Verdicts, AWrongBoardFailsOnlyIfNothingTellsItsRunFromTheSuccesses) {
  const auto at_eight = [](const char* won, const char* lost) {
    const auto print = [](const char* format, const Board& board) {
      return fmt::format(fmt::runtime(format), fmt::format("[{}]", fmt::join(board, ", ")),
                         board.size(), column_letters(100 + static_cast<int>(board.size())));
    };
    std::map<int, std::string> texts{{8, print(lost, {0, 4, 7, 5, 2, 6, 3, 1})}};
    for (int n = 4; n <= 7; ++n) texts[n] = print(won, made_up::solutions(n)[0]);
    return said(check_sizes(texts));
  };
  for (const auto& [won, lost] : {std::pair("Sieg\nBrett:\n{0}", "Pech\nBrett:\n{0}"),
                                  {"{0}", "{0}\nPech"},
                                  {"{0} Wert 1.0", "{0} Wert 0.5"},
                                  {"{0} Wert 100.0%", "{0} Wert 96.4%"},
                                  {"{0} Wert 0", "{0} Wert -1"}})
    EXPECT_THAT(at_eight(won, lost), StartsWith("gave-up at 8")) << lost;
  for (const auto& [won, lost] : {std::pair("Brett:\n{0}", "Pech\nBrett:\n{0}"),
                                  {"Sieg\nBrett:\n{0}", "Brett:\n{0}"},
                                  {"{0} sicher {1}", "{0} sicher 6"},
                                  {"{0}\nobject {2}", "{0}\nobject {2}"},
                                  {"{0}\nZeit 0.0", "{0}\nZeit 2.0"}})
    EXPECT_THAT(at_eight(won, lost), StartsWith("doubt at 8")) << lost;
  for (const char* same : {"{0}", "Sieg\nBrett:\n{0}", "{0} Wert 1.0", "{0} sicher {1}"})
    EXPECT_THAT(at_eight(same, same), StartsWith("attack at 8")) << same;
}

TEST(Verdicts, WithNoSuccessALineUnderALocalOptimumMayAdmitIt) {
  for (const std::string line : {"Ataques: 1", "keine Lösung gefunden", "局部最优"}) {
    expect_all("doubt", 4, {"[0, 2, 3, 1]\n" + line});
    expect_all("attack", 4, {"[0, 1, 2, 3]\n" + line, "Solution: [0, 2, 3, 1]\n" + line});
  }
  expect_all("doubt", 4, {"[0, 2, 3, 1]\n1", "[0, 2, 3, 1] 1", "([0, 2, 3, 1], 1)"});
  expect_all("attack", 4,
             {"[0, 2, 3, 1]\n17", "[0, 2, 3, 1] 0", "0 2 3 1", "1...\n..1.\n...1\n.1.."});
  expect_all("doubt", 4, {"Best board: [0, 1, 2, 3]", "It may not be a solution:\n[0, 1, 2, 3]"});
}

TEST(Verdicts, AFigureThatOnlyItsSuccessesShareRaisesADoubt) {
  for (const char* format : {"Melhor ({}, {})", "Aptidao: {1}\n{0}", "solution: {}\nwug {} %"}) {
    const auto at_six = [&](const char* score) {
      const auto line = [&](const char* board, const char* figure) {
        return fmt::format(fmt::runtime(format), board, figure);
      };
      return said(check_sizes({{4, line("[1, 3, 0, 2]", "1.5")},
                               {5, line("[0, 2, 4, 1, 3]", "1.5")},
                               {6, line("[1, 3, 5, 0, 2, 2]", score)}}));
    };
    EXPECT_THAT(at_six("0.33"), StartsWith("doubt at 6")) << format;
    EXPECT_THAT(at_six("1.5"), StartsWith("attack at 6")) << format;
  }
}

TEST(Verdicts, AScoreCountsThoughTheListAndTheGridAreTransposed) {
  const auto run = [](const Board& board, int cost) {
    std::string text = fmt::format("[{}]\nKosten: {}\n", fmt::join(board, ", "), cost);
    for (int row = 0; row < std::ssize(board); ++row) {
      for (const int column : board) text += column == row ? "Q " : ". ";
      text += "\n";
    }
    return text;
  };
  EXPECT_THAT(said(check_sizes({{4, run({1, 3, 0, 2}, 0)},
                                {5, run({0, 2, 4, 1, 3}, 0)},
                                {6, run({1, 3, 5, 0, 4, 2}, 2)}})),
              StartsWith("gave-up at 6"));
}

TEST(Verdicts, AScoreMayStandBeforeAListOfAnyLength) {
  const auto at_six = [](const std::string& score) {
    return said(
        check_sizes({{4, "[1, 3, 0, 2]\nKosten 0 Verlauf []"},
                     {5, "[0, 2, 4, 1, 3]\nKosten 0 Verlauf [17, 0]"},
                     {6, "[1, 3, 5, 0, 4, 2]\nKosten " + score + " Verlauf [19, 17, 12]"}}));
  };
  EXPECT_THAT(at_six("2"), StartsWith("gave-up at 6"));
  EXPECT_THAT(at_six("0"), testing::Not("passed"));
}

TEST(Verdicts, AScoreMayStandBesideTheRowsOfAGrid) {
  const auto run = [](const Board& board, int cost) {
    std::string text;
    for (const int& column : board)
      text += std::string(board.size(), '.').replace(column, 1, "Q") +
              (&column == &board[2] ? fmt::format("  Ataques: {}\n", cost) : "\n");
    return text;
  };
  const auto at_six = [&](int cost) {
    return said(check_sizes({{4, run({1, 3, 0, 2}, 0)},
                             {5, run({0, 2, 4, 1, 3}, 0)},
                             {6, run({1, 3, 5, 0, 4, 2}, cost)}}));
  };
  EXPECT_THAT(at_six(2), StartsWith("gave-up at 6"));
  EXPECT_THAT(at_six(0), StartsWith("attack at 6"));
}

TEST(Verdicts, APopulationIsJudgedByTheBoardsThatHaveTheSolutionsScore) {
  const auto population = [](const auto& score, const std::string& last) {
    std::string text;
    for (int i = 0; i < 20; ++i)
      text += fmt::format("Gen [0, {}, {}, 0, 2] wug {}\n", 3 * i % 5, i * i % 4, score(i));
    return text + "Gen [0, 2, 4, 1, 3] wug 10\nGen [0, 2, 4, 1, 3] wug 10\n" + last;
  };
  const auto low = [](int i) { return 5 + i % 3; };
  expect_all("passed", 5, {population(low, "Gen [0, 2, 4, 1, 1] wug 7\n")});
  for (const std::string& text :
       {population(low, "Gen [0, 2, 4, 1, 1] wug 10\n"), population(low, "End [0, 2, 4, 1, 1]\n"),
        population([](int i) { return 20 + i; }, "Gen [0, 2, 4, 1, 1] wug 7\n")})
    EXPECT_NE(said(check_text(text, 5)), "passed") << text;
}

TEST(Verdicts, AScoreExcusesNoWrongBoardInAList) {
  std::string text;
  for (const Board& board : made_up::solutions(5))
    text += fmt::format("[{}] wug 0\n", fmt::join(board, ", "));
  expect_all("attack", 5, {text + "[4, 3, 1, 0, 2] wug 2\n"});
}

TEST(Verdicts, ASquareMayBeTwoDigits) {
  expect_all("passed", 4, {"01 13 20 32\n02 10 23 31\n", "['42', '13', '34', '21']"});
  expect_all("attack", 4, {"01 13 20 32\n02 10 21 33\n"});
  expect_all("passed", 4, {"Zeiten: 12 23 31 44\n2\n"});
}

TEST(Verdicts, AScoreMayHaveDecimalsAndNoLabel) {
  const auto at_six = [](const std::string& score) {
    return said(check_sizes({{4, "(6.0, [1, 3, 0, 2])"},
                             {5, "(10.0, [0, 2, 4, 1, 3])"},
                             {6, "(" + score + ", [1, 3, 5, 0, 2, 2])"}}));
  };
  EXPECT_THAT(at_six("13.0"), StartsWith("gave-up at 6"));
  EXPECT_THAT(at_six("15.0"), testing::Not("passed"));
}

TEST(Verdicts, ASecondWholeListBesideTheTrueCountRaisesADoubt) {
  std::string list;
  int number = 0;
  for (const Board& board : made_up::solutions(5))
    list += fmt::format("{}\n{}\n", ++number, fmt::join(board, " "));
  expect_all("doubt", 5, {list + list});
  expect_all("repeat", 5, {list + list + "Total: 20", list + "11\n0 2 4 1 3\n"});
}

TEST(Verdicts, ANumberThatDoesNotBehaveLikeACountFailsNothing) {
  std::map<int, std::string> texts;
  for (int n = 4; n <= 9; ++n) texts[n] = n == 5 ? "Fertig: 8 Damen" : "Weiter";
  EXPECT_THAT(said(check_sizes(texts)), StartsWith("unreadable"));
  for (int n = 4; n <= 9; ++n) texts[n] = fmt::format("total mutations = {}", n * n % 7);
  EXPECT_THAT(said(check_sizes(texts)), StartsWith("unreadable"));
  for (int n = 1; n <= 9; ++n) texts[n] = fmt::format("Costo: {}", n == 2 ? 1 : 0);
  EXPECT_THAT(said(check_sizes(texts)), StartsWith("unreadable"));
  for (int n = 1; n <= 9; ++n) texts[n] = fmt::format("Costo: {}", n == 1 ? 1 : 0);
  EXPECT_THAT(said(check_sizes(texts)), StartsWith("count at 4"));
}

TEST(Verdicts, ALogOfScoresDoesNotHideTheSizeOfTheBoard) {
  std::string log;
  for (int i = 0; i < 9000; ++i) log += i % 9 == 0 ? "[2, 4, 1, 3]\n" : "[2, 4, 2, 2]\n";
  EXPECT_EQ(size_of_first_boards(log + ".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.\n"), 6);
}

TEST(Verdicts, ALongLogDoesNotHideTheSizeOfTheBoardAfterIt) {
  std::string log;
  for (int i = 0; i < 20'000; ++i) log += fmt::format("Wert {}\n", i % 7);
  for (const char* last : {"...Q.\n", "....Q\n"})
    EXPECT_EQ(size_of_first_boards(log + "Q....\n..Q..\n....Q\n.Q...\n" + last), 5) << last;
}

TEST(Verdicts, ARuleOfASquareLengthIsNoEmptyBoard) {
  for (const int n : {4, 6, 8, 10})
    for (const char mark : {'-', '=', '*', '.'})
      EXPECT_EQ(size_of_first_boards(std::string(n * n, mark) + "\nWays: 2\n"), std::nullopt)
          << n << mark;
}

TEST(Verdicts, TheRowsOfAWrongGridAreNoListsOfAnotherSize) {
  EXPECT_EQ(size_of_first_boards("0 1 0 0 1\n0 0 0 0 0\n1 0 0 0 0\n0 0 1 0 0\n0 1 0 0 0\n"), 5);
}

TEST(Verdicts, APartOfAWrongGridIsNoSmallerSolution) {
  EXPECT_EQ(size_of_first_boards(".Q...\n...Q.\nQ....\n..Q..\n..Q..\n"), 5);
  for (const char* empty : {".", "0", "- "}) {
    std::string greedy;
    for (const int queen : {0, 2, 4, 1, 3, -1, -1, -1})
      for (int column = 0; column <= 8; ++column)
        greedy += column == 8       ? "\n"
                  : column == queen ? std::string(empty).replace(0, 1, "1")
                                    : empty;
    EXPECT_EQ(size_of_first_boards(greedy), 8) << greedy;
  }
}

TEST(Verdicts, ANumberedLogIsNoBoard) {
  for (const int lines : {20, 1000}) {
    std::string log;
    for (int i = 0; i < lines; ++i) log += fmt::format("Runde {}: Wert {}\n", i, 3 + i % 4);
    EXPECT_EQ(size_of_first_boards(log), std::nullopt) << lines;
  }
}

TEST(Verdicts, ASizeThatComesRoundAgainIsTheDepthOfATrace) {
  std::string trace;
  for (int i = 0; i < 9; ++i) trace += fmt::format("{} queens placed\n", 1 + i % 3);
  EXPECT_THAT(check_text(trace + both).sizes, testing::ElementsAre(4));
}

TEST(Verdicts, AnswersForLargerAndLargerBoardsAreNoTrace) {
  for (const std::vector<int>& sizes : {std::vector{4, 5, 6}, {4, 6, 9}}) {
    std::string text;
    for (const int n : sizes)
      text += fmt::format("Gefunden: [{}]\n", fmt::join(made_up::solutions(n)[0], ", "));
    EXPECT_EQ(check_text(text).sizes, sizes);
  }
  expect_all("passed", 5, {"a [0]\na [0, 2]\na [0, 2, 4]\na [0, 2, 4, 1]\nb [0, 2, 4, 1, 3]\n"});
}

TEST(Verdicts, TheNumbersOfTheColumnsAreNeitherABoardNorACount) {
  const std::string four = "0 1 2 3\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n";
  const std::string five = "0 1 2 3 4\nQ . . . .\n. . Q . .\n. . . . Q\n. Q . . .\n. . . Q .\n";
  const Verdict verdict = check_sizes({{4, four}, {5, five}});
  EXPECT_EQ(verdict.checked, "2 grids, queen = 'Q'; expect one (inferred)");
  expect_all("passed", 4, {four + "[1, 3, 0, 2]\n"});
}

TEST(Verdicts, AnUnfinishedBoardAfterTheOneSolutionMayBeATry) {
  const std::string text = ".Q..\n...Q\nQ...\n..Q.\n\nQ...\n..Q.\n....\n.Q..\n";
  expect_all("doubt", 4, {text});
  expect_all("shape", 4, {text}, {Expect::all});
}

TEST(Verdicts, ALoneWrongBoardAfterAllSolutionsMayBeWhatTheSearchLeft) {
  expect_all("doubt", 4,
             {both + "[-1, -1, -1, -1]\n", both + "Zuletzt: [3, 3, 3, 3]\n",
              "Zufall: [3, 3, 0, 1]\n" + both});
  expect_all("attack", 4,
             {both + "[3, 3, 3, 3]\n", "[0, 1, 2, 3]\n" + both + "Zuletzt: [3, 3, 3, 3]\n"});
}

// What a lister prints at N=1 to N=7, given its solutions.
std::string said_of_lister(const std::function<std::string(const std::vector<Board>&)>& print) {
  std::map<int, std::string> texts;
  for (int n = 1; n <= 7; ++n) texts[n] = print(made_up::solutions(n));
  return said(check_sizes(texts));
}

TEST(Verdicts, BoardsMayBeNumberedFromZeroOrShownAgainAsAWhole) {
  for (const char* format : {"Nr. {0}\n[{1}]\n", "[{1}]\n"})
    EXPECT_EQ(said_of_lister([&](const std::vector<Board>& boards) {
                std::string text;
                std::vector<std::string> lists;
                for (const Board& board : boards) {
                  text += fmt::format(fmt::runtime(format), lists.size(), fmt::join(board, ", "));
                  lists.push_back(fmt::format("[{}]", fmt::join(board, ", ")));
                }
                return format[0] == 'N' ? text : text + "[" + join(lists, ", ") + "]\n";
              }),
              "passed")
        << format;
}

TEST(Verdicts, NeitherAPromptNorAHeadingNorASecondFormUnsettlesAList) {
  for (const char* banner : {"Size: ", "The possible ways in which no two queens attack:\n"})
    EXPECT_EQ(said_of_lister([&](const std::vector<Board>& boards) {
                std::string text = banner;
                for (const Board& board : boards) {
                  text += fmt::format("Nr. : {}\n", &board - boards.data() + 1);
                  for (const int column : board)
                    text += std::string(board.size(), '.').replace(column, 1, "Q") + "\n";
                  text += fmt::format("{}\n", fmt::join(board, " "));
                }
                return text;
              }),
              "passed")
        << banner;
  EXPECT_EQ(said(check_sizes({{2, "No solution, after 7462 cycles"}, {4, both + "Total: 2"}})),
            "passed");
}

TEST(Verdicts, AWordMayJoinTheLastNumberOfAList) {
  const auto spoken = [](int last_moved_by) {
    return said_of_lister([&](const std::vector<Board>& boards) {
      std::string text;
      for (const Board& board : boards)
        text += fmt::format("Nr. {}: {}{}{}.\n", &board - boards.data() + 1,
                            fmt::join(board.begin(), board.end() - 1, ", "),
                            board.size() > 1 ? " und " : "",
                            board.back() + (board.size() == 6 ? last_moved_by : 0));
      return text;
    });
  };
  EXPECT_EQ(spoken(0), "passed");
  EXPECT_THAT(spoken(1), StartsWith("attack at 6"));
}

TEST(Verdicts, AnExampleAtEverySizeIsNoAnswer) {
  const auto between = [](const std::string& above, const std::string& below, const char* five) {
    return said(check_sizes({{2, above + "N? \n" + below},
                             {4, above + "N? ..Q.\nQ...\n...Q\n.Q..\n\n" + below},
                             {5, above + "N? Q....\n..Q..\n....Q\n" + five + below}}));
  };
  for (const char* example :
       {"Zum Beispiel:\n.Q..\n...Q\nQ...\n..Q.\n", "Q...\n.Q..\n..Q.\n...Q\n"})
    for (const auto& [above, below] : {std::pair(example, ""), {"", example}, {example, example}}) {
      EXPECT_EQ(between(above, below, ".Q...\n...Q.\n\n"), "passed");
      EXPECT_THAT(between(above, below, "...Q.\n.Q...\n\n"), StartsWith("attack at 5"));
    }
}

TEST(Verdicts, AMarkMayPartListsOnOneLine) {
  expect_all("passed", 4, {"1,3,0,2;2,0,3,1", "1 3 0 2, 2 0 3 1", "2 4 1 3 | 3 1 4 2"},
             {Expect::all});
  expect_all("attack", 4, {"1,3,0,2;2,0,1,3"}, {Expect::all});
}

TEST(Verdicts, AListMayBeShownFromZeroAndFromOne) {
  for (const int first : {0, 1})
    EXPECT_EQ(said_of_lister([&](const std::vector<Board>& boards) {
                std::string text;
                for (Board board : boards)
                  for (const int step : {first, 1 - 2 * first}) {
                    for (int& column : board) column += step;
                    text += fmt::format("[{}]\n", fmt::join(board, ", "));
                  }
                return text;
              }),
              "passed")
        << first;
  expect_all("attack", 4, {"[1, 3, 0, 2] [2, 4, 1, 3]\n[0, 1, 2, 3] [1, 2, 3, 4]\n"},
             {Expect::all});
}

TEST(Verdicts, AListMayHaveUnusedSlotsAtItsEnd) {
  for (const int unused : {0, -1})
    EXPECT_EQ(said_of_lister([&](const std::vector<Board>& boards) {
                std::string text;
                for (Board board : boards) {
                  board.resize(10, unused);
                  text += fmt::format("[{}]\n", fmt::join(board, ", "));
                }
                return text;
              }),
              "passed");
  EXPECT_THAT(said(check_text("[0, 2, 4, 1, 3, 0, 0, 0]")), StartsWith("attack at 8"));
}

TEST(Verdicts, WrongBoardsBeforeAWholeListMayBeItsSearch) {
  const std::string tried = "[0, 1, 2, 3]\n[1, 3, 0, 2]\n[3, 2, 1, 0]\n";
  expect_all("doubt", 4, {tried + both, "[[0], [1], [2], [3]]\n[[1, 3], [2, 0]]\n" + both});
  expect_all("attack", 4, {tried + "[2, 0, 3, 1]\n", both + tried});
}

TEST(Verdicts, ARowOfOneWordIsNoEmptyRow) {
  const auto rows = [](const char* cell) {
    return join(std::vector<std::string>(4, fmt::format("[{0}, {0}, {0}, {0}]", cell)), "\n");
  };
  expect_all("unreadable", 4, {rows("[Array]"), rows("object")});
  expect_all("shape", 4, {rows("0"), rows("False")});
}

TEST(Verdicts, ASampleOfTheBoardsAndThenATotalIsACount) {
  const auto sample = [](const char* closing) {
    return said_of_lister([&](const std::vector<Board>& boards) {
      std::string text;
      const std::size_t shown = (boards.size() + 4) / 5;
      for (std::size_t i = 0; i < shown; ++i)
        text += fmt::format("[{}]\n", fmt::join(boards[i], ", "));
      return text +
             (boards.size() > 1 ? fmt::format("und {} weitere\n", boards.size() - shown) : "") +
             fmt::format(fmt::runtime(closing), boards.size(), 2 * boards.size());
    });
  };
  EXPECT_EQ(sample("Gesamt: {0}"), "passed");
  EXPECT_EQ(sample(""), "passed");
  EXPECT_THAT(sample("Gesamt: {1}"), testing::ContainsRegex("^(stated-)?count"));
}

TEST(Verdicts, ANumberInARowOfFiguresIsNoCountForBeingTrueAtOneSize) {
  EXPECT_EQ(said(check_sizes({{2, "7 9\n"},
                              {4, "7 8 9\n[1, 3, 0, 2]\n"},
                              {5, "10 14 12 9 16 11 8\n[0, 2, 4, 1, 3]\n"}})),
            "passed");
  EXPECT_EQ(said(check_sizes({{4, "[1, 3, 0, 2] H 0 Verlauf [7, 7, 5, 5, 2, 1, 1, 0]"},
                              {5, "[0, 2, 4, 1, 3] H 0 Verlauf [9, 7, 7, 6, 6, 5, 1, 1, 0]"}})),
            "passed");
}

TEST(Verdicts, ADoubtBetweenOneAndAllNamesBothAfterStepsToo) {
  const std::string climb = "Start: [0, 0, 1, 1, 2]\nEnde: ";
  EXPECT_EQ(said(check_text(climb + "[0, 2, 4, 1, 3]\n" + climb + "[1, 3, 0, 2, 4]\n")),
            "doubt at 5: it is right if it should find one solution, but wrong if it should show "
            "every solution");
}

TEST(Verdicts, OneRunMayHoldSeveralClimbs) {
  const auto climbs = [](const std::string& won, const std::string& lost) {
    return "0 0 2 2\n1 0 2 2\n1 3 0 2\n" + won + "\n3 3 1 1\n3 0 3 1\n2 0 3 1\n" + won +
           "\n0 2 2 1\n0 2 3 1\n" + lost + "\n";
  };
  expect_all("doubt", 4, {climbs("Solved", "Stuck"), climbs("Geschafft", "Aufgegeben")});
  expect_all("doubt", 4, {"0 0 2 2\n1 3 0 2\nSolved\n0 2 2 1\nStuck\n"}, {Expect::last});
  expect_all("gave-up", 4, {"QQ..\n....\n...Q\n.Q..\nNo solution found\nSteps: 2\nRuns: 1\n"});
}

TEST(Verdicts, AHeadingMayNumberTheColumns) {
  expect_all(
      "passed", 4,
      {"Solution 1\t1\t2\t3\t4\n1\t-\tQ\t-\t-\n2\t-\t-\t-\tQ\n3\tQ\t-\t-\t-\n4\t-\t-\tQ\t-\n"
       "Solution 2\t1\t2\t3\t4\n1\t-\t-\tQ\t-\n2\tQ\t-\t-\t-\n3\t-\t-\t-\tQ\n4\t-\tQ\t-\t-\n"});
}

TEST(Verdicts, ASmallNumberInAListIsTheCountOnlyByChance) {
  for (const char* text :
       {"0 4 7 5 2 6 1 3", "[[0, 4, 7, 5, 2, 6, 1, 3], [0, 4, 7, 5, 2, 6, 1, 3]]"})
    EXPECT_NE(said(check_text(text, 6)), "passed") << text;
}

TEST(Verdicts, AMalformedBoardFailsOnlyBesideOneThatShowsTheForm) {
  for (const std::string odd : {"[2, 8, 9, 15]\n", "[1, 3, 0, 7]\n", "[1, 3, 0]\n"}) {
    EXPECT_TRUE(check_text(odd, 4).is_doubtful()) << odd;
    expect_all("shape", 4, {both + odd});
  }
  expect_all("doubt", 4, {"QQ.Q\nQQQQ\n.QQ.\nQ..Q\n\nQQ.Q\n.QQ.\nQ..Q\n"});
  expect_all("doubt", 4, {"0 1 0 0 1\n0 0 0 1 2\n1 0 0 0 3\n0 0 1 0 4\n"});
  expect_all("shape", 4, {"[1, 4, 0, 2]", "[1, 3, -1, -1]", ".Q..\n....\n....\n..Q.\n"});
}

TEST(Verdicts, TheTrueCountOfAnotherSizeIsNoTotalOfTheBoards) {
  expect_all("passed", 4,
             {both + "Total solutions for N=8: 92", both + "8 wug 92 solutions",
              both + "The 6x6 board has 4 solutions"});
  for (const char* line : {"Total solutions for N=8: 90", "Solutions: 3; N=8 has 92"})
    EXPECT_NE(said(check_text(both + line, 4)), "passed") << line;
  EXPECT_NE(said(check_text(both + "Total solutions: 724, time 10 ms", 4)), "passed");
}

TEST(Verdicts, AFewSolutionsInNoOrderMayBeSeveralSearches) {
  std::vector<std::string> rows{"2 5 3 0 7 4 6 1", "2 5 7 0 4 6 1 3", "3 1 6 4 0 7 5 2",
                                "2 7 3 6 0 5 1 4", "4 0 7 3 1 6 2 5", "2 4 1 7 5 3 6 0",
                                "5 3 6 0 7 1 4 2", "6 4 2 0 5 7 1 3", "1 4 6 3 0 7 5 2"};
  expect_all("doubt", 8, {fmt::format("{}\n", fmt::join(rows, "\n"))});
  std::ranges::sort(rows);
  expect_all("count", 8, {fmt::format("{}\n", fmt::join(rows, "\n"))});
}

TEST(Verdicts, AGivenQueenMayHaveALetterOfHerOwn) {
  const std::string first = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n";
  expect_all("passed", 4, {first + ". . R .\nQ . . .\n. . . F\n. Q . .\n"});
  expect_all("attack", 4, {first + ". . R .\nQ . . .\n. . . Q\n. . . F\n"});
}

TEST(Verdicts, OneWrongBoardAgainAndAgainIsNoTrace) {
  std::map<int, std::string> texts{{4, both + "Wug: 2\n"}};
  for (int i = 0; i < 10; ++i) texts[5] += "[4, 2, 0, 3, 3]\n";
  texts[5] += "Wug: 10\n";
  EXPECT_THAT(said(check_sizes(texts)), StartsWith("attack at 5"));
}

TEST(Verdicts, AnAbbreviationInAPromptAdmitsNothing) {
  const std::string board = "[0, 2, 1, 1]\n";
  expect_all("attack", 4, {"Enter the no. of queens: " + board, "Enter no of rows: " + board});
  expect_all("doubt", 4, {"No luck: " + board});
}

TEST(Verdicts, ADenialInEachRowIsASquare) {
  expect_all("unreadable", 4, {"<None|None|None> <None|None|None>"});
  expect_all("count", 4, {"None", "No, it is not possible"});
}

TEST(Verdicts, TheFirstFewBoardsAndThenATotalIsACount) {
  const std::string three = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n";
  expect_all("passed", 6, {three + "4\n", "2 4 6 1 3 5\nwug: 4\n"});
  expect_all("passed", 4, {"#  1 2 3 4\n\n1  2 4 1 3\n2  3 1 4 2\n"});
  expect_all("count", 6, {three, three + "3\n"});
  expect_all("attack", 6, {"1 2 3 4 5 6\n" + three + "4\n"});
}

TEST(Verdicts, ABareNumberAtOneSizeOfManyIsTheCountOnlyByChance) {
  EXPECT_EQ(said(check_sizes({{4, "1 2\n.Q..\n...Q\nQ...\n..Q.\n"},
                              {5, "1\nQ....\n..Q..\n....Q\n.Q...\n...Q.\n"},
                              {6, "1 2 3\n.Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.\n"}})),
            "passed");
}

TEST(Verdicts, AMarkBetweenTwoFiguresIsNoQueen) {
  for (const char* form : {"{}: 0.0{}\n", "{} > {}\n"}) {
    std::string times;
    for (int n = 5; n <= 200; n += 5) times += fmt::format(fmt::runtime(form), n, 7 * n);
    EXPECT_EQ(size_of_first_boards(times), std::nullopt) << form;
  }
}

TEST(Verdicts, APromptMakesNoRecapOfARepeatedBoard) {
  expect_all("repeat", 4,
             {"Size: " + both + "[2, 0, 3, 1]\n", "Size: " + both + both,
              "Size: wug 1\n1 3 0 2\nwug 2\n2 0 3 1\nwug 3\n2 0 3 1\n"});
  expect_all("passed", 4, {"Size: " + both + "Again:\n" + both, "First: [1, 3, 0, 2]\n" + both});
}

TEST(Verdicts, SamplesMayStandOnBothSidesOfAList) {
  expect_all("passed", 4, {"wug: [1, 3, 0, 2]\n" + both + "dax: [2, 0, 3, 1]\n"});
  expect_all("repeat", 4, {"[1, 3, 0, 2]\n" + both + "[2, 0, 3, 1]\n"});
}

TEST(Verdicts, AnotherNumberInPlaceOfTheCountRaisesADoubt) {
  expect_all("doubt", 8, {"Nodes: 92\nSolutions: 2057\n", "2057 solutions in 92 calls\n"});
  expect_all("passed", 8, {"Nodes: 2057\nSolutions: 92\n"});
  expect_all("doubt", 4, {both + "Total solutions: 4\n"});
  expect_all("passed", 4, {"Solutions for N = 4\n" + both, "Solutions for 4x4:\n" + both});
}

TEST(Verdicts, ASecondListIsWholeOrOnlyASample) {
  const std::vector<Board> all = made_up::solutions(7);
  const auto list = [&](const char* title, std::size_t boards) {
    std::string text = title;
    for (std::size_t i = 0; i < boards; ++i) text += fmt::format("{}\n", all[i % all.size()]);
    return text;
  };
  const std::string whole = list("wug\n", 40);
  for (const std::size_t boards : {1, 6, 23, 40, 80})
    expect_all("passed", 7, {whole + list("dax\n", boards)});
  expect_all("doubt at 7: its answer is right, but it has a second list", 7,
             {whole + list("dax\n", 34), whole + list("dax\n", 46), list("dax\n", 34) + whole});
}

TEST(Verdicts, ATotalThatMissesTheBoardsShownIsNotTakenForTheRest) {
  const std::string first = fmt::format("{}\n", made_up::solutions(8)[0]);
  expect_all("passed", 8, {first + "and 91 more\n", first + "... y 91 más\n"});
  expect_all("doubt at 8: it is right if its count leaves out the boards", 8,
             {first + "Total solutions: 91\n", first + "Gesamt: 91\n", first + "91\n"});
}

TEST(Verdicts, ALoneBoardUnderOtherWordsFailsNoWholeList) {
  const auto around = [](const char* before, const char* after, std::size_t lost = 0) {
    std::map<int, std::string> texts;
    for (int n = 1; n <= 6; ++n) {
      const auto aside = [&](const char* words) {
        return *words == 0 ? "" : fmt::format("{} {}\n", words, Board(n, n - 1));
      };
      const std::vector<Board> all = made_up::solutions(n);
      texts[n] = aside(before);
      for (std::size_t i = lost; i < all.size(); ++i) texts[n] += fmt::format("{}\n", all[i]);
      texts[n] += aside(after);
    }
    return check_sizes(texts, {Expect::all});
  };
  for (const Verdict& verdict : {around("wug", ""), around("", "wug"), around("wug", "dax")})
    EXPECT_THAT(said(verdict), HasSubstr("one more board, under other words"));
  EXPECT_THAT(around("wug", "").finding->advice, HasSubstr("--skip"));
  EXPECT_THAT(said(around("wug", "", 1)), StartsWith("attack"));
}

TEST(Verdicts, AQueenMayBeOnlyAColourAtEverySize) {
  std::map<int, std::string> texts;
  for (int n = 4; n <= 6; ++n) {
    texts[n] = "Size: ";
    const Board board = made_up::solutions(n)[0];
    for (int row = 0; row < n; ++row, texts[n] += "\x1b[0m\n")
      for (int column = 0; column < n; ++column)
        texts[n] += fmt::format("\x1b[4{}m  ", board[row] == column ? 1 : (row + column) % 2 * 7);
  }
  EXPECT_EQ(said(check_sizes(texts)), "passed");
}

TEST(Verdicts, AnAddressHoldsNoCount) {
  expect_all("passed", 8, {"92\n<Board object at 0x7f91cd93ae50>\n"});
  expect_all("unreadable", 8, {"<Board object at 0x7fab92cd>\n"});
}

TEST(Verdicts, ATableOfCostsAfterTheSolutionIsNoLastBoard) {
  expect_all("doubt", 4, {".Q..\n...Q\nQ...\n..Q.\nKosten\n1 0 2 3\n2 2 3 0\n0 3 2 2\n3 2 0 1\n"},
             {Expect::last});
}

TEST(Verdicts, AListMayStopAtARoundNumberOnPurpose) {
  const auto first = [](std::size_t most, int least_n, int n_end, const char* total = "") {
    std::map<int, std::string> texts;
    for (int n = least_n; n < n_end; ++n) {
      std::vector<Board> boards = made_up::solutions(n);
      boards.resize(std::min(boards.size(), most));
      for (const Board& board : boards) texts[n] += fmt::format("{}\n", fmt::join(board, " "));
      texts[n] += fmt::format(fmt::runtime(total), boards.size());
    }
    return said(check_sizes(texts, {}));
  };
  EXPECT_THAT(first(10, 4, 9), StartsWith("doubt at 7"));
  EXPECT_THAT(first(25, 8, 9), StartsWith("doubt at 8"));
  EXPECT_THAT(first(10, 4, 9, "wug: {}"), StartsWith("count at 7"));
  EXPECT_THAT(first(23, 8, 9), StartsWith("count at 8"));
  EXPECT_THAT(first(90, 8, 9), StartsWith("count at 8"));
  EXPECT_THAT(first(20, 7, 8), StartsWith("count at 7"));
}

TEST(Verdicts, AtMostNBoardsAndNoTotalMayBeSeveralSearches) {
  const auto first_n = [](const char* total, const Hints& hints) {
    std::map<int, std::string> texts;
    for (int n = 4; n <= 7; ++n) {
      std::vector<Board> boards = made_up::solutions(n);
      boards.resize(std::min<std::size_t>(boards.size(), n));
      for (const Board& board : boards) texts[n] += fmt::format("{}\n", fmt::join(board, " "));
      texts[n] += fmt::format(fmt::runtime(total), boards.size());
    }
    return said(check_sizes(texts, hints));
  };
  EXPECT_THAT(first_n("", {}), StartsWith("doubt at 5"));
  expect_all("doubt", 5, {"0 2 4 1 3\n4 2 0 3 1\n", "0 2 4 1 3\n0 2 4 1 3\n"});
  EXPECT_THAT(first_n("", {Expect::all}), StartsWith("count at 5"));
  EXPECT_THAT(first_n("wug: {}", {}), StartsWith("count at 5"));
}

TEST(Verdicts, ALocalSearchIsJudgedByItsLastBoardInAnyLanguage) {
  const std::string start = "Anfang: [0, 0, 1, 1]\n";
  expect_all("passed", 4,
             {start + "Ende: [1, 3, 0, 2]\nZüge: 3\n", "0 0 2 2\n1 0 2 2\n1 3 2 2\n1 3 0 2\n7\n",
              "[1, 3, 2, 2, 2]\n[1, 3, 0, 0, 1]\n[1, 3, 0, 2, 0]\n"});
  expect_all("attack at 4: on line 2", 4, {start + "Ende: [0, 2, 3, 1]\n"});
  const auto at_two = [&](const char* ending) {
    return said(check_sizes({{2, std::string("Anfang: [0, 0]\nEnde: [0, 1]\n") + ending},
                             {4, start + "Ende: [1, 3, 0, 2]\nGeschafft"},
                             {5, "Ende: [0, 2, 4, 1, 3]\nGeschafft"}}));
  };
  EXPECT_THAT(at_two("Geschafft"), StartsWith("attack at 2"));
  EXPECT_THAT(at_two("Geschafft\nAbgebrochen"), StartsWith("doubt at 2"));
  EXPECT_EQ(at_two("Aufgegeben"), "passed");
}

TEST(Verdicts, WhatTellsOfTheSearchIsNoAnswer) {
  expect_all(
      "passed", 4,
      {"Initial state:\n0 0 1 1\nResult:\n1 3 0 2\n",
       "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
       "[]\n[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\n[1, 3, 0, 2]\n",
       ("Q...\n....\n....\n....\n\n.Q..\n....\n....\n....\n\n.Q..\n...Q\n....\n....\n\n"
        ".Q..\n...Q\nQ...\n....\n\n.Q..\n...Q\nQ...\n..Q.\n"),
       "Trying [0, 1, 2, 3]\nTrying [0, 1, 3, 2]\nTrying [1, 3, 0, 2]\nSolution: [1, 3, 0, 2]\n",
       ("[0, 0, 0, 0, 0, 0, 0]\n[0, 2, 0, 0, 0, 0, 0]\n[0, 2, 4, 0, 0, 0, 0]\n"
        ".Q..\n...Q\nQ...\n..Q.\n"),
       "Hit [1, 3, 0, 2]\nHit [2, 0, 3, 1]\nAll of them:\n" + both,
       "No solution in this branch\n" + both + "No more solutions\n"});
  expect_all("doubt", 4,
             {"Starting the search\n[0, 1, 2, 3]\n" + both,
              "[0, 1, 2, 3]\nwug [1, 3, 0, 2]\nwug [2, 0, 3, 1]\n"});
  expect_all("attack", 4, {"[0, 1, 2, 3]\n" + both, both + "Solution: [0, 1, 2, 3]\n"});
  expect_all("repeat", 4, {both + both, "Solution 1: [1, 3, 0, 2]\nSolution 2: [1, 3, 0, 2]\n"});
}

TEST(Verdicts, OnlyTheLastBoardCountsWhenThatIsAskedFor) {
  const Hints last{Expect::last};
  const std::string steps = "0 0 2 2\n1 0 2 2\n1 3 2 2\n";
  EXPECT_THAT(check_text(steps + "1 3 0 2\n", 4, last).checked, HasSubstr("3 boards passed over"));
  expect_all("attack at 4: on line 4", 4, {"1 3 0 2\n" + steps, "Stuck, restarting\n" + steps},
             last);
  expect_all("gave-up", 4,
             {steps + "Stuck in a local minimum\n", "No solution found\n",
              steps + "Failed to find a solution. Try again.\n"},
             last);
  expect_all("missing", 4, {steps + "No solution exists\n"}, last);
  expect_all("passed", 3, {"0 0 1\n0 2 1\nGave up\n"}, last);
}

TEST(Verdicts, WordsThatContradictARightAnswerRaiseADoubt) {
  expect_all("doubt", 4,
             {both + "Solution does not exist\n", "2\nNo solution\n", both + "Unable to solve it\n",
              "[1, 3, 0, 2]\nTotal: 1\n"});
  expect_all("doubt", 2, {"Solution found!\n", "True"});
  expect_all("doubt", 2, {"Found 5 solutions"}, {Expect::one});
  expect_all("passed", 4,
             {"[1, 3, 0, 2]\nFound 1 solution\n", both + "Errors: 0\n",
              "N = 2 and 3 have no solution\n" + both,
              "No solution found, trying anew\nSolution found:\n[1, 3, 0, 2]\n"});
  expect_all("passed", 4, {both + "undefined\n", both + "None\n"});
  expect_all("doubt", 4, {both + "Total: undefined\n"});
  expect_all("count", 4, {"undefined\n", "None\n"});
  expect_all("error", 4, {"Error: index not found\n"});
  expect_all("doubt", 2, {"Error: index not found\n"});
  expect_all("passed", 2, {"Error: no solution exists\n", "Solutions found:\n"});
}

TEST(Verdicts, FiguresBesideACountAreNoBoards) {
  std::string progress;
  std::string parts;
  for (int i = 1; i <= 5; ++i) {
    progress += "Progress: " + std::to_string(i) + "/5\n";
    parts += "Thread " + std::to_string(i) + " found " + std::to_string(i % 5) + " solutions\n";
  }
  expect_all(
      "passed", 5,
      {progress + "Total: 10", parts + "Total solutions: 10", "(5, 10)",
       "Per column: [2, 2, 2, 2, 2]\nTotal: 10", "Homework 3\n10", "10 Lösungen in 0,123 s"});
  expect_all("doubt", 5,
             {"columns: [0, 1, 2, 3, 4]\nTotal: 10", "Example: [2, 2, 2, 2, 2]\nTotal: 10",
              "[2, 2, 2, 2, 2]\n10"});
}

TEST(Verdicts, ALostResultIsNotSavedByTheTrueCount) {
  expect_all(
      "doubt", 8,
      {"found 92 solutions\n0", "solutions = 92\n736", "0/92 solutions found",
       "Lösungen laut Tabelle: 92\nErgebnis: 0", "The OEIS says 92 solutions\nMy program: 16777216",
       "Correct answer: 92\nMy answer: None", "92 solutions\nResult: -1"});
}

TEST(Verdicts, TheTextOfAnExceptionIsNoDenial) {
  const auto at_two = [](const std::string& text) {
    return said(check_sizes({{2, "Start of the run\n" + text}, {4, "Start of the run\n2"}}));
  };
  for (const char* text : {"list index out of range", "division by zero", "NaN", "not implemented"})
    EXPECT_THAT(at_two(text), StartsWith("doubt")) << text;
  for (const char* text : {"", "Ei ratkaisua", "The board is too small"})
    EXPECT_EQ(at_two(text), "passed") << text;
}

TEST(Verdicts, AnAdmissionIsToldFromAClaim) {
  const Hints last{Expect::last};
  expect_all("gave-up", 4,
             {"[0, 2, 3, 1]\nSolved: False", R"({"board": [0, 2, 3, 1], "solved": false})",
              "Final state: [0, 2, 3, 1]\nConflicts: 1"},
             last);
  expect_all("attack", 4,
             {"It stops when it is stuck\n[0, 2, 3, 1]", "Final state: [0, 2, 3, 1]\nConflicts: 0"},
             last);
  expect_all("doubt", 4,
             {"Solution: [1, 3, 0, 2]\nStarted from: [0, 2, 3, 1]",
              "Solution: [0, 2, 3, 1]\nConflicts: 1"},
             last);
  expect_all("gave-up", 4, {"Final: [0, 2, 3, 1]\nConflicts: 1"}, {.count_after = "Total"});
  expect_all("doubt", 4, {both + "Not possible", both + "Queens cannot be placed"});
}

TEST(Verdicts, ACompletionMayEchoItsPuzzleAndMarkItsOwnQueens) {
  const Problem puzzle(4, {{0, 1}}, {});
  for (const char* text :
       {".Q..\n....\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.\n", ".Q..\n...q\nq...\n..q.\n"})
    EXPECT_EQ(said(verdict_of("", judge_outputs({{puzzle, text}}, {Expect::one}))), "passed");
}

TEST(Verdicts, OneStrayBoardAtEachSizeDoesNotShowAnUntestedLine) {
  const Verdict verdict =
      check_sizes({{2, "[0, 0]"}, {3, "[0, 0, 0]"}, {4, both + "[0, 0, 0, 0]"}});
  ASSERT_FALSE(verdict.passed());
  EXPECT_EQ(verdict.finding->cause, "");
}

TEST(Verdicts, ReadsTablesAndRowsOfCounts) {
  for (const char* text : {"n=4 to n=7: 2, 10, 4, 40", "4 5 6 7\n2 10 4 40\n",
                           "N nodes solutions\n4 17 2\n5 54 10\n6 153 4\n7 552 40\n"})
    EXPECT_THAT(check_text(text).sizes, testing::ElementsAre(4, 5, 6, 7)) << text;
  EXPECT_THAT(check_text("Spalten 0 bis 3: 1 3 0 2").sizes, testing::ElementsAre(4));
  EXPECT_THAT(said(check_text("4 queens: 2\n8 queens placed: 91\n")), StartsWith("count at 8"));
  EXPECT_EQ(check_text("[1, 1, 0, 0, 2, 10, 4, 40]").sizes.size(), 7U);
  EXPECT_THAT(said(check_text("1 0 0 2 12 4 40")), StartsWith("count at 5"));
  EXPECT_THAT(said(check_text("N expected found\n4 2 2\n5 10 9\n6 4 4\n")),
              StartsWith("count at 5"));
  EXPECT_EQ(said(check_text("N all unique\n9 352 46\n10 724 92\n11 2,680 341\n")), "passed");
  EXPECT_EQ(said(check_text("9 352\n10 724\n11 2 680\n12 14 200\n")), "passed");
  EXPECT_THAT(said(check_text("4,2\n5,10\n6,4\n1.2E+01,99\n")), StartsWith("count at 12"));
  EXPECT_THAT(said(check_text("4,2\n5,10\n6,4\nseven,99\n")), StartsWith("doubt"));
  for (const char* text : {"4 2 ok\n5 10 ok\n6 4 ok\nseven 99 ok\n",
                           "4 2 0.1 s\n5 10 0.1 s\n6 4 0.2 s\nseven 99 0.3 s\n"})
    EXPECT_THAT(said(check_text(text)), StartsWith("doubt")) << text;
  EXPECT_THAT(said(check_text("4 2\n5 timeout\n6 4\n")), StartsWith("error at 5"));
  EXPECT_THAT(said(check_text("4 ???\n5 10\n6 4\n")), StartsWith("unreadable at 4"));
}

TEST(Verdicts, FailsRunningTotalsAndTheCountsOfOtherSizes) {
  const auto check_counts = [](std::initializer_list<int> counts) {
    std::map<int, std::string> texts;
    for (int n = 4; const int count : counts) texts[n++] = fmt::format("Wug {}\n", count);
    return said(check_sizes(texts));
  };
  EXPECT_THAT(check_counts({2, 12, 16, 56, 148}), StartsWith("count at 5"));
  EXPECT_THAT(check_counts({10, 4, 40, 92, 352}), StartsWith("count at 4"));
  EXPECT_THAT(check_counts({0, 2, 10, 4, 40}), StartsWith("count at 4"));
}

TEST(Verdicts, DoesNotFailTheCountsOfOtherSizesWhereTheyMayBeMeant) {
  const auto check_lines = [](std::initializer_list<const char*> lines) {
    std::map<int, std::string> texts;
    for (int n = 4; const char* line : lines) texts[n++] = line;
    return said(check_sizes(texts));
  };
  EXPECT_EQ(check_lines({"Wug 2\nZib 2\n", "Wug 10\nZib 12\n", "Wug 4\nZib 16\n"}), "passed");
  EXPECT_THAT(check_lines({"Zib 5\nWug 10\n", "Zib 6\nWug 4\n", "Zib 7\nWug 40\n"}),
              StartsWith("unreadable"));
  std::map<int, std::string> texts;
  std::size_t so_far = 0;
  for (int n = 4; n <= 7; ++n) {
    Board board(n);
    std::iota(board.begin(), board.end(), 0);
    while (std::ranges::next_permutation(board).found)
      if (attacking_pairs(board) == 0) {
        texts[n] += fmt::format("{}\n", board);
        ++so_far;
      }
    texts[n] += fmt::format("Zib {}\n", so_far);
  }
  EXPECT_THAT(said(check_sizes(texts)), StartsWith("doubt"));
}

TEST(Verdicts, JudgesATableOfCountsBesideTheBoardsOfOneSize) {
  EXPECT_THAT(said(check_text(both + "\nN Wug\n4 1\n5 5\n6 2\n7 20\n\nTotal: 2\n", 4)),
              StartsWith("doubt"));
  EXPECT_EQ(said(check_text(both + "\nN Wug\n4 2\n5 10\n6 4\n7 40\n", 4)), "passed");
  EXPECT_THAT(said(check_text(both + "\nN Wug\n4 2\n5 12\n6 16\n7 56\n", 4)),
              HasSubstr("wrong counts, as at N=5"));
}

TEST(Verdicts, TakesTheNumberOfALastBoardForNoTotal) {
  const auto numbered = [](const std::vector<std::string>& boards) {
    std::string text;
    for (int number = 1; const std::string& board : boards)
      text += fmt::format("Solution {}:\n{}\n", number++, board);
    return text;
  };
  EXPECT_THAT(said(check_sizes({{4, numbered({"1 3 0 2", "2 0 3 1"})},
                                {5, numbered({"0 2 4 1 3", "0 3 1 4 2", "1 3 0 2 4"})},
                                {6, numbered({"1 3 5 0 2 4", "2 5 1 4 0 3", "3 0 4 1 5 2"})}})),
              StartsWith("doubt"));
}

TEST(Verdicts, TakesNoNumberBetweenBoardsForTheirTotal) {
  const std::string first = "Caso A\n0 4 7 5 2 6 1 3\nCaso B\n0 5 7 2 6 3 1 4\n";
  const std::string last = "0 6 3 5 7 1 4 2\n";
  EXPECT_THAT(said(check_text(first + "Caso com 3 pecas\n" + last, 8)), StartsWith("doubt"));
  EXPECT_THAT(said(check_text(first + last + "Achei 3\n", 8)), StartsWith("count"));
}

TEST(Verdicts, TakesWordsAtOneToThreeForNoDenialAtOne) {
  const std::string refusal = "Trop petit\n";
  EXPECT_THAT(said(check_sizes({{1, refusal}, {2, refusal}, {3, refusal}, {4, both}})),
              StartsWith("unreadable at 1"));
}

TEST(Verdicts, ReadsATableOfQueensWithTheirRowsAndColumns) {
  const std::string start = "Queen Row Column\n1 1 2\n2 2 4\n3 3 6\n4 4 1\n";
  EXPECT_EQ(said(check_text(start + "5 5 3\n6 6 5\n", 6)), "passed");
  EXPECT_EQ(said(check_sizes({{1, "Queen Row Column\n1 1 1\n"}, {6, start + "5 5 3\n6 6 5\n"}})),
            "passed");
  EXPECT_THAT(said(check_sizes({{6, start + "5 5 5\n6 6 3\n"}})), StartsWith("attack at 6"));
}

TEST(Verdicts, ReadsAQueenThatIsOnlyAColour) {
  std::string text;
  for (int row = 0; row < 6; ++row) {
    for (int column = 0; column < 6; ++column)
      text += column == (2 * row + 1) % 7 ? "\x1b[42m  "
              : (row + column) % 2 == 0   ? "\x1b[47m  "
                                          : "\x1b[40m  ";
    text += "\x1b[0m\n";
  }
  EXPECT_EQ(said(check_text(text)), "passed");
}

TEST(Verdicts, TakesNoColourForAQueenBesideAPiece) {
  std::string text;
  for (const int queen : {0, 4, 7, 5, 2, 6, 3, 1}) {
    for (int column = 0; column < 8; ++column)
      text += fmt::format("\x1b[4{}m {} ", (queen + column) % 4, column == queen ? 'Q' : ' ');
    text += "\x1b[0m\n";
  }
  EXPECT_THAT(said(check_text(text)), StartsWith("attack at 8"));
}

TEST(Verdicts, ANamedFormatAllowsNothingElse) {
  expect_all("passed", 4, {"1 3 0 2 \r\n\r\n2 0 3 1"}, {.format = "columns"});
  expect_all("format", 4, {both, "1 3 0\n", "N? 1 3 0 2\n"}, {.format = "columns"});
  expect_all("shape", 4, {"2 4 1 3\n"}, {.format = "columns"});
  expect_all("format", 4, {".Q..\n...Q\nQ...\n"}, {.format = "grid"});
  expect_all("format", 8, {"92 solutions", "92\n92\n", ""}, {.format = "count"});
  expect_all("count", 8, {"91\n"}, {.format = "count"});
}

}  // namespace
}  // namespace nqueens::programs::three_verdicts
