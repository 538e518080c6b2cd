#include "harness/programs/watch/board_finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

constexpr int sampled_calls = 600;  // enough to tell the readings apart

// Follows the calls under one reading. The squares are as the program numbers them.
class TreeReader {
 public:
  TreeReader(const Function& function, const BoardReading& reading, int most_calls)
      : calls_(function.calls),
        reading_(reading),
        end_(std::min<int>(most_calls, static_cast<int>(calls_.size()))) {}

  // An outermost call may be made with the first queen in place. That shows if several such calls
  // differ in it, or if it completes a solution.
  std::vector<SearchTree> searches() {
    std::vector<SearchTree> seeded = read(true);
    const auto shows_it = [](const SearchTree& tree) {
      const auto is_solution = [&](const Node& node) {
        return node.is_legal && node.queens >= tree.span && tree.span > 3;
      };
      return tree.nodes[0].call == no_call &&
             (tree.nodes[0].children.size() > 1 || std::ranges::any_of(tree.nodes, is_solution));
    };
    if (!std::ranges::any_of(seeded, shows_it)) return read(false);
    const int seeded_breaches = breaches;
    std::vector<SearchTree> plain = read(false);
    if (breaches < seeded_breaches) return plain;
    breaches = seeded_breaches;
    return seeded;
  }

  int breaches = 0;  // calls that break the rule
  int calls() const { return end_; }

 private:
  const Value* at_start(int call) const {
    return value_of(calls_[call].at_start, reading_.variable);
  }

  std::optional<Square> first_queen(int call) const {
    if (!reading_.holds_items()) return queen_at_depth(reading_, at_start(call), 0);
    const Value* empty = nullptr;
    for (int other = 0; reading_.shrinks && empty == nullptr && other < end_; ++other)
      if (calls_[other].caller == no_call && at_start(other) != at_start(call))
        empty = at_start(other);
    const std::vector<Square> queens = items_gained(reading_, empty, at_start(call));
    return queens.size() == 1 ? std::optional(queens[0]) : std::nullopt;
  }

  // A faulty program leaves old items behind, so what is new since the last call counts too.
  std::optional<Square> new_item(int call) {
    const Call& caller = calls_[calls_[call].caller];
    std::vector<Square> gained =
        items_gained(reading_, at_start(calls_[call].caller), at_start(call));
    const auto is_below = [&](Square it) { return it.column == gained[0].column; };
    if (gained.size() > 1 && gained.size() == at_start(call)->items.size() &&
        std::ranges::all_of(gained, is_below))
      return Square{next_row, gained[0].column};  // its rows are one list
    if (const auto self = std::ranges::find(caller.callees, call);
        gained.size() > 1 && self != caller.callees.begin()) {
      const Call& sibling = calls_[*(self - 1)];
      const Value* last = value_of(sibling.at_return, reading_.variable);
      gained =
          items_gained(reading_, last != nullptr ? last : at_start(*(self - 1)), at_start(call));
    }
    if (gained.size() == 1) return gained[0];
    const bool has_rows = reading_.layout <= BoardReading::Layout::flat_grid;
    breaches += gained.empty() && has_rows ? 0 : 1;  // a call may only move on to another square
    return {};
  }

  std::optional<Square> new_column(int call, const SearchTree& tree, int parent) {
    const std::vector<Square> above = tree.queens_of(parent);
    const int depth = static_cast<int>(above.size());
    std::optional<Square> queen = queen_at_depth(reading_, at_start(call), depth);
    for (int row = 0; reading_.layout == BoardReading::Layout::columns && row < depth; ++row)
      if (queen_at_depth(reading_, at_start(call), row) != Square{next_row, above[row].column})
        queen.reset();
    breaches += queen ? 0 : 1;
    return queen;
  }

  static bool has_child(const SearchTree& tree, int parent, Square queen) {
    if (queen.row == next_row) queen.row = tree.nodes[parent].queens;
    return std::ranges::any_of(tree.nodes[parent].children,
                               [&](int child) { return tree.nodes[child].queen == queen; });
  }

  static int place(SearchTree& tree, int parent, Square queen, int call) {
    if (queen.row == next_row) queen.row = tree.nodes[parent].queens;
    return tree.add(parent, queen, call);
  }

  std::vector<SearchTree> read(bool is_seeded) {
    breaches = 0;
    std::vector<SearchTree> trees;
    std::vector<std::pair<std::size_t, int>> places(end_);  // each call's tree and node
    for (int call = 0; call < end_; ++call) {
      if (calls_[call].caller == no_call) {
        const std::optional<Square> queen = is_seeded ? first_queen(call) : std::nullopt;
        if (!queen || trees.empty() || trees.back().nodes[0].call != no_call ||
            has_child(trees.back(), 0, *queen))
          trees.emplace_back().nodes[0].call = queen ? no_call : call;
        places[call] = {trees.size() - 1, queen ? place(trees.back(), 0, *queen, call) : 0};
        continue;
      }
      const auto [index, parent] = places[call] = places[calls_[call].caller];
      SearchTree& tree = trees[index];
      if (tree.nodes[parent].queens > largest_watched_n) continue;
      const std::optional<Square> queen =
          reading_.holds_items() ? new_item(call) : new_column(call, tree, parent);
      if (!queen) continue;
      breaches += has_child(tree, parent, *queen) ? 1 : 0;
      places[call].second = place(tree, parent, *queen, call);
    }
    for (SearchTree& tree : trees) measure(tree);
    return trees;
  }

  // A search fills rows if the queens of most boards go down them in order.
  static void measure(SearchTree& tree) {
    int rows_in_order = 0;
    for (const Node& node : tree.nodes) {
      if (node.parent == no_node) continue;
      const Square first = tree.nodes[tree.nodes[node.parent].children[0]].queen;
      const Square above = tree.nodes[node.parent].queen;
      rows_in_order += (node.queen.row == first.row) - (node.queen.column == first.column);
      if (node.parent > 0)
        rows_in_order += (std::abs(node.queen.row - above.row) == 1) -
                         (std::abs(node.queen.column - above.column) == 1);
    }
    tree.by_columns = rows_in_order < 0;
    std::set<int> files;
    for (Node& node : tree.nodes) {
      if (tree.by_columns) std::swap(node.queen.row, node.queen.column);
      if (node.parent != no_node) files.insert(node.queen.column);
    }
    tree.span = files.empty() ? 0 : *files.rbegin() - *files.begin() + 1;
  }

  const std::vector<Call>& calls_;
  const BoardReading& reading_;
  int end_;
};

SearchTree search_at(std::vector<SearchTree> searches, int n) {
  const auto fit = [n](const SearchTree& it) {
    return std::tuple(it.span == n, it.span <= largest_watched_n,
                      it.span == n ? 0 : it.nodes.size());
  };
  return std::move(*std::ranges::max_element(searches, {}, fit));
}

// Numbers the squares from 0, and leaves out those that are off the board.
SearchTree on_board(const SearchTree& read, const BoardReading& reading, int n) {
  Square least{n, n};
  int last_column = 0;
  for (const Node& node : read.nodes) {
    if (node.parent == no_node) continue;
    least = {std::min(least.row, node.queen.row), std::min(least.column, node.queen.column)};
    last_column = std::max(last_column, node.queen.column);
  }
  const bool rows_from_one = least.row > 0 || (reading.first_slot > 0 && !reading.is_reversed);
  const int first = least.column > 0 && (last_column >= n || rows_from_one) ? 1 : 0;
  SearchTree tree{.by_columns = read.by_columns, .first_index = first, .span = read.span};
  tree.nodes[0].call = read.nodes[0].call;
  std::vector<int> kept(read.nodes.size(), 0);
  for (std::size_t i = 1; i < kept.size(); ++i) {
    const Node& node = read.nodes[i];
    const Square queen{node.queen.row - std::min(least.row, first), node.queen.column - first};
    const bool fits = kept[node.parent] != no_node && node.queens <= n && is_on_board(queen, n);
    kept[i] = fits ? tree.add(kept[node.parent], queen, node.call) : no_node;
    tree.is_whole = tree.is_whole && (fits || node.queens > n);
  }
  const auto fails_at_once = [&](const Node& it) {
    return !it.is_legal && it.children.empty() && it.queens < n && tree.nodes[it.parent].is_legal;
  };
  tree.tests_in_calls = 2 * std::ranges::count_if(tree.nodes, fails_at_once) >
                        std::ranges::count(tree.nodes, true, &Node::is_legal);
  return tree;
}

struct Contender {
  const Function* function;
  BoardReading reading;
  std::vector<Square> queens;
  // The least is the best: a queen at nearly every call, no wider than the board, the fewest
  // breaches, the most legal boards, the most telling layout.
  std::tuple<bool, int, int, double, double, BoardReading::Layout, int> rank;
};

std::optional<Contender> contender_of(const Function& function, const BoardReading& reading,
                                      int n) {
  TreeReader reader(function, reading, sampled_calls);
  std::vector<SearchTree> searches = reader.searches();
  int with_queens = 0;
  for (const SearchTree& tree : searches) with_queens += static_cast<int>(tree.nodes.size());
  const SearchTree tree = search_at(std::move(searches), n);
  std::vector<Square> queens;
  int deepest = 0;
  double inner = 0;
  double legal = 0;
  double all_legal = 0;
  for (const Node& node : tree.nodes) {
    queens.push_back(node.queen);
    deepest = std::max(deepest, node.queens);
    all_legal += node.is_legal ? 1 : 0;
    inner += node.children.empty() ? 0 : 1;
    legal += !node.children.empty() && node.is_legal ? 1 : 0;
  }
  const bool is_sparse = with_queens * 10 < reader.calls() * 9;
  if (reader.breaches * 10 > with_queens || deepest < (is_sparse ? 3 : 1) ||
      tree.span > std::max(n + 1, 2 * deepest) || deepest > std::max(tree.span, n) + 1)
    return {};
  // Any variable that holds a column for each depth is as telling as a set of columns.
  const auto layout = reading.layout == BoardReading::Layout::columns ? BoardReading::Layout::slots
                                                                      : reading.layout;
  return Contender{&function,
                   reading,
                   queens,
                   {is_sparse, std::max(tree.span, n), reader.breaches, -legal / inner,
                    -all_legal / static_cast<double>(queens.size()), layout, tree.span}};
}

}  // namespace

std::vector<BoardReading> readings_of(const Function& function) {
  std::vector<BoardReading> readings;
  std::set<std::string> seen;
  for (const Call& call : function.calls) {
    if (call.caller == no_call) continue;
    for (const Variable& before : function.calls[call.caller].at_start)
      if (const Value* after = value_of(call.at_start, before.name);
          after != nullptr && after != before.value.get() && seen.insert(before.name).second)
        for (BoardReading& reading : possible_readings(before, *after))
          readings.push_back(std::move(reading));
  }
  return readings;
}

Watched find_board(const std::vector<Function>& functions, int n, const std::string& variable) {
  if (functions.empty())
    return {.obstacle = "no function of it calls itself", .can_print_boards = true};
  std::vector<Contender> contenders;
  std::set<std::string> fitting;
  for (const Function& function : functions)
    for (const BoardReading& reading : readings_of(function))
      if (std::optional<Contender> contender = contender_of(function, reading, n)) {
        fitting.insert(reading.variable);
        if (variable.empty() || reading.variable == variable)
          contenders.push_back(std::move(*contender));
      }
  if (contenders.empty() && !fitting.empty())
    return {.obstacle =
                fmt::format("{} does not gain a queen at each recursive call{}", quote(variable),
                            advice(variable, {fitting.begin(), fitting.end()}))};
  if (contenders.empty())
    return {.obstacle = "no variable of it gains one queen at each recursive call",
            .can_print_boards = true,
            .function = functions[0]};
  const Contender& best = *std::ranges::min_element(contenders, {}, &Contender::rank);
  for (const Contender& other : contenders)
    if (other.rank == best.rank && other.function == best.function && other.queens != best.queens &&
        other.reading.variable != best.reading.variable)
      return {.obstacle = fmt::format("its board could be {} or {}; choose one with --variable",
                                      quote(best.reading.variable), quote(other.reading.variable))};
  const Function& function = *best.function;
  const SearchTree read = search_at(
      TreeReader(function, best.reading, static_cast<int>(function.calls.size())).searches(), n);
  return {.n = n,
          .function = function,
          .variable = best.reading.variable,
          .tree = on_board(read, best.reading, n)};
}

}  // namespace nqueens::programs
