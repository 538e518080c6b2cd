#include "harness/programs/languages/notebook.hpp"

#include <nlohmann/json.hpp>

#include "harness/programs/languages/prepare.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

using Json = nlohmann::json;

const Json& member(const Json& node, const char* key) {
  static const Json nothing;
  return node.is_object() && node.contains(key) ? node[key] : nothing;
}

// The format allows one string or a list of lines.
std::string text_in(const Json& node) {
  if (node.is_string()) return node;
  std::string text;
  for (const Json& line : node)
    if (line.is_string()) text += line.get<std::string>();
  return text;
}

std::string whole_lines(std::string text) {
  if (!text.empty() && text.back() != '\n') text += '\n';
  return text;
}

Json parse_notebook(std::string_view text, const std::string& name) {
  constexpr int deepest = 64;
  const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) {
    return depth < deepest;
  };
  Json notebook = Json::parse(text, is_shallow, false);
  if (!member(notebook, "cells").is_array())
    throw UnclearSources(fmt::format(
        "{} is not a whole notebook of format 4; save it again in Jupyter", quote(name)));
  return notebook;
}

std::vector<Json> code_cells(const Json& notebook) {
  std::vector<Json> cells;
  for (const Json& cell : member(notebook, "cells"))
    if (member(cell, "cell_type") == "code") cells.push_back(cell);
  return cells;
}

}  // namespace

bool is_notebook(const std::string& path) { return lowercase(path).ends_with(".ipynb"); }

std::string notebook_code(std::string_view text, const std::string& name) {
  const Json notebook = parse_notebook(text, name);
  const Json& about = member(notebook, "metadata");
  for (const std::string& language : {text_in(member(member(about, "kernelspec"), "language")),
                                      text_in(member(member(about, "language_info"), "name"))})
    if (!language.empty() && lowercase(language).find("python") == std::string::npos)
      throw UnclearSources(fmt::format("{} is a notebook in {}, and only those in Python are run",
                                       quote(name), quote(language)));
  std::string code;
  for (const Json& cell : code_cells(notebook))
    code += "# -- cell --\n" + whole_lines(text_in(member(cell, "source")));
  return code;
}

std::string notebook_output(std::string_view text, const std::string& name) {
  std::string shown;
  for (const Json& cell : code_cells(parse_notebook(text, name))) {
    for (const Json& output : member(cell, "outputs")) {
      const Json& data = member(output, "data");
      if (member(output, "output_type") == "error")
        shown = whole_lines(std::move(shown)) + text_in(member(output, "ename")) + ": " +
                text_in(member(output, "evalue")) + "\n";
      else if (member(output, "name") == "stdout")
        shown += text_in(member(output, "text"));
      else if (member(data, "image/png").is_null() && member(data, "image/svg+xml").is_null())
        shown += whole_lines(text_in(member(data, "text/plain")));
    }
    shown = whole_lines(std::move(shown));
  }
  return shown;
}

}  // namespace nqueens::programs
