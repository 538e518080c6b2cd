#include "harness/programs/run/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "harness/programs/run/bubblewrap.hpp"
#include "harness/programs/run/descendants.hpp"
#include "harness/programs/run/enclosure.hpp"
#include "harness/programs/run/fair_clock.hpp"
#include "harness/support/error.hpp"
#include "harness/support/fork.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/stopwatch.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

extern char** environ;  // macOS does not declare it

namespace nqueens::programs {
namespace {

using End = Process::End;

constexpr std::size_t kept_error_bytes = 1 << 15;
constexpr double sample_seconds = 0.05;

std::vector<char*> c_strings(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

// The program's standard input, output and error.
class Streams {
 public:
  Streams(const Launch& launch, Process& process) : input_(launch.input), process_(process) {
    if (launch.holds_input) held_.reset(fcntl(in_.writer.get(), F_DUPFD_CLOEXEC, 0));
    fcntl(in_.writer.get(), F_SETFL, O_NONBLOCK);
    feed();
  }

  // Or it could not open them by name, as /dev/stdin.
  void give_to(uid_t user) const {
    for (const Pipe* pipe : {&in_, &out_, &err_})
      if (fchown(pipe->reader.get(), user, user) != 0)
        fail_system("cannot give a pipe to user {}: {}", user, std::strerror(errno));
  }

  void connect_child(Wiring wiring) const {
    dup2(in_.reader.get(), STDIN_FILENO);
    dup2((wiring == Wiring::answers_apart ? err_ : out_).writer.get(), STDOUT_FILENO);
    dup2((wiring == Wiring::together ? out_ : err_).writer.get(), STDERR_FILENO);
    if (wiring != Wiring::plain) dup2(out_.writer.get(), 3);
  }

  // The input's reader stays open, so that a program which does not read causes no SIGPIPE.
  void connect_parent() {
    out_.writer.reset();
    err_.writer.reset();
  }

  std::size_t most_bytes() const { return std::max(process_.out.size(), error_bytes_); }

  // False if nothing came.
  bool transfer(int milliseconds) {
    std::array<pollfd, 3> open{{{out_.reader.get(), POLLIN, 0},
                                {err_.reader.get(), POLLIN, 0},
                                {in_.writer.get(), POLLOUT, 0}}};
    const bool closed = open[0].fd < 0 && open[1].fd < 0;
    if (closed && milliseconds > 0) usleep(100);  // the exit is most likely a moment away
    if (poll(open.data(), open.size(), closed ? 0 : milliseconds) <= 0) return false;
    if (open[0].revents != 0) take(out_.reader, process_.out);
    if (open[1].revents != 0) error_bytes_ += take(err_.reader, process_.err);
    if (open[2].revents != 0) feed();
    if (process_.err.size() > 2 * kept_error_bytes)
      process_.err.erase(kept_error_bytes, process_.err.size() - 2 * kept_error_bytes);
    return true;
  }

 private:
  void feed() {
    const ssize_t size = input_.empty() ? 0 : write(in_.writer.get(), input_.data(), input_.size());
    if (size > 0) input_.remove_prefix(size);
    if (input_.empty()) in_.writer.reset();
  }

  static std::size_t take(Descriptor& stream, std::string& text) {
    std::array<char, 1 << 16> block;
    const ssize_t size = std::max<ssize_t>(read(stream.get(), block.data(), block.size()), 0);
    if (size == 0) stream.reset();
    text.append(block.data(), size);
    return size;
  }

  Pipe in_;
  Pipe out_;
  Pipe err_;
  Descriptor held_;
  std::string_view input_;
  Process& process_;
  std::size_t error_bytes_ = 0;
};

// Ends all that the program started when the scope ends, however that comes about.
struct Family : Descendants {
  ~Family() { end_all(); }
};

double reaped_cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// Returns when the program has exited or has broken a limit.
void supervise(const Forked& child, const Descendants& family, const Enclosure& enclosure,
               Streams& streams, const Stopwatch& wall, const Limits& limits, Process& process) {
  FairClock own(usable_cores());
  double sampled = 0;
  double next_weighing = 0;
  std::uint64_t written = 0;
  while (process.end == End::exited && !child.has_exited()) {
    if (interrupted()) throw Interrupted{};
    streams.transfer(5);
    if (streams.most_bytes() > limits.output_bytes) process.end = End::flood;
    if (wall.seconds() < sampled + std::min(sample_seconds, limits.timeout)) continue;
    sampled = wall.seconds();
    const Descendants::Usage usage = family.usage();
    if (child.has_exited()) break;
    own.sample(sampled, usage);
    if (sampled >= next_weighing) {
      const Stopwatch weighing;
      written = enclosure.written_bytes();
      next_weighing = sampled + 20 * weighing.seconds();  // a folder may hold many files
    }
    process.peak_memory_bytes = std::max(process.peak_memory_bytes, usage.memory_bytes + written);
    process.cpu_seconds = std::max(process.cpu_seconds, usage.cpu_seconds);
    if (own.seconds() > limits.timeout) process.end = End::timeout;
    if (process.peak_memory_bytes > limits.memory_bytes) process.end = End::memory;
    if (sampled > longest_wait(limits.timeout) && process.end == End::exited)
      fail_system("the machine is so busy that a program could run for only {} in {}; try later",
                  duration_text(own.seconds()), duration_text(sampled));
  }
  process.seconds = wall.seconds();
  process.starved_seconds = sampled - own.seconds();
}

}  // namespace

Process run_process(const Launch& launch, const Limits& limits) {
  const HoldSignals hold;
  if (interrupted()) throw Interrupted{};
  const Enclosure enclosure(launch);
  const bool wrapped = launch.sandbox.level == Containment::bubblewrap;
  std::vector<std::string> words = enclosure.words();
  std::vector<std::string> variables = enclosure.environment();
  const std::vector<char*> arguments = c_strings(words);
  std::vector<char*> environment = c_strings(variables);
  Process process;
  Streams streams(launch, process);
  if (enclosure.user()) streams.give_to(*enclosure.user());
  Pipe report;
  const Family family;
  const double cpu_before = reaped_cpu_seconds();
  const Stopwatch wall;  // once it is forked, the program may finish before this process runs again
  Forked child([&] {
    setsid();  // a group of its own, and no terminal to write to
    for (const int number : {SIGXFSZ, SIGPIPE}) std::signal(number, SIG_DFL);
    const bool entered = enclosure.enter();
    streams.connect_child(launch.wiring);
    environ = environment.data();
    if (entered && (launch.folder.empty() || chdir(launch.folder.c_str()) == 0))
      execvp(arguments[0], arguments.data());
    write_all(report.writer.get(), fmt::format("{:d}{}", entered, errno));
  });
  streams.connect_parent();
  report.writer.reset();
  std::array<char, 16> failure{};
  if (read(report.reader.get(), failure.data(), failure.size() - 1) > 0) {
    const int error = static_cast<int>(parse_count(&failure[1]).value_or(0));
    if (failure[0] == '0' || wrapped)
      fail_system("{} cannot start: {}", to_string(launch.sandbox.level), std::strerror(error));
    return {End::not_started, error};
  }

  supervise(child, family, enclosure, streams, wall, limits, process);
  const Reaped reaped = child.stop();
  family.end_all();
  if (interrupted()) throw Interrupted{};
  // What dies with its pid namespace is never reaped, and is known only from the samples.
  process.cpu_seconds = std::max(process.cpu_seconds, reaped_cpu_seconds() - cpu_before);
  process.peak_memory_bytes = std::max(process.peak_memory_bytes, reaped.peak_memory_bytes);
  if (process.end == End::exited) {
    const bool signalled = WIFSIGNALED(reaped.status);
    process.end = signalled ? End::signalled : End::exited;
    process.code = signalled ? WTERMSIG(reaped.status) : WEXITSTATUS(reaped.status);
  }
  while (streams.most_bytes() <= limits.output_bytes && streams.transfer(0)) {
  }
  if (streams.most_bytes() > limits.output_bytes) process.end = End::flood;
  if (enclosure.written_bytes() > limits.memory_bytes) process.end = End::memory;
  process.leaves_files = enclosure.has_added_to_its_folders();
  if (wrapped) see_through_bubblewrap(process);
  return process;
}

std::string ending_text(const Process& process, const Limits& limits) {
  switch (process.end) {
    case End::exited:
      return fmt::format("it exits with status {}", process.code);
    case End::signalled:
      return fmt::format("it crashes: {}", strsignal(process.code));
    case End::timeout:
      if (!process.had_less_time)
        return fmt::format("it runs for more than {}", duration_text(limits.timeout));
      return process.seconds == 0 ? "it is not run again after its earlier timeouts"
                                  : "it does not end in the shorter time that follows a timeout";
    case End::flood:
      return fmt::format("it prints more than {} MB", limits.output_bytes / megabyte);
    case End::memory:
      return fmt::format("it uses more than {} MB of memory", limits.memory_bytes / megabyte);
    case End::not_started:
      break;
  }
  return fmt::format("it cannot be started: {}", std::strerror(process.code));
}

std::vector<std::string> path_folders() {
  const char* path = std::getenv("PATH");
  return split(path == nullptr ? "/usr/bin:/bin" : path, ':');
}

std::string find_on_path(const std::string& name) {
  std::error_code ignored;
  if (name.find('/') != std::string::npos)
    return access(name.c_str(), X_OK) == 0 && !std::filesystem::is_directory(name, ignored) ? name
                                                                                            : "";
  for (const std::string& folder : path_folders())
    if (std::string found = find_on_path((folder.empty() ? "." : folder) + "/" + name);
        !found.empty())
      return found;
  return "";
}

bool is_on_path(const std::string& name) { return !find_on_path(name).empty(); }

}  // namespace nqueens::programs
