// Each solver's colour and marker. No two of 56 solvers share both.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "harness/render/svg.hpp"
#include "harness/results/results.hpp"

namespace nqueens {

using Look = std::size_t;

/// The choice ignores all filters, and for a built-in solver it ignores the file too.
std::map<std::string, Look> looks_of(const Results& results);

/// By the name alone, so that a report does not depend on the program that renders it.
bool is_built_in(std::string_view name);

/// Wraps SVG that paints with `currentColor`.
std::string in_color(Look look, const std::string& body);

std::string marker(Look look, Point at, double scale = 1, bool hollow = false);

}  // namespace nqueens
