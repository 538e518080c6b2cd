#include "harness/programs/languages/functions.hpp"

#include <algorithm>
#include <map>

#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

std::vector<std::string> usual_names(std::optional<Expect> expect) {
  std::vector<std::string> names{"solveNQueens", "solve_n_queens", "solve_nqueens",
                                 "totalNQueens", "total_n_queens", "nQueen"};
  if (expect == Expect::count) std::rotate(names.begin(), names.begin() + 3, names.end());
  return names;
}

// LeetCode's C version returns its sizes through two more parameters. A Python class may take N
// when it is made.
bool takes_size(const Code& code, const Definition& function) {
  if (code.syntax == Syntax::c && function.name == "solveNQueens" && function.required == 3)
    return true;
  if (!function.parameters.empty()) return function.required <= 1;
  return std::any_of(code.definitions.begin(), code.definitions.end(), [&](const Definition& it) {
    return it.name == "__init__" && it.owners == function.owners && it.required == 1;
  });
}

// A method with no parameter gets N through its class.
bool may_mean_size(const Code& code, const Definition& function) {
  const auto takes_other = [&](const Definition& it) {
    const bool gets_n =
        it.token == function.token ||
        (function.parameters.empty() && it.name == "__init__" && it.owners == function.owners);
    return gets_n && !it.parameters.empty() && !is_size_name(it.parameters[0]);
  };
  return std::ranges::none_of(code.definitions, takes_other);
}

// Fills in what it calls, and gives the number of tokens in all of that.
std::size_t follow_calls(const Code& code, LikelyFunction& function) {
  std::multimap<std::string_view, const Definition*> unseen;
  for (const Definition& it : code.definitions)
    if (it.token != function.token) unseen.emplace(it.name, &it);
  std::size_t tokens = 0;
  for (std::vector<const Definition*> open{&function}; !open.empty();) {
    const Definition& caller = *open.back();
    open.pop_back();
    tokens += caller.end - caller.token;
    for (std::size_t i = caller.token + 1; i < caller.end; ++i)
      while (const auto called = unseen.extract(code[i])) {
        function.calls.insert(code[i]);
        open.push_back(called.mapped());
      }
  }
  return tokens;
}

std::vector<LikelyFunction> named(const Code& code, const std::string& name, bool must_take_size) {
  for (const Definition& function : code.definitions)
    if (function.name == name && (!must_take_size || takes_size(code, function)))
      return {{function}};
  // In these languages an assignment or an import defines a function too.
  const bool dynamic = code.syntax == Syntax::python || code.syntax == Syntax::javascript;
  if (dynamic && code.find(name) == nullptr &&
      (code.has(name + " =") || code.has("import " + name)))
    return {{Definition{.name = name, .parameters = {"n"}, .required = 1}}};
  return {};
}

}  // namespace

std::vector<LikelyFunction> likely_functions(const Code& code, const std::string& name,
                                             std::optional<Expect> expect) {
  std::vector<LikelyFunction> likely;
  // If nothing says which of LeetCode's two is wanted, both must be right.
  for (const std::string& wanted : name.empty() ? usual_names(expect) : std::vector{name})
    if (likely.empty() || (!expect && promise_of(likely[0].name) && promise_of(wanted)))
      std::ranges::move(named(code, wanted, true), std::back_inserter(likely));
  if (!likely.empty()) return likely;
  if (!name.empty()) return named(code, name, false);
  constexpr std::size_t most_weighed = 100;
  constexpr std::size_t most_tried = 4;
  std::multimap<std::size_t, LikelyFunction, std::greater<>> by_size;
  for (const Definition& it : code.definitions) {
    const bool is_special = is_listed(it.name, "main constructor __init__") ||
                            (!it.owners.empty() && it.name == it.owners.back());
    if (is_special || by_size.size() == most_weighed || !takes_size(code, it)) continue;
    LikelyFunction function{it};
    const std::size_t tokens = follow_calls(code, function);
    function.is_solver = 2 * tokens > code.tokens.size() && may_mean_size(code, it);
    by_size.emplace(tokens, std::move(function));
  }
  for (auto& [tokens, function] : by_size) likely.push_back(std::move(function));
  narrow(likely, [&](const Definition& it) { return may_mean_size(code, it); });
  likely.resize(std::min(likely.size(), most_tried));
  return likely;
}

std::optional<Expect> promise_of(const std::string& name) {
  if (name == "solveNQueens") return Expect::all;
  return name == "totalNQueens" ? std::optional(Expect::count) : std::nullopt;
}

std::string usual_function_names() { return either(usual_names(std::nullopt)); }

}  // namespace nqueens::programs
