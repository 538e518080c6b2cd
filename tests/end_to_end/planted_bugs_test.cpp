// Plants one bug at a time in a search of each form. What is named must be that bug.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "tests/harness/program.hpp"
#include "tests/harness/programs/watch/searches.hpp"

namespace nqueens::programs {
namespace {

struct Bug {
  std::string right;
  std::string wrong;
  std::string words;  // of the step that it causes
};

std::vector<Bug> bugs_for(const Search& search) {
  const bool is_python = search.file.ends_with(".py");
  const std::string loop = is_python ? "c in range(n)" : "c = 0; c < n;";
  std::vector<Bug> bugs{
      {search.diagonal_test, "", "shares a diagonal"},
      {loop, is_python ? "c in range(n - 1)" : "c = 0; c < n - 1;", "is never made with a queen"},
      {"r == n", "r == n - 1", "as from a solution"},
      {"total += ", "total = ", "The search reaches"},
      {"total += ", "return ", "before it has tried"}};
  if (is_python) {
    bugs.push_back({loop, "c in range(1, n)", "is never made with a queen"});
    bugs.push_back({"total += ", "", "The search reaches"});
    bugs.push_back({"return 1", "return 0", "The search reaches"});
  }
  if (!search.undo.empty())
    bugs.push_back({search.undo, is_python ? "pass" : ";",
                    "`" +
                        search.undo.substr(0, search.undo.find_first_of(
                                                  "[(.", 5 * search.undo.starts_with("self."))) +
                        "` is "});
  return bugs;
}

struct PlantedBugs : ProgramTest, testing::WithParamInterface<Search> {};

TEST_P(PlantedBugs, AreNamedAndNothingElseIs) {
  const Search& search = GetParam();
  const std::vector<Bug> bugs = bugs_for(search);
  std::size_t named = 0;
  for (const Bug& bug : bugs) {
    std::string source = search.source;
    const std::size_t at = source.find(bug.right);
    write(search.file, source.replace(at, bug.right.size(), bug.wrong));
    const Ran ran = sh("nqueens verify --sizes 1..5 --expect count --timeout 100 " + search.file);
    ASSERT_EQ(ran.status, 1) << source << ran;
    const std::size_t step = ran.out.find("The first step that goes wrong");
    if (step == std::string::npos) continue;
    ++named;
    std::string text = ran.out.substr(step);
    for (std::size_t end = 0; (end = text.find("\n  ")) != std::string::npos;)
      text.replace(end, 3, " ");
    EXPECT_THAT(text, testing::HasSubstr(bug.words)) << source;
    // The line is the recursive call, which is what a test or a loop decides on, or the base case.
    EXPECT_THAT(text,
                testing::AnyOf(testing::ContainsRegex("line [0-9]+:  [^ ]* ?[^ ]* ?(self.)?go\\("),
                               testing::ContainsRegex("line [0-9]+:  .*return [01]"),
                               testing::HasSubstr("returns from this board as")))
        << source;
  }
  RecordProperty("named", fmt::format("{} of {}", named, bugs.size()));
  EXPECT_GE(named * 10, bugs.size() * 8);
}

INSTANTIATE_TEST_SUITE_P(Python, PlantedBugs, testing::ValuesIn(python_searches));
INSTANTIATE_TEST_SUITE_P(Compiled, PlantedBugs, testing::ValuesIn(compiled_searches));

}  // namespace
}  // namespace nqueens::programs
