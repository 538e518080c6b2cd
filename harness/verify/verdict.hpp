#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/count.hpp"
#include "algorithms/core/outcome.hpp"

namespace nqueens::inline verification {

/// The N of a finding that comes before any size is tried, such as a failed build.
constexpr int no_size = -1;

enum class Fault {
  other,
  shape,  ///< something is written as a board, but is none
  attack,
  puzzle,  ///< a given queen is missing, or a queen stands on a blocked square
  repeat,
  stated_count,  ///< the stated total is not the number of boards
  count,
  missing,
  claim,   ///< its words and its answer contradict each other
  error,   ///< it prints an error message in place of an answer
  format,  ///< something is not in the format that was required
  size,    ///< it ignores N
  report,  ///< a solver's events do not match its search
  gave_up,
  timeout,
  crash,
  flood,
  memory,
  build,
  submission,  ///< the files could not be run at all
  unreadable,  ///< no reading gives an answer, so a person must look
  doubt,       ///< the readings disagree, so a person must look
};

/// The short name for scripts: "attack", "stated-count".
std::string_view to_string(Fault fault);

/// For a stored finding. An unknown name is Fault::other.
Fault parse_fault(std::string_view name);

/// The first thing that was wrong. Its texts are plain, with no colour or control characters.
struct Finding {
  Fault kind = Fault::other;  ///< stored as "fault"
  int n = 0;
  std::string message{};   ///< one sentence, without the solver's name or N
  std::string evidence{};  ///< lines to show in a fixed-width font, such as a drawn board
  std::string cause{};     ///< the likely cause; empty unless the evidence shows one
  std::string advice{};    ///< an option that may settle the matter; it is not meant for a student
  std::vector<std::string> remedies{};  ///< options to try, one each: "--skip=Step", "--vary-size"
  std::string cause_id{};               ///< the short name of the cause, such as "untested-column"
  std::optional<Count> total{};         ///< the solutions in a program's wrong answer

  bool is_doubt() const { return kind == Fault::doubt || kind == Fault::unreadable; }

  /// Compares what a results file stores.
  bool operator==(const Finding& other) const;
};

Finding make_finding(Fault kind, int n, std::string message, std::string evidence = {});

/// What a finding amounts to.
Outcome outcome_of(Fault fault);

/// What verification made of one solver or program.
struct Verdict {
  std::string solver{};
  Outcome outcome = Outcome::solved;  ///< `solved` means that it passed
  std::vector<int> sizes{};           ///< those that it got right
  std::string checked{};              ///< what was looked at: "1,225 boards, 20 puzzles"
  std::optional<Finding> finding{};

  bool passed() const { return outcome == Outcome::solved; }
  /// It neither passed nor failed, and is left to a person.
  bool is_doubtful() const { return finding && finding->is_doubt(); }
  bool operator==(const Verdict&) const = default;
};

}  // namespace nqueens::inline verification
