#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "algorithms/core/description.hpp"
#include "algorithms/core/event.hpp"
#include "algorithms/core/work.hpp"

namespace nqueens {

/// Which events get a step of their own, in the order of `levels` in model/trace.ts.
enum class Level { tests, queens };
constexpr std::array all_levels{Level::tests, Level::queens};

bool has_step(const Event& event, Level level);

/// A run as frames in flat arrays. Each frame holds its whole board and all the counters, so the
/// page can jump to any step without replaying. model/trace.ts reads this layout.
struct Recording {
  std::vector<std::string_view> kinds{};  ///< the names that `events` refers to
  std::vector<std::int8_t> events{};      ///< kind, row, column, other row, safe
  std::vector<std::int8_t> boards{};      ///< N columns
  std::vector<double> counters{};         ///< in the order of `work_counters`
  std::vector<double> steps{};            ///< this moment's step at each level
  std::vector<double> starting_queens{};  ///< queens put on the board that were no node or move
  int frames = 0;
  int unbroken = 0;  ///< the frames from here on are samples, with steps left out between them
};

struct RecordingLimits {
  int most_steps = 0;
  double reach = 0;  ///< a full recording follows the run to this many events, by samples
};

/// Turns events into frames. A frame "started" comes first.
class Recorder {
 public:
  Recorder(int n, Method method, Level level, bool all, RecordingLimits limits);

  /// False when the run should stop.
  bool hear(const Event& event, const Work& work);
  /// Adds the frame "ended".
  void end(const Work& work);

  bool capped() const { return capped_; }
  Recording take() { return std::move(recording_); }

 private:
  void follow(const Event& event);
  void add(std::string_view kind, const Event& event, BoardView board, const Work& work);

  Method method_;
  Level level_;
  bool all_;
  RecordingLimits limits_;
  Board picture_;
  Recording recording_;
  std::array<double, all_levels.size()> steps_{};
  double events_ = 0;
  double next_sample_ = 0;
  double starting_queens_ = 0;
  bool full_ = false;
  bool capped_ = false;
};

}  // namespace nqueens
