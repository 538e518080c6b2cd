#include "harness/teach/trace/state_json.hpp"

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <string_view>

namespace nqueens::teach {
namespace {

// A trace holds millions of marks, and to build a JSON value of each takes several times as long.
// Every value is written with a comma after it, which a closing bracket replaces.
class StateWriter {
 public:
  std::string text = "{";

  void number(std::string_view name, std::int64_t value) {
    key(name) += std::to_string(value) += ',';
  }
  void word(std::string_view name, std::string_view plain) {
    key(name).append("\"").append(plain) += "\",";
  }

  void quoted(std::string_view name, const std::string& any) {
    key(name) +=
        nlohmann::json(any).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) += ',';
  }

  // Four digits are enough to show, and hide the last bits, which differ between libraries.
  void real(std::string_view name, double value) {
    const bool is_whole = value == std::floor(value) && std::abs(value) < 1e15;
    char digits[32];
    std::snprintf(digits, sizeof digits, is_whole ? "%.0f," : "%.4g,", value);
    key(name) += std::isfinite(value) ? digits : "null,";
  }

  void at(Square square) {
    number("row", square.row);
    number("column", square.column);
  }

  void at(BoardLine line) {
    word("line", to_string(line.kind));
    number("index", line.index);
  }

  void numbers(std::string_view name, const auto& items) {
    key(name) += '[';
    for (const auto item : items) text += std::to_string(item) += ',';
    close("],");
  }

  void objects(std::string_view name, const auto& items, auto write_members) {
    if (items.empty()) return;
    key(name) += '[';
    for (const auto& item : items) {
      text += '{';
      write_members(item);
      close("},");
    }
    close("],");
  }

  void close(std::string_view bracket) {
    if (text.back() == ',') text.pop_back();
    text += bracket;
  }

 private:
  std::string& key(std::string_view name) { return text.append("\"").append(name).append("\":"); }
};

}  // namespace

std::string state_json_text(const Snapshot& state) {
  StateWriter out;
  const auto tagged = [&](const auto& mark) {
    const auto& [place, tag] = mark;
    out.at(place);
    out.word("tag", to_string(tag));
  };
  const auto numbered = [&](const auto& number) {
    const auto& [place, value] = number;
    out.at(place);
    out.number("value", value);
  };
  out.objects("marks", state.marks, tagged);
  out.objects("lines", state.lines, tagged);
  out.objects("numbers", state.numbers, numbered);
  out.objects("counts", state.counts, numbered);
  if (!state.numbers_are.empty()) out.quoted("numbers_are", state.numbers_are);
  if (!state.counts_are.empty()) out.quoted("counts_are", state.counts_are);
  out.objects("lists", state.lists, [&](const Snapshot::List& list) {
    out.quoted("name", list.name);
    out.word("kind", to_string(list.kind));
    out.numbers("items", list.items);
    if (list.lit) out.number("lit", *list.lit);
    if (list.kind == Snapshot::List::Kind::mask) out.number("row", list.row);
  });
  out.objects("values", state.values, [&](const Snapshot::Value& value) {
    out.quoted("name", value.name);
    value.text.empty() ? out.real("value", value.value) : out.quoted("value", value.text);
  });
  out.objects("boards", state.boards, [&](const Snapshot::Member& member) {
    out.numbers("board", member.board);
    out.number("cost", member.cost);
    if (!member.label.empty()) out.quoted("label", member.label);
    if (member.cut) out.number("cut", *member.cut);
  });
  if (!state.board.empty()) out.numbers("board", state.board);
  out.close("}");
  return std::move(out.text);
}

}  // namespace nqueens::teach
