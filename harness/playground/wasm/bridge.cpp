// What the page may ask of the solvers. The caller writes its text into reserve_input(), calls one
// function, and reads a JSON reply. engine/jobs.ts has the shape of each reply.
#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "harness/boards/symmetry.hpp"
#include "harness/catalog/spec.hpp"
#include "harness/playground/wasm/frames.hpp"
#include "harness/teach/trace/state_json.hpp"
#include "harness/verify/checker.hpp"

namespace nqueens {
namespace {

using Json = nlohmann::ordered_json;

// All three outlive the call, because the caller reads them where they lie.
std::string input;
std::string output;
Frames frames;

const char* reply(const Json& json) {
  output = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  return output.c_str();
}

const char* refuse(const std::string& error) { return reply({{"error", error}}); }

// For the jobs that need every solution, and where nobody watches how they are found.
Variant enumerator() { return catalog::parse_spec("bitmask").variant; }

std::uintptr_t address(const auto& items) { return reinterpret_cast<std::uintptr_t>(items.data()); }

// A short trial shows how a solver works, so its file need not say.
struct Trial {
  std::vector<std::string_view> counters_moved;
  bool has_population = false;

  explicit Trial(const Solver& solver) {
    int events = 0;
    const auto go_on = [&](const Event& event, const Work&) {
      has_population |= event.kind == Event::Kind::stepped;
      return !has_population && ++events < 2000;
    };
    const Problem problem(std::min(12, solver.about.largest_n));
    const Work work = run_observed(with_defaults(solver), problem, {.on_event = go_on}).work;
    for (const WorkCounter& counter : work_counters)
      if (work.*counter.value > 0) counters_moved.emplace_back(counter.name);
  }
};

Json describe_solver(const Solver& solver) {
  const Description& about = solver.about;
  const std::string_view path = solver.file;
  const Trial trial(solver);
  Json parameters = Json::array();
  for (const Parameter& parameter : about.parameters)
    parameters.push_back({{"name", parameter.name},
                          {"defaultValue", parameter.default_value},
                          {"meaning", parameter.meaning},
                          {"allowed", catalog::allowed_values(parameter)},
                          {"words", parameter.words},
                          {"numeric", parameter.most > parameter.least}});
  return {{"name", about.name},
          {"kind", to_string(about.kind)},
          {"method", to_string(about.method)},
          {"invariant", about.invariant},
          {"cost", about.cost},
          {"checkUnit", about.check_unit},
          {"largestN", about.largest_n},
          {"randomized", about.randomized},
          {"takesStart", about.start != StartBoard::none},
          {"file", path.substr(path.rfind('/') + 1)},
          {"source", source_text(solver)},
          {"counts", trial.counters_moved},
          {"hasPopulation", trial.has_population},
          {"parameters", parameters}};
}

// What the page shows of any run, added to the members of `json`.
const char* reply_about(const Variant& variant, std::string_view outcome, Json json) {
  json["solver"] = describe_solver(*variant.solver);
  json["variant"] = variant.name();
  json["idea"] = variant.idea();
  json["outcome"] = outcome;
  for (const WorkCounter& counter : work_counters) json["counterNames"].push_back(counter.name);
  return reply(json);
}

// The input is a letter for each square, row by row: x where no queen may stand.
Problem read_puzzle(int n) {
  std::vector<Square> blocked;
  for (int i = 0; i < n * n; ++i)
    if (input[i] == 'x') blocked.push_back({i / n, i % n});
  return {n, {}, blocked};
}

}  // namespace

// cmake/Playground.cmake names each of these for export.
extern "C" {

char* reserve_input(int bytes) {
  input.resize(bytes);
  return input.data();
}

const char* list_solvers() {
  Json solvers;
  for (const Solver* solver : all_solvers()) solvers.push_back(describe_solver(*solver));
  return reply(solvers);
}

/// Records the task in the input; see frames.hpp.
const char* record_run(int n, std::uint64_t seed, bool all, teach::StepLevel level, int most_steps,
                       double reach) {
  const PageTask task = read_task(input, n, seed, all);
  if (!task.error.empty()) return refuse(task.error);
  frames = {};  // frees the last ones first
  frames = frames_of(task, level, most_steps, reach);
  return reply_about(task.variant, frames.outcome,
                     {{"frames", frames.size},
                      {"unbroken", frames.unbroken},
                      {"kinds", frames.kinds},
                      {"steps", address(frames.steps)},
                      {"startingQueens", address(frames.starting_queens)},
                      {"events", address(frames.events)},
                      {"boards", address(frames.boards)},
                      {"counters", address(frames.counters)}});
}

/// Repeats a run that was recorded, as far as the events named in the input, and explains those.
const char* explain_run(int n, std::uint64_t seed, bool all, bool by_columns) {
  PageTask task = read_task(input, n, seed, all);
  const auto is_wanted = [&](std::uint64_t event) {
    return std::binary_search(task.events.begin(), task.events.end(), event);
  };
  Json told = Json::array();
  const auto tell = [&](std::uint64_t event, const Explanation& explanation) {
    if (!is_wanted(event)) return;
    told.push_back({{"why", explanation.why},
                    {"state", teach::state_json_text(explanation.state)},
                    {"line", explanation.line},
                    {"depth", explanation.depth}});
  };
  task.request.explain = {tell, is_wanted, by_columns, source_text(*task.variant.solver)};
  task.request.on_event = [&](const Event&, const Work&) {
    return told.size() < task.events.size();
  };
  run_observed(task.variant, task.problem, task.request);
  return reply(told);
}

/// One solution for the task in the input, passed through the independent checker.
const char* find_solution(int n, std::uint64_t seed) {
  const PageTask task = read_task(input, n, seed, false);
  if (!task.error.empty()) return refuse(task.error);

  Board board;
  const auto keep = [&](BoardView solution) {
    board.assign(solution.begin(), solution.end());
    return true;
  };
  const Answer answer =
      run_observed(task.variant, task.problem, {.seed = seed, .limit = 1, .on_solution = keep});
  if (answer.outcome == Outcome::solved && find_flaw(task.problem, board))
    return refuse(task.variant.name() + " returned a board that is not a solution");
  return reply_about(task.variant, to_string(answer.outcome),
                     {{"board", board}, {"counters", teach::counters_of(answer.work)}});
}

/// Every solution, grouped by symmetry, the least of each class first.
const char* list_classes(int n) {
  std::vector<std::vector<Board>> classes;
  const auto keep = [&](BoardView solution) {
    if (boards::class_size_if_least(solution) > 0)
      classes.push_back(boards::symmetry_class(solution));
    return true;
  };
  run_silent(enumerator(), Problem(n), {.on_solution = keep});
  return reply(classes);
}

/// How many completions the puzzle in the input has, and how many of them use each square.
const char* count_completions(int n, bool all) {
  std::vector<int> through(n * n);
  const auto tally = [&](BoardView solution) {
    for (int row = 0; row < n; ++row) ++through[row * n + solution[row]];
    return true;
  };
  const Answer answer =
      run_silent(enumerator(), read_puzzle(n), {.limit = !all, .on_solution = tally});
  return reply({{"count", static_cast<std::uint64_t>(answer.solutions)}, {"through", through}});
}

}  // extern "C"

}  // namespace nqueens
