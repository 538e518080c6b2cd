#include "harness/programs/output/series.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

constexpr int least_grouped_n = 11;       // below it, "4 153" is two numbers and 1.250 is a time
constexpr std::size_t most_repeats = 12;  // a template that is printed more often is in a loop
constexpr std::size_t most_series = 200;  // of one output, from its end
constexpr std::size_t longest_line = 1000;

// The value of 14,200, of 92.0, and on a large board of 14.200. Other decimals have none.
std::optional<Count> whole_value(const Token& figure, int n) {
  std::string digits(figure.text);
  if (digits.ends_with(".0")) {
    digits.resize(digits.size() - 2);
  } else if (!figure.is_number()) {
    const Token first{Token::Kind::number, figure.text.substr(0, figure.text.find('.'))};
    if (n < least_grouped_n || !is_any('.', digits) ||
        end_of_thousands(digits, first, ".") != digits.size())
      return std::nullopt;
  }
  std::erase_if(digits, [](char c) { return !is_digit(c); });
  return parse_count(digits).value_or(~Count{0});
}

// Words are cut to their start, so that "1 way" and "2 ways" have one template.
std::string template_of(std::string_view line, const std::vector<Token>& figures) {
  std::string masked;
  auto figure = figures.begin();
  for (Token token = token_at(line, 0); token; token = token_at(line, token.end())) {
    const bool is_slot = figure != figures.end() && figure->begin == token.begin;
    if (is_slot) token = *figure++;
    masked += is_slot ? "0" : token.text.substr(0, 3);
  }
  return masked;
}

// 0 1 2 3 or 1 2 3 4, over or under a board.
bool numbers_columns(std::string_view line, const std::vector<Token>& figures, int n) {
  const auto skips = [](const Token& a, const Token& b) { return a.value() + 1 != b.value(); };
  return n > 1 && std::ssize(figures) == n && figures[0].value() <= 1 &&
         std::ranges::adjacent_find(figures, skips) == figures.end() && words_of(line).empty();
}

// A line that has numbers, or the part of it that a prompt or a board leaves.
struct NumberLine {
  std::string_view text{};
  std::string_view above{};  ///< the line before, which may be the label of a lone number
  std::size_t number = 0;
};

// What one template printed at one size.
struct Printed {
  std::vector<NumberLine> lines{};  ///< the first few, and the last
  std::size_t times = 0;
};

using Templates = std::unordered_map<std::string, Printed>;

// A list's length varies, so what stands before it is a template of its own.
bool ends_template(std::string_view text, std::size_t at) {
  if (text[at] != '[') return text[at] == '\n' || text[at] == taken_mark;
  const Token first = token_at(text, at + 1);
  return at > 0 && text[at - 1] == ' ' && (first.is_mark("]") || first.is_number());
}

Templates templates_of(const Prose& one) {
  const auto [text, n] = one.page;
  Templates templates;
  std::string_view above;
  std::size_t number = one.first_line;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    for (end = at; end < text.size() && !ends_template(text, end);) ++end;
    const NumberLine line{text.substr(at, end - at), above, number};
    above = line.text;
    number += count_line_ends(text.substr(at, end + 1 - at));
    if (line.text.size() > longest_line || std::ranges::none_of(above, is_digit)) continue;
    const std::vector<Token> figures = figures_of(line.text, n);
    if (numbers_columns(line.text, figures, n)) continue;
    const std::string key = template_of(line.text, figures);
    // The first of some numbered headings may follow a prompt on its line.
    if (templates.size() == 1 && !templates.contains(key) && has_word(key) &&
        templates.begin()->first.ends_with(key))
      templates = {{key, std::move(templates.begin()->second)}};
    Printed& printed = templates[key];
    if (++printed.times > most_repeats) printed.lines.pop_back();
    printed.lines.push_back(line);
  }
  return templates;
}

// Whether it is one of four or more figures that no word parts.
bool is_in_row(std::string_view line, const std::vector<Token>& figures, std::size_t place) {
  constexpr std::size_t span = 3;
  for (std::size_t i = place - std::min(place, span); i <= place && i + span < figures.size(); ++i)
    if (words_of(line.substr(figures[i].begin, figures[i + span].begin - figures[i].begin)).empty())
      return true;
  return false;
}

// The numbers of a line, each as a series of one. A slot that holds no whole number stays empty.
std::vector<NumberSeries> slots_of(const NumberLine& line, int n, std::string_view after) {
  const std::string_view text = line.text;
  const std::vector<Token> figures = figures_of(text, n);
  const bool is_bare = words_of(text).empty();
  std::vector<NumberSeries> slots(figures.size());
  std::size_t label = 0;  // where it starts: N may be a part of it, as in "Solutions for 8 queens:"
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const Token& figure = figures[i];
    const std::size_t begin = i == 0 ? 0 : figures[i - 1].end();
    const std::size_t end = i + 1 < figures.size() ? figures[i + 1].begin : text.size();
    std::string_view before = text.substr(begin, figure.begin - begin);
    const std::string_view behind = text.substr(figure.end(), end - figure.end());
    const std::optional<Count> value = whole_value(figure, n);
    if (i > 0 && figures[i - 1].text != std::to_string(n)) label = begin;
    if (!value || figure.text == "-1") continue;
    if (!after.empty()) {
      const std::size_t at = text.substr(0, figure.begin).rfind(after);
      if (at == text.npos ? i > 0 || !trim(line.above).ends_with(trim(after))
                          : at + after.size() < begin)
        continue;
    } else if (before == "-" || (behind == "-" && end < text.size())) {
      continue;  // a prompt's range, such as 1-20
    }
    if (trim(text) == figure.text && trim(line.above).ends_with(':')) before = line.above;
    const std::string_view words = label < begin && trim(before).ends_with(':')
                                       ? text.substr(label, figure.begin - label)
                                       : before;
    NumberSeries& slot = slots[i];
    slot.values = {{.value = *value,
                    .negative = figure.text[0] == '-' && *value != 0,
                    .where = quote_of(line.text, line.number),
                    .label = std::string(trim(before))}};
    slot.role = after.empty() ? role_of(words, behind, end < text.size()) : Role::named;
    slot.is_bare = is_bare;
    slot.is_size = *value == static_cast<Count>(n) && names_size(text, figure);
    slot.is_measure = !figure.is_number() || has_unit(before, token_at(behind, 0));
    slot.is_listed = is_in_row(text, figures, i);
  }
  return slots;
}

// "Thread 1", "Thread 2", "Thread 3"
bool counts_up(const std::vector<std::vector<NumberSeries>>& lines) {
  for (std::size_t slot = 0; slot < lines[0].size(); ++slot) {
    const auto follows = [&](const std::vector<NumberSeries>& a,
                             const std::vector<NumberSeries>& b) {
      return slot < std::min(a.size(), b.size()) && !a[slot].values.empty() &&
             !b[slot].values.empty() && a[slot].values[0].value + 1 == b[slot].values[0].value;
    };
    if (std::equal(lines.begin(), lines.end() - 1, lines.begin() + 1, follows)) return true;
  }
  return false;
}

// The templates that are printed often, a varying number of times, or once for each board.
std::map<std::string, bool> find_loops(const std::vector<Prose>& pages,
                                       const std::vector<Templates>& found) {
  std::map<std::string, bool> loops;
  std::map<std::string, std::size_t> usual;
  for (std::size_t i = 0; i < pages.size(); ++i)
    for (const auto& [key, printed] : found[i]) {
      const std::size_t times = printed.times;
      const bool varies = pages[i].page.n >= least_telling_n &&
                          usual.try_emplace(key, times).first->second != times;
      loops[key] |= times > most_repeats || (varies && std::max(times, usual[key]) > 2) ||
                    (times > 1 && times == pages[i].boards);
    }
  return loops;
}

std::string without_times(std::string_view text) {
  std::string rest;
  for (Token token = token_at(text, 0), next; token; token = next) {
    next = token_at(text, token.end());
    const std::string_view before =
        std::string_view(rest).substr(rest.size() - std::min(rest.size(), 40UL));
    const bool is_measure = token.kind == Token::Kind::measure;
    const bool is_whole = token.is_number() || (is_measure && token.text.ends_with(".0"));
    if (is_whole ? !has_unit(before, next) : !is_measure) rest.append(token.text).append(" ");
  }
  return rest;
}

}  // namespace

bool differs_only_in_times(std::string_view one, std::string_view other) {
  constexpr std::size_t most_bytes = 1 << 16;
  return one == other ||
         (one.size() + other.size() < most_bytes && without_times(one) == without_times(other));
}

std::vector<Token> figures_of(std::string_view line, int n) {
  std::vector<Token> figures;
  if (std::ranges::none_of(line, is_digit)) return figures;  // a drawn row is slow to cut up
  for (Token token = token_at(line, 0); token; token = token_at(line, token.end())) {
    if (!token.is_number() && token.kind != Token::Kind::measure) continue;
    const bool in_list = token.begin > 0 && line[token.begin - 1] == ',';
    std::size_t end = token.end();
    const Token tail = end < line.size() && line[end] == ',' ? token_at(line, end + 1) : Token{};
    if (token.is_number() && !in_list && tail.is_number() && tail.begin == end + 1 &&
        ((token.text == "0" && tail.text.size() > 2) ||
         is_listed(token_at(line, tail.end()).text, "s ms"))) {
      token.kind = Token::Kind::measure;  // with a decimal comma
      end = tail.end();
    } else if (token.is_number() && !in_list && token.value() != n) {
      end = end_of_thousands(line, token, n < least_grouped_n ? ",_'" : ",_' ");
    }
    token.text = line.substr(token.begin, end - token.begin);
    figures.push_back(token);
  }
  return figures;
}

std::vector<NumberSeries> find_series(const std::vector<Prose>& pages, std::string_view after) {
  std::vector<Templates> found;
  found.reserve(pages.size());
  for (const Prose& one : pages) found.push_back(templates_of(one));
  const std::map<std::string, bool> loops = find_loops(pages, found);
  std::vector<NumberSeries> all;
  std::map<std::tuple<std::string_view, std::size_t, std::size_t>, std::size_t> places;
  for (std::size_t page = pages.size(); page-- > 0;) {
    std::map<const char*, const Templates::value_type*> in_order;
    for (const auto& entry : found[page]) in_order[entry.second.lines.back().text.data()] = &entry;
    while (in_order.size() > most_series) in_order.erase(in_order.begin());
    for (const auto& [start, entry] : in_order) {
      const auto& [key, printed] = *entry;
      const bool in_loop = loops.at(key);
      std::vector<std::vector<NumberSeries>> lines;
      for (std::size_t i = in_loop ? printed.lines.size() - 1 : 0; i < printed.lines.size(); ++i)
        lines.push_back(slots_of(printed.lines[i], pages[page].page.n, after));
      const bool numbered = lines.size() > 2 && counts_up(lines);
      // Lines and slots are numbered from the end, as a prompt may add some at the start.
      for (std::size_t line = 0; line < lines.size(); ++line)
        for (std::size_t i = 0; i < lines[line].size(); ++i) {
          NumberSeries& slot = lines[line][i];
          if (slot.values.empty()) continue;
          slot.values[0].output = page;
          slot.values[0].in_loop = in_loop;
          slot.is_listed |= in_loop || numbered;
          const auto [place, added] =
              places.try_emplace({key, lines.size() - line, lines[line].size() - i}, all.size());
          if (added)
            all.push_back(std::move(slot));
          else
            all[place->second].values.push_back(std::move(slot.values[0]));
        }
    }
  }
  for (NumberSeries& series : all) std::ranges::reverse(series.values);
  return all;
}

std::vector<NumberSeries> numbers_of(const Page& page, std::string_view after) {
  std::vector<NumberSeries> numbers = find_series({{page}}, after);
  std::erase_if(numbers, [&](const NumberSeries& one) {
    return one.is_measure || one.values[0].value == static_cast<Count>(page.n);
  });
  return numbers;
}

}  // namespace nqueens::programs
