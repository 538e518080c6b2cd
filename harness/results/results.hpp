// The stored record of a benchmark: raw samples, and all that is needed to show or repeat it.
// docs/results.md describes its JSON, where each field has the name that it has here.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/core/board.hpp"
#include "algorithms/core/count.hpp"
#include "algorithms/core/outcome.hpp"
#include "algorithms/core/work.hpp"
#include "harness/verify/verdict.hpp"

namespace nqueens::inline results_file {

enum class Task { count, first };

inline std::string_view to_string(Task task) { return task == Task::count ? "count" : "first"; }

struct Machine {
  std::string cpu{};
  int cores = 0;
  std::uint64_t memory_bytes = 0;
  std::string system{};
  std::string instructions{};  ///< the vector instructions that the counter chose, such as "AVX2"

  bool operator==(const Machine&) const = default;
};

struct Build {
  std::string version{};
  std::string commit{};
  std::string compiler{};
  std::string flags{};
  bool optimized = true;

  bool operator==(const Build&) const = default;
};

/// Solvers by sizes, for one task. No two experiments of a run share a solver, task and size.
struct Experiment {
  Task task = Task::count;
  std::vector<std::string> solvers{};  ///< specs, or the names of `Settings::programs`
  std::vector<int> sizes{};
  int trials = 0;  ///< seeds for each randomized solver; 0 for as many as there are samples

  bool operator==(const Experiment&) const = default;
};

/// An outside program, timed as a whole process.
struct Program {
  std::string name{};
  std::string command{};
  std::string function{};  ///< in place of a command: a file that holds only a function
  std::string file{};      ///< or a file, a folder or a zip, which is run as `verify` runs it

  bool operator==(const Program&) const = default;
};

/// A parameter, or "threads", and the values that it takes in turn. The key is empty if none does.
struct Sweep {
  std::string key{};
  std::vector<std::string> values{};

  bool operator==(const Sweep&) const = default;
};

/// What a row measured. Its name, such as `annealing:cooling=0.9:temperature=2@laptop`, is how the
/// other records refer to it.
struct RowLabel {
  std::string spec{};   ///< a solver with its settings, or a program
  std::string key{};    ///< the swept parameter, or empty
  std::string value{};  ///< its value, or empty
  std::string run{};    ///< the label of its file, if several are side by side

  std::string name() const {
    return spec + (value.empty() ? "" : ":" + key + "=" + value) + (run.empty() ? "" : "@" + run);
  }

  /// The solver's name, without any setting.
  std::string family() const { return spec.substr(0, spec.find(':')); }

  RowLabel without_value() const { return {.spec = spec, .run = run}; }
  RowLabel without_run() const { return {spec, key, value}; }

  bool operator==(const RowLabel&) const = default;
};

/// Its squares are in reading order, so that equal puzzles compare equal.
struct StoredPuzzle {
  int n = 0;
  std::vector<Square> given{};
  std::vector<Square> blocked{};

  bool operator==(const StoredPuzzle&) const = default;
};

struct Settings {
  std::string command{};  ///< as it was typed
  std::string date{};     ///< ISO 8601, UTC
  std::vector<Experiment> experiments{};
  std::vector<Program> programs{};
  int samples = 7;
  double sample_seconds = 0.01;  ///< a quick solver is repeated until a sample lasts this long
  double timeout = 10;
  std::uint64_t seed = 1;  ///< of the first trial; the others count up from it
  int threads = 1;
  bool interrupted = false;  ///< the run was stopped early, and holds what it had by then
  Sweep sweep{};
  std::vector<StoredPuzzle> puzzles{};     ///< each stands in for the empty board of its size
  std::map<std::string, RowLabel> rows{};  ///< by name, those with a value or a run; never stored

  bool operator==(const Settings&) const = default;
};

/// A solver's description, stored so that a report does not need the solver.
struct SolverNote {
  std::string name{};
  std::string kind{};  ///< exhaustive, finder, counter, or program (whole-process time)
  std::string idea{};
  std::string cost{};
  std::string source{};
  std::string check_unit{};
  bool randomized = false;
  std::string node_note{};  ///< what its nodes are, if they are not so many different legal boards

  bool operator==(const SolverNote&) const = default;
};

/// One seed of a randomized solver. A run that did not solve is censored: it would have needed
/// more than `seconds`.
struct Trial {
  std::uint64_t seed = 0;
  Outcome outcome = Outcome::solved;
  double seconds = 0;
  std::optional<Work> work{};  ///< without nodes by depth; empty if the run did not end
  double cpu_share = 0;        ///< its processor time over `seconds`; 0 if that is not known

  bool operator==(const Trial&) const = default;
};

/// One cell of the table. A `wrong` one has no times.
struct Result {
  std::string solver{};
  Task task = Task::count;
  int n = 0;
  Outcome outcome = Outcome::solved;  ///< with trials, `solved` if any of them is
  std::optional<Count> solutions{};
  std::optional<Work> work{};     ///< empty for counters, programs and cells with trials
  std::vector<double> seconds{};  ///< a sample a round; empty for cells with trials
  std::vector<Trial> trials{};    ///< a randomized solver has these in place of samples
  std::uint64_t peak_memory_bytes = 0;
  std::string note{};  ///< why there is no time, if there is none
  int threads = 0;     ///< that it was given and could use; 0 if the file does not say
  std::vector<double> startup_seconds{};    ///< of a program: a run on its smallest board, a round
  std::vector<double> cpu_shares{};         ///< for each of `seconds`, as in a trial
  std::vector<double> reference_seconds{};  ///< processor time of a fixed workload, a round

  bool operator==(const Result&) const = default;
};

/// One of several runs that are shown side by side.
struct Origin {
  std::string label{};
  Machine machine{};
  Build build{};
  Settings settings{};

  bool operator==(const Origin&) const = default;
};

struct Results {
  Machine machine{};
  Build build{};
  Settings settings{};
  std::vector<SolverNote> solvers{};
  std::vector<Verdict> verdicts{};
  std::vector<Result> results{};
  std::vector<Origin> origins{};  ///< empty for one run, and never stored

  bool operator==(const Results&) const = default;
};

}  // namespace nqueens::inline results_file
