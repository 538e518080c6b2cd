#include "harness/programs/languages/code.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "harness/programs/languages/definitions.hpp"
#include "harness/programs/languages/notebook.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

bool is_name_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & 0x80) != 0;
}

// Where what opens at `at` ends. A string of one line ends with it, closed or not.
std::size_t end_of_string(std::string_view source, std::size_t at, std::string_view mark) {
  const bool one_line = mark == "'" || mark == "\"";
  for (at += mark.size(); at < source.size(); at += source[at] == '\\' ? 2 : 1) {
    if (source.substr(at).starts_with(mark)) return at + mark.size();
    if (one_line && source[at] == '\n') return at;
  }
  return source.size();
}

std::vector<CodeToken> tokens_of(std::string_view source, Syntax syntax) {
  const bool python = syntax == Syntax::python;
  std::vector<CodeToken> tokens;
  int line = 1;
  std::size_t line_start = 0;
  for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
    const std::string_view rest = source.substr(at);
    const auto add = [&](std::string_view text) {
      tokens.push_back({std::string(text), at, line, static_cast<int>(at - line_start)});
    };
    end = at + 1;
    if (rest.starts_with(python ? "#" : "//")) {
      end = std::min(source.find('\n', at), source.size());
    } else if (!python && rest.starts_with("/*")) {
      end = std::min(source.find("*/", at + 2), source.size() - 2) + 2;
    } else if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
      const bool triple = rest.starts_with(R"(""")") || (python && rest.starts_with("'''"));
      end = end_of_string(source, at, rest.substr(0, triple ? 3 : 1));
      add("\"");
    } else if (is_name_character(rest[0])) {
      const bool number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
      while (end < source.size() &&
             (is_name_character(source[end]) || (number && source[end] == '.')))
        ++end;
      add(source.substr(at, end - at));
    } else if (std::isspace(static_cast<unsigned char>(rest[0])) == 0) {
      add(rest.substr(0, 1));
    }
    for (std::size_t i = at; i < end; ++i)
      if (source[i] == '\n') {
        ++line;
        line_start = i + 1;
      }
  }
  return tokens;
}

std::vector<std::size_t> closers_of(const std::vector<CodeToken>& tokens) {
  std::vector<std::size_t> closers(tokens.size() + 1, tokens.size());
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is_listed(tokens[i].text, "( [ {")) open.push_back(i);
    if (!is_listed(tokens[i].text, ") ] }") || open.empty()) continue;
    closers[open.back()] = i;
    open.pop_back();
  }
  return closers;
}

}  // namespace

Syntax syntax_of(const std::string& file) {
  const std::string extension = lowercase(std::filesystem::path(file).extension().string());
  if (is_listed(extension, ".py .ipynb")) return Syntax::python;
  if (extension == ".java") return Syntax::java;
  if (extension == ".c") return Syntax::c;
  if (is_listed(extension, ".cpp .cc .cxx .c++ .hpp .h")) return Syntax::cpp;
  return is_listed(extension, ".js .mjs .cjs") ? Syntax::javascript : Syntax::other;
}

Code::Code(std::string source_text, Syntax its_syntax)
    : source(std::move(source_text)),
      syntax(its_syntax),
      tokens(tokens_of(source, syntax)),
      closers(closers_of(tokens)) {
  definitions = definitions_in(*this);
}

const std::string& Code::operator[](std::size_t token) const {
  static const std::string nothing;
  return token < tokens.size() ? tokens[token].text : nothing;
}

bool Code::matches(std::size_t token, std::string_view phrase) const {
  for (std::size_t at = 0; at < phrase.size(); ++token) {
    const std::string_view word = phrase.substr(at, phrase.find(' ', at) - at);
    if ((*this)[token] != word) return false;
    at += word.size() + 1;
  }
  return true;
}

bool Code::has(std::string_view phrase) const {
  for (std::size_t i = 0; i < tokens.size(); ++i)
    if (matches(i, phrase)) return true;
  return false;
}

const Definition* Code::find(std::string_view name) const {
  for (const Definition& definition : definitions)
    if (definition.name == name) return &definition;
  return nullptr;
}

bool Code::only_defines() const {
  std::set<std::string> names;
  std::vector<bool> is_inside(tokens.size() + 1);
  for (const Definition& it : definitions) {
    names.insert(it.name);
    names.insert(it.owners.begin(), it.owners.end());
    for (std::size_t i = it.token; i < std::min(it.end, tokens.size()); ++i) is_inside[i] = true;
  }
  for (std::size_t i = 0; i < tokens.size(); ++i)
    if (!is_inside[i] && names.contains((*this)[i]) && (*this)[i + 1] == "(" &&
        (*this)[i - 1] != "class")
      return false;
  return !names.empty() && find("main") == nullptr;
}

bool Code::has_print_statement() const {
  for (std::size_t i = 0; syntax == Syntax::python && i + 1 < tokens.size(); ++i)
    if (tokens[i].text == "print" && tokens[i].line == tokens[i + 1].line &&
        (tokens[i + 1].text == "\"" ||
         std::isalnum(static_cast<unsigned char>(tokens[i + 1].text[0])) != 0))
      return true;
  return false;
}

// A bare input() or getchar() only waits for Enter.
bool Code::reads_input() const {
  for (const char* phrase : {". argv",
                             "import argv",
                             "argv [ 1",
                             "args [ 0",
                             "argparse",
                             "getopt",
                             "= input (",
                             "( input (",
                             ", input (",
                             "stdin . read",
                             "stdin . readline",
                             "stdin . buffer",
                             "in sys . stdin",
                             "process . stdin",
                             "readFileSync",
                             "scanf",
                             "cin > >",
                             "nextInt ( )",
                             "Integer . parseInt",
                             "Integer . valueOf",
                             "atoi",
                             "stoi",
                             "strtol"})
    if (has(phrase)) return true;
  return false;
}

std::set<std::string> Code::imports() const {
  std::set<std::string> words;
  std::set<int> lines;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string& before = (*this)[(*this)[i - 1] == "(" ? i - 2 : i - 1];
    if (syntax == Syntax::python && tokens[i].text == "import") {
      const std::size_t last =
          std::min(matches(i, "import (") ? closer(i + 1) : i, tokens.size() - 1);
      for (; i < last; ++i) lines.insert(tokens[i].line);
      lines.insert(tokens[i].line);
    } else if (syntax == Syntax::java) {  // its own package needs no import
      words.insert(tokens[i].text);
    } else if (tokens[i].text == "\"" && is_listed(before, "include require from import")) {
      const std::size_t start = tokens[i].at + 1;
      const std::size_t end = source.find_first_of("\"'\n", start);
      for (const auto& part : std::filesystem::path(source.substr(start, end - start)))
        words.insert(part.stem());
    }
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (lines.contains(tokens[i].line)) words.insert(tokens[i].text);
    if (syntax == Syntax::java && is_listed((*this)[i - 1], "class interface enum record"))
      words.erase(tokens[i].text);
  }
  return words;
}

Code read_code(const std::string& path) {
  if (!is_notebook(path)) return {read_text(path, megabyte), syntax_of(path)};
  return {notebook_code(read_text(path, largest_notebook), std::filesystem::path(path).filename()),
          Syntax::python};
}

bool is_size_name(std::string_view name) {
  std::string plain = lowercase(name);
  std::erase(plain, '_');
  return is_listed(plain,
                   "n size sz dim dimension boardsize gridsize boardwidth boardn queens nqueens "
                   "nq numqueens numofqueens numberofqueens noofqueens queencount queenscount "
                   "queennum queensnum");
}

}  // namespace nqueens::programs
