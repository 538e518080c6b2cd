#include "harness/playground/wasm/recording.hpp"

#include <algorithm>

namespace nqueens {

bool has_step(const Event& event, Level level) {
  return level == Level::tests || event.kind != Event::Kind::tested;
}

Recorder::Recorder(int n, Method method, Level level, bool all, RecordingLimits limits)
    : method_(method), level_(level), all_(all), limits_(limits), picture_(n, no_queen) {
  add("started", {}, picture_, {.nodes = method == Method::tree});
}

bool Recorder::hear(const Event& event, const Work& work) {
  follow(event);
  const bool found = event.kind == Event::Kind::found;
  if (found || (!full_ && has_step(event, level_))) {
    add(to_string(event.kind), event, found ? event.board : BoardView(picture_), work);
    full_ = recording_.frames > limits_.most_steps;
  } else if (full_ && events_ >= next_sample_) {
    add("sampled", {}, picture_, work);
    next_sample_ = events_ * 1.002;  // some 1,200 samples for each tenfold of the run's length
  }
  capped_ = full_ && events_ >= limits_.reach && (all_ || !found);
  return !capped_;
}

void Recorder::end(const Work& work) {
  for (double& step : steps_) ++step;
  add("ended", {}, picture_, work);
}

void Recorder::follow(const Event& event) {
  ++events_;
  for (const Level level : all_levels) steps_[static_cast<int>(level)] += has_step(event, level);
  if (event.kind == Event::Kind::placed && method_ != Method::tree) ++starting_queens_;
  if (event.kind == Event::Kind::arranged)
    starting_queens_ += static_cast<double>(std::count(picture_.begin(), picture_.end(), no_queen));
  apply_event(event, picture_);
}

void Recorder::add(std::string_view kind, const Event& event, BoardView board, const Work& work) {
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
  if (!full_) recording_.unbroken = recording_.frames;
}

}  // namespace nqueens
