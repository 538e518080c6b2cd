// Boards in Forsyth-Edwards notation: 1Q2/3Q/Q3/2Q1.
#include "harness/boards/fen.hpp"

#include <algorithm>

#include "harness/programs/output/form.hpp"
#include "harness/programs/output/tokens.hpp"

namespace nqueens::programs {
namespace {

bool is_fen_character(char c) { return is_digit(c) || c == 'Q' || c == 'q' || c == '/'; }

Matches find_fens(const Page& page) {
  constexpr std::string_view other_fields = " w - - 0 1";
  const std::string_view text = page.text;
  Matches found;
  if (page.n > 1 && text.find('/') == text.npos) return found;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::find_if_not(text.begin() + begin, text.end(), is_fen_character) - text.begin();
    const std::string_view fen = text.substr(begin, end - begin);
    const bool has_queen = fen.find_first_of("Qq") != std::string_view::npos;
    const bool in_word = (begin > 0 && is_letter(text[begin - 1])) ||  //
                         (end < text.size() && is_letter(text[end]));
    if (in_word || !(is_any('/', fen) || (page.n == 1 && fen.size() == 1 && has_queen))) continue;
    if (page.n > 1 && std::ranges::none_of(fen, is_digit)) continue;
    Match match{begin, end};
    match.certain = true;
    const boards::Fen read = boards::read_fen(fen).value_or(boards::Fen{});
    match.defect = read.n == page.n ? read.defect : wrong_length(read.n, "row", page.n);
    if (match.defect.empty()) place_queens(match, read.queens, page.n);
    if (!has_queen && (!match.defect.empty() || page.n < least_telling_n)) continue;  // a date
    if (text.substr(end).starts_with(other_fields)) match.end = end += other_fields.size();
    found.push_back(std::move(match));
  }
  return found;
}

}  // namespace

std::vector<Form> fen_forms(const Pages& /*samples*/) {
  return {{.noun = "FEN string", .find = find_fens}};
}

}  // namespace nqueens::programs
