#include "harness/running/sandbox.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "harness/running/mounts.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr Limits probe_limits{.timeout = 20, .output_bytes = megabyte};

// The option came with bubblewrap 0.7.
bool can_limit_folders() {
  static const bool can =
      run_process({{"bwrap", "--help"}}, probe_limits).out.find("--size") != std::string::npos;
  return can;
}

std::string find_obstacle() {
  if (!is_on_path("bwrap")) return "bwrap is not on PATH; install bubblewrap, which needs Linux";
  try {
    const Process process =
        run_process({.words = {"sh", "-c", ":"}, .sandbox = {.on = true}}, probe_limits);
    return process.succeeded() ? "" : "bwrap does not work: " + ending_text(process, probe_limits);
  } catch (const SystemError& error) {
    return error.what();
  }
}

}  // namespace

const std::string& sandbox_obstacle() {
  static const std::string obstacle = find_obstacle();
  return obstacle;
}

std::vector<std::string> sandboxed_words(const Launch& launch, const Limits& limits) {
  std::vector<std::string> private_folder{"--tmpfs"};
  if (can_limit_folders())
    private_folder = {"--size", std::to_string(limits.memory_bytes), "--tmpfs"};
  std::vector<std::string> words{"bwrap",      "--unshare-all", "--die-with-parent",
                                 "--cap-drop", "ALL",           "--setenv",
                                 "TMPDIR",     "/tmp"};
  for (std::string& option : mount_options(launch, private_folder))
    words.push_back(std::move(option));
  words.emplace_back("--");
  words.insert(words.end(), launch.words.begin(), launch.words.end());
  return words;
}

bool enters_sandbox(std::string_view variable) {
  constexpr std::array starts{"PATH=",
                              "HOME=",
                              "LANG=",
                              "LC_",
                              "TZ=",
                              "OMP_",
                              "PYTHON",
                              "PYENV_",
                              "VIRTUAL_ENV=",
                              "CONDA_PREFIX=",
                              "ASDF_",
                              "JAVA_HOME=",
                              "CLASSPATH=",
                              "NODE_PATH=",
                              "LD_LIBRARY_PATH=",
                              "LIBRARY_PATH=",
                              "CPATH=",
                              "C_INCLUDE_PATH=",
                              "CPLUS_INCLUDE_PATH=",
                              "GOROOT=",
                              "RUSTUP_"};
  return std::any_of(starts.begin(), starts.end(),
                     [&](const char* start) { return variable.starts_with(start); });
}

void see_through_sandbox(Process& process) {
  constexpr int signal_base = 128;  // as in a shell
  if (process.end != Process::End::exited) return;
  if (process.code > signal_base && process.code <= signal_base + SIGSYS) {
    process.end = Process::End::signalled;
    process.code -= signal_base;
  }
  if (process.code != 1 || !process.out.empty() || !process.err.starts_with("bwrap: ")) return;
  if (!process.err.starts_with("bwrap: execvp "))
    fail_system("{}; bubblewrap needs user namespaces, which many containers forbid",
                trim(process.err.substr(0, process.err.find('\n'))));
  process = {Process::End::not_started,
             process.err.find("Permission denied") != std::string::npos ? EACCES : ENOENT};
}

}  // namespace nqueens
