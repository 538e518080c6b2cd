#include "harness/programs/watch/leaks.hpp"

#include <algorithm>

#include "harness/programs/watch/board_finder.hpp"

namespace nqueens::programs {
namespace {

bool has_equal_rows(const Value* grid) {
  if (grid == nullptr || grid->kind != Value::Kind::list || grid->items.size() < 2) return false;
  const Value& first = grid->items[0];
  return first.kind == Value::Kind::list && first.items.size() >= grid->items.size() &&
         std::ranges::all_of(grid->items,
                             [&](const Value& it) { return it.number == first.number; });
}

class Tracker {
 public:
  Tracker(const Watched& watched, BoardReading reading)
      : watched_(watched), calls_(watched.function.calls), reading_(std::move(reading)) {}

  // A list of columns gains an item too, but it may keep stale ones, and so may a counter.
  bool follows_the_queens() const {
    if (!reading_.holds_items() || reading_.layout == BoardReading::Layout::slots) return false;
    int descents = 0;
    int gains = 0;
    bool is_by_row = true;
    for (const Node& node : watched_.tree.nodes) {
      if (node.call == no_call || node.children.empty()) continue;
      const Value* before = at_start(node.call);
      const Value* after = at_start(watched_.tree.nodes[node.children[0]].call);
      const std::vector<Square> gained = items_gained(reading_, before, after);
      if (after == nullptr || gained.size() > 1 || !items_gained(reading_, after, before).empty())
        return false;
      if (reading_.layout == BoardReading::Layout::members && after->kind == Value::Kind::list &&
          before != after && before->items.size() == after->items.size())
        return false;
      ++descents;
      gains += gained.empty() ? 0 : 1;
      for (const Square item : gained)  // rows and columns need not start at the same number
        is_by_row &= item.column == node.queens || item.column == node.queens + 1;
    }
    return gains * 2 > descents &&
           !(is_by_row && reading_.layout == BoardReading::Layout::flags && holds_columns());
  }

  bool is_left_changed(int call) const {
    const Value* after = value_of(calls_[call].at_return, reading_.variable);
    return after != nullptr && (!items_gained(reading_, at_start(call), after).empty() ||
                                !items_gained(reading_, after, at_start(call)).empty());
  }

  // Whether it has other than one item for each call above this one.
  bool is_wrong_at(int call) const {
    int top = call;
    std::size_t depth = 0;
    for (; calls_[top].caller != no_call; top = calls_[top].caller) ++depth;
    return items_gained(reading_, at_start(top), at_start(call)).size() != depth;
  }

  // The first call to return is the deepest, so it is the one at fault.
  int first_leak(int call, int before) const {
    for (const int callee : calls_[call].callees)
      if (const int leak = callee < before ? first_leak(callee, before) : no_call; leak != no_call)
        return leak;
    return is_left_changed(call) ? call : no_call;
  }

 private:
  const Value* at_start(int call) const {
    return value_of(calls_[call].at_start, reading_.variable);
  }

  bool holds_columns() const {
    const auto has_column = [&](const Call& call) {
      const Value* value = value_of(call.at_start, reading_.variable);
      return value != nullptr &&
             std::ranges::any_of(value->items, [](const Value& it) { return it.number > 1; });
    };
    return reading_.variable == watched_.variable || std::ranges::any_of(calls_, has_column);
  }

  const Watched& watched_;
  const std::vector<Call>& calls_;
  BoardReading reading_;
};

}  // namespace

std::optional<Leak> find_aliased_rows(const Function& function) {
  const std::vector<Call>& calls = function.calls;
  for (int call = 0; call < std::ssize(calls) && call < 100; ++call) {
    if (calls[call].caller == no_call) continue;
    for (const Variable& grid : calls[call].at_start) {
      const Value* before = value_of(calls[calls[call].caller].at_start, grid.name);
      const auto keeps_them = [&](const Call& it) {
        return has_equal_rows(value_of(it.at_start, grid.name));
      };
      if (before != grid.value.get() && std::ranges::all_of(calls, keeps_them) &&
          before->items.size() == grid.value->items.size())
        return Leak{grid.name, call};
    }
  }
  return {};
}

std::optional<Leak> find_leak(const Watched& watched, int at, bool or_returns) {
  const std::vector<Call>& calls = watched.function.calls;
  if (at == no_call) return {};
  int top = at;
  while (calls[top].caller != no_call) top = calls[top].caller;
  for (const BoardReading& reading : readings_of(watched.function)) {
    const Tracker tracker(watched, reading);
    if (!tracker.follows_the_queens() ||
        !(tracker.is_wrong_at(at) || (or_returns && tracker.is_left_changed(at))))
      continue;
    const int leak = tracker.first_leak(top, or_returns ? static_cast<int>(calls.size()) : at);
    bool is_open = false;
    for (int above = at; above != no_call; above = calls[above].caller) is_open |= above == leak;
    if (leak != no_call && (or_returns || !is_open)) return Leak{reading.variable, leak};
  }
  return {};
}

}  // namespace nqueens::programs
