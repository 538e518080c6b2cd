// Lines that tell of a depth-first search: "Placing queen at (2, 1)", or a list that grows and
// shrinks. They are known by their structure, and are set aside before anything is read.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/programs/output/reading.hpp"

namespace nqueens::programs {

class Narration {
 public:
  /// Learns which of a program's print statements narrate, from the start of each output.
  explicit Narration(const std::vector<Output>& outputs);

  /// The text with those lines emptied, if the program has any.
  std::optional<std::string> hide(std::string_view text, int n) const;

  /// A list with no words is a whole board just before that board is shown as an answer.
  bool has_bare_lists() const { return keys_.contains("") || keys_.contains("["); }

 private:
  bool narrates(std::string_view line, int n, bool is_first, bool is_last) const;

  std::set<std::string> keys_;
};

}  // namespace nqueens::programs
