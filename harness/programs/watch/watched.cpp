#include "harness/programs/watch/watched.hpp"

#include <algorithm>
#include <cstdlib>

#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {

int SearchTree::add(int parent, Square queen, int call) {
  const int node = static_cast<int>(nodes.size());
  nodes.push_back({parent, queen, call, {}, nodes[parent].queens + 1});
  nodes[node].is_legal = nodes[parent].is_legal && !attacker_of(node);
  nodes[parent].children.push_back(node);
  return node;
}

std::vector<Square> SearchTree::queens_of(int node) const {
  std::vector<Square> queens(nodes[node].queens);
  for (; node > 0; node = nodes[node].parent) queens[nodes[node].queens - 1] = nodes[node].queen;
  return queens;
}

std::optional<Square> SearchTree::attacker_of(int node) const {
  const Square queen = nodes[node].queen;
  while ((node = nodes[node].parent) > 0) {
    const Square other = nodes[node].queen;
    const int rows = std::abs(other.row - queen.row);
    const int files = std::abs(other.column - queen.column);
    if (rows == 0 || files == 0 || rows == files) return other;
  }
  return {};
}

bool SearchTree::is_rejected(int node) const {
  const Node& it = nodes[node];
  return tests_in_calls && !it.is_legal && it.children.empty() && nodes[it.parent].is_legal;
}

std::uint64_t SearchTree::visited() const {
  std::uint64_t total = 0;
  for (int node = 0; node < std::ssize(nodes); ++node) total += is_rejected(node) ? 0 : 1;
  return total;
}

void Watched::infer_last_row() {
  const auto has_all = [&](const Node& it) { return it.queens == n; };
  if (n < 2 || tree.tests_in_calls || std::ranges::any_of(tree.nodes, has_all)) return;
  SearchTree longer = tree;
  for (int node = 1; node < std::ssize(tree.nodes); ++node) {
    if (tree.nodes[node].queens < n - 1 || !tree.nodes[node].is_legal) continue;
    Square last{n * (n - 1) / 2, n * (n - 1) / 2};
    for (const Square queen : tree.queens_of(node))
      last = {last.row - queen.row, last.column - queen.column};
    const auto uses_column = [&](const Node& it) {
      return it.queens > 0 && it.queen.column == last.column;
    };
    if (longer.nodes[longer.add(node, last, no_call)].is_legal &&
        std::ranges::any_of(tree.nodes, uses_column))
      continue;
    const Call& call = function.calls[tree.nodes[node].call];
    if (call.returned && call.returned->kind == Value::Kind::number && call.returned->number == 1)
      return;
    longer.nodes.pop_back();
    longer.nodes[node].children.clear();
  }
  tree = std::move(longer);
}

std::string Watched::text_of_line(int line) const {
  const std::vector<std::string> lines = split(source, '\n');
  return line >= 1 && line <= std::ssize(lines) ? std::string(trim(lines[line - 1])) : "";
}

std::uint64_t Watched::nodes() const {
  if (printed.empty()) return tree.visited();
  const Board& first = printed[0];
  const auto queens = n - std::ranges::count(first, no_queen);
  return printed.size() + (queens > 0 && queens < n ? 1 : 0);  // the empty board may go unsaid
}

}  // namespace nqueens::programs
