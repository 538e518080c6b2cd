#include "harness/drivers/drivers.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "algorithms/core/words.hpp"
#include "driver_sources.hpp"
#include "harness/reading/tokens.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr std::size_t nowhere = std::string::npos;

bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

// Comments and strings become spaces, so that a name in one is not taken for a definition.
std::string code_of(std::string source, bool python) {
  const auto blank = [&](std::size_t at, std::size_t skip, std::string_view closer, bool escapes) {
    std::size_t end = at + skip;
    while (end < source.size() && source.compare(end, closer.size(), closer) != 0 &&
           (closer.size() > 1 || source[end] != '\n'))
      end += escapes && source[end] == '\\' ? 2 : 1;
    end = std::min(end + closer.size(), source.size());
    std::fill(&source[at], &source[end], ' ');
  };
  for (std::size_t at = 0; at < source.size(); ++at) {
    const std::string next = source.substr(at, 3);
    if (next.starts_with(python ? "#" : "//"))
      blank(at, 1, "\n", false);
    else if (!python && next.starts_with("/*"))
      blank(at, 2, "*/", false);
    else if (next == R"(""")" || (python && next == "'''"))
      blank(at, 3, next, true);
    else if (is_any(next[0], "\"'"))
      blank(at, 1, next.substr(0, 1), true);
  }
  return source;
}

std::size_t find_name(const std::string& code, std::string_view name, std::size_t from = 0) {
  for (std::size_t at = code.find(name, from); at != nowhere; at = code.find(name, at + 1))
    if ((at == 0 || !is_name_character(code[at - 1])) && !is_name_character(code[at + name.size()]))
      return at;
  return nowhere;
}

std::string function_in(const std::string& code, const std::string& file,
                        std::optional<Expect> expect) {
  std::vector<std::string> names{"solveNQueens", "solve_n_queens", "solve_nqueens",
                                 "totalNQueens", "total_n_queens", "nQueen"};
  if (expect == Expect::count) std::rotate(names.begin(), names.begin() + 3, names.end());
  for (const std::string& name : names)
    if (find_name(code, name) != nowhere) return name;
  refuse("{} has no function {}; run a whole program with --command", quote(file), either(names));
}

// The class whose braces enclose a place, by its name in a Java class file; or nothing.
std::string class_around(const std::string& code, std::size_t place) {
  std::vector<std::string> open;
  std::string pending;
  for (std::size_t at = 0; at < place;) {
    const auto name_end = [&](std::size_t from) -> std::size_t {
      return std::find_if_not(code.begin() + from, code.end(), is_name_character) - code.begin();
    };
    const std::string word = code.substr(at, std::max<std::size_t>(name_end(at) - at, 1));
    at += word.size();
    if (word == "class" || word == "struct") {
      at = std::min(code.find_first_not_of(" \t\n", at), code.size());
      pending = code.substr(at, name_end(at) - at);
    }
    if (word == "{") open.push_back(std::exchange(pending, ""));
    if (word == "}" && !open.empty()) open.pop_back();
    if (word == ";" || word == "(") pending.clear();
  }
  std::erase(open, "");
  return join(open, "$");
}

// javac wants a public class in a file of its name, and LeetCode imports java.util unasked. The
// copy keeps its line numbers.
std::string java_copy(std::string source, const std::string& code) {
  if (const std::size_t at = find_name(code, "package"); at != nowhere)
    for (std::size_t i = at; i < source.size() && (i == at || code[i - 1] != ';'); ++i)
      if (source[i] != '\n') source[i] = ' ';
  for (std::size_t at = find_name(code, "public"); at != nowhere;
       at = find_name(code, "public", at + 1))
    if (class_around(code, at).empty()) source.replace(at, 6, 6, ' ');
  return "import java.util.*; import java.util.function.*; import java.util.stream.*; " + source;
}

}  // namespace

Candidate with_driver(const std::string& file, const std::string& folder,
                      std::optional<Expect> expect) {
  const std::filesystem::path path = std::filesystem::absolute(file);
  const std::string kind = lowercase(path.extension().string());
  const bool python = kind == ".py";
  if (!python && kind != ".java" && !is_among(kind, ".cpp .cc .cxx .c++ .hpp .h"))
    refuse("there is no driver for {}; give a .py, .java or .cpp file, or use --command",
           quote(path.filename().string()));
  const std::string source = read_text(file, megabyte);
  const std::string code = code_of(source, python);
  const std::string function = function_in(code, path.filename(), expect);
  const std::string owner = python ? "" : class_around(code, find_name(code, function));
  Candidate candidate{
      .name = file, .values = {{"{file}", {path}}, {"{here}", {folder}}}, .calls_twice = true};
  if (python) {
    write_file(folder + "/driver.py", python_driver);
    candidate.command = {{"python3", "-B", "{here}/driver.py", "{file}", function, "{n}"}};
  } else if (kind == ".java") {
    write_file(folder + "/QueensDriver.java", java_driver);
    write_file(folder + "/Solution.java", java_copy(source, code));
    candidate.build = {{"javac", "-encoding", "UTF-8", "-nowarn", "-d", "{here}",
                        "{here}/QueensDriver.java", "{here}/Solution.java"}};
    candidate.command = {{"java", "-cp", "{here}", "QueensDriver", owner, function, "{n}"}};
  } else {
    write_file(folder + "/driver.cc", cpp_driver);
    write_file(folder + "/solution.cpp", source);
    const std::string call = owner.empty() ? function : owner + "()." + function;
    candidate.values["{beside}"] = {path.parent_path()};
    candidate.build = {{"c++", "-std=c++20", "-O1", "-w", "-iquote", "{beside}",
                        "-DQUEENS_CALL=" + call, "{here}/driver.cc", "-o", "{here}/driver"}};
    candidate.command = {{"{here}/driver", "{n}"}};
  }
  const std::string& tool = (python ? candidate.command : candidate.build).words[0];
  if (!is_on_path(tool)) refuse("{} needs {}, which is not on PATH; install it", quote(file), tool);
  return candidate;
}

}  // namespace nqueens
