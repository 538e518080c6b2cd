#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace nqueens {

/// What a search cost, in units that are the same on every machine.
struct Work {
  std::uint64_t nodes = 0;       ///< legal partial boards visited, the empty board included
  std::uint64_t candidates = 0;  ///< squares tested for safety
  std::uint64_t checks = 0;      ///< elementary reads that those tests cost
  std::uint64_t backtracks = 0;  ///< queens lifted again
  std::uint64_t moves = 0;       ///< local-search steps after the starting board
  std::uint64_t restarts = 0;    ///< fresh starts
  std::vector<std::uint64_t> nodes_by_depth{};

  bool operator==(const Work&) const = default;
};

struct WorkCounter {
  const char* name;
  std::uint64_t Work::* value;
};

/// For code that treats the counters alike.
constexpr std::array<WorkCounter, 6> work_counters{{{"nodes", &Work::nodes},
                                                    {"candidates", &Work::candidates},
                                                    {"checks", &Work::checks},
                                                    {"backtracks", &Work::backtracks},
                                                    {"moves", &Work::moves},
                                                    {"restarts", &Work::restarts}}};

}  // namespace nqueens
