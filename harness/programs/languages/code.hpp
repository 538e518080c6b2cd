// What a source file defines and does, as far as its tokens tell. This is no parser: where it
// matters, a guess made here is tried by running.
#pragma once

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens::programs {

enum class Syntax { other, python, java, c, cpp, javascript };

inline bool is_c_or_cpp(Syntax syntax) { return syntax == Syntax::c || syntax == Syntax::cpp; }

/// By the file's extension. A notebook is Python, and a header is C++.
Syntax syntax_of(const std::string& file);

/// A name, a number or one other character. Comments are left out, and a string is one `"`.
struct CodeToken {
  std::string text{};
  std::size_t at = 0;  ///< in the source
  int line = 1;
  int column = 0;
};

struct Definition {
  std::string name{};
  std::vector<std::string> owners{};      ///< the classes and namespaces around it, outermost first
  bool is_method = false;                 ///< the last owner is a class
  std::vector<std::string> parameters{};  ///< their names, without self
  std::size_t required = 0;               ///< those with no default
  std::size_t token = 0;                  ///< of its name
  std::size_t end = 0;                    ///< the token after its body
};

struct Code {
  Code(std::string source_text, Syntax its_syntax);

  /// Empty outside the file, so that neighbours can be looked at without a test.
  const std::string& operator[](std::size_t token) const;

  /// Whether these tokens, with spaces between, start at `token`: "int ( input".
  bool matches(std::size_t token, std::string_view phrase) const;
  bool has(std::string_view phrase) const;

  /// The token that closes the bracket at `token`, or the number of tokens.
  std::size_t closer(std::size_t token) const { return closers[token]; }

  const Definition* find(std::string_view name) const;

  /// Whether it looks at its arguments, or reads a value from its input.
  bool reads_input() const;

  /// Whether it has functions, but calls none of them from outside one.
  bool only_defines() const;

  /// Python's `print` without parentheses.
  bool has_print_statement() const;

  /// The words in its imports and includes. Among them are the stem of each file that it imports,
  /// and the name of each folder on the way.
  std::set<std::string> imports() const;

  std::string source;
  Syntax syntax;
  std::vector<CodeToken> tokens;
  std::vector<std::size_t> closers;
  std::vector<Definition> definitions;  ///< but for those inside other functions
};

/// Of a source file of up to 1 MB, or of a notebook's cells.
Code read_code(const std::string& path);

/// n, size, BOARD_SIZE, numQueens and the like.
bool is_size_name(std::string_view name);

/// Keeps those that pass the test, unless none does.
template <class Item, class Test>
void narrow(std::vector<Item>& items, Test test) {
  std::vector<Item> kept;
  std::copy_if(items.begin(), items.end(), std::back_inserter(kept), test);
  if (!kept.empty()) items = std::move(kept);
}

}  // namespace nqueens::programs
