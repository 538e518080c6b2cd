#include "harness/render/sweeps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "algorithms/core/spec.hpp"
#include "harness/render/tables.hpp"
#include "harness/results/label.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

// One solver at one size, with a cell for each value.
struct SweptLine {
  std::string name;
  int n;
  std::vector<const Result*> cells;
};

std::string swept_value(const Grid& grid, const Result& cell) {
  return label_of(*grid.results, cell.solver).value;
}

std::vector<SweptLine> swept_lines(const Grid& grid) {
  std::vector<SweptLine> lines;
  for (const int n : grid.sizes) {
    std::map<std::string, std::size_t> places;
    for (const std::string& solver : grid.solvers) {
      const Result* cell = grid.at(solver, n);
      if (cell == nullptr) continue;
      const RowLabel label = label_of(*grid.results, solver);
      const auto [place, is_new] = places.emplace(label.spec + label.run, lines.size());
      if (is_new) lines.push_back({place->first, n, {}});
      lines[place->second].cells.push_back(cell);
    }
  }
  return lines;
}

// Of the runs that were solved; empty unless all of them were tallied.
std::optional<double> mean_work(const Result& cell, std::uint64_t Work::* counter) {
  std::vector<std::optional<Work>> runs;
  for (const Trial& trial : cell.trials)
    if (is_answer(trial.outcome)) runs.push_back(trial.work);
  if (cell.trials.empty() && is_answer(cell.outcome)) runs.push_back(cell.work);
  if (runs.empty() || std::count(runs.begin(), runs.end(), std::nullopt) > 0) return std::nullopt;
  double sum = 0;
  for (const std::optional<Work>& work : runs) sum += static_cast<double>(*work.*counter);
  return sum / static_cast<double>(runs.size());
}

std::string work_text(const Result& cell, std::uint64_t Work::* counter) {
  const double mean = mean_work(cell, counter).value_or(0);
  return mean > 0 ? number_text(mean) : no_cell;
}

std::vector<std::string> sweep_row(const Grid& grid, const Result& cell) {
  const std::optional<Speedup> speedup = speedup_of(grid, cell);
  const bool counts_work = !sweeps_threads(grid.results->settings);  // threads change no counter
  return {cell.solver,
          with_commas(cell.n),
          cell.trials.empty() ? no_cell : value_text(find_metric("success"), cell, grid),
          value_text(time_metric(), cell, grid),
          speedup ? number_text(speedup->factor) + "×" : no_cell,
          speedup ? fmt::format("{:.0f}%", 100 * speedup->efficiency) : no_cell,
          startup_text(cell),
          search_text(cell),
          counts_work ? work_text(cell, &Work::moves) : no_cell,
          counts_work ? work_text(cell, &Work::nodes) : no_cell};
}

// Numbers stand where they belong, and words at equal steps.
Axis swept_axis(const Sweep& sweep) {
  const bool numeric = std::all_of(sweep.values.begin(), sweep.values.end(), parse_number);
  Axis axis{sweep.key, Unit::number, false};
  for (const std::string& value : sweep.values)
    axis.marks.emplace(numeric ? *parse_number(value) : static_cast<double>(axis.marks.size()),
                       value);
  const double least = axis.marks.begin()->first;
  axis.logarithmic = least > 0 && axis.marks.rbegin()->first >= 8 * least;
  return axis;
}

using CellNumber = std::function<std::optional<double>(const Result&)>;

Chart swept_chart(const Grid& grid, Chart chart, const CellNumber& number_of) {
  if (!is_swept(grid)) return chart;
  chart.x = swept_axis(grid.results->settings.sweep);
  std::vector<SweptLine> lines = swept_lines(grid);
  std::stable_sort(lines.begin(), lines.end(), [](auto& a, auto& b) { return a.n > b.n; });
  for (const SweptLine& line : lines) {
    Series series{line.name, "N=" + with_commas(line.n), static_cast<Look>(&line - lines.data())};
    for (const auto& [x, value] : chart.x.marks)
      for (const Result* cell : line.cells)
        if (swept_value(grid, *cell) == value)
          if (const std::optional<double> y = number_of(*cell)) series.points.push_back({x, *y});
    if (!series.points.empty()) chart.series.push_back(std::move(series));
  }
  return chart;
}

std::string against_key(const Grid& grid) { return " against " + grid.results->settings.sweep.key; }

}  // namespace

bool is_swept(const Grid& grid) {
  return std::any_of(grid.solvers.begin(), grid.solvers.end(), [&](const std::string& solver) {
    return !label_of(*grid.results, solver).value.empty();
  });
}

std::optional<Speedup> speedup_of(const Grid& grid, const Result& cell) {
  const Settings& settings = grid.results->settings;
  const RowLabel label = label_of(*grid.results, cell.solver);
  const std::optional<double> seconds = exact_value(time_metric(), cell);
  if (!sweeps_threads(settings) || label.value.empty() || !seconds) return std::nullopt;
  const Result* fewest = &cell;
  for (const std::string& value : settings.sweep.values) {
    const Result* other = grid.at(swept_name(label.spec, "threads", value) + label.run, cell.n);
    if (other != nullptr && other->threads < fewest->threads) fewest = other;
  }
  const std::optional<double> base = exact_value(time_metric(), *fewest);
  if (!base || fewest->threads == 0) return std::nullopt;
  return Speedup{*base / *seconds, *base / *seconds * fewest->threads / cell.threads};
}

Table sweep_table(const Grid& grid) {
  if (!is_swept(grid)) return {};
  Table table{.title = fmt::format("The effect of {} on the work to {}",
                                   grid.results->settings.sweep.key, grid_task_text(grid)),
              .columns = {{"solver"}},
              .keys = 2};
  for (const char* heading :
       {"N", "success", "time", "speed-up", "efficiency", "start-up", "search", "moves", "nodes"})
    table.columns.push_back({heading, true});
  bool has_trials = false;
  for (const SweptLine& line : swept_lines(grid))
    for (const Result* cell : line.cells) {
      table.rows.push_back(sweep_row(grid, *cell));
      has_trials = has_trials || !cell->trials.empty();
    }
  drop_empty_columns(table);
  std::string text = "Time: " + lowercase(time_metric().meaning) + marks_text(table, grid);
  if (has_trials)
    text +=
        " Success has its 95% interval. Moves and nodes are means over the seeds that were "
        "solved.";
  if (sweeps_threads(grid.results->settings))
    text +=
        " Speed-up is against the fewest threads, and efficiency is the share of the ideal "
        "speed-up.";
  table.notes = {text};
  add_method_notes(table, grid);
  return table;
}

Chart sweep_time_chart(const Grid& grid) {
  return swept_chart(grid,
                     {.title = "Time to " + grid_task_text(grid) + "," + against_key(grid),
                      .subtitle = "Medians. A value at which half the runs failed has no point.",
                      .y = {"time", Unit::seconds}},
                     [](const Result& cell) { return exact_value(time_metric(), cell); });
}

Chart sweep_success_chart(const Grid& grid) {
  return swept_chart(grid,
                     {.title = "Success rate" + against_key(grid),
                      .subtitle = "The table of the sweep gives each rate's 95% interval.",
                      .y = {"seeds solved", Unit::share, false}},
                     [](const Result& cell) -> std::optional<double> {
                       const auto rate = cell_value(find_metric("success"), cell);
                       return rate ? std::optional(rate->middle.value) : std::nullopt;
                     });
}

// A tree search makes no moves, so its nodes stand in.
Chart sweep_moves_chart(const Grid& grid) {
  if (sweeps_threads(grid.results->settings)) return {};
  Chart chart;
  for (const std::string name : {"moves", "nodes"}) {
    const Metric& metric = find_metric(name);
    chart = swept_chart(grid,
                        {.title = metric.title + against_key(grid),
                         .subtitle = "Means over the runs that were solved.",
                         .y = {metric.name}},
                        [&](const Result& cell) {
                          const std::optional<double> mean = mean_work(cell, metric.counter);
                          return mean > 0 ? mean : std::nullopt;
                        });
    if (!chart.series.empty()) break;
  }
  return chart;
}

Chart speedup_chart(const Grid& grid) {
  Chart chart = swept_chart(grid,
                            {.title = "Speed-up against threads",
                             .subtitle = "The time on the fewest threads, over the time on more.",
                             .y = {"speed-up", Unit::number, false}},
                            [&](const Result& cell) {
                              const std::optional<Speedup> speedup = speedup_of(grid, cell);
                              return speedup ? std::optional(speedup->factor) : std::nullopt;
                            });
  if (chart.series.empty()) return chart;
  chart.y.logarithmic = chart.x.logarithmic;
  Series ideal{.name = "ideal", .look = 3, .is_guide = true};
  for (const auto& mark : chart.x.marks)
    ideal.points.push_back({mark.first, mark.first / chart.x.marks.begin()->first});
  chart.series.insert(chart.series.begin(), ideal);
  return chart;
}

Chart efficiency_chart(const Grid& grid) {
  return swept_chart(grid,
                     {.title = "Efficiency against threads",
                      .subtitle = "The speed-up as a share of the ideal one.",
                      .y = {"efficiency", Unit::share, false}},
                     [&](const Result& cell) {
                       const std::optional<Speedup> speedup = speedup_of(grid, cell);
                       return speedup ? std::optional(speedup->efficiency) : std::nullopt;
                     });
}

}  // namespace nqueens
