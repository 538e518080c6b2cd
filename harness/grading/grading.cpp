#include "harness/grading/grading.hpp"

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <list>
#include <system_error>

#include "harness/drivers/drivers.hpp"
#include "harness/reading/form.hpp"
#include "harness/running/scratch.hpp"
#include "harness/support/child.hpp"
#include "harness/support/error.hpp"
#include "harness/support/interrupt.hpp"

namespace nqueens {
namespace {

Candidate prepare(const Submission& submission, const Assignment& assignment,
                  const std::string& scratch) {
  const std::string folder = scratch + "/work";
  make_folder(folder);
  const Values values = copy_submission(submission, folder, assignment.pattern);
  const bool function = assignment.command.words.empty();
  const auto needs = [&](const char* name) {
    return !values.contains(name) && (assignment.command.has(name) || assignment.build.has(name));
  };
  const bool needs_main =
      needs("{file}") || needs("{stem}") || (function && !values.contains("{file}"));
  if ((needs_main || needs("{files}")) && !values.contains("{files}"))
    refuse("it has no {}",
           assignment.pattern.empty() ? "source file" : "file " + assignment.pattern);
  if (needs_main) refuse("it has several source files; name the main one with --file PATTERN");
  Candidate candidate{.command = assignment.command, .build = assignment.build, .values = values};
  if (function)
    candidate = with_driver(folder + values.at("{file}")[0].substr(1), scratch,
                            assignment.exam.hints.expect);
  candidate.name = submission.name;
  candidate.folder = folder;
  return candidate;
}

Examined examine_submission(const Submission& submission, const Assignment& assignment,
                            const std::string& scratch) {
  const char* fault = "submission";
  try {
    const Candidate candidate = prepare(submission, assignment, scratch);
    fault = "unreadable";
    return examine(candidate, assignment.exam);
  } catch (const std::exception& error) {
    return {failed_verdict(submission.name, fault, error.what())};
  }
}

// Each size is worth the same. The tiny ones can be got right by printing nothing, so they count
// only beside a real board.
Grade grade_of(Examined examined, const Assignment& assignment) {
  Grade grade{std::move(examined.verdict), std::move(examined.excused)};
  const std::vector<int>& right = grade.verdict.sizes;
  grade.earned.insert(grade.earned.end(), right.begin(), right.end());
  if (!grade.verdict.passed() && (right.empty() || right.back() < least_telling_n))
    grade.earned.clear();
  const double share = static_cast<double>(grade.earned.size()) /
                       static_cast<double>(assignment.exam.problems.size());
  grade.score = std::round(100 * assignment.points * share) / 100;
  return grade;
}

// Calls `visit` with each field that travels from a worker to its parent.
template <class Visit>
void for_each_field(Examined& examined, Finding& finding, Visit visit) {
  Verdict& verdict = examined.verdict;
  for (std::string* text : {&verdict.solver, &verdict.checked, &finding.fault, &finding.message,
                            &finding.evidence, &finding.cause})
    visit(*text);
  visit(verdict.sizes);
  visit(examined.excused);
}

std::string packed(Examined examined) {
  std::string bytes;
  Finding finding = examined.verdict.finding.value_or(Finding{});
  pack(bytes, examined.verdict.outcome);
  pack(bytes, finding.n);
  for_each_field(examined, finding, [&](const auto& items) {
    pack(bytes, items.size());
    for (const auto item : items) pack(bytes, item);
  });
  return bytes;
}

Examined unpacked(std::string_view bytes) {
  Examined examined;
  examined.verdict.outcome = unpack<Outcome>(bytes);
  Finding finding{.n = unpack<int>(bytes)};
  for_each_field(examined, finding, [&](auto& items) {
    items.resize(unpack<std::size_t>(bytes));
    for (auto& item : items) item = unpack<std::remove_reference_t<decltype(item)>>(bytes);
  });
  if (!examined.verdict.passed()) examined.verdict.finding = std::move(finding);
  return examined;
}

// Whatever one submission does to the reader or to memory, it does to this process alone.
class Worker {
 public:
  Worker(std::size_t index, const Submission& submission, const Assignment& assignment)
      : index_(index), name_(submission.name) {
    std::fflush(nullptr);
    id_ = fork();
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (id_ > 0) return;
    setpgid(0, 0);  // only the parent signals it, and so only once
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    try {
      Examined examined = examine_submission(submission, assignment, scratch_.path());
      hide_folder(examined.verdict, scratch_.path() + "/work");
      hide_folder(examined.verdict, scratch_.path());
      write_file(result_path(), packed(std::move(examined)));
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }

  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
  }

  std::size_t index() const { return index_; }

  std::optional<Examined> result() {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) == 0) return std::nullopt;
    id_ = 0;
    if (status == 0) return unpacked(read_file(result_path(), 256 * megabyte));
    return Examined{failed_verdict(name_, "submission", "the process that examined it was ended")};
  }

 private:
  std::string result_path() const { return scratch_.path() + "/verdict"; }

  std::size_t index_;
  std::string name_;
  Scratch scratch_;
  pid_t id_ = 0;
};

}  // namespace

std::vector<Grade> grade_all(const std::vector<Submission>& submissions,
                             const Assignment& assignment, int jobs,
                             const std::function<void(std::size_t done)>& progress) {
  std::signal(SIGCHLD, SIG_DFL);
  std::map<std::size_t, Grade> finished;
  std::list<Worker> workers;
  for (std::size_t next = 0; finished.size() < submissions.size() && !interrupted();) {
    for (; next < submissions.size() && std::ssize(workers) < jobs; ++next)
      workers.emplace_back(next, submissions[next], assignment);
    progress(finished.size());
    usleep(5000);
    workers.remove_if([&](Worker& worker) {
      std::optional<Examined> examined = worker.result();
      if (examined) finished[worker.index()] = grade_of(std::move(*examined), assignment);
      return examined.has_value();
    });
  }
  std::vector<Grade> grades;
  grades.reserve(finished.size());
  for (auto& entry : finished) grades.push_back(std::move(entry.second));
  return grades;
}

}  // namespace nqueens
