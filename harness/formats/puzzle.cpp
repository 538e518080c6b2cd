#include "harness/formats/puzzle.hpp"

#include <algorithm>
#include <cstdlib>

#include "algorithms/core/words.hpp"
#include "harness/formats/csplib.hpp"
#include "harness/formats/squares.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view grid_advice =
    "draw N rows of N cells, with Q for a queen, x for a blocked square and . for the rest";

// A row's cells as Q, x and '.'; empty if the line is no row.
std::string grid_row(std::string_view line) {
  const bool of_digits = line.find_first_not_of("01 \t,;|[]\"'") == std::string_view::npos;
  if (!of_digits) {  // then numbers at either end are rank labels
    line.remove_prefix(std::min(line.find_first_not_of(digits), line.size()));
    line = line.substr(0, line.find_last_not_of(digits) + 1);
  }
  const auto among = [](char32_t code, std::u32string_view set) {
    return set.find(code) != std::u32string_view::npos;
  };
  std::string cells;
  while (!line.empty()) {
    const char32_t code = take_character(line).value_or('?');
    if (among(code, U"Qq♛♕") || (of_digits && code == '1'))
      cells += 'Q';
    else if (among(code, U"Xx#×"))
      cells += 'x';
    else if (among(code, U"._-·") || (of_digits && code == '0'))
      cells += '.';
    else if (!among(code, U" \t,;|[]\"'"))
      return {};
  }
  return cells;
}

Puzzle from_rows(const std::vector<std::string>& rows, const std::string& name, std::string form) {
  if (std::ssize(rows) > largest_puzzle)
    refuse("'{}' has {} rows; a puzzle can have N up to {}", name, rows.size(), largest_puzzle);
  Puzzle puzzle{.n = static_cast<int>(rows.size()), .form = std::move(form)};
  for (int row = 0; row < puzzle.n; ++row) {
    if (rows[row].size() != rows.size())
      refuse("'{}' is {} of {}, but row {} has {}; make the board square", name, puzzle.form,
             counted(rows.size(), "row"), row + 1, counted(rows[row].size(), "cell"));
    for (int column = 0; column < puzzle.n; ++column) {
      if (rows[row][column] == 'Q') puzzle.given.push_back({row, column});
      if (rows[row][column] == 'x') puzzle.blocked.push_back({row, column});
    }
  }
  return puzzle;
}

// Other lines may stand above and below the rows: a title, file letters. A row with a typing
// mistake looks like one of them, but then the board is not square.
Puzzle parse_grid(const std::vector<std::string>& lines, const std::string& name) {
  std::vector<std::string> rows;
  std::size_t stray = 0;  // the line most like a mistyped row
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    if (line.find_first_not_of("+-= ") == std::string_view::npos &&
        line.find_first_of("+=") != std::string_view::npos)
      continue;  // a border
    if (std::string row = grid_row(line); !row.empty())
      rows.push_back(std::move(row));
    else if (!line.empty() && (stray == 0 || line.find("..") != std::string_view::npos ||
                               line.find(". .") != std::string_view::npos))
      stray = i + 1;
  }
  if (stray != 0 && (rows.empty() || rows.size() < rows.front().size()))
    refuse("line {} of '{}', {}, is no row of a grid, nor FEN or CSPLib; {}", stray, name,
           quote(trim(lines[stray - 1])), grid_advice);
  if (rows.empty()) refuse("'{}' holds no board; {}", name, grid_advice);
  return from_rows(rows, name, "a grid");
}

// The first word of a line, if it has the letters of a FEN board and its slashes.
std::string fen_word(std::string_view line) {
  line = trim(line);
  const std::string word = lowercase(line.substr(0, line.find_first_of(" \t")));
  const bool is_fen = word.find_first_not_of("0123456789/qxkrbnp") == std::string::npos &&
                      std::count(word.begin(), word.end(), '/') > 0 && word.front() != '/';
  return is_fen ? word : "";
}

Puzzle parse_fen(const std::string& word, const std::string& name) {
  const auto n = std::count(word.begin(), word.end(), '/') + 1;
  if (n > largest_puzzle)
    refuse("'{}' has {} rows; a puzzle can have N up to {}", name, n, largest_puzzle);
  std::vector<std::string> rows;
  for (const std::string& rank : split(word, '/')) {
    std::string& row = rows.emplace_back();
    for (std::size_t at = 0; at < rank.size();) {
      const std::size_t end = std::min(rank.find_first_not_of(digits, at), rank.size());
      const Count empty = end == at ? 0 : parse_count(rank.substr(at, end - at)).value_or(n + 1);
      if (empty + row.size() > static_cast<Count>(n))
        refuse("'{}' is FEN of {} rows, but row {} is longer; make the board square", name, n,
               rows.size());
      row.append(static_cast<std::size_t>(empty), '.');
      if (end < rank.size() && rank[end] != 'q' && rank[end] != 'x')
        refuse("'{}' has the piece '{}'; use only Q, and x for a blocked square", name, rank[end]);
      if (end < rank.size()) row += rank[end] == 'q' ? 'Q' : 'x';
      at = end + 1;
    }
  }
  return from_rows(rows, name, "FEN");
}

bool in_order(Square a, Square b) { return a.row != b.row ? a.row < b.row : a.column < b.column; }

void sort_without_repeats(std::vector<Square>& squares) {
  std::sort(squares.begin(), squares.end(), in_order);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
}

}  // namespace

Puzzle parse_puzzle(std::string_view text, const std::string& name, std::optional<int> diagonals) {
  const std::vector<std::string> lines = split(text, '\n');
  if (std::optional<Puzzle> puzzle = parse_csplib(lines, name, diagonals)) return *puzzle;
  if (diagonals) refuse("'{}' has no list of diagonals; leave out --diagonals", name);
  std::vector<std::string> fens;
  for (const std::string& line : lines) {
    // Three numbers are a date above the board, unless they are the empty 3 x 3 board.
    const std::string word = fen_word(line);
    const bool is_date = word.find_first_not_of("0123456789/") == std::string::npos &&
                         std::count(word.begin(), word.end(), '/') == 2 && word != "3/3/3";
    if (!word.empty() && !is_date) fens.push_back(word);
  }
  if (fens.size() > 1) refuse("'{}' holds {} FEN boards; keep one", name, fens.size());
  return fens.empty() ? parse_grid(lines, name) : parse_fen(fens.front(), name);
}

std::vector<Square> parse_given(std::string_view names, int n) {
  return parse_given(names, n, "--given");
}

std::vector<Square> parse_given(std::string_view names, int n, std::string_view option) {
  std::vector<Square> squares;
  for (const std::string& name : split(join(split(names, ' '), ","), ',')) {
    if (name.empty()) continue;
    const std::optional<Square> square = parse_square(name, n);
    if (!square) refuse("{} has {}, which is no square; write b4,d5", option, quote(name));
    if (!is_on_board(*square, n))
      refuse("{} has {}, which is off the {} x {} board; {}", option, quote(name), n, n,
             n == 0 ? "raise N" : "give squares from a1 to " + square_name({0, n - 1}, n));
    squares.push_back(*square);
  }
  if (squares.empty()) refuse("{} names no square; write b4,d5", option);
  return squares;
}

Problem to_problem(Puzzle puzzle) {
  const int n = puzzle.n;
  if (puzzle.given.empty() && puzzle.blocked.empty()) return Problem(n);
  if (n > largest_puzzle) refuse("N is {}; a puzzle can have N up to {}", n, largest_puzzle);
  sort_without_repeats(puzzle.given);
  sort_without_repeats(puzzle.blocked);
  for (auto queen = puzzle.given.begin(); queen != puzzle.given.end(); ++queen) {
    if (std::binary_search(puzzle.blocked.begin(), puzzle.blocked.end(), *queen, in_order))
      refuse("the given queen on {} stands on a blocked square; move it", square_name(*queen, n));
    for (auto other = puzzle.given.begin(); other != queen; ++other) {
      const int down = queen->row - other->row;
      const int across = std::abs(queen->column - other->column);
      if (down == 0 || across == 0 || down == across)
        refuse("the given queens on {} and {} attack each other; move or remove one",
               square_name(*other, n), square_name(*queen, n));
    }
  }
  return {n, std::move(puzzle.given), std::move(puzzle.blocked)};
}

std::string puzzle_text(const Problem& problem) {
  std::vector<std::string> rows(problem.n(), std::string(problem.n(), '.') + "\n");
  for (const Square square : problem.blocked()) rows[square.row][square.column] = 'x';
  for (const Square queen : problem.given()) rows[queen.row][queen.column] = 'Q';
  return join(rows, "");
}

}  // namespace nqueens
