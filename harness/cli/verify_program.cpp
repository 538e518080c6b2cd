#include "harness/cli/verify_program.hpp"

#include "harness/cli/outside_options.hpp"
#include "harness/cli/rubric_options.hpp"
#include "harness/grading/class_summary.hpp"
#include "harness/grading/feedback.hpp"
#include "harness/grading/marking.hpp"
#include "harness/running/scratch.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/terminal.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

void drop_hidden_parts(Rubric& rubric) {
  const double points = rubric.points();
  const std::size_t hidden = std::erase_if(rubric.parts, std::mem_fn(&Part::hidden));
  if (rubric.parts.empty())
    refuse("every part of the assignment is hidden; `nqueens grade --single` runs those");
  if (hidden > 0)
    note(fmt::format("not run here: {}, worth {} points", counted(hidden, "hidden part"),
                     rounded_points(points - rubric.points())));
}

// A --command runs where it is typed. Files that are named, or the current folder, are copied.
StudentGrade mark_program(const Arguments& arguments, const Rubric& rubric, Student& student) {
  const Scratch scratch;
  Progress progress;
  const auto show = [&](int n) { progress.show(fmt::format("N={}", n), true); };
  if (!arguments.operands.empty() || (!arguments.has("command") && !arguments.has("function"))) {
    student = single_student(arguments.operands.empty() ? "." : arguments.operands[0]);
    return mark_student(student, rubric, scratch.path(), show);
  }
  student.name = arguments.text(arguments.has("function") ? "function" : "command");
  if (arguments.has("command")) {
    const CommandLine command = parse_command(student.name, "--command");
    if (command.has("{file}"))
      refuse("--command has {{file}}, which only grade fills in; name the file");
    check_startable(command, "--command");
  }
  const Workplace work{student.name, scratch.path(), "", arguments.text("function")};
  return mark_work(work, rubric, !rubric.has_named_parts(), show);
}

}  // namespace

Status verify_program(const Arguments& arguments) {
  if (arguments.has("solvers"))
    refuse("--solvers does not go with a program of your own; leave one out");
  if (arguments.has("function") && !arguments.operands.empty())
    refuse("--function names the file itself; leave out '{}'", arguments.operands[0]);
  Setup setup = setup_of(arguments);
  drop_hidden_parts(setup.rubric);
  catch_interrupts();
  const Rubric rubric = ready_rubric(std::move(setup), {});
  Student student;
  const StudentGrade grade = mark_program(arguments, rubric, student);
  const PartGrade& deciding = grade.deciding_part();
  const Part& first = rubric.parts[0];
  for (const std::string& flag : grade.flags) note("worth a look: " + flag);
  if (!rubric.has_named_parts() && !first.success_rate && !first.speed.is_set()) {
    if (!deciding.trouble.empty()) throw SystemError(deciding.trouble);
    for (const std::string& line : grade.notes)
      if (line != withheld_points_note) note(line);  // there are no points here
    return show_verdict(arguments, deciding.verdict);
  }
  if (arguments.has("json")) {
    GradedClass graded(rubric, {student});
    graded.add(0, grade);
    write_grades_json(graded, print);
  } else {
    print(grade_report(student, grade, rubric,
                       rubric.has_named_parts() ? Audience::student : Audience::instructor));
  }
  if (!grade.score()) return status_bad_input;
  return grade.passed() ? status_done : status_negative;
}

}  // namespace nqueens
