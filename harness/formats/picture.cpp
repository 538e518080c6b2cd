#include "harness/formats/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/support/text.hpp"

namespace nqueens {
namespace {

std::string element(const shape::Box& box) {
  return fmt::format(
      R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" fill="{}"{}/>)", box.x, box.y,
      box.width, box.height, box.fill ? fmt::format("#{:06x}", *box.fill) : "none",
      box.edge_width > 0
          ? fmt::format(R"( stroke="#{:06x}" stroke-width="{:g}")", box.edge, box.edge_width)
          : "");
}

std::string element(const shape::Disc& disc) {
  return fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="#{:06x}"/>)", disc.x, disc.y,
                     disc.radius, disc.fill);
}

std::string element(const shape::Line& line) {
  return fmt::format(R"(<path d="M{:g} {:g}L{:g} {:g}" stroke="#{:06x}" stroke-width="{:g}"/>)",
                     line.x, line.y, line.to_x, line.to_y, line.color, line.width);
}

// Every other rank and file, filled by the even-odd rule, leaves the dark squares. a1 is one.
std::string element(const shape::Checkers& ground) {
  std::string strips;
  for (int i = 0; i < ground.n; i += 2) {
    strips += fmt::format("M{} 0h1v{}h-1z", i, ground.n);
    if (i + 1 < ground.n) strips += fmt::format("M0 {}v1h{}v-1z", ground.n - 2 - i, ground.n);
  }
  return fmt::format(
      R"svg(<g class="board" transform="translate({0:g} {1:g}) scale({2:g})"><rect width="{3}" height="{3}" fill="#{4:06x}"/><path d="{5}" fill="#{6:06x}" fill-rule="evenodd"/></g>)svg",
      ground.x, ground.y, ground.square, ground.n, paint::light_square, strips, paint::dark_square);
}

std::string element(const shape::Crown& crown) {
  return fmt::format(
      R"svg(<use xlink:href="#queen" transform="translate({:g} {:g}) scale({:g})" fill="#{:06x}"/>)svg",
      crown.x, crown.y, crown.square, crown.color);
}

std::string element(const shape::Label& label) {
  constexpr std::array anchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  return fmt::format(
      R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="#{:06x}"{}{}{}>{}</text>)", label.x,
      label.y + 0.35 * label.size, label.size, label.color,
      anchors.at(static_cast<int>(label.anchor)), label.bold ? R"( font-weight="bold")" : "",
      label.code ? R"( font-family="Menlo, Consolas, monospace" xml:space="preserve")" : "",
      escape_xml(label.text));
}

std::string crown_path() {
  const CrownOutline& crown = crown_outline();
  std::string path;
  for (const CrownOutline::Points& polygon : crown.polygons) {
    path += "M";
    for (const auto& [x, y] : polygon) path += fmt::format("{:g},{:g} ", x, y);
    path.back() = 'z';
  }
  const double radius = crown.jewel_radius;
  for (const auto& [x, y] : crown.jewels)
    path += fmt::format("M{0:g},{1:g}a{2:g},{2:g} 0 1 1 {3:g},0a{2:g},{2:g} 0 1 1 -{3:g},0",
                        x - radius, y, radius, 2 * radius);
  return path;
}

}  // namespace

void Picture::place(const Picture& part, double x, double y) {
  for (Shape moved : part.shapes) {
    std::visit(
        [&](auto& one) {
          one.x += x;
          one.y += y;
        },
        moved);
    if (auto* line = std::get_if<shape::Line>(&moved)) {
      line->to_x += x;
      line->to_y += y;
    }
    add(std::move(moved));
  }
  width = std::max(width, x + part.width);
  height = std::max(height, y + part.height);
}

const CrownOutline& crown_outline() {
  static const CrownOutline crown{.polygons = {{{.27, .71},
                                                {.16, .35},
                                                {.34, .53},
                                                {.37, .25},
                                                {.5, .51},
                                                {.63, .25},
                                                {.66, .53},
                                                {.84, .35},
                                                {.73, .71}},
                                               {{.26, .76}, {.74, .76}, {.74, .85}, {.26, .85}}},
                                  .jewels = {{.15, .32}, {.37, .21}, {.63, .21}, {.85, .32}},
                                  .jewel_radius = .06};
  return crown;
}

std::string svg_opening(double width, double height, const std::string& title) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linecap="round">
<title>{2}</title>
{3}<rect width="100%" height="100%" fill="#fff"/>
)",
      width, height, escape_xml(title), svg_definitions());
}

std::string svg_definitions() {
  return fmt::format("<defs><path id=\"queen\" d=\"{}\"/></defs>\n", crown_path());
}

std::string svg_elements(const Picture& picture) {
  std::string svg;
  for (const Shape& each : picture.shapes)
    svg += std::visit([](const auto& one) { return element(one); }, each) + "\n";
  return svg;
}

std::string to_svg(const Picture& picture, const std::string& title) {
  return svg_opening(picture.width, picture.height, title) + svg_elements(picture) + "</svg>\n";
}

}  // namespace nqueens
