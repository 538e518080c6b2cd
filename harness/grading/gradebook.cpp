#include "harness/grading/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/formats/sizes.hpp"
#include "harness/render/verdicts.hpp"
#include "harness/results/json.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

std::string right_sizes(const Verdict& verdict) {
  return verdict.sizes.empty() ? "none" : sizes_text(verdict.sizes);
}

std::size_t failures(const std::vector<Grade>& grades) {
  return std::count_if(grades.begin(), grades.end(),
                       [](const Grade& grade) { return !grade.verdict.passed(); });
}

std::string csv_text(const std::vector<Grade>& grades) {
  Table table{.columns = {{"submission"},
                          {"verdict"},
                          {"score"},
                          {"right_at"},
                          {"failing_n"},
                          {"fault"},
                          {"message"},
                          {"likely_cause"},
                          {"read_as"}}};
  for (const Grade& grade : grades) {
    const Verdict& verdict = grade.verdict;
    const Finding finding = verdict.finding.value_or(Finding{.n = no_size});
    table.rows.push_back({verdict.solver, verdict_word(verdict), fmt::format("{}", grade.score),
                          right_sizes(verdict),
                          finding.n == no_size ? "" : std::to_string(finding.n), finding.fault,
                          finding.message, finding.cause, verdict.checked});
  }
  return to_csv(table);
}

std::string feedback_text(const Grade& grade, const Assignment& assignment) {
  const Verdict& verdict = grade.verdict;
  std::string text =
      fmt::format("{}: {}, {} of {} points\nRight at N: {}\n", printable(verdict.solver),
                  verdict_word(verdict), grade.score, assignment.points, right_sizes(verdict));
  if (!verdict.checked.empty()) text += "Its output was read as: " + verdict.checked + "\n";
  return verdict.passed() ? text : text + "\n" + failure_text(verdict);
}

std::string junit_text(const std::vector<Grade>& grades) {
  std::string text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"nqueens\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n",
      grades.size(), failures(grades));
  for (const Grade& grade : grades) {
    const Verdict& verdict = grade.verdict;
    text += fmt::format("    <testcase classname=\"nqueens\" name=\"{}\">\n",
                        escape_xml(printable(verdict.solver)));
    if (verdict.finding)
      text += fmt::format("      <failure type=\"{}\" message=\"{}\">{}</failure>\n",
                          verdict.finding->fault, escape_xml(verdict.finding->message),
                          escape_xml(failure_text(verdict)));
    text += fmt::format("      <system-out>{}</system-out>\n    </testcase>\n",
                        escape_xml(verdict.checked));
  }
  return text + "  </testsuite>\n</testsuites>\n";
}

std::string gradescope_text(const Grade& grade, const Assignment& assignment) {
  const std::vector<Problem>& problems = assignment.exam.problems;
  const double share = assignment.points / static_cast<double>(problems.size());
  const std::optional<Finding>& finding = grade.verdict.finding;
  Json tests = Json::array();
  for (const Problem& problem : problems) {
    const bool earned = std::count(grade.earned.begin(), grade.earned.end(), problem.n()) > 0;
    tests.push_back(
        {{"name", fmt::format("N={}", problem.n())},
         {"status", earned ? "passed" : "failed"},
         {"score", earned ? share : 0},
         {"max_score", share},
         {"output", finding && finding->n == problem.n() ? failure_text(grade.verdict) : ""}});
  }
  return json_text({{"score", grade.score},
                    {"output", feedback_text(grade, assignment)},
                    {"output_format", "text"},
                    {"test_output_format", "text"},
                    {"tests", tests}});
}

}  // namespace

std::string summary_text(const std::vector<Grade>& grades, const Assignment& assignment) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(grades.size());
  for (const Grade& grade : grades) verdicts.push_back(grade.verdict);
  Table table = verdict_table(verdicts);
  table.columns[0].heading = "submission";
  table.columns.insert(table.columns.begin() + 2, {"score", true});
  for (std::size_t i = 0; i < grades.size(); ++i)
    table.rows[i].insert(table.rows[i].begin() + 2, fmt::format("{:.2f}", grades[i].score));
  table.notes = {fmt::format("{} of {} passed.", grades.size() - failures(grades), grades.size())};
  if (!assignment.exam.hints.expect)
    table.notes.emplace_back(
        "Without --expect, a program that gives one solution passes beside one that gives all.");
  return to_text(table);
}

void check_gradebook(const std::string& folder) {
  make_folder(folder + "/feedback");
  for (const char* name : {"/summary.csv", "/junit.xml", "/results.json", "/feedback/a.txt"})
    check_writable(folder + name);
}

void write_gradebook(const std::string& folder, const std::vector<Grade>& grades,
                     const Assignment& assignment) {
  constexpr std::size_t longest_name = 240;
  write_file(folder + "/summary.csv", csv_text(grades));
  write_file(folder + "/junit.xml", junit_text(grades));
  if (grades.size() == 1)
    write_file(folder + "/results.json", gradescope_text(grades[0], assignment));
  for (std::size_t i = 0; i < grades.size(); ++i) {
    std::string name = grades[i].verdict.solver;
    if (name.size() > longest_name)
      name = fmt::format("{}-{}", name.substr(0, longest_name), i + 1);
    write_file(folder + "/feedback/" + name + ".txt", feedback_text(grades[i], assignment));
  }
}

}  // namespace nqueens
