// From what a program printed to what it claims. Pure: no files, no clock, no terminal, and no
// sight of the reference counts. All the outputs of one program are read together, so that a
// reading holds for all its sizes.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/verify/judge.hpp"

namespace nqueens::programs {

/// So many runs show what all of a search's successes have in common.
constexpr int enough_successes = 4;

/// So often may one output go through its sizes.
constexpr std::size_t most_sweeps = 9;

/// A line of the output, cut short.
struct Quote {
  std::size_t line = 0;
  std::string text{};
};

struct Output {
  Problem problem;
  std::string text{};                ///< from plain_text()
  std::size_t first_line = 1;        ///< where it is a part of a file
  std::string row{};                 ///< as it was printed, if the text stands for a row of a table
  std::optional<Quote> stray_row{};  ///< a later row of that table, whose size cannot be read
};

/// What the user has said of the output. Each settles an ambiguity.
struct Hints {
  std::optional<Expect> expect{};
  std::vector<std::string> skip{};  ///< lines that hold one of these go, with a board under them
  std::string count_after{};
  std::string format{};  ///< a text format of `solve`, or "count"; then nothing else may be there

  bool skips(std::string_view line) const {
    return std::ranges::any_of(
        skip, [&](const std::string& text) { return line.find(text) != line.npos; });
  }
};

/// Something written as a board that cannot be given to the judge as one.
struct MalformedBoard {
  std::size_t line = 0;
  std::string defect{};
  std::string text{};             ///< as it was printed, cut short
  std::vector<Square> crowded{};  ///< the two queens that share a row, then all of them
};

/// A number that may be the count of solutions.
struct Stated {
  Count value = 0;
  bool negative = false;
  Quote where{};
  std::string label{};     ///< the text before it, which --count-after could name
  std::size_t output = 0;  ///< which of them it is in
  bool in_loop = false;    ///< its line is printed again and again, and this is the last one
  bool among_boards = false;
};

/// What the words beside a number call it. `named` is what --count-after points to.
enum class Role { none, work, cost, classes, reference, total, count, named };

/// The numbers that one slot of one print statement held over the sizes.
struct NumberSeries {
  std::vector<Stated> values{};  ///< at most one for each output, and in their order
  Role role = Role::none;
  bool is_bare = false;     ///< its line has no words
  bool is_size = false;     ///< it is N, and is called so
  bool is_measure = false;  ///< it has decimals or a unit's symbol
  bool is_listed = false;   ///< it is one of a row of figures, or of numbered lines

  bool in_loop() const { return values[0].in_loop; }
};

/// What an output says in words. Each is the last line of its kind.
struct Remarks {
  std::optional<Quote> denial{};     ///< "No solution"
  std::optional<Quote> surrender{};  ///< "No solution found", "stuck": it does not say none exists
  std::optional<Quote> success{};    ///< "Solution found"
  std::optional<Quote> error{};      ///< "Error: something broke"
};

/// Boards beside the answer that do not agree with it.
struct Mismatch {
  std::string_view what{};  ///< "it also draws a grid that is no solution"
  Quote where{};
};

/// What one output says, in one reading.
struct Reply {
  Claim claim{};
  std::vector<std::size_t> lines{};  ///< where each board starts
  std::vector<Board> copies{};       ///< shown in a second form, such as a grid under each list
  std::vector<std::size_t> copy_lines{};
  std::optional<MalformedBoard> malformed{};  ///< the first one
  std::size_t malformed_count = 0;
  bool says_none = false;
  bool is_bare = false;  ///< it has no word and no number but its boards
  bool blank = false;
  bool has_no_order = false;       ///< its boards are not sorted as a backtracker's are
  bool is_claimed = false;         ///< it says in so many words that it has a solution
  std::optional<Stated> stated{};  ///< where the claim's count comes from
  std::optional<Mismatch> mismatch{};
  Remarks remarks{};
  std::optional<Quote> stray{};  ///< the first line that is not in Hints::format
  std::size_t passed_over = 0;   ///< boards that only tell of the search
  std::string_view caveat{};     ///< why a wrong board may be no answer

  std::size_t shown() const { return claim.boards.size() + malformed_count; }
  bool answers() const { return shown() > 0 || stated; }
  bool is_unreadable() const {
    return claim.boards.empty() && !claim.count && !malformed && !says_none && !blank;
  }
};

/// One way to tell the answers among the boards. It leaves open which number is the count.
struct Reading {
  std::vector<Reply> replies{};  ///< one for each output
  std::vector<NumberSeries> series{};
  std::vector<Output> table{};     ///< as from split_table(), before or after all the boards
  std::optional<Expect> expect{};  ///< if the reading implies it
  std::string boards{};            ///< "92 grids, queen = 'X'"
  std::string premise{};           ///< what it takes for granted, unless every board is an answer
  bool has_trials = false;         ///< several boards may be several runs of a search for one
  bool needs_count = false;        ///< it is possible only if a series is the true count
  bool is_decisive = false;        ///< if one is, no other reading is possible
};

/// Every reading that the text supports, the likeliest first. It takes linear time. Every size must
/// be 1 or more.
std::vector<Reading> all_readings(const std::vector<Output>& outputs, const Hints& hints = {});

/// Saved output, which need not say its size and may hold several sizes under headings. Refuses
/// text that shows no size.
std::vector<Output> split_by_size(std::string text, std::optional<int> n = {});

/// The size of the boards at the start of the text, right or wrong, if that is 4 or more.
std::optional<int> size_of_first_boards(std::string_view text);

/// Whether the start of the text has solutions of two sizes or more.
bool shows_several_sizes(std::string_view text);

std::string_view to_string(Expect expect);

/// Blank lines and spaces at the ends of lines are free. The first other thing is Reply::stray.
std::vector<Reading> read_strictly(const std::vector<Output>& outputs, const Hints& hints);

/// Three or more lines that start with rising sizes up to `largest_tried_n`. A row with no number
/// is kept, so that it is judged. Empty if the text is no such table.
std::vector<Output> split_table(std::string_view text, std::size_t first_line = 1);

/// The tables that lines of figures may be, with the size as the first, second or third figure, or
/// as every other one. Much else looks like that, so only the counts can show that it is one.
std::vector<std::vector<Output>> split_comparison(std::string_view text);

/// "n=1 to n=6: 1, 0, 0, 2, 10, 4". Without a range, the row must start at N=1 or N=0. Empty if the
/// text is no such row.
std::vector<Output> split_row_of_counts(std::string_view text);

}  // namespace nqueens::programs
