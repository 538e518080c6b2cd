// One student's files, from the download into a private folder.
#include <algorithm>
#include <filesystem>
#include <set>

#include "algorithms/core/words.hpp"
#include "harness/grading/archive.hpp"
#include "harness/grading/download.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t most_student_files = 10'000;
constexpr std::uint64_t most_student_bytes = 256 * megabyte;
constexpr int deepest_archive = 3;

void copy_one(const fs::path& file, const fs::path& target, Allowance& allowance) {
  if (fs::exists(target)) return;
  allowance.charge(1, fs::file_size(file));
  fs::create_directories(target.parent_path());
  fs::copy_file(file, target);
  fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write, fs::perm_options::add);
}

// Links inside a submission are left out, as they could lead anywhere.
void copy_folder(const fs::path& from, const fs::path& to, Allowance& allowance) {
  for (fs::recursive_directory_iterator at(from), end; at != end; ++at) {
    std::error_code ignored;
    if (is_litter(at->path().filename()) || fs::equivalent(at->path(), to.parent_path(), ignored))
      at.disable_recursion_pending();
    else if (!at->is_symlink() && at->is_regular_file())
      copy_one(at->path(), to / at->path().lexically_relative(from), allowance);
  }
}

// Says whether there was any.
bool unpack_all(const fs::path& folder, Allowance& allowance, std::vector<std::string>& notes) {
  for (int depth = 0;; ++depth) {
    std::set<fs::path> archives;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
      if (entry.is_regular_file() && is_archive(entry.path())) archives.insert(entry.path());
    if (archives.empty()) return depth > 0;
    if (depth == deepest_archive)
      refuse("it has more than {} archives within each other", deepest_archive);
    for (const fs::path& file : archives) {
      // Moved aside, since an archive may hold another of its own name.
      const fs::path aside = folder / ".unpacking" / file.filename();
      fs::create_directory(aside.parent_path());
      fs::rename(file, aside);
      for (const std::string& name : unpack_archive(aside, file.parent_path(), allowance))
        notes.push_back(
            fmt::format("{} was left out, as it is a link or leads out of the zip", quote(name)));
      fs::remove_all(aside.parent_path());
    }
  }
}

// A zipped project is run from its own folder.
void lift_lone_folder(const fs::path& folder) {
  const std::vector<fs::path> entries(fs::directory_iterator(folder), {});
  if (entries.size() != 1 || !fs::is_directory(entries[0])) return;
  const fs::path aside = folder.string() + "-lifted";
  fs::rename(entries[0], aside);
  fs::rename(aside, folder);
}

}  // namespace

std::vector<std::string> collect_files(const Student& student, const std::string& folder) {
  Allowance allowance(most_student_files, most_student_bytes);
  std::vector<std::string> notes;
  std::set<std::string> names;
  bool unpacked = false;
  try {
    fs::create_directory(folder);
    for (const Upload& upload : student.uploads) {
      if (upload.name.empty())
        copy_folder(upload.path, folder, allowance);
      else if (names.insert(upload.name).second)
        copy_one(upload.path, fs::path(folder) / upload.name, allowance);
      else
        notes.push_back(fmt::format("an earlier upload of {} was left out", quote(upload.name)));
      unpacked = unpack_all(folder, allowance, notes) || unpacked;
    }
    if (unpacked) lift_lone_folder(folder);
  } catch (const fs::filesystem_error& error) {
    fail_system("cannot copy {} to the temporary folder: {}",
                quote(error.path1().filename().string()), error.code().message());
  }
  return notes;
}

}  // namespace nqueens
