#include "tests/harness/grading/classroom.hpp"

namespace nqueens::grading::classroom {
namespace {

using Starters = Classroom;

TEST_F(Starters, NeedOnlyTheSearch) {
  assign("expect = count\narguments = {seed} {n}\nsizes = 4..6\nfile = mine.py\n");
  ASSERT_EQ(sh("nqueens assignment hw --handout out >/dev/null; ls out/starter").out, "mine.py\n");
  write("mine.py",
        python_search + read("out/starter/mine.py") + "    print(len(list(boards(n))))\n");
  EXPECT_TRUE(ends(sh("nqueens verify mine.py --assignment out/assignment.ini"), 0));

  assign(
      "expect = count\n[all]\npoints = 1\nsizes = 2..4\n[pairs]\npoints = 1\nsizes = 4\n"
      "test = attacking-pairs\nname = pairs\n");
  sh("nqueens assignment hw --handout out");
  for (const std::string name : {"queens.py", "Queens.java", "queens.cpp"})
    EXPECT_TRUE(ends(sh("nqueens verify out/starter/" + name + " --assignment out/assignment.ini"),
                     1, {"0 of 2 points", "wrong at N=4", "returns '0'"}));
}

}  // namespace
}  // namespace nqueens::grading::classroom
