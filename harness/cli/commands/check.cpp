#include <algorithm>

#include "harness/cli/options.hpp"
#include "harness/cli/outside_options.hpp"
#include "harness/programs/languages/notebook.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/programs/verdict/sweeps.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"

namespace nqueens::cli {
namespace {

constexpr std::size_t largest_file = 2048 * megabyte;

Status run_check(const Arguments& arguments) {
  const std::string& path = arguments.operands[0];
  const programs::Hints hints = hints_of(arguments);
  std::optional<int> n;
  if (arguments.has("size")) n = arguments.whole("size", 1, 100'000'000);
  arguments.require("puzzle", {"diagonals"});
  if (path == "-" && arguments.text("puzzle") == "-")
    refuse("FILE and --puzzle are both standard input; save one of them to a file");
  std::optional<Problem> problem;
  if (n || arguments.has("puzzle")) problem = problem_of(arguments, n);
  if (problem) n = problem->n();
  if (n == 0) refuse("the puzzle has no squares; give one of size 1 or more");

  std::string text = read_file(path, largest_file);
  if (decode_text(text.substr(0, 64)).find('\0') < 16) refuse_zero_bytes("'" + path + "'");
  text = programs::plain_text(programs::is_notebook(path)
                                  ? programs::notebook_output(decode_text(text), path)
                                  : std::move(text));
  if (!n && !hints.format.empty()) n = programs::split_by_size(text).back().problem.n();
  std::vector<programs::Output> outputs;
  if (hints.format.empty())
    outputs = programs::find_sections(std::move(text), n);
  else
    outputs.push_back({Problem(*n), std::move(text)});
  for (programs::Output& output : outputs)
    output.problem = problem ? *problem : problem_of(arguments, output.problem.n());
  programs::Judged judged = programs::judge_sections(std::move(outputs), hints);
  const auto is_unreadable = [](const programs::Case& one) {
    return one.finding && one.reply.is_unreadable() && !one.reply.stray;
  };
  if (std::all_of(judged.cases.begin(), judged.cases.end(), is_unreadable))
    refuse("'{}' has no board of N={} and no count; check --size", path, judged.cases[0].n());
  if (!problem) judged.how += "; N from the output";
  return show_verdict(arguments, programs::verdict_of(path, std::move(judged)));
}

const bool check_added = add_command({
    .name = "check",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Judge the saved output of anyone's program.",
    .details = "Grids, lists of columns, coordinates, chess squares, FEN, DIMACS models and counts "
               "are found by their structure, among prompts, banners and timings. The verdict says "
               "how the output was read. A file may hold several sizes under headings such as N=5, "
               "or a table or a row of counts. Of a notebook, the saved output is read. The file "
               "may be up to 2 GB; - is standard input.\n"
               "The status is 0 if every reading of the output is right, and 1 if every reading is "
               "wrong. Otherwise it is 2, and the verdict gives the lines and the option that "
               "settles the matter. It is 3 if the program honestly gave up.",
    .options = joined({{{"size", "N", "by default, the size that the output shows"}},
                       reading_options(),
                       puzzle_options(),
                       {{"json", "", "the verdict as JSON"}}}),
    .examples = {"nqueens check output.txt",
                 "python3 eight.py | nqueens check - --size 8 --expect all"},
    .run = run_check,
});

}  // namespace
}  // namespace nqueens::cli
