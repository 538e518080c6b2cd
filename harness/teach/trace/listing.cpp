#include "harness/teach/trace/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/boards/squares.hpp"
#include "harness/results/json.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"
#include "harness/teach/trace/state_json.hpp"
#include "harness/teach/trace/view_text.hpp"

namespace nqueens::teach {
namespace {

constexpr std::size_t longest_listing = 256 * megabyte;
constexpr int listing_width = 100;

// Written as text, since a JSON value for each event would take most of the time.
std::string event_json(const Recording& recording, const Moment& moment) {
  const Event& event = moment.step->bare;
  const Square square = recording.shown({event.row, event.column});
  std::string text = R"({"event":")" + std::string(to_string(event.kind)) + '"';
  const auto add = [&](const char* key, std::string_view value) {
    text.append(",\"").append(key).append("\":").append(value);
  };
  if (has_square(event.kind)) {
    add("row", std::to_string(square.row));
    add("column", std::to_string(square.column));
  }
  if (event.kind == Event::Kind::swapped) {
    add(recording.by_columns ? "column" : "row", std::to_string(event.row));
    add(recording.by_columns ? "other_column" : "other_row", std::to_string(event.other_row));
  }
  if (event.kind == Event::Kind::tested) add("safe", event.safe ? "true" : "false");
  if (!moment.step->board.empty() || event.kind == Event::Kind::found)
    add("board", Json(moment.step->board).dump());
  if (const Explanation* explanation = moment.explanation) {
    add("why", Json(explanation->why).dump(-1, ' ', false, Json::error_handler_t::replace));
    if (explanation->line > 0) add("line", std::to_string(explanation->line));
    add("depth", std::to_string(explanation->depth));
    add("decision", explanation->decision ? "true" : "false");
    add("state", state_json_text(explanation->state));
  }
  return std::move(text) + '}';
}

// A queen's placing and lifting stand at one depth.
std::string event_line(const Recording& recording, const Moment& moment) {
  const Event event = moment.step->event();
  const int n = recording.problem.n();
  const auto depth = n - std::count(moment.queens.begin(), moment.queens.end(), no_queen) -
                     (event.kind == Event::Kind::placed ? 1 : 0);
  const bool is_tree = recording.variant.about().method == Method::tree;
  return std::string(is_tree ? 2 * depth : 0, ' ') + event_text(event, recording) + "\n";
}

std::string explained_step(const Recording& recording, const SolverFile& source,
                           const Moment& moment, bool color) {
  const Explanation& explanation = *moment.explanation;
  const StepView view = view_of(recording, moment);
  const TextLines board = board_lines(view, color);
  const int column = width_of(board) + 4;
  const TextLines state = state_lines(recording, view, explanation.state,
                                      std::max(listing_width - column, 48), 20, color);
  std::string text = join(wrap(explanation.why, listing_width - 2), "\n") + "\n";
  if (const std::string where = whereabouts(recording, source, explanation); !where.empty())
    text += where +
            (source.has(explanation.line)
                 ? fmt::format(":  {}", trim(source.lines[explanation.line - 1]))
                 : "") +
            "\n";
  text += "\n" + join(side_by_side(board, column, state), "\n") + "\n\n";
  return fmt::format("step {}: {}\n", moment.number, view.event) + indent(text, "  ");
}

// Adds the text of each step, up to a size that memory and a reader can bear.
void append_steps(std::string& text, const Recording& recording, const Excerpt& excerpt,
                  const std::function<std::string(const Moment&)>& text_of) {
  std::size_t reached = 0;
  walk(recording, excerpt, [&](const Moment& moment) {
    if (moment.step != nullptr) text += text_of(moment);
    reached = moment.number;
    return !excerpt.explain || text.size() <= longest_listing;
  });
  if (excerpt.explain && text.size() > longest_listing)
    refuse("the explanation passes {} MB at step {}; choose fewer with --steps, --level or --limit",
           longest_listing / megabyte, with_commas(reached));
}

}  // namespace

bool has_square(Event::Kind kind) {
  return is_test(kind) || kind == Event::Kind::placed || kind == Event::Kind::lifted ||
         kind == Event::Kind::moved;
}

std::string event_text(const Event& event, const Recording& recording) {
  const int n = recording.problem.n();
  const auto name = [&](Square square) {
    return " " + boards::square_name(recording.shown(square), n);
  };
  std::string text(to_string(event.kind));
  if (event.kind == Event::Kind::moved) text += " to";
  if (has_square(event.kind)) text += name({event.row, event.column});
  if (event.kind == Event::Kind::tested) text += event.safe ? ": safe" : ": not safe";
  if (event.kind == Event::Kind::swapped)
    text += recording.by_columns
                ? fmt::format(" files {} and {}", column_letters(event.row),
                              column_letters(event.other_row))
                : fmt::format(" ranks {} and {}", n - event.row, n - event.other_row);
  for (int row = 0; row < std::ssize(event.board); ++row)
    if (event.board[row] != no_queen) text += name({row, event.board[row]});
  return text;
}

std::string events_text(const Recording& recording, const Excerpt& excerpt, bool color) {
  const SolverFile source(recording);
  std::string text;
  if (excerpt.explain)
    text = fmt::format("{}: {} at the level of {}\n\n", recording.title(),
                       counted(excerpt.total, "step"), to_string(excerpt.level));
  append_steps(text, recording, excerpt, [&](const Moment& moment) {
    return excerpt.explain ? explained_step(recording, source, moment, color)
                           : event_line(recording, moment);
  });
  return std::move(text) + recording.summary() + "\n";
}

std::string events_json(const Recording& recording, const Excerpt& excerpt) {
  Json head{{"solver", recording.variant.name()},
            {"n", recording.problem.n()},
            {"seed", std::to_string(recording.seed)},
            {"capped", recording.capped},
            {"outcome", to_string(recording.answer.outcome)},
            {"solutions", nqueens::to_string(recording.answer.solutions)},
            {"work", recording.answer.work}};
  if (recording.by_columns) head["by"] = "columns";
  if (excerpt.level != StepLevel::tests) head["level"] = to_string(excerpt.level);
  if (excerpt.first > 1) head["first_step"] = excerpt.first;
  if (excerpt.explain) {
    const SolverFile source(recording);
    head["file"] = source.name;
    head["source"] = join(source.lines, "\n");
  }
  // A million events would take a gigabyte as one JSON value, so each is written by itself.
  std::string text = json_text(head, 1);
  text.erase(text.rfind("\n}")) += ",\n  \"events\": [";
  append_steps(text, recording, excerpt, [&](const Moment& moment) {
    return (text.back() == '[' ? "\n    " : ",\n    ") + event_json(recording, moment);
  });
  return std::move(text) + "\n  ]\n}\n";
}

}  // namespace nqueens::teach
