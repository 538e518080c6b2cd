// From a bare function in each language to its verdict.
#include "tests/harness/programs/verdict/outside.hpp"

namespace nqueens::programs {
namespace {

TEST_F(Outside, DrivesAPythonFunctionTwice) {
  EXPECT_TRUE(says(with_python("nqueens verify --function \"$FAULTY/keeps_state.py\" --sizes 4"), 1,
                   {"second call in one process, it gives 4", "state is kept"}));
  write("a b.py", R"(
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        print("debugging", 1, 2, 3, 4)
        return [["." * c + "Q" + "." * (n - 1 - c) for c in p] for p in permutations(range(n))
                if n == len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)})]
)");
  EXPECT_TRUE(
      says(with_python("nqueens verify --function 'a b.py' --sizes 1,2,4"), 0, {"3 grids"}));
  write("other.py", "# solveNQueens\ndef f(): pass\n");
  EXPECT_TRUE(
      refused(with_python("nqueens verify --function other.py"), "has no function solveNQueens"));
}

TEST_F(Outside, DrivesAJavaFunction) {
  if (sh("command -v javac").out.empty()) GTEST_SKIP() << "there is no Java compiler";
  write("51-queens.java",
        "// Validaci\xf3n, in Latin-1\n"
        R"(package course.week3;
public class Queens {
  static List<List<String>> all = new ArrayList<>();
  public List<List<String>> solveNQueens(int n) {
    all.add(List.of(".Q..", "...Q", "Q...", "..Q."));
    all.add(List.of("..Q.", "Q...", "...Q", ".Q.."));
    return all;
  }
})");
  EXPECT_TRUE(says(sh("nqueens verify --function 51-queens.java --sizes 4 --timeout 60"), 1,
                   {"2 grids", "state is kept"}));
}

TEST_F(Outside, DrivesACppFunction) {
  write("queens.cpp", R"(class Solution {
 public:
  vector<vector<string>> solveNQueens(int) {
    cout << "0 1 2 3" << endl;
    return {{".Q..", "...Q", "Q...", "..Q."}, {"..Q.", "Q...", "...Q", ".Q.."}};
  }
};
int main() {})");
  EXPECT_TRUE(says(sh("nqueens verify --function queens.cpp --sizes 4"), 0, {"2 grids"}));
}

}  // namespace
}  // namespace nqueens::programs
