#include <csignal>

#include "harness/programs/run/command_line.hpp"
#include "harness/support/error.hpp"
#include "tests/harness/programs/verdict/outside.hpp"

namespace nqueens::programs {
namespace {

using testing::ElementsAre;

TEST_F(Outside, StopsAFlood) {
  EXPECT_TRUE(says(verify_script("yes", "--sizes 4"), 2, {"16 MB", "default of --max-output"}));
  EXPECT_TRUE(says(verify_script("[ $1 = 1 ] && yes; echo 2", "--sizes 1,4 --max-output 1"), 1,
                   {"too much output at N=1"}));
  EXPECT_TRUE(says(verify_script("yes >&2", "--sizes 4 --max-output 1"), 1, {"more than 1 MB"}));
}

TEST_F(Outside, StopsAMemoryHog) {
#ifndef __linux__
  GTEST_SKIP() << "memory is limited only on Linux";
#endif
  write("hog.py", "import time\nhoard = b'x' * 200_000_000\ntime.sleep(30)\n");
  EXPECT_TRUE(says(with_python("nqueens verify --command \"$PY hog.py\" --max-memory 64"), 1,
                   {"out of memory at N=1"}));
}

TEST_F(Outside, LeavesNoProcessBehind) {
#ifndef __linux__
  GTEST_SKIP() << "only Linux lets a parent adopt processes that have left its group";
#endif
  const std::string spawn = "sleep 60 & echo $! >>ids; (setsid sleep 60 & echo $! >>ids)\n";
  EXPECT_TRUE(says(verify_script(spawn + "echo thinking >&2; wait", "--timeout 1"), 1,
                   {"timeout at N=1", "thinking"}));
  EXPECT_TRUE(says(verify_script(spawn + "echo 2", "--sizes 4"), 0, {"passed"}));
  EXPECT_EQ(verify_script(spawn + "kill -TERM $PPID; wait").status, 128 + SIGTERM);
  EXPECT_EQ(sh("wc -l <ids").out, "8\n");
  EXPECT_FALSE(any_is_alive());
}

TEST(CommandLine, SplitsAsAShellDoesAndFillsAfterwards) {
  const CommandLine command =
      parse_command(R"(a\ b 'c "d' "e\"\n"'' '' -n={n} {file} {files} {x})", "it");
  EXPECT_THAT(command.fill({{"{n}", {"8"}}, {"{file}", {"$(x) {n}"}}, {"{files}", {"1", "2"}}}),
              ElementsAre("a b", "c \"d", "e\"\\n", "", "-n=8", "$(x) {n}", "1", "2", "{x}"));
  for (const char* text : {"", "a 'b", "a >b", "A=1 b", "a {N}"})
    EXPECT_THROW(parse_command(text, "it"), InputError) << text;
}

}  // namespace
}  // namespace nqueens::programs
