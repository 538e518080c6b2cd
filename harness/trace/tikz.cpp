#include "harness/trace/tikz.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "harness/render/latex.hpp"

namespace nqueens {
namespace {

constexpr double points_a_pixel = 0.5;
constexpr double tallest_in_points = 540;

// A typewriter font has each ASCII character in its own place, whatever the encoding.
std::string code_in_latex(const std::string& text) {
  std::string tex;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80) return escape_latex(text);
    if (letter == ' ')
      tex += "\\ ";
    else if (std::isalnum(byte) != 0 ||
             std::string_view("().,=+/").find(letter) != std::string::npos)
      tex += letter;
    else
      tex += fmt::format("{{\\char{}}}", static_cast<int>(byte));
  }
  return tex;
}

// Writes shapes, and remembers the colours that they use.
class TikzWriter {
 public:
  explicit TikzWriter(double scale) : scale_(scale) {}

  std::string commands(const Picture& picture) {
    std::string tex;
    for (const Shape& each : picture.shapes)
      tex += std::visit([&](const auto& one) { return command(one); }, each) + "\n";
    return tex;
  }

  std::string environment(double width, double height, const std::string& body) const {
    const CrownOutline& crown = crown_outline();
    std::string queen;
    for (const CrownOutline::Points& polygon : crown.polygons) {
      for (const auto& [x, y] : polygon) queen += fmt::format("({:g},{:g})--", x, y);
      queen += "cycle ";
    }
    for (const auto& [x, y] : crown.jewels)
      queen += fmt::format("({:g},{:g})circle[radius={:g}]", x, y, crown.jewel_radius);
    std::string tex = fmt::format(
        "\\begin{{tikzpicture}}[x=1pt, y=-1pt, line cap=round,\n"
        "  every node/.style={{inner sep=0, font=\\fontsize{{10}}{{10}}\\sffamily}},\n"
        "  queen/.pic={{\\fill {};}}]\n",
        queen);
    for (const Rgb rgb : colors_)
      tex += fmt::format("\\definecolor{{nq{0:06X}}}{{HTML}}{{{0:06X}}}\n", rgb);
    return tex + fmt::format("\\useasboundingbox (0,0) rectangle {};\n", at(width, height)) + body +
           "\\end{tikzpicture}";
  }

 private:
  std::string color(Rgb rgb) {
    colors_.insert(rgb);
    return fmt::format("nq{:06X}", rgb);
  }

  std::string at(double x, double y) const {
    return fmt::format("({:.2f},{:.2f})", x * scale_, y * scale_);
  }

  std::string stroke(Rgb rgb, double width) {
    return fmt::format("draw={}, line width={:.2f}pt", color(rgb), width * scale_);
  }

  std::string command(const shape::Box& box) {
    std::string style = box.fill ? "fill=" + color(*box.fill) : "";
    if (box.edge_width > 0) style += (box.fill ? ", " : "") + stroke(box.edge, box.edge_width);
    return fmt::format("\\path[{}] {} rectangle {};", style, at(box.x, box.y),
                       at(box.x + box.width, box.y + box.height));
  }

  std::string command(const shape::Disc& disc) {
    return fmt::format("\\fill[{}] {} circle[radius={:.2f}pt];", color(disc.fill),
                       at(disc.x, disc.y), disc.radius * scale_);
  }

  std::string command(const shape::Line& line) {
    return fmt::format("\\path[{}] {} -- {};", stroke(line.color, line.width), at(line.x, line.y),
                       at(line.to_x, line.to_y));
  }

  // Every other rank and file, filled by the even-odd rule, leaves the dark squares.
  std::string command(const shape::Checkers& ground) {
    const int n = ground.n;
    const auto strip = [&](int left, int top, int right, int bottom) {
      return fmt::format(" {} rectangle {}",
                         at(ground.x + left * ground.square, ground.y + top * ground.square),
                         at(ground.x + right * ground.square, ground.y + bottom * ground.square));
    };
    std::string tex =
        fmt::format("\\fill[{}]{};\n\\fill[{}, even odd rule]", color(paint::light_square),
                    strip(0, 0, n, n), color(paint::dark_square));
    for (int i = 0; i < n; i += 2)
      tex += strip(i, 0, i + 1, n) + (i + 1 < n ? strip(0, n - 2 - i, n, n - 1 - i) : "");
    return tex + ";";
  }

  std::string command(const shape::Crown& crown) {
    return fmt::format("\\pic[{}, scale={:.2f}] at {} {{queen}};", color(crown.color),
                       crown.square * scale_, at(crown.x, crown.y));
  }

  std::string command(const shape::Label& label) {
    constexpr std::array anchors{"base west", "base", "base east"};
    return fmt::format("\\node[{}, anchor={}, scale={:.3f}] at {} {{{}{}}};", color(label.color),
                       anchors.at(static_cast<int>(label.anchor)), label.size * scale_ / 10,
                       at(label.x, label.y + 0.35 * label.size),
                       label.code   ? "\\ttfamily "
                       : label.bold ? "\\bfseries "
                                    : "",
                       label.code ? code_in_latex(label.text) : escape_latex(label.text));
  }

  double scale_;
  std::set<Rgb> colors_;
};

}  // namespace

std::string to_tikz(const Picture& picture, double widest) {
  TikzWriter writer(
      std::min({points_a_pixel, widest / picture.width, tallest_in_points / picture.height}));
  const std::string body = writer.commands(picture);
  return "% Needs \\usepackage{tikz}.\n" + writer.environment(picture.width, picture.height, body) +
         "\n";
}

std::string to_overlays(const std::vector<Picture>& frames) {
  TikzWriter writer(points_a_pixel);
  double width = 0;
  double height = 0;
  std::string body;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    width = std::max(width, frames[i].width);
    height = std::max(height, frames[i].height);
    body += fmt::format("\\only<{}>{{\n{}}}\n", i + 1, writer.commands(frames[i]));
  }
  // The picture goes into a box first: as an argument, all its overlays would be in TeX's memory
  // at once. A wide one fills the line. Any other would then be too tall for a slide with a title.
  return fmt::format(
      "% Needs \\usepackage{{tikz}}. \\input it in a beamer frame: each step is an overlay.\n"
      "\\ifdefined\\queensbox\\else\\newsavebox{{\\queensbox}}\\fi\n"
      "\\begin{{lrbox}}{{\\queensbox}}\n{}\n\\end{{lrbox}}%\n\\resizebox{}{{\\usebox{{\\queensbox}}"
      "}}\n",
      writer.environment(width, height, body),
      width > 1.5 * height ? "{\\linewidth}{!}" : "{!}{0.75\\textheight}");
}

std::string tikz_document(const std::string& tikz) {
  return "\\documentclass{article}\n\\usepackage{tikz}\n\\pagestyle{empty}\n\\begin{document}\n" +
         tikz + "\\end{document}\n";
}

std::string beamer_document(const std::string& overlays) {
  return "\\documentclass[aspectratio=169]{beamer}\n\\usepackage{tikz}\n"
         "\\setbeamertemplate{navigation "
         "symbols}{}\n\\begin{document}\n\\begin{frame}[fragile]\n\\centering\n" +
         overlays + "\\end{frame}\n\\end{document}\n";
}

}  // namespace nqueens
