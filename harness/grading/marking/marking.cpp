#include "harness/grading/marking/marking.hpp"

#include <algorithm>
#include <filesystem>
#include <list>
#include <map>
#include <memory>
#include <tuple>
#include <utility>

#include "harness/grading/import/collect.hpp"
#include "harness/grading/marking/choice.hpp"
#include "harness/grading/marking/constants.hpp"
#include "harness/grading/marking/small_functions.hpp"
#include "harness/grading/marking/table_check.hpp"
#include "harness/programs/languages/compilers.hpp"
#include "harness/programs/languages/function_file.hpp"
#include "harness/programs/languages/vary_size.hpp"
#include "harness/programs/verdict/diagnosis.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"

namespace nqueens::grading {
namespace {

namespace fs = std::filesystem;

void add_once(std::vector<std::string>& lines, const std::string& line) {
  if (!line.empty() && std::find(lines.begin(), lines.end(), line) == lines.end())
    lines.push_back(line);
}

PartGrade troubled_part(const Part& part, const std::string& trouble) {
  PartGrade grade = unearned_part(part, {.outcome = Outcome::unsupported});
  grade.score.reset();
  grade.trouble = trouble;
  return grade;
}

// Parts that agree in these share one build.
auto preparation_of(const Part& part) {
  const programs::Sources& it = part.sources;
  return std::tie(it.command.words, it.build.words, it.pattern, it.main, it.form, it.function,
                  it.expect, it.arguments, it.input, it.timed, it.prints, part.vary_size);
}

class Marker {
 public:
  Marker(const Workplace& work, StudentGrade& grade) : work_(work), grade_(grade) {}

  PartGrade mark(const Part& part, const ShowSize& progress) {
    if (!part.obstacle.empty()) return troubled_part(part, part.obstacle);
    if (part.test != FunctionTest::none)
      return allow_for_change(part, examine_function(sources_for(part), part),
                              programs::Change::wrapped);
    const programs::Sources sources = sources_for(part);
    Attempt chosen = choose_attempt(
        part,
        sources.folder.empty() ? std::vector{programs::Entry{}} : programs::find_entries(sources),
        [&](const Part& way) { return attempt(way, progress); });
    for (Prepared& it : prepared_) {
      if (&it.candidate != chosen.candidate) continue;
      it.seen = chosen.seen;
      chosen_[&part] = &it.candidate;
      if (grade_.program.empty()) grade_.program = describe(it.candidate);
      add_once(grade_.notes, it.note);
      if (chosen.grade.score && it.failure) allow_for_compiler(it, part, chosen.grade);
      if (may_have_constant(part, chosen) && !part.vary_size &&
          !std::exchange(has_tried_varying_, true))
        try_constants(part, chosen, [&](auto guess) { return copy_of(it.part, guess); });
      std::string& checked = chosen.grade.verdict.checked;
      if (const std::string& function = it.candidate.function; !function.empty())
        checked.insert(0, function + (checked.empty()                 ? "(N) was called"
                                      : it.candidate.returns_answer() ? "(N) returns "
                                                                      : "(N) prints "));
    }
    grade_.flags.insert(grade_.flags.end(), chosen.flags.begin(), chosen.flags.end());
    return chosen.grade;
  }

  // It comes last, since a watched build may change a candidate's files.
  void diagnose(const Part& part, PartGrade& grade) {
    const programs::Candidate* candidate = chosen_[&part];
    if (candidate == nullptr || !grade.score || part.hidden) return;
    std::optional<Finding>& finding = grade.verdict.finding;
    const bool times_out = finding && finding->kind == Fault::timeout;
    if (finding && finding->total && !std::exchange(has_watched_fault_, true))
      programs::add_wrong_step(*candidate, grade.expect, part.exam.limits, *finding);
    if (!(times_out && candidate->history.can_end) && grade.shortfall != "too slow") return;
    if (std::exchange(has_watched_size_, true)) return;
    const int n = times_out ? finding->n : part.exam.problems.back().n();
    const std::string size = programs::size_of_tree(*candidate, grade.expect, part.exam.limits, n);
    if (times_out && !size.empty()) finding->evidence += join(wrap(size, 88), "\n") + "\n";
    if (!times_out) add_once(grade.remarks, size);
  }

  int builds() const { return builds_; }

  bool earned_by_one_board() const {
    return std::any_of(prepared_.begin(), prepared_.end(),
                       [](const Prepared& it) { return it.seen.one_board_unasked; });
  }

  std::string table_evidence() const {
    double seconds_left = table_check_seconds;
    for (const Prepared& it : prepared_)
      if (std::string found = find_table(it.candidate, it.part, it.seen, seconds_left);
          !found.empty())
        return found;
    return {};
  }

 private:
  struct Prepared {
    Part part{};
    programs::Candidate candidate{};
    std::optional<Verdict> failure{};
    std::string note{};
    Observations seen{};  // in the attempts that counted
    std::optional<bool> compiles_elsewhere{};
    std::optional<Attempt> as_example{};  // it is the same for every part
  };

  Attempt attempt(const Part& part, const ShowSize& progress) {
    Prepared& prepared = prepare(part);
    const bool is_plain =
        part.exam.any_size && prepared.candidate.function.empty() && !part.vary_size;
    if (is_plain && prepared.as_example && !part.exam.hints.expect) return *prepared.as_example;
    Attempt made{.candidate = &prepared.candidate, .seen = prepared.seen};
    try {
      made.grade = prepared.failure
                       ? unearned_part(part, *prepared.failure)
                       : examine_part(prepared.candidate, part, made.seen, made.flags, progress);
    } catch (const InputError& error) {
      throw SystemError(error.what());  // an answer that cannot be checked is no wrong answer
    }
    made.has_crashed = made.grade.verdict.outcome == Outcome::crashed;
    made.grade = allow_for_change(part, made.grade, prepared.candidate.change);
    if (!is_plain) return made;
    find_hidden_size(part, made, [&](auto guess) { return copy_of(part, guess); });
    if (!part.exam.hints.expect) prepared.as_example = made;
    return made;
  }

  programs::Sources sources_for(const Part& part) {
    programs::Sources sources = part.sources;
    sources.folder = work_.folder;
    auto& patience = patience_[{sources.pattern, sources.main, sources.command.words}];
    if (!patience) patience = std::make_shared<programs::Patience>();
    sources.patience = patience;
    sources.scratch = fmt::format("{}/build{}", work_.scratch, ++builds_);
    std::error_code error;
    fs::create_directory(sources.scratch, error);
    if (!error && part.vary_size && !work_.folder.empty()) {
      sources.folder = sources.scratch + "/work";  // other parts must not see the change
      fs::copy(work_.folder, sources.folder,
               fs::copy_options::recursive | fs::copy_options::skip_symlinks, error);
    }
    if (error) fail_system("cannot fill a temporary folder: {}", error.message());
    return work_.function_file.empty() ? sources
                                       : programs::with_function_file(work_.function_file, sources);
  }

  static programs::Candidate candidate_from(const programs::Sources& sources) {
    if (!sources.folder.empty()) return programs::prepare_candidate(sources);
    return {.command = sources.command,
            .build = sources.build,
            .input = sources.input,
            .sandbox = sources.sandbox,
            .patience = sources.patience};
  }

  Prepared& prepare(const Part& part) {
    for (Prepared& earlier : prepared_)
      if (preparation_of(earlier.part) == preparation_of(part)) return earlier;
    const programs::Sources sources = sources_for(part);
    programs::Candidate candidate = candidate_from(sources);
    candidate.name = work_.name;
    for (const Prepared& earlier : prepared_)
      if (earlier.candidate.patience == candidate.patience &&
          earlier.candidate.function == candidate.function)
        candidate.history.keys = earlier.candidate.history.keys;
    std::string note;
    if (part.vary_size)
      if (const programs::SizeChange change = programs::vary_size(candidate, sources.scratch);
          change.needed)
        note = change.text;
    // With no assignment, nothing says which compiler it must suit.
    const auto builds_leniently = [&] {
      const auto lenient = part.exam.any_size ? programs::build_leniently(candidate) : std::nullopt;
      if (!lenient) return false;
      candidate = *lenient;
      note = "it does not compile as it stands, so it was built as a more lenient compiler would";
      return true;
    };
    std::optional<Verdict> failure;
    try {
      failure = programs::examine_build(candidate);
      if (failure && builds_leniently()) failure.reset();
    } catch (const SystemError&) {
      if (!builds_leniently()) throw;  // a C compiler lacks the headers of C++
    }
    return prepared_.emplace_back(Prepared{part, std::move(candidate), std::move(failure), note});
  }

  static void allow_for_compiler(Prepared& it, const Part& part, PartGrade& grade) {
    if (!it.compiles_elsewhere) it.compiles_elsewhere = programs::compiles_elsewhere(it.candidate);
    if (!*it.compiles_elsewhere) return;
    const char* reason = "it does not compile here, but a more lenient compiler accepts it";
    grade = unearned_part(
        part, programs::early_verdict("", Fault::doubt, reason, it.failure->finding->evidence));
  }

  Copy copy_of(Part part, std::optional<std::size_t> guess) {
    part.vary_size = true;
    const programs::Sources sources = sources_for(part);
    Copy copy{candidate_from(sources)};
    copy.candidate.patience.reset();  // its constant may be why the program does not end
    copy.change = programs::vary_size(copy.candidate, sources.scratch, guess);
    return copy;
  }

  static std::string describe(const programs::Candidate& candidate) {
    const auto file = candidate.values.find("{file}");
    if (file == candidate.values.end() || candidate.language.empty()) return {};
    fs::path name = fs::path(file->second.at(0)).filename();
    if (name.string().ends_with(".cells.py")) name = name.stem().replace_extension(".ipynb");
    return fmt::format("{} ({}{})", name.string(), candidate.language,
                       candidate.function.empty() ? "" : ", the function " + candidate.function);
  }

  const Workplace& work_;
  StudentGrade& grade_;
  std::list<Prepared> prepared_;
  // By the pattern, the main file and the command.
  std::map<std::tuple<std::string, std::string, std::vector<std::string>>,
           std::shared_ptr<programs::Patience>>
      patience_;
  std::map<const Part*, const programs::Candidate*> chosen_;
  int builds_ = 0;
  bool has_watched_fault_ = false;
  bool has_watched_size_ = false;
  bool has_tried_varying_ = false;
};

std::optional<Hold> find_hold(const Marker& marker) {
  if (marker.earned_by_one_board())
    return Hold{"gives one board",
                "it gives one board, and nothing says whether one or all were asked for; give "
                "--expect one or --expect all",
                {"--expect=one", "--expect=all"}};
  const std::string evidence = marker.table_evidence();
  return evidence.empty() ? std::nullopt : std::optional(Hold{"answers from a table", evidence});
}

}  // namespace

StudentGrade mark_work(const Workplace& work, const Rubric& rubric, bool strict,
                       const ShowSize& progress) {
  StudentGrade grade;
  Marker marker(work, grade);
  for (const Part& part : rubric.parts) {
    try {
      grade.parts.push_back(marker.mark(part, progress));
    } catch (const SystemError& error) {
      if (strict) throw;
      grade.parts.push_back(troubled_part(part, error.what()));
    } catch (const programs::UnclearSources& error) {
      if (strict) throw;
      grade.parts.push_back(unclear_part(part, error.what(), error.remedies));
    } catch (const InputError& error) {
      if (strict) throw;
      grade.parts.push_back(
          unearned_part(part, programs::early_verdict("", Fault::submission, error.what())));
      add_once(grade.flags, fmt::format("it was not run: {}", error.what()));
    }
    Verdict& verdict = grade.parts.back().verdict;
    verdict.solver = work.name;
    if (!work.folder.empty()) programs::hide_folder(verdict, work.folder);
    for (int build = 1; build <= marker.builds(); ++build)
      for (const char* inner : {"/work", ""})
        programs::hide_folder(verdict, fmt::format("{}/build{}{}", work.scratch, build, inner));
  }
  settle_scores(grade, rubric);
  if (!rubric.is_own_check)
    grade.hold = find_hold(marker);
  else if (!work.folder.empty() || !work.function_file.empty())
    add_once(grade.flags, marker.table_evidence());
  for (std::size_t i = 0; i < rubric.parts.size(); ++i) {
    try {
      marker.diagnose(rubric.parts[i], grade.parts[i]);
    } catch (const InputError&) {
      break;  // the grade stands without it
    }
  }
  return grade;
}

StudentGrade mark_student(const Student& student, const Rubric& rubric, const std::string& scratch,
                          const ShowSize& progress) {
  const Workplace work{student.name, scratch, scratch + "/work"};
  std::vector<std::string> notes;
  try {
    std::vector<std::string> patterns;
    patterns.reserve(rubric.parts.size());
    for (const Part& part : rubric.parts) patterns.push_back(part.sources.pattern);
    notes = collect_files(student, work.folder, patterns);
  } catch (const SystemError& error) {
    return troubled_grade(student.name, rubric, error.what());
  } catch (const InputError& error) {
    StudentGrade grade;
    for (const Part& part : rubric.parts)
      grade.parts.emplace_back(unclear_part(part, error.what())).verdict.solver = student.name;
    return grade;
  }
  StudentGrade grade = mark_work(work, rubric, false, progress);
  constexpr std::size_t most_notes = 10;
  notes.resize(std::min(notes.size(), most_notes));
  grade.notes.insert(grade.notes.begin(), notes.begin(), notes.end());
  if (!notes.empty() && !grade.passed()) grade.flags.push_back("it fell short, and " + notes[0]);
  return grade;
}

StudentGrade troubled_grade(const std::string& name, const Rubric& rubric,
                            const std::string& trouble) {
  StudentGrade grade;
  for (const Part& part : rubric.parts) {
    grade.parts.push_back(troubled_part(part, trouble));
    grade.parts.back().verdict.solver = name;
  }
  return grade;
}

}  // namespace nqueens::grading
