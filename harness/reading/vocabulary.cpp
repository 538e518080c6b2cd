#include "harness/reading/vocabulary.hpp"

#include <algorithm>
#include <initializer_list>

#include "harness/reading/tokens.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

// These outweigh the answer words: an "initial solution" is no answer.
constexpr std::string_view tentative_words =
    "initial initially partial current candidate trying testing checking invalid rejected";
constexpr std::string_view answer_words =
    "solution solutions solved final result results answer found goal";
constexpr std::string_view step_words =
    "start starting random step iteration iter generation gen epoch before try attempt move moved "
    "moving swap swapping placing placed removing removed backtrack backtracking restart "
    "restarting empty depth conflicts population neighbor neighbour debug";

bool has_stem(std::string_view words, std::initializer_list<std::string_view> stems) {
  return std::any_of(stems.begin(), stems.end(),
                     [&](std::string_view stem) { return words.find(stem) != std::string::npos; });
}

}  // namespace

std::string words_of(std::string_view text) {
  std::string words;
  if (std::none_of(text.begin(), text.end(),
                   [](char c) { return is_letter(c) || (c & 0x80) != 0; }))
    return words;
  for (Token token = token_at(text, 0); token; token = token_at(text, token.end()))
    if (token.is_word()) words.append(words.empty() ? "" : " ").append(token.text);
  return lowercase(words);
}

bool has_any(std::string_view words, std::string_view list) {
  for (std::size_t at = 0, end = 0; at < words.size(); at = end + 1) {
    end = std::min(words.find(' ', at), words.size());
    if (is_among(words.substr(at, end - at), list)) return true;
  }
  return false;
}

Role role_of(std::string_view words) {
  if (has_any(words, tentative_words)) return Role::step;
  if (has_any(words, answer_words) || speaks_of_solutions(words)) return Role::answer;
  return has_any(words, step_words) ? Role::step : Role::neutral;
}

bool speaks_of_solutions(std::string_view words) {
  return has_stem(words,
                  {"solution", "soluc", "soluç", "soluz", "lösung", "oploss", "ешени", "解"});
}

bool is_time_unit(std::string_view word) {
  return is_among(word, "s ms us ns µs μs sec secs seg sek sn мс мкс с сек") ||
         has_stem(word, {"second", "sekun", "segund", "секунд", "milli", "micro", "mikro", "nano",
                         "秒", "초"});
}

}  // namespace nqueens
