// A form is one way to write a board. Each family proposes forms that might fit some samples of
// output, and the one that explains the samples best is then used on everything.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/board.hpp"

namespace nqueens::programs {

/// Plain text that should hold boards of one size.
struct Page {
  std::string_view text{};
  int n = 0;
};

using Pages = std::vector<Page>;

/// Below this size a board is so few numbers that banners and headings are full of them.
constexpr int least_telling_n = 4;

/// Where the size is not given, every one up to this is tried; above it, a few guesses.
constexpr int largest_tried_n = 32;

/// Something that is written as a board, right or wrong.
struct Match {
  std::size_t begin = 0;
  std::size_t end = 0;
  Board board{};                  ///< empty if there is a defect
  std::string defect{};           ///< why no Board can hold it: "a board has 7 rows, not 8"
  std::vector<Square> crowded{};  ///< all its queens, if the defect is two in a row
  std::string_view aside{};       ///< words to the right of a grid's rows
  bool certain = false;           ///< brackets or several lines show that it is no stray number

  /// N rows of N squares, whatever stands on them.
  bool is_whole() const { return defect.empty() || !crowded.empty(); }
};

using Matches = std::vector<Match>;

struct Form {
  std::string noun{};         ///< "grid"
  std::string detail{};       ///< "queen = 'X'"
  bool transposable = false;  ///< nothing in it says which way the rows run
  bool loose = false;         ///< noise often looks like it, so it needs more proof
  std::function<Matches(const Page&)> find{};
};

std::vector<Form> grid_forms(const Pages& samples);
std::vector<Form> aligned_forms(const Pages& samples);
std::vector<Form> list_forms(const Pages& samples);
std::vector<Form> pair_forms(const Pages& samples);
std::vector<Form> square_forms(const Pages& samples);
std::vector<Form> fen_forms(const Pages& samples);
std::vector<Form> dimacs_forms(const Pages& samples);

/// The most numbers that stand together as a list.
std::size_t longest_list(std::string_view text);

/// Fills in the board, or the defect, from queens in any order.
void place_queens(Match& match, const std::vector<Square>& queens, int n);

/// "a board has 7 rows, not 8"
std::string wrong_length(std::size_t length, std::string_view noun, int n);

/// The first entry of a map that has the highest tally.
auto commonest(const auto& tally) {
  return std::ranges::max_element(tally, {}, [](const auto& entry) { return entry.second; });
}

/// How well a form explains some pages.
struct Fit {
  std::size_t solutions = 0;
  std::size_t full = 0;    ///< a queen on the board in every row, attacks or not
  std::size_t shaped = 0;  ///< the same, but not all in one column
  std::size_t whole = 0;   ///< N rows of N squares, whatever stands on them
  std::size_t broken = 0;  ///< the rest, but for a stray row or two
  std::size_t pages = 0;   ///< those with a match
  std::size_t bytes = 0;   ///< of the whole boards
};

struct Choice {
  Form form{};
  Fit fit{};

  /// A loose form must explain far more than a strict one, whose defects it may not see.
  std::size_t weight() const { return fit.solutions * (form.loose ? 1 : 3); }
};

/// The form that explains the pages best, if any does. Of a long page it reads both ends only.
std::optional<Choice> choose_form(const Pages& pages, std::size_t sample_bytes = 1 << 16);

}  // namespace nqueens::programs
