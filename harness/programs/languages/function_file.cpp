#include "harness/programs/languages/function_file.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "harness/programs/languages/code.hpp"
#include "harness/programs/languages/notebook.hpp"
#include "harness/programs/run/scratch.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

namespace fs = std::filesystem;

void find_imports(const std::set<std::string>& words, Syntax syntax, const fs::path& folder,
                  std::vector<fs::path>& files) {
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; at != end; at.increment(error)) {
    const fs::path& path = at->path();
    if (at->is_symlink(error) || !(words.contains(path.stem()) || path.stem() == "__init__"))
      continue;
    if (at->is_directory(error))
      find_imports(words, syntax, path, files);
    else if ((syntax_of(path) == syntax || (syntax == Syntax::c && path.extension() == ".h")) &&
             !is_notebook(path) && at->file_size(error) <= megabyte &&
             std::find(files.begin(), files.end(), path) == files.end())
      files.push_back(path);
  }
}

// What a C or C++ header declares may be defined in a file of any name. That file has the header
// too, and a function that the others use but lack.
void find_implementations(std::vector<fs::path>& files) {
  std::set<std::string> headers;
  std::set<std::string> lacking;
  std::vector<Code> known;
  for (const fs::path& file : files) {
    headers.merge(known.emplace_back(read_code(file)).imports());
    for (const CodeToken& token : known.back().tokens) lacking.insert(token.text);
  }
  for (const Code& code : known)
    for (const Definition& definition : code.definitions) lacking.erase(definition.name);
  const auto is_shared = [&](const std::string& word) { return headers.contains(word); };
  const auto is_lacking = [&](const Definition& one) { return lacking.contains(one.name); };
  std::error_code error;
  for (fs::directory_iterator at(files[0].parent_path(), error), end; at != end;
       at.increment(error)) {
    if (at->path().extension() != files[0].extension() || at->is_symlink(error) ||
        at->file_size(error) > megabyte)
      continue;
    const Code code = read_code(at->path());
    if (code.find("main") == nullptr && std::ranges::any_of(code.imports(), is_shared) &&
        std::ranges::any_of(code.definitions, is_lacking))
      files.push_back(at->path());
  }
}

}  // namespace

std::vector<std::string> imported_files(const std::string& file) {
  std::vector<fs::path> files{fs::absolute(file)};
  const fs::path top = files[0].parent_path();
  std::vector<std::string> names;
  for (std::size_t i = 0; i < files.size() && syntax_of(file) != Syntax::other; ++i) {
    if (i > 0) names.push_back(files[i].lexically_relative(top));
    try {
      const std::set<std::string> words = read_code(files[i]).imports();
      for (const fs::path& folder : std::set{top, files[i].parent_path()})
        find_imports(words, syntax_of(file), folder, files);
      if (i > 0 && i + 1 == files.size() && is_c_or_cpp(syntax_of(file)))
        find_implementations(files);
    } catch (const InputError&) {
      continue;  // it is reported when the copy is read
    }
  }
  return names;
}

Sources with_function_file(const std::string& file, Sources sources) {
  const fs::path path = fs::absolute(file);
  if (syntax_of(file) == Syntax::other)
    refuse(
        "there is no driver for {}; give a .py, .ipynb, .java, .c, .cpp or .js file, or use "
        "--command",
        quote(path.filename().string()));
  sources.folder = sources.scratch + "/work";
  sources.main = "." / path.filename();
  sources.pattern.clear();
  sources.command = {};
  sources.form = CodeForm::function;
  make_folder(sources.folder);
  rewrite_private_file(sources.folder / path.filename(), read_file(file, largest_notebook));
  for (const std::string& name : imported_files(file)) {
    const fs::path copy = fs::path(sources.folder) / name;
    make_folder(copy.parent_path());
    rewrite_private_file(copy, read_file(path.parent_path() / name, megabyte));
  }
  return sources;
}

}  // namespace nqueens::programs
