#include "harness/programs/languages/definitions.hpp"

#include <algorithm>
#include <cctype>

#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

constexpr std::size_t deepest_owner = 16;

bool is_identifier(const std::string& text) {
  const auto first = static_cast<unsigned char>(text[0]);
  return std::isalpha(first) != 0 || first == '_' || first >= 0x80;  // or a letter of any script
}

// A parameter's name is the last one before its annotation or default.
void read_parameters(const Code& code, std::size_t from, std::size_t to, Definition& definition) {
  std::string name;
  bool named = false;
  bool optional = false;
  int angles = 0;
  for (std::size_t i = from; i <= to; ++i) {
    if (i == to || (code[i] == "," && angles <= 0)) {
      if (!name.empty() && !is_listed(name, "self cls void")) {
        definition.parameters.push_back(name);
        definition.required += optional ? 0 : 1;
      }
      name.clear();
      named = optional = false;
    } else if (is_listed(code[i], "( [ {")) {
      i = std::min(code.closer(i), to - 1);
    } else {
      const bool python = code.syntax == Syntax::python;
      angles += code[i] == "<" ? 1 : code[i] == ">" ? -1 : 0;
      optional = optional || code[i] == "=" || (python && code[i] == "*");
      named = named || code[i] == "=" || (python && code[i] == ":");
      if (!named && is_identifier(code[i])) name = code[i];
    }
  }
}

// The first token after the statement at `start` and all that is indented under it.
std::size_t end_of_block(const Code& code, std::size_t start) {
  std::size_t i = start + 1;
  for (; i < code.tokens.size(); ++i) {
    const CodeToken& token = code.tokens[i];
    if (token.line > code.tokens[i - 1].line && token.column <= code.tokens[start].column) break;
    if (is_listed(token.text, "( [ {")) i = code.closer(i);
  }
  return std::min(i, code.tokens.size());
}

std::vector<Definition> python_definitions(const Code& code) {
  std::vector<Definition> found;
  std::string owner;
  std::size_t owner_end = 0;
  for (std::size_t i = 0; i < code.tokens.size(); ++i) {
    if (code[i] == "class" && i >= owner_end) {
      owner = code[i + 1];
      owner_end = end_of_block(code, i);
    }
    const bool lambda = code.matches(i + 1, "= lambda") && code.tokens[i].column == 0;
    if (!lambda && (code[i] != "def" || code[i + 2] != "(")) continue;
    Definition definition{.is_method = i < owner_end, .token = lambda ? i : i + 1};
    definition.name = code[definition.token];
    definition.end = end_of_block(code, i);
    if (definition.is_method) definition.owners = {owner};
    std::size_t close = lambda ? i + 3 : code.closer(i + 2);
    while (lambda && close < definition.end && code[close] != ":") ++close;
    read_parameters(code, i + 3, close, definition);
    i = definition.end - 1;
    found.push_back(std::move(definition));
  }
  return found;
}

// Fills in the parameters and the end, if a function is defined under the name at `token`.
bool read_function(const Code& code, Definition& definition) {
  std::size_t open = definition.token + 1;
  const bool assigned = code.syntax == Syntax::javascript && is_listed(code[open], "= :");
  if (assigned)
    for (++open; is_listed(code[open], "async function *") || code[open - 1] == "function";) {
      if (code[open] == "(" || code[open].empty()) break;
      ++open;
    }
  const bool bare = assigned && code.matches(open + 1, "= >");  // n => ...
  if (!bare && code[open] != "(") return false;
  const std::size_t close = bare ? open : code.closer(open);
  const bool arrow = assigned && code.matches(close + 1, "= >");
  std::size_t body = close + (arrow ? 3 : 1);
  if (code.syntax != Syntax::javascript &&
      is_listed(code[body], "const noexcept throw throws override try : -"))
    for (; body < code.tokens.size() && !is_listed(code[body], "{ ; }");) ++body;
  if (!arrow && code[body] != "{") return false;
  read_parameters(code, bare ? open : open + 1, bare ? open + 1 : close, definition);
  definition.end = code[body] == "{" ? code.closer(body) + 1 : body;
  return true;
}

std::vector<Definition> braced_definitions(const Code& code) {
  struct Owner {
    std::string name;
    bool is_class;
    std::size_t end;
  };
  std::vector<Definition> found;
  std::vector<Owner> owners;
  Owner next{};
  for (std::size_t i = 0; i < code.tokens.size(); ++i) {
    while (!owners.empty() && owners.back().end < i) owners.pop_back();
    if (is_listed(code[i], "class struct interface enum namespace") && is_identifier(code[i + 1]))
      next = {code[i + 1], code[i] != "namespace", 0};
    if (code[i] == "{" && !next.name.empty() && owners.size() < deepest_owner)
      owners.push_back({next.name, next.is_class, code.closer(i)});
    if (is_listed(code[i], "{ ; (")) next = {};
    Definition definition{.name = code[i], .token = i};
    if (!is_identifier(code[i]) ||
        is_listed(code[i], "if for while switch catch function synchronized return") ||
        !read_function(code, definition))
      continue;
    for (const Owner& owner : owners) definition.owners.push_back(owner.name);
    definition.is_method = !owners.empty() && owners.back().is_class;
    if (code.matches(i - 2, ": :") && !is_listed(code[i - 3], "public private")) {
      definition.owners.push_back(code[i - 3]);
      definition.is_method = !code.has("namespace " + code[i - 3]);
    }
    i = definition.end - 1;
    next = {};
    found.push_back(std::move(definition));
  }
  return found;
}

}  // namespace

std::vector<Definition> definitions_in(const Code& code) {
  return code.syntax == Syntax::python ? python_definitions(code) : braced_definitions(code);
}

}  // namespace nqueens::programs
