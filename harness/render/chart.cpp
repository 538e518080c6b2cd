#include "harness/render/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr double wide_plot = 700;
constexpr double narrow_page = 540;
constexpr double least_height = 480;
constexpr double padding = 24;
constexpr double line_height = 26;
constexpr double leader_room = 56;
constexpr int name_size = 19;
constexpr int small_size = 17;
constexpr std::string_view guide_paint = R"(stroke="#9aa2ad" stroke-dasharray="7 6")";

struct Frame {
  Scale x;
  Scale y;
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  double right() const { return left + width; }
  double bottom() const { return top + height; }
  Point at(Point value) const {
    return {left + x.place(value.x) * width, bottom() - y.place(value.y) * height};
  }
};

Point end_of(const Series& series) { return series.bound.value_or(series.points.back()); }

std::string path(const std::string& steps, std::string_view paint) {
  return fmt::format("<path d=\"{}\" fill=\"none\" {}/>\n", steps, paint);
}

std::string segment(Point from, Point to) {
  return "M" + coordinates(from) + " " + coordinates(to);
}

// Variants differ at the end of their names, so it is the middle that goes.
std::string shortened(const std::string& name) {
  std::string shown = printable(name);
  std::vector<std::size_t> starts;
  for (std::string_view rest = shown; !rest.empty(); take_character(rest))
    starts.push_back(shown.size() - rest.size());
  if (starts.size() <= 44) return shown;
  return shown.substr(0, starts[20]) + "…" + shown.substr(starts[starts.size() - 23]);
}

Frame frame_of(const Chart& chart, Width width) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Series& series : chart.series) {
    std::vector<Point> points = series.points;
    points.push_back(end_of(series));
    for (const Point point : points) {
      xs.push_back(point.x);
      ys.push_back(point.y);
    }
  }
  const int x_ticks =
      *std::max_element(xs.begin(), xs.end()) < 100 && !chart.x.logarithmic ? 18 : 8;
  Frame frame{scale_for(chart.x, xs, x_ticks), scale_for(chart.y, ys, 13)};
  for (const Tick& tick : frame.y.ticks)
    frame.left = std::max(frame.left, padding + 46 + text_width(tick.label, small_size));
  frame.width = width == Width::wide ? wide_plot : narrow_page - frame.left - 2 * padding;
  frame.height =
      std::max(least_height, width == Width::wide ? line_height * chart.series.size() : 0);
  return frame;
}

std::string axes(const Chart& chart, const Frame& frame) {
  std::string grid;
  std::string labels;
  double taken = 0;
  for (const Tick& tick : frame.x.ticks) {
    const double x = frame.at({tick.value, frame.y.low}).x;
    grid += segment({x, frame.top}, {x, frame.bottom()});
    const double half = text_width(tick.label, small_size) / 2 + 4;
    if (x - half < taken) continue;
    taken = x + half;
    labels += svg_text({x, frame.bottom() + 28}, tick.label, {small_size, "middle", true});
  }
  for (const Tick& tick : frame.y.ticks) {
    const double y = frame.at({frame.x.low, tick.value}).y;
    grid += segment({frame.left, y}, {frame.right(), y});
    labels += svg_text({frame.left - 14, y + 6}, tick.label, {small_size, "end", true});
  }
  return path(grid, R"(class="grid" stroke="#dfe3e8")") + labels +
         svg_text({frame.left + frame.width / 2, frame.bottom() + 60}, chart.x.title,
                  {name_size, "middle"}) +
         "<g transform=\"rotate(-90)\">" +
         svg_text({-frame.top - frame.height / 2, padding + 16}, chart.y.title,
                  {name_size, "middle"}) +
         "</g>\n";
}

std::string diagonals(const Frame& frame) {
  std::string svg;
  const std::vector<double> corners{frame.x.low * frame.y.low, frame.x.high * frame.y.high};
  for (const Tick& tick : scale_for({.unit = Unit::seconds}, corners, 7).ticks) {
    const double from = std::max(frame.x.low, tick.value / frame.y.high);
    const double to = std::min(frame.x.high, tick.value / frame.y.low);
    if (from >= to) continue;
    const Point start = frame.at({from, tick.value / from});
    const Point end = frame.at({to, tick.value / to});
    svg += path(segment(start, end), guide_paint);
    if (end.x - start.x < 90) continue;
    const double angle = std::atan2(end.y - start.y, end.x - start.x) * 180 / std::numbers::pi;
    svg += fmt::format("<g transform=\"translate({}) rotate({:.1f})\">{}</g>\n", coordinates(start),
                       angle, svg_text({34, -6}, tick.label, {.size = 15, .muted = true}));
  }
  return svg;
}

// Lines that coincide would hide each other's markers, so they take turns.
bool has_turn(const Chart& chart, const Series& series, std::size_t point) {
  std::size_t twins = 0;
  std::size_t turn = 0;
  for (const Series& other : chart.series) {
    if (&other == &series) turn = twins;
    if (!other.is_guide && point < other.points.size() &&
        other.points[point] == series.points[point])
      ++twins;
  }
  return series.points.size() < twins || point % twins == turn;
}

std::string line_of(const Chart& chart, const Series& series, const Frame& frame) {
  Point last = frame.at(series.points.front());
  Point marked{-100, -100};
  std::string steps = "M" + coordinates(last);
  std::string markers;
  for (std::size_t i = 0; i < series.points.size(); ++i) {
    const Point at = frame.at(series.points[i]);
    if (i > 0 && i + 1 < series.points.size() && std::hypot(at.x - last.x, at.y - last.y) < 2)
      continue;
    if (i > 0) steps += (chart.steps ? fmt::format("H{:.1f}L", at.x) : "L") + coordinates(at);
    last = at;
    const bool has_room = std::hypot(at.x - marked.x, at.y - marked.y) > (chart.steps ? 90 : 12);
    if (series.is_guide || !has_room || !has_turn(chart, series, i)) continue;
    markers += marker(series.look, at, chart.equal_products ? 1.8 : 1.15);
    marked = at;
  }
  if (series.is_guide) return path(steps, guide_paint);
  std::string svg =
      path(steps, R"(stroke="currentColor" stroke-width="2.5" stroke-linejoin="round")");
  if (series.bound)
    svg += path(segment(last, frame.at(*series.bound)),
                R"(stroke="currentColor" stroke-width="2" stroke-dasharray="6 5")") +
           marker(series.look, frame.at(*series.bound), 1.15, true);
  return in_color(series.look, svg + markers);
}

struct Legend {
  std::string leaders{};
  std::string names{};
  Point corner{};  // of the whole picture
};

Legend legend_of(const Chart& chart, const Frame& frame, Width width) {
  std::vector<const Series*> order;
  double name_width = 0;
  double detail_width = 0;
  for (const Series& series : chart.series) {
    order.push_back(&series);
    name_width = std::max(name_width, text_width(shortened(series.name), name_size));
    detail_width = std::max(detail_width, text_width(series.detail, small_size));
  }
  // Of lines that end at one height, the one that ends first is named first, then the higher one.
  const auto rank = [](const Series* series) {
    double sum = 0;
    for (const Point point : series->points) sum += point.y;
    return std::tuple(-end_of(*series).y, end_of(*series).x, -sum, series);
  };
  std::sort(order.begin(), order.end(),
            [&](const Series* a, const Series* b) { return rank(a) < rank(b); });
  std::vector<double> places;
  places.reserve(order.size());
  for (const Series* series : order) places.push_back(frame.at(end_of(*series)).y);
  const bool is_wide = width == Width::wide;
  const double below = frame.bottom() + 96;
  places = is_wide ? spread_out(places, line_height, frame.top, frame.bottom())
                   : spread_out(places, line_height, below, below);
  const double x = is_wide ? frame.right() + leader_room : padding + 8;
  Legend legend{.corner = {std::max(x + 26 + name_width + detail_width + padding,
                                    is_wide ? 1040 : narrow_page),
                           std::max(frame.bottom() + 80, places.back() + padding)}};
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Series& series = *order[i];
    const Point end = frame.at(end_of(series));
    if (is_wide && !series.is_guide)
      legend.leaders += in_color(
          series.look,
          path(segment(end, {frame.right() + 8, end.y}) + " " + coordinates({x - 12, places[i]}),
               R"(stroke="currentColor" stroke-dasharray="2 4" opacity="0.7")"));
    legend.names += series.is_guide
                        ? path(segment({x - 10, places[i]}, {x + 10, places[i]}), guide_paint)
                        : in_color(series.look, marker(series.look, {x, places[i]}, 1.35));
    legend.names += svg_text({x + 16, places[i] + 6}, shortened(series.name), {name_size});
    if (!series.detail.empty())
      legend.names += svg_text({x + 26 + name_width, places[i] + 6}, series.detail,
                               {.size = small_size, .muted = true});
  }
  return legend;
}

}  // namespace

std::vector<double> spread_out(const std::vector<double>& wanted, double gap, double least,
                               double most) {
  // Neighbours that would collide join in a block, which sits at the mean of their wishes.
  struct Block {
    double sum;  // of where each member would like the block to start
    double size;
  };
  std::vector<Block> blocks;
  const auto start = [&](Block block) {
    return std::max(least, std::min(block.sum / block.size, most - gap * (block.size - 1)));
  };
  for (const double place : wanted) {
    Block block{place, 1};
    while (!blocks.empty() && start(blocks.back()) + gap * blocks.back().size > start(block)) {
      const Block above = blocks.back();
      blocks.pop_back();
      block = {above.sum + block.sum - gap * above.size * block.size, above.size + block.size};
    }
    blocks.push_back(block);
  }
  std::vector<double> places;
  for (const Block block : blocks)
    for (int i = 0; i < block.size; ++i) places.push_back(start(block) + gap * i);
  return places;
}

std::string to_svg(const Chart& chart, Width width) {
  std::string svg;
  double y = 12;
  for (const std::string& line : wrap(chart.title, width == Width::wide ? 70 : 32))
    svg += svg_text({padding, y += 32}, line, {.size = 26, .bold = true});
  y += 6;
  for (const std::string& line : wrap(chart.subtitle, width == Width::wide ? 110 : 54))
    svg += svg_text({padding, y += 23}, line, {.size = small_size, .muted = true});
  Frame frame = frame_of(chart, width);
  frame.top = y + 32;
  const Legend legend = legend_of(chart, frame, width);
  svg += axes(chart, frame) + (chart.equal_products ? diagonals(frame) : "") + legend.leaders;
  for (const Series& series : chart.series) svg += line_of(chart, series, frame);
  return svg_document(legend.corner.x, legend.corner.y, chart.title, svg + legend.names);
}

}  // namespace nqueens
