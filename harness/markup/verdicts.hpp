#pragma once

#include <string>
#include <vector>

#include "harness/markup/table.hpp"
#include "harness/verify/verdict.hpp"

namespace nqueens::markup {

/// "passed", the outcome's name, or what kept an outside program from answering.
std::string verdict_word(const Verdict& verdict);

/// A row for each.
Table verdict_table(const std::vector<Verdict>& verdicts);

/// Who failed, at which N and how, with the evidence and the likely cause. Empty if it passed.
/// It names no option, so it can go to a student.
std::string feedback_text(const Verdict& verdict);

/// The same, and then the option that may settle the matter.
std::string failure_text(const Verdict& verdict);

/// The table, then each failure.
std::string verdicts_text(const std::vector<Verdict>& verdicts);

/// {"passed": ..., "verdicts": [...]}
std::string verdicts_json(const std::vector<Verdict>& verdicts);

bool all_passed(const std::vector<Verdict>& verdicts);

}  // namespace nqueens::markup
