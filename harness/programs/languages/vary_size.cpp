#include "harness/programs/languages/vary_size.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/programs/languages/code.hpp"
#include "harness/programs/languages/notebook.hpp"
#include "harness/programs/run/scratch.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

namespace fs = std::filesystem;

struct NamedSource {
  std::string word;  // by which the commands know it
  fs::path path;
  Code code;
};

struct Place {
  const NamedSource* source;
  std::size_t token;

  const CodeToken& number() const { return source->code.tokens[token]; }
  std::string where() const {
    return fmt::format("line {} of {}", number().line, source->path.filename().string());
  }
};

// Smaller numbers are counters and indexes, and no one writes a program for so small a board.
bool could_be_size(const std::string& text) {
  const std::optional<Count> value = parse_count(text);
  return value && *value >= 4 && text.size() < 9;
}

// The name that a number is given: N = 8, n: int = 8, #define N 8, or the parameter in solve(8).
std::string name_of_number(const Code& code, std::size_t i) {
  const bool ends = i + 1 == code.tokens.size() || code.tokens[i + 1].line > code.tokens[i].line ||
                    is_listed(code[i + 1], "; , ) }");
  if (!ends || code[i].size() > 8 || parse_count(code[i]).value_or(0) == 0) return {};
  if (code[i - 2] == "define") return code[i - 1];
  if (code[i - 1] == "=") return code[code.matches(i - 3, ": int") ? i - 4 : i - 2];
  std::string name;
  if (code[i - 1] != "(") return name;
  for (const Definition& it : code.definitions) {
    const bool makes = is_listed(it.name, "__init__ constructor") && it.is_method &&
                       it.owners.back() == code[i - 2];
    if ((makes || it.name == code[i - 2]) && !it.parameters.empty() && !is_size_name(name))
      name = it.parameters[0];
  }
  return name;
}

// Whether the size is written out here too: as itself, as the last index, as the number of
// diagonals, or as a row of that many cells.
bool repeats_size(const Code& code, std::size_t i, int n) {
  if (is_listed(code[i], "[ {") && code.closer(i) == i + 2 * static_cast<std::size_t>(n) &&
      code[i + 2] == ",") {
    for (int cell = 1; cell < n; ++cell)
      if (code[i + 1 + 2 * cell] != code[i + 1]) return false;
    return true;
  }
  const std::optional<Count> value = parse_count(code[i]);
  const Count size = n;
  if (value != size && value != 2 * size - 1 && (n < 6 || value != size - 1)) return false;
  std::size_t operand = i - 1;
  while (is_listed(code[operand], "< > = !")) --operand;
  const bool tests_size = operand != i - 1 && is_size_name(code[operand]);  // if n < 4
  return !tests_size && !code.matches(i - 4, "round (") && !code.matches(i - 2, "indent =");
}

int side_of_array(const Code& code) {
  for (std::size_t i = 0; i < code.tokens.size(); ++i)
    if (could_be_size(code[i]) && code.matches(i - 1, fmt::format("[ {0} ] [ {0} ]", code[i])))
      return static_cast<int>(*parse_count(code[i]));
  return 0;
}

std::vector<NamedSource> sources_of(const Candidate& candidate) {
  const auto files = candidate.values.find("{files}");
  std::vector<std::string> words =
      files == candidate.values.end() ? candidate.command.words : files->second;
  std::error_code error;
  if (!candidate.build.words.empty())
    for (fs::recursive_directory_iterator at(candidate.folder, error), end; at != end;
         at.increment(error))
      if (is_listed(at->path().extension().string(), ".h .hpp") && !at->is_symlink())
        words.push_back(at->path());
  std::vector<NamedSource> sources;
  for (const std::string& word : words) {
    const fs::path path = fs::canonical(fs::path(candidate.folder) / word, error);
    if (syntax_of(word) != Syntax::other && !is_notebook(word) &&
        fs::file_size(path, error) <= megabyte)
      sources.push_back({word, path, read_code(path)});
  }
  return sources;
}

// The path of a copy that may be changed, which the candidate uses from now on.
std::string private_copy(Candidate& candidate, const NamedSource& source,
                         const std::string& scratch) {
  if (source.path.string().starts_with(fs::canonical(scratch).string() + "/")) return source.path;
  make_folder(scratch + "/varied");
  const std::string copy = fs::canonical(scratch) / "varied" / source.path.filename();
  for (CommandLine* command : {&candidate.command, &candidate.build})
    std::replace(command->words.begin(), command->words.end(), source.word, copy);
  for (auto& [name, words] : candidate.values)
    std::replace(words.begin(), words.end(), source.word, copy);
  candidate.environment.push_back("PYTHONPATH=" + source.path.parent_path().string());
  candidate.sandbox.folders.push_back(scratch + "/varied");
  return copy;
}

SizeChange declined(const std::string& why, int size = 0) {
  return {.text = "N is not varied: " + why, .size = size};
}

}  // namespace

SizeChange vary_size(Candidate& candidate, const std::string& scratch,
                     std::optional<std::size_t> guess) {
  if (!candidate.function.empty())
    return {.needed = false, .text = "N is not varied: the function is given N"};
  const std::vector<NamedSource> sources = sources_of(candidate);
  if (sources.empty())
    return declined("the command names no Python, Java, C, C++ or JavaScript source file");
  std::vector<Place> constants;
  std::vector<Place> others;  // too small, or named otherwise
  for (const NamedSource& source : sources) {
    if (source.code.reads_input())
      return {.needed = false, .text = "N is not varied: the program reads its arguments or input"};
    for (std::size_t i = 0; i < source.code.tokens.size(); ++i) {
      const std::string name = name_of_number(source.code, i);
      const int signs = name.empty() ? 0 : is_size_name(name) + could_be_size(source.code[i]);
      if (signs > 0) (signs == 2 ? constants : others).push_back({&source, i});
    }
  }
  if (guess) {
    constants.insert(constants.end(), others.begin(), others.end());
    constants = *guess < constants.size() ? std::vector{constants[*guess]} : std::vector<Place>{};
  }
  if (constants.empty())
    return {.text = "N is not varied: no constant in the source is plainly the board's size",
            .array_size = side_of_array(sources[0].code)};
  const Place& constant = constants[0];
  if (constants.size() > 1)
    return declined(fmt::format("it is not clear whether {} or {} fixes it", constant.where(),
                                constants[1].where()));
  const CodeToken& number = constant.number();
  const int n = static_cast<int>(*parse_count(number.text));
  for (const NamedSource& source : sources)
    for (std::size_t i = 0; i < source.code.tokens.size(); ++i)
      if (!guess && &source.code.tokens[i] != &number && repeats_size(source.code, i, n))
        return declined(fmt::format("{} sets it to {}, but {} seems to depend on that too",
                                    constant.where(), n, Place{&source, i}.where()),
                        n);
  const std::string& text = constant.source->code.source;
  candidate.varied = {private_copy(candidate, *constant.source, scratch), text.substr(0, number.at),
                      text.substr(number.at + number.text.size())};
  const std::size_t start = number.at - number.column;
  return {.made = true,
          .text = fmt::format(
              "N is varied: in a private copy, the {} in {}, on {}, is changed to each size", n,
              quote(trim(text.substr(start, text.find('\n', start) - start))), constant.where()),
          .size = n};
}

}  // namespace nqueens::programs
