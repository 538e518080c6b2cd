#include "harness/programs/watch/wrong_step.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "algorithms/explain/snapshot.hpp"
#include "harness/programs/watch/leaks.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

std::string shortened(const Value* value) {
  constexpr std::size_t longest = 100;
  const std::string text = written_form(*value);
  return text.size() <= longest ? text : text.substr(0, longest) + " ...";
}

std::string on_line(int line) { return line > 0 ? fmt::format(" on line {}", line) : ""; }

// By indentation, which tells even in a language that does not need it.
bool is_inside_loop_of(const std::string& source, int line, int call_line) {
  const std::vector<std::string> lines = split(source, '\n');
  if (std::min(line, call_line) < 1 || std::max(line, call_line) > std::ssize(lines)) return false;
  const auto depth = [&](int at) { return lines[at - 1].find_first_not_of(" \t\r"); };
  std::size_t outer = depth(call_line) + 1;
  for (int head = call_line; head >= 1; --head) {
    if (depth(head) >= outer) continue;
    outer = depth(head);
    const std::string text = lines[head - 1].substr(outer);
    if (!is_listed(text.substr(0, text.find_first_of(" (")), "for while")) continue;
    for (int at = head + 1; at <= line; ++at)
      if (depth(at) <= outer && trim(lines[at - 1]) != "{") return false;
    return line > head;
  }
  return false;
}

class Comparison {
 public:
  Comparison(const Watched& watched, const WrongAnswer& answer)
      : watched_(watched),
        tree_(watched.tree),
        nodes_(tree_.nodes),
        calls_(watched.function.calls),
        answer_(answer),
        n_(watched.n),
        solutions_(standard_witnesses(Problem(n_)).at(0).boards) {
    for (int node = 0; node < std::ssize(nodes_); ++node)
      if (!tree_.is_rejected(node)) deepest_ = std::max(deepest_, nodes_[node].queens);
    for (int node = 0; node < std::ssize(nodes_); ++node)
      if (nodes_[node].queens == deepest_ && !tree_.is_rejected(node))
        deepest_nodes_.push_back(node);
  }

  std::optional<WrongStep> first_wrong_step() const {
    const bool wants_one = answer_.expect == Expect::one || answer_.expect == Expect::last;
    if (std::optional<WrongStep> step = short_board(wants_one)) return step;
    if (answer_.has_bad_board && std::ranges::all_of(nodes_, &Node::is_legal))
      return spoilt_board();
    if (answer_.has_bad_board || answer_.total > solutions_.size()) return attack(wants_one);
    if (answer_.total >= (wants_one ? 1 : solutions_.size())) return {};
    const Count reached = std::ranges::count_if(
        nodes_, [&](const Node& it) { return it.queens == n_ && it.is_legal; });
    if (reached >= (wants_one ? 1 : solutions_.size())) return lost_total(reached);
    // It may reach only some solutions on purpose, and count their images.
    return answer_.total > reached && deepest_ == n_ ? std::nullopt : missed_square();
  }

 private:
  Square as_written(Square square) const { return tree_.by_columns ? transposed(square) : square; }

  std::string name_of(Square square) const {
    return fmt::format("row {}, column {}", as_written(square).row + tree_.first_index,
                       as_written(square).column + tree_.first_index);
  }

  WrongStep step_at(int node, std::string_view cause, int line, std::string text,
                    std::vector<Square> marked = {}) const {
    std::vector<Square> queens = tree_.queens_of(node);
    for (std::vector<Square>* squares : {&queens, &marked})
      for (Square& square : *squares) square = as_written(square);
    return {cause, std::move(text), line, queens, marked};
  }

  const Call& call_of(int node) const {
    static const Call none;
    return nodes_[node].call == no_call ? none : calls_[nodes_[node].call];
  }

  // Where the calls for a node's children are made, or else any calls.
  int descent_line(int node) const {
    if (!nodes_[node].children.empty()) return call_of(nodes_[node].children.back()).line;
    return std::ranges::find_if(calls_, [](const Call& it) { return it.caller != no_call; })->line;
  }

  std::optional<WrongStep> leak_before(int node, bool or_returns) const {
    const std::optional<Leak> leak = find_leak(watched_, nodes_[node].call, or_returns);
    if (!leak) return {};
    const Call& call = calls_[leak->call];
    const auto owner = std::ranges::find(nodes_, leak->call, &Node::call);
    return step_at(
        owner == nodes_.end() ? node : static_cast<int>(owner - nodes_.begin()), "not-restored",
        call.callees.empty() ? call.return_line : calls_[call.callees[0]].line,
        fmt::format("`{}` is {} when {} is called with this board, and {} when that call "
                    "returns. What is changed for a queen must be undone when she comes off.",
                    leak->variable, shortened(value_of(call.at_start, leak->variable)),
                    watched_.function.name, shortened(value_of(call.at_return, leak->variable))));
  }

  // A search that tests only whole boards goes on from attacks by design.
  bool prunes() const {
    return std::ranges::any_of(nodes_, [&](const Node& node) {
      const auto goes_on = [&](int child) { return !nodes_[child].children.empty(); };
      return node.queens < n_ - 1 && !node.children.empty() &&
             std::ranges::count_if(node.children, goes_on) < n_ - node.queens;
    });
  }

  std::optional<WrongStep> attack(bool wants_one) const {
    const auto is_illegal = [&](int node) { return !nodes_[node].is_legal; };
    std::vector<int> ends = deepest_nodes_;
    const bool gives_them_all = answer_.total >= ends.size();
    if (wants_one && !ends.empty()) ends = {ends.back()};
    const auto end = std::ranges::find_if(ends, is_illegal);
    if (end == ends.end() || !(gives_them_all || (!wants_one && prunes()))) return {};
    int node = *end;
    while (is_illegal(nodes_[node].parent)) node = nodes_[node].parent;
    int earliest = 0;
    while (!is_illegal(earliest)) ++earliest;
    if (std::optional<WrongStep> step = leak_before(earliest, false)) return step;
    const Square queen = nodes_[node].queen;
    const Square other = tree_.attacker_of(node).value_or(queen);
    const Square step{as_written(queen).row - as_written(other).row,
                      as_written(queen).column - as_written(other).column};
    const int line = call_of(node).line;
    return step_at(
        node, "goes-on-from-attack", line,
        fmt::format("The call{} goes on with a queen on {} of `{}`. She shares a {} with "
                    "the queen on {}, so the test before it lets an attack through.",
                    on_line(line), name_of(queen), watched_.variable,
                    step.row == 0      ? "row"
                    : step.column == 0 ? "column"
                                       : "diagonal",
                    name_of(other)),
        {queen, other});
  }

  // The search is right, so the board that it shows has queens left over.
  std::optional<WrongStep> spoilt_board() const {
    for (const int node : deepest_nodes_)
      if (std::optional<WrongStep> step = leak_before(node, false)) return step;
    return {};
  }

  // The last row may be filled without a call. So the total must be just the deepest boards, or a
  // search for one solution must end on a board that leads to none.
  std::optional<WrongStep> short_board(bool wants_one) const {
    const int node = wants_one ? deepest_nodes_.back() : deepest_nodes_[0];
    std::set<int> on_the_way;
    for (const Board& solution : solutions_) on_the_way.insert(last_node_towards(solution));
    const auto is_deepest = [&](int it) { return nodes_[it].queens == deepest_; };
    const auto is_legal = [&](int it) { return nodes_[it].is_legal; };
    const bool shows_it =
        wants_one
            ? answer_.total > 0 && node + 1 == std::ssize(nodes_) && !on_the_way.contains(node)
            : answer_.total == deepest_nodes_.size() && std::ranges::all_of(on_the_way, is_deepest);
    // Where there is no solution, a small total fits by chance.
    if (deepest_ >= n_ || !shows_it || solutions_.empty() ||
        !std::ranges::all_of(deepest_nodes_, is_legal))
      return {};
    const int line = call_of(node).return_line;
    return step_at(
        node, "counts-short-board", line,
        fmt::format("{} returns{} from this board as from a solution, but `{}` has only {} of the "
                    "{} queens.",
                    watched_.function.name, on_line(line), watched_.variable, deepest_, n_));
  }

  int last_node_towards(const Board& solution, int node = 0) const {
    int last = node;
    for (const int child : nodes_[node].children)
      if (const Square queen = nodes_[child].queen; solution[queen.row] == queen.column)
        if (const int below = last_node_towards(solution, child);
            nodes_[below].queens > nodes_[last].queens)
          last = below;
    return last;
  }

  // A node's search ends after that of all below it and before that of any later one.
  int last_below(int node) const {
    return nodes_[node].children.empty() ? node : last_below(nodes_[node].children.back());
  }

  bool searches_one_half() const {
    std::set<int> tried;
    for (const int child : nodes_[0].children) tried.insert(nodes_[child].queen.column);
    return tried.size() > 1 && (std::ssize(tried) == n_ / 2 || std::ssize(tried) == (n_ + 1) / 2) &&
           *tried.rbegin() - *tried.begin() + 1 == std::ssize(tried);
  }

  std::optional<WrongStep> missed_square() const {
    int node = no_node;
    const Board* missed = nullptr;
    const auto end_of = [&](int it) { return std::pair(last_below(it), -nodes_[it].queens); };
    for (const Board& solution : solutions_) {
      const int last = last_node_towards(solution);
      const int queens = nodes_[last].queens;
      const bool is_mirrored = queens == 0 || (queens == 1 && 2 * solution[0] + 1 == n_);
      if (queens >= std::max(deepest_, n_ - 1) || (is_mirrored && searches_one_half())) continue;
      if (node != no_node && end_of(node) <= end_of(last)) continue;
      node = last;
      missed = &solution;
    }
    if (missed == nullptr) return {};
    const int row = next_row_of(node);
    const Square square{row, (*missed)[row]};
    const int line = descent_line(node);
    const bool returns_the_call = watched_.text_of_line(line).starts_with("return ");
    const int return_line =
        call_of(node).return_line == 0 && returns_the_call ? line : call_of(node).return_line;
    const bool never_branches =
        std::ranges::all_of(nodes_, [](const Node& it) { return it.children.size() <= 1; });
    const bool is_in_loop = is_inside_loop_of(watched_.source, return_line, line);
    if (std::optional<WrongStep> step = is_in_loop ? std::nullopt : leak_before(node, true))
      return step;
    if (is_in_loop || never_branches)
      return step_at(
          node, "returns-early", is_in_loop ? return_line : line,
          fmt::format("{} returns{} before it has tried {} of `{}`. That square is safe, "
                      "and leads to a solution.",
                      watched_.function.name,
                      is_in_loop ? on_line(return_line) : " after its call" + on_line(line),
                      name_of(square), watched_.variable),
          {square});
    return step_at(
        node, "misses-safe-square", line,
        fmt::format("From this board, the call{} is never made with a queen on {} of `{}`. "
                    "That square is safe, and leads to a solution. Either the loop does "
                    "not reach it, or the test rejects it.",
                    on_line(line), name_of(square), watched_.variable),
        {square});
  }

  // The row that it fills from this board, or that it fills at this depth elsewhere.
  int next_row_of(int node) const {
    if (!nodes_[node].children.empty()) return nodes_[nodes_[node].children[0]].queen.row;
    std::set<int> free_rows;
    for (int row = 0; row < n_; ++row) free_rows.insert(row);
    for (const Square queen : tree_.queens_of(node)) free_rows.erase(queen.row);
    return nodes_[1].queen.row == n_ - 1 ? *free_rows.rbegin() : *free_rows.begin();
  }

  std::optional<WrongStep> lost_total(Count reached) const {
    const std::string opening =
        fmt::format("The search reaches {}, but the answer has {}.", counted(reached, "solution"),
                    with_commas(answer_.total));
    const auto number_of = [](const Call& call) {
      return call.returned && call.returned->kind == Value::Kind::number ? call.returned->number
                                                                         : 0;
    };
    int loser = no_node;
    std::int64_t given = 0;
    for (int node = 0; node < std::ssize(nodes_); ++node) {
      std::int64_t sum = 0;
      for (const int child : nodes_[node].children) sum += number_of(call_of(child));
      if (nodes_[node].call == no_call || sum <= number_of(call_of(node)) ||
          (loser != no_node && last_below(loser) < node))
        continue;
      loser = node;
      given = sum;
    }
    if (loser == no_node && answer_.total > 0) return {};  // the rest may be dropped anywhere later
    if (loser == no_node) {
      const int node =
          *std::ranges::find_if(deepest_nodes_, [&](int it) { return nodes_[it].is_legal; });
      const int line = call_of(node).return_line;
      return step_at(
          node, "loses-total", line,
          fmt::format("{} This is the first. {} returns from it{}, and what it finds does "
                      "not come up to the caller.",
                      opening, watched_.function.name, on_line(line)));
    }
    const Call& call = call_of(loser);
    const bool has_number = call.returned && call.returned->kind == Value::Kind::number;
    return step_at(
        loser, "loses-total", descent_line(loser),
        fmt::format("{} From this board the calls{} return {} in all, and {} then returns {}.",
                    opening, on_line(descent_line(loser)), given, watched_.function.name,
                    has_number ? written_form(*call.returned) : "no number"));
  }

  const Watched& watched_;
  const SearchTree& tree_;
  const std::vector<Node>& nodes_;
  const std::vector<Call>& calls_;
  const WrongAnswer& answer_;
  int n_;
  std::vector<Board> solutions_;
  int deepest_ = 0;
  std::vector<int> deepest_nodes_;
};

}  // namespace

std::optional<WrongStep> find_wrong_step(const Watched& watched, const WrongAnswer& answer) {
  if (const std::optional<Leak> grid = find_aliased_rows(watched.function)) {
    const Call& call = watched.function.calls[grid->call];
    int line = call.line - 1;  // of the assignment, if that is just above the call
    while (line > call.line - 4 && !watched.text_of_line(line).starts_with(grid->variable + "["))
      --line;
    return WrongStep{
        "aliased-rows",
        fmt::format("One assignment changes every row of `{}`: at the call{} it is {}. "
                    "Its rows are all the same list, so make a new one for each row.",
                    grid->variable, on_line(call.line),
                    shortened(value_of(call.at_start, grid->variable))),
        line > call.line - 4 ? line : call.line};
  }
  if (!watched.obstacle.empty() || !watched.printed.empty() || !watched.cut_short.empty() ||
      !watched.tree.is_whole || watched.tree.nodes.size() < 2)
    return {};
  return Comparison(watched, answer).first_wrong_step();
}

}  // namespace nqueens::programs
