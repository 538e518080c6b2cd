// Drawings whose empty squares are blank, so that only its place in the line shows a queen's
// column.
#include <algorithm>
#include <numeric>

#include "harness/boards/cells.hpp"
#include "harness/programs/output/form.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

struct AlignedRow {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<int> offsets{};  ///< of its queens
  bool starts_block = false;
};

std::vector<int> queen_offsets(std::string_view line, std::string_view queen) {
  std::vector<int> offsets;
  for (std::size_t at = line.find(queen); at != std::string_view::npos;
       at = line.find(queen, at + 1)) {
    const std::size_t after = at + queen.size();
    if (after < line.size() && is_digit(line[after])) return {};  // #1 is a heading
    offsets.push_back(static_cast<int>(display_width(line.substr(0, at))));
  }
  return offsets;
}

// Empty unless most rows have fewer symbols than squares; the others are ordinary grids.
std::vector<AlignedRow> find_rows(const Page& page, std::string_view queen) {
  constexpr std::size_t longest_line = 1000;
  std::vector<AlignedRow> rows;
  std::vector<boards::Cell> cells;
  std::size_t sparse = 0;
  bool parted = true;
  for (std::size_t at = 0; at < page.text.size();) {
    const std::string_view line = line_at(page.text, at);
    const bool prose = line.size() > longest_line || has_word(line);
    AlignedRow row{at, at + line.size(), prose ? std::vector<int>{} : queen_offsets(line, queen),
                   parted};
    at += line.size() + 1;
    parted = row.offsets.empty() && (parted || prose || trim(line).empty());
    if (row.offsets.empty()) continue;
    boards::cut_cells(line, boards::Cut::characters, cells);
    if (std::ssize(cells) < page.n || page.n < least_telling_n) ++sparse;
    rows.push_back(std::move(row));
  }
  return 4 * sparse > 3 * rows.size() ? rows : std::vector<AlignedRow>{};
}

Matches find_aligned(const Page& page, std::string_view queen) {
  if (page.text.find(queen) == std::string_view::npos) return {};
  const std::vector<AlignedRow> rows = find_rows(page, queen);
  if (rows.empty()) return {};
  // A solution uses every column, so the queens themselves mark out the board.
  int left = rows[0].offsets[0];
  int pitch = 0;
  for (const AlignedRow& row : rows) {
    left = std::min(left, row.offsets[0]);
    pitch = std::gcd(pitch, row.offsets[0] - rows[0].offsets[0]);
  }
  Matches found;
  for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
    std::vector<Square> queens;
    int height = 0;
    for (; height < page.n && end < rows.size() && (height == 0 || !rows[end].starts_block);
         ++end) {
      for (const int offset : rows[end].offsets)
        queens.push_back({height, (offset - left) / std::max(pitch, 1)});
      ++height;
    }
    Match& match = found.emplace_back(Match{rows[first].begin, rows[end - 1].end});
    match.certain = true;
    if (height == page.n)
      place_queens(match, queens, page.n);
    else
      match.defect = wrong_length(height, "filled row", page.n);
  }
  return found;
}

}  // namespace

std::vector<Form> aligned_forms(const Pages& /*samples*/) {
  std::vector<Form> forms;
  for (const char* queen : {"Q", "q", "♛", "♕", "X", "#", "*"})
    forms.push_back({.noun = "drawing",
                     .detail = "queen = " + quote(queen),
                     .loose = true,
                     .find = [queen](const Page& page) { return find_aligned(page, queen); }});
  return forms;
}

}  // namespace nqueens::programs
