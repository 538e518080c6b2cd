#include "harness/programs/languages/project.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "harness/programs/languages/functions.hpp"
#include "harness/programs/languages/notebook.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_sources = 200;
constexpr std::size_t most_mains = 4;

bool name_matches(const std::string& pattern, const fs::path& file) {
  return fnmatch(pattern.c_str(), file.filename().c_str(), 0) == 0;
}

bool has_extension(const fs::path& file, std::string_view extensions) {
  return is_listed(lowercase(file.extension().string()), extensions);
}

bool is_header(const std::string& file) { return has_extension(file, ".h .hpp"); }

bool is_any_source(const std::string& file) {
  return !is_header(file) &&
         (syntax_of(file) != Syntax::other ||
          has_extension(file,
                        ".ts .rs .go .rb .pl .hs .ml .kt .scala .cs .swift .lua .php .jl .r .sh "
                        ".rkt .scm .lisp .clj .f90 .pas .mzn"));
}

std::vector<std::string> names_in(const Sources& sources) {
  std::vector<std::string> names;
  names.reserve(sources.files.size());
  for (const std::string& file : sources.files)
    names.push_back("." / fs::path(file).lexically_normal());
  if (names.empty())
    for (fs::recursive_directory_iterator at(sources.folder), end; at != end; ++at) {
      const std::string name = at->path().filename();
      if (name.starts_with('.') ||
          is_listed(name, "__MACOSX __pycache__ node_modules venv CMakeFiles"))
        at.disable_recursion_pending();
      else if (!at->is_symlink() && at->is_regular_file())
        names.push_back("." / at->path().lexically_relative(sources.folder));
    }
  std::sort(names.begin(), names.end());
  if (!sources.pattern.empty())
    std::erase_if(names,
                  [&](const std::string& name) { return !name_matches(sources.pattern, name); });
  return names;
}

std::vector<SourceFile> read_sources(const Sources& sources,
                                     const std::vector<std::string>& names) {
  if (names.size() > most_sources)
    throw UnclearSources(
        fmt::format("it has over {} source files; name the ones that count with "
                    "--file PATTERN",
                    most_sources));
  std::vector<SourceFile> files;
  files.reserve(names.size());
  for (const std::string& name : names) {
    files.push_back({name, {"", Syntax::other}});
    try {
      if (syntax_of(name) != Syntax::other)
        files.back().code = read_code((fs::path(sources.folder) / name).lexically_normal());
    } catch (const InputError&) {
      if (names.size() == 1 && sources.command.words.empty()) throw;  // else it may be data
    }
  }
  return files;
}

bool is_test(const SourceFile& file) {
  const std::string stem = fs::path(file.name).stem();
  return lowercase(stem).starts_with("test") || stem.ends_with("Test") || stem.ends_with("Tests") ||
         stem.ends_with("_test") || stem.ends_with(".test") || file.code.has("org . junit");
}

bool is_included(const SourceFile& file, const SourceFile& other) {
  const fs::path name = file.name;
  if (&file == &other || file.code.syntax != other.code.syntax || is_test(other)) return false;
  if (file.code.syntax == Syntax::python || file.code.syntax == Syntax::javascript)
    return other.code.imports().contains(name.stem());
  return other.code.source.find("#include \"" + name.filename().string() + "\"") !=
         std::string::npos;
}

// Those that are left when every sign of the main file has been used.
std::vector<const SourceFile*> main_files(const Sources& sources,
                                          const std::vector<SourceFile>& files) {
  std::vector<const SourceFile*> mains;
  mains.reserve(files.size());
  for (const SourceFile& file : files) mains.push_back(&file);
  const auto has_function = [&](const SourceFile* file) {
    const std::vector<LikelyFunction> likely =
        likely_functions(file->code, sources.function, sources.expect);
    return !likely.empty() && file->code.find(likely[0].name) != nullptr;
  };
  narrow(mains, [&](const SourceFile* file) { return file->name == sources.main; });
  narrow(mains, [](const SourceFile* file) { return !is_test(*file); });
  if (sources.form == CodeForm::function || !sources.function.empty()) narrow(mains, has_function);
  narrow(mains, [](const SourceFile* file) { return !is_notebook(file->name); });
  narrow(mains, [](const SourceFile* file) {
    return file->code.syntax == Syntax::other || !file->code.tokens.empty();
  });
  narrow(mains, [](const SourceFile* file) {  // a script beside them only builds or starts them
    return !has_extension(file->name, ".sh");
  });
  narrow(mains, [&](const SourceFile* file) {
    return std::none_of(files.begin(), files.end(),
                        [&](const SourceFile& other) { return is_included(*file, other); });
  });
  narrow(mains, [](const SourceFile* file) {
    return file->code.syntax == Syntax::python || file->code.syntax == Syntax::javascript ||
           file->code.find("main") != nullptr;
  });
  const std::vector<const SourceFile*> starters = mains;
  narrow(mains, [](const SourceFile* file) {  // a script with no loop is a starter's stub
    return (file->code.syntax != Syntax::python && file->code.syntax != Syntax::javascript) ||
           file->code.has("for") || file->code.has("while");
  });
  for (const char* pattern : {"[Mm]ain.*", "[Ss]olution.*", "*[Qq]ueen*"})
    narrow(mains, [&](const SourceFile* file) { return name_matches(pattern, file->name); });
  // Those may be demonstrations, beside a file that reads N and leaves the search to another.
  const auto imports = [&](const SourceFile* file, bool only_reader) {
    return std::ranges::any_of(files, [&](const SourceFile& other) {
      return is_included(other, *file) && (!only_reader || other.code.reads_input());
    });
  };
  const auto reads = [&](const SourceFile* file) {
    return file->code.reads_input() || imports(file, true);
  };
  if (std::ranges::none_of(mains, reads))
    for (const SourceFile* file : starters)
      if (reads(file) && imports(file, false)) mains.push_back(file);
  return mains;
}

[[noreturn]] void refuse_mains(const std::vector<const SourceFile*>& mains) {
  std::vector<std::string> names;
  names.reserve(mains.size());
  for (const SourceFile* file : mains) names.push_back(file->name);
  throw several_mains(names);
}

// A report or a link may hold the program or lead to it, which only a person can see.
[[noreturn]] void no_source(const Sources& sources) {
  const std::vector<std::string> all = names_in({.folder = sources.folder, .files = sources.files});
  if (!all.empty() && std::none_of(all.begin(), all.end(), [&](const std::string& name) {
        return is_any_source(name) || language_of(sources.languages, name) != nullptr;
      }))
    throw UnclearSources(
        fmt::format("it has no source file, only files such as {}", quote(all[0].substr(2))));
  refuse("it has no {}", sources.pattern.empty() ? "source file" : "file " + sources.pattern);
}

// None if two headers have one name, as the one that is found first may be a draft.
std::set<std::string> header_folders(const std::vector<std::string>& names) {
  std::set<std::string> folders;
  std::set<std::string> headers;
  for (const std::string& name : names) {
    if (!is_header(name)) continue;
    const fs::path path = name;
    if (!headers.insert(path.filename()).second || folders.size() == most_sources) return {};
    folders.insert(path.parent_path());
  }
  return folders;
}

// A second main() would not link, and a test needs its framework.
bool is_built_with(const SourceFile& file, const SourceFile& main) {
  const std::string stem = fs::path(file.name).stem();
  if (file.code.syntax == Syntax::java && main.code.has(stem)) return true;
  return !is_test(file) && !is_included(file, main) && file.code.find("main") == nullptr &&
         stem != "module-info";
}

}  // namespace

UnclearSources several_mains(const std::vector<std::string>& files) {
  std::vector<std::string> remedies;
  for (const std::string& file : files) {
    std::string& option = remedies.emplace_back("--file=");
    for (const char letter : fs::path(file).filename().string())
      option += is_any(letter, "*?[\\") ? std::string{'\\', letter} : std::string{letter};
  }
  return UnclearSources(
      fmt::format(
          "it has several source files, such as {} and {}; name the main one with --file PATTERN",
          quote(files[0].substr(2)), quote(files[1].substr(2))),
      remedies);
}

std::vector<Project> find_projects(const Sources& sources) {
  const std::vector<std::string> all = names_in(sources);
  std::vector<std::string> names = all;
  std::erase_if(names, [&](const std::string& name) {
    return language_of(sources.languages, name) == nullptr;
  });
  if (names.empty()) std::copy_if(all.begin(), all.end(), std::back_inserter(names), is_header);
  if (names.empty()) {
    const auto foreign = std::find_if(all.begin(), all.end(), is_any_source);
    const auto wrapped = std::find_if(all.begin(), all.end(), [](const std::string& name) {
      return has_extension(name, ".rar .7z .gz .bz2 .xz") || is_any_source(fs::path(name).stem());
    });
    if (foreign == all.end() && wrapped != all.end())
      throw UnclearSources(
          fmt::format("its program may be in {}; unpack or rename that file, and try again",
                      quote(wrapped->substr(2))));
    if (foreign == all.end()) no_source(sources);
    throw UnclearSources(fmt::format(
        "there is no driver or language for {}; add one to the assignment, or use --command",
        quote(foreign->substr(2))));
  }
  const std::vector<SourceFile> files = read_sources(sources, names);
  const std::vector<const SourceFile*> mains = main_files(sources, files);
  if (mains.size() > most_mains) refuse_mains(mains);
  const std::set<std::string> folders = header_folders(all);
  std::vector<Project> projects;
  for (const SourceFile* main : mains) {
    const Language* language =
        language_of(sources.languages, is_header(main->name) ? "a.cpp" : main->name);
    if (language == nullptr) no_source(sources);
    Project& project = projects.emplace_back(Project{*language, {*main}, folders});
    for (const SourceFile& file : files)
      if (&file != main && language_of(sources.languages, file.name) == language &&
          is_built_with(file, *main))
        project.files.push_back(file);
  }
  return projects;
}

Project find_project(const Sources& sources) {
  std::vector<Project> projects = find_projects(sources);
  if (projects.size() > 1) refuse_mains({&projects[0].main(), &projects[1].main()});
  return std::move(projects[0]);
}

Values command_values(const Sources& sources) {
  std::vector<std::string> names = names_in(sources);
  if (sources.pattern.empty() && names.size() > 1) {
    std::erase_if(names, [&](const std::string& name) {
      return !is_any_source(name) && language_of(sources.languages, name) == nullptr;
    });
    narrow(names, [](const std::string& name) { return !is_notebook(name); });
  }
  const auto needs = [&](const char* name) {
    return sources.command.has(name) || sources.build.has(name);
  };
  const bool needs_main = needs("{file}") || needs("{stem}");
  if (names.empty() && (needs_main || needs("{files}"))) no_source(sources);
  Values values{{"{files}", names}};
  if (names.empty() || (!needs_main && names.size() > most_sources)) return values;
  const std::vector<SourceFile> files = read_sources(sources, names);
  const std::vector<const SourceFile*> mains = main_files(sources, files);
  if (mains.size() > 1 && needs_main) refuse_mains(mains);
  if (mains.size() > 1) return values;
  values["{file}"] = {mains[0]->name};
  values["{stem}"] = {fs::path(mains[0]->name).stem()};
  return values;
}

}  // namespace nqueens::programs
