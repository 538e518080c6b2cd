#include "harness/programs/output/reading.hpp"

#include <algorithm>
#include <array>

#include "harness/programs/output/narration.hpp"
#include "harness/programs/output/series.hpp"
#include "harness/programs/output/steps.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/checker.hpp"

namespace nqueens::programs {
namespace {

constexpr std::size_t most_trials = 1000;

// A list may give the row of each column. That shows only against given queens.
bool transpose_if_meant(const std::vector<Output>& outputs, std::vector<Reply>& replies) {
  bool needed = false;
  for (std::size_t i = 0; i < outputs.size(); ++i)
    for (const Board& board : replies[i].claim.boards) {
      const Problem& problem = outputs[i].problem;
      if (!problem.is_puzzle() || find_flaw(problem, transposed(board))) return false;
      needed = needed || find_flaw(problem, board);
    }
  for (Reply& reply : replies)
    for (Board& board : reply.claim.boards)
      if (needed) board = transposed(board);
  return needed;
}

void drop_skipped_lines(Sheet& sheet, const Hints& hints) {
  std::vector<std::string> lines = split(sheet.page().text, '\n');
  for (std::string& line : lines)
    if (hints.skips(line)) line.assign(count_line_ends(line), soft_break);
  sheet.rest = join(lines, "\n");
}

// What was typed is not in the output, so an answer may be glued to the last word of a prompt, or
// to an echo of N. The prompt is the start that all outputs share.
void end_prompt(std::vector<Sheet>& sheets) {
  if (sheets.empty()) return;
  const std::string_view first = line_at(sheets[0].page().text, 0);
  const std::string prompt(first.substr(0, first.find_first_of("0123456789")));
  const auto echo_of = [&](const Sheet& one) { return prompt + std::to_string(one.n()); };
  const auto has_it = [&](const Sheet& one) { return one.page().text.starts_with(prompt); };
  const auto echoes = [&](const Sheet& one) { return one.page().text.starts_with(echo_of(one)); };
  const bool has_echo =
      sheets.size() > 2 && sheets[0].n() != sheets[2].n() && std::ranges::all_of(sheets, echoes);
  const bool ends_in_word = prompt.size() > 2 && prompt.size() < first.size() &&
                            std::all_of(prompt.end() - 3, prompt.end(), is_letter) &&
                            std::ranges::all_of(sheets, has_it);
  for (Sheet& sheet : sheets) {
    const std::string_view text = sheet.page().text;
    const std::size_t end = has_echo ? echo_of(sheet).size() : prompt.size();
    if ((has_echo || ends_in_word) && end < text.size() && is_digit(text[end]))
      sheet.rest = std::string(text).insert(end, has_echo ? ": " : " ");
  }
}

// An example that opens or closes the output at every size is the answer at none.
void drop_examples(std::vector<Sheet>& sheets) {
  const auto first =
      std::ranges::find_if(sheets, [](const Sheet& one) { return one.n() >= least_telling_n; });
  if (first == sheets.end() || first->n() == sheets.back().n()) return;
  std::string_view head = first->page().text;
  std::string_view tail = head;
  for (const Sheet& sheet : sheets) {
    const std::string_view text = sheet.page().text;
    head = {head.begin(), std::ranges::mismatch(head, text).in1};
    tail = {std::mismatch(tail.rbegin(), tail.rend(), text.rbegin(), text.rend()).first.base(),
            tail.end()};
  }
  if (head.size() + tail.size() >= first->page().text.size()) return;
  head = head.substr(0, head.rfind('\n') + 1);
  if (const std::string_view text = first->page().text; text[text.size() - tail.size() - 1] != '\n')
    tail.remove_prefix(std::min(tail.find('\n'), tail.size()));
  for (std::string_view* end : {&head, &tail})
    if (trim(*end).empty() || !size_of_first_boards(*end)) *end = {};
  const auto middle = [&](const Sheet& one) {
    const std::string_view rest = one.page().text.substr(head.size());
    return rest.substr(0, rest.size() - std::min(rest.size(), tail.size()));
  };
  if (head.empty() && tail.empty()) return;
  if (size_of_first_boards(middle(*first)).value_or(first->n()) != first->n()) return;
  const std::size_t lines = count_line_ends(head);
  for (Sheet& sheet : sheets) sheet.rest = std::string(lines, '\n').append(middle(sheet));
}

class Reader {
 public:
  Reader(const std::vector<Output>& outputs, const Hints& hints, const Narration& narration,
         bool takes_boards = true)
      : outputs_(outputs), hints_(hints), traced_(narration.has_bare_lists()) {
    for (const Output& output : outputs)
      sheets_.push_back({&output, narration.hide(output.text, output.problem.n())});
    drop_examples(sheets_);
    end_prompt(sheets_);
    if (takes_boards) forms_ = take_boards(sheets_, hints);
    if (!forms_.empty() && forms_[0].transposable) likeness_ = likeness_of(sheets_, hints);
    is_unproven_ = !forms_.empty() && outputs.back().problem.n() >= least_telling_n &&
                   std::ranges::none_of(sheets_, &Sheet::shows_form);
    if (is_unproven_ && likeness_ == Likeness::boards) likeness_ = Likeness::either;
    for (Sheet& sheet : sheets_) {
      if (!hints.skip.empty()) drop_skipped_lines(sheet, hints);
      sheet.remarks = find_remarks(prose_.emplace_back(sheet.prose()));
    }
    series_ = find_series(prose_, hints.count_after);
    for (NumberSeries& series : series_)
      for (Stated& one : series.values) {
        const std::vector<Shown>& shown = sheets_[one.output].shown;
        one.among_boards =
            !shown.empty() && shown[0].line < one.where.line && one.where.line < shown.back().line;
        if (const Output& output = outputs[one.output]; !output.row.empty())
          one.where = quote_of(output.row, output.first_line);
      }
  }

  Likeness likeness() const { return likeness_; }

  std::vector<Reading> read() {
    Courses courses;
    for (Sheet& sheet : sheets_) {
      const Course& course = courses.emplace_back(Course{&sheet, std::move(sheet.shown)});
      if (shows_none(course) && is_claimed(course.shown.back()) && !sheet.remarks.denial)
        sheet.remarks.success = {course.shown.back().line, std::string(course.shown.back().label)};
    }
    drop_unfinished(courses, traced_);
    if (std::ranges::none_of(courses, &Course::has_wrong) && hints_.expect != Expect::last)
      return as_listed(std::move(courses));
    // --count-after leaves only the count among the series, and a score may be any other number.
    weigh_closings(courses, hints_.count_after.empty() ? series_ : find_series(prose_, ""));
    Courses answers = courses;
    const bool labelled = drop_labelled_steps(answers);
    caveat_ = caveat_of(courses, labelled);
    const bool admits = std::ranges::any_of(sheets_, &Sheet::admits);
    const bool moves = labelled || moves_on(courses);
    const auto solves = [](const Course& one) { return one.n() > 1 && one.has_right(); };
    const bool climbs =
        hints_.expect.value_or(Expect::one) == Expect::one && has_one_solution(courses) &&
        (admits ||
         (leads_up(courses) && (moves || hints_.expect || std::ranges::any_of(courses, solves))));
    if (!climbs && !labelled && hints_.expect != Expect::last) return as_listed(std::move(courses));
    std::vector<Reading> readings;
    if (climbs || hints_.expect == Expect::last) {
      // A local search is judged by its last board, and its numbers are no counts.
      readings.emplace_back(reading_of(std::move(answers), true)).expect = Expect::last;
    } else {
      readings.emplace_back(all_boards(std::move(answers))).has_trials = true;
      readings[0].premise = "the boards before its answers are steps";
    }
    // One wrong board, far from the last, may as well be an answer. So may one that is called so.
    std::size_t wrong = 0;
    bool claimed = false;
    for (const Course& course : courses)
      for (const Shown& one : course.shown) {
        wrong += one.right ? 0 : 1;
        claimed |= !one.right && is_claimed(one) && course.shown.back().right;
      }
    if (hints_.expect != Expect::last && (claimed || (!moves && wrong == 1 && !admits)))
      readings.push_back(all_boards(std::move(courses)));
    return readings;
  }

 private:
  static bool is_claimed(const Shown& one) { return calls_solution(one.label); }

  std::string_view caveat_of(const Courses& courses, bool labelled) const {
    if (is_unproven_)
      return "no board is right and some are malformed, so they may be in a form that is not known "
             "here";
    if (hints_.expect == Expect::all) return {};
    const bool is_search = hints_.expect == Expect::last || has_one_solution(courses);
    const auto has_stray_end = [&](const Course& course) {
      const bool is_alone =
          course.shown.size() > 1 &&
          std::all_of(course.shown.begin(), course.shown.end() - 1, std::mem_fn(&Shown::right));
      return course.n() > 1 && has_postscript(course) &&
             (is_search || (is_alone && !is_claimed(course.shown.back())));
    };
    if (std::ranges::any_of(courses, has_stray_end))
      return "after its solution it shows a wrong board, which may be only its start or a try";
    if (!labelled && std::ranges::any_of(courses, is_log))
      return "most of its boards are wrong and in no order, as in the log of a search";
    return {};
  }

  // A program may show each board that it tries, or list the solutions twice. Its true count, or a
  // closing list, speaks for that.
  std::vector<Reading> as_listed(Courses courses) const {
    const std::optional<Courses> distinct = distinct_solutions(courses);
    const bool needs_count = distinct && !ends_in_list(courses);
    std::optional<Courses> rest = without_asides(courses);
    std::vector<Reading> readings;
    readings.push_back(all_boards(std::move(courses)));
    if (distinct) {
      readings.emplace_back(all_boards(*distinct)).needs_count = needs_count;
      readings[1].premise = "its wrong or repeated boards only show its search";
    }
    if (rest) readings.push_back(all_boards(std::move(*rest)));
    return readings;
  }

  Reply reply_of(Course course, int main_form) const {
    const Sheet& sheet = *course.sheet;
    std::vector<Shown>& boards = course.shown;
    const std::string_view text = trim(sheet.page().text);
    Reply reply{.blank = text.empty(), .mismatch = sheet.mismatch, .remarks = sheet.remarks};
    reply.passed_over = sheet.boards - boards.size();
    reply.caveat = caveat_;
    reply.has_no_order = boards.size() <= most_trials && has_no_order(course);
    reply.is_bare = std::ranges::none_of(text, [](char c) { return is_wordy(c) || is_digit(c); });
    for (Shown& one : boards) {
      if (one.malformed < 0) {
        (one.form == main_form ? reply.claim.boards : reply.copies).push_back(std::move(one.board));
        (one.form == main_form ? reply.lines : reply.copy_lines).push_back(one.line);
      } else if (reply.malformed_count++ == 0) {
        reply.malformed = sheet.malformed[one.malformed];
      }
    }
    if (boards.size() == 1 && sheet.ends_apart && hints_.expect != Expect::all)
      reply.caveat = "its last board is no solution, and the lines around it may admit that";
    reply.is_claimed = reply.remarks.success || (!boards.empty() && is_claimed(boards.back()));
    if (!boards.empty()) return reply;
    // In a long text, a stray "no" says nothing. One for each row may be a square.
    const std::string_view end = count_line_ends(text) < 4 ? text : line_at(text, text.size());
    reply.says_none =
        reply.remarks.denial || reply.remarks.surrender ||
        (says_none(end) && count_denials(text) < std::max(course.n(), least_telling_n));
    return reply;
  }

  // The best board of a search that admits its failure is no answer.
  Reading reading_of(Courses courses, bool only_last) const {
    int main = static_cast<int>(forms_.size());
    for (Course& course : courses) {
      std::vector<Shown>& shown = course.shown;
      if (course.sheet->admits &&
          (!course.has_right() || (only_last && !shown.back().right && !has_postscript(course))))
        shown.clear();
      if (only_last && !shown.empty()) shown.erase(shown.begin(), shown.end() - 1);
      for (const Shown& one : shown) main = std::min(main, one.form);
    }
    Reading reading;
    std::size_t boards = 0;
    bool has_copies = false;
    for (Course& course : courses) {
      boards += reading.replies.emplace_back(reply_of(std::move(course), main)).shown();
      has_copies |= !reading.replies.back().copies.empty();
    }
    if (main == std::ssize(forms_)) return reading;
    const auto detail = [](const Form& form) {
      return form.detail.empty() ? "" : ", " + form.detail;
    };
    reading.boards =
        counted(boards, (only_last ? "last " : "") + forms_[main].noun) + detail(forms_[main]);
    if (forms_[main].transposable && transpose_if_meant(outputs_, reading.replies))
      reading.boards += ", rows and columns swapped";
    for (std::size_t i = main + 1; has_copies && i < forms_.size(); ++i)
      reading.boards += "; also as " + forms_[i].noun + "s" + detail(forms_[i]);
    return reading;
  }

  Reading all_boards(Courses courses) const {
    drop_recaps(courses);
    const bool has_trials = std::ranges::any_of(courses, [](const Course& course) {
      return course.shown.size() > 1 && calls_trial(course.shown[1].label);
    });
    Reading reading = reading_of(std::move(courses), false);
    reading.has_trials = has_trials;
    reading.series = series_;
    const auto may_be_row = [](const NumberSeries& series) {  // it saves reading every line again
      const std::string_view line = series.values[0].where.text;
      return !has_word(line.substr(0, line.find_first_of("0123456789")));
    };
    if (std::ranges::none_of(series_, may_be_row)) return reading;
    const auto table_of = [](const Sheet& sheet) {
      return sheet.boards > 0 ? split_table(sheet.page().text, sheet.output->first_line)
                              : std::vector<Output>{};
    };
    reading.table = table_of(sheets_.front());
    if (reading.table.empty() && sheets_.size() > 1) reading.table = table_of(sheets_.back());
    return reading;
  }

  const std::vector<Output>& outputs_;
  const Hints& hints_;
  Likeness likeness_ = Likeness::boards;
  bool traced_;
  bool is_unproven_ = false;  // no board shows that the form is the right one
  std::vector<Form> forms_;
  std::string_view caveat_;  // as in Reply, for all outputs
  std::vector<Sheet> sheets_;
  std::vector<Prose> prose_;
  std::vector<NumberSeries> series_;
};

}  // namespace

std::string_view to_string(Expect expect) {
  constexpr std::array<std::string_view, 4> names{"all", "one", "count", "last"};
  return names[static_cast<int>(expect)];
}

std::vector<Reading> all_readings(const std::vector<Output>& outputs, const Hints& hints) {
  if (!hints.format.empty()) return read_strictly(outputs, hints);
  const Narration narration(outputs);
  Reader reader(outputs, hints, narration);
  std::vector<Reading> readings = reader.read();
  if (reader.likeness() != Likeness::boards) {
    Reading& figures = readings.emplace_back(Reader(outputs, hints, narration, false).read()[0]);
    figures.premise = "its list of figures is no board";
    figures.needs_count = true;
    figures.is_decisive = reader.likeness() == Likeness::figures;
  }
  // At N=1 alone, nothing shows whether a 0 is a count or the list of one column.
  if (!hints.expect && outputs.size() == 1 && outputs[0].problem.n() == 1 &&
      trim(outputs[0].text) == "0")
    readings.emplace_back(Reader(outputs, {Expect::all}, narration).read()[0]).expect = Expect::all;
  return readings;
}

}  // namespace nqueens::programs
