#include "harness/grading/archive.hpp"
#include "harness/support/error.hpp"
#include "tests/harness/grading/classroom.hpp"

namespace nqueens::classroom {
namespace {

class Downloads : public Classroom {
 protected:
  Downloads() { assign("title = HW 3\nsizes = 4..5\nexpect = count\n"); }
};

TEST_F(Downloads, CanvasGivesARowForEachStudentFromTheLatestFiles) {
  write("all.zip",
        zip_bytes({{"kingada_11_900_queens.sh", wrong_at_5},
                   {"kingada_11_1000_queens-1.sh", "sh helper.txt $1"},
                   {"kingada_11_1001_helper-2.txt", right_count},
                   {"kingada_11_1002_report.pdf", "%PDF"},
                   {"núñezjosé_LATE_12_903_my_1_2_code.zip",
                    zip_bytes({{"hw/main.sh", wrong_at_5}, {"__MACOSX/hw/._main.sh", "x"}})},
                   {"kingada_13_904_queens.sh", right_count},
                   {"wu_14_text.html", "<p>sorry</p>"},
                   {"__MACOSX/._wu_14_text.html", "x"}}));
  EXPECT_TRUE(ends(grade("all.zip"), 1, {"Canvas download: 4 students, 1 late", "2 of 4 passed"}));
  EXPECT_EQ(read("grades/canvas.csv"),
            "\xEF\xBB\xBFStudent,ID,SIS User ID,SIS Login ID,Section,HW 3\n"
            "Points Possible,,,,,100\nwu,14,,,,0\nkingada,11,,,,100\nkingada,13,,,,100\n"
            "núñezjosé,12,,,,50\n");
  EXPECT_THAT(summary(), HasSubstr(",12,late,"));
  EXPECT_THAT(read("grades/feedback/kingada_11.txt"), HasSubstr("earlier upload of 'queens.sh'"));
}

TEST_F(Downloads, MoodleIsReadFromFoldersOrFlatFiles) {
  write("class/hw3/Zoë Ng_71_assignsubmission_file_/q.sh", right_count);
  write("class/hw3/Zoë Ng_71_assignsubmission_onlinetext/onlinetext.html", "hello");
  write("class/hw3/Al Bo_72_assignsubmission_file_q.sh", wrong_at_5);
  EXPECT_TRUE(ends(grade(), 1, {"Moodle download: 2 students"}));
  EXPECT_EQ(read("grades/moodle.csv"),
            "\xEF\xBB\xBFIdentifier,Full name,Grade,Last modified (grade)\n"
            "Participant 72,Al Bo,50,\nParticipant 71,Zoë Ng,100,\n");
}

TEST_F(Downloads, PlainNamesAreNotTakenForASites) {
  write("all.zip", zip_bytes({{"class/hw_2025_3_ada.sh", right_count},
                              {"class/hw_2025_3_ada.pdf", ""},
                              {"class/hw_2025_3_ben.sh", right_count},
                              {"class/README.md", ""}}));
  EXPECT_TRUE(ends(grade("all.zip"), 0, {"2 of 2 passed", "no program: README.md"}));
}

TEST_F(Downloads, NothingIsWrittenOutsideAndDamageIsLeftToAPerson) {
  const std::string good = zip_bytes({{"q.sh", right_count}});
  std::string deep = good;
  for (int level = 0; level < 3; ++level) deep = zip_bytes({{"inner.zip", deep}});
  write("class/cut.zip", good.substr(0, good.size() - 30));
  write("class/deep.zip", deep);
  write("class/paths.zip",
        zip_bytes({{"../../../stray", ""}, {path("stray"), ""}, {"q.sh", right_count}}));
  EXPECT_TRUE(
      ends(sh("mkdir -p a/tmp; TMPDIR=a/tmp nqueens grade class --assignment hw --out grades"), 2,
           {"1 of 3 passed. 2 have no score", "'cut.zip' cannot be unpacked", "3 archives"}));
  EXPECT_EQ(sh("find . -name stray; ls -A a/tmp").out, "");
  EXPECT_TRUE(refused(grade("class/cut.zip"), "download it again"));
}

TEST_F(Downloads, UnpackingStopsAtItsLimits) {
  write("a.zip", zip_bytes({{"a", std::string(3 << 20, 'x')}, {"b", ""}}));
  Allowance few_files(1, 4 << 20);
  EXPECT_THROW(unpack_archive(path("a.zip"), path("one"), few_files), InputError);
  Allowance few_bytes(2, 1 << 20);
  EXPECT_THROW(unpack_archive(path("a.zip"), path("two"), few_bytes), InputError);
  EXPECT_LE(read("two/a").size(), 1 << 20);
}

}  // namespace
}  // namespace nqueens::classroom
