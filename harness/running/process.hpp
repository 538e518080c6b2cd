// Runs someone else's program within limits. This guards against accidents; it is no sandbox.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "harness/support/files.hpp"

namespace nqueens {

struct Limits {
  double timeout = 10;
  /// Memory in use is watched. A limit on address space would stop Java and Node from starting.
  std::uint64_t memory_bytes = 2048 * megabyte;
  std::size_t output_bytes = 0;  ///< 0 leaves room for every solution, as a large drawing
};

struct Launch {
  std::vector<std::string> words{};
  std::string input{};   ///< one short line
  std::string folder{};  ///< empty for the current one
};

struct Process {
  enum class End { exited, signalled, timeout, flood, memory, not_started };

  End end = End::exited;
  int code = 0;  ///< the exit status, the signal, or errno
  std::string out{};
  std::string err{};  ///< only the start and the tail, if it is long
  double seconds = 0;
  std::uint64_t peak_memory_bytes = 0;

  bool succeeded() const { return end == End::exited && code == 0; }
};

/// Needs a process with one thread, and `limits.output_bytes` set. Nothing that the program started
/// is left when this returns, or throws Interrupted.
Process run_process(const Launch& launch, const Limits& limits);

/// "it ran for more than 10.0 s"
std::string ending_text(const Process& process, const Limits& limits);

/// Whether a program of this name can be started.
bool is_on_path(const std::string& name);

}  // namespace nqueens
