#include <gmock/gmock.h>

#include "harness/programs/output/alphabet.hpp"
#include "harness/support/error.hpp"
#include "tests/harness/programs/output/judged.hpp"
#include "tests/harness/programs/output/styles.hpp"

namespace nqueens::programs {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string first = ".Q..\n...Q\nQ...\n..Q.\n";
const std::string second = "..Q.\nQ...\n...Q\n.Q..\n";

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long examples are wrapped
TEST(Reading, FindsOneBoardInEveryFormWithoutBeingToldItsSize) {
  for (const char* text : {
           ".Q..\n...Q\nQ...\n..Q.",
           "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
           "|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|\n",
           "- ♛ - -\n- - - ♛\n♛ - - -\n- - ♛ -\n",
           "  a b c d\n4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n",
           "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0\n",
           "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', "
           "'.']\n",
           "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]\n",
           "[[False, True, False, False], [False, False, False, True], [True, False, False, "
           "False], [False, False, True, False]]",
           "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q "
           "|\n+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   "
           "|\n+---+---+---+---+\n",
           "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n",
           "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜\n",
           "O X O O\n\nO O O X\n\nX O O O\n\nO O X O\n\n",
           "Row 1: . Q1 . .\nRow 2: . . . Q2\nRow 3: Q3 . . .\nRow 4: . . Q4 .\n",
           "Enter N: . Q . .\r\n. . . Q\r\n\x1b[31mQ\x1b[0m . . .\r\n. . Q .\r\nDone in 0.01 s.",
           ". []. . \n. . . []\n[]. . . \n. . []. \n",
           "--<>----\n------<>\n<>------\n----<>--\n",
           "No. 1\n.Q. \n . Q\nQ . \n .Q.\n",
           "  a  b  c  d\n1    #\n2          #\n3 #\n4       #\n",
           "\t1\t2\t3\t4\n\n1\t-\tQ\t-\t-\n\n2\t-\t-\t-\tQ\n\n3\tQ\t-\t-\t-\n\n4\t-\t-\tQ\t-",
           "----\n-Q--\n---Q\nQ---\n--Q-\n----\n",
           "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n",
           "*1**\n***3\n0***\n**2*\n",
           "[[None, 'Q', None, None], [None, None, None, 'Q'], ['Q', None, None, None], [None, "
           "None, 'Q', None]]",
           "#########\n# #Z# # #\n#########\n# # # #Z#\n#########\n#Z# # # #\n#########\n# # #Z# "
           "#\n",
           "Size? .+Q+.+.\n.+.+.+Q\nQ+.+.+.\n.+.+Q+.\n",
           "0b0100\n0b0001\n0b1000\n0b0010\n",
           "[2, 8, 1, 4]",
           "Solución 1: 2, 4, 1 y 3.",
           "1, 3, 0, and 2",
           "1 3 0 2",
           "(2, 4, 1, 3)",
           "[[2 4 1 3 ] ]",
           "Solution 1: 2413",
           "[-1, 1, 3, 0, 2]",
           "[\n  1, 3,\n  0, 2\n]\n",
           "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
           "2\n4\n1\n3\n",
           "[[2, 0], [0, 1], [3, 2], [1, 3]]",
           "{0: 1, 1: 3, 2: 0, 3: 2}",
           "1 2\n2 4\n3 1\n4 3\n",
           "Dame 0 in 1\n\nDame 1 in 3\n\nDame 2 in 0\n\nDame 3 in 2\n\n",
           "Queen 1: row 1, column 2\nQueen 2: row 2, column 4\nQueen 3: row 3, column 1\nQueen 4: "
           "row 4, column 3\n",
           R"([[".Q..","...Q","Q...","..Q."]])",
           "[[.Q.. ...Q Q... ..Q.]]",
           "a2 b4 c1 d3",
           "Qa2, Qb4, Qc1, Qd3",
           "1Q2/3Q/Q3/2Q1 w - - 0 1",
           "q = [2, 4, 1, 3];\n----------\n",
           ",Q,,\n,,,Q\nQ,,,\n,,Q,\n",
           "s SATISFIABLE\nv -1 2 -3 -4 -5 -6 -7 8\nv 9 -10 -11 -12 -13 -14 15 -16 17 0\n",
       }) {
    SCOPED_TRACE(text);
    const std::vector<Output> outputs = split_by_size(plain_text(text));
    ASSERT_EQ(outputs.size(), 1U);
    const std::vector<Reading> readings = all_readings(outputs);
    ASSERT_EQ(readings.size(), 1U);
    const Reading& reading = readings[0];
    EXPECT_THAT(reading.replies[0].claim.boards, ElementsAre(Board{1, 3, 0, 2})) << reading.boards;
    EXPECT_EQ(reading.replies[0].malformed_count, 0U);
    EXPECT_EQ(said(check_text(text)), "passed");
  }
}

// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(Reading, TellsApartBoardsThatStandSideBySide) {
  EXPECT_EQ(said(check_text(
                ". Q . .   . . Q .\n. . . Q   Q . . .\nQ . . .   . . . Q\n. . Q .   . Q . .\n", 4,
                {Expect::all})),
            "passed");
}

TEST(Reading, TakesNoRowOfZerosForANumberedHeading) {
  EXPECT_THAT(check_text("X00000\n00X000\n0000X0\n0X0000\n000X00\n").sizes, ElementsAre(5));
}

TEST(Reading, TakesNeitherNNorARowsNumberForAPartOfTheBoard) {
  EXPECT_EQ(said(check_sizes({{4, "4\n2\n4\n1\n3\n"}, {5, "5\n1\n3\n5\n2\n4\n"}})), "passed");
  EXPECT_NE(said(check_sizes({{4, "4\n2\n4\n1\n3\n"}, {5, "5\n1\n3\n5\n4\n2\n"}})), "passed");
  EXPECT_EQ(said(check_text("│ (index) │ 0 │ 1 │ 2 │ 3 │\n│    0    │ 0 │ 1 │ 0 │ 0 │\n"
                            "│    1    │ 0 │ 0 │ 0 │ 1 │\n│    2    │ 1 │ 0 │ 0 │ 0 │\n"
                            "│    3    │ 0 │ 0 │ 1 │ 0 │\n",
                            4)),
            "passed");
}

TEST(Reading, TakesNoPromptForAQueen) {
  const std::vector<Alphabet> guesses = guess_alphabets({{"The board is:\t3\t3\t3\t3", 5}});
  EXPECT_EQ(std::ranges::count(guesses, "The board is:", &Alphabet::queen), 0);
}

TEST(Reading, FindsTheSizeOfDrawingsThatOutlastTheSample) {
  for (const int n : {7, 8, 9})
    for (const std::size_t pitch : {2, 3, 4})
      for (const char* between : {"\n", "---\n", "==============================\n"}) {
        std::string text;
        for (const Board& board : made_up::solutions(n)) {
          for (const int column : board) text += "|" + std::string(pitch * column + 1, ' ') + "Q\n";
          text += between;
        }
        EXPECT_THAT(check_text(text).sizes, ElementsAre(n)) << pitch << between;
      }
}

TEST(Reading, JoinsALongListThatIsWrapped) {
  std::string text;
  for (int row = 0; row < 100; ++row)
    text += std::to_string((2 * row + 1) % 101) + (row % 30 == 29 ? " \n" : " ");
  EXPECT_THAT(check_text(text).sizes, ElementsAre(100));
  EXPECT_THAT(said(check_text("0" + text.substr(1), 100)), testing::Not("passed"));
}

TEST(Reading, TakesNoRuleBetweenBoardsForARow) {
  for (const std::string rule : {"....\n", "QQQQ\n"})
    EXPECT_EQ(said(check_text(rule + first + rule + second + rule, 4, {Expect::all})), "passed");
}

TEST(Reading, FindsTheCountAmongOtherNumbers) {
  for (const char* text : {
           "92",
           "8\n92\n",
           "8 92 0.003",
           "8 queens: 92 solutions",
           "Enter N: 92\n",
           "Q(8) = 92",
           "Enter the number of queens: There are 92 distinct solutions.",
           "Number of solutions for an 8x8 board: 92\nTime: 15 ms",
           "2026-01-31 12:30:05 n=8 nodes=2057 solutions=92 time=3",
           "Found 92 solutions in 12 ms (2,057 nodes, 15720 placements tried)",
           "Total solutions: 92\nUnique solutions: 12\n",
           "12 unique, 92 total",
           "Backtracking: 92 solutions\nBitmask: 92 solutions\n",
           "Anzahl: 92",
           "Enter N (1-20): 92",
           "Total placements: 876\nSolutions: 92",
           "8,92",
           "8皇后共有92种解法",
           R"({"n": 8, "count": 92, "seconds": 0.2})",
           "92\n0.0132\n",
           "92.0\n",
           "8 queens: 92.0 solutions in 1.0 s",
           "Solutions: 92\nAll solutions found in 3.0",
       }) {
    SCOPED_TRACE(text);
    const Verdict verdict = check_text(text, 8);
    EXPECT_EQ(said(verdict), "passed");
    EXPECT_THAT(verdict.checked, StartsWith("a count of 92, from '"));
  }
  for (const char* text :
       {"N = 12: 14,200 solutions", "N = 12: 14.200 Lösungen", "12 reines : 14 200 solutions"})
    EXPECT_EQ(said(check_text(text)), "passed") << text;
  EXPECT_EQ(said(check_text("expected 92, found 91 solutions", 8)),
            "count at 8: it gives 91 solutions, but there are 92");
  EXPECT_EQ(said(check_text("Total: 12.0", 5)),
            "count at 5: it gives 12 solutions, but there are 10");
}

TEST(Reading, TakesNoneOnlyWhereThereIsNone) {
  for (const char* text : {"", "[]\n", "-1\n", "0", "None", "No solution exists for N = 2 or 3."}) {
    SCOPED_TRACE(text);
    EXPECT_EQ(said(check_text(text, 3)), "passed");
    EXPECT_FALSE(check_text(text, 5).passed());
  }
  EXPECT_THAT(said(check_text("Hello, world", 5)), StartsWith("unreadable"));
}

TEST(Reading, NeverDropsAWrongBoardAsNoise) {
  const std::string both = first + "\n" + second + "\n";
  for (const auto& [text, verdict] : std::map<std::string, std::string>{
           {both + "Q...\n.Q..\n..Q.\n...Q\n", "attack at 4: on line 11, the queens on a4 and b3"},
           {both + "QQ..\n....\n..Q.\n...Q\n", "attack at 4: on line 11, the queens on a4 and b4"},
           {both + "....\n....\n....\n....\n", "doubt at 4"},
           {both + "....\n....\n....\n....\n\n" + first,
            "shape at 4: on line 11, row 1 from the top has no"},
           {both + ".Q..\n...Q\nQ...\n", "shape at 4: on line 11, a board has 3 rows"},
           {both + ".Q..\n...Q\nQ....\n..Q.\n", "shape at 4: on line 11, row 3 from the top has 5"},
           {both + "[0, 1, 2, 3]\n", "attack at 4: on line 11"},
           {"1 3 0 2\n2 0 3 1\n1 3 0\n", "shape at 4: on line 3, a board has 3 numbers"},
           {"1 3 0 2\n2 0 3 1\n1 3 0 9\n", "shape at 4: on line 3, the queen of row 4"},
           {"1 3 0 2\n3 1 4 2\n", "shape at 4: on line 2"},
           {"a2 b4 c1 d3\na3 b1 c4 d2\na1 b3 c2\n", "shape at 4: on line 3, a board has 3 queens"},
           {both + "Total: 3\n", "stated-count at 4: it states 3 solutions, but gives 2 boards"},
           {both + "3\n", "doubt at 4"},
           {first + first, "repeat at 4"},
           {"4444\n4444\nTotal: 2\n", "attack at 4: on line 1"},
       })
    EXPECT_THAT(said(check_text(text, 4)), StartsWith(verdict)) << text;
}

TEST(Reading, IsSettledAcrossSizes) {
  EXPECT_THAT(check_sizes({{1, "1\n"}, {2, ""}, {4, "2 4 1 3\n3 1 4 2\n"}}).checked,
              StartsWith("3 lists, columns from 1; expect all"));
  EXPECT_THAT(check_sizes({{1, "1\n"}, {2, "0\n"}, {4, "2\n"}}).checked, StartsWith("3 counts"));
  EXPECT_EQ(said(check_sizes({{1, "0\n"}, {4, "1 3 0 2\n"}})), "passed");
  EXPECT_THAT(said(check_sizes({{1, "0\n"}, {4, "2\n"}})), StartsWith("count at 1"));
  EXPECT_EQ(said(check_sizes({{1, "1\n1\n"}, {2, "0\n"}, {4, "2 4 1 3\n3 1 4 2\n2\n"}})), "passed");
  EXPECT_EQ(said(check_sizes({{4, "4: 17 / 2"}, {5, "5: 54 / 10"}, {6, "6: 153 / 4"}})), "passed");
  EXPECT_EQ(said(check_sizes({{1, "1\n2\n"}, {2, "0\n3\n"}, {4, "2\n17\n"}, {5, "10\n54\n"}})),
            "passed");
  EXPECT_EQ(said(check_sizes({{1, "1\nTook 5us"}, {2, "0\nTook 6us"}, {4, "2\nTook 9us"}})),
            "passed");
  const Verdict examples =
      check_sizes({{4, "1 3 0 2\n2 solutions"}, {6, "1 3 5 0 2 4\n4 solutions"}});
  EXPECT_EQ(said(examples), "passed");
  EXPECT_THAT(examples.checked, HasSubstr("expect count"));
}

TEST(Reading, SplitsAFileOfSeveralSizes) {
  for (const std::string& text : std::vector<std::string>{
           "N=1: 1\nN=2: 0\nN=3: 0\nN=4: 2\n",
           " N  total  seconds\n 1 1 0.0\n 2 0 0.0\n 3 0 0.0\n 4 2 0.1\n",
           "n = 1\nQ\nn = 2\nn = 3\nn = 4\n" + first + second,
           "Q\n1 queens: 1 solution\n2 queens: 0 solutions\n3 queens: 0 solutions\n" + first +
               second + "4 queens: 2 solutions\n"})
    EXPECT_THAT(check_text(text).sizes, ElementsAre(1, 2, 3, 4)) << text;
  EXPECT_THAT(said(check_text("N=4: 2\nN=5: 12\nN=6: 4\n")), StartsWith("count at 5"));
  EXPECT_THAT(check_text("1 3 0 2\n2 solutions\n1 3 5 0 2 4\n4 solutions\n").sizes,
              ElementsAre(4, 6));
  EXPECT_THROW(check_text("92\n"), InputError);
}

TEST(Reading, TakesAListEitherWayRoundButAGridAsItIsDrawn) {
  const Problem puzzle(5, {{0, 1}}, {});
  const auto judge_one = [&](const char* text) {
    return said(verdict_of("text", judge_outputs({{puzzle, text}}, {})));
  };
  EXPECT_EQ(judge_one("1 3 0 2 4"), "passed");
  EXPECT_EQ(judge_one("2 0 3 1 4"), "passed");
  EXPECT_THAT(judge_one(".Q...\n...Q.\nQ....\n..Q..\n....Q\n[0, 2, 4, 1, 3]\n"),
              StartsWith("puzzle"));
  EXPECT_THAT(judge_one("..Q..\nQ....\n...Q.\n.Q...\n....Q\n"), StartsWith("puzzle"));
}

}  // namespace
}  // namespace nqueens::programs
