// Counts for several sizes, as a table or as one row.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include "harness/programs/output/reading.hpp"
#include "harness/programs/output/series.hpp"
#include "harness/programs/output/tokens.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

// The titles of the columns after the first, if the line has as many.
std::vector<std::string> titles_of(std::string_view line, std::size_t columns) {
  for (const char* gap : {"|", "\t", ",", ";", "  ", " "}) {
    std::vector<std::string> titles;
    for (std::size_t at = 0, end = 0; at < line.size(); at = end + 1) {
      end = std::min(line.find(gap, at), line.size());
      if (const std::string_view title = trim(line.substr(at, end - at)); !title.empty())
        titles.push_back(words_of(title));
    }
    if (titles.size() == columns + 1) return {titles.begin() + 1, titles.end()};
  }
  return {};
}

// Each figure becomes a line, under its title if there is one, and is read as any other.
std::string row_as_text(std::string_view rest, const std::vector<Token>& figures,
                        std::string_view header) {
  if (figures.empty() || !words_of(rest.substr(0, figures[0].begin)).empty())
    return std::string(rest);
  const std::vector<std::string> titles = titles_of(header, figures.size());
  std::string text;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const std::size_t end = i + 1 < figures.size() ? figures[i + 1].begin : rest.size();
    const std::string unit = words_of(rest.substr(figures[i].end(), end - figures[i].end()));
    text += fmt::format("{}{} {}\n", titles.empty() ? "" : titles[i] + ": ", figures[i].text, unit);
  }
  return text;
}

// A spreadsheet may write 12 as 12.0 or 1.2E+01. It is -1 if the row starts with no size.
int row_size(const Token& first) {
  if (first.is_number()) return first.value();
  if (first.kind != Token::Kind::measure) return -1;
  const std::string text(first.text);
  char* end = nullptr;
  const double size = std::strtod(text.c_str(), &end);
  const bool is_whole = *end == '\0' && size >= 1 && size < 1e9 && size == std::floor(size);
  return is_whole ? static_cast<int>(size) : -1;
}

std::size_t count_fields(std::string_view line) {
  std::size_t fields = 0;
  for (std::size_t at = 0; (at = line.find_first_not_of(" \t,;|", at)) != line.npos; ++fields)
    at = line.find_first_of(" \t,;|", at);
  return fields;
}

// `place` is that of the size among the figures of a line. Unless it is the first, no other line
// may have a whole number.
std::vector<Output> rows_by_figure(std::string_view text, std::size_t place) {
  std::vector<std::vector<Output>> sweeps(most_sweeps);
  std::map<int, std::size_t> times;
  std::string_view header;
  std::string_view model;  // the last row or header
  std::size_t number = 1;
  for (std::size_t at = 0; at < text.size(); at += line_at(text, at).size() + 1) {
    const std::string_view line = line_at(text, at).substr(0, 1000);
    const std::size_t first_line = std::exchange(number, number + 1 + count_line_ends(line));
    const std::vector<Token> figures = figures_of(line, 0);
    if (figures.empty() && has_word(line)) header = line;
    // A row may have a word in place of its count.
    const bool is_row =
        figures.size() > 1 || (figures.size() == 1 && count_fields(line) == count_fields(model));
    if (is_row || line == header) model = line;
    const int n = is_row && place < figures.size() ? row_size(figures[place]) : 0;
    const bool has_size = n >= 1 && n <= largest_tried_n;
    if (!has_size && place > 0 && std::ranges::any_of(figures, &Token::is_number)) return {};
    if (!has_size) continue;
    if (times[n] == most_sweeps) return {};
    const Token& size = figures[place];
    const std::string rest = std::string(line).erase(size.begin, size.text.size());
    sweeps[times[n]++].push_back({Problem(n),
                                  row_as_text(rest, figures_of(rest, 0), place == 0 ? header : ""),
                                  first_line, std::string(trim(line))});
  }
  std::vector<Output> rows;
  for (std::vector<Output>& sweep : sweeps) std::ranges::move(sweep, std::back_inserter(rows));
  return rows;
}

// {4: 2, 5: 10, 6: 4}, with as much between each size and its count, and no other whole number.
std::vector<Output> rows_of_pairs(std::string_view text) {
  std::vector<Token> figures = figures_of(text, 0);
  std::erase_if(figures, [](const Token& figure) { return !figure.is_number(); });
  if (figures.size() % 2 != 0) return {};
  const auto link = [&](std::size_t i) {
    int tokens = 0;
    for (Token at = figures[i]; at && at.begin < figures[i + 1].begin;
         at = token_at(text, at.end()))
      ++tokens;
    return tokens;
  };
  std::vector<Output> rows;
  for (std::size_t i = 0; i < figures.size(); i += 2) {
    const int n = figures[i].value();
    if (link(i) != link(0) || n > largest_tried_n || n <= (i == 0 ? 0 : figures[i - 2].value()))
      return {};
    const Token& count = figures[i + 1];
    rows.push_back({Problem(n), std::string(count.text),
                    1 + count_line_ends(text.substr(0, count.begin)),
                    fmt::format("{}: {}", n, count.text)});
  }
  return rows;
}

}  // namespace

std::vector<Output> split_table(std::string_view text, std::size_t first_line) {
  std::vector<Output> rows;
  std::string_view header;
  std::size_t columns = 0;  // of the first row that has figures, after its size
  int readable = 0;
  std::size_t number = first_line;
  for (std::size_t at = 0; at < text.size(); ++number) {
    const std::string_view whole = line_at(text, at);
    const std::string_view line = whole.substr(0, 1000);
    at += whole.size() + 1;
    if (is_any(soft_break, whole)) number += count_line_ends(whole);
    Token size = token_at(line, 0);
    if (size.is_mark("|([\"")) size = token_at(line, size.end());
    const int n = row_size(size);
    if (n < 0 && rows.empty() && has_word(line)) header = line;
    // A line that is laid out as the row above it is a row, whatever it starts with.
    if (n < 0 && readable > 0 && rows.back().first_line + 1 == number && !is_any(':', line) &&
        count_fields(line) == count_fields(rows.back().row) && !figures_of(line, 0).empty())
      rows.back().stray_row = quote_of(line, number);
    // A sentence may give the count of one more size.
    if (const int more = n < 0 && readable > 1 ? named_size(line).value_or(0) : 0;
        more > 0 && more <= largest_tried_n && more > rows.back().problem.n() &&
        !numbers_of({line, more}).empty())
      rows.push_back({Problem(more), std::string(line), number, std::string(trim(line))});
    if (n <= 0) continue;
    const std::string_view rest = line.substr(size.end());
    // A space parts thousands only where the row would otherwise have columns to spare.
    const std::vector<Token> figures =
        figures_of(rest, figures_of(rest, n).size() == columns ? n : 0);
    // Before the table, "8 queens" is a title. A row with no figure must fit in with the others.
    if (readable == 0 && !rows.empty() && n <= rows.back().problem.n()) rows.clear();
    const bool fits = n <= largest_tried_n && (rows.empty() || n > rows.back().problem.n());
    if (!fits && !figures.empty()) return {};
    if (!fits || (figures.empty() && named_size(line))) continue;
    if (!figures.empty() && readable++ == 0) columns = figures.size();
    rows.push_back(
        {Problem(n), row_as_text(rest, figures, header), number, std::string(trim(line))});
  }
  return readable < 2 || rows.size() < 3 ? std::vector<Output>{} : rows;
}

std::vector<std::vector<Output>> split_comparison(std::string_view text) {
  constexpr std::size_t most_bytes = 1 << 16;
  if (text.size() > most_bytes) return {};
  std::vector<std::vector<Output>> tables{rows_by_figure(text, 0), rows_by_figure(text, 1),
                                          rows_by_figure(text, 2), rows_of_pairs(text)};
  std::erase_if(tables, [](const std::vector<Output>& rows) { return rows.size() < 3; });
  return tables;
}

std::vector<Output> split_row_of_counts(std::string_view text) {
  constexpr std::size_t least_counts = 4;
  constexpr std::size_t most_bytes = 2000;
  if (text.size() > most_bytes) return {};
  std::vector<std::vector<Token>> runs(1);
  for (Token token = token_at(text, 0); token; token = token_at(text, token.end())) {
    if (token.is_number())
      runs.back().push_back(token);
    else if (!token.is_mark(",;|") && !runs.back().empty())
      runs.emplace_back();
  }
  const auto is_long = [](const std::vector<Token>& run) { return run.size() >= least_counts; };
  auto row = std::ranges::find_if(runs, is_long);
  const auto long_runs = std::ranges::count_if(runs, is_long);
  if (long_runs == 0 || long_runs > 2) return {};
  const int length = static_cast<int>(row->size());
  std::optional<int> first;
  if (long_runs == 2) {  // a row of sizes above the counts
    first = (*row)[0].value();
    for (int i = 0; i < length; ++i)
      if ((*row)[i].value() != *first + i) return {};
    row = std::find_if(row + 1, runs.end(), is_long);
    if (std::ssize(*row) != length) return {};
  }
  // A board has no number above its length, and its wrong twin seldom has.
  const auto is_large = [&](const Token& number) { return number.value() > length + 1; };
  const bool large = std::any_of(row->begin(), row->end(), is_large);
  // After "0 to 7", numbers that all differ are columns, as the first counts have two zeros.
  const bool repeats = std::ranges::count(*row, "0", &Token::text) > 1;
  if (!first && row - runs.begin() >= 2 &&
      row[-1].back().value() - row[-2].back().value() + 1 == length &&
      (large || repeats || row[-2].back().value() > 1))
    first = row[-2].back().value();
  if (!first && large && length > 4 && (*row)[0].value() == 1 && (*row)[2].value() == 0 &&
      (*row)[3].value() <= 2)
    first = (*row)[1].value() == 1 ? 0 : 1;
  if (!first || *first < 0 || *first > 100) return {};
  std::vector<Output> outputs;
  for (int i = *first == 0 ? 1 : 0; i < length; ++i) {
    const Token& count = (*row)[i];
    outputs.push_back({Problem(*first + i), std::string(count.text),
                       1 + count_line_ends(text.substr(0, count.begin)),
                       std::string(trim(line_at(text, count.begin)))});
  }
  return outputs;
}

}  // namespace nqueens::programs
