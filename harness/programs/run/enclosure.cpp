#include "harness/programs/run/enclosure.hpp"

#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <string_view>

#include "harness/programs/run/bubblewrap.hpp"
#include "harness/programs/run/call_filter.hpp"
#include "harness/programs/run/mounts.hpp"
#include "harness/programs/run/unprivileged.hpp"
#include "harness/support/error.hpp"

extern char** environ;  // macOS does not declare it

namespace nqueens::programs {
namespace {

namespace fs = std::filesystem;

// Only what toolchains need is passed in, as other variables may hold secrets.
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

std::uint64_t bytes_in_all(const std::vector<std::string>& folders) {
  std::uint64_t bytes = 0;
  for (const std::string& folder : folders) bytes += bytes_in(folder);
  return bytes;
}

// Otherwise every student would fail for a file of the instructor's.
void check_named_files(const Launch& launch) {
  for (std::size_t i = 1; i < launch.words.size(); ++i) {
    const std::string& word = launch.words[i];
    if (std::error_code ignored; (word.starts_with('/') || launch.folder.empty()) &&
                                 fs::is_regular_file(word, ignored) &&
                                 !is_in_own_folder(launch, word) && !is_open_to_others(word))
      fail_system("programs run as an unprivileged user, who cannot read '{}'; let all read it",
                  word);
  }
}

}  // namespace

Enclosure::Enclosure(const Launch& launch) : launch_(launch), level_(launch.sandbox.level) {
  if (level_ == Containment::none && launch.sandbox.folders.empty() && !launch.is_build) return;
  try {
    prepare();
  } catch (const fs::filesystem_error& error) {
    fail_system("cannot prepare '{}' for a run: {}; free some room, or set TMPDIR",
                error.path1().string(), error.code().message());
  }
}

void Enclosure::prepare() {
  scratch_.emplace();
  for (const char* name : {"store", "tmp", "shm"}) fs::create_directory(own(name));
  fs::permissions(own("store"), fs::perms::owner_all);
  fresh_.emplace(launch_.sandbox.folders, own("store"), launch_.is_build);
  folders_ = launch_.sandbox.folders;
  folders_.insert(folders_.end(), {own("tmp"), own("shm")});
  bytes_before_ = bytes_in_all(folders_);
  program_bytes_before_ = bytes_in_all(launch_.sandbox.folders);
  if (has_own_user(level_)) {
    check_named_files(launch_);
    user_ = unprivileged_id();
    for (const std::string& folder : folders_) give_folder(folder, *user_);
  }
  if (!has_landlock(level_)) return;
  Mounts mounts = mounts_of(launch_);
  mounts[own("tmp")] = Mount::writable;
  // The machine has only one, and without a user id nothing tells the program's files from ours.
  if (user_) mounts["/dev/shm"] = Mount::writable;
  rules_.emplace(mounts);
}

Enclosure::~Enclosure() {
  if (!user_) return;
  std::error_code ignored;
  for (const fs::path& file : files_left_by(*user_)) fs::remove_all(file, ignored);
}

std::vector<std::string> Enclosure::words() const {
  if (level_ == Containment::bubblewrap) return bubblewrap_words(launch_, own("tmp"), own("shm"));
  std::vector<std::string> words = launch_.words;
  if (user_ && !is_in_own_folder(launch_, words[0])) words[0] = open_tool(words[0]);
  return words;
}

std::vector<std::string> Enclosure::environment() const {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable)
    if (level_ == Containment::none || enters_sandbox(*variable)) variables.emplace_back(*variable);
  std::vector<std::string> added = launch_.environment;
  if (scratch_) {
    const std::string tmp = level_ == Containment::bubblewrap ? "/tmp" : own("tmp");
    added.insert(added.end(), {"TMPDIR=" + tmp, "XDG_CACHE_HOME=" + tmp});
    if (level_ != Containment::none) added.push_back("XDG_CONFIG_HOME=" + tmp);  // home is closed
  }
  for (const std::string& variable : added) {
    const std::string name = variable.substr(0, variable.find('=') + 1);
    std::erase_if(variables, [&](const std::string& old) { return old.starts_with(name); });
    variables.push_back(variable);
  }
  return variables;
}

bool Enclosure::enter() const {
  if (level_ == Containment::none) return true;
  const rlimit file_size{1024 * megabyte, 1024 * megabyte};
  setrlimit(RLIMIT_FSIZE, &file_size);
  if (user_ && !become_user(*user_)) return false;
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // a change of user clears it
  // Linux ignores this limit, hands it down, and lets nobody raise it. So it makes a lasting mark.
  const rlimit mark{0, 0};
  setrlimit(RLIMIT_LOCKS, &mark);
#endif
#ifdef SYS_close_range
  constexpr unsigned close_on_exec = 4;
  syscall(SYS_close_range, 3, ~0U, close_on_exec);
#endif
  if (level_ == Containment::bubblewrap) return true;
  // Under our own id, a Unix socket would lead to the desktop's services, which start anything.
  return filter_system_calls(user_.has_value()) && (!rules_ || rules_->enforce());
}

std::uint64_t Enclosure::written_bytes() const {
  std::uint64_t bytes = bytes_in_all(folders_);
  bytes -= std::min(bytes, bytes_before_);
  if (user_)
    for (const fs::path& file : files_left_by(*user_)) bytes += bytes_in(file);
  return bytes;
}

bool Enclosure::has_added_to_its_folders() const {
  return bytes_in_all(launch_.sandbox.folders) > program_bytes_before_;
}

bool is_contained() {
#ifdef __linux__
  rlimit mark{};
  return getrlimit(RLIMIT_LOCKS, &mark) == 0 && mark.rlim_max == 0;
#else
  return false;
#endif
}

}  // namespace nqueens::programs
