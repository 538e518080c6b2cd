#include "harness/programs/run/candidate.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "harness/boards/puzzle.hpp"
#include "harness/programs/run/inputs.hpp"
#include "harness/programs/run/scratch.hpp"
#include "harness/programs/run/troubles.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

constexpr int trial_n = 4;  // the least board that takes a search

bool mentions(const std::string& text, std::string_view phrase) {
  return text.find(phrase) != std::string::npos;
}

void erase_lines_with(std::string& text, std::string_view phrase) {
  for (std::size_t at = 0; (at = text.find(phrase, at)) != std::string::npos;) {
    const std::size_t end = std::min(text.find('\n', at), text.size() - 1);
    at = text.rfind('\n', at) + 1;
    text.erase(at, end + 1 - at);
  }
}

// A JVM sizes its heap by the machine's memory, and would let garbage pile up past the limit. The
// variable reaches it through any script, and the command's own -Xmx still wins. The frames of
// a deep recursion would push the exception's name out of the evidence.
std::string java_options(const Limits& limits) {
  constexpr std::int64_t beside_heap = 48;
  const auto limit = static_cast<std::int64_t>(limits.memory_bytes / megabyte);
  const char* own = std::getenv("JAVA_TOOL_OPTIONS");
  return fmt::format("JAVA_TOOL_OPTIONS=-Xmx{}m -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=12 {}",
                     std::max<std::int64_t>((limit - beside_heap) * 4 / 5, 8),
                     own == nullptr ? "" : own);
}

Process run_launch(Launch launch, const Limits& limits) {
  launch.environment.push_back(java_options(limits));
  Process process = run_process(launch, limits);
  // The JVM's echo of those options, and what system("pause") comes to outside Windows.
  for (const char* noise :
       {"Picked up JAVA_TOOL_OPTIONS:", ": pause: not found", ": PAUSE: not found",
        ": pause: command not found", ": PAUSE: command not found"})
    erase_lines_with(process.err, noise);
  if (!process.succeeded() && mentions(process.err, "OutOfMemoryError: Java heap space"))
    process.end = Process::End::memory;
  return process;
}

bool is_idle(const Process& process) { return process.cpu_seconds <= process.own_seconds() / 2; }

// A program that meets the end of its input at a prompt fails, or spins for ever.
bool may_want_keys(const Process& process, const Candidate& candidate) {
  const Candidate::History& history = candidate.history;
  const bool spins =
      process.end == Process::End::timeout && !is_idle(process) && !history.was_stopped;
  if (spins || process.end == Process::End::flood)
    return !history.has_ended && candidate.function.empty();
  const std::string last_line = process.out.substr(trim(process.out).rfind('\n') + 1);
  return process.end == Process::End::exited &&
         (mentions(process.err, "EOFError") || mentions(process.err, "NoSuchElementException") ||
          mentions(lowercase(last_line), "press "));
}

Process run_with_input_held(Launch launch, const Limits& limits) {
  launch.holds_input = true;
  Process held = run_launch(launch, limits);
  held.awaits_input = held.end == Process::End::timeout && is_idle(held);
  return held;
}

// Keys are not offered at first, because a program that reads every line would take them for more
// sizes. A later try counts only if it ends well.
Process run_with_keys(const Launch& launch, const Limits& limits, const Candidate& candidate,
                      Patience& patience) {
  Candidate::History& history = candidate.history;
  const auto given = [&](const std::string& keys, const Limits& own) {
    Launch more = launch;
    more.input += keys;
    return run_launch(std::move(more), own);
  };
  Process process = given(history.keys, limits);
  if (process.succeeded() || !history.keys.empty() || history.hangs_on_keys) return process;
  const bool threw = process.end == Process::End::exited;
  const bool wants_keys = may_want_keys(process, candidate);
  Limits shorter = limits;
  if (!threw) shorter.timeout /= 4;        // this is no second chance for a slow program
  constexpr std::size_t enters = 1 << 15;  // some pause after every board
  std::vector<std::string> tries;
  if (wants_keys) tries.emplace_back(enters, '\n');
  if (wants_keys && threw) tries.emplace_back("n\n");
  // Online judges end the sizes with 0. A program that waits for it repeats its last answer, or
  // breaks after it. To a second question, 0 would bring more output.
  const bool breaks = threw && !process.out.empty() && !process.err.empty() && !history.has_ended;
  if (wants_keys ? process.end == Process::End::flood : breaks) tries.emplace_back("0\n");
  for (const std::string& keys : tries) {
    Process again = given(keys, shorter);
    patience.charge(again);
    history.hangs_on_keys |= threw && again.end == Process::End::timeout;
    if (!again.succeeded() || (threw && keys == "0\n" && again.out != process.out)) continue;
    history.keys = keys;
    return again;
  }
  // One that has ended at other sizes may ask again for this one.
  const bool floods = process.end == Process::End::flood && candidate.function.empty();
  if ((wants_keys || floods) && !threw && !process.out.empty()) {
    const Process held = run_with_input_held(launch, shorter);
    patience.charge(held);
    history.awaits_input = process.awaits_input = held.awaits_input;
  }
  return process;
}

bool has_limited_time(const Candidate& candidate) {
  return candidate.patience && !candidate.history.can_end;
}

Process run_with_patience(const Launch& launch, Limits limits, const Candidate& candidate, int n) {
  Candidate::History& history = candidate.history;
  const bool is_limited = has_limited_time(candidate);
  Patience patience = is_limited ? *candidate.patience : Patience{};
  const bool is_trial = n == trial_n && !std::exchange(history.had_trial, true);
  const double timeout = std::exchange(limits.timeout, patience.allow(limits.timeout, is_trial));
  Process process = limits.timeout > 0 ? run_with_keys(launch, limits, candidate, patience)
                                       : Process{.end = Process::End::timeout};
  history.can_end |= n >= trial_n && process.succeeded();
  if (!process.was_stopped()) return process;
  patience.charge(process);
  if (is_limited) *candidate.patience = patience;
  history.was_stopped = true;
  process.had_less_time = limits.timeout < timeout;
  process.awaits_input |= is_limited && history.awaits_input;
  return process;
}

// Python's fileinput and Ruby's gets read standard input only if no argument could name a file.
void retry_without_arguments(Launch launch, const Limits& limits, int n, Process& process) {
  const auto size = std::find(launch.words.begin(), launch.words.end(), std::to_string(n));
  if (process.succeeded() || launch.input.empty() || size == launch.words.end() ||
      !mentions(process.err, "No such file or directory"))
    return;
  launch.words.erase(size, launch.words.end());
  if (Process again = run_launch(launch, limits); again.succeeded()) process = std::move(again);
}

Launch launch_of(const Candidate& candidate, std::vector<std::string> words) {
  return {.words = std::move(words),
          .folder = candidate.folder,
          .environment = candidate.environment,
          .sandbox = candidate.sandbox};
}

}  // namespace

Limits limits_at(int n, Limits limits) {
  if (limits.output_bytes != 0) return limits;
  const Count squares = static_cast<Count>(n + 2) * (n + 2);
  const Count room = known_solutions(n).value_or(1) * squares * 32 / megabyte;
  limits.output_bytes = std::clamp<Count>(room, 16, 1024) * megabyte;
  return limits;
}

std::optional<Process> build_candidate(const Candidate& candidate) {
  if (candidate.is_built()) return std::nullopt;
  Launch launch = launch_of(candidate, candidate.build.fill(candidate.values));
  launch.is_build = true;
  Process process = run_launch(launch, compile_limits);
  check_build_trouble(launch, process);
  candidate.history.built = process.succeeded();
  if (process.succeeded()) return std::nullopt;
  return process;
}

Process run_candidate(const Candidate& candidate, const Problem& problem, Limits limits,
                      const RunSettings& settings) {
  // Before it is given less time, it may show that it ends.
  if (has_limited_time(candidate) && !candidate.patience->is_whole() &&
      !candidate.history.had_trial && problem.n() != trial_n)
    run_candidate(candidate, Problem(trial_n), limits);
  if (const std::optional<SizeConstant>& constant = candidate.varied) {
    const std::filesystem::path folder = std::filesystem::path(constant->file).parent_path();
    if (std::error_code ignored; std::filesystem::canonical(folder, ignored) != folder)
      return {.end = Process::End::not_started, .code = ENOENT};  // an earlier build has moved it
    const std::string source = constant->before + std::to_string(problem.n()) + constant->after;
    if (rewrite_private_file(constant->file, source)) candidate.history.built = false;
    if (std::optional<Process> failure = build_candidate(candidate)) return std::move(*failure);
  }
  Values values = run_values(candidate, problem, settings);
  std::optional<Scratch> scratch;
  if (candidate.command.has("{puzzle}")) {
    make_folder(scratch.emplace().path() + "/given");
    values["{puzzle}"] = {scratch->path() + "/given/puzzle.txt"};
    rewrite_private_file(values["{puzzle}"][0], boards::puzzle_text(problem));
  }
  Launch launch = launch_of(candidate, candidate.command.fill(values));
  launch.input = settings.input ? *settings.input : input_text(candidate, problem);
  launch.wiring = candidate.wiring;
  if (scratch) launch.sandbox.folders.push_back(scratch->path() + "/given");
  if (settings.threads > 0 || candidate.command.has("{threads}"))
    launch.environment.push_back("OMP_NUM_THREADS=" + values["{threads}"][0]);
  limits = limits_at(problem.n(), limits);
  if (settings.holds_input) {
    // What C has printed when it waits would be lost in its buffer. An interpreter must stay the
    // first word, by which the sandbox finds it.
    if (candidate.command.words[0].starts_with("{here}") && is_on_path("stdbuf"))
      launch.words.insert(launch.words.begin(), {"stdbuf", "-o0"});
    return run_with_input_held(launch, limits);
  }
  Process process = run_with_patience(launch, limits, candidate, problem.n());
  retry_without_arguments(launch, limits, problem.n(), process);
  check_run_trouble(launch, process);
  candidate.history.has_ended = candidate.history.has_ended || process.succeeded();
  return process;
}

}  // namespace nqueens::programs
