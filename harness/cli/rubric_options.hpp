// From an assignment file and the command line to a rubric.
#pragma once

#include <string>
#include <vector>

#include "harness/cli/command.hpp"
#include "harness/grading/assignment_file.hpp"
#include "harness/grading/rubric.hpp"

namespace nqueens {

enum class SandboxNeed { off, if_available, required };

struct AssignmentFile {
  std::string path{};
  std::string text{};
  std::vector<FileSection> sections{{}};
};

/// A file, or the ready-made assignment of that name if there is no such file.
AssignmentFile load_assignment(const std::string& path);

struct Setup {
  Rubric rubric{};
  SandboxNeed sandbox = SandboxNeed::off;
};

/// --assignment and --sandbox.
std::vector<Option> assignment_options();

/// An option on the command line holds for every part, over what the file says; --points scales
/// them. Refuses a file that is not understood, with the part's name.
Setup setup_of(const AssignmentFile& file, const Arguments& arguments);

/// With the --assignment, if there is one.
Setup setup_of(const Arguments& arguments);

/// Does what needs this machine: tries the sandbox, times the baselines, and gives each warning
/// once. The sandbox will not show `secrets`.
Rubric ready_rubric(Setup setup, const std::vector<std::string>& secrets);

}  // namespace nqueens
