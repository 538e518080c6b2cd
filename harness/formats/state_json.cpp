#include "harness/formats/state_json.hpp"

#include <cmath>
#include <cstdio>

#include "harness/formats/plain_json.hpp"

namespace nqueens {
namespace {

// A JSON object that is written member by member.
struct StateObject {
  StateObject& add(std::string_view key, const std::string& value, bool wanted = true) {
    if (wanted) members += (members.empty() ? "" : ",") + json::text(key) + ':' + value;
    return *this;
  }
  StateObject& number(std::string_view key, std::optional<std::int64_t> value) {
    return add(key, std::to_string(value.value_or(0)), value.has_value());
  }
  StateObject& word(std::string_view key, std::string_view value) {
    return add(key, json::text(value), !value.empty());
  }
  StateObject& at(Square square) {
    return number("row", square.row).number("column", square.column);
  }
  StateObject& at(BoardLine line) {
    return word("line", to_string(line.kind)).number("index", line.index);
  }

  // `fill` writes the members of one item.
  void each(std::string_view key, const auto& items, auto fill) {
    const auto write = [&](const auto& item) {
      StateObject object;
      fill(object, item);
      return object.text();
    };
    add(key, json::array(items, write), !items.empty());
  }

  std::string text() const { return '{' + members + '}'; }

  std::string members;
};

std::string state_real(double value) {
  char text[32];
  std::snprintf(text, sizeof text, value == std::floor(value) ? "%.15g" : "%.4g", value);
  return std::isfinite(value) ? text : "null";
}

}  // namespace

std::string state_json(const Snapshot& state) {
  StateObject all;
  all.each("marks", state.marks,
           [](auto& out, auto& mark) { out.at(mark.square).word("tag", to_string(mark.tag)); });
  all.each("lines", state.lines,
           [](auto& out, auto& mark) { out.at(mark.line).word("tag", to_string(mark.tag)); });
  all.each("numbers", state.numbers,
           [](auto& out, auto& number) { out.at(number.square).number("value", number.value); });
  all.each("counts", state.counts,
           [](auto& out, auto& count) { out.at(count.line).number("value", count.value); });
  all.word("numbers_are", state.numbers_are).word("counts_are", state.counts_are);
  all.each("lists", state.lists, [](auto& out, auto& list) {
    out.word("name", list.name).word("kind", to_string(list.kind));
    out.add("items", json::numbers(list.items)).number("lit", list.lit);
    if (list.kind == Snapshot::List::Kind::mask) out.number("row", list.row);
  });
  all.each("values", state.values, [](auto& out, auto& value) {
    out.word("name", value.name).add("value", state_real(value.value));
  });
  all.each("boards", state.boards, [](auto& out, auto& member) {
    out.add("board", json::numbers(member.board)).number("cost", member.cost);
    out.word("label", member.label).number("cut", member.cut);
  });
  return all.add("board", json::numbers(state.board), !state.board.empty()).text();
}

}  // namespace nqueens
