#include "harness/grading/deprecated.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/drivers/project.hpp"
#include "harness/grading/class_summary.hpp"
#include "harness/grading/out_folder.hpp"
#include "harness/grading/parts.hpp"

namespace nqueens {
namespace {

Rubric released_rubric(const Assignment& assignment) {
  return {.parts = {{.points = assignment.points,
                     .exam = assignment.exam,
                     .sources = {.pattern = assignment.pattern,
                                 .command = assignment.command,
                                 .build = assignment.build,
                                 .form = CodeForm::function,
                                 .expect = assignment.exam.hints.expect,
                                 .input = Input::automatic}}}};
}

Student released_student(const Submission& submission) {
  return {.name = submission.name, .uploads = {upload_at(submission.path)}};
}

template <class Use>
auto with_released_grades(const std::vector<Grade>& grades, const Assignment& assignment, Use use) {
  std::vector<Student> students;
  students.reserve(grades.size());
  for (const Grade& grade : grades) students.push_back({grade.verdict.solver});
  GradedClass graded(released_rubric(assignment), students);
  for (std::size_t i = 0; i < grades.size(); ++i) {
    PartGrade part = unearned_part(graded.rubric().parts[0], grades[i].verdict);
    if (part.score) part.score = grades[i].score;
    for (Share& share : part.shares)
      share.earned = std::count(grades[i].earned.begin(), grades[i].earned.end(), share.n) > 0;
    graded.add(i, {{part}});
  }
  return use(graded);
}

}  // namespace

ClassFolder list_submissions(const std::string& folder, const std::string& pattern) {
  ClassFolder found;
  for (const std::string& path : class_entries(folder)) {
    const Upload upload = upload_at(path);
    if (upload.name.empty() || fits_pattern(upload.name, pattern))
      found.submissions.push_back({std::filesystem::path(path).filename(), path});
    else
      found.left_out.push_back(upload.name);
  }
  if (found.submissions.empty()) refuse("'{}' holds no submission; check the path", folder);
  return found;
}

Values copy_submission(const Submission& submission, const std::string& folder,
                       const std::string& pattern) {
  collect_files(released_student(submission), folder);
  Values values = command_values({.folder = folder, .pattern = pattern});
  std::erase_if(values, [](const auto& value) { return value.second.empty(); });
  return values;
}

std::vector<Grade> grade_all(const std::vector<Submission>& submissions,
                             const Assignment& assignment, int jobs,
                             const std::function<void(std::size_t done)>& progress) {
  std::vector<Student> students(submissions.size());
  std::transform(submissions.begin(), submissions.end(), students.begin(), released_student);
  GradedClass graded(released_rubric(assignment), students);
  graded.grade(jobs, progress);
  std::vector<Grade> grades(submissions.size());
  graded.for_each([&](const Student&, const StudentGrade& grade, std::size_t index) {
    const PartGrade& part = grade.parts[0];
    if (!part.trouble.empty()) throw SystemError(part.trouble);
    grades[index] = {part.verdict, {}, part.score.value_or(0)};
    for (const Share& share : part.shares)
      if (share.earned) grades[index].earned.push_back(share.n);
  });
  if (graded.tally().graded < grades.size())
    std::erase_if(grades, [](const Grade& grade) { return grade.verdict.solver.empty(); });
  return grades;
}

std::string summary_text(const std::vector<Grade>& grades, const Assignment& assignment) {
  return with_released_grades(grades, assignment, class_summary);
}

void check_gradebook(const std::string& folder) { check_out_folder(folder); }

void write_gradebook(const std::string& folder, const std::vector<Grade>& grades,
                     const Assignment& assignment) {
  with_released_grades(grades, assignment,
                       [&](const GradedClass& graded) { write_out_folder(folder, graded); });
}

}  // namespace nqueens
