#include "harness/trace/tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/formats/diagram.hpp"
#include "harness/render/svg.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr int no_parent = -1;
constexpr double left = 150;
constexpr double top = 128;
constexpr double outline_width = 1200;
constexpr double widest_with_boards = 1800;
constexpr const char* solution_color = "#09683f";

// A parent comes before its children.
struct Node {
  int parent = no_parent;
  int depth = 0;
  Square queen{};
  bool solved = false;  // a solution is here, or below
  int first_leaf = 0;
  int leaves = 0;
};

struct Tree {
  std::vector<Node> nodes = std::vector<Node>(1);
  std::vector<std::uint64_t> widths{};
  int leaves = 0;
};

Tree tree_of(const Recording& recording) {
  Tree tree;
  std::vector<Node>& nodes = tree.nodes;
  int at = 0;
  for (const Step& step : recording.steps) {
    const Event& event = step.bare;
    if (event.kind == Event::Kind::placed)
      nodes.push_back({at, nodes[at].depth + 1, {event.row, event.column}});
    if (event.kind == Event::Kind::restarted) nodes.emplace_back();
    if (event.kind == Event::Kind::placed || event.kind == Event::Kind::restarted)
      at = static_cast<int>(nodes.size()) - 1;
    if (event.kind == Event::Kind::lifted && nodes[at].parent != no_parent) at = nodes[at].parent;
    if (event.kind == Event::Kind::found) nodes[at].solved = true;
  }
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
    node->leaves = std::max(node->leaves, 1);
    if (node->parent == no_parent) continue;
    nodes[node->parent].leaves += node->leaves;
    nodes[node->parent].solved |= node->solved;
  }
  for (int i = 0; i < std::ssize(nodes); ++i) {
    nodes[i].first_leaf = tree.leaves;
    if (i + 1 == std::ssize(nodes) || nodes[i + 1].parent != i) ++tree.leaves;
    tree.widths.resize(std::max<std::size_t>(tree.widths.size(), nodes[i].depth + 1));
    ++tree.widths[nodes[i].depth];
  }
  return tree;
}

struct Layout {
  double cell;  // the side of a square; 0 in an outline
  double side;  // of a board
  double slot;  // the width for each leaf
  double level;

  Point top_of(const Node& node) const {
    return {left + slot * (node.first_leaf + node.leaves / 2.0), top + level * node.depth};
  }

  // Below the board's coordinates.
  Point bottom_of(const Node& node) const {
    return {top_of(node).x, top_of(node).y + (cell > 0 ? side + 16 : 0)};
  }

  double edge_width(bool solved) const {
    return (cell > 0 ? 2 : std::clamp(slot / 2, 0.4, 1.5)) * (solved ? 1.6 : 1);
  }
};

Layout layout_of(const Tree& tree, int n) {
  const double cell = n <= 4 ? 24 : 14;
  const double side = cell * std::max(n, 1);
  if (n <= 10 && tree.leaves * (side + 20) <= widest_with_boards)
    return {cell, side, std::max(side + 24, 780.0 / tree.leaves), side + 56};
  return {0, 0, outline_width / tree.leaves, std::clamp(600.0 / tree.widths.size(), 22.0, 80.0)};
}

std::string edges(const Tree& tree, const Layout& layout, bool solved) {
  const std::string stroke =
      fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.1f}")",
                  solved ? solution_color : "#8b939e", layout.edge_width(solved));
  // XML readers refuse a very long attribute, so each path holds a limited number of edges.
  std::vector<std::string> paths(1);
  for (const Node& node : tree.nodes) {
    if (node.parent == no_parent || node.solved != solved) continue;
    if (paths.back().size() > 50'000) paths.emplace_back();
    paths.back() += "M" + coordinates(layout.bottom_of(tree.nodes[node.parent])) + " " +
                    coordinates(layout.top_of(node));
  }
  std::string svg;
  for (const std::string& steps : paths)
    if (!steps.empty()) svg += fmt::format("<path {} d=\"{}\"/>\n", stroke, steps);
  return svg;
}

// The newest queen stands out, and a solution is green.
Picture board_of(const Tree& tree, const Node& node, const Layout& layout,
                 const Recording& recording) {
  const int n = recording.problem.n();
  Diagram diagram(n);
  for (const Square square : recording.problem.blocked())
    diagram.at(recording.shown(square)).sign = Sign::blocked;
  const bool is_solution = node.solved && node.depth == n;
  for (const Node* on = &node; on->parent != no_parent; on = &tree.nodes[on->parent])
    diagram.at(recording.shown(on->queen)) = {Sign::queen, is_solution   ? Tint::good
                                                           : on == &node ? Tint::focus
                                                                         : Tint::none};
  const Point at = layout.top_of(node);
  Picture placed;
  placed.place(diagram_picture(diagram, layout.cell),
               at.x - layout.side / 2 - coordinate_strip(n, layout.cell), at.y);
  return placed;
}

}  // namespace

std::string tree_svg(const Recording& recording) {
  const int n = recording.problem.n();
  const Tree tree = tree_of(recording);
  const Layout layout = layout_of(tree, n);
  const std::string title = "The search tree of " + recording.title();
  const std::string legend =
      recording.ending() + ". The search runs from left to right, and green leads to a solution.";
  std::string svg = svg_text({24, 44}, title, {.size = 26, .bold = true}) +
                    svg_text({24, 73}, legend, {.size = 17, .muted = true});
  const auto label = [&](double y, const std::string& queens, const std::string& nodes) {
    svg +=
        svg_text({62, y}, queens, {15, "end", true}) + svg_text({130, y}, nodes, {15, "end", true});
  };
  label(top - 18, "depth", "nodes");
  for (std::size_t depth = 0; depth < tree.widths.size(); ++depth)
    label(top + layout.level * depth + layout.side / 2 + 5, std::to_string(depth),
          with_commas(tree.widths[depth]));
  svg += edges(tree, layout, false) + edges(tree, layout, true);
  if (layout.cell > 0) svg += svg_definitions();
  for (const Node& node : tree.nodes) {
    const Point at = layout.top_of(node);
    if (layout.cell > 0)
      svg += R"(<g class="node" xmlns:xlink="http://www.w3.org/1999/xlink">)" +
             svg_elements(board_of(tree, node, layout, recording)) + "</g>\n";
    else if (node.solved && node.depth == n)
      svg += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\" fill=\"{}\"/>\n", at.x, at.y,
                         solution_color);
  }
  const double width =
      std::max({left + layout.slot * tree.leaves, text_width(title, 29), text_width(legend, 17)});
  return svg_document(width + 24, top + layout.level * (tree.widths.size() - 1) + layout.side + 30,
                      title, svg);
}

Picture tree_picture(const Recording& recording) {
  const Tree tree = tree_of(recording);
  const Layout layout = layout_of(tree, recording.problem.n());
  Picture whole;
  for (const Node& node : tree.nodes) {
    const Point at = layout.top_of(node);
    if (node.parent != no_parent) {
      const Point from = layout.bottom_of(tree.nodes[node.parent]);
      whole.add(shape::Line{from.x, from.y, at.x, at.y, node.solved ? paint::green : paint::rule,
                            layout.edge_width(node.solved)});
    }
    if (layout.cell > 0)
      whole.place(board_of(tree, node, layout, recording), 0, 0);
    else if (node.solved && node.depth == recording.problem.n())
      whole.add(shape::Disc{at.x, at.y, 3, paint::green});
  }
  whole.width = left + layout.slot * tree.leaves;
  whole.height = top + layout.level * (tree.widths.size() - 1) + layout.side + 20;
  Picture cropped;
  cropped.place(whole, 4 - left, 4 - top);
  return cropped;
}

}  // namespace nqueens
