#include "harness/playground/wasm/recording.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace nqueens {
namespace {

class Recorder {
 public:
  explicit Recorder(const Task& task)
      : task_(task),
        is_tree_(task.variant.about().method == Method::tree),
        picture_(task.problem.n(), no_queen) {
    const Board& start = task.request.start;
    add("started", {}, start.empty() ? picture_ : start, {.nodes = is_tree_});
  }

  // Whether an event is a decision is known only once the solver has moved on from it.
  void record_steps(Level level, int most_steps) {
    Event event;
    Board board;
    Request request = task_.request;
    request.on_event = [&](const Event& heard, const Work& work) {
      if (capped_) return false;
      follow(heard);
      event = heard;
      work_ = work;
      if (heard.kind == Event::Kind::found) board.assign(heard.board.begin(), heard.board.end());
      return true;
    };
    // A population starts with many boards, and only its state says which of them is the best.
    request.explain.wants_detail = [&](std::uint64_t next) {
      return !is_tree_ && (next == 0 || event.kind == Event::Kind::restarted);
    };
    request.explain.on_explained = [&](std::uint64_t, const Explanation& explanation) {
      if (capped_) return;
      if (!explanation.state.board.empty()) picture_ = explanation.state.board;
      const std::array has_step{true, explanation.decision, !is_test(event.kind)};
      for (std::size_t i = 0; i < steps_.size(); ++i) steps_[i] += has_step[i];
      if (!has_step[static_cast<int>(level)]) return;
      const bool found = event.kind == Event::Kind::found;
      add(to_string(event.kind), event, found ? board : picture_, work_);
      capped_ = recording_.frames > most_steps && !ends_run(event);
    };
    run(request);
    recording_.unbroken = recording_.frames;
  }

  // Repeats the run without explanations, which is far quicker, and goes on where the steps end.
  void record_samples(double reach) {
    if (!capped_ || events_ >= reach) return;
    capped_ = false;
    double known = events_;
    double next_sample = 0;
    Request request = task_.request;
    request.on_event = [&](const Event& event, const Work& work) {
      if (--known >= 0) return true;
      follow(event);
      if (event.kind == Event::Kind::found) {
        add("found", event, event.board, work);
      } else if (events_ >= next_sample) {
        add("sampled", {}, picture_, work);
        next_sample = events_ * 1.002;  // some 1,200 samples for each tenfold of the run's length
      }
      capped_ = events_ >= reach && !ends_run(event);
      if (capped_) work_ = work;
      return !capped_;
    };
    run(request);
  }

  Recording finish() {
    for (double& step : steps_) ++step;
    if (capped_ || task_.request.limit == 0 || outcome_ != Outcome::solved)
      add("ended", {}, picture_, work_);
    recording_.outcome = capped_ ? "capped" : to_string(outcome_);
    return std::move(recording_);
  }

 private:
  bool ends_run(const Event& event) const {
    return event.kind == Event::Kind::found && task_.request.limit == 1;
  }

  void run(const Request& request) {
    const Answer answer = run_observed(task_.variant, task_.problem, request);
    outcome_ = answer.outcome;
    if (!capped_) work_ = answer.work;
  }

  void follow(const Event& event) {
    ++events_;
    if (is_test(event.kind)) return;
    if (event.kind == Event::Kind::placed && !is_tree_) ++starting_queens_;
    if (event.kind == Event::Kind::arranged)
      starting_queens_ += static_cast<int>(std::count(picture_.begin(), picture_.end(), no_queen));
    apply_event(event, picture_);
  }

  void add(std::string_view kind, const Event& event, BoardView board, const Work& work) {
    auto& kinds = recording_.kinds;
    const int index = static_cast<int>(std::find(kinds.begin(), kinds.end(), kind) - kinds.begin());
    if (index == std::ssize(kinds)) kinds.push_back(kind);
    for (const int field : {index, event.row, event.column, event.other_row, int{event.safe}})
      recording_.events.push_back(static_cast<std::int8_t>(field));
    recording_.boards.insert(recording_.boards.end(), board.begin(), board.end());
    for (const WorkCounter& counter : work_counters)
      recording_.counters.push_back(static_cast<double>(work.*counter.value));
    recording_.steps.insert(recording_.steps.end(), steps_.begin(), steps_.end());
    recording_.starting_queens.push_back(starting_queens_);
    ++recording_.frames;
  }

  const Task& task_;
  bool is_tree_;
  Board picture_;
  Recording recording_;
  Work work_;
  Outcome outcome_ = Outcome::unsupported;
  std::array<double, 3> steps_{};  // by level
  double events_ = 0;
  double starting_queens_ = 0;
  bool capped_ = false;
};

}  // namespace

Recording record(const Task& task, Level level, int most_steps, double reach) {
  Recorder recorder(task);
  recorder.record_steps(level, most_steps);
  recorder.record_samples(reach);
  return recorder.finish();
}

}  // namespace nqueens
