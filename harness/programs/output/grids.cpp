// Boards that are drawn: N rows of N cells, a row to a line or many rows in nested lists.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>
#include <utility>

#include "harness/programs/output/alphabet.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

constexpr int far_gap = 1000;  // a gap that parts two boards, however the rows are spaced

struct Row {
  std::size_t begin = 0;
  std::size_t end = 0;
  int width = 0;
  int column = no_queen;
  int others = -1;     ///< where the columns of any further queens are kept
  int gap = 0;         ///< blank lines and rules since the row before
  bool alone = false;  ///< no words share its line
};

class GridFinder {
 public:
  GridFinder(const Alphabet& alphabet, const Page& page)
      : alphabet_(alphabet), text_(page.text), n_(page.n) {}

  Matches find() {
    if (text_.size() / n_ + 1 < static_cast<std::size_t>(n_) / 2) return {};
    read_lines();
    drop_rules();
    const int spacing = usual_gap();
    const std::span<const Row> rows = rows_;
    for (std::size_t first = 0, end = 1; first < rows.size(); first = end++) {
      while (end < rows.size() && rows[end].gap <= spacing) ++end;
      add_block(rows.subspan(first, end - first));
    }
    return std::move(found_);
  }

 private:
  using Cells = std::span<const boards::Cell>;

  void read_lines() {
    constexpr std::size_t long_line = 1 << 14;
    // Even a huge output has few distinct rows.
    std::unordered_map<std::string_view, std::vector<Row>> known;
    int gap = far_gap;
    for (std::size_t at = 0, line_end = 0; at < text_.size();) {
      if (at >= line_end) line_end = std::min(text_.find('\n', at), text_.size());
      line_ = text_.substr(at, line_end - at);
      if (const std::size_t close = line_.find(']', long_line); close != std::string_view::npos)
        line_ = line_.substr(0, close + 1);
      const auto old = known.find(line_);
      if (old == known.end()) read_line();
      const std::vector<Row>& rows = old == known.end() ? line_rows_ : old->second;
      if (old == known.end() && known.size() < 1000) known.emplace(line_, rows);
      if (rows.empty())
        gap = has_word(line_) || is_any(taken_mark, line_) ? far_gap : std::min(gap + 1, far_gap);
      for (Row row : rows) {
        row.begin += at;
        row.end += at;
        row.gap = std::exchange(gap, 0);
        rows_.push_back(row);
      }
      at += line_.size();
      if (at == line_end) ++at;
    }
  }

  static bool shows(const boards::Cell& cell, std::string_view symbol) {
    return symbol.size() == cell.symbol.size() &&
           (symbol.size() == 1 ? symbol[0] == cell.symbol[0] : symbol == cell.symbol);
  }

  bool is_queen(const boards::Cell& cell) const {
    // A completed puzzle may tell the given queens from the added ones.
    if (alphabet_.queen == "Q" || alphabet_.queen == "q")
      return shows(cell, alphabet_.queen) ||
             ((shows(cell, "Q") || shows(cell, "q")) && !is_empty(cell));
    if (!alphabet_.queen.empty()) return shows(cell, alphabet_.queen);
    return !shows(cell, alphabet_.empties[0]) && std::ranges::all_of(cell.symbol, is_digit);
  }

  bool is_empty(const boards::Cell& cell) const {
    return std::ranges::any_of(alphabet_.empties,
                               [&](const std::string& empty) { return shows(cell, empty); });
  }

  bool is_square(const boards::Cell& cell) const { return is_empty(cell) || is_queen(cell); }

  // The usual rows, ..Q. alone or in a list, need no cutting into cells. That is where the time
  // would go when no two lines are alike.
  bool read_packed_rows() {
    if (alphabet_.cut != boards::Cut::characters || n_ < least_telling_n ||
        alphabet_.queen.size() != 1 || alphabet_.empties[0].size() != 1)
      return false;
    const auto is_joint = [](char c) {
      return c == ' ' || c == '"' || c == ',' || c == '[' || c == ']';
    };
    for (std::size_t at = 0; at < line_.size(); ++at) {
      if (is_joint(line_[at])) continue;
      const std::string_view row = line_.substr(at, n_);
      const std::size_t column = row.find(alphabet_.queen[0]);
      const std::size_t end = at + row.size();
      if (column == row.npos || (end < line_.size() && !is_joint(line_[end])) ||
          std::ranges::count(row, alphabet_.empties[0][0]) != n_ - 1) {
        line_rows_.clear();
        return false;
      }
      line_rows_.push_back({at, end, n_, static_cast<int>(column)});
      line_rows_.back().alone = true;
      at = end;
    }
    return true;
  }

  // A queen that was given may have a letter of her own. She is then the one odd cell of her row.
  void name_odd_queen() {
    const auto is_odd = [&](const boards::Cell& cell) { return !is_empty(cell); };
    if (n_ < least_telling_n || std::ssize(cells_) != n_ || alphabet_.queen.size() != 1 ||
        !is_letter(alphabet_.queen[0]) || std::ranges::count_if(cells_, is_odd) != 1)
      return;
    std::string_view& symbol = std::ranges::find_if(cells_, is_odd)->symbol;
    if (symbol.size() == 1 && is_letter(symbol[0])) symbol = alphabet_.queen;
  }

  void read_line() {
    line_rows_.clear();
    if (read_packed_rows()) return;
    boards::cut_cells(line_, alphabet_.cut, cells_);
    name_odd_queen();
    const auto square = [&](const boards::Cell& cell) { return is_square(cell); };
    // The dot of "Done.", the Q of "Queens" and the 01 of a date are not squares.
    const auto glued = [&](std::size_t at) {
      return alphabet_.cut == boards::Cut::characters && at < line_.size() &&
             (is_letter(line_[at]) || is_digit(line_[at]) || is_any(line_[at], "-."));
    };
    for (auto end = cells_.begin(); end != cells_.end();) {
      const auto first = std::find_if(end, cells_.end(), square);
      end = std::find_if_not(first, cells_.end(), square);
      if (first == end) break;
      const std::size_t after = (end - 1)->end;
      if (end - first < std::max(n_, least_telling_n) && (glued(first->begin - 1) || glued(after)))
        continue;
      const std::size_t reach = std::min<std::size_t>(first->begin, 80);
      add_run({first, end}, !has_word(line_.substr(first->begin - reach, reach)) &&
                                !has_word(line_.substr(after, 80)));
    }
  }

  // Only some cells may have quotes, as in ['Q', None].
  std::string_view joint(Cells cells, std::size_t i) const {
    std::string_view text = line_.substr(cells[i - 1].end, cells[i].begin - cells[i - 1].end);
    if (text.size() > 1 && is_any(text.front(), "'\"")) text.remove_prefix(1);
    if (text.size() > 1 && is_any(text.back(), "'\"")) text.remove_suffix(1);
    return trim(text).empty() && !is_any(soft_break, text) ? text : trim(text);
  }

  // A run of squares is one row, or several that are joined more loosely than their cells.
  void add_run(Cells cells, bool alone) {
    const auto n = static_cast<std::size_t>(n_);
    if (cells.size() > n && cells.size() <= n + 2 && is_label(cells.front()))
      cells =
          cells.subspan(1, cells.size() == n + 2 && is_label(cells.back()) ? n : cells.size() - 1);
    if (cells.size() <= n + 1 && (n > 1 || cells.size() == 1)) return add_row(cells, alone);
    const std::string_view tight = n == 1 ? "" : joint(cells, 1);
    for (std::size_t first = 0, end = 1; first < cells.size(); first = end++) {
      while (end < cells.size() && joint(cells, end) == tight) ++end;
      // A flat list of squares is a board, but a rule of that length is none.
      const auto queen = [&](const boards::Cell& cell) { return is_queen(cell); };
      const bool is_flat =
          end - first == n * n && std::ranges::any_of(cells.subspan(first, n * n), queen);
      const std::size_t width = is_flat ? n : end - first;
      for (std::size_t at = first; at < end; at += width)
        add_row(cells.subspan(at, width), alone || cells.size() >= n * (n - 1));
    }
  }

  // In a grid of digits, the numbers of the other rows give away those of rows 0 and 1.
  bool is_label(const boards::Cell& cell) {
    if (cell.symbol.size() != 1 || !is_digit(cell.symbol[0])) return false;
    if (!labelled_) {
      labelled_ = n_ == 1;
      for (std::size_t at = 0; at < text_.size() && !*labelled_;
           at += line_at(text_, at).size() + 1) {
        const std::string_view line = line_at(text_, at);
        const std::size_t digit = line.find_first_of("0123456789");
        labelled_ = digit != line.npos && token_at(line, digit).text == "2" && !has_word(line) &&
                    line.size() > digit + n_;
      }
    }
    return *labelled_;
  }

  void add_row(Cells cells, bool alone) {
    Row row{cells.front().begin, cells.back().end, static_cast<int>(cells.size())};
    row.alone = alone;
    std::vector<int> others;
    for (int column = 0; column < row.width; ++column) {
      if (!is_queen(cells[column])) continue;
      if (row.column == no_queen)
        row.column = column;
      else
        others.push_back(column);
    }
    const bool mixed = row.column != no_queen && std::ssize(others) + 1 < row.width;
    const bool prompted = rows_.empty() || trim(line_.substr(0, row.begin)).ends_with(':');
    const bool is_row = row.width == n_ ? alone || mixed || prompted || n_ == 1
                                        : alone && mixed && row.width > 2 && 2 * row.width > n_;
    if (!is_row) return;
    if (!others.empty()) {
      row.others = static_cast<int>(others_.size());
      others_.push_back(std::move(others));
    }
    line_rows_.push_back(row);
  }

  // A rule may be drawn with one of the board's symbols. It then has whole boards on either side.
  void drop_rules() {
    const std::span<const Row> rows = rows_;
    const auto is_board = [&](std::span<const Row> side) {
      const auto has_one_queen = [](const Row& row) {
        return row.column != no_queen && row.others < 0;
      };
      return side.empty() ||
             (std::ssize(side) >= n_ && std::ranges::all_of(side.first(n_), has_one_queen));
    };
    std::size_t kept = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Row& row = rows[i];
      const bool is_uniform = row.column == no_queen ||
                              (row.others >= 0 && std::ssize(others_[row.others]) + 1 == row.width);
      const bool rule = is_uniform && rows.size() > 1 && kept % n_ == 0 &&
                        is_board(rows.subspan(i + 1)) &&
                        is_board(rows.first(kept).last(std::min<std::size_t>(kept, n_)));
      if (!rule) rows_[kept++] = row;
    }
    rows_.resize(kept);
  }

  // Some programs put a blank line or a rule after every row.
  int usual_gap() const {
    std::map<int, std::size_t> tally{{0, 0}};
    for (const Row& row : std::span(rows_).first(std::min<std::size_t>(rows_.size(), 1000)))
      if (row.gap < far_gap && row.column != no_queen) ++tally[row.gap];
    if (tally.size() == 1 && rows_.size() > 1 && rows_[1].gap < far_gap) return rows_[1].gap;
    return commonest(tally)->first;
  }

  // Boards that stand side by side share N lines, in which nothing but spaces parts them.
  bool add_side_by_side(std::span<const Row> rows) {
    const std::size_t across = rows.size() / n_;
    if (n_ == 1 || across < 2 || rows.size() % n_ != 0) return false;
    for (std::size_t i = 1; i < rows.size(); ++i) {
      const std::string_view between =
          text_.substr(rows[i - 1].end, rows[i].begin - rows[i - 1].end);
      if (is_any('\n', between) != (i % across == 0) ||
          between.find_first_of("[,\"") != std::string_view::npos)
        return false;
    }
    for (std::size_t board = 0; board < across; ++board) {
      std::vector<Row> own;
      for (std::size_t i = board; i < rows.size(); i += across) own.push_back(rows[i]);
      add_board(own);
    }
    return true;
  }

  void add_block(std::span<const Row> rows) {
    if (add_side_by_side(rows)) return;
    const auto n = static_cast<std::size_t>(n_);
    const auto is_telling = [&](const Row& row) {
      return row.column != no_queen && (row.alone || rows.size() > 1);
    };
    if (rows.size() < n && std::ranges::none_of(rows, is_telling)) return;
    const std::size_t first = found_.size();
    const std::size_t spare = rows.size() % n;
    for (std::size_t at = 0; at + n <= rows.size(); at += n) add_board(rows.subspan(at, n));
    if (spare > 0) {
      if (rows.size() < 2 * n) found_.resize(first);
      const Row& start = rows.size() < 2 * n ? rows[0] : rows[rows.size() - spare];
      found_.push_back({.begin = start.begin, .end = rows.back().end, .certain = rows.size() > 2});
      found_.back().defect =
          rows.size() < 2 * n
              ? wrong_length(rows.size(), "row", n_)
              : fmt::format("the boards up to here have {} in all, which {} does not divide",
                            counted(rows.size(), "row"), n);
    }
  }

  void add_board(std::span<const Row> rows) {
    Match& match = found_.emplace_back(Match{rows.front().begin, rows.back().end});
    const char first = text_[match.begin];
    match.certain = n_ > 1 || (rows[0].alone && (first == 'Q' || (first & 0x80) != 0));
    queens_.clear();
    for (int i = 0; i < n_; ++i) {
      const Row& row = rows[i];
      if (row.width != n_) {
        match.defect = fmt::format("row {} from the top has {}, not {}", i + 1,
                                   counted(row.width, "square"), n_);
        return;
      }
      if (const std::size_t end = row.alone ? text_.npos : text_.find('\n', row.end);
          i + 1 < n_ && end < rows[i + 1].begin && has_word(text_.substr(row.end, end - row.end)))
        match.aside = text_.substr(row.end, end - row.end);
      if (row.column != no_queen) queens_.push_back({i, row.column});
      if (row.others >= 0)
        for (const int column : others_[row.others]) queens_.push_back({i, column});
    }
    place_queens(match, queens_, n_);
  }

  const Alphabet& alphabet_;
  std::string_view text_;
  int n_;
  std::optional<bool> labelled_;
  std::string_view line_;
  std::vector<boards::Cell> cells_;
  std::vector<Row> line_rows_;
  std::vector<Row> rows_;
  std::vector<std::vector<int>> others_;
  std::vector<Square> queens_;
  Matches found_;
};

}  // namespace

std::vector<Form> grid_forms(const Pages& samples) {
  std::vector<Form> forms;
  for (const Alphabet& alphabet : guess_alphabets(samples))
    forms.push_back(
        {.noun = "grid",
         .detail = alphabet.queen.empty() ? "numbered queens" : "queen = " + quote(alphabet.queen),
         // Any word has a rare letter among common ones.
         .loose = alphabet.queen.empty() ||
                  (alphabet.empties.size() > 1 && has_word(join(alphabet.empties, ""))),
         .find = [alphabet](const Page& page) { return GridFinder(alphabet, page).find(); }});
  return forms;
}

}  // namespace nqueens::programs
