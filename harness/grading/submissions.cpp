#include "harness/grading/submissions.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>

#include "harness/reading/tokens.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 10'000;
constexpr std::size_t most_bytes = 256 * megabyte;

bool is_litter(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__";
}

bool matches(const std::string& pattern, const fs::path& file) {
  return fnmatch(pattern.c_str(), file.filename().c_str(), 0) == 0;
}

bool is_source(const fs::path& file) {
  return is_among(lowercase(file.extension().string()),
                  ".py .java .c .cc .cpp .cxx .js .mjs .ts .rs .go .rb .pl .hs .ml .kt .scala .cs "
                  ".swift .lua .php .jl .r .sh .rkt .scm .lisp .clj .f90 .pas .mzn");
}

// Links inside a submission are left out, as they could lead anywhere.
std::vector<fs::path> copy_tree(const fs::path& from, const fs::path& to) {
  std::vector<fs::path> files;
  std::size_t bytes = 0;
  const auto copy = [&](const fs::path& file, const fs::path& name) {
    bytes += fs::file_size(file);
    if (files.size() == most_files || bytes > most_bytes)
      refuse("it has more than {} files or {} MB", with_commas(most_files), most_bytes / megabyte);
    fs::create_directories((to / name).parent_path());
    fs::copy_file(file, to / name);
    files.push_back(name);
  };
  if (!fs::is_directory(from)) {
    copy(from, from.filename());
    return files;
  }
  for (fs::recursive_directory_iterator at(from), end; at != end; ++at) {
    if (is_litter(at->path().filename()))
      at.disable_recursion_pending();
    else if (!at->is_symlink() && at->is_regular_file())
      copy(at->path(), at->path().lexically_relative(from));
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::optional<fs::path> main_file(const std::vector<fs::path>& sources) {
  for (const char* pattern : {"*", "[Mm]ain.*", "[Ss]olution.*", "*[Qq]ueen*"}) {
    const auto fits = [&](const fs::path& file) { return matches(pattern, file); };
    if (std::count_if(sources.begin(), sources.end(), fits) == 1)
      return *std::find_if(sources.begin(), sources.end(), fits);
  }
  return std::nullopt;
}

}  // namespace

ClassFolder list_submissions(const std::string& folder, const std::string& pattern) {
  ClassFolder found;
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; at != end; at.increment(error)) {
    const std::string name = at->path().filename();
    std::error_code ignored;
    if (is_litter(name)) continue;
    if (pattern.empty() || at->is_directory(ignored) || matches(pattern, name))
      found.submissions.push_back({name, at->path()});
    else
      found.left_out.push_back(name);
    if (found.submissions.size() > most_submissions)
      refuse("'{}' holds over {} submissions; check the path", folder,
             with_commas(most_submissions));
  }
  if (error)
    refuse("cannot read the folder '{}': {}; give the folder of submissions", folder,
           error.message());
  if (found.submissions.empty())
    refuse("'{}' holds no submission; check the path{}", folder,
           pattern.empty() ? "" : " and --file");
  std::sort(found.submissions.begin(), found.submissions.end(),
            [](const Submission& a, const Submission& b) { return a.name < b.name; });
  std::sort(found.left_out.begin(), found.left_out.end());
  return found;
}

Values copy_submission(const Submission& submission, const std::string& folder,
                       const std::string& pattern) {
  std::vector<fs::path> sources;
  try {
    sources = copy_tree(submission.path, folder);
  } catch (const fs::filesystem_error& error) {
    refuse("it cannot be copied: {}", error.code().message());
  }
  if (!pattern.empty() || sources.size() > 1)
    std::erase_if(sources, [&](const fs::path& file) {
      return pattern.empty() ? !is_source(file) : !matches(pattern, file);
    });
  // With ./ before it, no name can be taken for an option.
  Values values;
  for (const fs::path& file : sources) values["{files}"].push_back("." / file);
  if (const std::optional<fs::path> file = main_file(sources)) {
    values["{file}"] = {"." / *file};
    values["{stem}"] = {file->stem()};
  }
  return values;
}

}  // namespace nqueens
