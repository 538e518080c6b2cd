#include "harness/programs/languages/languages.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "harness/programs/run/process.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

// The script that pyenv puts before Python takes longer to start than most programs do to finish.
std::string python_itself() {
  std::string start(2, ' ');
  std::ifstream(find_on_path("python3")).read(start.data(), 2);
  if (start != "#!") return "python3";
  const Process asked = run_process({{"python3", "-c", "import sys; print(sys.executable)"}},
                                    {.output_bytes = megabyte});
  const std::string path(trim(asked.out));
  return asked.succeeded() && is_on_path(path) ? path : "python3";
}

CommandLine command_of(std::string_view text) { return {split(text, ' ')}; }

}  // namespace

std::vector<Language> standard_languages() {
  static const std::string python = python_itself();
  return {
      {"Python", {".py"}, {}, {{python, "-B", "{file}"}}},
      {"notebook", {".ipynb"}, {}, {{python, "-B", "{here}/driver.py", "{file}", "", "cells"}}},
      {"Java",
       {".java"},
       command_of("javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d {here} {files}"),
       command_of("java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp {here} {class}")},
      {"C",
       {".c"},
       command_of("cc -O2 -w -pthread -idirafter {here} {extras} {files} -o {here}/program -lm"),
       command_of("{here}/program")},
      {"C++",
       {".cpp", ".cc", ".cxx", ".c++"},
       // With this sanitizer, g++ lets a function that lacks its `return` end as it does at -O0.
       command_of("c++ -std=c++20 -O2 -fsanitize=unreachable -fsanitize-undefined-trap-on-error -w "
                  "-pthread -idirafter {here} {extras} {files} -o {here}/program"),
       command_of("{here}/program")},
      {"JavaScript", {".js", ".mjs", ".cjs"}, {}, command_of("node {file}")},
  };
}

void add_language(std::vector<Language>& languages, std::string_view row) {
  const std::vector<std::string> fields = split(row, '|');
  if (fields.size() < 3 || fields.size() > 4 || trim(fields[0]).empty())
    refuse("the language {} is not 'NAME | EXTENSIONS | RUN' or 'NAME | EXTENSIONS | BUILD | RUN'",
           quote(row));
  Language language{std::string(trim(fields[0]))};
  std::string extensions = lowercase(fields[1]);
  std::replace(extensions.begin(), extensions.end(), ',', ' ');
  for (const std::string& extension : parse_command(extensions, "the list of extensions").words)
    language.extensions.push_back(extension.starts_with('.') ? extension : "." + extension);
  if (fields.size() == 4 && !trim(fields[2]).empty())
    language.build = parse_command(fields[2], "the build of " + language.name);
  language.run = parse_command(fields.back(), "the run of " + language.name);
  languages.insert(languages.begin(), std::move(language));
}

const Language* language_of(const std::vector<Language>& languages, const std::string& file) {
  const std::string extension = lowercase(std::filesystem::path(file).extension().string());
  for (const Language& language : languages)
    if (std::count(language.extensions.begin(), language.extensions.end(), extension) > 0)
      return &language;
  return nullptr;
}

}  // namespace nqueens::programs
