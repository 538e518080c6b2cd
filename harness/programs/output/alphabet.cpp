#include "harness/programs/output/alphabet.hpp"

#include <algorithm>
#include <map>

#include "harness/programs/output/remarks.hpp"

namespace nqueens::programs {
namespace {

using SymbolTally = std::map<std::string_view, std::size_t>;

// The rows that have one of some symbol, and what else they hold.
struct Votes {
  std::size_t rows = 0;
  SymbolTally commonest{};
  SymbolTally present{};
};

struct Poll {
  std::map<std::string_view, Votes> queens{};
  SymbolTally uniform{};  ///< rows of one symbol throughout
};

bool is_usual_queen(std::string_view symbol) {
  return is_listed(symbol, "Q q ♛ ♕ 👑 1 X True true");
}

void vote(const std::vector<boards::Cell>& cells, std::size_t n, Poll& poll) {
  const auto is_prompt_end = [](const boards::Cell& cell) { return cell.symbol == ":"; };
  auto first = std::find_if(cells.rbegin(), cells.rend(), is_prompt_end).base();
  if (cells.size() >= n * n) first = cells.begin();  // whole boards outweigh any words among them
  const std::size_t width = cells.end() - first;
  if (width < 2 || width + 1 < n) return;
  SymbolTally tally;
  for (; first != cells.end(); ++first)
    if (++tally[first->symbol]; tally.size() > 64) return;
  const std::size_t rows = std::max<std::size_t>(1, width / n);
  const auto top = commonest(tally);
  if (tally.size() == 1 && width % n == 0 && n >= least_telling_n) poll.uniform[top->first] += rows;
  if (4 * top->second <= width) return;
  for (const auto& [symbol, count] : tally) {
    if (symbol.empty() || 2 * count < rows || count >= 2 * rows || tally.size() == 1) continue;
    const bool is_phrase = is_any(' ', trim(symbol));  // such as a prompt before a tab
    if (is_phrase || (n < least_telling_n && !is_usual_queen(symbol))) continue;
    Votes& votes = poll.queens[symbol];
    votes.rows += rows;
    votes.commonest[top->first] += rows;
    for (const auto& [other, times] : tally)
      if (2 * times >= rows) votes.present[other] += rows;
  }
}

Alphabet alphabet_of(boards::Cut cut, std::string_view queen, Votes& votes) {
  Alphabet alphabet{cut, std::string(queen)};
  for (const auto& [symbol, rows] : votes.present) {
    const bool number = !symbol.empty() && is_digit(symbol[0]);  // may be a row's label
    const std::size_t share = number ? votes.commonest[symbol] : rows;
    if (symbol != queen && (3 * share > votes.rows || symbol == "x"))  // x is a blocked square
      alphabet.empties.emplace_back(symbol);
  }
  return alphabet;
}

// With more symbols than a chequered board has, any word would be a row.
bool is_plausible(const Alphabet& alphabet) {
  const std::vector<std::string>& empties = alphabet.empties;
  return !empties.empty() && std::ssize(empties) - std::ranges::count(empties, "x") <= 2;
}

Poll take_poll(const Pages& samples, boards::Cut cut) {
  Poll poll;
  std::vector<boards::Cell> cells;
  for (const auto& [text, n] : samples) {
    if (n < 2 || text.size() / n + 1 < static_cast<std::size_t>(n) / 2) continue;
    constexpr std::size_t enough_bytes = 1 << 17;
    for (std::size_t at = 0; at < std::min(text.size(), enough_bytes);) {
      const std::string_view line = line_at(text, at);
      boards::cut_cells(line, cut, cells);
      vote(cells, n, poll);
      at += line.size() + 1;
    }
  }
  return poll;
}

}  // namespace

std::vector<Alphabet> guess_alphabets(const Pages& samples) {
  constexpr int guesses = 3;
  std::vector<Alphabet> alphabets;
  for (const boards::Cut cut : {boards::Cut::words, boards::Cut::characters, boards::Cut::fields}) {
    Poll poll = take_poll(samples, cut);
    SymbolTally ranking;
    for (const auto& [symbol, votes] : poll.queens)
      ranking[symbol] = votes.rows * (is_usual_queen(symbol) ? 4 : 1);
    for (int guess = 0; guess < guesses && !ranking.empty(); ++guess) {
      const std::string_view queen = commonest(ranking)->first;
      Alphabet alphabet = alphabet_of(cut, queen, poll.queens[queen]);
      if (is_plausible(alphabet)) alphabets.push_back(std::move(alphabet));
      if (guess == 0 && !queen.empty() && is_digit(queen[0]))
        alphabets.push_back(
            {cut, "", {std::string(commonest(poll.queens[queen].commonest)->first)}});
      ranking.erase(queen);
    }
    if (!poll.uniform.empty()) {  // boards that have lost their queens
      const std::string empty(commonest(poll.uniform)->first);
      if (empty != "Q" && (!has_word(empty) || says_none(empty)))  // but not Node's [Array]
        alphabets.push_back({cut, empty == "0" ? "1" : "Q", {empty}});
    }
  }
  for (const std::string queen : {"Q", "♛", "♕"}) {
    const auto shows_her = [&](const Page& page) { return page.text.find(queen) != queen.npos; };
    if (queen == "Q" || std::ranges::any_of(samples, shows_her))
      alphabets.push_back({boards::Cut::characters, queen, {"."}});
  }
  return alphabets;
}

}  // namespace nqueens::programs
