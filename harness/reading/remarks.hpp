// What a program says in words: that there is no solution, that it gave up, that something broke.
#pragma once

#include "harness/reading/counts.hpp"
#include "harness/reading/reading.hpp"

namespace nqueens {

Remarks find_remarks(const Remainder& rest);

/// The line around an offset, without the marks of boards that were taken out of it.
Quote quote_at(const Remainder& rest, std::size_t at);

/// "Conflicts: 2" with or after the last board, by which a search admits that it is no solution.
std::optional<Quote> find_attacks_left(const Remainder& rest);

/// A line that shows that there are boards in a form that is not known here, if at least `count`
/// lines look like that. Such boards must not pass as noise around a right count.
std::optional<Quote> find_unread_boards(const Remainder& rest, Count count);

}  // namespace nqueens
