// The docs' examples are run as they stand.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cctype>
#include <set>

#include "harness/support/files.hpp"
#include "harness/support/words.hpp"
#include "tests/harness/program.hpp"

namespace nqueens::cli {
namespace {

struct Lesson : ProgramTest, testing::WithParamInterface<std::string> {};

TEST_P(Lesson, CommandsRun) {
  const std::string page = read_text(source_path("docs/lessons/" + GetParam() + ".md"), megabyte);
  // A lesson's Python listings are the versions of its program, in order.
  int versions = 0;
  for (std::size_t at = 0; (at = page.find("```python\n", at)) != std::string::npos;) {
    at = page.find('\n', at) + 1;
    write(fmt::format("v{}.py", ++versions), page.substr(at, page.find("```", at) - at));
  }
  int commands = 0;
  for (const std::string& line : split(page, '\n')) {
    if (!line.starts_with("nqueens ")) continue;
    ++commands;
    const std::size_t remark = line.find("# status ");
    const int status = remark == std::string::npos ? 0 : line.back() - '0';
    // Fewer samples than the reader would take; the commands are otherwise the same.
    const Ran ran = sh(line + (line.starts_with("nqueens bench") ? " --samples 1" : ""));
    EXPECT_EQ(ran.status, status) << line << "\n" << ran.err;
  }
  EXPECT_GE(commands, 4);
}

// The numbered pages.
std::set<std::string> lesson_names() {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs/lessons"))) {
    const std::string name = entry.path().stem();
    if (entry.path().extension() == ".md" && std::isdigit(name.front()) != 0) names.insert(name);
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Docs, Lesson, testing::ValuesIn(lesson_names()));

using Docs = ProgramTest;

TEST_F(Docs, TheExampleSolversPassAndTheFirstWalksTheTextbookTree) {
  EXPECT_EQ(
      sh("nqueens-broken verify --solvers guide-pairwise,guide-noisy:noise=0.1,guide-masks").status,
      0);
  EXPECT_THAT(sh("nqueens-broken solve 8 --all --solver guide-pairwise --work").err,
              testing::HasSubstr("nodes 2,057; candidates 15,720"));
}

}  // namespace
}  // namespace nqueens::cli
