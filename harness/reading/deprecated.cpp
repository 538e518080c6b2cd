// Released functions that the product no longer calls.
#include "harness/reading/counts.hpp"
#include "harness/reading/reading.hpp"
#include "harness/support/error.hpp"

namespace nqueens {

Reading read_outputs(const std::vector<Output>& outputs, const Hints& hints) {
  Readings readings = all_readings(outputs, hints);
  if (readings.possible.size() > 1)
    refuse("the output can be read in several ways; give --expect, --count-after or --skip");
  return std::move(readings.possible[0]);
}

std::vector<std::optional<Statement>> settle_counts(const std::vector<Remainder>& pages,
                                                    std::string_view after) {
  const CountReadings readings = read_counts(pages, after);
  if (readings.possible.size() > 1)
    refuse("several numbers could be the count; give the text before it with --count-after TEXT");
  return readings.possible[0];
}

}  // namespace nqueens
