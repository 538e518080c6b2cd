// Finds the functions that a source file defines.
#pragma once

#include <vector>

#include "harness/drivers/code.hpp"

namespace nqueens {

/// From the code's tokens and closers.
std::vector<Definition> definitions_in(const Code& code);

}  // namespace nqueens
