#include "harness/programs/languages/prepare.hpp"

#include <fmt/ranges.h>

#include "harness/programs/languages/functions.hpp"
#include "harness/programs/languages/staging.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

Definition the_function(const Sources& sources, const Project& project) {
  const Code& code = project.main().code;
  const std::string file = quote(project.main().name.substr(2));
  if (code.syntax == Syntax::other)
    throw UnclearSources(fmt::format("there is no driver for {}; run it as a whole program", file));
  std::vector<LikelyFunction> likely = likely_functions(code, sources.function, sources.expect);
  // Only bench names no function, and it verifies this one before it times it.
  narrow(likely, [&](const LikelyFunction& it) {
    const std::string name = lowercase(it.name);
    const bool counts = name.find("count") != name.npos || name.find("total") != name.npos;
    return counts == (sources.expect == Expect::count);
  });
  if (!likely.empty()) return likely[0];
  if (sources.function.empty())
    refuse("{} has no function {}, and no other that takes only N", file, usual_function_names());
  std::vector<std::string> names;
  names.reserve(code.definitions.size());
  for (const Definition& function : code.definitions) names.push_back(function.name);
  refuse("{} has no function {}{}", file, quote(sources.function),
         did_you_mean(sources.function, names));
}

// A function is given nothing but N.
bool poses_puzzles(const Sources& sources) {
  const CommandLine arguments{sources.arguments};
  return (sources.input != Input::size && sources.input != Input::automatic) ||
         arguments.has("{puzzle}") || arguments.has("{given}") || arguments.has("{columns}");
}

}  // namespace

std::vector<Entry> find_entries(const Sources& sources) {
  if (!sources.command.words.empty()) return {Entry{}};
  std::vector<Entry> entries;
  for (const Project& project : find_projects(sources)) {
    const Code& code = project.main().code;
    Entry& entry = entries.emplace_back(Entry{project.main().name});
    entry.only_defines = code.only_defines();
    for (const SourceFile& file : project.files) entry.reads_input |= file.code.reads_input();
    if (sources.form == CodeForm::function)
      the_function(sources, project);  // for its refusals
    else if (poses_puzzles(sources))
      continue;
    entry.functions = likely_functions(code, sources.function, sources.expect);
    const bool starts = code.syntax == Syntax::python || code.syntax == Syntax::javascript ||
                        code.find("main") != nullptr;
    entry.is_program = entry.functions.empty() ||
                       (starts && sources.form != CodeForm::function && sources.function.empty());
  }
  return entries;
}

Candidate prepare_candidate(const Sources& sources) {
  if (!sources.command.words.empty()) {
    Candidate candidate = bare_candidate(sources);
    candidate.values.merge(command_values(sources));
    candidate.command = sources.command;
    candidate.build = sources.build;
    return candidate;
  }
  const Project project = find_project(sources);
  if (sources.form != CodeForm::function) return stage_program(sources, project);
  return stage_function(sources, project, the_function(sources, project),
                        sources.timed || sources.prints ? Calls::once : Calls::twice);
}

BoardCalls call_on_boards(const Sources& sources, const std::vector<Board>& boards) {
  const Project project = find_project(sources);
  Candidate candidate =
      stage_function(sources, project, the_function(sources, project), Calls::boards);
  if (std::optional<Process> failure = build_candidate(candidate))
    return {.process = std::move(*failure), .compiled = false};
  RunSettings settings{.input = ""};
  for (const Board& board : boards) *settings.input += fmt::format("{}\n", fmt::join(board, " "));
  BoardCalls calls{.process = run_candidate(candidate, Problem(4), sources.limits, settings)};
  calls.values = split(calls.process.out, '\n');
  calls.values.pop_back();  // what follows the last line end is no whole value
  return calls;
}

}  // namespace nqueens::programs
