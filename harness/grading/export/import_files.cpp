#include "harness/grading/export/import_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <map>
#include <optional>

#include "harness/grading/import/matching.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::grading {
namespace {

// The table to fill in, and where each score goes.
struct ImportPlan {
  GradebookTable table{};
  std::vector<std::vector<std::size_t>> rows_of_student{};
  std::vector<std::size_t> columns{};  ///< those that fit the assignment; it should be one
  bool is_new_column = false;
};

bool has_site(const std::vector<Student>& students, Site site) {
  return std::any_of(students.begin(), students.end(),
                     [&](const Student& student) { return student.site == site; });
}

// With the least that lib/gradebook_importer.rb takes. Moodle's numbers may be those of groups, so
// no worksheet can be made up.
GradebookTable table_from_names(const std::vector<Student>& students) {
  if (!has_site(students, Site::canvas)) return {};
  GradebookTable table{.site = Site::canvas,
                       .headings = {"Student", "ID", "SIS User ID", "SIS Login ID", "Section"},
                       .student_columns = 5,
                       .maxima = std::vector<std::string>(5)};
  for (const Student& one : students)
    if (one.site == Site::canvas && !one.id.empty())
      table.rows.push_back({one.id, "", {one.name, one.id, "", "", ""}});
  return table;
}

// Canvas heads a column "Queens (1234)".
std::string without_assignment_id(const std::string& heading) {
  const std::size_t open = heading.rfind(" (");
  const bool has_id = open != heading.npos && heading.ends_with(')') &&
                      parse_count(heading.substr(open + 2, heading.size() - open - 3));
  return has_id ? heading.substr(0, open) : heading;
}

ImportPlan plan_import(const Gradebook& gradebook, const std::vector<Student>& students,
                       const std::string& title) {
  ImportPlan plan{gradebook.text.empty() ? table_from_names(students) : parse_gradebook(gradebook)};
  GradebookTable& table = plan.table;
  plan.rows_of_student = match_rows(table, students);
  for (std::size_t i = 0; i < students.size(); ++i)
    if (gradebook.text.empty() && students[i].site != Site::canvas) plan.rows_of_student[i].clear();
  if (table.site == Site::moodle) plan.columns = {table.student_columns};
  if (table.site != Site::canvas) return plan;
  for (std::size_t column = table.student_columns; column < table.headings.size(); ++column) {
    const std::string heading = lowercase(table.headings[column]);
    const std::string bare = without_assignment_id(heading);
    if (bare != heading && (heading == lowercase(title) || bare == lowercase(title)))
      plan.columns.push_back(column);
  }
  plan.is_new_column = plan.columns.empty();
  if (plan.is_new_column) {
    plan.columns = {table.headings.size()};
    table.headings.push_back(title);
    table.maxima.emplace_back();
    for (GradebookRow& row : table.rows) row.cells.emplace_back();
  }
  return plan;
}

bool is_excused(const ImportPlan& plan, std::size_t row) {
  return plan.table.rows[row].cells[plan.columns[0]] == "EX";
}

// A spreadsheet must not run a name or a pasted answer as a formula. The cells from `imported` on
// are read by the site, and so stay as they are.
std::string import_line(std::vector<std::string> cells, char separator,
                        std::size_t imported = std::string::npos) {
  for (std::size_t column = 0; column < cells.size(); ++column) {
    std::string& cell = cells[column];
    if (column < imported && cell.size() > 1 && is_any(cell[0], "=+-@")) cell.insert(0, "'");
    if (cell.find_first_of(std::string{separator, ';', '"', '\n'}) != std::string::npos)
      cell = '"' + join(split(cell, '"'), "\"\"") + '"';
  }
  return join(cells, {&separator, 1}) + "\n";
}

// Canvas imports every cell. Another assignment's column would undo the grading done since the
// export, and an empty cell would clear a grade, so both are left out.
std::string canvas_file(const ImportPlan& plan, const std::map<std::size_t, std::string>& scores,
                        const std::string& maximum) {
  const GradebookTable& table = plan.table;
  const auto line = [&](std::vector<std::string> cells, const std::string& last) {
    cells.resize(table.student_columns);
    cells.push_back(last);
    return import_line(cells, table.separator);
  };
  std::string text =
      line(table.headings, table.headings[plan.columns[0]]) + line({"Points Possible"}, maximum);
  for (const auto& [row, score] : scores)
    if (!score.empty() && !is_excused(plan, row)) text += line(table.rows[row].cells, score);
  return text;
}

// Moodle skips a row whose time is older than the stored grade, and reads that time with PHP's
// strtotime, which knows no language but English. So each new score bears the present time.
std::string moodle_file(GradebookTable table, const std::map<std::size_t, std::string>& scores) {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y-%m-%d %H:%M:%S UTC", gmtime_r(&now, &parts));
  for (const auto& [row, score] : scores) {
    table.rows[row].cells[table.student_columns] = score;
    if (!score.empty()) table.rows[row].cells[table.modified_column] = stamp.data();
  }
  // An unused feedback column would erase the comments written since the worksheet was fetched.
  std::size_t width = table.modified_column + 1;
  for (const GradebookRow& row : table.rows)
    for (std::size_t column = width; column < row.cells.size(); ++column)
      if (!row.cells[column].empty()) width = column + 1;
  const auto line = [&](std::vector<std::string> cells) {
    cells.resize(width);
    return import_line(cells, table.separator, table.modified_column);
  };
  std::string text = line(table.headings);
  for (const GradebookRow& row : table.rows) text += line(row.cells);
  return text;
}

void note_names(std::vector<std::string>& notes, std::string_view what,
                std::vector<std::string> names) {
  constexpr std::size_t most_named = 20;
  if (names.size() > most_named) {
    const std::size_t more = names.size() - most_named;
    names.resize(most_named);
    names.push_back(fmt::format("and {} more", more));
  }
  if (!names.empty()) notes.push_back(fmt::format("{}: {}", what, join(names, "; ")));
}

}  // namespace

std::vector<ImportFile> import_files(const GradedClass& graded, const Gradebook& gradebook) {
  const ImportPlan plan = plan_import(gradebook, graded.students(), graded.rubric().title);
  if (plan.columns.size() != 1) return {};
  const double points = graded.rubric().points();
  const std::string& maximum = plan.table.maxima[plan.columns[0]];
  const double most = parse_points(maximum).value_or(0);
  const std::size_t mark = maximum.find_last_of(".,");
  const auto points_cell = [&](double value) {
    std::string text = fmt::format("{}", rounded_points(value));
    if (mark != std::string::npos) std::replace(text.begin(), text.end(), '.', maximum[mark]);
    return text;
  };
  const double scale = most > 0 && points > 0 ? most / points : 1;
  std::map<std::size_t, std::string> scores;
  graded.for_each([&](const Student&, const StudentGrade& grade, std::size_t index) {
    for (const std::size_t row : plan.rows_of_student[index])
      scores[row] = grade.score() ? points_cell(*grade.score() * scale) : "";
  });
  const std::string byte_order_mark = "\xEF\xBB\xBF";
  if (plan.table.site == Site::moodle)
    return {{"moodle.csv", byte_order_mark + moodle_file(plan.table, scores)}};
  return {{"canvas.csv",
           byte_order_mark +
               canvas_file(plan, scores, maximum.empty() ? points_cell(points) : maximum)}};
}

std::vector<std::string> import_notes(const Gradebook& gradebook,
                                      const std::vector<Student>& students,
                                      const std::string& title) {
  const ImportPlan plan = plan_import(gradebook, students, title);
  const GradebookTable& table = plan.table;
  const bool is_given = !gradebook.text.empty();
  std::vector<std::string> notes;
  if (!is_given && has_site(students, Site::moodle))
    notes.emplace_back("for moodle.csv, add --roster with the assignment's grading worksheet");
  if (plan.columns.empty()) return notes;
  const std::string& heading = table.headings[plan.columns[0]];
  const std::string& maximum = table.maxima[plan.columns[0]];
  if (plan.columns.size() > 1)
    return {
        fmt::format("there is no canvas.csv, as several assignments in the gradebook are "
                    "called '{}'; set the title to a whole heading, such as '{}'",
                    title, heading)};
  if (is_given && plan.is_new_column)
    notes.push_back(
        fmt::format("the gradebook has no assignment '{}', so the scores go in a new column; to "
                    "fill one that it has, make that name the assignment file's title",
                    title));
  else if (is_given)
    notes.push_back(fmt::format("the scores go in the gradebook's column '{}'{}", heading,
                                parse_points(maximum) > 0 ? ", out of " + maximum : ""));

  std::vector<std::string> unmatched;
  std::vector<std::string> excused;
  std::vector<bool> handed_in(table.rows.size());
  for (std::size_t i = 0; i < students.size(); ++i) {
    if (plan.rows_of_student[i].empty()) unmatched.push_back(distinct_name(students[i]));
    for (const std::size_t row : plan.rows_of_student[i]) {
      handed_in[row] = true;
      if (is_excused(plan, row)) excused.push_back(table.rows[row].name);
    }
  }
  std::vector<std::string> absent;
  for (std::size_t row = 0; is_given && row < table.rows.size(); ++row)
    if (!handed_in[row])
      absent.push_back(table.site == Site::moodle
                           ? fmt::format("{} ({})", table.rows[row].cells[0], table.rows[row].name)
                           : table.rows[row].name);
  note_names(notes,
             is_given ? "not imported, as no row of the gradebook is certainly theirs"
                      : "not in canvas.csv, as their ids are not certain without --roster",
             unmatched);
  note_names(notes, "not imported, as they are excused", excused);
  note_names(notes, "in the gradebook with no submission, and given no score", absent);
  return notes;
}

}  // namespace nqueens::grading
