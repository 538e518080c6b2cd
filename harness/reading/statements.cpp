#include "harness/reading/statements.hpp"

#include <algorithm>

#include "harness/reading/tokens.hpp"
#include "harness/reading/vocabulary.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr std::string_view things =
    "solutions ways arrangements placements configurations boards answers results possibilities "
    "combinations positions sols solns soluciones soluções solucoes soluzioni lösungen "
    "oplossingen решений решения";
constexpr std::string_view thing =
    "solution way arrangement placement configuration board answer result sol case option";
constexpr std::string_view totals =
    "count total answer ans result found output cnt ergebnis resultado résultat risultato";
constexpr std::string_view coursework =
    "homework hw lab assignment problem question task exercise part week";
constexpr std::string_view classes = "unique fundamental inequivalent canonical symmetry";
constexpr std::string_view own_words = "mine got actual computed calculated obtained ours";
constexpr std::string_view reference_words =
    "expected known should reference ref oeis target published textbook theoretical";
constexpr std::string_view other_measures =
    "min minutes time times took elapsed runtime duration node nodes step steps call "
    "calls backtrack backtracks backtracking iteration iterations generation generations move "
    "moves attempt attempts tries tried tested checked checks visited explored examined expanded "
    "states conflict conflicts attacks restart restarts failures branches fitness cost seed thread "
    "threads cores workers processes bytes kb mb memory version first "
    "showing limit depth comparisons operations assignments candidates row column col line";

// On smaller boards, "4 153" is two numbers and 1.250 is a time.
constexpr int least_grouped_n = 11;

// A word that makes the number beside it something other than this program's count.
bool is_other(std::string_view word) {
  return is_among(word, other_measures) || is_among(word, reference_words) || is_time_unit(word);
}

// Where the groups of three digits end that follow a number, each after this mark.
std::size_t end_of_groups(std::string_view text, std::size_t end, char mark) {
  const auto digits_at = [&](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
  };
  while (end < text.size() && text[end] == mark && digits_at(end + 1) == 3) end += 4;
  return end;
}

// The tokens of one line, with its words in lower case.
class Line {
 public:
  Line(std::string_view folded, int n) : text_(folded), n_(n) {
    for (Token token = token_at(text_, 0); token; token = token_at(text_, token.end())) {
      const bool in_list =
          size() > 1 && tokens_.back().is_mark(",") && tokens_.back().end() == token.begin;
      if (token.is_number() && token.value() != n && !in_list)
        token.text = text_.substr(token.begin, end_of_thousands(text_, token) - token.begin);
      if (in_list && is_decimal_comma(token)) {
        tokens_.pop_back();
        Token& whole = tokens_.back();
        whole = {Token::Kind::measure, text_.substr(whole.begin, token.end() - whole.begin),
                 whole.begin};
      } else if (!token.is_mark("\"'*_")) {
        tokens_.push_back(token);
      }
      has_words_ = has_words_ || token.is_word();
    }
  }

  int size() const { return static_cast<int>(tokens_.size()); }
  Token operator[](int i) const { return i >= 0 && i < size() ? tokens_[i] : Token{}; }

  bool names_size(int i) const {
    const auto& at = *this;
    const Token next = at[at[i + 1].is_mark("-") ? i + 2 : i + 1];
    if (is_among(next.text, "queen queens reinas damen reines rainhas") ||
        next.text.starts_with("皇后"))
      return true;
    if (is_among(at[i + 1].text, "x × by") && at[i + 2].text == at[i].text) return true;
    if (is_among(at[i - 1].text, "x × by") && at[i - 2].text == at[i].text) return true;
    if (at[i - 1].is_mark("(") && at[i + 1].is_mark(")") && at[i + 2].is_mark("=:")) return true;
    const int label = at[i - 1].is_mark("=:") ? i - 2 : i - 1;
    if (at[label].text == "queens")
      return !at[label - 1].is_number() && !at[label - 1].is_mark("-");
    return is_among(at[label].text, "n size dimension order");
  }

  std::optional<Statement::Kind> kind_of(int i) const {
    const auto& at = *this;
    const bool is_n = at[i].value() == n_;
    if (is_n && (names_size(i) || is_among(at[i - 1].text, "for of"))) return Statement::Kind::size;
    if (is_glued(i) || is_bound(i) || at[i + 1].is_mark("%") || at[i - 1].is_mark("#"))
      return std::nullopt;
    if (!has_words_) return bare_kind(i);
    if (is_own(i) || is_share(i)) return Statement::Kind::count;
    if (follows_reference(i)) return std::nullopt;
    if (at[i + 1].is_mark("(") && is_among(at[i + 2].text, reference_words) &&
        at[i + 3].is_mark(")"))
      return std::nullopt;
    const bool labelled = at[i - 1].is_mark(":=");
    if (!labelled || !is_label(i + 1)) {
      if (is_other(at[i + 1].text) && !is_label(i + 1)) return std::nullopt;
      if (const auto kind = kind_by_noun(i)) return kind;
    }
    if (is_heading(i)) return std::nullopt;
    return kind_by_label(i);
  }

  // "mine=92", "got 92"
  bool is_own(int i) const {
    const auto& at = *this;
    const int label = at[i - 1].is_mark(":=") ? i - 2 : i - 1;
    const bool is_mine = is_among(at[label - 1].text, "my our") && !is_other(at[label].text) &&
                         !is_among(at[label].text, "id name");
    return (is_among(at[label].text, own_words) || is_mine) &&
           (!at[i + 1].is_word() || is_label(i + 1));
  }

  // "90/92 solutions found" claims 90.
  bool is_share(int i) const {
    const auto& at = *this;
    return (at[i + 1].is_mark("/") || at[i + 1].text == "of") && at[i + 2].is_number() &&
           is_among(at[i + 3].text, things) &&
           (at[i - 1].text == "found" || at[i + 4].text == "found");
  }

  bool has_word_of_solutions() const { return text_.find("solution") != std::string_view::npos; }

 private:
  // The 123 of "0,123 s", with what comes before it already among the tokens.
  bool is_decimal_comma(const Token& digits) const {
    const auto& at = *this;
    const Token whole = at[size() - 2];
    return digits.is_number() && whole.is_number() && whole.end() + 1 == digits.begin &&
           (is_time_unit(token_at(text_, digits.end()).text) ||
            (whole.text == "0" && digits.text.size() > 2));
  }

  // "OEIS A000170 says 92 solutions"
  bool follows_reference(int i) const {
    const auto& at = *this;
    if (!is_among(at[i - 1].text, "says lists gives states")) return false;
    return std::any_of(tokens_.begin(), tokens_.begin() + i,
                       [](const Token& word) { return is_among(word.text, reference_words); });
  }

  bool is_glued(int i) const {
    const std::size_t begin = tokens_[i].begin;
    const std::size_t end = tokens_[i].end();
    if (is_among((*this)[i - 1].text, things) || is_among((*this)[i + 1].text, things))
      return false;
    return (begin > 0 && is_letter(text_[begin - 1])) ||
           (end < text_.size() && is_letter(text_[end]));
  }

  // Of a prompt's range: (4-20), (N >= 4).
  bool is_bound(int i) const {
    const auto& at = *this;
    const auto is_range = [&](int first) {
      return at[first - 1].is_mark("([") && at[first].is_number() &&
             is_among(at[first + 1].text, "- to") && at[first + 2].is_number();
    };
    return is_range(i) || is_range(i - 2) ||
           (at[i + 1].is_mark(")") && (at[i - 1].is_mark("<>") || at[i - 2].is_mark("<>")));
  }

  // "nodes" in "nodes: 2057" or "nodes 2057".
  bool is_label(int i) const {
    const auto& at = *this;
    const Token value = at[at[i + 1].is_mark(":=") ? i + 2 : i + 1];
    return at[i].is_word() && (value.is_number() || value.kind == Token::Kind::measure);
  }

  bool is_heading(int i) const {
    const auto& at = *this;
    int word = at[i - 1].is_mark(".-") ? i - 2 : i - 1;
    if (is_among(at[word].text, "no number nr num")) --word;
    if (word == i - 1 && is_among(at[word].text, coursework)) return true;
    return is_among(at[word].text, thing) && !is_among(at[word - 1].text, "total of") &&
           (word < i - 1 || !is_among(at[word].text, totals));
  }

  std::optional<Statement::Kind> bare_kind(int i) const {
    const auto& at = *this;
    const int first = at[0].is_mark("([{") ? 1 : 0;
    if (i == first && at[i].value() == n_ && (at[i + 1].is_number() || at[i + 2].is_number()))
      return Statement::Kind::size;
    const bool closes =
        at[i + 1].is_mark(")") && (at[i - 1].is_mark("(") || (first == 1 && i == 3));
    if (at[i + 1].is_mark(":.)") && !closes) return std::nullopt;  // a heading
    return at[i - 1].is_mark("-=") && at[i + 1].is_mark("-=") ? Statement::Kind::unknown
                                                              : Statement::Kind::bare;
  }

  // "92 distinct solutions"
  std::optional<Statement::Kind> kind_by_noun(int i) const {
    const auto& at = *this;
    if (is_other(at[i - 1].text) || is_heading(i)) return std::nullopt;
    bool unique = false;
    for (int j = i + 1; j <= i + 3 && at[j].is_word(); ++j) {
      const std::string_view word = at[j].text;
      if (is_other(word) || is_among(word, "queens in for of no")) break;
      unique = unique || is_among(word, classes);
      if (word == "total" && !at[j + 1].is_word() && !is_label(j)) return Statement::Kind::count;
      if (!is_among(word, things) && !is_among(word, thing)) continue;
      if (at[j + 1].is_mark(":=") && is_label(j)) return std::nullopt;
      if (is_among(at[j + 1].text, "tried tested checked visited explored examined")) break;
      return unique ? Statement::Kind::unique : Statement::Kind::count;
    }
    return unique && !is_label(i + 1) ? std::optional(Statement::Kind::unique) : std::nullopt;
  }

  // "Number of solutions for 8 queens: 92"
  std::optional<Statement::Kind> kind_by_label(int i) const {
    const auto& at = *this;
    bool unique = false;
    bool counts = false;
    bool plural = false;
    for (int j = i - 1; j >= std::max(0, i - 24); --j) {
      const Token token = at[j];
      if (token.is_mark(",;|") || token.kind == Token::Kind::measure) break;
      if (token.is_number() && token.value() != n_) break;
      if (token.is_mark(":.") && (counts || plural)) break;  // a prompt comes before it
      if (is_other(token.text) &&
          (!at[j - 1].is_mark("('") ||
           (token.text != "s" && !plural &&
            (is_time_unit(token.text) || is_among(token.text, reference_words)))) &&
          !(plural && is_among(token.text, "backtracking")))
        return plural && at[j - 1].is_number() ? std::optional(Statement::Kind::count)
                                               : std::nullopt;
      unique = unique || is_among(token.text, classes);
      counts = counts || is_among(token.text, totals);
      plural = plural || is_among(token.text, things) ||
               (token.text == "solution" && at[j - 1].text == "of");
    }
    if (unique) return Statement::Kind::unique;
    if (names_size(i) && !at[i - 1].is_mark(":")) return std::nullopt;
    if (is_among(at[i - 2].text, "queens queen") && !plural)
      return Statement::Kind::unknown;  // "total queens"
    return counts || plural ? Statement::Kind::count : Statement::Kind::unknown;
  }

  std::string_view text_;
  int n_;
  bool has_words_ = false;
  std::vector<Token> tokens_;
};

Statement statement_of(std::string_view text, const Token& number, std::size_t offset,
                       Statement::Kind kind) {
  std::string digits(number.text.ends_with(".0") ? number.text.substr(0, number.text.size() - 2)
                                                 : number.text);
  std::erase_if(digits, [](char c) { return !is_digit(c); });
  // The start of the next word tells "92 ratkaisua" from "2057 kutsua".
  const Token next = token_at(text, offset + number.end());
  return {kind, parse_count(digits).value_or(~Count{0}), number.text[0] == '-',
          offset + number.begin,
          frame_of(text, offset + number.begin, offset + number.end()) +
              (next.is_word() ? lowercase(next.text.substr(0, 3)) : "") +
              (kind == Statement::Kind::unique ? "unique" : "")};
}

std::vector<Statement> statements_after(std::string_view text, std::string_view after) {
  std::vector<Statement> found;
  for (std::size_t at = text.find(after); at != std::string_view::npos; at = text.find(after, at)) {
    Token token = token_at(text, at + after.size());
    while (token && !token.is_number()) token = token_at(text, token.end());
    if (!token) break;
    token.text = text.substr(token.begin, end_of_thousands(text, token) - token.begin);
    found.push_back(statement_of(text, token, 0, Statement::Kind::count));
    at = token.end();
  }
  return found;
}

// A total that went through a division prints as 92.0, and many write fourteen thousand as 14.200.
// A time may look like either, so these count only where no whole number is as likely.
std::optional<Statement::Kind> kind_of_decimal(const Line& line, int i, const Page& page) {
  const std::string_view text = line[i].text;
  const std::size_t dot = text.find('.');
  if (line[i].kind != Token::Kind::measure || !parse_count(text.substr(0, dot)))
    return std::nullopt;
  const bool grouped = dot <= 3 && text[0] != '0' && end_of_groups(text, dot, '.') == text.size();
  if (!grouped && text.substr(dot) != ".0") return std::nullopt;
  const std::optional<Statement::Kind> kind = line.kind_of(i);
  if (kind == Statement::Kind::count || trim(page.text) == text) return Statement::Kind::count;
  return grouped && page.n >= least_grouped_n ? kind : std::nullopt;
}

// A number alone on its line belongs to a label that ends the line above, unless that is a prompt.
std::optional<Statement::Kind> kind_under_label(const Page& page, std::size_t at,
                                                const std::string& number) {
  constexpr std::size_t longest_label = 100;
  const std::string_view before =
      page.text.substr(at - std::min(at, longest_label), std::min(at, longest_label));
  const std::string_view above =
      before.ends_with('\n') ? trim(line_at(before, before.size() - 1)) : "";
  if (!above.ends_with(':') || !has_word(above) ||
      !find_word(above, "enter input give type").empty())
    return Statement::Kind::bare;
  const std::string both = lowercase(above) + " " + number;
  const Line line(both, page.n);
  const std::optional<Statement::Kind> kind = line.kind_of(line.size() - 1);
  const bool after_boards =
      page.text.substr(at - std::min(at, 10 * longest_label), std::min(at, 10 * longest_label))
          .find(taken_mark) != std::string_view::npos;
  return kind && kind <= Statement::Kind::unknown && !after_boards ? Statement::Kind::bare : kind;
}

}  // namespace

std::vector<Statement> find_statements(const Page& page, std::string_view after) {
  constexpr std::size_t longest_sentence = 1000;
  if (!after.empty()) return statements_after(page.text, after);
  std::vector<Statement> found;
  std::vector<Statement> reals;
  for (std::size_t at = 0, end = 0; at < page.text.size(); at = end + 1) {
    end = std::min(page.text.find_first_of("\n\x01", at), page.text.size());
    const std::string_view text = page.text.substr(at, end - at);
    if (text.size() > longest_sentence || std::none_of(text.begin(), text.end(), is_digit))
      continue;
    const std::string folded = lowercase(regroup(text, page.n));
    const Line line(folded, page.n);
    // A number that shares its line with a board, and no word, is that board's label.
    const bool by_board = (at > 0 && page.text[at - 1] == taken_mark) ||
                          (end < page.text.size() && page.text[end] == taken_mark);
    for (int i = 0; i < line.size(); ++i) {
      if (const auto kind = kind_of_decimal(line, i, page))
        reals.push_back(statement_of(page.text, line[i], at, *kind));
      if (!line[i].is_number() || line[i].text == "-1") continue;
      const std::optional<Statement::Kind> kind =
          line.size() == 1 ? kind_under_label(page, at, folded) : line.kind_of(i);
      if (kind && !(by_board && kind == Statement::Kind::bare)) {
        found.push_back(statement_of(page.text, line[i], at, *kind));
        found.back().says_solutions = line.has_word_of_solutions() || line.is_own(i);
      }
    }
  }
  auto best = Statement::Kind::size;
  for (const Statement& one : found) best = std::max(best, one.kind);
  for (const Statement& one : reals)
    if (best < Statement::Kind::bare && one.kind > best) found.push_back(one);
  return found;
}

std::string regroup(std::string_view line, int n) {
  std::string text(line);
  if (n < least_grouped_n) return text;
  for (Token token = token_at(line, 0); token;) {
    std::size_t end = token.end();
    if (token.is_number() && token.text.size() <= 3 && token.value() != n && token.value() > 0) {
      end = end_of_groups(line, end, ' ');
      if (line.substr(end).starts_with('.') && end > token.end() && end + 1 < line.size() &&
          is_digit(line[end + 1]))
        end -= 4;
      std::replace(&text[token.end()], &text[end], ' ', ',');
    }
    token = token_at(line, end);
  }
  return text;
}

std::string_view find_word(std::string_view text, std::string_view list) {
  for (Token token = token_at(text, 0); token; token = token_at(text, token.end()))
    if (token.is_word() && is_among(lowercase(token.text), list)) return token.text;
  return {};
}

bool says_none(std::string_view text) {
  for (Token token = token_at(text, 0); token; token = token_at(text, token.end())) {
    const Token next = token_at(text, token.end());
    if (token.text == "-1" || (token.is_mark("[({") && next.is_mark("])}"))) return true;
    if (!token.is_word()) continue;
    const std::string word = lowercase(token.text);
    if (word == "no" && (next.is_mark(".:") || next.text == "of" || next.is_number())) continue;
    if (is_among(
            word,
            "no not none null nil nothing false impossible unsolvable unsatisfiable unsat "
            "infeasible cannot cant unable doesn couldn can failed failure keine aucune нет 无解"))
      return word != "can" || next.is_mark("'");
  }
  return false;
}

std::optional<int> named_size(std::string_view text) {
  if (text.size() > 200 || std::none_of(text.begin(), text.end(), is_digit)) return std::nullopt;
  const std::string folded = lowercase(text);
  const Line line(folded, 0);
  // After a prompt's colon comes the answer, as what was typed is not in the output.
  const bool prompts = !find_word(folded, "enter input give type").empty();
  for (int i = 0; i < line.size(); ++i)
    if (line[i].is_number() && line[i].value() > 0 && line.names_size(i) &&
        !(prompts && line[i - 1].is_mark(":=") && !is_among(line[i + 1].text, "x queens -")))
      return line[i].value();
  return std::nullopt;
}

}  // namespace nqueens
