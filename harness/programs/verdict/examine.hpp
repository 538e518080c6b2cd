// Runs an outside program at each size, and says what is wrong with it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/programs/run/candidate.hpp"
#include "harness/programs/verdict/answers.hpp"

namespace nqueens::programs {

struct Exam {
  std::vector<Problem> problems{};  ///< ascending, from N=1
  Hints hints{};
  Limits limits{};
  int seeds = 1;  ///< runs of each problem
  std::uint64_t first_seed = 1;
  int threads = 0;              ///< as in RunSettings
  bool may_give_up = false;     ///< an honest "gave up" is then no failure
  bool ignore_status = false;   ///< a right answer passes whatever status the program chooses
  bool repeats_random = false;  ///< a program whose boards vary is run many more times
  /// The sizes are only a default. A program that has N written into it is judged at that size, and
  /// a random search may run long, or end with nothing, at a size that another run solves.
  bool any_size = false;
  bool any_limits = false;          ///< so are the limits on time and output
  std::optional<int> deciding_n{};  ///< the other sizes then only show how to read this one
};

/// What the judge made of one run.
struct RunRecord {
  enum class Mark { right, wrong, gave_up, doubtful, excused };

  std::size_t problem = 0;  ///< its place in Exam::problems
  std::uint64_t seed = 0;
  Mark mark = Mark::right;
  double seconds = 0;
  double cpu_seconds = 0;
  double starved_seconds = 0;
  std::size_t board_hash = 0;  ///< of its last board
};

struct Examined {
  Verdict verdict{};
  Expect expect = Expect::count;
  std::vector<RunRecord> runs{};  ///< a problem that has none was not tried
  bool has_open_answer = false;   ///< some board or count of its own is in doubt

  /// Those below 4, as some assignments require.
  bool refuses_tiny_boards() const {
    return !runs.empty() && runs[0].mark == RunRecord::Mark::excused;
  }
};

/// The verdict on a build that fails. A candidate is built only once.
std::optional<Verdict> examine_build(const Candidate& candidate);

/// Builds it, runs it on each problem, and judges all its outputs together.
Examined examine(const Candidate& candidate, const Exam& exam,
                 const std::function<void(int n)>& progress = {});

/// A failure that comes before any size is tried, such as Fault::build.
Verdict early_verdict(const std::string& name, Fault fault, const std::string& message,
                      const std::string& evidence = {});

/// Takes a scratch folder's name out of the paths in a verdict, where it would only distract.
void hide_folder(Verdict& verdict, const std::string& folder);

}  // namespace nqueens::programs
