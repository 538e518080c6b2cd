// Reads and judges text as `check` and `verify --command` do, without a process.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "harness/programs/output/tokens.hpp"
#include "harness/programs/verdict/sweeps.hpp"

namespace nqueens::programs {

inline Verdict check_text(const std::string& text, std::optional<int> n = {},
                          const Hints& hints = {}) {
  return verdict_of("text", judge_sections(find_sections(plain_text(text), n), hints));
}

inline std::vector<Output> outputs_of(const std::map<int, std::string>& texts) {
  std::vector<Output> outputs;
  outputs.reserve(texts.size());
  for (const auto& [n, text] : texts) outputs.push_back({Problem(n), plain_text(text)});
  return outputs;
}

inline Verdict check_sizes(const std::map<int, std::string>& texts, const Hints& hints = {}) {
  return verdict_of("text", judge_outputs(outputs_of(texts), hints));
}

/// "passed", or the fault, the size and the message.
inline std::string said(const Verdict& verdict) {
  if (!verdict.finding) return "passed";
  return std::string(to_string(verdict.finding->kind)) + " at " +
         std::to_string(verdict.finding->n) + ": " + verdict.finding->message;
}

}  // namespace nqueens::programs
