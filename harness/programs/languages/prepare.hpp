// From a student's files to a program that is ready to run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/programs/languages/functions.hpp"
#include "harness/programs/languages/languages.hpp"
#include "harness/programs/run/candidate.hpp"
#include "harness/support/error.hpp"

namespace nqueens::programs {

/// It cannot be told which file or which function is meant, so a person must say.
struct UnclearSources : InputError {
  explicit UnclearSources(const std::string& message, std::vector<std::string> options = {})
      : InputError(message), remedies(std::move(options)) {}

  std::vector<std::string> remedies;  ///< as in a Finding
};

/// Its remedies choose each of the files, whose names start with ./.
UnclearSources several_mains(const std::vector<std::string>& files);

/// Whether the code is a whole program or a bare function.
enum class CodeForm { either, program, function };

struct Sources {
  std::string folder{};  ///< a private copy of the files, where they are built and run
  /// Relative to `folder`; by default all that are in it. Reports and the like are passed over.
  std::vector<std::string> files{};
  std::string pattern{};  ///< if not empty, only files whose name matches this shell pattern
  std::string main{};     ///< the main file, as "./name", if it is known
  std::string scratch{};  ///< an existing private folder for drivers and builds; may hold `folder`
  std::vector<Language> languages = standard_languages();
  CommandLine command{};  ///< if it has words, it and `build` are used in place of the languages
  CommandLine build{};
  CodeForm form = CodeForm::either;  ///< see find_entries(); `either` is built as a program
  std::string function{};            ///< its name; empty for the only likely one
  std::optional<Expect> expect{};    ///< chooses between a lister and a counter
  /// The last words of a program's command, unless `command` is given. A function gets N alone.
  std::vector<std::string> arguments{"{n}"};
  Input input = Input::size;
  Sandbox sandbox{};                     ///< `folder` and the folder of the build are added to it
  Limits limits{};                       ///< for call_on_boards()
  std::shared_ptr<Patience> patience{};  ///< as in Candidate
  bool timed = false;   ///< a function is then called once, and built with no bounds checks
  bool prints = false;  ///< the same, and what the function prints is read with what it returns
};

/// A file that may be the main one, and the ways to get an answer from it.
struct Entry {
  std::string file{};  ///< for Sources::main
  bool is_program = true;
  bool reads_input = false;
  bool only_defines = false;  ///< see Code
  std::vector<LikelyFunction> functions{};
};

/// At least one. It runs nothing, and throws as prepare_candidate() does.
std::vector<Entry> find_entries(const Sources& sources);

/// Chooses the language, the main file, the build and the run; {file} in the result's values is the
/// main file. A build that fails is left for build_candidate() to report. Throws SystemError for a
/// missing toolchain, or UnclearSources, and refuses, in words for the student, files that hold no
/// program.
Candidate prepare_candidate(const Sources& sources);

struct BoardCalls {
  /// One line of JSON for each board that the function returned from, in order. If there are too
  /// few, `process` says why.
  std::vector<std::string> values{};
  Process process{};
  bool compiled = true;  ///< if not, `process` is the build
};

/// Calls the function named `sources.function` on each board, all in one process. It gets the
/// board as a list of N numbers from 0, and N too if it has a second parameter. Refuses files that
/// have no such function.
BoardCalls call_on_boards(const Sources& sources, const std::vector<Board>& boards);

}  // namespace nqueens::programs
