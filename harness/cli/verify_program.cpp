#include "harness/cli/verify_program.hpp"

#include "harness/cli/outside_options.hpp"
#include "harness/cli/rubric_options.hpp"
#include "harness/grading/export/class_summary.hpp"
#include "harness/grading/export/feedback.hpp"
#include "harness/grading/marking/constants.hpp"
#include "harness/grading/marking/own_program.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/terminal.hpp"
#include "harness/support/text.hpp"

namespace nqueens::cli {
namespace {

grading::OwnProgram own_program_of(const Arguments& arguments) {
  if (arguments.has("solvers"))
    refuse("--solvers does not go with a program of your own; leave one out");
  if (arguments.has("function") && !arguments.operands.empty())
    refuse("--function names the file itself; leave out '{}'", arguments.operands[0]);
  grading::OwnProgram program{.function = arguments.text("function"),
                              .command = arguments.text("command"),
                              .assignment = arguments.text("assignment"),
                              .must_be_contained = arguments.has("sandbox")};
  if (!arguments.operands.empty() || (!arguments.has("command") && !arguments.has("function")))
    program.path = arguments.operands.empty() ? "." : arguments.operands[0];
  return program;
}

// A limit that nobody chose shows no fault: the program may only be slow, tell of every step, or
// have a high step limit.
Verdict within_default_limits(Verdict verdict, const Arguments& arguments) {
  if (!grading::exceeds_limit(verdict)) return verdict;
  std::optional<Finding>& finding = verdict.finding;
  const std::string option = finding->kind == Fault::timeout ? "timeout" : "max-output";
  if (arguments.has(option) || arguments.has("assignment")) return verdict;
  finding->cause = finding->cause_id = "";
  finding->kind = Fault::doubt;
  finding->message += fmt::format(", which is only the default of --{}", option);
  verdict.outcome = outcome_of(Fault::doubt);
  return verdict;
}

}  // namespace

Status verify_program(const Arguments& arguments) {
  const grading::OwnProgram program = own_program_of(arguments);
  grading::Setup setup = setup_of(arguments);
  for (grading::Part& part : setup.rubric.parts) {
    part.exam.any_size = !arguments.has("assignment") && !arguments.has("sizes");
    part.exam.any_limits =
        part.exam.any_size && !arguments.has("timeout") && !arguments.has("max-output");
  }
  catch_interrupts();
  Progress progress;
  const auto [rubric, student, grade] = grading::verify_own_program(
      program, std::move(setup), [&](int n) { progress.show(fmt::format("N={}", n), true); });
  const grading::PartGrade& deciding = grade.deciding_part();
  const grading::Part& first = rubric.parts[0];
  for (const std::string& flag : grade.flags) note("worth a look: " + flag);
  if (!rubric.has_named_parts() && !first.success_rate && !first.speed.is_set()) {
    if (!deciding.trouble.empty()) throw SystemError(deciding.trouble);
    for (const std::string& line : grade.notes)
      if (line != grading::withheld_points_note) note(line);  // there are no points here
    return show_verdict(arguments, within_default_limits(deciding.verdict, arguments));
  }
  if (arguments.has("json")) {
    grading::GradedClass graded(rubric, {student});
    graded.add(0, grade);
    grading::write_grades_json(graded, print);
  } else {
    print(grading::grade_report(
        student, grade, rubric,
        rubric.has_named_parts() ? grading::Audience::student : grading::Audience::instructor));
  }
  if (!grade.score()) return status_bad_input;
  return grade.passed() ? status_done : status_negative;
}

}  // namespace nqueens::cli
