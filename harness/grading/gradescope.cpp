#include "harness/grading/gradescope.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "harness/grading/feedback.hpp"
#include "harness/results/json.hpp"
#include "harness/running/scratch.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_build = 256 * megabyte;

constexpr std::string_view setup_script = R"(#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
chmod +x /autograder/source/portable/{bin,libexec}/nqueens
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends \
  bubblewrap default-jdk-headless g++ nodejs python3 python3-numpy
)";

constexpr std::string_view run_script = R"(#!/usr/bin/env bash
# Gradescope runs this in /autograder, once for each submission.
[ -d source ] || cd /autograder || exit
rm -f results/results.json
source/portable/bin/nqueens grade submission --single \
  --assignment source/assignment{} --out results
# A low score is no failure of the autograder's. Only a missing result is.
test -f results/results.json
)";

// Without named parts, each size is a test. The running total is rounded, so that the tests add up
// to the score.
Json size_tests(const PartGrade& part, double points) {
  Json tests = Json::array();
  const double each = points / static_cast<double>(part.shares.size());
  const auto step = [&](int count) {
    return rounded_points(rounded_points(each * count) - rounded_points(each * (count - 1)));
  };
  const auto all_earned = static_cast<int>(std::count_if(
      part.shares.begin(), part.shares.end(), [](const Share& share) { return share.earned; }));
  int earned = 0;
  int missed = 0;
  for (const Share& share : part.shares) {
    const double worth = step(share.earned ? ++earned : all_earned + ++missed);
    const bool explained =
        !share.earned && part.verdict.finding && part.verdict.finding->n == share.n;
    tests.push_back({{"name", fmt::format("N={}", share.n)},
                     {"status", share.earned ? "passed" : "failed"},
                     {"score", share.earned ? worth : 0},
                     {"max_score", worth},
                     {"output", explained ? part_details(part, Audience::student) : ""}});
  }
  return tests;
}

Json part_test(const PartGrade& earned, const Part& part) {
  const std::string name = part.name.empty() ? "N-Queens" : part.name;
  Json test{{"name", earned.score ? name : name + " (not scored: a person needs to look)"},
            {"status", earned.passed() ? "passed" : "failed"}};
  if (earned.score) test["score"] = *earned.score;
  test["max_score"] = rounded_points(part.points);
  test["output"] = fmt::format("Right at N: {}\n{}", right_sizes_text(earned.verdict),
                               part_details(earned, Audience::student));
  test["visibility"] = part.hidden ? "after_published" : "visible";
  return test;
}

bool is_for_gradescope(std::string_view program) {
  constexpr std::size_t machine_field = 18;
  constexpr char x86_64 = 62;
  return program.starts_with("\177ELF") && program.size() > machine_field &&
         program[machine_field] == x86_64;
}

// Empty if `root` holds no such build. It may be a prefix that other programs share.
std::vector<ZipEntry> portable_files(const fs::path& root) {
  std::vector<fs::path> paths{root / "bin/nqueens", root / "libexec/nqueens"};
  if (!fs::exists(paths[0]) || !fs::exists(paths[1]) || !fs::exists(root / "lib/nqueens"))
    return {};
  std::error_code ignored;
  for (const char* folder : {"lib/nqueens", "share/doc/nqueens"})
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(root / folder, ignored))
      if (entry.is_regular_file()) paths.push_back(entry.path());
  std::sort(paths.begin() + 2, paths.end());
  std::vector<ZipEntry> files;
  for (const fs::path& path : paths) {
    std::string bytes = read_file(path, largest_build);
    const bool executable = is_for_gradescope(bytes);
    files.push_back({"portable" / path.lexically_relative(root), std::move(bytes), executable});
  }
  if (!files[0].executable) files.clear();
  return files;
}

}  // namespace

std::string gradescope_results(const StudentGrade& grade, const Rubric& rubric) {
  // Students see this text at once, so it says nothing that a hidden part would show.
  std::string output = grade_notes(grade);
  if (!grade.score())
    output.insert(0,
                  "This is not a final score. A person needs to look at this work, and the parts "
                  "that are not scored count as 0 only until then.\n");
  Json tests = Json::array();
  Json leaderboard = Json::array();
  for (std::size_t i = 0; i < grade.parts.size(); ++i) {
    const Part& part = rubric.parts[i];
    const PartGrade& earned = grade.parts[i];
    tests.push_back(part_test(earned, part));
    if (!part.speed.leaderboard || part.hidden || !earned.measure) continue;
    const bool by_speed_up = part.speed.speed_up > 0;
    leaderboard.push_back(
        {{"name", fmt::format("{} at N={}{}", by_speed_up ? "Speed-up" : "Seconds",
                              part.exam.problems.back().n(),
                              part.name.empty() ? "" : " (" + part.name + ")")},
         {"value", std::round(*earned.measure * 1000) / 1000},
         {"order", by_speed_up ? "desc" : "asc"}});
  }
  if (!rubric.has_named_parts() && grade.score()) {
    tests = size_tests(grade.parts[0], rubric.points());
    output =
        grade_report({.name = grade.parts[0].verdict.solver}, grade, rubric, Audience::student);
  }
  Json results{{"score", grade.points_so_far()},
               {"output", output},
               {"output_format", "text"},
               {"test_output_format", "text"},
               {"tests", tests},
               {"extra_data", {{"needs_a_look", grade.reasons_to_look()}}}};
  if (!leaderboard.empty()) results["leaderboard"] = leaderboard;
  return json_text(results);
}

std::vector<ZipEntry> portable_build(const std::string& archive) {
  const Scratch scratch;
  Allowance allowance(10'000, largest_build);
  unpack_archive(archive, scratch.path(), allowance);
  std::vector<ZipEntry> files = portable_files(scratch.path());
  if (files.empty())
    refuse("'{}' is no portable build for x86-64 Linux; give nqueens-VERSION-linux-x86_64.tar.gz",
           archive);
  return files;
}

std::vector<ZipEntry> find_portable_build(const std::string& version) {
  std::error_code ignored;
  const fs::path here = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  if (here.filename() == "libexec")
    if (std::vector<ZipEntry> own = portable_files(here.parent_path()); !own.empty()) return own;
  const std::string name = fmt::format("nqueens-{}-linux-x86_64.tar.gz", version);
  for (const fs::path& archive : {here / name, fs::path(name)})
    if (fs::exists(archive, ignored)) return portable_build(archive);
  refuse("Gradescope needs the portable build, {}; run `make portable`, and name it in --portable",
         name);
}

std::string autograder_zip(const std::string& assignment, bool sets_memory,
                           std::vector<ZipEntry> files) {
  const std::string limit =
      sets_memory ? "" : fmt::format(" --max-memory {}", gradescope_megabytes);
  files.insert(files.begin(), {{"setup.sh", std::string(setup_script), true},
                               {"run_autograder", fmt::format(run_script, limit), true},
                               {"assignment", assignment}});
  return zip_bytes(files);
}

}  // namespace nqueens
