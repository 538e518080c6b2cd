// The one table of languages: how files of each kind are built and run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/programs/run/command_line.hpp"

namespace nqueens::programs {

/// Its commands may hold {file} (the main file), {stem}, {files} (all of this language) and {here}
/// (a private folder for what is built); also {class} (Java's main class, with its package) and
/// {extras} (what C and C++ sources need, such as -fopenmp).
struct Language {
  std::string name{};
  std::vector<std::string> extensions{};  ///< ".py"
  CommandLine build{};                    ///< may have no words
  CommandLine run{};
};

/// Python, notebooks, Java, C, C++ and JavaScript. It looks the tools up, so call it once, before
/// starting workers.
std::vector<Language> standard_languages();

/// Adds a row as an assignment writes it, ahead of the others, so that it wins for its extensions:
/// "Ruby | .rb | ruby {file}" or "Rust | .rs | rustc -O {file} -o {here}/a | {here}/a".
void add_language(std::vector<Language>& languages, std::string_view row);

/// By the file's extension, or null.
const Language* language_of(const std::vector<Language>& languages, const std::string& file);

}  // namespace nqueens::programs
