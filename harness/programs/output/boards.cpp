#include "harness/programs/output/boards.hpp"

#include <algorithm>

#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/checker.hpp"

namespace nqueens::programs {
namespace {

Pages pages_of(const std::vector<Sheet>& sheets, bool telling) {
  Pages pages;
  for (const Sheet& sheet : sheets)
    if ((sheet.n() >= least_telling_n) == telling) pages.push_back(sheet.page());
  return pages;
}

bool is_bare(std::string_view text, const Match& match) {
  const std::string_view line = trim(line_at(text, match.begin));
  return std::ranges::all_of(line, is_digit);
}

// Beside boards in another form, a bare 1 2 3 4 numbers their columns.
bool is_ruler(const Match& match) {
  return !match.certain && match.board.size() > 1 && std::ranges::is_sorted(match.board);
}

// N rows, whose queens are at most one column off. A list of zeros and ones may be a grid's row.
bool is_well_formed(const Match& match, const Form& form, int n) {
  if (match.board.empty()) return !match.crowded.empty();
  const auto [least, most] = std::ranges::minmax(match.board);
  return least >= no_queen && most <= n && (most - least != 1 || !form.transposable);
}

// What the larger sizes teach about which few numbers are a board at the small ones.
struct Habits {
  std::set<std::string> frames{};
  std::string opening{};  ///< a prompt's range, such as (1-8), is in it too
  int numbers_above = 0;  ///< lines of one number before the first board
  int numbers_below = 0;

  void learn(std::string_view text, const Matches& matches) {
    opening =
        text.substr(0, std::min<std::size_t>(matches.empty() ? 1000 : matches[0].begin, 1000));
    if (matches.empty()) return;
    for (std::size_t i = 0; i < std::min<std::size_t>(matches.size(), 10); ++i)
      frames.insert(frame_of(text, matches[i].begin, matches[i].end));
    numbers_above = bare_numbers(text.substr(0, matches.front().begin));
    numbers_below = bare_numbers(text.substr(matches.back().end));
  }

  void sift(const Page& page, Matches& matches) const {
    const std::string alone = frame_of("", 0, 0);
    std::erase_if(matches, [&](const Match& one) {
      if (one.certain && opening.starts_with(page.text.substr(0, one.end + 1))) return true;
      const std::string frame = frame_of(page.text, one.begin, one.end);
      if (one.certain || frames.contains(frame)) return false;
      // One square has no neighbours, so its frame may be like that of no larger board.
      if (matches.size() == 1 && one.board == Board{0} &&
          !parse_count(page.text.substr(one.begin, one.end - one.begin)))
        return false;
      const bool numeric = is_digit(page.text[one.begin]);
      if (frames.empty()) return numeric && frame != alone;
      return frame != alone || numeric;
    });
    if (page.n > 1) return;
    for (int i = 0; i < numbers_below && matches.size() > 1; ++i)
      if (is_bare(page.text, matches.back())) matches.pop_back();
    for (int i = 0; i < numbers_above && matches.size() > 1; ++i)
      if (is_bare(page.text, matches.front())) matches.erase(matches.begin());
    // "Solutions: 0" is a count, even from a program whose boards look like that.
    if (matches.size() == 1 && numbers_above + numbers_below > 0 && trim(page.text) == "0")
      matches.clear();
  }

  static int bare_numbers(std::string_view text) {
    int lines = 0;
    for (const std::string& line : split(text.substr(0, 1000), '\n'))
      if (parse_count(trim(line))) ++lines;
    return lines;
  }
};

std::string excerpt(std::string_view text, const Match& match) {
  constexpr std::size_t most = 1200;
  const std::string_view line = line_at(text, match.begin);
  const std::size_t start = line.data() - text.data();
  const std::size_t begin = match.begin - start < 40 ? start : match.begin;
  const std::size_t stop = std::min(text.find('\n', match.end), text.size());
  const std::size_t end = stop - match.end < 40 ? stop : match.end;
  std::string shown(text.substr(begin, std::min(end - begin, most)));
  std::ranges::replace(shown, soft_break, '\n');
  return shown + (end - begin > most ? " ...\n" : "\n");
}

std::string_view keep_label(Sheet& sheet, std::string words) {
  return words.empty() ? std::string_view() : *sheet.labels.insert(std::move(words)).first;
}

// Labels a board by the text around it, up to its neighbours. Returns whether --skip names it.
bool name_board(Shown& shown, std::string_view above, std::string_view after, const Hints& hints,
                Sheet& sheet) {
  constexpr std::size_t reach = 400;
  above.remove_prefix(above.size() - std::min(above.size(), reach));
  above.remove_prefix(above.rfind(taken_mark) + 1);
  const std::string_view before = above.substr(above.rfind('\n') + 1);
  above.remove_suffix(before.size());
  std::string_view heading;
  for (std::size_t end = above.size(); end > 0 && heading.empty();) {
    const std::string_view line = line_at(above, end - 1);
    if (!words_of(line).empty()) heading = line;
    end = line.data() - above.data();
  }
  const std::size_t end = after.substr(0, reach).find_first_of("\n\x01");
  after = after.substr(0, end == after.npos ? 0 : end);
  shown.score = std::ranges::any_of(after, is_digit) ? std::hash<std::string_view>()(after) : 0;
  shown.before = keep_label(sheet, words_of(before));
  shown.heading = keep_label(sheet, words_of(heading));
  shown.above = keep_label(sheet, heading.empty() ? "" : words_of(above));
  shown.label = shown.before.empty() ? shown.heading : shown.before;
  if (const std::string behind = words_of(after); !behind.empty())
    shown.label = keep_label(sheet, std::string(shown.label) + " " + behind);
  return hints.skips(has_word(before) ? before : heading) || hints.skips(after);
}

// Moves the boards from the text to the sheet's list.
void take_out(Sheet& sheet, Matches matches, int form, const Hints& hints) {
  const std::string_view text = sheet.page().text;
  const Problem empty_board(sheet.n());
  std::string rest;
  std::size_t at = 0;
  std::size_t line = sheet.output->first_line;
  Shown names;
  bool skipped = false;
  sheet.shown.reserve(sheet.shown.size() + matches.size());
  for (std::size_t i = 0; i < matches.size(); ++i) {
    Match& match = matches[i];
    const std::size_t begin = std::max(at, match.begin);
    const std::size_t end = std::max(at, match.end);
    const std::size_t next = i + 1 < matches.size() ? matches[i + 1].begin : text.size();
    const std::string_view gap = text.substr(at, begin - at);
    const std::string_view gap_after = text.substr(end, std::max(next, end) - end);
    // Boards on one line share their words, and the rest of that line is not the next one's.
    if (i == 0 || is_any('\n', gap)) {
      skipped = name_board(names, gap.substr(i == 0 ? 0 : gap.find('\n')), gap_after, hints, sheet);
      if (next < text.size() && !is_any('\n', gap_after))
        names.before = keep_label(sheet, std::string(names.before) + "&");
    }
    const std::size_t inside = count_line_ends(text.substr(begin, end - begin));
    line += count_line_ends(gap);
    rest.append(gap).append(1, taken_mark);
    if (inside > 0) rest.append(inside, soft_break).append(1, taken_mark).append(match.aside);
    at = end;
    if (!skipped) {
      Shown& shown = sheet.shown.emplace_back(names);
      shown.line = line;
      shown.form = form;
      if (match.defect.empty()) {
        shown.board = std::move(match.board);
        shown.right = !find_flaw(empty_board, shown.board);
        sheet.shows_form |= shown.right && sheet.n() >= least_telling_n;
      } else {
        shown.malformed = static_cast<int>(sheet.malformed.size());
        sheet.malformed.push_back({line, match.defect, excerpt(text, match), match.crowded});
      }
    }
    line += inside;
  }
  sheet.rest = std::move(rest.append(text.substr(at)));
  sheet.boards = sheet.shown.size();
}

void apply_form(const Form& form, int number, std::vector<Sheet>& sheets, const Hints& hints) {
  Habits habits;
  for (const bool telling : {true, false}) {
    for (Sheet& sheet : sheets) {
      if ((sheet.n() >= least_telling_n) != telling) continue;
      Matches matches = form.find(sheet.page());
      if (number > 0) std::erase_if(matches, is_ruler);
      const auto fits = [&](const Match& one) { return is_well_formed(one, form, sheet.n()); };
      sheet.shows_form |= telling && std::ranges::any_of(matches, fits) &&
                          std::ranges::all_of(matches, &Match::is_whole);
      if (telling)
        habits.learn(sheet.page().text, matches);
      else
        habits.sift(sheet.page(), matches);
      take_out(sheet, std::move(matches), number, hints);
    }
  }
}

// The small sizes decide only if the larger ones show neither boards nor solutions counted.
std::optional<Choice> first_form(const std::vector<Sheet>& sheets, const Hints& hints) {
  const bool wants_count = hints.expect == Expect::count;
  std::optional<Choice> choice = choose_form(pages_of(sheets, true));
  if (choice && (choice->fit.whole > 0 || !wants_count)) return choice;
  bool states_number = false;
  bool states_solutions = false;
  for (const Sheet& sheet : sheets)
    for (const NumberSeries& one : numbers_of(sheet.page(), hints.count_after)) {
      states_number |= sheet.n() > 1;
      states_solutions |= sheet.n() >= least_telling_n && one.values[0].value > 0;
    }
  if (wants_count || states_solutions) return std::nullopt;
  Pages small = pages_of(sheets, false);
  std::erase_if(small,
                [](const Page& page) { return trim(page.text).empty() || says_none(page.text); });
  choice = choose_form(small);
  if (!choice || hints.expect || !choice->form.transposable) return choice;
  const std::string_view only = sheets.size() == 1 && sheets[0].n() == 1 ? trim(small[0].text) : "";
  return states_number || only == "0" || only == "1" ? std::nullopt : choice;
}

// A grid for each board is meant to draw it, or else shows something such as the attacked squares.
// A lone one that comes first is the empty start.
void note_drawings(const Form& form, std::vector<Sheet>& sheets) {
  for (Sheet& sheet : sheets) {
    if (form.transposable || sheet.n() < least_telling_n || sheet.boards == 0) continue;
    const Matches drawn = form.find(sheet.page());
    if (drawn.size() == sheet.boards && drawn.back().begin > sheet.page().text.find(taken_mark))
      sheet.mismatch = {"it also draws a grid that is no solution",
                        quote_at(sheet.prose(), drawn[0].begin)};
  }
}

// A board with no words of its own, right under one in another form, shares that one's label.
void put_in_order(std::vector<Shown>& shown) {
  std::stable_sort(shown.begin(), shown.end(),
                   [](const Shown& a, const Shown& b) { return a.line < b.line; });
  for (std::size_t i = 1; i < shown.size(); ++i)
    if (shown[i].form != shown[i - 1].form && shown[i].board == shown[i - 1].board &&
        shown[i].label.empty())
      shown[i].label = shown[i - 1].label;
}

}  // namespace

Likeness likeness_of(const std::vector<Sheet>& sheets, const Hints& hints) {
  if (hints.expect.value_or(Expect::count) != Expect::count) return Likeness::boards;
  std::size_t lists = 0;
  std::size_t shaped = 0;
  bool claimed = false;
  for (const Sheet& sheet : sheets) {
    if (sheet.n() < least_telling_n) continue;
    if (sheet.shown.size() > 2) return Likeness::boards;
    for (const Shown& one : sheet.shown) {
      if (one.right || (one.label.empty() && sheet.shown.size() > 1)) return Likeness::boards;
      claimed |= one.label.empty() || calls_solution(one.label);
      ++lists;
      if (one.board.empty()) continue;
      const auto [least, most] = std::minmax_element(one.board.begin(), one.board.end());
      shaped += *least >= 0 && *most < sheet.n() && *most - *least > 1;
    }
  }
  if (lists == 0) return Likeness::boards;
  return 2 * shaped < lists && !claimed ? Likeness::figures : Likeness::either;
}

std::vector<Form> take_boards(std::vector<Sheet>& sheets, const Hints& hints) {
  constexpr std::size_t most_forms = 4;
  std::vector<Form> forms;
  for (auto choice = first_form(sheets, hints); choice && forms.size() < most_forms;) {
    apply_form(choice->form, static_cast<int>(forms.size()), sheets, hints);
    forms.push_back(std::move(choice->form));
    choice = choose_form(pages_of(sheets, true));
    if (!choice) break;
    // Figures beside the boards now and then fall into the shape of a list.
    const Fit& fit = choice->fit;
    const bool by_chance =
        choice->form.transposable && fit.solutions == 0 && 2 * fit.shaped < fit.whole + fit.broken;
    const auto has_only_rulers = [&](const Page& page) {
      return std::ranges::all_of(choice->form.find(page), is_ruler);
    };
    if (fit.shaped == 0) note_drawings(choice->form, sheets);
    if (fit.shaped == 0 || by_chance ||
        std::ranges::all_of(pages_of(sheets, true), has_only_rulers))
      break;
  }
  if (forms.size() > 1)
    for (Sheet& sheet : sheets) put_in_order(sheet.shown);
  return forms;
}

}  // namespace nqueens::programs
