#include "harness/grading/marking/choice.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "harness/programs/output/series.hpp"
#include "harness/programs/verdict/endings.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::grading {
namespace {

using programs::least_telling_n;

constexpr const char* bad_example = "the example that it prints may be wrong";

auto sizes_solved(const PartGrade& grade) {
  return std::ranges::count_if(grade.verdict.sizes, [](int n) { return n >= least_telling_n; });
}

bool is_right_somewhere(const PartGrade& grade) {
  return grade.passed() || sizes_solved(grade) > 0;
}

bool gives_no_answer(const PartGrade& grade) {
  return !is_right_somewhere(grade) &&
         (fails_by(grade, Fault::missing) || fails_by(grade, Fault::unreadable));
}

bool is_not_loaded(const PartGrade& grade) {
  const std::optional<Finding>& finding = grade.verdict.finding;
  return finding && finding->evidence.find(programs::not_loaded_mark) != std::string::npos;
}

// It may return the count of the boards that it prints.
bool lacks_answer(const PartGrade& grade) {
  return gives_no_answer(grade) || fails_by(grade, Fault::stated_count);
}

bool all_agree(const std::vector<Attempt>& attempts) {
  const PartGrade& first = attempts[0].grade;
  return std::ranges::all_of(attempts, [&](const Attempt& it) {
    return it.grade.score && it.grade.passed() == first.passed() &&
           std::ranges::equal(it.grade.shares, first.shares, {}, &Share::earned, &Share::earned);
  });
}

// With the same last words, so that what nqueens added is not to blame.
bool crashes_alike(const PartGrade& own, const PartGrade& called) {
  if (!fails_by(own, Fault::crash) || !called.verdict.finding) return false;
  const std::string_view words = trim(own.verdict.finding->evidence);
  return !words.empty() && called.verdict.finding->evidence.find(
                               programs::line_at(words, words.size())) != std::string::npos;
}

// What is wrong with an example, or may be.
std::optional<Finding> fault_of(const Attempt& example) {
  const Verdict& verdict = example.grade.verdict;
  const bool is_wrong = verdict.outcome == Outcome::wrong && !has_fixed_size(example.grade);
  return is_wrong || example.seen.has_open_answer ? verdict.finding : std::nullopt;
}

// And not only a fault of its form.
bool shows_wrong_answer(const Attempt& example) {
  const PartGrade& grade = example.grade;
  if (has_fixed_size(grade)) return !grade.score && example.seen.has_open_answer;
  return fails_by(grade, Fault::attack) || fails_by(grade, Fault::count) ||
         fails_by(grade, Fault::stated_count);
}

// Of an example that cannot be read. It does not if its numbers are sizes, times and true counts.
bool may_hold_wrong_count(const std::string& output) {
  const std::string text = programs::plain_text(output);
  std::set<Count> numbers;
  for (const programs::NumberSeries& series : programs::find_series({{{text}}}, "")) {
    const programs::Stated& one = series.values[0];
    if (!series.is_measure && programs::named_size(one.where.text) != one.value)
      numbers.insert(one.value);
  }
  if (!numbers.empty() && *numbers.rbegin() < 2) return true;
  for (int n = 1; n <= largest_published_n; ++n) numbers.erase(*known_solutions(n));
  return !numbers.empty();
}

class Chooser {
 public:
  Chooser(Part part, const programs::Entry& entry, const MakeAttempt& attempt)
      : part_(std::move(part)), entry_(entry), attempt_(attempt) {
    part_.sources.main = entry.file;
    if (!entry.functions.empty()) promise_ = programs::promise_of(entry.functions[0].name);
  }

  // An answer of its own makes it a program. A function stands in only where there is none, or only
  // an example at one size.
  Attempt choose() const {
    if (!entry_.is_program) return as_function();
    Attempt own = as_program();
    const Outcome outcome = own.grade.verdict.outcome;
    const std::optional<Finding>& finding = own.grade.verdict.finding;
    const bool is_example = has_fixed_size(own.grade) || own.hides_size ||
                            (own.grade.passed() && promise_ && part_.exam.any_size &&
                             own.grade.verdict.sizes.size() == 1);
    if (entry_.functions.empty() || (own.grade.passed() && !is_example)) return own;
    if (outcome == Outcome::timeout) return after_timeout(std::move(own));
    bool is_silent = false;
    std::string output;
    if (own.candidate->is_built()) {
      output = output_at(own, least_telling_n);
      is_silent = trim(output).empty();
      if (!is_example &&
          !programs::differs_only_in_times(output, output_at(own, least_telling_n + 1)))
        return unless_sample(std::move(own));
      if (!is_silent && entry_.reads_input && !promise_) return own;
    }
    Attempt called = as_function();
    if (promise_ && called.candidate == nullptr) return called;  // LeetCode's two disagree
    const auto doubt = [&](const std::string& trouble, const char* when) -> Attempt {
      const std::string reason =
          fmt::format("{}, but {} is right{}", trouble, called.candidate->function, when);
      const std::string evidence = finding ? finding->evidence : "";
      return {unearned_part(part_, programs::early_verdict("", Fault::doubt, reason, evidence))};
    };
    if (!promise_ && called.grade.passed()) {
      if (fails_by(own.grade, Fault::build))
        return doubt("it does not compile as it stands",
                     " when nqueens supplies headers and a main");
      if (own.has_crashed)
        return is_silent
                   ? doubt("it crashes before it prints anything", " when it is called by itself")
                   : own;
    }
    // Where marks depend on it, the crash may be that of an example beside a right function.
    const bool is_own_crash =
        part_.exam.any_size && !entry_.only_defines && crashes_alike(own.grade, called.grade);
    if (!called.grade.score && (own.has_crashed || !own.grade.score))
      return promise_ && own.candidate->is_built() && !is_own_crash ? called : own;
    if (is_silent && !entry_.reads_input) return called;
    const Attempt example = as_example(own);
    if (promise_ && called.grade.passed() && shows_wrong_answer(example))
      return doubt(bad_example, "");
    const std::optional<Finding> fault = fault_of(example);
    if (promise_ && has_fixed_size(own.grade) && !fault && lacks_answer(called.grade) &&
        call(entry_.functions[0].name, true).grade.passed())
      return doubt("N is fixed in its example", " if it may print its answer");
    if ((promise_ || is_silent) && is_right_somewhere(called.grade)) return called;
    // Where neither earns a size, the function's fault says more than that N is fixed.
    if (promise_ && own.grade.score && !is_right_somewhere(own.grade) &&
        !gives_no_answer(called.grade) && (is_example || (own.candidate->is_built() && !fault)))
      return called;
    if (!called.grade.passed()) return own;
    if (!fault && (example.grade.score || !may_hold_wrong_count(output))) return called;
    const bool is_own_size = !is_example && finding && fault && finding->n == fault->n;
    return part_.exam.any_size || is_own_size ? own : doubt(bad_example, "");
  }

 private:
  std::string output_at(const Attempt& own, int n) const {
    return programs::run_candidate(*own.candidate, Problem(n), part_.exam.limits).out;
  }

  // An example need not be of the size or the kind that is asked for, so it is judged as plain
  // verify would judge it.
  Attempt as_example(const Attempt& own) const {
    if (part_.exam.any_size) return own;
    Part plain = part_;
    plain.sources.form = programs::CodeForm::program;
    plain.exam = {.limits = part_.exam.limits, .any_size = true};
    for (int n = 1; n < 8; ++n) plain.exam.problems.emplace_back(n);  // larger counts show their N
    plain.speed = {};
    plain.success_rate.reset();
    return attempt_(plain);
  }

  // A main may show only a few of the boards that LeetCode's function returns.
  Attempt unless_sample(Attempt own) const {
    if (!promise_ || !part_.exam.hints.expect || own.grade.verdict.outcome != Outcome::wrong)
      return own;
    Chooser lenient = *this;
    lenient.part_.exam.hints.expect = Expect::one;
    if (!lenient.as_program().grade.passed() || !as_function().grade.passed()) return own;
    const std::string& name = entry_.functions[0].name;
    return {unclear_part(part_,
                         fmt::format("its main shows only some of the boards, but {0} is right; "
                                     "judge the function with --name {0}",
                                     name),
                         {"--name=" + name})};
  }

  // Its example may only be too large. An endless loop must not cost the whole time again.
  Attempt after_timeout(Attempt own) const {
    if (entry_.reads_input || is_right_somewhere(own.grade)) return own;
    Chooser hurried = *this;
    hurried.part_.exam.problems = {Problem(least_telling_n)};
    hurried.part_.exam.limits.timeout /= 4;
    hurried.part_.speed = {};
    hurried.part_.success_rate.reset();
    if (!hurried.as_function().grade.passed()) return own;
    Attempt called = as_function();
    return called.grade.passed() || promise_ ? called : own;
  }

  Attempt asked_for(Part way, std::optional<Expect> first, std::optional<Expect> second) const {
    way.exam.hints.expect = first;
    Attempt one = attempt_(way);
    const bool has_ended =
        one.grade.verdict.outcome == Outcome::wrong || fails_by(one.grade, Fault::unreadable);
    if (second == first || !has_ended || is_right_somewhere(one.grade)) return one;
    way.exam.hints.expect = second;
    Attempt other = attempt_(way);
    return is_right_somewhere(other.grade) || gives_no_answer(one.grade) ? other : one;
  }

  // LeetCode asks for every board or for their number, and so does a main() around its function.
  Attempt as_program() const {
    Part way = part_;
    way.sources.form = programs::CodeForm::program;
    const programs::Hints& hints = part_.exam.hints;
    const bool may_list =
        hints.expect == Expect::count && promise_ == Expect::all && hints.format.empty();
    return asked_for(way, hints.expect, may_list ? Expect::all : hints.expect);
  }

  // A function that returns every board has counted them too, whatever its name.
  Attempt call(const std::string& function, bool prints = false) const {
    Part way = part_;
    way.sources.form = programs::CodeForm::function;
    way.sources.function = function;
    way.sources.prints = prints;
    const std::optional<Expect> expect = part_.exam.hints.expect;
    if (programs::promise_of(function) != Expect::all ||
        expect.value_or(Expect::count) != Expect::count)
      return asked_for(way, expect, expect == Expect::count ? Expect::all : expect);
    Attempt all = asked_for(way, Expect::all, Expect::count);
    if (expect || all.grade.verdict.outcome != Outcome::wrong) return all;
    // Its name alone asks for no more than one bare board. At N=6, no list of solutions has six
    // items.
    const auto value = nlohmann::json::parse(split(output_at(all, 6), '\n')[0], nullptr, false);
    return value.is_array() && value.size() == 6 ? asked_for(way, Expect::one, Expect::one) : all;
  }

  // Any function but the solver is a helper until it gives a right answer.
  Attempt as_function() const {
    // Unless the task or its name says that it must return its answer, it may print it.
    const bool may_print = !promise_ && part_.sources.function.empty() &&
                           part_.sources.form != programs::CodeForm::function;
    std::vector<Attempt> answers;
    std::optional<Attempt> solver;
    std::set<std::string> helpers;
    std::vector<std::string> names;
    for (const programs::LikelyFunction& function : entry_.functions) {
      if (helpers.contains(function.name)) continue;
      Attempt called = call(function.name);
      if (may_print && function.is_solver && lacks_answer(called.grade))
        if (Attempt printed = call(function.name, true); is_right_somewhere(printed.grade))
          called = std::move(printed);
      // A helper's figures may match the count at one small size by chance.
      const bool is_right =
          called.grade.passed() || sizes_solved(called.grade) > (function.is_solver ? 0 : 1);
      if (is_right) helpers.insert(function.calls.begin(), function.calls.end());
      // If the only function does not build, that says more than that it may be a helper.
      const bool is_broken = entry_.functions.size() == 1 && !called.candidate->is_built();
      if ((function.is_solver || is_broken) && !solver) solver = called;
      // LeetCode's names promise an answer, but a second class may have replaced the first.
      const bool is_idle = promise_ ? is_not_loaded(called.grade) : gives_no_answer(called.grade);
      if (!is_right && (!function.is_solver || is_idle)) continue;
      answers.push_back(std::move(called));
      names.push_back(function.name);
    }
    // Nothing says that a function of another name was meant to return its answer.
    if (answers.empty() && solver &&
        (promise_ || !part_.sources.function.empty() || !solver->candidate->is_built()))
      return *solver;
    if (answers.empty())
      return {unclear_part(part_, fmt::format("no answer was found: {} returns none that is right, "
                                              "but it may be only a helper",
                                              entry_.functions[0].name))};
    if (answers.size() == 1 || all_agree(answers)) return answers[0];
    const std::string reason =
        fmt::format("the function to call could be {}, and they disagree; choose one with --name",
                    either(names));
    for (std::string& name : names) name.insert(0, "--name=");
    return {unclear_part(part_, reason, names)};
  }

  Part part_;
  const programs::Entry& entry_;
  const MakeAttempt& attempt_;
  std::optional<Expect> promise_;  // if the function has one of LeetCode's names
};

}  // namespace

bool fails_by(const PartGrade& grade, Fault fault) {
  return grade.verdict.finding && grade.verdict.finding->kind == fault;
}

bool has_fixed_size(const PartGrade& grade) {
  return grade.verdict.finding && grade.verdict.finding->cause_id == "fixed-size";
}

Attempt choose_attempt(const Part& part, const std::vector<programs::Entry>& entries,
                       const MakeAttempt& attempt) {
  std::vector<Attempt> attempts;
  std::vector<std::string> files;
  for (const programs::Entry& entry : entries) {
    attempts.push_back(Chooser(part, entry, attempt).choose());
    files.push_back(entry.file);
  }
  if (std::ranges::any_of(attempts, [](const Attempt& it) { return it.grade.passed(); }))
    std::erase_if(attempts, [](const Attempt& it) { return gives_no_answer(it.grade); });
  if (entries.size() == 1 && entries[0].only_defines && entries[0].functions.empty() &&
      fails_by(attempts[0].grade, Fault::missing) && !is_right_somewhere(attempts[0].grade))
    return {unclear_part(part, programs::no_entry_point)};
  if (attempts.size() == 1 || all_agree(attempts)) return attempts[0];
  const programs::UnclearSources unclear = programs::several_mains(files);
  return {unclear_part(part, unclear.what(), unclear.remedies)};
}

PartGrade allow_for_change(const Part& part, PartGrade grade, programs::Change change) {
  if (change == programs::Change::none || !grade.verdict.finding) return grade;
  const Finding& finding = *grade.verdict.finding;
  const bool never_starts = finding.kind == Fault::crash && !is_right_somewhere(grade) &&
                            (change == programs::Change::converted || is_not_loaded(grade));
  if (finding.kind != Fault::build && !never_starts) return grade;
  const std::string reason = fmt::format(
      "it does not {} in the form that nqueens gave it, which may not be the author's fault",
      never_starts ? "run" : "compile");
  return unearned_part(part, programs::early_verdict("", Fault::doubt, reason, finding.evidence));
}

PartGrade unclear_part(const Part& part, const std::string& reason,
                       const std::vector<std::string>& remedies) {
  const std::size_t advice = reason.rfind("; ");
  Verdict verdict = programs::early_verdict("", Fault::doubt, reason.substr(0, advice));
  if (advice != std::string::npos)
    verdict.finding->advice = "To settle it, " + reason.substr(advice + 2) + ".";
  verdict.finding->remedies = remedies;
  return unearned_part(part, verdict);
}

}  // namespace nqueens::grading
