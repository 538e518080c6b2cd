// Boards as N queens that each name their square: (0, 1), {0: 1}, "row 1, column 2", or b4.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "harness/boards/squares.hpp"
#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

struct Mention {
  std::size_t begin = 0;
  std::size_t end = 0;
  Square square{};
};

using Tally = std::map<std::string, std::size_t>;

// The text between two things, without its spaces and digits. Empty if it cannot join them.
std::optional<std::string> joint_of(std::string_view text, std::size_t begin, std::size_t end) {
  const std::string_view between = text.substr(begin, end - begin);
  if (between.size() > 80 || is_any(taken_mark, between)) return std::nullopt;
  std::string joint;
  for (const char c : between)
    if (!is_space(c) && c != '\n' && !is_digit(c)) joint += c;
  return joint.empty() && is_any('\n', between) ? "\n" : joint;
}

// Queens belong to one board while they are joined in the usual way.
Matches group(const Page& page, const std::vector<Mention>& mentions) {
  const auto joint = [&](std::size_t i) {
    const std::size_t begin = mentions[i - 1].end;
    std::optional<std::string> text = joint_of(page.text, begin, mentions[i].begin);
    if (text &&
        page.text.substr(begin, mentions[i].begin - begin).find("\n\n") != std::string_view::npos)
      *text += "\n\n";
    return text;
  };
  Tally tally{{"", 0}};
  for (std::size_t i = 1; i < std::min<std::size_t>(mentions.size(), 1000); ++i)
    if (const auto text = joint(i)) ++tally[*text];
  const std::string usual = commonest(tally)->first;
  const auto n = static_cast<std::size_t>(page.n);
  Matches found;
  for (std::size_t first = 0, end = 1; first < mentions.size(); first = end++) {
    while (end < mentions.size() && joint(end) == usual) ++end;
    if (end - first == 1 && n > 1) continue;
    for (std::size_t at = first, size = 0; at < end; at += size) {
      size = end - at < 2 * n ? end - at : n;
      Match match{mentions[at].begin, mentions[at + size - 1].end};
      match.certain = n > 1;
      std::vector<Square> queens;
      for (const Mention& one : std::span(mentions).subspan(at, size)) queens.push_back(one.square);
      if (size == n)
        place_queens(match, queens, page.n);
      else
        match.defect = wrong_length(size, "queen", page.n);
      found.push_back(std::move(match));
    }
  }
  return found;
}

// Calls `take` with two numbers of a line and their joint, unless a third is joined the same way.
template <class Take>
void for_each_pair(std::string_view text, Take take) {
  Token first;
  Token second;
  std::optional<std::string> before;
  std::optional<std::string> middle;
  for (Token token = token_at(text, 0);; token = token_at(text, token.end())) {
    const bool line_end = !token || token.kind == Token::Kind::newline;
    if (!line_end && !token.is_number()) continue;
    std::optional<std::string> after;
    if (second.is_number() && token.is_number()) after = joint_of(text, second.end(), token.begin);
    if (middle && middle != before && middle != after) take(first, second, *middle);
    if (!token) return;
    first = std::exchange(second, token);
    before = std::exchange(middle, after);
  }
}

Form pair_form(const std::string& middle, int row_base, int column_base) {
  const auto find = [=](const Page& page) {
    std::vector<Mention> mentions;
    for_each_pair(page.text, [&](const Token& a, const Token& b, const std::string& joint) {
      if (joint == middle)
        mentions.push_back({a.begin, b.end(), {a.value() - row_base, b.value() - column_base}});
    });
    Matches found = group(page, mentions);
    // Any two numbers in a sentence are a pair, so a few pairs prove nothing.
    if (middle != "," && std::ranges::none_of(found, &Match::is_whole)) found.clear();
    return found;
  };
  return {.noun = "coordinate list",
          .detail = row_base == column_base
                        ? fmt::format("rows and columns from {}", row_base)
                        : fmt::format("rows from {}, columns from {}", row_base, column_base),
          .transposable = true,
          .loose = row_base != column_base,
          .find = find};
}

// A line for each queen: her number, her row and her column, one of which keeps step with it.
Matches find_numbered_pairs(const Page& page, int base) {
  if (page.n == 2 || page.n == 3) return {};
  std::vector<Mention> mentions;
  for (std::size_t at = 0; at < page.text.size(); at += line_at(page.text, at).size() + 1) {
    const std::string_view line = line_at(page.text, at).substr(0, 200);
    const auto digits = std::ranges::count_if(line, is_digit);
    if (digits < 3 || digits > 9) continue;  // other lines are slow to cut up
    const std::vector<Token> row = figures_of(line, 0);
    if (row.size() != 3 || !std::ranges::all_of(row, &Token::is_number)) continue;
    const Square square{row[1].value() - base, row[2].value() - base};
    const int turn = static_cast<int>(mentions.size() % page.n);
    if (row[0].value() >= turn && row[0].value() <= turn + 1 &&
        (square.row == turn || square.column == turn))
      mentions.push_back({at, at + row[2].end(), square});
  }
  Matches found = group(page, mentions);
  std::erase_if(found, [](const Match& one) { return !one.is_whole(); });
  return found;
}

// 01 13 20 32
Matches find_digit_pairs(const Page& page, int base) {
  std::vector<Mention> mentions;
  for (Token token = token_at(page.text, 0); token; token = token_at(page.text, token.end()))
    if (const int value = token.value(); token.is_number() && token.text.size() == 2 && value >= 0)
      mentions.push_back({token.begin, token.end(), {value / 10 - base, value % 10 - base}});
  return group(page, mentions);
}

Matches find_squares(const Page& page) {
  std::vector<Mention> mentions;
  const std::size_t letters = column_letters(page.n).size();
  Token before;
  Token word;
  for (Token token = token_at(page.text, 0); token; token = token_at(page.text, token.end())) {
    const bool starts_word = !before.is_number() || before.end() != word.begin;  // not 8x8
    if (token.is_number() && word.is_word() && word.end() == token.begin && starts_word) {
      std::string_view name = page.text.substr(word.begin, token.end() - word.begin);
      const bool piece = name[0] == 'Q' && word.text.size() > 1 && name[1] >= 'a';  // Qb4
      if (piece) name.remove_prefix(1);
      const std::optional<Square> square = boards::parse_square(name, page.n);
      if (square && word.text.size() <= letters + (piece ? 1 : 0))
        mentions.push_back({word.begin, token.end(), *square});
    }
    before = std::exchange(word, token);
  }
  Matches found = group(page, mentions);
  // Q1 Q2 Q3 and x0 x1 x2 are names, not squares.
  const auto is_name = [&](const Mention& one) { return one.square.column >= page.n; };
  if (std::ranges::all_of(mentions, is_name)) found.clear();
  return found;
}

}  // namespace

std::vector<Form> pair_forms(const Pages& samples) {
  constexpr int guesses = 3;
  constexpr std::size_t most_joints = 200;
  Tally tally;
  for (const Page& page : samples) {
    Tally here;
    for_each_pair(page.text, [&](const Token&, const Token&, const std::string& joint) {
      if (here.size() < most_joints || here.contains(joint)) ++here[joint];
    });
    for (const auto& [joint, times] : here)
      if (times + 1 >= static_cast<std::size_t>(page.n) && (page.n > 1 || joint == ","))
        tally[joint] += times;
  }
  std::vector<Form> forms;
  for (int guess = 0; guess < guesses && !tally.empty(); ++guess) {
    const std::string middle = commonest(tally)->first;
    for (const int bases : {0, 3, 1, 2}) forms.push_back(pair_form(middle, bases / 2, bases % 2));
    tally.erase(middle);
  }
  for (const int base : {0, 1})
    if (!samples.empty() && samples[0].n + base <= 10)
      forms.push_back({.noun = "coordinate list",
                       .detail = fmt::format("a digit each, from {}", base),
                       .transposable = true,
                       .loose = true,
                       .find = [=](const Page& page) { return find_digit_pairs(page, base); }});
  for (const int base : {0, 1})
    forms.push_back({.noun = "table",
                     .detail = fmt::format("rows and columns from {}", base),
                     .transposable = true,
                     .find = [=](const Page& page) { return find_numbered_pairs(page, base); }});
  return forms;
}

std::vector<Form> square_forms(const Pages& /*samples*/) {
  return {{.noun = "square list", .detail = "a1 at the bottom left", .find = find_squares}};
}

}  // namespace nqueens::programs
