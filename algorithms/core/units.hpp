#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "algorithms/core/count.hpp"
#include "algorithms/core/problem.hpp"

namespace nqueens {

/// A count cut into independent pieces. Threads, checkpoints, shards and MPI ranks all share out
/// the same units, so the cut may depend on the problem alone: never on the machine or the thread
/// count.
class Units {
 public:
  /// Counts one unit. It may keep tables between calls, so each thread needs its own.
  using Worker = std::function<Count(std::size_t unit)>;

  virtual ~Units() = default;

  /// Names the cut in checkpoints. It must change whenever a unit's number or subtotal does.
  virtual std::string scheme() const = 0;

  virtual std::size_t size() const = 0;

  /// Roughly proportional to the unit's running time, and above 0. Shards are balanced by it, so
  /// it is a whole number and part of the scheme.
  virtual std::uint64_t cost(std::size_t unit) const = 0;

  /// A unit's share can be a fraction, so subtotals are this many times too large. Divide once,
  /// after adding them all.
  virtual unsigned scale() const { return 1; }

  virtual Worker worker() const = 0;

  /// The same counter's units for a puzzle of this N; null if it cannot cut one. Their costs are
  /// about a microsecond each, so that methods can be compared before one is chosen.
  virtual std::unique_ptr<Units> for_puzzle(const Problem& /*puzzle*/) const { return nullptr; }
};

}  // namespace nqueens
