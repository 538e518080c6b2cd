// What a program's way of ending says, before its output is judged.
#pragma once

#include <string>

#include "harness/programs/run/candidate.hpp"
#include "harness/programs/verdict/answers.hpp"

namespace nqueens::programs {

enum class Ending {
  well,   ///< with status 0, a SAT solver's, or one that says that there is no solution
  oddly,  ///< with a status that it chose itself, so that its output decides the matter
  badly,
};

constexpr const char* no_entry_point = "it has no main, and no function that takes just N";
constexpr const char* second_question = "it waits for more input than N, as at a second question";

Ending ending_of(const Process& process, const Problem& problem);

/// What is wrong with a run that did not end well, with the tail of its standard error.
Finding failure_of(const Process& process, int n, const Limits& limits);

/// With a status that the program chose, and not its runtime or a shell.
bool exits_on_purpose(const Process& process);

/// With an exception that the program itself raises, and not its runtime or a library.
bool raises_on_purpose(const Process& process);

/// Python and Java throw when a prompt meets the end of the input.
bool wants_input(const Process& process);

/// Why it cannot run here, if its runtime or its linker says that it was written for somewhere
/// else.
std::string missing_platform(const Candidate& candidate, const Process& process);

/// The end of its standard error, or else of its output, as evidence.
std::string last_words(const Process& process);

/// What it answered, as plain text. That is its output, and any admission on standard error.
std::string answer_text(const Process& process, const Problem& problem);

/// Whether a run asks again, or declines its size and names the nearest one that it answers.
bool declines_beyond(const Process& process, int bound, const Process& answered);

/// Whether what two runs both start with, such as a prompt, may name this as the least size.
bool opens_with_bound(const Process& one, const Process& other, int bound);

/// Whether a run on a tiny board declines it, as some assignments require for N below 4.
/// `larger` is a run that was answered.
bool declines_size(const Process& process, int n, const Process& larger, bool from_one);

}  // namespace nqueens::programs
