#include "harness/formats/drawing.hpp"

#include "harness/formats/diagram.hpp"
#include "harness/formats/squares.hpp"

namespace nqueens {

Scene scene_of(const Problem& problem, BoardView board) {
  Scene scene{.n = problem.n(), .marked = problem.given(), .blocked = problem.blocked()};
  for (int row = 0; row < std::ssize(board); ++row) scene.queens.push_back({row, board[row]});
  return scene;
}

void mark_attack(Scene& scene, Square a, Square b) {
  scene.marked = {a, b};
  const auto toward = [](int from, int to) { return from + (to > from) - (to < from); };
  for (Square at = a; at != b; at = {toward(at.row, b.row), toward(at.column, b.column)})
    scene.path.push_back(at);
}

int drawing_width(int n) { return static_cast<int>(std::to_string(n).size()) + 1 + 3 * n; }

std::string draw(const Scene& scene, bool color) {
  Diagram diagram(scene.n);
  const auto put = [&](const std::vector<Square>& squares, auto change) {
    for (const Square square : squares)
      if (is_on_board(square, scene.n)) change(diagram.at(square));
  };
  put(scene.path, [](Spot& spot) { spot.sign = Sign::dot; });
  put(scene.blocked, [](Spot& spot) { spot.sign = Sign::blocked; });
  put(scene.queens, [](Spot& spot) { spot.sign = Sign::queen; });
  put(scene.marked, [](Spot& spot) { spot.tint = Tint::focus; });
  return diagram_text(diagram, color);
}

}  // namespace nqueens
