// Contains a build or a run with bubblewrap. To use it, fill in the Sandbox of a Candidate.
#pragma once

#include <string>
#include <vector>

#include "harness/running/process.hpp"

namespace nqueens {

/// Why the sandbox cannot start here, and the mend; empty if it can. It is tried only once, so
/// call this before starting workers.
const std::string& sandbox_obstacle();

/// The command that runs `launch` in its sandbox.
std::vector<std::string> sandboxed_words(const Launch& launch, const Limits& limits);

}  // namespace nqueens
