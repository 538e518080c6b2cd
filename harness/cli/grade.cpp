#include <algorithm>
#include <filesystem>

#include "algorithms/core/words.hpp"
#include "harness/cli/options.hpp"
#include "harness/cli/outside_options.hpp"
#include "harness/grading/gradebook.hpp"
#include "harness/measure/environment.hpp"
#include "harness/reading/tokens.hpp"
#include "harness/render/verdicts.hpp"
#include "harness/support/error.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/terminal.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

// A program in the working folder may not exist yet, but a misspelt python3 would fail everyone.
CommandLine command_of(const Arguments& arguments, const std::string& option) {
  if (!arguments.has(option)) return {};
  CommandLine command = parse_command(arguments.text(option), "--" + option);
  const std::string& program = command.words[0];
  if (!is_any('{', program) && (program[0] == '/' || !is_any('/', program)))
    check_startable(command, "--" + option);
  return command;
}

Assignment assignment_of(const Arguments& arguments) {
  arguments.exclude("function", {"command", "build", "given", "puzzle"});
  if (!arguments.has("command") && !arguments.has("function"))
    refuse("grade needs --command 'python3 {{file}} {{n}}', or --function");
  Assignment assignment{.command = command_of(arguments, "command"),
                        .build = command_of(arguments, "build"),
                        .pattern = arguments.text("file"),
                        .points = arguments.real("points", 0, 1e6)};
  assignment.exam = exam_of(arguments, assignment.command);
  return assignment;
}

std::vector<Submission> submissions_of(const Arguments& arguments) {
  const std::string& folder = arguments.operands[0];
  if (arguments.has("single")) {
    std::error_code error;
    const fs::path path = fs::canonical(folder, error);
    if (error) refuse("cannot read '{}': {}; check the path", folder, error.message());
    return {{path.filename(), path}};
  }
  ClassFolder found = list_submissions(folder, arguments.text("file"));
  for (const std::string& name : found.left_out)
    note(fmt::format("left out, as it does not match --file: {}", name));
  return std::move(found.submissions);
}

void check_out(const std::string& out, const std::string& folder) {
  if (out.empty() || out == "-") refuse("--out is {}; name a folder", quote(out));
  const fs::path inside =
      fs::weakly_canonical(fs::absolute(out)).lexically_relative(fs::canonical(folder));
  if (*inside.begin() != "..")
    refuse("--out '{}' is among the submissions; name a folder outside '{}'", out, folder);
  check_gradebook(out);
}

Status run_grade(const Arguments& arguments) {
  const Assignment assignment = assignment_of(arguments);
  const std::vector<Submission> submissions = submissions_of(arguments);
  const int jobs = arguments.has("jobs")
                       ? static_cast<int>(arguments.whole("jobs", 1, most_threads))
                       : usable_cores();
  if (arguments.has("out")) check_out(arguments.text("out"), arguments.operands[0]);

  catch_interrupts();
  Progress progress;
  const std::vector<Grade> grades = grade_all(submissions, assignment, jobs, [&](std::size_t done) {
    progress.show(fmt::format("graded {} of {}", done, submissions.size()));
  });
  const bool whole = grades.size() == submissions.size();
  std::vector<Verdict> verdicts;
  verdicts.reserve(grades.size());
  for (const Grade& grade : grades) verdicts.push_back(grade.verdict);
  std::string text = summary_text(grades, assignment);
  for (const Verdict& verdict : verdicts)
    if (verdict.finding && !arguments.has("out")) text += "\n" + failure_text(verdict);
  if (arguments.has("json")) text = verdicts_json(verdicts);
  try {
    if (whole && arguments.has("out")) write_gradebook(arguments.text("out"), grades, assignment);
  } catch (const InputError&) {
    print(text);
    throw;
  }
  print(text);
  if (!whole) note("interrupted: these are the grades so far, and no file was written");
  return all_passed(verdicts) ? status_done : status_negative;
}

const bool grade_added = add_command({
    .name = "grade",
    .operands = "DIRECTORY",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Verify a whole class's programs, and write grades and feedback.",
    .details =
        "Each file or subfolder of DIRECTORY is one submission. It is copied to a private folder, "
        "built and run there, and judged as by verify --command. In --command and --build, {file} "
        "is its main source file, {stem} that file's bare name, and {files} all its source files. "
        "A submission may have 10,000 files and 256 MB, and its build may take 2 minutes. Each "
        "size "
        "is worth an equal share of the points. The status is 1 if any submission fails.\n"
        "This is not a sandbox: the programs run with your rights.",
    .options = joined(
        {{{"command", "COMMAND", "runs a submission; N replaces {n}, or goes to standard input"},
          {"build", "COMMAND", "compiles a submission first"},
          {"function", "", "each submission is only a function, as on LeetCode"},
          {"file", "PATTERN", "which files are the source, as in '*.py' or queens.c"},
          {"single", "", "DIRECTORY is itself the one submission"},
          {"sizes", "SIZES", "the values of N (default: 1..9)"},
          {"timeout", "SECONDS", "for each run", "10"}},
         limit_options(),
         reading_options(),
         puzzle_options(),
         {{"points", "P", "for a submission that passes", "100"},
          {"jobs", "J", "submissions at a time; by default, one for each core"},
          {"out", "FOLDER",
           "gets summary.csv, junit.xml, feedback/NAME.txt and, for a single submission, "
           "Gradescope's results.json"},
          {"json", "", "the verdicts as JSON"}}}),
    .examples =
        {"nqueens grade class --command 'python3 {file} {n}' --expect all --out grades",
         "nqueens grade class --build 'c++ -O2 {files} -o queens' --command './queens {n}'",
         "nqueens grade /autograder/submission --single --function --out /autograder/results"},
    .run = run_grade,
});

}  // namespace
}  // namespace nqueens
