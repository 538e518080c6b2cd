#include "harness/render/look.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/render/grid.hpp"

namespace nqueens {
namespace {

// Okabe and Ito's palette for colour-blind readers, less its yellow, which a projector loses.
constexpr std::array colors{"#0072b2", "#d55e00", "#009e73", "#1b1f24",
                            "#cc79a7", "#e69f00", "#56b4e9"};

// Circle, square, triangle, diamond, cross, triangle on its tip, plus and star.
constexpr std::array shapes{
    "M-5,0a5,5 0 1 0 10,0a5,5 0 1 0-10,0z",
    "M-4.5-4.5h9v9h-9z",
    "M0-6 6,5H-6z",
    "M0-6.5 6.5,0 0,6.5-6.5,0z",
    "M0-2 4-6 6-4 2,0 6,4 4,6 0,2-4,6-6,4-2,0-6-4-4-6z",
    "M0,6 6-5H-6z",
    "M-1.5-6.5h3v5h5v3h-5v5h-3v-5h-5v-3h5z",
    "M0-7 1.8-2.4 6.7-2.2 2.9,.9 4.1,5.7 0,3-4.1,5.7-2.9,.9-6.7-2.2-1.8-2.4z"};

// The two sizes have no common factor, so the remainders of a look give every pair once.
constexpr Look look_count = colors.size() * shapes.size();

// Solvers that are often shown together are neighbours, and so differ in colour and marker. A
// solver needs no place here: any other name picks a look that is free.
constexpr std::array<std::string_view, 25> usual{"naive",
                                                 "hash-set",
                                                 "diagonal-arrays",
                                                 "bitmask",
                                                 "forward-checking",
                                                 "dancing-links",
                                                 "parity-product",
                                                 "arc-consistency",
                                                 "mrv",
                                                 "symmetric",
                                                 "permutations",
                                                 "color-split",
                                                 "construction",
                                                 "las-vegas",
                                                 "random-restart",
                                                 "min-conflicts",
                                                 "hill-climbing",
                                                 "swap-repair",
                                                 "annealing",
                                                 "genetic",
                                                 "beam",
                                                 "textbook-min-conflicts",
                                                 "iterative",
                                                 "completion",
                                                 "backjumping"};

// A colour and a marker that few solvers of this file have, least of all its fellow variants.
Look free_look(const std::string& name, const std::map<std::string, Look>& given) {
  const std::string family = name.substr(0, name.find(':'));
  const auto crowding = [&](Look look) {
    int clashes = 0;
    for (const auto& [other, taken] : given) {
      const int weight = other.starts_with(family) ? 10 : 1;
      if (taken % colors.size() == look % colors.size()) clashes += 3 * weight;
      if (taken % shapes.size() == look % shapes.size()) clashes += weight;
      if (taken == look) clashes += 1'000'000;
    }
    return clashes;
  };
  Look best = usual.size();
  for (Look look = 0; look < look_count; ++look)
    if (crowding(look) < crowding(best)) best = look;
  return best;
}

}  // namespace

std::map<std::string, Look> looks_of(const Results& results) {
  std::vector<std::string> names = solver_names(results);
  std::sort(names.begin(), names.end());
  std::map<std::string, Look> looks;
  for (Look look = 0; look < usual.size(); ++look)
    if (std::binary_search(names.begin(), names.end(), usual[look]))
      looks.emplace(usual[look], look);
  for (const std::string& name : names)
    if (!looks.contains(name))
      looks.emplace(name, looks.size() < look_count ? free_look(name, looks) : looks.size());
  return looks;
}

bool is_built_in(std::string_view name) {
  return std::find(usual.begin(), usual.end(), name) != usual.end();
}

std::string in_color(Look look, const std::string& body) {
  const std::size_t color = look % colors.size();
  return fmt::format("<g class=\"color{}\" color=\"{}\">\n{}</g>\n", color, colors[color], body);
}

std::string marker(Look look, Point at, double scale, bool hollow) {
  return fmt::format("<path transform=\"translate({}) scale({})\" d=\"{}\" {}/>\n", coordinates(at),
                     scale, shapes[look % shapes.size()],
                     hollow
                         ? R"(class="paper" fill="#fff" stroke="currentColor" stroke-width="1.4")"
                         : R"(fill="currentColor")");
}

}  // namespace nqueens
