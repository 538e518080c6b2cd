#include "harness/render/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/render/findings.hpp"
#include "harness/render/plots.hpp"
#include "harness/render/tables.hpp"
#include "harness/render/verdicts.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>N-Queens solvers compared</title>
<style>
:root { color-scheme: light dark;
  --paper: #fff; --ink: #1b1f24; --muted: #555c66; --rule: #dfe3e8; --tint: #f4f6f8; --link: #0064a0; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #e8eaed; --muted: #a3abb6; --rule: #333942; --tint: #1e232a; --link: #7cc4f0; }
  .color0 { color: #3d85e0; }
}
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 72rem;
  font: 1rem/1.5 system-ui, sans-serif; background: var(--paper); color: var(--ink); }
h1 { margin: 0; line-height: 1.2; }
h2 { margin-top: 3rem; padding-bottom: .3rem; border-bottom: 2px solid var(--rule); }
header p, figure p { color: var(--muted); margin: .4rem 0; font-size: .9rem; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.4rem; margin-top: 1rem; }
a { color: var(--link); }
li { margin: .5rem 0; max-width: 56rem; overflow-wrap: anywhere; }
figure { margin: 2rem 0; }
figcaption { font-weight: 600; font-size: 1.1rem; margin-bottom: .4rem; }
.scroll, pre { overflow-x: auto; }
/* A shadow shows at the right edge until the end of the table has scrolled in and covers it. */
.scroll { background:
  linear-gradient(to left, var(--paper) 60%, transparent) right / 3rem 100% no-repeat local,
  linear-gradient(to left, #8889, transparent) right / 1.2rem 100% no-repeat scroll; }
/* The hint has a height only while the table is wider than the page. */
p.hint { margin: 0; overflow: hidden; text-align: right; color: var(--link);
  height: clamp(0px, (var(--wide) - min(100vw - 2rem, 72rem)) * 99, 1.5rem); }
pre { background: var(--tint); padding: 1rem; }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap; vertical-align: top; }
.words { text-align: left; }
td.words { white-space: normal; min-width: 6rem; }
thead th { border-bottom: 2px solid var(--muted); }
tbody th { font-weight: 500; }
tbody tr:nth-child(even) { background: #8881; }
th:first-child { position: sticky; left: 0; background: var(--paper); }
tbody tr:nth-child(even) th:first-child { background: var(--tint); }
svg { display: block; max-width: min(100%, 64rem); height: auto; }
.narrow { display: none; }
.paper { fill: var(--paper); } .ink { fill: var(--ink); } .muted { fill: var(--muted); }
.grid { stroke: var(--rule); } .color3 { color: var(--ink); }
@media screen and (max-width: 48rem) {
  .wide { display: none; }
  .narrow { display: block; margin-left: -.8rem; margin-right: -.8rem; }
  th:first-child { white-space: normal; min-width: 7rem; overflow-wrap: anywhere; }
  #solvers .hint, #solvers thead { display: none; }
  #solvers th, #solvers td { display: block; }
  #solvers th { font-weight: 700; }
}
@media print {
  @page { size: landscape; margin: 12mm; }
  body { max-width: none; padding: 0; font-size: 10pt; }
  nav, .hint { display: none; }
  .scroll { background: none; }
  h2, figcaption { break-after: avoid; }
  figure, tr { break-inside: avoid; }
  .scroll, pre { overflow: visible; }
  table { font-size: 8pt; }
  th, td { padding: .1rem .3rem; white-space: normal; }
  th:first-child { position: static; }
  svg { max-width: 100%; max-height: 150mm; }
}
</style>
</head>
<body>
)";

struct Page {
  std::string links{};
  std::string sections{};

  void add(std::string_view id, const std::string& heading, const std::string& body) {
    if (body.empty()) return;
    links += fmt::format("<a href=\"#{}\">{}</a>\n", id, heading);
    sections += fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n{}</section>\n", id, heading, body);
  }
};

// A guess in rem, as the viewer picks the font. Names and sentences wrap, and numbers do not.
double least_width(const Table& table) {
  double width = 8.2;
  for (std::size_t i = 1; i < table.columns.size(); ++i) {
    std::size_t letters = display_width(table.columns[i].heading);
    for (const auto& row : table.rows) letters = std::max(letters, display_width(row[i]));
    width += 1.2 + (table.columns[i].numeric ? 0.52 * static_cast<double>(letters) : 6);
  }
  return width;
}

std::string figure(const Table& table) {
  if (table.rows.empty()) return {};
  std::string html = to_html(table);
  return html.insert(
      html.find("<div class=\"scroll\""),
      fmt::format("<p class=\"hint\" style=\"--wide: {:.0f}rem\" aria-hidden=\"true\">Scroll "
                  "sideways for more →</p>\n",
                  least_width(table)));
}

std::string findings_html(const Results& results, const View& view) {
  std::string items;
  for (const std::string& line : findings(results, view))
    items += "<li>" + escape_xml(line) + "</li>\n";
  return items.empty() ? "" : "<ul>\n" + items + "</ul>\n";
}

std::string verdicts_html(const std::vector<Verdict>& verdicts) {
  std::string html = figure(verdict_table(verdicts));
  for (const Verdict& verdict : verdicts)
    if (verdict.finding) html += "<pre>" + escape_xml(failure_text(verdict)) + "</pre>\n";
  return html;
}

}  // namespace

std::string html_report(const Results& results, const View& view) {
  Page page;
  page.add("findings", "Findings", findings_html(results, view));
  const std::vector<Plot> plots = all_plots(results, view);
  for (const Grid& grid : choose_grids(results, view)) {
    std::string body;
    for (const Plot& plot : plots)
      if (plot.task == grid.task)
        body += fmt::format(
            "<figure class=\"wide\">\n{}</figure>\n<figure class=\"narrow\">\n{}</figure>\n",
            to_svg(plot.chart), to_svg(plot.chart, Width::narrow));
    for (const Table& table : grid_tables(grid, view.metric)) body += figure(table);
    page.add(to_string(grid.task),
             grid.task == Task::count ? "Counting all solutions" : "Finding one solution", body);
  }
  page.add("verification", "Verification", verdicts_html(chosen_verdicts(results, view)));
  page.add("solvers", "Solvers", figure(solver_table(results, view)));
  page.add("machine", "Machine and command", figure(machine_table(results)));
  std::vector<std::string> facts{results.machine.cpu, results.machine.instructions,
                                 results.build.compiler, results.settings.date};
  for (const Origin& origin : results.origins) facts.push_back("@" + origin.label);
  std::erase(facts, "");
  return fmt::format(
      "{}<header>\n<h1>N-Queens solvers "
      "compared</h1>\n<p>{}</p>\n<nav>\n{}</nav>\n</header>\n<main>\n{}</main>\n</body>\n</html>\n",
      head, escape_xml(join(facts, " · ")), page.links, page.sections);
}

}  // namespace nqueens
