// An outside program that is ready to run, and how a problem is put to it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/problem.hpp"
#include "harness/programs/run/command_line.hpp"
#include "harness/programs/run/patience.hpp"
#include "harness/programs/run/process.hpp"
#include "harness/verify/judge.hpp"

namespace nqueens::programs {

/// A driver prints this line between the two calls that it makes.
constexpr std::string_view second_call_mark = "-- second call --\n";

/// A driver ends its standard error with this if the file did not load, or did only in part.
constexpr std::string_view not_loaded_mark = "(it could not be loaded)";

/// What was done to the student's file, which may be why it fails.
enum class Change {
  none,
  wrapped,    ///< or renamed: it may not build or load
  converted,  ///< it may also crash
};

/// What a program finds on its standard input.
enum class Input {
  automatic,  ///< N, unless the command has {n}
  size,       ///< N, whether the command has {n} or not
  grid,       ///< N rows: Q for a given queen, x for a blocked square, and dots
  cses,       ///< N rows of . and *; the rest of a given queen's row is blocked
  aizu,       ///< the number of given queens, then a row and a column for each, from 0
};

/// A source file, cut at the one constant that fixes N.
struct SizeConstant {
  std::string file{};  ///< the real path of a private copy, which is written for each size
  std::string before{};
  std::string after{};
};

/// A program that is ready to run.
struct Candidate {
  std::string name{};
  CommandLine command{};
  CommandLine build{};   ///< run once before it, if there are any words
  Values values{};       ///< of the placeholders that do not depend on the problem
  std::string folder{};  ///< to run in; empty for the current one
  bool calls_twice = false;
  std::string function{};            ///< the bare function that a driver calls, or empty
  std::optional<Expect> promise{};   ///< of that name: solveNQueens all, totalNQueens a count
  std::string language{};            ///< its name in the table, if the commands came from there
  bool has_print_statement = false;  ///< as only Python 2 has
  Change change = Change::none;
  Input input = Input::automatic;
  Sandbox sandbox{};                       ///< for the build and the runs
  std::vector<std::string> environment{};  ///< NAME=value
  std::optional<SizeConstant> varied{};    ///< see vary_size()
  Wiring wiring = Wiring::plain;
  std::shared_ptr<Patience> patience{};  ///< with none, each run has its whole limit

  /// What earlier builds and runs have shown, so that it is found out only once.
  struct History {
    bool built = false;
    bool built_unoptimised = false;
    bool has_ended = false;
    bool can_end = false;      ///< on a board of 4 or more, so a timeout shows only that it is slow
    bool was_stopped = false;  ///< for good, whatever keys it was given
    bool had_trial = false;    ///< a run at N=4
    bool awaits_input = false;   ///< as in Process
    std::string keys{};          ///< that it waits for after its answer
    bool hangs_on_keys = false;  ///< so they are not worth another timeout
  };
  mutable History history{};

  bool is_built() const { return build.words.empty() || history.built; }

  /// Whether its output is only what `function` returns, as one line of JSON for each call.
  bool returns_answer() const { return wiring == Wiring::answers_apart; }
};

/// What differs between runs on one problem.
struct RunSettings {
  std::uint64_t seed = 1;  ///< for {seed}
  int threads = 0;         ///< for {threads} and OMP_NUM_THREADS; 0 is 1, and leaves the variable
  std::optional<std::string> input{};  ///< in place of the problem on standard input
  bool holds_input = false;            ///< as in Launch; this sets Process::awaits_input
};

/// With room for the output of every solution, unless `limits` sets its own.
Limits limits_at(int n, Limits limits);

constexpr Limits compile_limits{
    .timeout = 120, .memory_bytes = 4096 * megabyte, .output_bytes = 16 * megabyte};

/// Runs the build, if there is one that has not succeeded yet, and returns it if it fails. Throws
/// SystemError if that is the machine's fault.
std::optional<Process> build_candidate(const Candidate& candidate);

/// One run from fresh folders, with the problem in its placeholders and on its standard input. A
/// program that ends with "press Enter" gets its Enter. Throws SystemError if a failure is the
/// machine's fault.
Process run_candidate(const Candidate& candidate, const Problem& problem, Limits limits,
                      const RunSettings& settings = {});

/// "size", "grid", "cses" or "aizu"; an empty name is Input::automatic. Refuses any other.
Input parse_input(std::string_view name);

/// Refuses a problem whose given queens or blocked squares would not reach the program.
void check_reaches(const CommandLine& command, Input input, const Problem& problem);

/// A warning for each word in braces that looks like a placeholder but is none, such as {thread}.
std::vector<std::string> placeholder_warnings(const CommandLine& command);

}  // namespace nqueens::programs
