// Finds the size, or the sizes, that a file of saved output is about.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "harness/boards/cells.hpp"
#include "harness/programs/output/narration.hpp"
#include "harness/programs/output/reading.hpp"
#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

constexpr int largest_named_n = 100'000'000;
constexpr std::size_t sample_bytes = 1 << 12;

struct Heading {
  int n = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  bool is_below = false;  ///< its part of the text ends with it
};

// Each line that names a size.
std::vector<Heading> find_headings(std::string_view text) {
  std::vector<Heading> headings;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view line = line_at(text, at);
    const bool has_letter = std::ranges::any_of(
        line, [](char c) { return (is_letter(c) && c != 'Q') || (c & 0x80) != 0; });
    if (const auto n = has_letter ? named_size(line) : std::nullopt; n && *n <= largest_named_n)
      headings.push_back({*n, at, at + line.size()});
    at += line.size() + 1;
  }
  return headings;
}

// A trace names its depth again and again, and its boards have one size. Sizes come again too, but
// from the start, and once for each of a few searches.
bool are_depths(std::string_view text, const std::vector<Heading>& headings,
                const std::set<int>& named) {
  std::size_t changes = 1;
  bool returns = false;
  for (std::size_t i = 1; i < headings.size(); ++i) {
    changes += headings[i].n != headings[i - 1].n ? 1 : 0;
    returns |= headings[i].n < headings[i - 1].n && headings[i].n != *named.begin();
  }
  return changes > 2 * named.size() &&
         (returns || changes > most_sweeps * named.size() ||
          (named.contains(1) && size_of_first_boards(text) && !shows_several_sizes(text)));
}

// Where the part of one heading ends, and that of the next starts.
std::size_t border(std::string_view text, const Heading& one, const Heading& next) {
  if (one.is_below) return one.end;
  const Page between{text.substr(one.end, next.begin - one.end), next.n};
  if (!next.is_below || next.n < least_telling_n) return next.begin;
  if (const std::optional<Choice> choice = choose_form({between}))
    for (const Match& match : choice->form.find(between))
      if (match.is_whole()) return line_at(between.text, match.begin).data() - text.data();
  return next.begin;
}

std::vector<Output> split_at(std::string_view text, const std::vector<Heading>& headings) {
  std::vector<Output> parts;
  std::size_t begin = 0;
  std::size_t line = 1;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    const Heading& heading = headings[i];
    const bool last = i + 1 == headings.size();
    if (!last && headings[i + 1].n == heading.n) continue;
    const std::size_t end = last ? text.size() : border(text, heading, headings[i + 1]);
    const std::string_view part = text.substr(begin, end - begin);
    parts.push_back({Problem(heading.n), std::string(part), line});
    line += count_line_ends(part);
    begin = end;
  }
  return parts;
}

bool has_boards_of(std::string_view text, int n) {
  const std::optional<Choice> choice = choose_form({{text, n}}, sample_bytes);
  return choice && choice->fit.whole > 0 && size_of_first_boards(text) == n;  // the last is slow
}

// A size is named either above its boards or, with their count, below them. The end of each sweep
// through the sizes shows which.
void find_sides(std::string_view text, std::vector<Heading>& headings) {
  const bool falls = std::ranges::is_sorted(headings, std::greater(), &Heading::n);
  for (auto first = headings.begin(), end = first; first != headings.end(); first = end) {
    end = falls ? headings.end()
                : std::ranges::is_sorted_until(first, headings.end(), {}, &Heading::n);
    const auto last = std::ranges::find(first, end, end[-1].n, &Heading::n);
    const std::string_view above =
        text.substr(0, last->begin).substr(last == first ? last->begin : last[-1].end);
    const auto heads_boards = [&](const Heading& one, const Heading& next) {
      const std::string_view under = trim(text.substr(one.end, next.begin - one.end));
      return one.n != next.n && !under.empty() && has_boards_of(under, one.n);
    };
    const bool ends_text = end == headings.end() && trim(text.substr(end[-1].end)).empty();
    const bool is_below = has_boards_of(above, last->n) ||
                          (ends_text && std::adjacent_find(first, end, heads_boards) == end);
    for (; first != end; ++first) first->is_below = is_below;
  }
}

std::vector<Output> split_by_headings(std::string_view text, std::vector<Heading> headings) {
  find_sides(text, headings);
  std::vector<Output> parts = split_at(text, headings);
  const Page first{parts[0].text, parts[0].problem.n()};
  const bool banner = parts.size() > 1 && first.n >= least_telling_n && numbers_of(first).empty();
  // "The 8 queens puzzle" is a title, unless it is one of a rising series.
  if (banner && first.n + 1 != parts[1].problem.n() && !says_none(first.text) &&
      !choose_form({first}))
    parts.erase(parts.begin());
  return parts;
}

std::vector<int> above_tried(const std::vector<std::size_t>& guesses) {
  std::vector<int> sizes;
  for (const std::size_t guess : guesses)
    if (guess > largest_tried_n && std::ranges::count(sizes, guess) == 0)
      sizes.push_back(static_cast<int>(guess));
  return sizes;
}

// A large drawing shows its size as the length of a row.
std::vector<int> drawn_sizes(std::string_view text) {
  const std::string_view middle = line_at(text, text.size() / 2).substr(0, 1 << 16);
  std::vector<std::size_t> guesses;
  std::vector<boards::Cell> cells;
  for (const boards::Cut cut : {boards::Cut::words, boards::Cut::fields, boards::Cut::characters}) {
    boards::cut_cells(middle, cut, cells);
    guesses.push_back(cells.size());
    if (cut == boards::Cut::words && cells.size() > 1) guesses.push_back(cells[1].symbol.size());
  }
  return above_tried(guesses);
}

// Any other large board shows it as the length of a list, or as its largest number.
std::vector<int> listed_sizes(std::string_view text) {
  const std::string_view head = text.substr(0, text.find('\n', 1 << 22));
  if (head.size() >= 1 << 24 && longest_list(head.substr(0, 1 << 16)) <= largest_tried_n) return {};
  std::size_t largest = 0;
  for (Token token = token_at(text, 0); token && token.begin < 1 << 25;
       token = token_at(text, token.end()))
    if (const std::size_t value = token.is_number() ? token.value() : 0; value < text.size() / 2)
      largest = std::max(largest, value);
  const auto side = static_cast<std::size_t>(std::sqrt(largest));  // of a SAT solver's variables
  return above_tried({longest_list(head), largest + 1, largest, side});
}

struct Guess {
  int n = 0;
  Fit fit{};
  bool is_drawn = false;  ///< the rows of a wrong grid are also wrong lists, of nearly that size
  bool is_loose = false;
  std::map<int, Form> solved{};  ///< every size that has right boards
};

// The size whose boards explain the most of the text.
Guess size_of_boards(std::string_view text) {
  // The squares that a search tries now and then add up to a solution of some size.
  const std::string_view head = text.substr(0, 8 * sample_bytes);
  const Narration narration(
      {{Problem(largest_tried_n), std::string(head.substr(0, head.rfind('\n')))}});
  const std::optional<std::string> rest =
      narration.has_bare_lists() ? std::nullopt : narration.hide(text, largest_tried_n);
  if (rest) text = *rest;
  const auto rank = [](const Guess& guess) {
    const Fit& fit = guess.fit;
    return std::tuple(guess.n >= least_telling_n && fit.whole > 0, fit.solutions * guess.n,
                      fit.shaped * guess.n, guess.is_drawn, fit.whole * guess.n);
  };
  Guess best;
  const auto consider = [&](int n) {
    const std::optional<Choice> choice = choose_form({{text, n}}, sample_bytes);
    if (!choice || (n < least_telling_n && choice->fit.shaped == 0)) return;
    if (choice->form.transposable && choice->fit.full == 0) return;  // any N numbers in a row
    const std::size_t cut = choice->fit.solutions > 2 ? 2 : 0;       // by the ends of the samples
    if (choice->form.loose && !choice->form.transposable &&
        choice->fit.full + cut < choice->fit.whole + choice->fit.broken)
      return;  // a part of a larger drawing
    if (choice->fit.solutions > 0 && !choice->form.loose) best.solved[n] = choice->form;
    const Guess guess{n, choice->fit, !choice->form.transposable, choice->form.loose};
    // The queens of a grid with empty rows may line up as a smaller solution.
    const bool holds_best = best.is_drawn && best.is_loose && guess.is_drawn && !guess.is_loose &&
                            guess.fit.bytes >= best.fit.bytes && best.fit.solutions <= 2;
    if (holds_best || rank(guess) > rank(best))
      best = {n, guess.fit, guess.is_drawn, guess.is_loose, std::move(best.solved)};
  };
  // One drawing that fills the text leaves no room for other sizes.
  for (const int n : drawn_sizes(text)) {
    if (text.size() / n >= static_cast<std::size_t>(n) && count_line_ends(text) < 3U * n)
      consider(n);
    if (best.fit.shaped > 0 && 2 * best.fit.bytes > text.size()) return best;
  }
  for (int n = 2; n <= largest_tried_n; ++n) consider(n);
  // In a log of small boards, the largest number only counts the steps.
  constexpr std::size_t many = 20;
  if (best.n >= least_telling_n && best.fit.shaped >= many &&
      2 * best.fit.shaped > best.fit.whole + best.fit.broken)
    return best;
  for (const auto sizes : {listed_sizes, drawn_sizes})
    for (const int n : best.fit.solutions == 0 ? sizes(text) : std::vector<int>{})
      if (best.fit.solutions == 0) consider(n);
  return best;
}

// Boards of one size, then boards of another, with no heading that names either.
std::vector<Output> split_by_boards(std::string_view text, const std::map<int, Form>& solved) {
  if (solved.size() < 2) return {};
  std::vector<Heading> spans;
  for (const auto& [n, form] : solved) {
    Matches found = form.find({text, n});
    std::erase_if(found, [](const Match& one) { return !one.defect.empty(); });
    if (!found.empty()) spans.push_back({n, found.front().begin, found.back().end});
  }
  std::sort(spans.begin(), spans.end(),
            [](const Heading& a, const Heading& b) { return a.begin < b.begin; });
  const auto overlap = [](const Heading& a, const Heading& b) { return a.end > b.begin; };
  if (spans.size() < 2 || std::ranges::adjacent_find(spans, overlap) != spans.end()) return {};
  // What stands between two sizes goes with the later one if the file starts with a count.
  const bool is_below = !numbers_of({text.substr(0, spans[0].begin), spans[0].n}).empty();
  for (Heading& span : spans) span.is_below = is_below;
  return split_at(text, spans);
}

// [["Q"]] or [0]. A bare number is more likely a count.
bool is_one_square(std::string_view text) {
  const std::optional<Choice> choice = text.size() < 200 ? choose_form({{text, 1}}) : std::nullopt;
  if (!choice || choice->fit.solutions == 0) return false;
  return !choice->form.transposable || choice->form.find({text, 1})[0].certain;
}

std::vector<Output> only(std::vector<Output> parts, std::optional<int> n) {
  if (n) std::erase_if(parts, [&](const Output& part) { return part.problem.n() != *n; });
  return parts;
}

}  // namespace

std::optional<int> size_of_first_boards(std::string_view text) {
  Guess guess = size_of_boards(text.substr(0, 1 << 16));
  // A log of scores or of other lists may lead up to the one board.
  if (guess.fit.solutions < guess.fit.whole + guess.fit.broken ||
      (guess.n < least_telling_n && text.size() > 1 << 16)) {
    const Guess last =
        size_of_boards(text.substr(text.size() - std::min(text.size(), sample_bytes)));
    const int least = std::max(guess.fit.solutions > 0 ? guess.n : 0, least_telling_n);
    if (!last.solved.empty() && last.solved.rbegin()->first > least)
      return last.solved.rbegin()->first;
    if (guess.n < least_telling_n) guess = last;
  }
  const Fit& fit = guess.fit;
  const bool has_boards = fit.solutions > 0 || fit.shaped > fit.broken || fit.whole > fit.full;
  return has_boards && guess.n >= least_telling_n ? std::optional(guess.n) : std::nullopt;
}

bool shows_several_sizes(std::string_view text) {
  return size_of_boards(text.substr(0, 1 << 16)).solved.size() > 1;
}

std::vector<Output> split_by_size(std::string text, std::optional<int> n) {
  const auto whole = [&](int size) {
    std::vector<Output> one;
    one.push_back({Problem(size), std::move(text)});
    return one;
  };
  if (std::vector<Output> row = only(split_row_of_counts(text), n); !row.empty()) return row;
  const std::vector<Heading> headings = find_headings(text);
  std::set<int> named;
  for (const Heading& heading : headings) named.insert(heading.n);
  if (named.size() > 1 && !are_depths(text, headings, named) && (!n || named.contains(*n))) {
    std::vector<Output> parts = only(split_by_headings(text, headings), n);
    if (!parts.empty()) return parts;
  }
  std::vector<Output> table = only(split_table(text), n);
  if (n && table.empty()) return whole(*n);
  const Guess guess = size_of_boards(text);
  if (!table.empty() && guess.fit.solutions == 0) return table;
  if (n) return whole(*n);
  // Broken boards of the named size are not right boards of another, unless they solve it.
  if (named.size() == 1 && guess.fit.solutions == 0) return whole(*named.begin());
  if (std::vector<Output> parts = split_by_boards(text, guess.solved); !parts.empty()) return parts;
  if (guess.n > 0) return whole(guess.n);
  if (is_one_square(text)) return whole(1);
  refuse("the output {}; give the size with --size N",
         trim(text).empty() ? "is empty" : "has no board and does not name its size");
}

}  // namespace nqueens::programs
