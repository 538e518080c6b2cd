// A submission's source files: which is the main one, and which are built with it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/programs/languages/code.hpp"
#include "harness/programs/languages/prepare.hpp"

namespace nqueens::programs {

struct SourceFile {
  std::string name;  ///< in the folder, with ./ before it, so that it is never taken for an option
  Code code;         ///< empty in a language that has no driver
};

struct Project {
  Language language{};
  std::vector<SourceFile> files{};         ///< the main one first
  std::set<std::string> header_folders{};  ///< as a Makefile would name them, such as ./include

  const SourceFile& main() const { return files[0]; }
};

/// One for each of the few files that could be the main one. Refuses files with no source in a
/// language of the table. Throws UnclearSources.
std::vector<Project> find_projects(const Sources& sources);

/// The same, where there must be only one.
Project find_project(const Sources& sources);

/// {files}, {file} and {stem} for the user's own command, whatever the language. Refuses, or throws
/// UnclearSources, only if the command needs what cannot be found.
Values command_values(const Sources& sources);

}  // namespace nqueens::programs
