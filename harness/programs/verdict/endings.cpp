#include "harness/programs/verdict/endings.hpp"

#include <algorithm>

#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

using End = Process::End;

// SAT and answer-set solvers end with 10 for a solution, 20 for none, and 30 for all of them.
bool is_solver_status(int code) { return code == 10 || code == 20 || code == 30; }

bool threw(const Process& process, std::string_view text) {
  return process.end == End::exited && process.code != 0 && process.err.find(text) != text.npos;
}

std::string opening(const Process& process) {
  return process.out.substr(0, 2000) + "\n" + process.err;
}

Remarks remarks_in(const std::string& bytes, int n) {
  return find_remarks({{plain_text(bytes), n}});
}

// "N must be at least 4" or "N > 3", in any language: a line that names the bound, and that is not
// printed at a size that is answered.
bool names_bound(const std::string& text, const Process& answered, int bound) {
  const std::string usual = words_of(opening(answered));
  for (Token token = token_at(text, 0); token; token = token_at(text, token.end())) {
    const std::string_view line = line_at(text, token.begin);
    const bool is_three = bound == 4 && token.text == "3" && !is_any('2', line);
    if ((token.text == std::to_string(bound) || is_three) &&
        usual.find(words_of(line)) == usual.npos)
      return true;
  }
  return false;
}

bool states_count(std::string_view text, int n) {
  return std::ranges::any_of(numbers_of({text, n}), [](const NumberSeries& one) {
    return (one.is_bare || one.role >= Role::total) && one.values[0].value > 0;
  });
}

bool admits_on_error_stream(const Process& process, int n) {
  if (!exits_on_purpose(process)) return false;
  const Remarks said = remarks_in(process.err, n);
  return said.denial || said.surrender;
}

}  // namespace

bool exits_on_purpose(const Process& process) {
  const bool traced =
      process.err.find("\n    at ") != std::string::npos ||  // Node
      !find_word(process.err, "traceback exception panicked panic syntaxerror indentationerror")
           .empty();
  return process.end == End::exited && (process.code < 126 || process.code >= 160) && !traced;
}

bool raises_on_purpose(const Process& process) {
  const std::string_view err = process.err;
  const std::string_view frame = line_at(err, std::min(err.rfind("  File \""), err.size()));
  const std::string_view code = trim(err.substr(frame.data() + frame.size() - err.data()));
  return (threw(process, "Traceback") && !find_word(line_at(code, 0), "raise").empty() &&
          frame.find("/lib/") == frame.npos) ||
         threw(process, "\" java.lang.RuntimeException") ||
         threw(process, "\" java.lang.Exception:");
}

bool wants_input(const Process& process) {
  return threw(process, "EOFError") ||
         (threw(process, "NoSuchElementException") && threw(process, "Scanner"));
}

std::string missing_platform(const Candidate& candidate, const Process& process) {
  constexpr const char* python_2 = "it is written for Python 2, and was run with Python 3";
  constexpr const char* version = "it uses a name that a module lacks, at least in this version";
  constexpr const char* visual = "it may call one of Visual C++'s functions, whose names end in _s";
  constexpr const char* screen = "it needs a screen or a browser";
  constexpr const char* file = "it opens a file that it was not given";
  if (candidate.has_print_statement && threw(process, "SyntaxError")) return python_2;
  for (const auto& [error, reason] :
       {std::pair("Missing parentheses in call to", python_2),
        {"TabError", python_2},
        {"name 'xrange' is not", python_2},
        {"name 'raw_input' is not", python_2},
        {"AttributeError: module '", version},
        {"ImportError: cannot import name", version},
        {"HeadlessException", screen},
        {"no display name", screen},
        {"window is not defined", screen},
        {"document is not defined", screen},
        {"prompt is not defined", screen},
        {"name 'get_ipython' is not", "it comes from a notebook, and needs IPython to run it"},
        {"FileNotFound", file},
        {"ENOENT", file},
        {"_s’ was not declared", visual},
        {"_s' was not declared", visual},
        {"undefined reference to `main'", no_entry_point},
        {"undefined reference to",
         "it calls a function that is in none of the files that were built"},
        {"Main method not found", no_entry_point}})
    if (threw(process, error)) return reason;
  return {};
}

std::string last_words(const Process& process) {
  return trim(process.err).empty() || wants_input(process)
             ? quote_lines("Its output ends:", process.out, true)
             : quote_lines("Its standard error ends:", process.err, true);
}

Ending ending_of(const Process& process, const Problem& problem) {
  if (process.succeeded()) return Ending::well;
  if (!exits_on_purpose(process))
    return wants_input(process) || raises_on_purpose(process) ? Ending::oddly : Ending::badly;
  const bool is_solver = !trim(process.out).empty() && is_solver_status(process.code);
  return is_solver || (trim(process.err).empty() && !has_solution(problem)) ? Ending::well
                                                                            : Ending::oddly;
}

std::string answer_text(const Process& process, const Problem& problem) {
  const bool admits =
      ending_of(process, problem) != Ending::well && admits_on_error_stream(process, problem.n());
  return plain_text(process.out) + (admits ? "\n" + plain_text(process.err) : "");
}

bool declines_beyond(const Process& process, int bound, const Process& answered) {
  return process.awaits_input || (wants_input(process) && answered.succeeded()) ||
         (exits_on_purpose(process) && names_bound(opening(process), answered, bound));
}

bool opens_with_bound(const Process& one, const Process& other, int bound) {
  const std::string prompt(one.out.begin(), std::ranges::mismatch(one.out, other.out).in1);
  const std::vector<Token> figures = figures_of(std::string_view(prompt).substr(0, 2000), 0);
  return std::ranges::any_of(figures, [&](const Token& figure) {
    return figure.value() == bound || figure.value() == bound - 1;
  });
}

bool declines_size(const Process& process, int n, const Process& larger, bool from_one) {
  const std::string text = opening(process);
  const Remarks said = remarks_in(text, n);
  if ((n == 1 && said.denial) || states_count(process.out.substr(0, 2000), n)) return false;
  if (process.awaits_input) return true;  // it asks again
  if (process.end != End::exited) return false;
  if (names_bound(text, larger, 4)) return true;
  const bool breaks = said.error && !is_any('4', text);
  return process.code != 0 && !is_solver_status(process.code) && exits_on_purpose(process) &&
         from_one && !breaks;
}

Finding failure_of(const Process& process, int n, const Limits& limits) {
  if (process.awaits_input)
    return make_finding(Fault::doubt, n, second_question, last_words(process));
  const Fault fault = process.end == End::timeout  ? Fault::timeout
                      : process.end == End::flood  ? Fault::flood
                      : process.end == End::memory ? Fault::memory
                                                   : Fault::crash;
  return make_finding(fault, n, ending_text(process, limits_at(n, limits)), last_words(process));
}

}  // namespace nqueens::programs
