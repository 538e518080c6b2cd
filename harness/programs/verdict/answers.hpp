// Gives what an outside program printed to the same judge as the built-in solvers.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/programs/output/form.hpp"
#include "harness/programs/output/reading.hpp"
#include "harness/verify/verdict.hpp"

namespace nqueens::programs {

/// An option that may settle a doubt.
struct Suggestion {
  std::string name{};  ///< "--expect"
  std::string value{};
};

/// One size of one program.
struct Case {
  Problem problem;
  Reply reply{};
  std::optional<Finding> finding{};
  std::vector<Suggestion> suggestions{};  ///< for its doubt, and not tried yet

  int n() const { return problem.n(); }
  bool is_small() const { return n() < least_telling_n; }
  bool is_right() const { return !finding; }
  bool solves() const { return is_right() && !is_small(); }

  void blame(Fault fault, const std::string& message, const std::string& evidence = {}) {
    finding = make_finding(fault, n(), message, evidence);
  }
  void doubt(const std::string& message, const std::string& evidence = {}) {
    blame(Fault::doubt, message, evidence);
  }
};

template <class... Faults>
bool is_fault(const Case& one, Faults... faults) {
  return one.finding && ((one.finding->kind == faults) || ...);
}

inline bool is_failure(const Case& one) { return one.finding && !one.finding->is_doubt(); }

struct Judged {
  Expect expect = Expect::count;
  std::string how{};  ///< the reading, and whether `expect` was inferred
  std::vector<Case> cases{};
  std::string premise{};         ///< as in Reading
  bool has_wrong_count = false;  ///< as in CountChoice
  bool follows_size = false;     ///< likewise
  std::string learned{};         ///< what the runs showed, such as "; N is fixed at 8"

  auto findings() const { return std::ranges::count_if(cases, std::not_fn(&Case::is_right)); }
};

/// Judges every reading of the outputs. A case has no finding only if all readings are right, a
/// fault only if all are wrong, and otherwise a doubt. Refuses a claim that is too large to check.
Judged judge_readings(const std::vector<Output>& outputs, const Hints& hints);

/// Judges, and gives a doubt the options that settle it when it is judged again with them.
Judged with_advice(const std::function<Judged(const Hints&)>& judge, const Hints& hints);

/// The two together.
Judged judge_outputs(const std::vector<Output>& outputs, const Hints& hints);

/// The smallest failing size, with its likely cause, or else the smallest one in doubt.
Verdict verdict_of(const std::string& name, Judged judged);

/// Refuses a puzzle with too many solutions to list.
bool has_solution(const Problem& problem);

/// A few lines of someone else's text, safe to show and under a title. Empty if the text is.
std::string quote_lines(std::string_view title, std::string_view text, bool from_end);

/// Gives the case its finding, if it has one. Refuses a claim that is too large to check.
void judge_reply(const Output& output, Expect expect, const Hints& hints, Case& one);

/// "line 3: Total: 92", as a line of evidence.
std::string quoted_line(const Quote& quote);

/// Leaves to a person each case of `right` that is wrong in the other reading.
void doubt_between(Judged& right, const Judged& wrong);

/// Adds a --skip that may settle the case's doubt. It is tried before anyone sees it.
void suggest_skip(Case& one, const std::string& line);

}  // namespace nqueens::programs
