#include "harness/plugin/memory_check.hpp"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/boards/sizes.hpp"
#include "harness/plugin/compile.hpp"
#include "harness/plugin/load.hpp"
#include "harness/programs/run/process.hpp"
#include "harness/support/error.hpp"
#include "harness/support/terminal.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::plugin {
namespace {

constexpr int largest_checked_n = 8;

std::vector<int> sizes_to_check(const Verdict& verdict) {
  std::vector<int> sizes = verdict.sizes;
  std::erase_if(sizes, [](int n) { return n > largest_checked_n; });
  if (verdict.finding && std::count(sizes.begin(), sizes.end(), verdict.finding->n) == 0)
    sizes.push_back(verdict.finding->n);
  if (sizes.empty()) sizes.push_back(largest_checked_n);
  std::sort(sizes.begin(), sizes.end());
  return sizes;
}

// AddressSanitizer must be loaded before all else, so this program is started again. The result is
// no JSON if that cannot be done here.
programs::Process verify_checked(const std::string& file, const Verdict& verdict) {
  std::error_code error;
  const std::string self = std::filesystem::read_symlink("/proc/self/exe", error);
  const std::string sanitizer = sanitizer_library();
  if (error || sanitizer.empty()) return {};
  std::string library;
  try {
    library = compiled_library(file, library_folder(), BuildKind::checked);
  } catch (const InputError&) {
    return {};
  }
  return programs::run_process(
      {.words = {self, "verify", "--source", file, "--solvers", verdict.solver, "--sizes",
                 boards::sizes_text(sizes_to_check(verdict)), "--seeds", "2", "--puzzles", "5",
                 "--timeout", "3", "--json"},
       .environment =
           {"LD_PRELOAD=" + sanitizer, checked_library_variable + ("=" + library),
            "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allow_addr2line=1:print_legend=0",
            "UBSAN_OPTIONS=print_stacktrace=1"}},
      {.timeout = 60, .output_bytes = 16 * megabyte});
}

// The rest of the line that holds the mark.
std::string_view after(std::string_view report, std::string_view mark) {
  const std::size_t at = report.find(mark);
  if (at == std::string_view::npos) return {};
  report.remove_prefix(at + mark.size());
  return report.substr(0, report.find('\n'));
}

std::string error_in(std::string_view report) {
  if (const auto error = after(report, "runtime error: "); !error.empty())
    return fmt::format("undefined behaviour ({})", error);
  if (const auto check = after(report, "Assertion "); !check.empty())
    return check.starts_with("'__n < ") || check.starts_with("'__idx < ")
               ? "an index is out of bounds"
               : fmt::format("the assertion {}", check.substr(0, check.rfind('.')));
  const std::string_view error = after(report, "ERROR: AddressSanitizer: ");
  const std::string_view name = error.substr(0, error.find(' '));
  if (name.empty() || name == "ABRT") return {};
  if (name == "stack-overflow") return "the recursion is too deep";
  return fmt::format("{} ({})",
                     name.find("buffer") != std::string_view::npos ? "an index is out of bounds"
                                                                   : "a bad use of memory",
                     name);
}

}  // namespace

void check_memory(const std::string& file, Verdict& verdict) {
  const programs::Process process = verify_checked(file, verdict);
  const nlohmann::json json = nlohmann::json::parse(std::string_view(process.out), nullptr, false);
  if (!json.contains("verdicts"))
    return note(fmt::format(
        "warning: {} was not run with bounds checks, which need Linux and a compiler that has "
        "AddressSanitizer",
        verdict.solver));
  const nlohmann::json& checked = json["verdicts"][0];
  const std::string error = error_in(process.err);
  if (checked["outcome"] != "crashed" || error.empty()) {
    if (checked["passed"] == true && verdict.passed()) verdict.checked += ", bounds";
    return;
  }
  const int n = checked["finding"]["n"];
  const std::string crash = checked["finding"]["message"];  // "on a puzzle, it crashed (...)"
  Finding finding =
      make_finding(Fault::crash, n, crash.substr(0, crash.find("it crashed")) + error);

  const std::string place(after(process.err, std::filesystem::absolute(file).string() + ":"));
  const std::size_t line = std::strtoul(place.c_str(), nullptr, 10);
  const std::vector<std::string> lines = split(read_text(file, megabyte), '\n');
  if (line >= 1 && line <= lines.size()) {
    finding.message += fmt::format(" at {}:{}", file, line);
    finding.evidence = fmt::format("{} | {}", line, trim(lines[line - 1]));
  }
  if (!crash.starts_with("on a puzzle"))
    std::erase_if(verdict.sizes, [n](int size) { return size >= n; });
  verdict.outcome = Outcome::crashed;
  verdict.finding = std::move(finding);
}

}  // namespace nqueens::plugin
