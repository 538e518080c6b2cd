#pragma once

#include <string>

#include "harness/trace/recording.hpp"

namespace nqueens {

/// The tree of a search that places and lifts queens: a small one with a board at each node, a
/// large one as an outline. Each restart has its own root.
std::string tree_svg(const Recording& recording);

struct Picture;

/// The same without its heading, for TikZ.
Picture tree_picture(const Recording& recording);

}  // namespace nqueens
