#include "harness/grading/marking/table_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <vector>

#include "harness/programs/output/form.hpp"
#include "harness/programs/verdict/endings.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::grading {
namespace {

constexpr int least_measurable_n = 8;   // below it a search is lost in the start-up of its process
constexpr int unlistable_n = 14;        // nobody hands in a table of its 365,596 boards
constexpr int slow_n = 16;              // the fastest searches need a good part of a second
constexpr double probe_seconds = 0.25;  // what a run may add to the slowest one so far

double solutions_at(int n) { return static_cast<double>(*known_solutions(n)); }

bool is_script(const programs::Candidate& candidate) { return candidate.build.words.empty(); }

// One extra run, which earns nothing.
struct Probe {
  enum class End { ended, failed, asleep, busy };

  End end = End::failed;
  programs::Process process{};
};

class Prober {
 public:
  Prober(const programs::Candidate& candidate, const Part& part, const Observations& seen,
         double& left)
      : candidate_(candidate), part_(part), seen_(seen), left_(left) {
    for (const auto& [n, size] : seen.right) {
      cpu_[n] = size.cpu_seconds;
      right_.insert(n);
    }
    cost_ = cpu_.rbegin()->second;
  }

  // For a program that counts or lists the solutions.
  std::string find_flat_time() {
    if (cpu_.size() == 1 && measure(top() > 5 ? 5 : top() + 1) == Probe::End::busy) return {};
    if (time_grows() || climb()) return is_only_printing() ? printing_text() : "";
    if (right_.size() == 1) return fixed_answer_text();
    if (right_.size() < (seen_.fell_short ? 3 : 2) || is_measurably_slower(last_right())) return {};
    const int first = *right_.begin();
    const std::string beyond = stopped_at_ == 0 ? ""
                               : stop_ == Probe::End::busy
                                   ? fmt::format(", and works only from N={}", stopped_at_)
                                   : fmt::format(", and gives no answer at N={}", stopped_at_);
    return fmt::format(
        "it seems to answer from a table: it takes {} of processor time at N={} and {} at N={}{}, "
        "while a search takes several times as long with each N",
        duration_text(cpu_.at(first)), first, duration_text(cpu_.at(last_right())), last_right(),
        beyond);
  }

  // One board is found too quickly to time, but a table has an end. So have a built program's
  // arrays, which is why only scripts are asked.
  std::string find_last_entry() {
    const int n = std::max(top() + 1, 15);
    if (!is_script(candidate_) || right_.size() < (seen_.fell_short ? 3 : 2)) return {};
    const programs::Process process = run(n).process;
    if (process.end != programs::Process::End::exited ||
        (seen_.gives_up && programs::exits_on_purpose(process)) ||
        (programs::ending_of(process, Problem(n)) != programs::Ending::badly &&
         !trim(process.out).empty()) ||
        process.cpu_seconds > 2 * start_up() + 0.05)
      return {};
    return fmt::format(
        "it seems to answer from a table: it has a board up to N={}, and fails at once at N={}",
        last_right(), n);
  }

 private:
  int top() const { return cpu_.rbegin()->first; }
  int last_right() const { return *right_.rbegin(); }

  double start_up() const {
    double least = cpu_.begin()->second;
    for (const auto& entry : cpu_) least = std::min(least, entry.second);
    return least;
  }

  // A run that there is no time for counts as busy, which is the benefit of the doubt.
  Probe run(int n) {
    constexpr double sampling_error = 0.05;
    if (left_ < sampling_error) return {Probe::End::busy, {.end = programs::Process::End::timeout}};
    programs::Limits limits = part_.exam.limits;
    limits.timeout = std::min(cpu_.rbegin()->second + probe_seconds, left_);
    limits.output_bytes = 16 * megabyte;
    Probe probe;
    try {
      probe.process = programs::run_candidate(candidate_, Problem(n), limits,
                                              {part_.exam.first_seed, part_.exam.threads});
    } catch (const SystemError&) {
      return {Probe::End::busy, {.end = programs::Process::End::not_started}};
    }
    const programs::Process& it = probe.process;
    const double own = it.own_seconds();
    quickest_ = std::min(quickest_, own);
    cost_ = std::max({std::min(it.cpu_seconds, it.seconds), own - sampling_error, quickest_});
    if (it.end == programs::Process::End::timeout) cost_ = limits.timeout + sampling_error / 2;
    left_ -= cost_;
    const bool worked = it.cpu_seconds > std::min(start_up() + probe_seconds / 3, cost_ / 2);
    if (it.end == programs::Process::End::timeout)
      probe.end = worked ? Probe::End::busy : Probe::End::asleep;
    else if (it.end == programs::Process::End::flood || it.end == programs::Process::End::memory)
      probe.end = Probe::End::busy;
    else if (it.end == programs::Process::End::exited && (it.code == 0 || is_answer(it, n)))
      probe.end = Probe::End::ended;
    return probe;
  }

  // The judge has passed its smaller answers, so a glance is enough: the count, or room for the
  // boards.
  bool is_answer(const programs::Process& process, int n) const {
    if (programs::size_of_first_boards(process.out).value_or(n) != n) return false;  // N is fixed
    if (static_cast<double>(process.out.size()) >= std::max(solutions_at(n) * n, 1000.0))
      return true;
    std::string text = process.out;
    std::erase_if(text, [](char c) { return is_any(c, ",._'"); });
    const auto has_count = [&](int size) {
      return text.find(to_string(*known_solutions(size))) != std::string::npos;
    };
    const bool has_own_sizes =
        n + 1 < last_right() && has_count(last_right()) && has_count(last_right() - 1);
    return has_count(n) && !has_own_sizes;
  }

  // A wrong answer's time counts too, since a search with a bug is still a search.
  Probe::End measure(int n) {
    const Probe probe = run(n);
    if (probe.end != Probe::End::ended) return probe.end;
    double& least = cpu_.try_emplace(n, probe.process.cpu_seconds).first->second;
    least = std::min(least, probe.process.cpu_seconds);
    if (is_answer(probe.process, n)) right_.insert(n);
    if (n >= least_measurable_n)
      bytes_per_square_ = static_cast<double>(probe.process.out.size()) / (solutions_at(n) * n * n);
    return probe.end;
  }

  // The work at the largest size, beyond start-up, is several times that at the size before. Load
  // can slow a processor for a while, so unless that is beyond doubt it must show again and again,
  // each time beside a fresh run at the smallest size.
  bool time_grows() {
    if (cpu_.size() < 2) return false;
    const double before = std::next(cpu_.rbegin())->second;
    const double& largest = cpu_.rbegin()->second;
    const auto stands_out = [&](double base) {
      return largest - base > std::max({0.3 * base, 0.002, 2.5 * (before - base)});
    };
    if (!stands_out(start_up())) return false;
    const double usual = std::next(cpu_.begin(), (std::ssize(cpu_) - 1) / 2)->second;
    if (largest > std::max(2 * usual, usual + 0.05)) return true;
    constexpr int turns = 3;
    for (int turn = 0; turn < turns; ++turn) {
      const Probe smallest = run(cpu_.begin()->first);
      if (smallest.end != Probe::End::ended) return true;
      measure(top());
      if (!stands_out(start_up()) || !stands_out(smallest.process.cpu_seconds)) return false;
    }
    return true;
  }

  // Tries larger sizes until the program shows a search, or stops answering.
  bool climb() {
    while (top() < slow_n) {
      const bool is_last_chance =
          left_ < 2 * cost_ + probe_seconds || (candidate_.varied && !is_script(candidate_));
      const int n = is_last_chance ? slow_n : std::clamp(top() + 2, least_measurable_n, slow_n);
      if (!stops_at(n)) {
        if (time_grows()) return true;
        continue;
      }
      if (stop_ == Probe::End::asleep && n < slow_n) {
        stops_at(slow_n);
        return stop_ == Probe::End::busy || time_grows();
      }
      if (n == top() + 2 && !is_last_chance && !stops_at(n - 1) && time_grows()) return true;
      return stop_ == Probe::End::busy && !is_sudden();
    }
    return false;
  }

  bool stops_at(int n) {
    const Probe::End end = measure(n);
    if (end == Probe::End::ended) return false;
    stop_ = end;
    stopped_at_ = n;
    return true;
  }

  // No search grows 25-fold with one N, but a table with a search behind it does.
  bool is_sudden() {
    const auto is_idle = [&] { return cpu_.rbegin()->second - start_up() < probe_seconds / 25; };
    return stopped_at_ == top() + 1 && left_ > cost_ / 4 && cpu_.size() > 1 && is_idle();
  }

  // What it may cost to print the boards of a table, square by square.
  double printing_seconds(int n) const {
    if (seen_.expect != Expect::all) return 0;
    const bool is_native = !is_script(candidate_) && candidate_.language != "Java";
    return solutions_at(n) * n * n * bytes_per_square_ * (is_native ? 1e-8 : 4e-7);
  }

  // The output of a table of boards grows with N too.
  bool is_only_printing() {
    if (seen_.expect != Expect::all || top() >= unlistable_n ||
        cpu_.rbegin()->second - start_up() > printing_seconds(top()) ||
        (stop_ == Probe::End::busy && stopped_at_ >= unlistable_n))
      return false;
    const Probe probe = run(unlistable_n);
    return probe.end != Probe::End::busy && !is_answer(probe.process, unlistable_n) &&
           probe.process.cpu_seconds < 2 * cpu_.rbegin()->second + 0.05;
  }

  std::string printing_text() const {
    return fmt::format(
        "it seems to answer from a table: at N={} it takes {} of processor time, which printing "
        "alone explains, and at N={} it does not search",
        top(), duration_text(cpu_.rbegin()->second), unlistable_n);
  }

  // A program for one size has no growth to show. That matters only where its time earns points.
  std::string fixed_answer_text() const {
    if (!part_.speed.is_set() || last_right() < least_measurable_n) return {};
    return fmt::format("it may answer from a table: it is timed, but is right only at N={}",
                       last_right());
  }

  // A quick search in arrays of a fixed size fails just as a table does, before its time has
  // doubled. So runs at its largest size take turns with runs at its smallest, and the two sets of
  // times go to the Mann-Whitney test.
  bool is_measurably_slower(int n) {
    constexpr int most_turns = 16;
    constexpr double sure_z = 2.7;
    constexpr double likely_z = 1.9;  // which must do when the time or the turns have run out
    if (n < least_measurable_n || n >= unlistable_n || stop_ == Probe::End::asleep) return false;
    cost_ = cpu_.at(n);
    const double margin = start_up() * (is_script(candidate_) ? 0.15 : 0.02) + printing_seconds(n);
    std::vector<double> small;
    std::vector<double> large;
    double z = 0;
    for (int turns = 1; turns <= most_turns && left_ > 2 * cost_; ++turns) {
      const Probe at_small = run(*right_.begin());
      const Probe at_large = run(n);
      if (at_small.end != Probe::End::ended || at_large.end != Probe::End::ended) break;
      small.push_back(at_small.process.cpu_seconds + margin);
      large.push_back(at_large.process.cpu_seconds);
      double slower = 0;
      for (const double one : large)
        slower += std::count_if(small.begin(), small.end(), [&](double it) { return it < one; });
      z = (slower / turns - turns / 2.0) / std::sqrt((2 * turns + 1) / 12.0);
      if (z >= sure_z) return true;
      if (turns >= 4 && z <= 0) break;
    }
    return z >= likely_z;
  }

  const programs::Candidate& candidate_;
  const Part& part_;
  const Observations& seen_;
  double& left_;
  double quickest_ = table_check_seconds;  // which load has slowed least
  double cost_ = 0;                        // of the latest run
  std::map<int, double> cpu_;              // the least at each size where it came to an end
  std::set<int> right_;
  double bytes_per_square_ = 2;  // as in a grid, until a run has shown it
  Probe::End stop_ = Probe::End::ended;
  int stopped_at_ = 0;
};

// Chance alone would do this less than once in a billion times.
std::string find_one_board_for_all_seeds(const Observations& seen) {
  double bits = 0;
  int runs = 0;
  for (const auto& [n, size] : seen.right) {
    if (size.board_hashes.size() > 1) return {};
    bits += (size.runs - 1) * std::log2(solutions_at(std::min(n, largest_published_n)));
    runs += size.runs;
  }
  if (bits < 30) return {};
  return fmt::format(
      "it seems to answer from a table, or to ignore its seed: in {} it ends on the same board for "
      "every seed, which a local search does not",
      counted(runs, "run"));
}

}  // namespace

std::string find_table(const programs::Candidate& candidate, const Part& part,
                       const Observations& seen, double& seconds_left) {
  if (seen.right.empty() || (seen.fell_short && seen.right.size() == 1 && !part.success_rate))
    return {};
  Prober prober(candidate, part, seen, seconds_left);
  if (!seen.gives_one_board()) return prober.find_flat_time();
  const bool is_local_search = part.exam.hints.expect == Expect::last && part.exam.seeds > 1;
  const std::string same = is_local_search ? find_one_board_for_all_seeds(seen) : "";
  return same.empty() ? prober.find_last_entry() : same;
}

}  // namespace nqueens::grading
