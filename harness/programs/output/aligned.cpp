// Drawings whose cells cannot be told apart, so that only her place in the line shows a queen's
// column.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "harness/programs/output/form.hpp"
#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/encoding.hpp"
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

bool is_prose(std::string_view line) { return line.size() > 1000 || has_word(line); }

std::vector<int> queen_offsets(std::string_view line, std::string_view queen) {
  const std::string_view bare = trim(line);
  if (bare.starts_with(queen) && parse_count(bare.substr(1)) && !bare.substr(1).starts_with("00"))
    return {};  // #1
  std::vector<int> offsets;
  for (std::size_t at = line.find(queen); at != std::string_view::npos;
       at = line.find(queen, at + 1))
    offsets.push_back(static_cast<int>(display_width(line.substr(0, at))));
  return offsets;
}

// The first row may follow a prompt, and is then as long as the line under it.
std::size_t prompt_length(std::string_view text, std::size_t at) {
  const std::string_view line = line_at(text, at);
  const std::size_t below = line_at(text, std::min(at + line.size() + 1, text.size())).size();
  const bool has_prompt = below > 0 && below < line.size() && line[line.size() - below - 1] == ' ';
  return has_prompt ? line.size() - below : 0;
}

std::vector<AlignedRow> find_rows(const Page& page, std::string_view queen) {
  std::vector<AlignedRow> rows;
  bool parted = true;
  for (std::size_t at = 0; at < page.text.size();) {
    const std::size_t prompt = rows.empty() ? prompt_length(page.text, at) : 0;
    const std::string_view line = line_at(page.text, at).substr(prompt);
    const bool prose = is_prose(line);
    at += prompt;
    AlignedRow row{at, at + line.size(), prose ? std::vector<int>{} : queen_offsets(line, queen),
                   parted};
    at += line.size() + 1;
    parted = row.offsets.empty() && (parted || prose || trim(line).empty());
    if (!row.offsets.empty()) rows.push_back(std::move(row));
  }
  return rows;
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

// The characters that lines have one of, and in at least half as many places as there are columns.
std::set<std::string> wanderers(const Page& page) {
  std::map<std::string_view, std::set<std::size_t>> places;
  for (std::size_t at = 0; at < std::min<std::size_t>(page.text.size(), 1 << 13);) {
    const std::string_view line = line_at(page.text, at);
    at += line.size() + 1;
    if (is_prose(line)) continue;
    // The point of a time wanders too, and so does a mark between two figures.
    const std::vector<Token> figures = figures_of(line, 0);
    const std::string_view last = figures.size() > 1 ? figures.back().text : "0";
    const bool is_table = last.find_first_not_of(last[0]) != last.npos;  // 000 is empty squares
    for (Token token = token_at(line, 0); token; token = token_at(line, token.end()))
      for (std::string_view rest = token.text;
           token.kind != Token::Kind::measure && !rest.empty();) {
        const std::size_t place = rest.data() - line.data();
        take_character(rest);
        const std::string_view symbol = line.substr(place, rest.data() - line.data() - place);
        if (line.find(symbol) == line.rfind(symbol) && (!is_table || symbol == "1"))
          places[symbol].insert(place);
      }
  }
  std::set<std::string> symbols;
  for (const auto& [symbol, own] : places)
    if (own.size() > 1 && 2 * std::ssize(own) >= page.n && (symbol == "1" || !is_digit(symbol[0])))
      symbols.emplace(symbol);
  return symbols;
}

}  // namespace

std::vector<Form> aligned_forms(const Pages& samples) {
  std::set<std::string> queens;
  for (const Page& page : samples) queens.merge(wanderers(page));
  std::vector<Form> forms;
  forms.reserve(queens.size());
  for (const std::string& queen : queens)
    forms.push_back({.noun = "drawing",
                     .detail = "queen = " + quote(queen),
                     .loose = true,
                     .find = [queen](const Page& page) { return find_aligned(page, queen); }});
  return forms;
}

}  // namespace nqueens::programs
