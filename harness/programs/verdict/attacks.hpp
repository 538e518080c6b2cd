// What a board's attacks say of the search that made it.
#pragma once

#include <cstdint>

#include "algorithms/core/board.hpp"
#include "algorithms/explain/snapshot.hpp"  // first, or g++ takes its `rising` to shadow the one below

namespace nqueens::programs {

/// A set of the families of lines along which queens attack.
using Lines = unsigned;
constexpr Lines columns = 1;
constexpr Lines falling = 2;
constexpr Lines rising = 4;

/// Each needs a queen on the board in every row, and takes up to N^4 steps.
Lines attacked_lines(BoardView board);
int attacking_pairs(BoardView board);

/// Whether there are attacks, and no move along a row lessens them. On a permutation, no swap of
/// two rows is enough. Above N=40 it is not tried.
bool is_local_optimum(BoardView board);

/// What a search finds that never tests these lines. It may take N^N steps.
std::uint64_t count_without(Lines untested, int n);

}  // namespace nqueens::programs
