#include <gmock/gmock.h>

#include "harness/support/error.hpp"
#include "tests/harness/programs/output/judged.hpp"

namespace nqueens::programs {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string boards_under = "N = 4\n1 3 0 2\nN = 5\n0 2 4 1 3\nN = 6\n1 3 5 0 2 4\n";
const std::string boards_over = "1 3 0 2\nN = 4\n0 2 4 1 3\nN = 5\n1 3 5 0 2 4\nN = 6\n";
const std::string counts = "N = 4: 2\nN = 5: 10\nN = 6: 4\n";
const std::string times = "N = 4: 0.01 s\nN = 5: 0.02 s\nN = 6: 0.05 s\n";

TEST(Sections, EachSweepThroughTheSizesHasItsOwnTaskAndLayout) {
  const std::vector sweeps{boards_under, boards_over, counts, times};
  for (const std::string& opening : sweeps)
    for (const std::string& middle : sweeps)
      for (const std::string& last : {boards_under, boards_over, counts}) {
        const std::string text = fmt::format("{}Weiter\n{}Weiter\n{}", opening, middle, last);
        EXPECT_EQ(said(check_text(text)), "passed") << text;
        EXPECT_THAT(check_text(text).sizes, ElementsAre(4, 5, 6)) << text;
      }
}

TEST(Sections, NoRightSweepHidesAWrongOne) {
  const std::string attacks = "N = 4\n1 3 0 2\nN = 5\n0 2 4 3 1\nN = 6\n1 3 5 0 2 4\n";
  const std::string doubled = "N = 4: 4\nN = 5: 20\nN = 6: 8\n";
  EXPECT_THAT(said(check_text(boards_under + attacks + boards_under)), StartsWith("attack at 5"));
  EXPECT_THAT(said(check_text(counts + doubled + counts)), StartsWith("doubt at 4"));
  for (const char* other : {"N = 4: 17 Wege\nN = 5: 54 Wege\nN = 6: 153 Wege\n",
                            "N = 4: keine\nN = 5: keine\nN = 6: keine\n",
                            "N = 4: None 0.1 s\nN = 5: None 0.1 s\nN = 6: None 0.2 s\n",
                            "N = 4: 4 in 0.1 s\nN = 5: 5 in 0.1 s\nN = 6: 6 in 0.2 s\n",
                            "N = 4: 2\nN = 5: 10\nN = 6: -1\n"})
    EXPECT_TRUE(check_text(counts + other).is_doubtful()) << other;
  EXPECT_THAT(said(check_text(times + doubled + doubled)), StartsWith("count at 4"));
}

TEST(Sections, SweepsMayStartAtOne) {
  const std::string from_one = "N = 1: 1\nN = 2: 0\nN = 3: 0\n" + counts;
  EXPECT_THAT(check_text(from_one + from_one + from_one).sizes, ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_EQ(said(check_text("Beispiel, N = 6\n1 3 5 0 2 4\n" + from_one)), "passed");
  EXPECT_EQ(said(check_text(boards_under + from_one)), "passed");
}

TEST(Sections, RightBoardsMakeUpForNoWrongTable) {
  const auto table = [](int at_six) {
    return fmt::format("N Wege\n4 2\n5 10\n6 {}\n7 40\n", at_six);
  };
  const std::string drawn = "N = 4\n[1, 3, 0, 2]\nN = 5\n[0, 2, 4, 1, 3]\n";
  EXPECT_EQ(said(check_text(drawn + table(4))), "passed");
  EXPECT_THAT(said(check_text(drawn + table(5))), HasSubstr("wrong counts, as at N=6"));
  EXPECT_THAT(said(check_text(table(5) + drawn)), HasSubstr("wrong counts, as at N=6"));
}

TEST(Sections, EachSearchOfAComparisonIsJudged) {
  for (const char* row : {"{0} {2} 0.1{0}\n", "{1} {0} {2} 0.13\n", "| {0} | {1} | {2} |\n"})
    for (const bool by_size : {false, true}) {
      const auto compared = [&](int one_at_six, int other_at_six) {
        std::string text = "Vergleich\n";
        for (int i = 0; i < 8; ++i) {
          const int place = by_size ? i / 2 : i % 4;
          const bool is_other = by_size ? i % 2 == 1 : i >= 4;
          text += fmt::format(fmt::runtime(row), 4 + place, is_other ? "Bits" : "Mengen",
                              std::vector{2, 10, is_other ? other_at_six : one_at_six, 40}[place]);
        }
        return said(check_text(text));
      };
      EXPECT_EQ(compared(4, 4), "passed");
      EXPECT_THAT(compared(4, 5), StartsWith("doubt at 6"));
      EXPECT_THAT(compared(5, 5), StartsWith("count at 6"));
    }
}

TEST(Sections, ASentenceUnderATableMayGiveOneMoreCount) {
  const std::string table = "N solutions\n4 2\n5 10\n6 4\n7 40\nFor N=8 the total is ";
  EXPECT_THAT(check_text(table + "92").sizes, ElementsAre(4, 5, 6, 7, 8));
  EXPECT_NE(said(check_text(table + "2113")), "passed");
}

TEST(Sections, NoRowOfAComparisonIsDropped) {
  for (const char* rows :
       {"Roh 4 7\nRoh 5 83\n", "Roh 4 None\nRoh 5 None\n", "Fassung 2 4 3\nFassung 2 5 8\n"}) {
    const Verdict verdict = check_text(std::string("Bits 4 2\nBits 5 10\nBits 6 4\n") + rows);
    EXPECT_TRUE(verdict.is_doubtful() && verdict.checked.find("sweeps") != std::string::npos)
        << rows;
  }
}

TEST(Sections, OtherNumberedLinesAreNoComparison) {
  for (const char* text : {"Spalte 1: 4\nSpalte 2: 8\nSpalte 3: 16\nSpalte 4: 18\nSpalte 5: 18\n",
                           "Dame 1: 4\nDame 2: 1\nDame 3: 5\nDame 4: 2\nDame 5: 6\nDame 6: 3\n"})
    EXPECT_EQ(find_sections(std::string("N = 8\n") + text, {}).size(), 1) << text;
}

TEST(Sections, TheSizeNeedNotStartItsLine) {
  for (const char* form :
       {"{0} {1} {2} 0.5\n", "wug {2} zib {1} dax\n", "Q({1}) = {2}, ", "{1}: {2}, "}) {
    const auto table = [&](int at_seven) {
      std::string text;
      int row = 0;
      for (const int count : {2, 10, 4, at_seven, 92, 352}) {
        text += fmt::format(fmt::runtime(form), row, row + 4, count);
        ++row;
      }
      return text;
    };
    EXPECT_THAT(check_text(table(40)).sizes, ElementsAre(4, 5, 6, 7, 8, 9)) << form;
    EXPECT_THAT(said(check_text(table(38))), StartsWith("count at 7")) << form;
  }
  EXPECT_FALSE(check_text("N Last Solutions\n5 4 2\n6 5 10\n7 6 4\n8 7 40\n9 8 92\n").passed());
  EXPECT_THROW(check_text("{4: 2, 5: 10, 6: 4, 7: 40, 9: None, 10: None}"), InputError);
  EXPECT_FALSE(check_text("Known: {4: 2, 5: 10, 6: 4, 7: 40}\nN = 8\n90\n").passed());
}

TEST(Sections, ARowThatLacksACellGivesNoWrongCount) {
  const std::string rows = "N,Solutions,Seconds\n4,2,0\n5,10,0\n6,4,0\n7,40,1\n";
  for (const char* last : {"8,-,60", "8,,60", "8,DNF,60"})
    EXPECT_TRUE(check_text(rows + last).is_doubtful()) << last;
  for (const char* last : {"8,60,3", "8,184,3"})
    EXPECT_THAT(said(check_text(rows + last)), StartsWith("count at 8")) << last;
}

TEST(Sections, AdviceHoldsForEverySweep) {
  const auto advice = [](int last) {
    std::string text = "N Threads Solutions\n";
    for (const int threads : {1, 3})
      text +=
          fmt::format("4 {0} 2\n5 {0} 10\n6 {0} 4\n7 {0} {1}\n", threads, threads == 1 ? 40 : last);
    return check_text(text).finding->advice;
  };
  EXPECT_THAT(advice(40), HasSubstr("solutions: (it then passes)"));
  EXPECT_EQ(advice(38), "");
}

TEST(Sections, OneSizeMayHaveBoardsAndAnotherOnlyACount) {
  const auto demo = [](const char* boards, int count) {
    return check_text(
        fmt::format("Boards for N=4:\n{}Total solutions for N=8: {}\n", boards, count));
  };
  for (const char* boards : {"1 3 0 2\n", "1 3 0 2\n2 0 3 1\n"}) {
    EXPECT_THAT(demo(boards, 92).sizes, ElementsAre(4, 8));
    EXPECT_THAT(demo(boards, 90).sizes, ElementsAre(4));
  }
  EXPECT_THAT(said(demo("0 2 1 3\n0 1 2 3\n", 92)), StartsWith("attack at 4"));
  EXPECT_THAT(said(check_text("N=6\n1 3 5 0 2 4\n2 5 1 4 0 3\nN=8: 92 solutions\n")),
              HasSubstr("only examples"));
}

TEST(Sections, SizesMayBeNamedBelowTheirBoardsAboveAClosingLine) {
  EXPECT_EQ(said(check_text(boards_over + "Fertig\n")), "passed");
}

}  // namespace
}  // namespace nqueens::programs
