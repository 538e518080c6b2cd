#include "harness/verify/verdict.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace nqueens::inline verification {
namespace {

constexpr std::array<std::string_view, static_cast<int>(Fault::doubt) + 1> fault_names{
    "other", "shape",  "attack", "puzzle",     "repeat",     "stated-count", "count",   "missing",
    "claim", "error",  "format", "size",       "report",     "gave-up",      "timeout", "crash",
    "flood", "memory", "build",  "submission", "unreadable", "doubt"};

}  // namespace

std::string_view to_string(Fault fault) { return fault_names[static_cast<int>(fault)]; }

Fault parse_fault(std::string_view name) {
  const auto* const found = std::find(fault_names.begin(), fault_names.end(), name);
  return found == fault_names.end() ? Fault::other
                                    : static_cast<Fault>(found - fault_names.begin());
}

bool Finding::operator==(const Finding& other) const {
  return std::tie(kind, n, message, evidence, cause) ==
         std::tie(other.kind, other.n, other.message, other.evidence, other.cause);
}

Finding make_finding(Fault kind, int n, std::string message, std::string evidence) {
  return {kind, n, std::move(message), std::move(evidence)};
}

Outcome outcome_of(Fault fault) {
  switch (fault) {
    case Fault::gave_up:
      return Outcome::gave_up;
    case Fault::timeout:
      return Outcome::timeout;
    case Fault::crash:
    case Fault::flood:
    case Fault::memory:
    case Fault::build:
      return Outcome::crashed;
    case Fault::submission:
    case Fault::unreadable:
    case Fault::doubt:
      return Outcome::unsupported;
    default:
      return Outcome::wrong;
  }
}

}  // namespace nqueens::inline verification
