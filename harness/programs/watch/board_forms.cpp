#include "harness/programs/watch/board_forms.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace nqueens::programs {
namespace {

using Layout = BoardReading::Layout;

constexpr int largest_item = 1000;
constexpr std::size_t most_symbols = 6;

// A column may be written as a digit or as a file's letter.
std::optional<int> index_in(const Value& value, bool is_character = false) {
  const std::int64_t number = value.number;
  if (is_character || (value.kind == Value::Kind::text && value.items.size() == 1)) {
    for (const char zero : {'0', 'a', 'A'})
      if (number >= zero && number < zero + (zero == '0' ? 10 : 26))
        return static_cast<int>(number - zero);
    return {};
  }
  if (value.kind != Value::Kind::number || std::abs(number / largest_item) > 0) return {};
  return static_cast<int>(number);
}

std::vector<Square> items_in(const BoardReading& reading, const Value* value) {
  std::vector<Square> found;
  if (value == nullptr) return found;
  for (int bit = 0; reading.layout == Layout::bits && bit < 63; ++bit)
    if ((value->number >> bit & 1) != 0) found.push_back({next_row, bit});
  const int size = static_cast<int>(value->items.size());
  const int side = static_cast<int>(std::lround(std::sqrt(size)));
  for (int i = 0; i < size; ++i) {
    const Value& item = value->items[i];
    const std::vector<Value>& parts = item.items;
    const bool is_marked = item.number == reading.symbol;
    if (reading.layout == Layout::flags && is_marked) found.push_back({next_row, i});
    if (reading.layout == Layout::flat_grid && is_marked) found.push_back({i / side, i % side});
    const std::optional<int> index = index_in(item);
    if (reading.layout == Layout::slots && !is_marked && index >= 0) found.push_back({i, *index});
    if (reading.layout == Layout::members && index) found.push_back({next_row, *index});
    if (reading.layout == Layout::pairs && parts.size() >= 2)
      if (const auto row = index_in(parts[0]), column = index_in(parts[1]); row >= 0 && column >= 0)
        found.push_back({*row, *column});
    for (int j = 0; reading.layout == Layout::grid && j < std::ssize(parts); ++j)
      if (parts[j].number == reading.symbol) found.push_back({i, j});
  }
  return found;
}

// The symbols that come or go are the only ones that can stand for a queen or for none.
void add_changed_symbols(const Value& before, const Value& after, bool is_grid,
                         std::set<std::int64_t>& symbols) {
  const Value absent;
  for (std::size_t i = 0; i < after.items.size() && symbols.size() < most_symbols; ++i) {
    const Value& old = i < before.items.size() ? before.items[i] : absent;
    if (is_grid)
      add_changed_symbols(old, after.items[i], false, symbols);
    else if (&old == &absent || old.number != after.items[i].number)
      symbols.insert({old.number, after.items[i].number});
  }
}

}  // namespace

std::vector<BoardReading> possible_readings(const Variable& before, const Value& after) {
  std::vector<BoardReading> readings;
  const auto add = [&](Layout layout, std::int64_t symbol = 0) {
    for (const bool shrinks : {false, true})
      readings.push_back({before.name, layout, symbol, shrinks});
  };
  if (after.kind == Value::Kind::number) {
    add(Layout::bits);
    if (before.is_parameter) readings.push_back({before.name, Layout::argument});
    return readings;
  }
  add(Layout::members);
  add(Layout::pairs);
  if (after.kind == Value::Kind::set) return readings;
  for (const bool is_grid : {true, false}) {
    std::set<std::int64_t> symbols;
    add_changed_symbols(*before.value, after, is_grid, symbols);
    for (const std::int64_t symbol : symbols) {
      add(is_grid ? Layout::grid : Layout::flags, symbol);
      if (!is_grid && after.items.size() >= 16) add(Layout::flat_grid, symbol);
      if (!is_grid && symbol <= 0) readings.push_back({before.name, Layout::slots, symbol});
    }
  }
  for (const int first_slot : {0, 1})
    for (const bool is_reversed : {false, true})
      readings.push_back({before.name, Layout::columns, 0, false, first_slot, is_reversed});
  return readings;
}

std::vector<Square> items_gained(const BoardReading& reading, const Value* from, const Value* to) {
  if (from == to) return {};
  if (reading.shrinks) std::swap(from, to);
  const auto in_order = [](Square a, Square b) {
    return std::pair(a.row, a.column) < std::pair(b.row, b.column);
  };
  std::vector<Square> old = items_in(reading, from);
  std::vector<Square> now = items_in(reading, to);
  std::ranges::sort(old, in_order);
  std::ranges::sort(now, in_order);
  std::vector<Square> gained;
  std::ranges::set_difference(now, old, std::back_inserter(gained), in_order);
  return gained;
}

std::optional<Square> queen_at_depth(const BoardReading& reading, const Value* value, int depth) {
  if (value == nullptr) return {};
  const auto size = std::ssize(value->items);
  const int slot = reading.first_slot + depth;
  if (reading.layout == Layout::columns && slot >= size) return {};
  const std::optional<int> column =
      reading.layout == Layout::argument
          ? index_in(*value)
          : index_in(value->items[reading.is_reversed ? size - 1 - slot : slot],
                     value->kind == Value::Kind::text);
  return column >= 0 ? std::optional(Square{next_row, *column}) : std::nullopt;
}

}  // namespace nqueens::programs
