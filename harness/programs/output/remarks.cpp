#include "harness/programs/output/remarks.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

constexpr std::size_t longest_remark = 300;

constexpr std::string_view count_words = "solutions ways arrangements";
constexpr std::string_view total_words = "total count answer result";
constexpr std::string_view reference_words = "expected known reference correct should oeis";
constexpr std::string_view class_words = "unique distinct fundamental symmetry";
constexpr std::string_view work_words =
    "time times took elapsed runtime seconds milliseconds microseconds ms nodes steps calls "
    "backtracks iterations generations moves attempts tried tested checked visited states "
    "restarts errors seed threads";
constexpr std::string_view cost_words =
    "conflicts conflict attacks attacking clashes collisions cost h";
constexpr std::string_view unreal_words = "if when until unless may might";

bool has_any(std::string_view words, std::string_view list) {
  for (std::size_t at = 0, end = 0; at < words.size(); at = end + 1) {
    end = std::min(words.find(' ', at), words.size());
    if (is_listed(words.substr(at, end - at), list)) return true;
  }
  return false;
}

// Whether the line has one of the words, other than as the label of a figure: "Errors: 0".
bool reports(std::string_view line, std::string_view list) {
  const std::string_view word = find_word(line, list);
  if (word.empty()) return false;
  Token next = token_at(line, word.data() + word.size() - line.data());
  if (next.is_word()) next = token_at(line, next.end());  // "failed attempts: 3"
  const Token figure = token_at(line, next.end());
  return !next.is_mark(":=") || !figure || !is_digit(figure.text[0]);
}

// It may be the text of an exception that the program caught.
bool is_error(std::string_view line, std::string_view words) {
  const auto has = [&](std::string_view phrase) { return words.find(phrase) != words.npos; };
  if (line == "undefined") return false;  // JavaScript's None, as from a call that returns nothing
  if (has("no error") || has("no exception") || has("without error")) return false;
  for (const char* phrase : {"not implemented", "not defined", "no attribute", "object is not",
                             "out of range", "out of bounds", "by zero", "recursion depth"})
    if (has(phrase)) return true;
  for (const std::string_view suffix : {"Error", "Exception"})  // as in IndexError
    if (const std::size_t at = line.find(suffix, 1); at != line.npos && is_letter(line[at - 1]))
      return true;
  return reports(line,
                 "error exception traceback fatal crashed segmentation panic nan undefined") ||
         words == "timeout" || words == "timed out";
}

bool is_denial(std::string_view line, std::string_view words) {
  if (has_any(words, "more other further remaining another duplicate duplicates") ||
      has_any(words, unreal_words))
    return false;
  if (has_any(words, "unsolvable impossible infeasible")) return true;
  const bool of_answer = has_any(words, "possible queens result answer solved success") &&
                         std::ranges::none_of(line, is_digit);
  // "Result: -1", "solved": false
  const Token label = token_at(line, line.find_last_of("\"'{ ", line.rfind(':') - 2) + 1);
  const bool labels_nothing = is_listed(lowercase(label.text), "result answer solved success") &&
                              says_none(line.substr(label.end()));
  return labels_nothing || ((words.find("solution") != words.npos || of_answer) && says_none(line));
}

bool is_surrender(std::string_view line, std::string_view words, bool denies) {
  if (has_any(words, unreal_words)) return false;
  if (denies) return !has_any(words, "exist exists impossible unsolvable possible there has");
  return (has_any(words, "local") && reports(line, "minimum maximum optimum minima maxima")) ||
         (has_any(words, "limit max maximum") && has_any(words, "reached exceeded hit")) ||
         (has_any(words, "not couldn") && has_any(words, "find found solve solved converge")) ||
         reports(line, "gave giving stuck failed failure unable unsolved");
}

bool is_success(std::string_view line, std::string_view words) {
  if (says_none(line) || std::ranges::any_of(line, is_digit)) return false;
  if (is_listed(words, "found yes true success solved solvable sat satisfiable"))
    return !is_any(' ', words) && !line.ends_with(':');
  if (has_any(words, "successfully") && has_any(words, "placed solved")) return true;
  return has_any(words, "solution") && has_any(words, "found exists") && !has_any(words, "time") &&
         !has_any(words, unreal_words);
}

}  // namespace

std::string_view find_word(std::string_view text, std::string_view list) {
  for (Token token = token_at(text, 0); token; token = token_at(text, token.end()))
    if (token.is_word() && is_listed(lowercase(token.text), list)) return token.text;
  return {};
}

Role role_of(std::string_view before, std::string_view behind, bool more) {
  before.remove_prefix(before.find_last_of(",;|") + 1);
  behind = behind.substr(0, behind.find_first_of(",;|"));
  const bool is_labelled = trim(before).ends_with(':') || trim(before).ends_with('=');
  if (more && is_labelled) behind = {};
  // The word straight after a number says the most: "a solution in 17 steps".
  const std::string next = token_at(behind, 0).is_word() ? words_of(token_at(behind, 0).text) : "";
  const std::string words = words_of(before) + " " + (more ? next : words_of(behind));
  if (has_any(words, reference_words)) return Role::reference;
  if (has_any(words, class_words)) return Role::classes;
  if (has_any(next, count_words)) return Role::count;
  if (has_any(words, cost_words)) return Role::cost;
  if (has_any(words, work_words)) return Role::work;
  if (has_any(words, count_words)) return Role::count;
  return has_any(words, total_words) ? Role::total : Role::none;
}

bool calls_total(std::string_view label) {
  const std::string words = words_of(label);
  return has_any(words, "total there all solutions count") && !has_any(words, "found");
}

bool calls_rest(std::string_view line) {
  return has_any(words_of(line), "more other others remaining") || line.find("...") != line.npos ||
         line.find("…") != line.npos;
}

bool has_unit(std::string_view before, const Token& next) {
  constexpr std::string_view units = "ms ns µs μs sec seconds milliseconds microseconds kB KB MB";
  const std::string words = trim(before).ends_with(':') ? words_of(before) : "";
  return next.is_mark("%") || is_listed(next.text, "s us") || is_listed(next.text, units) ||
         is_listed(words.substr(words.rfind(' ') + 1), units);
}

bool hedges(std::string_view words) {
  return has_any(words, "initial starting current candidate trying best partial") ||
         says_none(words);
}

bool calls_solution(std::string_view words) {
  return has_any(words, "solution solved example") && !hedges(words);
}

bool calls_trial(std::string_view words) { return has_any(words, "trial run attempt seed"); }

bool names_size(std::string_view line, const Token& number) {
  const std::string_view marks = trim(line.substr(0, number.begin));
  Token next = token_at(line, number.end());
  if (next.is_mark(",]") && (marks.ends_with(',') || marks.ends_with('['))) return false;  // a list
  const Token second = token_at(line, next.end());
  if (is_listed(lowercase(next.text), "x × by") && second.text == number.text) return true;
  if (marks.ends_with('(') && next.is_mark(")") && second.is_mark("=:")) return true;  // Q(8) =
  if (next.is_mark("-")) next = second;
  if (is_listed(lowercase(next.text), "queen queens reinas damen reines rainhas") ||
      next.text.starts_with("皇后"))
    return true;
  // The label must stand straight before the number: "N = 8", but not "8 queens: 92".
  const std::string_view head = marks.substr(0, marks.find_last_not_of(":= \"") + 1);
  if (head.empty() || !is_letter(head.back())) return false;
  const std::string before = words_of(head.substr(head.rfind(' ') + 1));
  const std::string_view label = std::string_view(before).substr(before.rfind(' ') + 1);
  if (label == "queens") return std::ranges::none_of(head, is_digit) && !is_any('-', head);
  return is_listed(label, "n size dimension order");
}

std::optional<int> named_size(std::string_view line) {
  if (line.size() > 200 || std::ranges::none_of(line, is_digit)) return std::nullopt;
  // After a prompt's colon comes the answer, as what was typed is not in the output.
  const auto prompts = [&] { return !find_word(line, "enter input give type").empty(); };
  for (Token token = token_at(line, 0), last; token;
       last = std::exchange(token, token_at(line, token.end())))
    if (token.is_number() && token.value() > 0 && names_size(line, token) &&
        !(prompts() && last.is_mark(":=") &&
          !is_listed(lowercase(token_at(line, token.end()).text), "x queens -")))
      return token.value();
  return std::nullopt;
}

int count_denials(std::string_view text) {
  constexpr std::string_view denials =
      "no not none null nil undefined nothing false impossible unsolvable unsatisfiable unsat "
      "infeasible cannot cant unable doesn couldn can failed failure";
  int count = 0;
  for (Token token = token_at(text, 0), next; token; token = next) {
    next = token_at(text, token.end());
    count += token.text == "-1" || (token.is_mark("[({") && next.is_mark("])}")) ? 1 : 0;
    const std::string word = token.is_word() ? lowercase(token.text) : "";
    if (word == "no" && (next.is_mark(".:") || next.text == "of" || next.is_number())) continue;
    count +=
        !word.empty() && is_listed(word, denials) && (word != "can" || next.is_mark("'")) ? 1 : 0;
  }
  return count;
}

Remarks find_remarks(const Prose& prose) {
  const std::string_view text = prose.page.text;
  Remarks remarks;
  std::map<std::string, int> denials;
  std::string plain_words;  // of the last line that said nothing, as headings repeat
  std::size_t next = prose.first_line;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view whole = line_at(text, at);
    const std::size_t number = next;
    at += whole.size() + 1;
    next += 1 + count_line_ends(whole);
    const std::string_view line = trim(whole);
    const std::string words = line.size() < 3 || line.size() > longest_remark ? "" : words_of(line);
    if (words.empty() || words == plain_words) continue;
    const bool denies = is_denial(line, words);
    const bool breaks = !denies && is_error(line, words);
    const bool surrenders = !breaks && is_surrender(line, words, denies);
    if (surrenders) remarks.surrender = quote_of(line, number);
    if (denies) {
      // Said again and again, it tells of a dead end in the search.
      remarks.denial = ++denials[words] > 1 ? std::nullopt : std::optional(quote_of(line, number));
    } else if (breaks) {
      remarks.error = quote_of(line, number);
    } else if (is_success(line, words)) {
      remarks.success = quote_of(line, number);
      if (std::exchange(remarks.surrender, {})) remarks.denial.reset();  // that was an earlier try
    } else if (!surrenders) {
      plain_words = words;
    }
  }
  return remarks;
}

Quote quote_of(std::string_view line, std::size_t number) {
  std::string text(trim(line.substr(0, longest_remark)));
  std::erase(text, taken_mark);
  std::ranges::replace_if(text, is_space, ' ');
  return {number, std::string(trim(text))};
}

Quote quote_at(const Prose& prose, std::size_t at) {
  const std::string_view text = prose.page.text;
  std::string_view line = line_at(text, at);
  const std::size_t before = text.data() + at - line.data();
  if (before > longest_remark / 2) line.remove_prefix(before - longest_remark / 2);
  return quote_of(line, prose.first_line + count_line_ends(text.substr(0, at)));
}

}  // namespace nqueens::programs
