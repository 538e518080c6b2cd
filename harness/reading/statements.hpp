// The numbers in the text around the boards, and what the words beside each say that it is.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/count.hpp"
#include "harness/reading/form.hpp"

namespace nqueens {

struct Statement {
  /// From the least to the most likely to be the number of solutions.
  enum class Kind {
    size,     ///< N itself: "8 queens"
    unknown,  ///< among words that say nothing to us
    unique,   ///< "12 unique solutions"
    bare,     ///< on a line without words
    count,    ///< "92 solutions", "total: 92"
  };

  Kind kind = Kind::unknown;
  Count value = 0;
  bool negative = false;
  std::size_t at = 0;
  std::string frame{};
  bool says_solutions = false;  ///< its line has that very word, or calls it the program's own
};

/// Leaves out times, node counts and the numbers of headings. If `after` is not empty, only the
/// numbers that follow that text are taken.
std::vector<Statement> find_statements(const Page& page, std::string_view after);

/// Spells 14 200 as 14,200, on a board that is large enough for such a count.
std::string regroup(std::string_view line, int n);

/// "No solution exists", `[]`, `-1`, `None`.
bool says_none(std::string_view text);

/// The size that a line names: "N = 8", "8x8", "8 queens".
std::optional<int> named_size(std::string_view line);

/// The first word of the text that is in the list, in any letter case. Empty if there is none.
std::string_view find_word(std::string_view text, std::string_view list);

}  // namespace nqueens
