#include "harness/reading/reading.hpp"

#include <algorithm>
#include <set>

#include "algorithms/core/words.hpp"
#include "harness/reading/counts.hpp"
#include "harness/reading/tokens.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/checker.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens {
namespace {

constexpr std::string_view working_words =
    "initial initially start starting random step iteration generation before current trying "
    "attempt empty conflicts population";

// One output while it is being read. Its text shrinks as boards are taken out.
struct Sheet {
  const Output* output = nullptr;
  std::optional<std::string> rest{};
  Reply reply{};

  int n() const { return output->problem.n(); }
  Page page() const { return {rest ? *rest : output->text, n()}; }
};

Pages pages_of(const std::vector<Sheet>& sheets, bool telling) {
  Pages pages;
  for (const Sheet& sheet : sheets)
    if ((sheet.n() >= least_telling_n) == telling) pages.push_back(sheet.page());
  return pages;
}

bool is_solution(const Sighting& sighting, int n) {
  return sighting.defect.empty() && !find_flaw(Problem(n), sighting.board);
}

// The last line with words between the board before and this one.
std::string_view heading_of(std::string_view text, const Sightings& sightings, std::size_t i) {
  const std::size_t floor = i == 0 ? 0 : std::min(sightings[i - 1].end, sightings[i].begin);
  const std::string_view above = text.substr(floor, sightings[i].begin - floor);
  const auto letter = std::find_if(above.rbegin(), above.rend(), is_letter);
  return letter == above.rend() ? "" : line_at(above, above.rend() - letter - 1);
}

bool is_skipped(std::string_view line, const Hints& hints) {
  return std::any_of(hints.skip.begin(), hints.skip.end(), [&](const std::string& text) {
    return line.find(text) != std::string_view::npos;
  });
}

bool is_bare(std::string_view text, const Sighting& sighting) {
  const std::string_view line = trim(line_at(text, sighting.begin));
  return std::all_of(line.begin(), line.end(), is_digit);
}

// What the larger sizes teach about which few numbers are a board at the small ones.
struct Habits {
  std::set<std::string> frames{};
  int numbers_above = 0;  ///< lines of one number before the first board
  int numbers_below = 0;

  void learn(std::string_view text, const Sightings& sightings) {
    if (sightings.empty()) return;
    for (std::size_t i = 0; i < std::min<std::size_t>(sightings.size(), 10); ++i)
      frames.insert(frame_of(text, sightings[i].begin, sightings[i].end));
    numbers_above = bare_numbers(text.substr(0, sightings.front().begin));
    numbers_below = bare_numbers(text.substr(sightings.back().end));
  }

  void sift(const Page& page, Sightings& sightings) const {
    const std::string alone = frame_of("", 0, 0);
    std::erase_if(sightings, [&](const Sighting& one) {
      const std::string frame = frame_of(page.text, one.begin, one.end);
      if (one.certain || frames.contains(frame)) return false;
      const bool numeric = is_digit(page.text[one.begin]);
      if (frames.empty()) return numeric && frame != alone;
      return frame != alone || (numeric && page.n == 1);
    });
    if (page.n > 1) return;
    for (int i = 0; i < numbers_below && sightings.size() > 1; ++i)
      if (is_bare(page.text, sightings.back())) sightings.pop_back();
    for (int i = 0; i < numbers_above && sightings.size() > 1; ++i)
      if (is_bare(page.text, sightings.front())) sightings.erase(sightings.begin());
    // "Solutions: 0" is a count, even from a program whose boards look like that.
    if (sightings.size() == 1 && numbers_above + numbers_below > 0 && trim(page.text) == "0")
      sightings.clear();
  }

  static int bare_numbers(std::string_view text) {
    int lines = 0;
    for (const std::string& line : split(text.substr(0, 1000), '\n'))
      if (parse_count(trim(line))) ++lines;
    return lines;
  }
};

// A local search often shows where it started, which is wrong and is not its answer.
void refuse_working_steps(const Sheet& sheet, const Sightings& sightings, const Hints& hints) {
  const auto [text, n] = sheet.page();
  for (std::size_t i = 0; i < sightings.size(); ++i) {
    if (is_solution(sightings[i], n)) continue;
    const std::string_view heading = heading_of(text, sightings, i);
    if (is_skipped(heading, hints)) continue;
    const std::string_view word = find_word(heading, working_words);
    const bool has_answer = !sheet.reply.claim.boards.empty() ||
                            (is_solution(sightings.back(), n) &&
                             !heading_of(text, sightings, sightings.size() - 1).empty());
    if (word.empty() || !has_answer) return;
    refuse(
        "at N={}, the board on line {} is no solution, but {} may mean that it is not the "
        "answer; if so, leave such boards out with --skip {}",
        n, sheet.output->first_line + count_line_ends(text.substr(0, sightings[i].begin)),
        quote(trim(heading)), shell_word(word));
  }
}

std::string excerpt(std::string_view text, const Sighting& sighting) {
  constexpr std::size_t most = 1200;
  const std::string_view line = line_at(text, sighting.begin);
  const std::size_t start = line.data() - text.data();
  const std::size_t begin = sighting.begin - start < 40 ? start : sighting.begin;
  const std::size_t stop = std::min(text.find('\n', sighting.end), text.size());
  const std::size_t end = stop - sighting.end < 40 ? stop : sighting.end;
  std::string shown(text.substr(begin, std::min(end - begin, most)));
  std::replace(shown.begin(), shown.end(), soft_break, '\n');
  return shown + (end - begin > most ? " ...\n" : "\n");
}

// Moves the boards from the text to the reply.
void take_out(Sheet& sheet, Sightings sightings, bool copies, const Hints& hints) {
  const std::string_view text = sheet.page().text;
  Reply& reply = sheet.reply;
  std::string rest;
  std::size_t at = 0;
  std::size_t line = sheet.output->first_line;
  for (std::size_t i = 0; i < sightings.size(); ++i) {
    Sighting& sighting = sightings[i];
    const std::size_t begin = std::max(at, sighting.begin);
    const std::size_t inside = count_line_ends(text.substr(begin, sighting.end - begin));
    line += count_line_ends(text.substr(at, begin - at));
    rest.append(text.substr(at, begin - at)).append(1, taken_mark);
    if (inside > 0) rest.append(inside, soft_break).append(1, taken_mark);
    at = std::max(at, sighting.end);
    const bool wanted = hints.skip.empty() || !is_skipped(heading_of(text, sightings, i), hints);
    if (wanted && sighting.defect.empty()) {
      (copies ? reply.copies : reply.claim.boards).push_back(std::move(sighting.board));
      (copies ? reply.copy_lines : reply.lines).push_back(line);
    } else if (wanted && reply.misfits++ == 0) {
      reply.misfit = {line, sighting.defect, excerpt(text, sighting), sighting.crowded};
    }
    line += inside;
  }
  rest += text.substr(at);
  sheet.rest = std::move(rest);
}

void apply_form(const Form& form, std::vector<Sheet>& sheets, bool copies, const Hints& hints) {
  Habits habits;
  for (const bool telling : {true, false}) {
    for (Sheet& sheet : sheets) {
      if ((sheet.n() >= least_telling_n) != telling) continue;
      Sightings sightings = form.find(sheet.page());
      if (telling)
        habits.learn(sheet.page().text, sightings);
      else
        habits.sift(sheet.page(), sightings);
      refuse_working_steps(sheet, sightings, hints);
      take_out(sheet, std::move(sightings), copies, hints);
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
    for (const Statement& one : find_statements(sheet.page(), hints.count_after)) {
      if (sheet.n() == 1 || one.kind == Statement::Kind::size) continue;
      states_number = true;
      states_solutions = states_solutions || (sheet.n() >= least_telling_n && one.value > 0);
    }
  if (wants_count || states_solutions) return std::nullopt;
  Pages small = pages_of(sheets, false);
  std::erase_if(small,
                [](const Page& page) { return trim(page.text).empty() || says_none(page.text); });
  choice = choose_form(small);
  if (!choice || hints.expect || !choice->form.transposable) return choice;
  const std::string_view only = sheets.size() == 1 && sheets[0].n() == 1 ? trim(small[0].text) : "";
  if (only == "0")
    refuse(
        "at N=1 alone, the '0' on line 1 could be a count or a board; say which with "
        "--expect count, or --expect all");
  return states_number || only == "1" ? std::nullopt : choice;  // a lone 1 is right either way
}

void drop_skipped_lines(Sheet& sheet, const Hints& hints) {
  std::vector<std::string> lines = split(sheet.page().text, '\n');
  for (std::string& line : lines)
    if (is_skipped(line, hints)) line.assign(count_line_ends(line), soft_break);
  sheet.rest = join(lines, "\n");
}

void read_counts(std::vector<Sheet>& sheets, const Hints& hints) {
  std::vector<Remainder> remainders;
  for (Sheet& sheet : sheets) {
    if (!hints.skip.empty()) drop_skipped_lines(sheet, hints);
    remainders.push_back({sheet.page(), sheet.reply.claim.boards.size() + sheet.reply.misfits,
                          sheet.output->first_line});
  }
  const auto counts = settle_counts(remainders, hints.count_after);
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    Reply& reply = sheets[i].reply;
    if (counts[i]) reply.claim.count = counts[i]->value;
    reply.negative_count = counts[i] && counts[i]->negative && counts[i]->value != 0;
    reply.blank = trim(sheets[i].output->text).empty();
    reply.says_none = remainders[i].boards == 0 &&
                      (counts[i] ? counts[i]->value == 0 : says_none(sheets[i].page().text));
  }
}

Board transposed(const Board& board) {
  Board turned(board.size());
  for (int row = 0; row < std::ssize(board); ++row) turned[board[row]] = row;
  return turned;
}

// A list may give the row of each column. That shows only against given queens.
bool transpose_if_meant(std::vector<Sheet>& sheets) {
  bool needed = false;
  for (const Sheet& sheet : sheets) {
    const Problem& problem = sheet.output->problem;
    if (!problem.is_puzzle()) return false;
    for (const Board& board : sheet.reply.claim.boards) {
      if (find_flaw(Problem(problem.n()), board) || find_flaw(problem, transposed(board)))
        return false;
      needed = needed || find_flaw(problem, board);
    }
  }
  for (Sheet& sheet : sheets)
    for (Board& board : sheet.reply.claim.boards)
      if (needed) board = transposed(board);
  return needed;
}

// Boards in a form that is not known here must not pass as noise around a right count.
void refuse_unread_boards(const std::vector<Sheet>& sheets) {
  const Sheet& sheet = *std::max_element(sheets.begin(), sheets.end(), [](auto& a, auto& b) {
    return a.reply.claim.count < b.reply.claim.count;
  });
  const Count count = sheet.reply.claim.count.value_or(0);
  const std::string_view text = sheet.output->text;
  if (count < 10 || count_line_ends(text) < count) return;
  const std::size_t at = text.find_first_not_of(" \t\r\n", text.size() / 2);
  if (at == std::string_view::npos) return;
  refuse(
      "at N={}, it prints a line or more for each of its {}, but none reads as a board, such as {} "
      "on line {}; give --expect count to judge the count alone",
      sheet.n(), counted(count, "solution"), quote(trim(line_at(text, at))),
      sheet.output->first_line + count_line_ends(text.substr(0, at)));
}

Expect infer_expect(const std::vector<Sheet>& sheets) {
  std::size_t most = 0;
  std::vector<const Sheet*> partial;  // they state more than they show
  for (const Sheet& sheet : sheets) {
    const std::size_t shown = sheet.reply.claim.boards.size() + sheet.reply.misfits;
    most = std::max(most, shown);
    if (sheet.reply.claim.count > shown) partial.push_back(&sheet);
  }
  if (most == 0 && !sheets.empty()) refuse_unread_boards(sheets);
  if (most == 0) return Expect::count;
  if (partial.empty()) return most > 1 ? Expect::all : Expect::one;
  // Many programs count every solution and show the first, or the first few.
  const auto shows_most = [&](const Sheet* sheet) {
    return sheet->reply.claim.boards.size() == most;
  };
  if (!std::all_of(partial.begin(), partial.end(), shows_most)) return Expect::all;
  const Sheet& sheet = *partial[0];
  if (partial.size() > 1 ||
      (most <= 10 && !find_word(sheet.page().text, "first example sample showing").empty()))
    return Expect::count;
  if (most > 1 || sheet.reply.claim.count != known_solutions(sheet.n())) return Expect::all;
  refuse(
      "at N={}, it states {} but shows only the board on line {}; give --expect count if that "
      "is an example, or --expect all if it should show every one",
      sheet.n(), counted(*sheet.reply.claim.count, "solution"), sheet.reply.lines[0]);
}

std::string describe(const std::vector<Sheet>& sheets, const std::vector<Form>& forms) {
  std::size_t boards = 0;
  std::size_t counts = 0;
  for (const Sheet& sheet : sheets) {
    boards += sheet.reply.claim.boards.size() + sheet.reply.misfits;
    counts += sheet.reply.claim.count ? 1 : 0;
  }
  std::vector<std::string> parts;
  for (const Form& form : forms) {
    if (boards == 0) break;
    parts.push_back(parts.empty() ? counted(boards, form.noun) : "also as " + form.noun + "s");
    if (!form.detail.empty()) parts.back() += ", " + form.detail;
  }
  if (counts > 0)
    parts.push_back(sheets.size() == 1 && !sheets[0].reply.negative_count
                        ? "a count of " + with_commas(*sheets[0].reply.claim.count)
                        : counted(counts, "count"));
  return parts.empty() ? "no board and no count" : join(parts, "; ");
}

}  // namespace

std::string_view to_string(Expect expect) {
  return expect == Expect::all    ? "all"
         : expect == Expect::one  ? "one"
         : expect == Expect::last ? "last"
                                  : "count";
}

Reading read_outputs(const std::vector<Output>& outputs, const Hints& hints) {
  constexpr std::size_t most_forms = 4;
  std::vector<Sheet> sheets;
  sheets.reserve(outputs.size());
  for (const Output& output : outputs) sheets.push_back({&output});
  std::vector<Form> forms;
  for (auto choice = first_form(sheets, hints); choice && forms.size() < most_forms;) {
    apply_form(choice->form, sheets, !forms.empty(), hints);
    forms.push_back(std::move(choice->form));
    choice = choose_form(pages_of(sheets, true));
    if (choice && choice->fit.shaped == 0) choice.reset();
  }
  if (!forms.empty() && forms[0].transposable && transpose_if_meant(sheets))
    forms[0].detail += ", rows and columns swapped";
  read_counts(sheets, hints);
  Reading reading{hints.expect ? *hints.expect : infer_expect(sheets), describe(sheets, forms)};
  for (Sheet& sheet : sheets) reading.replies.push_back(std::move(sheet.reply));
  return reading;
}

}  // namespace nqueens
