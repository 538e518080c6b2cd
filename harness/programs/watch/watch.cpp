#include "harness/programs/watch/watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "harness/programs/watch/board_finder.hpp"
#include "harness/programs/watch/printed_boards.hpp"
#include "harness/programs/watch/probes.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_report = 256 * megabyte;

std::string error_tail(const Process& process) {
  const std::string_view text = trim(process.err);
  return text.empty() || process.end != Process::End::exited
             ? ""
             : " (" + printable(text.substr(text.rfind('\n') + 1, 200)) + ")";
}

// The program names the file, and may name any. So it only chooses among its own.
std::string source_named(const Candidate& candidate, const std::string& reported) {
  const auto files = candidate.values.find("{files}");
  if (files == candidate.values.end()) return {};
  const fs::path name = fs::path(reported).filename();
  std::vector<fs::path> paths(files->second.begin(), files->second.end());
  paths.push_back(name);
  for (const fs::path& file : paths) {
    const fs::path path = fs::path(candidate.folder) / file;
    std::error_code error;
    if (path.filename() == name && fs::is_regular_file(fs::symlink_status(path, error)) &&
        fs::file_size(path, error) <= megabyte)
      return read_text(path, megabyte);
  }
  return {};
}

bool may_print_boards(const Candidate& candidate) {
  const auto file = candidate.values.find("{file}");
  return file == candidate.values.end() ||
         source_named(candidate, file->second[0]).find(board_mark) != std::string::npos;
}

}  // namespace

Watcher::Watcher(Candidate candidate, WatchSettings settings)
    : plain_(std::move(candidate)), settings_(std::move(settings)) {
  settings_.limits.output_bytes = longest_report;
  if (plain_.calls_twice)
    std::ranges::replace(plain_.command.words, std::string("twice"), std::string("once"));
}

Watched Watcher::read_printed(int n) const {
  if (const std::optional<Process> failure = build_candidate(plain_))
    return {.obstacle = "it does not compile; `nqueens verify` says why"};
  Candidate printing = plain_;
  printing.wiring = Wiring::together;
  const Process process = run_candidate(printing, Problem(n), settings_.limits, {.threads = 1});
  Watched watched = read_printed_boards(process.out, n, settings_.most_calls);
  if (!process.succeeded() && watched.cut_short.empty())
    watched.cut_short = ending_text(process, settings_.limits);
  return watched;
}

Watched Watcher::probe(int n, ProbeReport& report) {
  const std::string obstacle = probe_obstacle(plain_);
  if (!obstacle.empty() || may_print_boards(plain_)) {
    Watched watched = read_printed(n);
    if (!watched.printed.empty() || !watched.obstacle.empty()) return watched;
    if (!obstacle.empty())
      return {.obstacle = watched.cut_short.empty() ? obstacle : watched.cut_short,
              .can_print_boards = watched.cut_short.empty()};
  }
  if (!probed_) probed_ = with_probe(plain_, settings_.most_calls, !settings_.only_nodes);
  if (build_candidate(*probed_))
    return {.obstacle = "it does not compile; `nqueens verify` says why"};
  const Process process = run_candidate(*probed_, Problem(n), settings_.limits, {.threads = 1});
  report = read_probe_report(process.out);
  Watched watched = find_board(report.functions, n, settings_.variable);
  if (report.was_stopped)
    watched.cut_short = "it makes more than " + counted(settings_.most_calls, "call");
  else if (!process.succeeded())
    watched.cut_short = ending_text(process, settings_.limits) + error_tail(process);
  if (report.functions.empty() && !process.succeeded()) return {.obstacle = watched.cut_short};
  // What happens after the search, such as a search at a larger size, takes nothing from it.
  if (const int root = watched.tree.nodes[0].call;
      root != no_call && watched.function.calls[root].has_returned)
    watched.cut_short.clear();
  watched.n = n;
  watched.source = source_named(plain_, watched.function.file);
  return watched;
}

Watched Watcher::at(int n) {
  ProbeReport report;
  Watched watched = probe(n, report);
  if (settings_.only_nodes) watched.infer_last_row();
  return watched;
}

// A loop that is too short looks like a smaller board, so another size is tried.
Watched Watcher::at_own_size(int n) {
  constexpr std::size_t telling_calls = 300;
  ProbeReport report;
  Watched watched = probe(n, report);
  int span = watched.tree.span;
  if (!watched.obstacle.empty() || !watched.printed.empty() || span == n || span < 4)
    return watched;
  // Beyond N the narrowest reading wins, which may take column 0 for an empty slot.
  if (span > n)
    span = std::max(span, find_board(report.functions, span + 1, watched.variable).tree.span);
  if (span > largest_watched_n)
    return {.obstacle = fmt::format("its board is larger than {0} x {0}", largest_watched_n)};
  Candidate brief = with_probe(plain_, telling_calls, false);
  brief.history = probed_->history;
  const Process other = run_candidate(brief, Problem(n + 1), settings_.limits, {.threads = 1});
  if (find_board(read_probe_report(other.out).functions, span, watched.variable).tree.span > span)
    return watched;
  watched.n = span;
  watched.tree = find_board(report.functions, span, watched.variable).tree;
  return watched;
}

}  // namespace nqueens::programs
