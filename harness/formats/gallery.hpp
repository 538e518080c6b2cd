// Solutions side by side in one picture.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "algorithms/core/problem.hpp"

namespace nqueens {

/// The queens of all its boards together.
constexpr std::size_t most_gallery_queens = 100'000;

struct Exhibit {
  Board board{};
  std::string caption{};
};

std::string gallery_svg(const Problem& problem, const std::vector<Exhibit>& exhibits);

struct Picture;

/// The same as shapes, for TikZ. It repeats the ground for each board, so it suits a few.
Picture gallery_picture(const Problem& problem, const std::vector<Exhibit>& exhibits);

}  // namespace nqueens
