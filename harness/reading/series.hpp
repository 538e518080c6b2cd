// A series is the number that one print statement wrote at each size.
#pragma once

#include <string_view>
#include <vector>

#include "harness/reading/counts.hpp"

namespace nqueens {

/// How strongly the text presents a number as the count, from the least to the most.
enum class Standing {
  size,       ///< N itself
  log,        ///< one of many that go up and down
  unknown,    ///< among words that say nothing to us
  unique,     ///< "12 unique solutions"
  bare,       ///< on a line without words
  running,    ///< the last of a running total
  total,      ///< "total: 92"
  solutions,  ///< "92 solutions"
};

struct NumberSeries {
  PageCounts counts{};
  Standing standing = Standing::size;
  bool telling = false;  ///< it stands at a size that decides, not only in a special case
};

/// Sizes below 4 often have print statements of their own, so they decide only if there are no
/// others.
std::vector<bool> telling_pages(const std::vector<Remainder>& pages);

/// In the order in which they first appear.
std::vector<NumberSeries> find_series(const std::vector<Remainder>& pages, std::string_view after);

}  // namespace nqueens
