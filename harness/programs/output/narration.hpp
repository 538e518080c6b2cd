// Lines that tell of the search: "Placing queen at (2, 1)", or a list that grows and shrinks. They
// are known by their structure, and are set aside before boards and counts are looked for.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "harness/programs/output/form.hpp"

namespace nqueens::programs {

class Narration {
 public:
  /// Learns which of a program's print statements narrate, from the start of each page.
  explicit Narration(const Pages& pages);

  /// The text with those lines emptied, if the program has any.
  std::optional<std::string> hide(const Page& page) const;

  /// Such a list is a whole board just before that board is shown as an answer.
  bool has_partial_lists() const { return !partial_lists_.empty(); }

 private:
  bool narrates(std::string_view line, int n, bool may_be_count) const;

  std::map<std::string, int> moves_;
  std::map<std::string, int> partial_lists_;
};

}  // namespace nqueens::programs
