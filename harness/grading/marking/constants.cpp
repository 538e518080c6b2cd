#include "harness/grading/marking/constants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/programs/output/form.hpp"

namespace nqueens::grading {
namespace {

using programs::least_telling_n;

Verdict verdict_at(const programs::Candidate& candidate, programs::Exam exam,
                   std::vector<Problem> problems) {
  exam.any_size = false;
  exam.problems = std::move(problems);
  return programs::examine(candidate, exam).verdict;
}

// One number shows little, but a count has a shape over the sizes. At its own size, the copy is the
// program itself.
Verdict verdict_among_copies(const programs::Candidate& copy, programs::Exam exam, int size) {
  std::erase_if(exam.problems, [&](const Problem& one) { return one.n() == size || one.n() > 7; });
  exam.problems.emplace_back(size);
  std::ranges::sort(exam.problems, {}, &Problem::n);
  exam.deciding_n = size;
  return verdict_at(copy, exam, exam.problems);
}

bool is_miscount(const Verdict& verdict) {
  return verdict.finding && verdict.finding->kind == Fault::count &&
         verdict.finding->total > Count{0};
}

std::vector<Problem> telling_problems(const Part& part) {
  std::vector<Problem> problems = part.exam.problems;
  std::erase_if(problems, [](const Problem& problem) { return problem.n() < least_telling_n; });
  return problems;
}

void settle(const Part& part, PartGrade& grade, Verdict verdict, int size, const char* sequel) {
  verdict.checked += fmt::format("; N is fixed at {} in its source, {}", size, sequel);
  grade = unearned_part(part, verdict);
}

// A number is N if a copy is right with each size in its place. A copy's fault may come from the
// change, so it counts for nothing.
void try_guesses(const Part& part, PartGrade& grade, const MakeCopy& make_copy) {
  constexpr std::size_t most_guesses = 3;
  std::vector<Problem> problems = telling_problems(part);
  if (problems.size() < 2 || problems[0].is_puzzle()) return;
  programs::Exam hurried = part.exam;
  hurried.limits.timeout /= 10;
  for (std::size_t guess = 0; guess < most_guesses; ++guess) {
    const auto [candidate, change] = make_copy(guess);
    if (!change.made) return;
    const bool is_large = change.size > problems.back().n();
    if (is_large != exceeds_limit(grade.verdict) ||
        !verdict_at(candidate, hurried, {problems[1]}).passed())
      continue;
    if (change.size < least_telling_n) problems.insert(problems.begin(), Problem(change.size));
    if (const Verdict verdict = verdict_at(candidate, part.exam, problems); verdict.passed())
      settle(part, grade, verdict, change.size,
             is_large ? "which takes too long, so a copy was given these sizes"
                      : "as a copy showed with these sizes");
    return;
  }
}

}  // namespace

bool exceeds_limit(const Verdict& verdict) {
  return verdict.finding &&
         (verdict.finding->kind == Fault::timeout || verdict.finding->kind == Fault::flood);
}

void find_hidden_size(const Part& part, Attempt& attempt, const MakeCopy& make_copy) {
  PartGrade& grade = attempt.grade;
  const bool is_hidden = has_fixed_size(grade) && grade.verdict.is_doubtful();
  if (!is_hidden && !fails_by(grade, Fault::unreadable)) return;
  const auto [copy, change] = make_copy({});
  attempt.hides_size = is_hidden;
  const int size = std::max(change.size, change.array_size);
  Verdict verdict = grade.verdict;
  if (is_hidden && size > 0) verdict = verdict_at(*attempt.candidate, part.exam, {Problem(size)});
  if (change.made && verdict.is_doubtful())
    if (const Verdict read = verdict_among_copies(copy, part.exam, size); is_miscount(read))
      return settle(part, grade, read, size,
                    "and a copy showed at other sizes which number is its count");
  if (!is_hidden) return;
  // Boards would have shown the size, so a malformed one is only noise.
  if (size == 0 || (verdict.finding && (verdict.finding->kind == Fault::shape || change.size == 0)))
    return try_guesses(part, grade, make_copy);
  settle(part, grade, verdict, size, "so no other size was tried");
}

bool may_have_constant(const Part& part, const Attempt& attempt) {
  return (has_fixed_size(attempt.grade) && !attempt.hides_size) ||
         (part.exam.any_limits && !attempt.candidate->history.has_ended &&
          exceeds_limit(attempt.grade.verdict));
}

void try_constants(const Part& part, Attempt& attempt, const MakeCopy& make_copy) {
  PartGrade& grade = attempt.grade;
  if (exceeds_limit(grade.verdict)) return try_guesses(part, grade, make_copy);
  const auto [candidate, change] = make_copy({});
  std::vector<Problem> others = telling_problems(part);
  std::erase_if(others, [size = change.size](const Problem& one) { return one.n() == size; });
  programs::Exam once = part.exam;
  once.seeds = 1;
  if (!change.made || others.empty() || !verdict_at(candidate, once, {others[0]}).passed()) return;
  grade.verdict.finding->advice = fmt::format(
      "--vary-size changes the constant in a copy; it is then right at N={}.", others[0].n());
  grade.verdict.finding->remedies = {"--vary-size"};
}

}  // namespace nqueens::grading
