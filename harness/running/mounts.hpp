// Which files a sandboxed program sees.
#pragma once

#include <string>
#include <vector>

#include "harness/running/process.hpp"

namespace nqueens {

/// As options of bubblewrap. `private_folder` are the options that make an empty folder, but for
/// its path.
std::vector<std::string> mount_options(const Launch& launch,
                                       const std::vector<std::string>& private_folder);

}  // namespace nqueens
