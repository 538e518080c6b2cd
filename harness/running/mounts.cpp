#include "harness/running/mounts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "harness/running/scratch.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

enum class Mount { readable, writable, hidden, link };

// In this order a folder comes before what is in it, so the inner mount wins.
using Mounts = std::map<fs::path, Mount>;

constexpr std::array system_folders{"/usr",   "/etc",   "/bin",  "/sbin", "/lib",
                                    "/lib32", "/lib64", "/snap", "/nix",  "/gnu/store"};

// Empty if there is no such file.
fs::path real_path(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path, ignored);
}

fs::path home_folder() {
  const char* home = std::getenv("HOME");
  return home == nullptr ? fs::path() : real_path(home);
}

// A path that leads through a link is reached by that name too.
void add_mount(Mounts& mounts, const fs::path& path, Mount mount) {
  const fs::path real = real_path(path);
  if (real.empty() || real == "/") return;
  mounts[real] = mount;
  fs::path written = fs::absolute(path).lexically_normal();
  if (!written.has_filename()) written = written.parent_path();
  if (written != real && mount != Mount::hidden) mounts.emplace(written, Mount::link);
}

// Conda, a virtual environment, pyenv and its like, a JDK, or any installed prefix. Other folders
// with a bin, such as ~/.local, hold private files too.
bool is_toolchain(const fs::path& folder) {
  if (folder == home_folder() || folder.filename() == ".local") return false;
  const auto has = [&](const char* name) { return !real_path(folder / name).empty(); };
  return has("conda-meta") || has("pyvenv.cfg") || has("shims") ||
         (has("bin") && has("lib") && (has("include") || has("release")));
}

void add_program(Mounts& mounts, const fs::path& program) {
  if (real_path(program).empty()) return;
  for (const fs::path& file : {program, real_path(program)})
    if (const fs::path prefix = file.parent_path().parent_path(); is_toolchain(prefix))
      add_mount(mounts, prefix, Mount::readable);
  add_mount(mounts, program, Mount::readable);
}

Mounts standing_mounts() {
  Mounts mounts;
  for (const char* folder : system_folders) add_mount(mounts, folder, Mount::readable);
  for (const fs::path folder : path_folders()) {
    if (!folder.is_absolute()) continue;
    add_mount(mounts, folder, Mount::readable);
    if (const fs::path prefix = real_path(folder).parent_path();
        !prefix.empty() && is_toolchain(prefix))
      add_mount(mounts, prefix, Mount::readable);
  }
  // These may be links into a toolchain that is not on PATH itself.
  for (const char* tool : {"python3", "python", "java", "javac", "node", "cc", "c++"})
    if (const fs::path file = find_on_path(tool); file.is_absolute()) add_program(mounts, file);
  if (const fs::path home = home_folder(); !home.empty())
    for (const char* name : {".local/lib", ".rustup", ".tool-versions"})
      add_mount(mounts, home / name, Mount::readable);
  return mounts;
}

// The current folder may be / or /usr/bin, and nothing could run without those.
void hide(Mounts& mounts, const fs::path& path) {
  const fs::path real = real_path(path);
  const auto is_it = [&](const char* folder) { return real == real_path(folder); };
  if (std::none_of(system_folders.begin(), system_folders.end(), is_it))
    add_mount(mounts, path, Mount::hidden);
}

// It could have put a link there, to have some other file shown to its next run.
bool is_programs_own(const Launch& launch, const std::string& word) {
  const auto holds = [&](const std::string& folder) {
    return !folder.empty() && word.starts_with((fs::absolute(folder) / "").string());
  };
  return holds(launch.folder) ||
         std::any_of(launch.sandbox.writable.begin(), launch.sandbox.writable.end(), holds);
}

Mounts mounts_of(const Launch& launch) {
  static const Mounts standing = standing_mounts();
  Mounts mounts = standing;
  for (const fs::path& folder : {home_folder(), fs::current_path(), fs::path(temporary_folder())})
    hide(mounts, folder);
  std::error_code ignored;
  for (const std::string& word : launch.words) {
    if (is_programs_own(launch, word)) continue;
    const bool is_absolute = word.starts_with('/');
    if (&word == launch.words.data() && (is_absolute || word.find('/') == std::string::npos))
      add_program(mounts, find_on_path(word));
    else if (is_absolute ? fs::is_regular_file(word, ignored) : launch.folder.empty())
      add_mount(mounts, word, Mount::readable);
  }
  for (const std::string& path : launch.sandbox.hidden) hide(mounts, path);
  for (const std::string& path : launch.sandbox.readable) add_mount(mounts, path, Mount::readable);
  add_mount(mounts, launch.folder, Mount::writable);
  for (const std::string& path : launch.sandbox.writable) add_mount(mounts, path, Mount::writable);
  return mounts;
}

// What the nearest mount above a path makes of it.
Mount surrounding(const Mounts& mounts, fs::path path) {
  while (path.has_relative_path())
    if (const auto outer = mounts.find(path = path.parent_path()); outer != mounts.end())
      return outer->second;
  return Mount::hidden;
}

}  // namespace

std::vector<std::string> mount_options(const Launch& launch,
                                       const std::vector<std::string>& private_folder) {
  std::vector<std::string> options{"--proc", "/proc", "--dev", "/dev"};
  const auto add = [&](const std::vector<std::string>& words, const fs::path& path) {
    options.insert(options.end(), words.begin(), words.end());
    options.push_back(path);
  };
  add(private_folder, "/tmp");
  const Mounts mounts = mounts_of(launch);
  // Each mount costs time at every run, so none is made that would change nothing.
  for (const auto& [path, mount] : mounts) {
    const bool in_sight = surrounding(mounts, path) != Mount::hidden;
    std::error_code ignored;
    if (mount == Mount::link && !in_sight) add({"--symlink", real_path(path)}, path);
    if (mount == Mount::readable && !in_sight) add({"--ro-bind", path}, path);
    // A mount cannot be renamed, so the program cannot put a link in its folder's place.
    if (mount == Mount::writable) add({"--bind", path}, path);
    if (mount == Mount::hidden && in_sight)
      add(fs::is_directory(path, ignored) ? private_folder
                                          : std::vector<std::string>{"--ro-bind", "/dev/null"},
          path);
  }
  const fs::path folder = real_path(launch.folder.empty() ? "." : launch.folder);
  if (launch.folder.empty()) add({"--dir"}, folder);
  add({"--chdir"}, folder);
  add({"--remount-ro"}, "/");
  return options;
}

}  // namespace nqueens
