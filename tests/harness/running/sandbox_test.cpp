#include "harness/running/sandbox.hpp"

#include <csignal>

#include "harness/drivers/prepare.hpp"
#include "tests/harness/running/fixture.hpp"

namespace nqueens::running_tests {
namespace {

class Sandboxed : public ProgramTest {
 protected:
  void SetUp() override {
    if (!sandbox_obstacle().empty()) GTEST_SKIP() << sandbox_obstacle();
    write("work/own", "own\n");
    write("grades/secret", "secret\n");
  }

  Candidate inside(const std::string& text) const {
    Candidate candidate = script(text);
    candidate.folder = path("work");
    candidate.sandbox.on = true;
    return candidate;
  }
};

TEST_F(Sandboxed, SeesAndWritesOnlyItsOwnFolder) {
  const Variable token("COURSE_TOKEN", "secret");
  const Process process = run_at(
      inside("cat own ../grades/secret; echo $COURSE_TOKEN; echo made >made; echo >../escaped; "
             "echo private >/tmp/t; cat /tmp/t; test -w /usr || echo read-only; ls " +
             source_path("README.md")),
      4);
  EXPECT_EQ(process.out, "own\n\nprivate\nread-only\n");
  EXPECT_EQ(read("work/made"), "made\n");
  EXPECT_NE(sh("test -e escaped").status, 0);
}

TEST_F(Sandboxed, HasNoNetworkDevice) {
  EXPECT_NE(run_at(inside("readlink /proc/self/ns/net"), 4).out,
            sh("readlink /proc/self/ns/net").out);
  EXPECT_EQ(run_at(inside("tail -n +2 /proc/net/route"), 4).out, "");
}

TEST_F(Sandboxed, HidesWhatLiesInAVisibleFolder) {
  write("notes", "notes\n");
  write("marks", "marks\n");
  Candidate candidate = inside("cat ../notes ../marks ../grades/secret own");
  candidate.sandbox.readable = {path("")};
  candidate.sandbox.hidden = {path("grades"), path("marks")};
  EXPECT_EQ(run_at(candidate, 4).out, "notes\nown\n");
}

TEST_F(Sandboxed, ShowsAToolchainUnderHomeAndNothingElseThere) {
  write("home/env/pyvenv.cfg", "");
  write("home/env/lib/data", "library\n");
  write("home/env/bin/tool", "#!/bin/sh\ncat ~/env/lib/data ~/diary; echo >~/env/lib/data");
  write("home/diary", "diary\n");
  sh("chmod +x home/env/bin/tool");
  const Variable home("HOME", path("home"));
  Candidate candidate = inside("");
  candidate.command = {{path("home/env/bin/tool")}};
  EXPECT_EQ(run_at(candidate, 4).out, "library\n");
  EXPECT_EQ(read("home/env/lib/data"), "library\n");
}

TEST_F(Sandboxed, EndsAsTheProgramDoes) {
  const Process crashed = run_at(inside("kill -SEGV $$"), 4);
  EXPECT_EQ(crashed.end, End::signalled);
  EXPECT_EQ(crashed.code, SIGSEGV);
  EXPECT_EQ(run_at(inside("exit 3"), 4).code, 3);
  EXPECT_EQ(run_at(inside("sleep 60"), 4, {.timeout = 0.1}).end, End::timeout);
  EXPECT_EQ(run_at(inside("cat {puzzle}"), 2).out, "..\n..\n");
  Candidate missing = inside("");
  missing.command = {{"./never-built"}};
  EXPECT_EQ(run_at(missing, 4).end, End::not_started);
}

TEST_F(Sandboxed, BuildsAndCallsFunctions) {
  write("work/helper.py", "TWICE = 2");
  write("work/p.py", "from helper import TWICE\ndef totalNQueens(n): return TWICE * n");
  write("work/p.c", "int totalNQueens(int n) { return 2 * n; }");
  for (const char* file : {"work/p.py", "work/p.c"}) {
    const Scratch scratch;
    const Candidate candidate = prepare_function(
        path(file), {.scratch = scratch.path(), .sandbox = {.on = true}, .timed = true});
    EXPECT_FALSE(build_candidate(candidate));
    const Process process = run_at(candidate, 4);
    EXPECT_EQ(process.out + process.err, "8\n");
  }
}

}  // namespace
}  // namespace nqueens::running_tests
