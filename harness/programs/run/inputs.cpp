#include "harness/programs/run/inputs.hpp"

#include <algorithm>

#include "harness/boards/puzzle.hpp"
#include "harness/boards/squares.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

std::string given_columns(const Problem& problem) {
  std::vector<std::string> columns(problem.n(), "-1");
  for (const Square queen : problem.given()) columns[queen.row] = std::to_string(queen.column);
  return join(columns, ",");
}

std::string cses_text(const Problem& problem) {
  std::string text;
  for (int row = 0; row < problem.n(); ++row, text += '\n')
    for (int column = 0; column < problem.n(); ++column)
      text += problem.allows(row, column) ? '.' : '*';
  return text;
}

std::string aizu_text(const Problem& problem) {
  std::string text = fmt::format("{}\n", problem.given().size());
  for (const Square queen : problem.given())
    text += fmt::format("{} {}\n", queen.row, queen.column);
  return text;
}

}  // namespace

Values run_values(const Candidate& candidate, const Problem& problem, const RunSettings& settings) {
  Values values = candidate.values;
  values["{n}"] = {std::to_string(problem.n())};
  values["{given}"] = {boards::square_list(problem.given(), problem.n(), ",")};
  values["{blocked}"] = {boards::square_list(problem.blocked(), problem.n(), ",")};
  if (candidate.command.has("{columns}")) values["{columns}"] = {given_columns(problem)};
  values["{seed}"] = {std::to_string(settings.seed)};
  if (settings.threads > 0 || !values.contains("{threads}"))
    values["{threads}"] = {std::to_string(std::max(settings.threads, 1))};
  return values;
}

std::string input_text(const Candidate& candidate, const Problem& problem) {
  if (candidate.input == Input::grid) return boards::puzzle_text(problem);
  if (candidate.input == Input::cses) return cses_text(problem);
  if (candidate.input == Input::aizu) return aizu_text(problem);
  if (candidate.input == Input::automatic && candidate.command.has("{n}")) return "";
  return fmt::format("{}\n", problem.n());
}

Input parse_input(std::string_view name) {
  if (name.empty()) return Input::automatic;
  if (name == "size") return Input::size;
  if (name == "grid") return Input::grid;
  if (name == "cses") return Input::cses;
  if (name == "aizu") return Input::aizu;
  refuse("there is no input form {}{}", quote(name),
         advice(name, {"size", "grid", "cses", "aizu"}));
}

void check_reaches(const CommandLine& command, Input input, const Problem& problem) {
  if (command.has("{puzzle}") || input == Input::grid || input == Input::cses) {
    if (problem.n() > largest_puzzle)
      refuse("{} takes N up to {}; give smaller --sizes",
             command.has("{puzzle}") ? "{puzzle}" : "a grid on standard input", largest_puzzle);
  } else if (!problem.given().empty() && input != Input::aizu && !command.has("{given}") &&
             !command.has("{columns}")) {
    refuse(
        "the program would not be told of the given queens; put {{given}}, {{columns}} or "
        "{{puzzle}} in --command, or give --input grid, cses or aizu");
  } else if (!problem.blocked().empty() && !command.has("{blocked}")) {
    refuse(
        "the program would not be told of the blocked squares; put {{blocked}} or {{puzzle}} "
        "in --command, or give --input grid or cses");
  }
}

std::vector<std::string> placeholder_warnings(const CommandLine& command) {
  const std::vector<std::string> known{"{n}",       "{seed}",    "{threads}", "{given}",
                                       "{blocked}", "{columns}", "{puzzle}",  "{file}",
                                       "{files}",   "{stem}",    "{here}"};
  const std::string text = " " + join(command.words, " ");
  const std::string letters = lowercase(text);
  std::vector<std::string> warnings;
  for (std::size_t at = 0; (at = text.find('{', at + 1)) != std::string::npos;) {
    const std::size_t end =
        letters.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-", at + 1);
    // A shell's ${name} and a pattern's {2} are not meant for us.
    if (end == std::string::npos || text[end] != '}' || text[at - 1] == '$' ||
        letters[at + 1] < 'a' || end == at + 1)
      continue;
    const std::string name = text.substr(at, end + 1 - at);
    std::string warning = fmt::format("{} is no placeholder, and is passed on as it stands{}", name,
                                      advice(lowercase(name), known));
    if (std::count(known.begin(), known.end(), name) == 0 &&
        std::count(warnings.begin(), warnings.end(), warning) == 0)
      warnings.push_back(std::move(warning));
  }
  return warnings;
}

}  // namespace nqueens::programs
