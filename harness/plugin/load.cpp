#include "harness/plugin/load.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <map>
#include <set>

#include "algorithms/core/solver.hpp"
#include "harness/plugin/compile.hpp"
#include "harness/programs/run/scratch.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"
#include "harness/support/fork.hpp"
#include "harness/support/terminal.hpp"
#include "harness/support/text.hpp"

namespace nqueens::plugin {
namespace {

void check_is_cpp(const std::string& file) {
  const std::string extension = lowercase(std::filesystem::path(file).extension().string());
  if (extension != ".cpp" && extension != ".cc" && extension != ".cxx" && extension != ".c++")
    refuse(
        "--source takes a solver in a .cpp file, not '{}'; verify and bench take other "
        "programs with --command or --function",
        file);
}

// The library calls add_solver() in this program, so it must be able to see it.
void check_can_load() {
  if (dlsym(RTLD_DEFAULT, "_ZN7nqueens10add_solverERKNS_6SolverE") == nullptr)
    refuse(
        "this nqueens was linked statically or without -rdynamic, so it cannot load --source; "
        "use one that `make` built");
}

void open_library(const std::string& library, const std::string& file) {
  if (dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL) != nullptr) return;
  std::string cause = dlerror();
  if (cause.starts_with(library + ": ")) cause.erase(0, library.size() + 2);
  refuse("'{}' compiled, but cannot be loaded ({}); {}", file, cause,
         cause.find("symbol") != std::string::npos
             ? "define in that file every function that it uses"
             : "if this is the portable nqueens, its libraries do not fit this machine's compiler, "
               "so build one here with `make`");
}

std::map<std::string, std::string> files_by_solver;

std::string library_of(const std::string& file, bool will_check) {
  if (const char* checked = std::getenv(checked_library_variable)) return checked;
  const std::string& folder = library_folder();
  if (!will_check) return compiled_library(file, folder, BuildKind::plain);
  Forked beside([&] {
    try {
      compiled_library(file, folder, BuildKind::checked);
    } catch (const std::exception&) {
      _exit(1);  // check_memory() finds that out again, and says so
    }
  });
  const std::string library = compiled_library(file, folder, BuildKind::plain);
  beside.wait();
  return library;
}

}  // namespace

const std::string& library_folder() {
  static const std::string cache = cache_folder();
  if (!cache.empty()) return cache;
  static const programs::Scratch scratch;
  static const std::string folder = [] {
    note(
        "warning: no cache folder can be written, so --source compiles each time; set "
        "XDG_CACHE_HOME");
    return scratch.path();
  }();
  return folder;
}

std::string loaded_from(const std::string& solver) {
  return files_by_solver.contains(solver) ? files_by_solver[solver] : "";
}

std::vector<std::string> load_solvers(const std::string& file, bool will_check) {
  check_is_cpp(file);
  read_file(file,
            megabyte);  // refuses a missing file in one line, where the compiler takes several
  check_can_load();
  const std::set before(all_solvers().begin(), all_solvers().end());
  open_library(library_of(file, will_check), file);
  std::vector<std::string> names;
  for (const Solver* solver : all_solvers())
    if (!before.contains(solver)) names.push_back(solver->about.name);
  if (names.empty())
    refuse(
        "'{}' registers no solver; call add_solver() as docs/add-a-solver.md shows, or give a "
        "whole program to --command and a bare function to --function",
        file);
  for (const std::string& name : names)
    if (name.empty() || name.find_first_of(" ,:=@") != std::string::npos)
      refuse("'{}' names a solver '{}'; give .name one word, with no comma, colon, = or @", file,
             name);
  for (const std::string& name : names) files_by_solver[name] = file;
  return names;
}

}  // namespace nqueens::plugin
