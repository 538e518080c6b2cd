#include "harness/reading/remarks.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/reading/tokens.hpp"
#include "harness/reading/vocabulary.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr std::size_t longest_remark = 300;

// "Errors: 0" and "timeout = 60" give a figure, and report nothing.
bool labels_a_figure(std::string_view line, std::string_view word) {
  Token next = token_at(line, word.data() + word.size() - line.data());
  if (next.is_word()) next = token_at(line, next.end());  // "failed attempts: 3"
  if (!next.is_mark(":=")) return false;
  next = token_at(line, next.end());
  return next.is_number() || next.kind == Token::Kind::measure;
}

bool reports(std::string_view line, std::string_view list) {
  const std::string_view word = find_word(line, list);
  return !word.empty() && !labels_a_figure(line, word);
}

bool is_error(std::string_view line, std::string_view words) {
  for (const std::string_view phrase : {"no error", "no exception", "without error"})
    if (words.find(phrase) != words.npos) return false;
  // These would otherwise say that there is none.
  for (const std::string_view phrase : {"not implemented", "not defined", "no attribute",
                                        "not subscriptable", "not iterable", "not callable"})
    if (words.find(phrase) != words.npos) return true;
  for (const std::string_view ending : {"Error", "Exception"})  // as in IndexError
    if (const std::size_t at = line.find(ending, 1); at != line.npos && is_letter(line[at - 1]))
      return true;
  return reports(line,
                 "error exception traceback fatal crash crashed segfault segmentation panic "
                 "panicked killed fehler erreur errore erro Ошибка ошибка 错误") ||
         words == "timeout" || words == "timed out";
}

// "Result: None", "solved": false
bool labels_nothing(std::string_view line) {
  const std::string_view label = find_word(line, "result answer solved success");
  if (label.empty()) return false;
  Token value = token_at(line, label.data() + label.size() - line.data());
  while (value.is_mark("\"':=")) value = token_at(line, value.end());
  return value.text == "-1" || is_among(lowercase(value.text), "none null false");
}

bool is_denial(std::string_view line, std::string_view words) {
  if (has_any(words, "more other further additional remaining another if when unless"))
    return false;
  if (has_any(words, "unsolvable impossible infeasible")) return true;
  const bool of_whole_board = has_any(words, "possible queens arrangement placement") &&
                              std::none_of(line.begin(), line.end(), is_digit);
  return ((speaks_of_solutions(words) || of_whole_board) && says_none(line)) ||
         labels_nothing(line);
}

bool is_surrender(std::string_view line, std::string_view words, bool denies) {
  if (has_any(words, "restarting retrying again if when until unless may might")) return false;
  if (denies) return !has_any(words, "exist exists impossible unsolvable possible there has");
  return (has_any(words, "local") && reports(line, "minimum maximum optimum minima maxima")) ||
         (has_any(words, "limit max maximum") && has_any(words, "reached exceeded hit")) ||
         (has_any(words, "not couldn") && has_any(words, "find found solve solved converge")) ||
         reports(line, "gave giving stuck failed failure unable unsolved");
}

bool is_success(std::string_view line, std::string_view words) {
  if (says_none(line) || !find_statements({line, 0}, "").empty()) return false;
  if (is_among(words, "found yes true success solved solvable sat satisfiable"))
    return !is_any(' ', words) && !line.ends_with(':');
  if (has_any(words, "successfully") && has_any(words, "placed solved")) return true;
  return has_any(words, "solution") && has_any(words, "found exists") &&
         !has_any(words, "if when time until");
}

// "N = 2 and N = 3 have no solution" is a banner at any other size.
bool is_about_other_sizes(std::string_view line, int n) {
  if (n == 2 || n == 3) return false;
  const std::optional<int> named = named_size(line);
  return (named && *named != n) || (is_any('2', line) && is_any('3', line));
}

// N letters, numbers or marks in a row, or one word of N letters.
bool could_be_board(std::string_view line, int n) {
  int pieces = 0;
  for (Token token = token_at(line, 0); token; token = token_at(line, token.end()))
    pieces += token.text.size() == 1 ? !token.is_mark(",:=()[]") : !token.is_word();
  return pieces >= n || std::ssize(trim(line)) == n;
}

Quote quote_of(std::string_view line, std::size_t number) {
  std::string text(trim(line.substr(0, longest_remark)));
  std::erase(text, taken_mark);
  std::replace(text.begin(), text.end(), soft_break, ' ');
  return {number, std::string(trim(text))};
}

}  // namespace

Quote quote_at(const Remainder& rest, std::size_t at) {
  const std::string_view text = rest.page.text;
  std::string_view line = line_at(text, at);
  const std::size_t before = text.data() + at - line.data();
  if (before > longest_remark / 2) line.remove_prefix(before - longest_remark / 2);
  return quote_of(line, rest.first_line + count_line_ends(text.substr(0, at)));
}

Remarks find_remarks(const Remainder& rest) {
  const auto [text, n] = rest.page;
  Remarks remarks;
  std::map<std::string, int> denials;
  std::string plain_words;  // of the last line that said nothing, as headings repeat
  std::size_t next = rest.first_line;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view whole = line_at(text, at);
    const std::size_t number = next;
    at += whole.size() + 1;
    next += 1 + count_line_ends(whole);
    const std::string_view line = trim(whole);
    const std::string words = line.size() < 3 || line.size() > longest_remark ? "" : words_of(line);
    if (words.empty() || words == plain_words) continue;
    const bool denies = is_denial(line, words);
    if (denies && is_about_other_sizes(line, n)) continue;
    const bool breaks = !denies && is_error(line, words);
    const bool surrenders = !breaks && is_surrender(line, words, denies);
    if (surrenders) remarks.surrender = quote_of(line, number);
    if (denies) {
      // Said again and again, or of one row, it tells of a dead end in the search.
      const bool of_branch =
          ++denials[words] > 1 || has_any(words,
                                          "row column col branch path here backtrack backtracking "
                                          "restart restarting retrying attempt trial run");
      remarks.denial = of_branch ? std::nullopt : std::optional(quote_of(line, number));
    } else if (breaks) {
      remarks.error = quote_of(line, number);
    } else if (is_success(line, words)) {
      remarks.success = quote_of(line, number);
      remarks.surrender.reset();
    } else if (!surrenders) {
      plain_words = words;
    }
  }
  return remarks;
}

std::optional<Quote> find_attacks_left(const Remainder& rest) {
  constexpr std::string_view costs =
      "conflicts conflict attacks attacking clashes collisions cost h";
  const std::string_view text = rest.page.text;
  std::optional<Quote> admission;
  Token before;
  for (Token token = token_at(text, text.rfind('\n', text.rfind(taken_mark)) + 1); token;
       before = std::exchange(token, token_at(text, token.end()))) {
    if (!token.is_word() || !is_among(lowercase(token.text), costs)) continue;
    Token figure = token_at(text, token.end());
    if (figure.is_word()) figure = token_at(text, figure.end());  // "attacking pairs: 2"
    while (figure.is_mark("\"':=")) figure = token_at(text, figure.end());
    if (!figure.is_number()) figure = before;
    if (!figure.is_number()) continue;
    if (figure.value() == 0) return std::nullopt;
    if (!admission) admission = quote_at(rest, token.begin);
  }
  return admission;
}

std::optional<Quote> find_unread_boards(const Remainder& rest, Count count) {
  const auto [text, n] = rest.page;
  if (count < 10) return std::nullopt;
  Count lines = 0;
  for (std::size_t at = 0; at < text.size(); at += line_at(text, at).size() + 1)
    if (could_be_board(line_at(text, at), n) && ++lines == count) return quote_at(rest, at);
  return std::nullopt;
}

}  // namespace nqueens
