// Boards as a run of N numbers: 1 3 0 2, [2, 4, 1, 3], 2413, or a number to a line.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <set>

#include "harness/programs/output/form.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

struct Layout {
  int extra = 0;        ///< a serial number or an unused slot 0 comes first
  bool padded = false;  ///< unused slots come last
  bool spoken = false;  ///< 1, 3, 0 and 2
};

// Calls `take` with each run of numbers, as a match whose board is those numbers. A word may stand
// before the last number of a run of length `spoken`.
template <class Take>
void for_each_run(std::string_view text, Take take, std::size_t spoken = 0) {
  Match run;
  bool opened = false;
  int dashes = 0;
  for (std::size_t at = 0;;) {
    const Token token = token_at(text, at);
    at = token.end();
    if (token.is_number() || (opened && token.text.ends_with(".0"))) {
      if (run.board.empty()) run.begin = token.begin;
      run.board.push_back(token.is_number() ? token.value() : token.value() / 10);
      run.end = at;
      dashes = 0;
      continue;
    }
    // In 1,3,0,2;2,0,3,1 the new mark parts two lists.
    const bool parts = run.board.size() > 2 && token.is_mark(",;|") &&
                       !is_any(token.text[0], text.substr(run.begin, run.end - run.begin));
    const bool joins = (!parts && token.is_mark(opened ? ",;|\"'." : ",;|\"'")) ||
                       token.text == "→" ||
                       (!run.board.empty() && token.is_mark("->") && ++dashes <= 2);
    if (joins ||
        (token.is_word() && run.board.size() + 1 == spoken && token_at(text, at).is_number()))
      continue;
    run.certain = opened && token.is_mark("])}>");
    if (!run.board.empty()) take(run);
    run.board.clear();
    if (!token) return;
    opened = token.is_mark("[({<");
  }
}

bool could_be_columns(const Board& numbers, int most) {
  return std::ranges::all_of(numbers, [&](int number) { return number <= most; });
}

// A run of another length is a broken board if it is nearly right, or printed as the boards are.
Matches find_runs(const Page& page, Layout layout = {}) {
  const int extra = layout.extra;
  const std::size_t length = page.n + extra;
  Matches runs;
  std::set<std::string> frames;
  std::set<std::string> list_frames;
  const auto keep = [&](Match& run) {
    while (layout.padded && run.board.size() > length && run.board.back() <= 0)
      run.board.pop_back();
    const bool whole = run.board.size() == length;
    if (page.n < 100 && !run.certain && run.board.size() > 1 &&
        end_of_thousands(page.text, token_at(page.text, run.begin), ",'") == run.end)
      return;
    if (whole && runs.size() < 100) {
      const auto frame = frames.insert(frame_of(page.text, run.begin, run.end)).first;
      if (page.n >= least_telling_n && !could_be_columns(run.board, 1)) list_frames.insert(*frame);
    }
    if (whole || run.certain || run.board.size() > 1) runs.push_back(run);
  };
  for_each_run(page.text, keep, layout.spoken && page.n > 1 ? length : 0);
  std::erase_if(runs, [&](const Match& run) {
    const std::size_t size = run.board.size();
    // Zeros and ones that are not printed as the lists are belong to a grid.
    if (!list_frames.empty() && could_be_columns(run.board, 1))
      if (const std::string frame = frame_of(page.text, run.begin, run.end);
          !has_word(frame) && !list_frames.contains(frame))
        return true;
    const bool near = size > 2 && size + 1 >= length && size <= length + 1;
    if (size == length || (near && could_be_columns(run.board, page.n + 1))) return false;
    if (!run.certain && size == 2 && run.board[0] == page.n) return true;  // N, and the count
    return !frames.contains(frame_of(page.text, run.begin, run.end));
  });
  // Above numbered lists, 1 2 3 4 numbers the columns.
  if (extra > 0 && !runs.empty() && std::ssize(runs[0].board) == page.n &&
      std::ranges::adjacent_find(runs[0].board, std::greater_equal()) == runs[0].board.end() &&
      runs[0].board.back() <= page.n)
    runs.erase(runs.begin());
  int serial = 0;
  for (Match& run : runs) {
    ++serial;
    if (run.board.size() != length)
      run.defect = wrong_length(run.board.size() - extra, "number", page.n);
    else if (extra > 0 && (run.certain ? run.board[0] > 0 : run.board[0] > serial))
      run.defect = wrong_length(run.board.size(), "number", page.n);
    run.board.erase(run.board.begin(),
                    run.defect.empty() ? run.board.begin() + extra : run.board.end());
  }
  return runs;
}

// The steps of a search, whose score falls to 0 at the last one.
Matches find_scored(const Page& page) {
  Matches found = find_runs({page.text, page.n + 1});
  for (Match& match : found) {
    if (match.board.empty() || (match.board.back() == 0) != (&match == &found.back())) return {};
    match.board.pop_back();
  }
  return found.size() > 1 ? found : Matches{};
}

// 2 8 1 4, a bit for each column.
Matches find_masks(const Page& page) {
  Matches found = find_runs(page);
  for (Match& match : found)
    for (int& mask : match.board)
      mask = std::has_single_bit(unsigned(mask)) ? std::countr_zero(unsigned(mask)) : -2;
  return found;
}

// 2413
Matches find_digits(const Page& page) {
  Matches found;
  if (page.n > 10) return found;
  const auto n = static_cast<std::size_t>(page.n);
  for (Token token = token_at(page.text, 0); token; token = token_at(page.text, token.end())) {
    const std::size_t size = token.text.size();
    if (!token.is_number() || token.text[0] == '-') continue;
    if (size != n && (size < 3 || size + 1 < n || size > n + 1)) continue;
    Match match{token.begin, token.end()};
    if (size != n) match.defect = wrong_length(size, "number", page.n);
    for (std::size_t i = 0; i < n && size == n; ++i) match.board.push_back(token.text[i] - '0');
    found.push_back(std::move(match));
  }
  // A time in microseconds has as many digits, but other words around it.
  std::set<std::string> frames{frame_of("", 0, 0)};
  for (const Match& match : found)
    if (std::set(match.board.begin(), match.board.end()).size() == n)
      frames.insert(frame_of(page.text, match.begin, match.end));
  std::erase_if(found, [&](const Match& match) {
    return !frames.contains(frame_of(page.text, match.begin, match.end));
  });
  const std::size_t likely = std::ranges::count_if(found, [&](const Match& one) {
    return one.defect.empty() && could_be_columns(one.board, page.n);
  });
  return 2 * likely >= found.size() ? found : Matches{};
}

// A number to a line, or on a large board as many as fit.
Matches find_vertical(const Page& page) {
  constexpr int least_wrapped_n = 33;
  Matches found;
  Match open;
  const auto close = [&] {
    if (std::ssize(open.board) == page.n) {
      found.push_back(std::move(open));
    } else if (open.board.size() > 1) {
      found.push_back(
          {open.begin, open.end, {}, wrong_length(open.board.size(), "number", page.n)});
    }
    open = {};
  };
  for_each_run(page.text, [&](const Match& run) {
    const std::string_view joint = page.text.substr(open.end, run.begin - open.end);
    if (!trim(joint).empty() || count_line_ends(joint) != 1) close();
    if ((run.board.size() > 1 && page.n < least_wrapped_n) ||
        token_at(page.text, run.end).text.find_first_not_of('\n') == 0)
      return close();
    if (open.board.empty()) open.begin = run.begin;
    open.board.insert(open.board.end(), run.board.begin(), run.board.end());
    open.end = run.end;
    open.certain = page.n > 1;
    if (std::ssize(open.board) == page.n) close();
  });
  close();
  return found;
}

// Online judges may ask for N above it.
Matches find_below_size(const Page& page) {
  const Token size = token_at(page.text, page.text.find_first_of("0123456789"));
  if (!size.is_number() || size.value() != page.n) return {};
  Matches found = find_vertical({page.text.substr(size.end()), page.n});
  for (Match& match : found) {
    match.begin += size.end();
    match.end += size.end();
  }
  return found;
}

// 1 3 0 2 and then 2 4 1 3 is one board in two forms.
bool is_renumbered(const Match& a, const Match& b) {
  const auto differ_by = [&](int step) {
    return std::ranges::equal(a.board, b.board, [=](int x, int y) { return x + step == y; });
  };
  return a.board.size() > (a.certain && b.certain ? 0 : 1) && (differ_by(1) || differ_by(-1)) &&
         std::set(a.board.begin(), a.board.end()).size() == a.board.size();
}

Form list_form(int base, std::string_view detail,
               const std::function<Matches(const Page&)>& find_lists) {
  const auto find = [=](const Page& page) {
    Matches found = find_lists(page);
    found.erase(std::unique(found.begin(), found.end(), is_renumbered), found.end());
    for (Match& match : found)
      for (int& column : match.board) column = column == no_queen ? no_queen : column - base;
    return found;
  };
  return {.noun = "list",
          .detail = fmt::format("columns from {}{}", base, detail),
          .transposable = true,
          .loose = true,
          .find = find};
}

}  // namespace

std::size_t longest_list(std::string_view text) {
  std::size_t longest = 0;
  for_each_run(text, [&](const Match& run) { longest = std::max(longest, run.board.size()); });
  return longest;
}

std::vector<Form> list_forms(const Pages& samples) {
  const auto any_has = [&](auto test) {
    return std::ranges::any_of(
        samples, [&](const Page& page) { return std::ranges::any_of(page.text, test); });
  };
  const auto runs = [](Layout layout) {
    return [=](const Page& page) { return find_runs(page, layout); };
  };
  if (!any_has(is_digit)) return {};
  std::vector<Form> forms{list_form(0, "", runs({})), list_form(1, "", runs({}))};
  for (Form& plain : forms) plain.loose = false;
  if (std::ranges::max(samples, {}, &Page::n).n < least_telling_n) return forms;
  const auto add = [&](std::string_view detail, const auto& find) {
    for (const int base : {0, 1}) forms.push_back(list_form(base, detail, find));
  };
  add(", first number left out", runs({.extra = 1}));
  add(", last number left out", find_scored);
  if (any_has([](char c) { return is_wordy(c); })) add("", runs({.spoken = true}));
  forms.push_back(list_form(0, ", as bit masks", find_masks));
  add("", find_digits);
  add("", find_vertical);
  add(", after N", find_below_size);
  // At one size, 0 2 4 1 3 0 0 0 is as well a search of N=8 that is stuck as a solution of N=5.
  for (const int base : {0, 1})
    if (samples[0].n != samples.back().n)
      forms.push_back(list_form(base, ", unused slots left out", runs({base, true})));
  return forms;
}

}  // namespace nqueens::programs
