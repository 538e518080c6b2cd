// Runs someone else's program within limits. The limits guard against accidents, and a Sandbox
// against more.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "harness/programs/run/containment.hpp"
#include "harness/support/files.hpp"

namespace nqueens::programs {

struct Limits {
  double timeout = 10;
  /// Memory in use is watched, and the files that it writes count too, as they may lie in memory. A
  /// limit on address space would stop Java and Node from starting.
  std::uint64_t memory_bytes = 2048 * megabyte;
  std::size_t output_bytes = 0;  ///< 0 leaves room for every solution, as a large drawing
};

/// What a program may reach besides the system and the toolchains, and what holds it to that.
struct Sandbox {
  Containment level = Containment::none;
  /// Its own, each inside a scratch folder. At any level, only a build can change them for good.
  std::vector<std::string> folders{};
  /// Out of sight even if they lie in a system folder, as the home and current folders always are.
  std::vector<std::string> hidden{};
};

/// What Process::out takes.
enum class Wiring {
  plain,          ///< standard output
  answers_apart,  ///< descriptor 3; all that the program prints is then Process::err
  answers_too,    ///< those two
  together,       ///< those two and standard error
};

struct Launch {
  std::vector<std::string> words{};
  std::string input{};
  std::string folder{};                    ///< empty for the current one
  std::vector<std::string> environment{};  ///< NAME=value, on top of this process's own
  Sandbox sandbox{};
  Wiring wiring = Wiring::plain;
  bool is_build = false;
  bool holds_input = false;  ///< standard input stays open after `input`, as at a keyboard
};

struct Process {
  enum class End { exited, signalled, timeout, flood, memory, not_started };

  End end = End::exited;
  int code = 0;  ///< the exit status, the signal, or errno
  std::string out{};
  std::string err{};  ///< only the start and the tail, if it is long
  double seconds = 0;
  std::uint64_t peak_memory_bytes = 0;
  double cpu_seconds = 0;      ///< of all its threads and processes
  double starved_seconds = 0;  ///< the part of `seconds` that it waited for a processor, sampled
  bool awaits_input = false;   ///< it loops at the end of its input, as a menu does
  bool leaves_files = false;
  bool had_less_time = false;  ///< than its limit, for lack of Patience

  double own_seconds() const { return seconds - starved_seconds; }
  bool succeeded() const { return end == End::exited && code == 0; }
  bool was_stopped() const {
    return end == End::timeout || end == End::flood || end == End::memory;
  }
};

/// Needs a process with one thread, and `limits.output_bytes` set. Nothing that the program started
/// is left when this returns, or throws Interrupted or SystemError. Time that the program waits for
/// a processor does not count towards `limits.timeout`.
Process run_process(const Launch& launch, const Limits& limits);

/// "it ran for more than 10.0 s"
std::string ending_text(const Process& process, const Limits& limits);

/// Whether a program of this name can be started.
bool is_on_path(const std::string& name);

/// The file that would be started, or an empty name.
std::string find_on_path(const std::string& name);

std::vector<std::string> path_folders();

}  // namespace nqueens::programs
