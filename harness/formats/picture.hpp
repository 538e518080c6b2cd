// A drawing as a list of shapes. It is laid out once and written as SVG or as TikZ, so that the two
// look alike. Lengths are in pixels, and y grows downwards.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace nqueens {

using Rgb = std::uint32_t;

/// The playground's colours.
namespace paint {
constexpr Rgb paper = 0xffffff;
constexpr Rgb light_square = 0xfaf7ee;
constexpr Rgb dark_square = 0xdcd6c4;
constexpr Rgb ink = 0x171c26;
constexpr Rgb muted = 0x515a69;
constexpr Rgb rule = 0x858e9e;
constexpr Rgb blocked = 0x3b4351;
constexpr Rgb blue = 0x1d56b3;
constexpr Rgb green = 0x09683f;
constexpr Rgb red = 0xad1a08;
constexpr Rgb pale_gray = 0xeef0f3;
constexpr Rgb pale_blue = 0xc4d8f7;
constexpr Rgb pale_green = 0xb5e3c8;
constexpr Rgb pale_red = 0xf6c3ba;
constexpr Rgb pale_yellow = 0xffe9a3;
}  // namespace paint

namespace shape {

struct Box {
  double x, y, width, height;
  std::optional<Rgb> fill{};
  Rgb edge = paint::rule;
  double edge_width = 0;
};

struct Disc {
  double x, y, radius;
  Rgb fill;
};

struct Line {
  double x, y, to_x, to_y;
  Rgb color;
  double width;
};

/// The ground of an n x n board. Its corner is the top left one.
struct Checkers {
  double x, y, square;
  int n;
};

/// A queen that fills the square with this top left corner. She needs no chess font.
struct Crown {
  double x, y, square;
  Rgb color;
};

enum class Anchor { start, middle, end };

/// One line of text. `y` is the height of its middle.
struct Label {
  double x, y;
  std::string text;
  double size;
  Rgb color = paint::ink;
  Anchor anchor = Anchor::start;
  bool bold = false;
  bool code = false;  ///< in a font of fixed width, with its spaces kept
};

}  // namespace shape

using Shape =
    std::variant<shape::Box, shape::Disc, shape::Line, shape::Checkers, shape::Crown, shape::Label>;

struct Picture {
  double width = 0;
  double height = 0;
  std::vector<Shape> shapes{};

  void add(Shape shape) { shapes.push_back(std::move(shape)); }

  /// Puts the part's top left corner at (x, y), and grows to hold it.
  void place(const Picture& part, double x, double y);
};

/// The queen in a square of side 1: the corners of her outlines, and the centres of her jewels.
struct CrownOutline {
  using Points = std::vector<std::pair<double, double>>;
  std::vector<Points> polygons;
  Points jewels;
  double jewel_radius;
};
const CrownOutline& crown_outline();

/// The opening of an SVG file on white paper. It holds the definitions that elements need.
std::string svg_opening(double width, double height, const std::string& title);
std::string svg_definitions();
std::string svg_elements(const Picture& picture);

/// A whole file.
std::string to_svg(const Picture& picture, const std::string& title);

}  // namespace nqueens
