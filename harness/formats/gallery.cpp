#include "harness/formats/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/formats/diagram.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr int gallery_margin = 16;
constexpr int caption_height = 24;
constexpr int largest_crowned_n = 64;  // beyond it, the queens are dots

struct GalleryLayout {
  GalleryLayout(const Problem& problem, const std::vector<Exhibit>& exhibits)
      : n(problem.n()),
        count(static_cast<int>(exhibits.size())),
        across(std::max(1, static_cast<int>(std::ceil(std::sqrt(count))))),
        square(count > 1 ? std::clamp(24.0 * n, 120.0, 768.0) / std::max(n, 1) : square_side(n)),
        ground(empty_board(n, square)) {
    for (const Square at : problem.blocked()) paint_spot(ground, n, square, at, {Sign::blocked});
    for (const Square at : problem.given()) paint_spot(ground, n, square, at, {Sign::given});
    is_given.resize(n);
    for (const Square at : problem.given()) is_given[at.row] = true;
    step_y = ground.height + gallery_margin +
             (count > 0 && !exhibits.front().caption.empty() ? caption_height : 0);
  }

  double x(int i) const { return gallery_margin + i % across * (ground.width + gallery_margin); }
  double y(int i) const {
    const int down = i / across;
    return gallery_margin + down * step_y;
  }
  double width() const { return x(across - 1) + ground.width + gallery_margin; }
  double height() const { return y(std::max(count - 1, 0)) + step_y; }
  double strip() const { return coordinate_strip(n, square); }

  // A dot that is the size of its square would vanish on a very large board.
  double dot_radius() const { return std::max(0.5 * square, 0.7); }

  shape::Label caption(int i, const std::string& text) const {
    return {x(i) + strip() + n * square / 2,
            y(i) + ground.height + 10,
            text,
            15,
            paint::ink,
            shape::Anchor::middle};
  }

  int n, count, across;
  double square;
  Picture ground;
  std::vector<bool> is_given;  // by row; such a queen is part of the ground
  double step_y;
};

}  // namespace

// The ground is defined once and used for each board, which keeps a long list's file small.
std::string gallery_svg(const Problem& problem, const std::vector<Exhibit>& exhibits) {
  const GalleryLayout layout(problem, exhibits);
  const int n = layout.n;
  std::string svg = svg_opening(layout.width(), layout.height(),
                                counted(layout.count, "solution") + " for " + counted(n, "queen"));
  svg += "<defs><g id=\"ground\">\n" + svg_elements(layout.ground) + "</g>";
  if (n > largest_crowned_n)
    svg += fmt::format(R"(<circle id="dot" cx=".5" cy=".5" r="{:.3g}"/>)",
                       layout.dot_radius() / layout.square);
  svg += "</defs>\n";
  for (int i = 0; i < layout.count; ++i) {
    svg += fmt::format(
        R"svg(<use xlink:href="#ground" x="{:g}" y="{:g}"/><g transform="translate({:g} {:g}) scale({:g})" fill="#{:06x}">)svg",
        layout.x(i), layout.y(i), layout.x(i) + layout.strip(), layout.y(i), layout.square,
        paint::ink);
    for (int row = 0; row < n; ++row)
      if (!layout.is_given[row])
        svg += fmt::format(R"(<use xlink:href="#{}" x="{}" y="{}"/>)",
                           n > largest_crowned_n ? "dot" : "queen", exhibits[i].board[row], row);
    svg += "</g>\n";
    if (!exhibits[i].caption.empty())
      svg += svg_elements({.shapes = {layout.caption(i, exhibits[i].caption)}});
  }
  return svg + "</svg>\n";
}

Picture gallery_picture(const Problem& problem, const std::vector<Exhibit>& exhibits) {
  const GalleryLayout layout(problem, exhibits);
  const double square = layout.square;
  Picture picture{layout.width(), layout.height()};
  for (int i = 0; i < layout.count; ++i) {
    picture.place(layout.ground, layout.x(i), layout.y(i));
    for (int row = 0; row < layout.n; ++row) {
      const double x = layout.x(i) + layout.strip() + exhibits[i].board[row] * square;
      const double y = layout.y(i) + row * square;
      if (layout.is_given[row]) continue;
      if (layout.n > largest_crowned_n)
        picture.add(shape::Disc{x + square / 2, y + square / 2, layout.dot_radius(), paint::ink});
      else
        picture.add(shape::Crown{x, y, square, paint::ink});
    }
    if (!exhibits[i].caption.empty()) picture.add(layout.caption(i, exhibits[i].caption));
  }
  return picture;
}

}  // namespace nqueens
