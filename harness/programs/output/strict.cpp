// Output in a format that was named, so that nothing is inferred.
#include <algorithm>
#include <charconv>

#include "harness/boards/fen.hpp"
#include "harness/boards/squares.hpp"
#include "harness/programs/output/form.hpp"
#include "harness/programs/output/reading.hpp"
#include "harness/programs/output/remarks.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  for (line = trim(line); !line.empty(); line = trim(line.substr(fields.back().size())))
    fields.push_back(line.substr(0, line.find_first_of(" \t")));
  return fields;
}

std::optional<int> column_of(std::string_view field) {
  int column = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), column);
  return error == std::errc() && end == field.data() + field.size() ? std::optional(column)
                                                                    : std::nullopt;
}

class StrictReader {
 public:
  StrictReader(const Output& output, bool only_last)
      : only_last_(only_last),
        rest_{{output.text, output.problem.n()}, 0, output.first_line},
        text_(output.text),
        n_(output.problem.n()),
        line_(output.first_line) {}

  Reply read(std::string_view format) {
    const bool whole = format == "json"       ? read_object()
                       : format == "leetcode" ? read_boards(true) && !next()
                                              : read_lines(format);
    if (!whole || rows_ > 0)
      reply_.stray = quote_at(rest_, whole ? start_ : std::min(at_, text_.find_last_not_of(" \n")));
    reply_.blank = trim(text_).empty();
    reply_.says_none = !reply_.blank && reply_.shown() == 0 && reply_.claim.count.value_or(0) == 0;
    if (reply_.blank && is_listed(format, "count json leetcode")) reply_.stray = Quote{line_, ""};
    return std::move(reply_);
  }

 private:
  void add_row(const std::vector<int>& columns) {
    if (rows_ == 0) start_ = at_;
    for (const int column : columns) queens_.push_back({rows_, column});
    ++rows_;
  }

  bool add_grid_row(std::string_view row) {
    if (std::ssize(row) != n_ || row.find_first_not_of(".Q") != row.npos) return false;
    std::vector<int> columns;
    for (std::size_t at = row.find('Q'); at != row.npos; at = row.find('Q', at + 1))
      columns.push_back(static_cast<int>(at));
    add_row(columns);
    return true;
  }

  bool end_board() {
    if (rows_ != n_) return false;
    line_ += count_line_ends(text_.substr(counted_, start_ - counted_));
    counted_ = start_;
    if (only_last_) reply_ = {.passed_over = reply_.passed_over + reply_.shown()};
    Match match;
    place_queens(match, queens_, n_);
    if (match.defect.empty()) {
      reply_.claim.boards.push_back(std::move(match.board));
      reply_.lines.push_back(line_);
    } else if (reply_.malformed_count++ == 0) {
      reply_.malformed = {line_, match.defect, quote_at(rest_, start_).text + "\n", match.crowded};
    }
    rows_ = 0;
    queens_.clear();
    return true;
  }

  bool add_squares(const std::vector<Square>& queens) {
    start_ = at_;
    queens_ = queens;
    rows_ = n_;
    return end_board();
  }

  // A rank's number and its cells, or the line of file letters that ends the board.
  bool read_drawn_line(const std::vector<std::string_view>& fields) {
    if (rows_ == n_) {
      for (int column = 0; column < std::ssize(fields); ++column)
        if (fields[column] != column_letters(column)) return false;
      return std::ssize(fields) == n_ && end_board();
    }
    std::string row;
    for (std::size_t i = 1; i < fields.size(); ++i)
      for (const char cell : fields[i])
        if (!is_any(cell, "[]")) row += cell == 'x' ? '.' : cell;
    return column_of(fields[0]) == n_ - rows_ && add_grid_row(row);
  }

  bool read_line(std::string_view line, std::string_view format) {
    if (format == "grid") return add_grid_row(line) && (rows_ < n_ || end_board());
    if (format == "board") return read_drawn_line(fields_of(line));
    if (format == "fen") {
      const std::optional<boards::Fen> fen = boards::read_fen(line);
      return fen && fen->n == n_ && fen->defect.empty() && fen->blocked.empty() &&
             add_squares(fen->queens);
    }
    if (format == "count") {
      if (reply_.stated || !parse_count(line)) return false;
      reply_.claim.count = parse_count(line);
      reply_.stated = {*reply_.claim.count, false, quote_at(rest_, at_)};
      return true;
    }
    std::vector<Square> queens;
    for (const std::string_view field : fields_of(line)) {
      std::optional<Square> square;
      if (format == "algebraic") square = boards::parse_square(field, n_);
      if (format == "columns" && column_of(field))
        square = {static_cast<int>(queens.size()), *column_of(field)};
      if (!square) return false;
      queens.push_back(*square);
    }
    return std::ssize(queens) == n_ && add_squares(queens);
  }

  bool read_lines(std::string_view format) {
    for (; at_ < text_.size(); at_ += line_at(text_, at_).size() + 1) {
      const std::string_view line = trim(line_at(text_, at_));
      if (!line.empty() && !read_line(line, format)) return false;
    }
    return true;
  }

  Token next() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return token_at(text_, at_);
  }

  bool take(std::string_view mark) {
    if (!next().is_mark(mark)) return false;
    ++at_;
    return true;
  }

  // Python prints its strings in single quotes.
  std::optional<std::string_view> take_string() {
    if (!next().is_mark("\"'")) return std::nullopt;
    const std::size_t end = text_.find(text_[at_], at_ + 1);
    if (end == text_.npos) return std::nullopt;
    const std::size_t begin = std::exchange(at_, end + 1) + 1;
    return text_.substr(begin, end - begin);
  }

  template <class Item>
  bool read_list(std::string_view open, std::string_view close, Item item) {
    if (!take(open)) return false;
    if (take(close)) return true;
    while (item())
      if (!take(",")) return take(close);
    return false;
  }

  bool read_boards(bool of_strings) {
    const auto row = [&] {
      if (of_strings) return add_grid_row(take_string().value_or(""));
      const Token column = next();
      if (!column.is_number()) return false;
      add_row({column.value()});
      at_ = column.end();
      return true;
    };
    return read_list("[", "]", [&] { return read_list("[", "]", row) && end_board(); });
  }

  // Members other than "boards" and "n" may hold anything but a list of lists.
  bool read_value(int depth) {
    if (take_string()) return true;
    const Token token = next();
    const auto value = [&] { return depth < 1 && read_value(depth + 1); };
    if (token.is_mark("[")) return read_list("[", "]", value);
    if (token.is_mark("{"))
      return read_list("{", "}", [&] { return take_string() && take(":") && value(); });
    at_ = token.end();
    return token && token.kind != Token::Kind::mark;
  }

  bool read_object() {
    bool has_boards = false;
    const auto member = [&] {
      const std::optional<std::string_view> name = take_string();
      if (!name || !take(":") || (name == "n" && next().text != std::to_string(n_))) return false;
      return name == "boards" ? !std::exchange(has_boards, true) && read_boards(false)
                              : read_value(0);
    };
    return read_list("{", "}", member) && has_boards && !next();
  }

  bool only_last_;
  Prose rest_;
  std::string_view text_;
  int n_;
  std::size_t line_;
  std::size_t at_ = 0;
  std::size_t start_ = 0;    // of the board being read
  std::size_t counted_ = 0;  // the offset that line_ is the line of
  int rows_ = 0;
  std::vector<Square> queens_;
  Reply reply_;
};

}  // namespace

std::vector<Reading> read_strictly(const std::vector<Output>& outputs, const Hints& hints) {
  std::vector<Reading> only(1);
  std::vector<Reply>& replies = only[0].replies;
  std::size_t boards = 0;
  Expect expect = hints.format == "count" ? Expect::count : Expect::one;
  for (const Output& output : outputs) {
    replies.push_back(StrictReader(output, hints.expect == Expect::last).read(hints.format));
    boards += replies.back().shown();
    if (replies.back().shown() > 1) expect = Expect::all;
  }
  only[0].expect = hints.expect.value_or(expect);
  if (boards > 0) only[0].boards = counted(boards, "board");
  return only;
}

}  // namespace nqueens::programs
