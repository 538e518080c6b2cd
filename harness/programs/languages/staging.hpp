// Writes what a project needs into the scratch folder, and gives the commands that use it.
#pragma once

#include "harness/programs/languages/project.hpp"

namespace nqueens::programs {

/// How a driver calls a function.
enum class Calls { twice, once, boards };

/// With no commands yet.
Candidate bare_candidate(const Sources& sources);

/// Each throws SystemError if the language's tools are not installed.
Candidate stage_program(const Sources& sources, const Project& project);
Candidate stage_function(const Sources& sources, const Project& project, const Definition& function,
                         Calls calls);

}  // namespace nqueens::programs
