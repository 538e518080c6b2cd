// Steps of a search as pictures of one size, for slides.
#pragma once

#include <vector>

#include "harness/formats/picture.hpp"
#include "harness/trace/excerpt.hpp"

namespace nqueens {

/// A board and a caption each. Explained ones add the reason, the state and the source.
std::vector<Picture> slides_of(const Recording& recording, const Excerpt& excerpt);

}  // namespace nqueens
