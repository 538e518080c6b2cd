// Runs a program once on each problem, and judges those runs together.
#pragma once

#include <span>
#include <vector>

#include "harness/programs/output/form.hpp"
#include "harness/programs/verdict/endings.hpp"
#include "harness/programs/verdict/examine.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {

struct Run : Case {
  RunRecord record{};
  int round = 0;
  Process process{};
  std::optional<std::string> second{};  ///< what a driver's second call gave
  std::string prompt{};                 ///< as in Examinee
  Ending ending = Ending::well;
  bool is_settled = false;  ///< its finding is about its size, which another reading would not see
  bool has_gaps = false;    ///< some sizes of its own have no answer, and none has a wrong one

  double seconds() const { return record.seconds - record.starved_seconds; }
  Output output() const { return {problem, without(answer_text(process, problem), prompt)}; }
};

using Runs = std::span<Run* const>;

/// A program, and what it is asked.
struct Examinee {
  const Candidate& candidate;
  const Exam& exam;
  Hints hints{};
  std::string prompt{};  ///< left out of its output, as the 0 of "0 to quit" is no count

  /// `problem` is a place in Exam::problems. Each round has a seed of its own.
  Run run(std::size_t problem, int round) const;

  /// What the run was given, which a program with a fixed N does not answer.
  const Problem& asked(const Run& run) const { return exam.problems[run.record.problem]; }
  bool has_own_size(const Run& run) const { return run.n() != asked(run).n(); }

  /// The same run again, with this on its standard input.
  Process run_with_input(const Run& run, const std::string& input) const;

  /// The same run again, but its input does not end, and may be this in place of N.
  Process run_with_input_open(const Run& run, std::optional<std::string> input = {}) const;

  /// Gives each run its reply and its finding, and says how they were read.
  Judged judge(Runs runs) const;

  /// Whether it declines each N below 4, as some assignments require.
  static bool declines_tiny_boards(Runs runs);

  /// The last line that it prints before it has N, if it waits then.
  std::string find_prompt(const Run& run) const;

  /// Why it may have needed another way of being run, and so is not to blame; or else empty.
  std::string unmet_need(Runs runs, Expect expect) const;
};

/// The size that judged runs answer for, whatever was asked. If their output merely never changes
/// there is none, and their findings say so.
std::optional<int> notice_fixed_size(const Examinee& program, Runs runs);

/// Judges each run by itself. Where sizes were asked for, the others are faults.
Judged judge_at_own_size(const Examinee& program, Runs runs, int size);

}  // namespace nqueens::programs
