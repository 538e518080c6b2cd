#include "harness/programs/output/form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "harness/boards/squares.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/checker.hpp"

namespace nqueens::programs {
namespace {

// A hidden trace leaves many blank lines, and the first line keeps its indentation.
std::string_view without_blank_ends(std::string_view text) {
  const std::string_view body = trim(text);
  if (body.empty()) return body;
  const std::size_t first = body.data() - text.data();
  return text.substr(0, first + body.size()).substr(text.rfind('\n', first) + 1);
}

Pages samples_of(const Pages& pages, std::size_t bytes) {
  Pages samples;
  for (const auto& [text, n] : pages) {
    const auto side = static_cast<std::size_t>(std::min(n, 100'000));
    const std::size_t room = std::max(bytes, 16 * side * side);  // a few boards, however drawn
    if (text.size() <= 2 * room) {
      samples.push_back({text, n});
    } else {
      // Half a line of a drawing would put its queen in another column.
      const std::size_t start = text.size() - room;
      const std::size_t line = text.substr(start, room / 2).find('\n');
      samples.push_back({without_blank_ends(text.substr(0, room)), n});
      samples.push_back({without_blank_ends(text.substr(start + (line + 1))), n});
    }
  }
  return samples;
}

Fit fit_of(const Form& form, const Pages& samples) {
  Fit fit;
  for (const Page& page : samples) {
    const Matches matches = form.find(page);
    fit.pages += matches.empty() ? 0 : 1;
    for (const Match& match : matches) {
      if (match.is_whole()) {
        ++fit.whole;
        fit.bytes += match.end - match.begin;
      } else if (match.certain || is_digit(page.text[match.begin])) {
        ++fit.broken;
      }
      if (!match.defect.empty()) continue;
      const std::optional<Flaw> flaw = find_flaw(Problem(page.n), match.board);
      fit.solutions += flaw ? 0 : 1;
      // Numbers that keep close together, as 0 1 0 0 does, are a grid's row or a log of scores.
      const auto [least, most] = std::minmax_element(match.board.begin(), match.board.end());
      const bool varies = *most - *least > (form.transposable ? page.n / least_telling_n : 0);
      fit.full += !flaw || flaw->is_attack() ? 1 : 0;
      fit.shaped += !flaw || (flaw->is_attack() && varies) ? 1 : 0;
    }
  }
  return fit;
}

// A large board or many solutions that fill the text are not there by chance, and every further
// try is expensive.
bool settles(const Fit& fit, const Pages& samples) {
  constexpr int least_n = 33;
  constexpr std::size_t many = 100;
  std::size_t bytes = 0;
  for (const Page& page : samples) bytes += page.text.size();
  if (fit.solutions >= many && 4 * fit.bytes > 3 * bytes) return fit.solutions + 2 >= fit.whole;
  return samples.size() == 1 && samples[0].n >= least_n && fit.shaped > 0 && 2 * fit.bytes > bytes;
}

std::optional<Choice> best_of(std::vector<Form> family, const Pages& samples) {
  const auto rank = [](const Choice& choice) {
    const Fit& fit = choice.fit;
    return std::tuple(choice.weight(), fit.full, fit.whole, fit.whole == 0 && fit.broken > 0);
  };
  std::optional<Choice> best;
  for (Form& form : family) {
    const Fit fit = fit_of(form, samples);
    // Noise that happens to look like a board does so at one size, not at most of them.
    const bool doubtful = form.loose && !(fit.full > 1 && fit.full == fit.whole && fit.broken == 0);
    const bool is_rare = 2 * fit.pages < samples.size();
    if (fit.solutions == 0 ? doubtful || is_rare : form.loose && fit.solutions == 1 && is_rare)
      continue;
    Choice choice{std::move(form), fit};
    if (rank(choice) > (best ? rank(*best) : rank({}))) best = std::move(choice);
    if (best && !best->form.loose && settles(best->fit, samples)) break;
  }
  return best;
}

}  // namespace

std::string wrong_length(std::size_t length, std::string_view noun, int n) {
  return fmt::format("a board has {}, not {}", counted(length, noun), n);
}

void place_queens(Match& match, const std::vector<Square>& queens, int n) {
  Board board(n, no_queen);
  for (const Square queen : queens) {
    if (!is_on_board(queen, n)) {
      match.defect = "a queen is off the board";
      return;
    }
    if (board[queen.row] != no_queen) {
      const std::string first = boards::square_name({queen.row, board[queen.row]}, n);
      match.defect = board[queen.row] == queen.column
                         ? fmt::format("two queens stand on {}", first)
                         : fmt::format("the queens on {} and {} attack each other along a row",
                                       first, boards::square_name(queen, n));
      match.crowded = {{queen.row, board[queen.row]}, queen};  // the culprits come first
      match.crowded.insert(match.crowded.end(), queens.begin(), queens.end());
      return;
    }
    board[queen.row] = queen.column;
  }
  match.board = std::move(board);
}

std::optional<Choice> choose_form(const Pages& pages, std::size_t sample_bytes) {
  const Pages samples = samples_of(pages, sample_bytes);
  // Where no board is right, numbers decide little: a grid of 0 and 1 is also N wrong lists.
  const auto rank = [](const Choice& choice) {
    const Fit& fit = choice.fit;
    return std::tuple(choice.weight(), fit.shaped > 0, fit.whole > 0,
                      fit.whole > 0 && fit.broken == 0);
  };
  std::optional<Choice> best;
  for (const auto family :
       {grid_forms, fen_forms, dimacs_forms, list_forms, square_forms, pair_forms, aligned_forms}) {
    std::optional<Choice> choice = best_of(family(samples), samples);
    if (choice && (!best || rank(*choice) > rank(*best))) best = std::move(choice);
    if (best && !best->form.loose && settles(best->fit, samples)) break;
  }
  return best;
}

}  // namespace nqueens::programs
