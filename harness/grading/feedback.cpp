#include "harness/grading/feedback.hpp"

#include <set>

#include "harness/formats/sizes.hpp"
#include "harness/render/verdicts.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr std::string_view no_score_yet = "no score yet";

std::string parts_text(const StudentGrade& grade, const Rubric& rubric, Audience audience) {
  Table table{.columns = {{"part"}, {"verdict"}, {"points", true}, {"of", true}, {"right at N"}}};
  for (std::size_t i = 0; i < grade.parts.size(); ++i) {
    const Part& part = rubric.parts[i];
    const PartGrade& earned = grade.parts[i];
    const bool shown = !part.hidden || audience == Audience::instructor;
    table.rows.push_back({part.name + (part.hidden ? " (hidden)" : ""), earned.word(shown),
                          earned.score ? fmt::format("{:.2f}", *earned.score) : no_cell,
                          fmt::format("{}", rounded_points(part.points)),
                          shown ? right_sizes_text(earned.verdict) : no_cell});
  }
  return to_text(table);
}

}  // namespace

std::string right_sizes_text(const Verdict& verdict) {
  return verdict.sizes.empty() ? "none" : sizes_text(verdict.sizes);
}

std::string points_text(const StudentGrade& grade, const Rubric& rubric) {
  if (!grade.score()) return std::string(no_score_yet);
  return fmt::format("{} of {} points", *grade.score(), rounded_points(rubric.points()));
}

std::string part_details(const PartGrade& part, Audience audience) {
  if (!part.trouble.empty())
    return "It could not be graded, through no fault of the program's: " + printable(part.trouble) +
           ".\n";
  Verdict verdict = part.verdict;
  if (audience == Audience::student) verdict.solver = "Your program";
  std::string text;
  for (const std::string& remark : part.remarks) text += remark + "\n";
  if (!text.empty() && verdict.finding) text += "\n";
  return text + (audience == Audience::student ? feedback_text(verdict) : failure_text(verdict));
}

std::string grade_notes(const StudentGrade& grade) {
  std::string text =
      grade.program.empty() ? "" : "What was run: " + printable(grade.program) + "\n";
  for (const std::string& note : grade.notes)
    text += "Note: " + printable(note) + (note.ends_with('.') ? "\n" : ".\n");
  return text;
}

std::string grade_report(const Student& student, const StudentGrade& grade, const Rubric& rubric,
                         Audience audience) {
  const auto is_shown = [&](std::size_t part) {
    return audience == Audience::instructor || !rubric.parts[part].hidden;
  };
  const PartGrade& deciding = grade.deciding_part();
  std::string text = fmt::format("{}: {}, {}\n", printable(student.name), deciding.word(false),
                                 points_text(grade, rubric));
  if (!grade.score()) text += "A person needs to look at this work before it can have a score.\n";
  if (student.late) text += "It was handed in late. These points take no account of that.\n";
  if (!rubric.has_named_parts()) text += "Right at N: " + right_sizes_text(deciding.verdict) + "\n";
  const Verdict& read = is_shown(&deciding - grade.parts.data()) ? deciding.verdict : Verdict{};
  text += grade_notes(grade);
  if (!read.checked.empty()) text += "Its output was read as: " + read.checked + "\n";
  if (rubric.has_named_parts()) text += "\n" + parts_text(grade, rubric, audience);
  std::set<std::string> said;  // a failed build fails every part alike
  for (std::size_t i = 0; i < grade.parts.size(); ++i) {
    const std::string details = is_shown(i) ? part_details(grade.parts[i], audience) : "";
    if (details.empty() || !said.insert(details).second) continue;
    const std::string& name = rubric.parts[i].name;
    text += (name.empty() ? "\n" : "\n[" + printable(name) + "]\n") + details;
  }
  return text;
}

bool starts_grade_report(const std::string& line) {
  const std::size_t colon = line.find(": ");
  return colon != std::string::npos && line.find(", ", colon) != std::string::npos &&
         (line.ends_with(no_score_yet) ||
          (line.ends_with(" points") && line.find(" of ", colon) != std::string::npos));
}

}  // namespace nqueens
