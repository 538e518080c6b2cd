#include "harness/running/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>

#include "algorithms/core/words.hpp"
#include "harness/running/descendants.hpp"
#include "harness/support/child.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/stopwatch.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

using End = Process::End;

constexpr std::size_t kept_error_bytes = 1 << 15;
constexpr double memory_check_seconds = 0.05;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reader.reset(ends[0]);
    writer.reset(ends[1]);
  }

  Descriptor reader;
  Descriptor writer;
};

[[noreturn]] void become(const Launch& launch, const std::array<int, 3>& streams, int report) {
  setsid();  // a group of its own, and no terminal to write to
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  for (const int number : {SIGXFSZ, SIGPIPE}) std::signal(number, SIG_DFL);
  for (int number = 0; number < 3; ++number) dup2(streams[number], number);
  std::vector<char*> words;
  words.reserve(launch.words.size() + 1);
  for (const std::string& word : launch.words) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) execvp(words[0], words.data());
  write_all(report, std::to_string(errno));
  _exit(127);
}

// Ends the program and all that it started when the scope ends, however that comes about.
class Running {
 public:
  Running(pid_t id, const Descendants& descendants) : id_(id), descendants_(descendants) {}
  ~Running() {
    Process ignored;
    if (id_ != 0) end(ignored);
  }

  // It is not reaped yet, so its id still names its group and nobody else's.
  bool has_exited() const {
    siginfo_t info{};
    return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  void end(Process& process) {
    kill(-id_, SIGKILL);
    int status = 0;
    rusage usage{};
    while (wait4(id_, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    id_ = 0;
    descendants_.end_all();
    process.peak_memory_bytes = std::max(process.peak_memory_bytes, peak_memory_bytes(usage));
    if (process.end != End::exited) return;
    if (WIFSIGNALED(status)) process.end = End::signalled;
    process.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }

 private:
  pid_t id_;
  const Descendants& descendants_;
};

// The program's standard output and error.
class Streams {
 public:
  Streams(int out, int err, Process& process)
      : open_{{{out, POLLIN, 0}, {err, POLLIN, 0}}}, process_(process) {}

  std::size_t most_bytes() const { return std::max(process_.out.size(), error_bytes_); }

  // False if nothing came.
  bool read_some(int milliseconds) {
    if (open_[0].fd < 0 && open_[1].fd < 0) {
      usleep(100);  // the exit is most likely a moment away
      return false;
    }
    if (poll(open_.data(), open_.size(), milliseconds) <= 0) return false;
    for (pollfd& stream : open_) {
      if (stream.revents == 0) continue;
      const ssize_t size = read(stream.fd, block_.data(), block_.size());
      if (size <= 0) {
        stream.fd = -1;
      } else if (&stream == open_.data()) {
        process_.out.append(block_.data(), size);
      } else {
        error_bytes_ += size;
        std::string& err = process_.err.append(block_.data(), size);
        if (err.size() > 2 * kept_error_bytes)
          err.erase(kept_error_bytes, err.size() - 2 * kept_error_bytes);
      }
    }
    return true;
  }

 private:
  std::array<pollfd, 2> open_;
  Process& process_;
  std::size_t error_bytes_ = 0;
  std::array<char, 1 << 16> block_{};
};

}  // namespace

Process run_process(const Launch& launch, const Limits& limits) {
  Pipe in;
  Pipe out;
  Pipe err;
  Pipe report;
  write_all(in.writer.get(), launch.input);
  in.writer.reset();
  std::signal(SIGCHLD, SIG_DFL);  // if it were ignored, there would be no exit status to read
  const Descendants descendants;
  const pid_t id = fork();
  if (id < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (id == 0)
    become(launch, {in.reader.get(), out.writer.get(), err.writer.get()}, report.writer.get());
  Running running(id, descendants);
  for (Pipe* pipe : {&out, &err, &report}) pipe->writer.reset();
  std::array<char, 16> failure{};
  if (read(report.reader.get(), failure.data(), failure.size() - 1) > 0)
    return {End::not_started, static_cast<int>(parse_count(failure.data()).value_or(0))};

  const Stopwatch clock;
  Process process;
  Streams streams(out.reader.get(), err.reader.get(), process);
  for (double next_check = memory_check_seconds; !running.has_exited();) {
    if (interrupted()) throw Interrupted{};
    streams.read_some(5);
    if (clock.seconds() > next_check) {
      process.peak_memory_bytes = std::max(process.peak_memory_bytes, descendants.resident_bytes());
      next_check = clock.seconds() + memory_check_seconds;
    }
    if (clock.seconds() > limits.timeout) process.end = End::timeout;
    if (streams.most_bytes() > limits.output_bytes) process.end = End::flood;
    if (process.peak_memory_bytes > limits.memory_bytes) process.end = End::memory;
    if (process.end != End::exited) break;
  }
  process.seconds = clock.seconds();
  running.end(process);
  while (streams.most_bytes() <= limits.output_bytes && streams.read_some(0)) {
  }
  if (streams.most_bytes() > limits.output_bytes) process.end = End::flood;
  return process;
}

std::string ending_text(const Process& process, const Limits& limits) {
  switch (process.end) {
    case End::exited:
      return fmt::format("it exits with status {}", process.code);
    case End::signalled:
      return fmt::format("it crashes: {}", strsignal(process.code));
    case End::timeout:
      return fmt::format("it runs for more than {}", duration_text(limits.timeout));
    case End::flood:
      return fmt::format("it prints more than {} MB", limits.output_bytes / megabyte);
    case End::memory:
      return fmt::format("it uses more than {} MB of memory", limits.memory_bytes / megabyte);
    case End::not_started:
      break;
  }
  return fmt::format("it cannot be started: {}", std::strerror(process.code));
}

bool is_on_path(const std::string& name) {
  if (name.find('/') != std::string::npos) return access(name.c_str(), X_OK) == 0;
  const char* path = std::getenv("PATH");
  const std::vector<std::string> folders = split(path == nullptr ? "/usr/bin:/bin" : path, ':');
  return std::any_of(folders.begin(), folders.end(), [&](const std::string& folder) {
    return is_on_path((folder.empty() ? "." : folder) + "/" + name);
  });
}

}  // namespace nqueens
