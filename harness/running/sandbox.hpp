// Contains a build or a run with bubblewrap. To use it, fill in the Sandbox of a Candidate.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/running/process.hpp"

namespace nqueens {

constexpr std::size_t largest_sandbox_file = 1024 * megabyte;

/// Why the sandbox cannot start here, and the mend; empty if it can. It is tried only once, so
/// call this before starting workers.
const std::string& sandbox_obstacle();

/// The command that runs `launch` in its sandbox.
std::vector<std::string> sandboxed_words(const Launch& launch, const Limits& limits);

/// Only variables that toolchains need are passed in, as others may hold secrets: "NAME=value".
bool enters_sandbox(std::string_view variable);

/// Turns how bubblewrap ended into how the program did. Throws SystemError if bubblewrap failed.
void see_through_sandbox(Process& process);

}  // namespace nqueens
