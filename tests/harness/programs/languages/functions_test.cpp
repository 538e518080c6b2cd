#include "harness/programs/languages/functions.hpp"

#include "harness/programs/languages/function_file.hpp"
#include "harness/programs/languages/notebook.hpp"
#include "harness/support/text.hpp"
#include "tests/harness/programs/languages/fixture.hpp"

namespace nqueens::programs::running_tests {
namespace {

class Functions : public Submitted {
 protected:
  std::string on_boards(const std::string& file, const std::string& source) {
    Sources sources = hand_in({{file, source}});
    sources.function = "cost";
    const BoardCalls calls = call_on_boards(sources, {{1, 0}, {2, 0, 1}});
    return join(calls.values, " ") + calls.process.err;
  }
};

std::string likely(Syntax syntax, const std::string& source, std::optional<Expect> expect = {}) {
  std::vector<std::string> names;
  for (const Definition& it : likely_functions({source, syntax}, "", expect))
    names.push_back(join(it.owners, ".") + (it.is_method ? "." : "") + it.name);
  return join(names, " ");
}

TEST_F(Functions, AreFoundByTheirShape) {
  const auto python = Syntax::python;
  EXPECT_EQ(
      likely(python, "def search(n, safe=None):\n  def queens(n): pass\ndef nQueens(n): pass"),
      "search nQueens");
  EXPECT_EQ(likely(python, "def solveNQueens(board, row): pass\ndef run(size: int) -> int: pass"),
            "run");
  EXPECT_EQ(likely(python, "def a(n): pass\ndef b(n): return a(n)\ndef print_queens(n): pass"),
            "b a print_queens");
  EXPECT_EQ(likely(python, "def a(n): pass\ndef b(n): pass\n'''def queens(n)'''"), "a b");
  const std::string both = "def totalNQueens(n): pass\nsolveNQueens = lambda n: []";
  EXPECT_EQ(likely(python, both, Expect::count), "totalNQueens");
  EXPECT_EQ(likely(python, both), "solveNQueens totalNQueens");
  EXPECT_EQ(likely(python, both, Expect::all), "solveNQueens");
  EXPECT_EQ(likely(Syntax::cpp,
                   "struct A { A(int n) : n(n) {} map<int, int> go(int n) const { if (n) {} } };"),
            "A.go");
  EXPECT_EQ(likely(Syntax::cpp, "class S { public: int queens(int); };\nint S::queens(int n) {}"),
            "S.queens");
  EXPECT_EQ(likely(Syntax::java, "class A { static class B { int go(int n) throws E {} } }"),
            "A.B.go");
  for (const char* source : {"function* go(n) {}", "const go = n => 1", "let go = async (n) => {}",
                             "var go = function other(n) {}", "exports.go = function (n) {}"})
    EXPECT_EQ(likely(Syntax::javascript, source), "go") << source;
}

TEST_F(Functions, AreLookedForSafelyInAnyPartOfAFile) {
  const std::string source =
      "class A { def f(self, a=[1], *b): x = lambda n: `a` /* c */ g = function h(n) => { 'x\\' } "
      "A::b(int n) const {";
  for (const Syntax syntax : {Syntax::python, Syntax::cpp, Syntax::javascript})
    for (std::size_t from = 0; from < source.size(); from += 3)
      for (std::size_t size = 0; from + size <= source.size(); ++size) {
        const Code code(source.substr(from, size), syntax);
        for (const Definition& it : code.definitions) ASSERT_EQ(code[it.token], it.name);
      }
}

TEST_F(Functions, InPythonGiveOnlyTheirValue) {
  EXPECT_EQ(answer(called({{"p.py", R"(
def totalNQueens(n):
    import os; print(1, file=sys.__stdout__); os.system("echo 2"))"}})),
            "null\n");
  EXPECT_EQ(answer(called({{"p.py", R"(
def queens(n: int) -> Iterator[List[int]]:
    board = [0]
    for board[0] in (reduce(operator.add, [n, 1]), len(re.findall("a", "aa")), pow(2, 3, 5),
                     random.randint(4, 4), Counter("aa")["a"]):
        yield board)"}})),
            "[[6], [2], [3], [4], [2]]\n");
  EXPECT_EQ(answer(called({{"p.py", R"(
class Queens:
    def __init__(self, n): self.n = n
    def solve(self): return {(self.n, "Q")})"}})),
            "[[5, \"Q\"]]\n");
  EXPECT_THAT(answer(called({{"p.py", "def queens(n): 1 / 0"}})),
              testing::AllOf(HasSubstr("p.py\", line 1"), Not(HasSubstr("driver"))));
  EXPECT_EQ(on_boards("p.py", "def cost(board, n): return board[0] + n"), "3 5");
}

TEST_F(Functions, AreRunFromACopyWithWhatTheyImport) {
  write("home/p.py", R"(import os  # classmate
from lib.helper import TWICE
def totalNQueens(n): return [TWICE * n, sorted(os.listdir())])");
  write("home/lib/helper.py", "from base import TWICE");
  write("home/base.py", "TWICE = 2");
  write("home/classmate.py", "");
  const Scratch scratch;
  const Sources sources = with_function_file(path("home/p.py"), {.scratch = scratch.path()});
  EXPECT_EQ(answer(prepare_candidate(sources)), "[10, [\"base.py\", \"lib\", \"p.py\"]]\n");
}

TEST_F(Functions, InJavaScript) {
  if (!is_on_path("node")) GTEST_SKIP() << "there is no Node.js";
  EXPECT_EQ(answer(called({{"p.js",
                            "function* queens(n) { const b = [0]; console.log(9);"
                            "for (b[0] of [n, 1]) yield b; }"}})),
            "[[5], [1]]\n");
  EXPECT_EQ(
      answer(called({{"p.js", "export class Solution { totalNQueens(n) { return BigInt(n); } }"}})),
      "5\n");
  EXPECT_EQ(answer(called({{"p.js", "module.exports = { totalNQueens(n) { return n; } };"}})),
            "5\n");
  EXPECT_EQ(on_boards("p.js", "const cost = (board) => board[0] > 1;"), "false true");
}

TEST_F(Functions, InCAndCppStopAtABadIndex) {
  const Candidate cpp = called({{"p.cpp", R"(namespace course { struct Solution {
    vector<pair<int, string>> queens(int n) {
      int cells[6] = {};
      puts("chatter");
      if (n == 6) cells[n] = 1;
      if (n == 7) vector<bool>(7)[n] = true;
      return {{n + cells[n % 2], "Q\n"}};
    } }; })"}});
  EXPECT_EQ(answer(cpp, 5), "[[5, \"Q\\n\"]]\n");
  EXPECT_THAT(answer(cpp, 6), HasSubstr("index is out of range"));
  EXPECT_THAT(answer(cpp, 7), HasSubstr("failed"));
  EXPECT_EQ(answer(called({{"p.c", R"(char*** solveNQueens(int n, int* count, int** heights) {
    static char* rows[] = {"Q.", ".Q"}; static char** boards[] = {rows}; static int two = 2;
    *count = 1; *heights = &two; return boards; })"}})),
            "[[\"Q.\", \".Q\"]]\n");
  EXPECT_EQ(on_boards("p.c", "bool cost(int board[], int n) { return board[0] + n > 3; }"),
            "false true");
  EXPECT_EQ(on_boards("p.cpp", "vector<vector<int>> cost(const vector<int>& b) { return {b}; }"),
            "[[1, 0]] [[2, 0, 1]]");
}

TEST_F(Functions, InCAndCppMayUseAnyName) {
  EXPECT_EQ(answer(called({{"p.cpp", R"(int count, left, index, y1, time, signal;
    #define values 2
    int totalNQueens(int n) { return n * values + count; })"}})),
            "10\n");
  EXPECT_EQ(answer(called({{"p.c", R"(typedef enum { no, yes } bool; int index, y1, div;
    int totalNQueens(int n) { return n + yes; })"}})),
            "6\n");
}

TEST_F(Functions, InJava) {
  if (!has_java()) GTEST_SKIP() << "there is no Java compiler";
  EXPECT_EQ(
      on_boards("A.java", "class A { int cost(int[] b) { return new Pair<>(b[0], 0).getKey(); } }"),
      "1 2");
  EXPECT_EQ(
      on_boards("A.java",
                "class Pair { int x = 7; } class A { int cost(int[] b) { return new Pair().x; } }"),
      "7 7");
  EXPECT_EQ(on_boards("ada_1_2_Costs-1.java", R"(package hw.three;
    public class Costs { private Object cost(List<Integer> board, int n) {
      return Stream.of(board.get(0), new int[] {n}, "\""); } })"),
            R"([1, [2], "\""] [2, [3], "\""])");
}

const std::string notebook = R"json({"cells": [
  {"cell_type": "markdown", "source": ["def totalNQueens(n): 0"]},
  {"cell_type": "code", "source": ["%matplotlib inline\n", "!pip install x\n", "K = (7\n", "  % 4)"], "outputs": []},
  {"cell_type": "code", "source": "pip install x", "outputs": []},
  {"cell_type": "code", "source": "ls", "outputs": []},
  {"cell_type": "code", "source": "%%writefile more.py\nONE = 1", "outputs": []},
  {"cell_type": "code", "source": "import more\none = %time more.ONE", "outputs": []},
  {"cell_type": "code", "source": "%env A=b\n%reset -f\n%unknown\nimport os\nos.environ['A'];", "outputs": []},
  {"cell_type": "code", "source": "at = !pwd\ntook = %timeit -o -n 9 at[0]\ntook.best;", "outputs": []},
  {"cell_type": "code", "source": "%%bash\nls -l", "outputs": []},
  {"cell_type": "code", "source": "%%timeit -n 9 -r3 two_ = 2\nglobal two\none = two = two_\n[one]", "outputs": []},
  {"cell_type": "code", "source": "%%capture\nprint(3)", "outputs": []},
  {"cell_type": "code", "source": "%%time\nprint(one)\nK + two - 1", "outputs": [
    {"output_type": "stream", "name": "stdout", "text": ["1", "\n"]},
    {"output_type": "stream", "name": "stderr", "text": "warning"},
    {"output_type": "display_data", "data": {"image/png": "", "text/plain": "<Figure 640x480>"}},
    {"output_type": "execute_result", "data": {"text/plain": ["4"]}},
    {"output_type": "error", "ename": "KeyError", "evalue": "2"}]})json";

TEST_F(Functions, InNotebooks) {
  EXPECT_EQ(notebook_output(notebook + "]}", "n"), "1\n4\nKeyError: 2\n");
  for (const std::string& bad : {notebook, std::string("[1]"), std::string(100'000, '['),
                                 notebook + R"(], "metadata": {"kernelspec": {"language": "R"}}})"})
    EXPECT_THROW(notebook_code(bad, "n"), UnclearSources);
  if (sh("python3 -c 'import IPython'").status != 0) GTEST_SKIP() << "there is no IPython";
  EXPECT_EQ(answer(prepared({{"a b.ipynb", notebook + "]}"}})), "1\n4\n");
  EXPECT_EQ(
      answer(called({{"a.ipynb", notebook + R"json(, {"cell_type": "code", "source": "plot()"},
    {"cell_type": "code", "source": "def totalNQueens(n): return n + K"}]})json"}})),
      "8\n");
}

}  // namespace
}  // namespace nqueens::programs::running_tests
