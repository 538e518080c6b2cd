#include "harness/running/descendants.hpp"

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "algorithms/core/count.hpp"

namespace nqueens {
namespace {

bool has_children() {
  siginfo_t ignored{};
  return waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

}  // namespace

Descendants::Descendants() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans become our children, and not those of init
#endif
  // A shell that runs `nqueens > >(tee log)` hands us a child that is none of our business.
  for (const Entry& entry : list()) older_.insert(entry.id);
}

std::vector<Descendants::Entry> Descendants::all_processes() {
  constexpr int fields_before_resident = 19;
  std::vector<Entry> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator at("/proc", error), end; at != end;
       at.increment(error)) {
    const std::optional<Count> id = parse_count(at->path().filename().string());
    std::string line;
    if (!id || !std::getline(std::ifstream(at->path() / "stat"), line, '\0')) continue;
    std::istringstream fields(line.substr(line.rfind(')') + 1));  // the name may hold anything
    Entry entry{static_cast<pid_t>(*id)};
    std::string skipped;
    fields >> skipped >> entry.parent;
    for (int i = 0; i < fields_before_resident; ++i) fields >> skipped;
    if (fields >> entry.resident_pages) entries.push_back(entry);
  }
  return entries;
}

std::vector<Descendants::Entry> Descendants::list() const {
  if (!has_children()) return {};
  const std::vector<Entry> all = all_processes();
  std::vector<Entry> family{{getpid()}};
  for (std::size_t i = 0; i < family.size() && i <= all.size(); ++i)
    for (const Entry& entry : all)
      if (entry.parent == family[i].id && !older_.contains(entry.id)) family.push_back(entry);
  return {family.begin() + 1, family.end()};
}

std::uint64_t Descendants::resident_bytes() const {
  std::uint64_t pages = 0;
  for (const Entry& entry : list()) pages += entry.resident_pages;
  return pages * sysconf(_SC_PAGESIZE);
}

void Descendants::end_all() const {
  for (bool progress = true; progress;) {
    std::vector<pid_t> children;
    for (const Entry& entry : list())
      if (kill(entry.id, SIGKILL) == 0 && entry.parent == getpid()) children.push_back(entry.id);
    for (const pid_t child : children) waitpid(child, nullptr, 0);
    progress = !children.empty();
  }
}

}  // namespace nqueens
