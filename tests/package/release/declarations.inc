// Every public declaration of release 1.0, header by header, listed from clang's syntax tree of the
// release's headers. A line here is never changed or removed: if one fails, mend the header.
// A section also switches on the sections of the headers that its header included.

#ifdef HARNESS_OUTSIDE_GRADEBOOK  // harness/outside/gradebook.hpp
#define HARNESS_OUTSIDE_GRADING
inline void harness_outside_gradebook() {
  keep<std::string(const std::vector<Grade>&, const Assignment&)>(summary_text);
  keep<void(const std::string&)>(check_gradebook);
  keep<void(const std::string&, const std::vector<Grade>&, const Assignment&)>(write_gradebook);
}
#endif

#ifdef HARNESS_OUTSIDE_GRADING  // harness/outside/grading.hpp
#define HARNESS_OUTSIDE_EXAMINE
#define HARNESS_OUTSIDE_SUBMISSIONS
inline void harness_outside_grading() {
  keep<Exam>(&Assignment::exam);
  keep<CommandLine>(&Assignment::command);
  keep<CommandLine>(&Assignment::build);
  keep<std::string>(&Assignment::pattern);
  keep<double>(&Assignment::points);
  void(Assignment{.exam = any<Exam>(), .command = any<CommandLine>(), .build = any<CommandLine>(),
      .pattern = any<std::string>(), .points = any<double>()});
  begins_with(&Assignment::exam, &Assignment::command, &Assignment::build, &Assignment::pattern,
      &Assignment::points);
  keep<Verdict>(&Grade::verdict);
  keep<std::vector<int>>(&Grade::earned);
  keep<double>(&Grade::score);
  void(Grade{.verdict = any<Verdict>(), .earned = any<std::vector<int>>(), .score = any<double>()});
  begins_with(&Grade::verdict, &Grade::earned, &Grade::score);
  keep<std::vector<Grade>(const std::vector<Submission>&, const Assignment&, int, const
      std::function<void(std::size_t)>&)>(grade_all);
}
#endif

#ifdef HARNESS_OUTSIDE_DRIVERS  // harness/outside/drivers.hpp
#define HARNESS_OUTSIDE_EXAMINE
inline void harness_outside_drivers() {
  keep<Candidate(const std::string&, const std::string&, std::optional<Expect>)>(with_driver);
}
#endif

#ifdef HARNESS_CLI_OUTSIDE_OPTIONS  // harness/cli/outside_options.hpp
#define HARNESS_CLI_COMMAND
#define HARNESS_OUTSIDE_EXAMINE
inline void harness_cli_outside_options() {
  keep<std::vector<Option>()>(reading_options);
  keep<Hints(const Arguments&)>(hints_of);
  keep<std::vector<Option>()>(limit_options);
  keep<Exam(const Arguments&, const CommandLine&)>(exam_of);
  keep<void(const CommandLine&, std::string_view)>(check_startable);
  keep<Status(const Arguments&, const Verdict&)>(show_verdict);
}
#endif

#ifdef HARNESS_OUTSIDE_EXAMINE  // harness/outside/examine.hpp
#define HARNESS_OUTSIDE_ANSWERS
#define HARNESS_OUTSIDE_COMMAND_LINE
#define HARNESS_OUTSIDE_PROCESS
inline void harness_outside_examine() {
  keep<const std::string_view>(&second_call_mark);
  keep<std::string>(&Candidate::name);
  keep<CommandLine>(&Candidate::command);
  keep<CommandLine>(&Candidate::build);
  keep<Values>(&Candidate::values);
  keep<std::string>(&Candidate::folder);
  keep<bool>(&Candidate::calls_twice);
  void(Candidate{.name = any<std::string>(), .command = any<CommandLine>(), .build =
      any<CommandLine>(), .values = any<Values>(), .folder = any<std::string>(), .calls_twice =
      any<bool>()});
  begins_with(&Candidate::name, &Candidate::command, &Candidate::build, &Candidate::values,
      &Candidate::folder, &Candidate::calls_twice);
  keep<std::vector<Problem>>(&Exam::problems);
  keep<Hints>(&Exam::hints);
  keep<Limits>(&Exam::limits);
  void(Exam{.problems = any<std::vector<Problem>>(), .hints = any<Hints>(), .limits =
      any<Limits>()});
  begins_with(&Exam::problems, &Exam::hints, &Exam::limits);
  keep<Verdict>(&Examined::verdict);
  keep<Expect>(&Examined::expect);
  keep<std::vector<int>>(&Examined::excused);
  void(Examined{.verdict = any<Verdict>(), .expect = any<Expect>(), .excused =
      any<std::vector<int>>()});
  begins_with(&Examined::verdict, &Examined::expect, &Examined::excused);
  keep<Examined(const Candidate&, const Exam&, const std::function<void(int)>&)>(examine);
  examine(any<const Candidate&>(), any<const Exam&>());
  keep<Process(const Candidate&, const Problem&, Limits)>(run_candidate);
  keep<bool(const Process&, const Problem&)>(ended_well);
  keep<Case(const Problem&, const Process&, Limits)>(failed_run);
  keep<Verdict(const std::string&, const std::string&, const std::string&, const
      std::string&)>(failed_verdict);
  failed_verdict(any<const std::string&>(), any<const std::string&>(), any<const std::string&>());
  keep<void(Verdict&, const std::string&)>(hide_folder);
}
#endif

#ifdef HARNESS_OUTSIDE_CAUSES  // harness/outside/causes.hpp
#define HARNESS_OUTSIDE_ANSWERS
inline void harness_outside_causes() {
  keep<std::string(const Judged&, const Case&)>(likely_cause);
}
#endif

#ifdef HARNESS_CLI_COUNT  // harness/cli/count.hpp
#define HARNESS_CLI_COMMAND
#define HARNESS_COUNTING_LONG_COUNT
inline void harness_cli_count() {
  keep<const int>(&largest_unique_n);
  keep<Status(int, bool, Count, bool, int)>(print_total);
  keep<Status(const Arguments&, const std::function<Crew(const Variant&, const
      Problem&)>&)>(run_count);
  run_count(any<const Arguments&>());
}
#endif

#ifdef HARNESS_OUTSIDE_ANSWERS  // harness/outside/answers.hpp
#define HARNESS_READING_READING
#define HARNESS_RESULTS_VERDICT
inline void harness_outside_answers() {
  keep<Problem>(&Case::problem);
  keep<Reply>(&Case::reply);
  keep<std::optional<Finding>>(&Case::finding);
  keep<Outcome>(&Case::outcome);
  keep<int() const>(&Case::n);
  void(Case{.problem = any<Problem>(), .reply = any<Reply>(), .finding =
      any<std::optional<Finding>>(), .outcome = any<Outcome>()});
  begins_with(&Case::problem, &Case::reply, &Case::finding, &Case::outcome);
  keep<Expect>(&Judged::expect);
  keep<std::string>(&Judged::how);
  keep<std::vector<Case>>(&Judged::cases);
  void(Judged{.expect = any<Expect>(), .how = any<std::string>(), .cases =
      any<std::vector<Case>>()});
  begins_with(&Judged::expect, &Judged::how, &Judged::cases);
  keep<Judged(const std::vector<Output>&, const Hints&)>(judge_outputs);
  keep<Verdict(const std::string&, Judged)>(verdict_of);
  keep<bool(const Problem&)>(has_solution);
  keep<std::string(std::string_view, std::string_view, bool)>(quote_lines);
}
#endif

#ifdef HARNESS_TRACE_SCREEN  // harness/trace/screen.hpp
#define HARNESS_TRACE_PLAYER
inline void harness_trace_screen() {
  keep<bool()>(can_animate);
  keep<void(int)>(check_screen_fits);
  keep<void(Player&)>(animate);
}
#endif

#ifdef HARNESS_MEASURE_PROGRAMS  // harness/measure/programs.hpp
#define HARNESS_MEASURE_BENCH
inline void harness_measure_programs() {
  keep<Subject(const Program&, Task, double, const ShowProgress&)>(program_subject);
}
#endif

#ifdef HARNESS_COUNTING_MERGE  // harness/counting/merge.hpp
#define HARNESS_COUNTING_CHECKPOINT
inline void harness_counting_merge() {
  keep<void(const Checkpoint&, const std::string&)>(&Merger::add);
  keep<const CountJob&() const>(&Merger::job);
  keep<const std::string&() const>(&Merger::disagreement);
  keep<std::string() const>(&Merger::shortfall);
  keep<Count() const>(&Merger::total);
}
#endif

#ifdef HARNESS_COUNTING_LONG_COUNT  // harness/counting/long_count.hpp
#define HARNESS_COUNTING_CHECKPOINT
inline void harness_counting_long_count() {
  static_assert(std::is_same_v<UnitDone, std::function<void(std::size_t, Count)>>);
  keep<int>(&Crew::workers);
  keep<std::function<void(const Units&, std::span<const std::size_t>, const
      UnitDone&)>>(&Crew::count);
  void(Crew{.workers = any<int>(), .count = any<std::function<void(const Units&, std::span<const
      std::size_t>, const UnitDone&)>>()});
  begins_with(&Crew::workers, &Crew::count);
  keep<Crew(int)>(thread_crew);
  keep<std::optional<Count>(const CountJob&, const Units&, Shard, const std::optional<std::string>&,
      const Crew&)>(count_by_units);
}
#endif

#ifdef HARNESS_COUNTING_JOURNAL  // harness/counting/journal.hpp
#define HARNESS_COUNTING_CHECKPOINT
#define HARNESS_SUPPORT_STOPWATCH
inline void harness_counting_journal() {
  (void)Journal(any<std::string>(), any<Checkpoint&>());
  keep<void(std::size_t, Count)>(&Journal::add);
  keep<void()>(&Journal::sync);
}
#endif

#ifdef ALGORITHMS_COUNTERS_STRIPS  // algorithms/counters/strips.hpp
#define ALGORITHMS_CORE_UNITS
#define ALGORITHMS_COUNTERS_BANDS
#define ALGORITHMS_COUNTERS_SECTOR
namespace parity {
inline void algorithms_counters_strips() {
  keep<std::size_t>(&Strip::sector);
  keep<Range>(&Strip::even_rows);
  keep<Range>(&Strip::odd_rows);
  keep<std::uint64_t>(&Strip::cost);
  void(Strip{.sector = any<std::size_t>(), .even_rows = any<Range>(), .odd_rows = any<Range>(),
      .cost = any<std::uint64_t>()});
  begins_with(&Strip::sector, &Strip::even_rows, &Strip::odd_rows, &Strip::cost);
  static_assert(std::is_convertible_v<Strips*, Units*>);
  (void)Strips(any<int>());
  keep<std::string() const>(&Strips::scheme);
  keep<std::size_t() const>(&Strips::size);
  keep<std::uint64_t(std::size_t) const>(&Strips::cost);
  keep<unsigned int() const>(&Strips::scale);
  keep<Units::Worker() const>(&Strips::worker);
}
}
using parity::algorithms_counters_strips;
#endif

#ifdef HARNESS_VERIFY_ATTEMPT  // harness/verify/attempt.hpp
#define ALGORITHMS_CORE_VARIANT
#define HARNESS_SUPPORT_CHILD
#define HARNESS_VERIFY_JUDGE
inline void harness_verify_attempt() {
  keep<const std::size_t>(&most_listed_queens);
  keep<ChildEnd>(&Attempt::end);
  keep<Expect>(&Attempt::expect);
  keep<Claim>(&Attempt::claim);
  keep<bool>(&Attempt::cut_off);
  keep<std::vector<std::uint64_t>>(&Attempt::seeds);
  keep<std::uint64_t>(&Attempt::next_seed);
  void(Attempt{.end = any<ChildEnd>(), .expect = any<Expect>(), .claim = any<Claim>(), .cut_off =
      any<bool>(), .seeds = any<std::vector<std::uint64_t>>(), .next_seed = any<std::uint64_t>()});
  begins_with(&Attempt::end, &Attempt::expect, &Attempt::claim, &Attempt::cut_off, &Attempt::seeds,
      &Attempt::next_seed);
  keep<Attempt(const Variant&, const Problem&, std::uint64_t, double)>(attempt_all);
  keep<Attempt(const Variant&, const Problem&, std::uint64_t, int, double)>(attempt_seeds);
}
#endif

#ifdef HARNESS_READING_READING  // harness/reading/reading.hpp
#define HARNESS_VERIFY_JUDGE
inline void harness_reading_reading() {
  keep<Problem>(&Output::problem);
  keep<std::string>(&Output::text);
  keep<std::size_t>(&Output::first_line);
  void(Output{.problem = any<Problem>(), .text = any<std::string>(), .first_line =
      any<std::size_t>()});
  begins_with(&Output::problem, &Output::text, &Output::first_line);
  keep<std::optional<Expect>>(&Hints::expect);
  keep<std::vector<std::string>>(&Hints::skip);
  keep<std::string>(&Hints::count_after);
  void(Hints{.expect = any<std::optional<Expect>>(), .skip = any<std::vector<std::string>>(),
      .count_after = any<std::string>()});
  begins_with(&Hints::expect, &Hints::skip, &Hints::count_after);
  keep<std::size_t>(&Misfit::line);
  keep<std::string>(&Misfit::defect);
  keep<std::string>(&Misfit::text);
  keep<std::vector<Square>>(&Misfit::crowded);
  void(Misfit{.line = any<std::size_t>(), .defect = any<std::string>(), .text = any<std::string>(),
      .crowded = any<std::vector<Square>>()});
  begins_with(&Misfit::line, &Misfit::defect, &Misfit::text, &Misfit::crowded);
  keep<Claim>(&Reply::claim);
  keep<std::vector<std::size_t>>(&Reply::lines);
  keep<std::vector<Board>>(&Reply::copies);
  keep<std::vector<std::size_t>>(&Reply::copy_lines);
  keep<std::optional<Misfit>>(&Reply::misfit);
  keep<std::size_t>(&Reply::misfits);
  keep<bool>(&Reply::negative_count);
  keep<bool>(&Reply::says_none);
  keep<bool>(&Reply::blank);
  keep<bool() const>(&Reply::is_unreadable);
  void(Reply{.claim = any<Claim>(), .lines = any<std::vector<std::size_t>>(), .copies =
      any<std::vector<Board>>(), .copy_lines = any<std::vector<std::size_t>>(), .misfit =
      any<std::optional<Misfit>>(), .misfits = any<std::size_t>(), .negative_count = any<bool>(),
      .says_none = any<bool>(), .blank = any<bool>()});
  begins_with(&Reply::claim, &Reply::lines, &Reply::copies, &Reply::copy_lines, &Reply::misfit,
      &Reply::misfits, &Reply::negative_count, &Reply::says_none, &Reply::blank);
  keep<Expect>(&Reading::expect);
  keep<std::string>(&Reading::how);
  keep<std::vector<Reply>>(&Reading::replies);
  void(Reading{.expect = any<Expect>(), .how = any<std::string>(), .replies =
      any<std::vector<Reply>>()});
  begins_with(&Reading::expect, &Reading::how, &Reading::replies);
  keep<Reading(const std::vector<Output>&, const Hints&)>(read_outputs);
  read_outputs(any<const std::vector<Output>&>());
  keep<std::vector<Output>(std::string, std::optional<int>)>(split_by_size);
  split_by_size(any<std::string>());
  keep<std::optional<int>(std::string_view)>(solved_size);
  keep<std::string_view(Expect)>(to_string);
}
#endif

#ifdef HARNESS_TRACE_TREE  // harness/trace/tree.hpp
#define HARNESS_TRACE_RECORDING
inline void harness_trace_tree() {
  keep<std::string(const Recording&)>(tree_svg);
}
#endif

#ifdef HARNESS_TRACE_PLAYER  // harness/trace/player.hpp
#define HARNESS_TRACE_RECORDING
inline void harness_trace_player() {
  keep<const double>(&least_speed);
  keep<const double>(&most_speed);
  (void)Player(any<const Recording&>(), any<double>(), any<bool>());
  keep<const char*const>(&Player::keys);
  keep<bool(char)>(&Player::press);
  keep<void(double)>(&Player::advance);
  keep<bool() const>(&Player::is_running);
  keep<bool() const>(&Player::at_end);
  keep<std::string(bool) const>(&Player::frame);
  keep<int(int)>(&Player::height);
  keep<int(int)>(&Player::width);
}
#endif

#ifdef HARNESS_TRACE_LISTING  // harness/trace/listing.hpp
#define HARNESS_TRACE_RECORDING
inline void harness_trace_listing() {
  keep<std::string(const Event&, int)>(event_text);
  keep<std::string(const Recording&)>(events_text);
  keep<std::string(const Recording&)>(events_json);
}
#endif

#ifdef HARNESS_MEASURE_BENCH  // harness/measure/bench.hpp
#define HARNESS_MEASURE_SAMPLING
#define HARNESS_RESULTS_RESULTS
inline void harness_measure_bench() {
  keep<SolverNote>(&Subject::note);
  keep<Verdict>(&Subject::verdict);
  keep<std::function<std::string(int)>>(&Subject::refusal);
  keep<std::function<void(Job, std::uint64_t, int, std::vector<Sample>&)>>(&Subject::sample);
  void(Subject{.note = any<SolverNote>(), .verdict = any<Verdict>(), .refusal =
      any<std::function<std::string(int)>>(), .sample = any<std::function<void(Job, std::uint64_t,
      int, std::vector<Sample>&)>>()});
  begins_with(&Subject::note, &Subject::verdict, &Subject::refusal, &Subject::sample);
  static_assert(std::is_same_v<ShowProgress, std::function<void(std::string_view)>>);
  keep<std::vector<Subject>(const std::vector<Variant>&, double, const
      ShowProgress&)>(solver_subjects);
  keep<Results(const Settings&, const std::vector<Subject>&, const ShowProgress&)>(run_bench);
}
#endif

#ifdef HARNESS_COUNTING_CHECKPOINT  // harness/counting/checkpoint.hpp
#define ALGORITHMS_CORE_PROBLEM
#define HARNESS_COUNTING_SPLIT
#define HARNESS_SUPPORT_FILES
inline void harness_counting_checkpoint() {
  keep<const std::size_t>(&largest_checkpoint);
  keep<int>(&CountJob::n);
  keep<std::string>(&CountJob::solver);
  keep<std::string>(&CountJob::scheme);
  keep<std::string>(&CountJob::puzzle);
  keep<std::size_t>(&CountJob::units);
  keep<unsigned int>(&CountJob::scale);
  keep<bool(const CountJob&) const>(&CountJob::operator==);
  void(CountJob{.n = any<int>(), .solver = any<std::string>(), .scheme = any<std::string>(), .puzzle
      = any<std::string>(), .units = any<std::size_t>(), .scale = any<unsigned int>()});
  begins_with(&CountJob::n, &CountJob::solver, &CountJob::scheme, &CountJob::puzzle,
      &CountJob::units, &CountJob::scale);
  keep<CountJob(const Variant&, const Problem&, const Units&)>(job_of);
  keep<CountJob>(&Checkpoint::job);
  keep<Shard>(&Checkpoint::shard);
  keep<std::size_t>(&Checkpoint::share);
  keep<std::map<std::size_t, Count>>(&Checkpoint::subtotals);
  void(Checkpoint{.job = any<CountJob>(), .shard = any<Shard>(), .share = any<std::size_t>(),
      .subtotals = any<std::map<std::size_t, Count>>()});
  begins_with(&Checkpoint::job, &Checkpoint::shard, &Checkpoint::share, &Checkpoint::subtotals);
  keep<std::string(const Checkpoint&)>(describe);
  keep<std::string(const Checkpoint&)>(header_line);
  keep<std::string(std::string_view, std::size_t, Count)>(unit_line);
  keep<Checkpoint(std::string_view, const std::string&)>(parse_checkpoint);
}
#endif

#ifdef ALGORITHMS_COUNTERS_BANDS  // algorithms/counters/bands.hpp
#define ALGORITHMS_COUNTERS_PRODUCT
#define ALGORITHMS_COUNTERS_SECTOR
namespace parity {
inline void algorithms_counters_bands() {
  keep<std::size_t>(&Range::first);
  keep<std::size_t>(&Range::end);
  void(Range{.first = any<std::size_t>(), .end = any<std::size_t>()});
  begins_with(&Range::first, &Range::end);
  (void)Band(any<const Sector&>(), any<Range>());
  keep<const OddHalf&(std::size_t)>(&Band::half);
  keep<std::shared_ptr<Band>(const Sector&, Range)>(&Bands::hold);
}
}
using parity::algorithms_counters_bands;
#endif

#ifdef HARNESS_RENDER_PLOTS  // harness/render/plots.hpp
#define HARNESS_RENDER_CHART
#define HARNESS_RENDER_GRID
inline void harness_render_plots() {
  keep<std::string>(&Plot::kind);
  keep<Task>(&Plot::task);
  keep<Chart>(&Plot::chart);
  keep<std::string() const>(&Plot::file_name);
  void(Plot{.kind = any<std::string>(), .task = any<Task>(), .chart = any<Chart>()});
  begins_with(&Plot::kind, &Plot::task, &Plot::chart);
  keep<std::vector<std::string>()>(plot_kinds);
  keep<std::vector<Plot>(const Results&, const View&)>(all_plots);
  keep<std::string(const Results&, const View&, const std::string&)>(plot_svg);
  keep<bool>(&Growth::per_queen);
  keep<double>(&Growth::rate);
  void(Growth{.per_queen = any<bool>(), .rate = any<double>()});
  begins_with(&Growth::per_queen, &Growth::rate);
  keep<std::optional<Growth>(const Grid&, const std::string&)>(growth_of);
}
#endif

#ifdef HARNESS_RENDER_REGIONS  // harness/render/regions.hpp
#define HARNESS_RENDER_REPORT
inline void harness_render_regions() {
  keep<std::optional<Markup>(const std::string&)>(markup_of);
  keep<std::string>(&Refreshed::bytes);
  keep<int>(&Refreshed::regions);
  keep<std::vector<int>>(&Refreshed::stale);
  void(Refreshed{.bytes = any<std::string>(), .regions = any<int>(), .stale =
      any<std::vector<int>>()});
  begins_with(&Refreshed::bytes, &Refreshed::regions, &Refreshed::stale);
  static_assert(std::is_same_v<ResultsSource, std::function<const Results&(const std::string&)>>);
  keep<Refreshed(std::string_view, const std::string&, Markup, const
      ResultsSource&)>(refresh_regions);
}
#endif

#ifdef HARNESS_RENDER_TABLES  // harness/render/tables.hpp
#define HARNESS_RENDER_METRIC
#define HARNESS_RENDER_TABLE
inline void harness_render_tables() {
  keep<std::vector<Table>(const Grid&, const std::string&)>(grid_tables);
  keep<Table(const Grid&, const Metric&)>(metric_table);
  keep<Table(const Grid&, const Metric&)>(trials_table);
  keep<Table(const Results&, const View&)>(solver_table);
  keep<Table(const Results&)>(machine_table);
  keep<bool(const Results&)>(is_noisy);
  keep<std::vector<std::string>(const Results&)>(cautions);
}
#endif

#ifdef HARNESS_RENDER_CHANGES  // harness/render/changes.hpp
#define HARNESS_RENDER_COMPARISON
#define HARNESS_RENDER_TABLE
inline void harness_render_changes() {
  keep<Table(const Comparison&, bool)>(time_changes);
  keep<Table(const Comparison&)>(work_changes);
  keep<std::string(const Comparison&)>(change_summary);
}
#endif

#ifdef HARNESS_VERIFY_SUITE  // harness/verify/suite.hpp
#define ALGORITHMS_CORE_VARIANT
#define HARNESS_RESULTS_VERDICT
inline void harness_verify_suite() {
  keep<std::vector<Problem>>(&Suite::problems);
  keep<std::uint64_t>(&Suite::seed);
  keep<int>(&Suite::seeds);
  keep<double>(&Suite::timeout);
  void(Suite{.problems = any<std::vector<Problem>>(), .seed = any<std::uint64_t>(), .seeds =
      any<int>(), .timeout = any<double>()});
  begins_with(&Suite::problems, &Suite::seed, &Suite::seeds, &Suite::timeout);
  keep<std::vector<Problem>(const std::vector<int>&, int, std::uint64_t)>(standard_problems);
  keep<std::vector<Verdict>(const std::vector<Variant>&, const Suite&, const
      std::function<void(std::string_view)>&)>(verify_solvers);
  verify_solvers(any<const std::vector<Variant>&>(), any<const Suite&>());
}
#endif

#ifdef HARNESS_VERIFY_JUDGE  // harness/verify/judge.hpp
#define ALGORITHMS_CORE_COUNT
#define ALGORITHMS_CORE_PROBLEM
#define ALGORITHMS_CORE_VARIANT
#define HARNESS_RESULTS_VERDICT
inline void harness_verify_judge() {
  static_assert(in_order({Expect::all, Expect::one, Expect::count}));
  keep<std::vector<Board>>(&Claim::boards);
  keep<std::optional<Count>>(&Claim::count);
  void(Claim{.boards = any<std::vector<Board>>(), .count = any<std::optional<Count>>()});
  begins_with(&Claim::boards, &Claim::count);
  keep<std::string>(&Witness::solver);
  keep<std::vector<Board>>(&Witness::boards);
  void(Witness{.solver = any<std::string>(), .boards = any<std::vector<Board>>()});
  begins_with(&Witness::solver, &Witness::boards);
  keep<const int>(&largest_listed_n);
  static_assert(std::is_same_v<Witnesses, std::function<std::vector<Witness>(const Problem&)>>);
  keep<std::vector<Variant>(const Problem&)>(witness_solvers);
  keep<std::vector<Witness>(const Problem&)>(standard_witnesses);
  keep<std::optional<Finding>(const Problem&, Expect, const Claim&, const Witnesses&)>(judge);
  judge(any<const Problem&>(), any<Expect>(), any<const Claim&>());
  keep<std::optional<Finding>(const Problem&, BoardView)>(judge_board);
}
#endif

#ifdef HARNESS_TRACE_RECORDING  // harness/trace/recording.hpp
#define ALGORITHMS_CORE_VARIANT
inline void harness_trace_recording() {
  keep<const int>(&largest_trace);
  keep<const std::size_t>(&most_events);
  keep<Event>(&Step::bare);
  keep<Board>(&Step::board);
  keep<std::array<std::uint64_t, work_counters.size()>>(&Step::work);
  keep<std::uint64_t>(&Step::solutions);
  keep<Event() const>(&Step::event);
  void(Step{.bare = any<Event>(), .board = any<Board>(), .work = any<std::array<std::uint64_t,
      work_counters.size()>>(), .solutions = any<std::uint64_t>()});
  begins_with(&Step::bare, &Step::board, &Step::work, &Step::solutions);
  keep<Variant>(&Recording::variant);
  keep<Problem>(&Recording::problem);
  keep<std::uint64_t>(&Recording::seed);
  keep<std::vector<Step>>(&Recording::steps);
  keep<Answer>(&Recording::answer);
  keep<bool>(&Recording::capped);
  keep<std::string() const>(&Recording::title);
  keep<std::string() const>(&Recording::ending);
  void(Recording{.variant = any<Variant>(), .problem = any<Problem>(), .seed = any<std::uint64_t>(),
      .steps = any<std::vector<Step>>(), .answer = any<Answer>(), .capped = any<bool>()});
  begins_with(&Recording::variant, &Recording::problem, &Recording::seed, &Recording::steps,
      &Recording::answer, &Recording::capped);
  keep<Recording(const Variant&, const Problem&, std::uint64_t, std::uint64_t,
      std::size_t)>(record);
}
#endif

#ifdef HARNESS_STUDY_KNUTH  // harness/study/knuth.hpp
#define ALGORITHMS_CORE_VARIANT
inline void harness_study_knuth() {
  keep<const int>(&largest_probed_n);
  keep<double>(&Estimate::value);
  keep<double>(&Estimate::error);
  void(Estimate{.value = any<double>(), .error = any<double>()});
  begins_with(&Estimate::value, &Estimate::error);
  keep<Estimate>(&TreeEstimate::nodes);
  keep<Estimate>(&TreeEstimate::solutions);
  keep<std::uint64_t>(&TreeEstimate::hits);
  void(TreeEstimate{.nodes = any<Estimate>(), .solutions = any<Estimate>(), .hits =
      any<std::uint64_t>()});
  begins_with(&TreeEstimate::nodes, &TreeEstimate::solutions, &TreeEstimate::hits);
  keep<TreeEstimate(int, std::uint64_t, std::uint64_t)>(probe_tree);
  keep<bool(const Variant&)>(walks_row_tree);
  keep<Estimate(const Variant&, int, std::uint64_t)>(seconds_per_node);
  keep<Estimate(Estimate, Estimate)>(product);
}
#endif

#ifdef HARNESS_MEASURE_SAMPLING  // harness/measure/sampling.hpp
#define ALGORITHMS_CORE_VARIANT
#define HARNESS_RESULTS_RESULTS
inline void harness_measure_sampling() {
  keep<Variant>(&Job::variant);
  keep<Task>(&Job::task);
  keep<int>(&Job::n);
  keep<int>(&Job::threads);
  keep<double>(&Job::timeout);
  keep<double>(&Job::sample_seconds);
  keep<bool>(&Job::observe);
  void(Job{.variant = any<Variant>(), .task = any<Task>(), .n = any<int>(), .threads = any<int>(),
      .timeout = any<double>(), .sample_seconds = any<double>(), .observe = any<bool>()});
  begins_with(&Job::variant, &Job::task, &Job::n, &Job::threads, &Job::timeout,
      &Job::sample_seconds, &Job::observe);
  keep<Trial>(&Sample::trial);
  keep<Count>(&Sample::solutions);
  keep<std::uint64_t>(&Sample::peak_memory_bytes);
  keep<std::string>(&Sample::note);
  void(Sample{.trial = any<Trial>(), .solutions = any<Count>(), .peak_memory_bytes =
      any<std::uint64_t>(), .note = any<std::string>()});
  begins_with(&Sample::trial, &Sample::solutions, &Sample::peak_memory_bytes, &Sample::note);
  keep<void(const Job&, std::uint64_t, int, std::vector<Sample>&)>(take_samples);
}
#endif

#ifdef HARNESS_COUNTING_SPLIT  // harness/counting/split.hpp
#define ALGORITHMS_CORE_UNITS
#define ALGORITHMS_CORE_VARIANT
inline void harness_counting_split() {
  keep<std::unique_ptr<Units>(const Variant&, const Problem&)>(units_of);
  keep<const std::size_t>(&most_shards);
  keep<std::size_t>(&Shard::index);
  keep<std::size_t>(&Shard::count);
  keep<bool(const Shard&) const>(&Shard::operator==);
  void(Shard{.index = any<std::size_t>(), .count = any<std::size_t>()});
  begins_with(&Shard::index, &Shard::count);
  keep<Shard(std::string_view)>(parse_shard);
  keep<std::string(Shard)>(to_string);
  keep<std::vector<std::size_t>(const Units&, Shard)>(share_of);
}
#endif

#ifdef HARNESS_CLI_SOLUTIONS  // harness/cli/solutions.hpp
#define ALGORITHMS_CORE_VARIANT
#define HARNESS_FORMATS_BOARDS
#define HARNESS_FORMATS_GALLERY
inline void harness_cli_solutions() {
  (void)SolutionPrinter(any<const Problem&>(), any<std::string>(), any<Count>());
  keep<void(const Variant&, std::uint64_t)>(&SolutionPrinter::begin);
  keep<void(BoardView, int)>(&SolutionPrinter::add);
  keep<void(Outcome, const std::optional<Work>&)>(&SolutionPrinter::finish);
}
#endif

#ifdef HARNESS_CLI_PLAN  // harness/cli/plan.hpp
#define ALGORITHMS_CORE_VARIANT
#define HARNESS_CLI_COMMAND
#define HARNESS_RESULTS_RESULTS
inline void harness_cli_plan() {
  keep<Settings>(&Plan::settings);
  keep<std::vector<Variant>>(&Plan::variants);
  void(Plan{.settings = any<Settings>(), .variants = any<std::vector<Variant>>()});
  begins_with(&Plan::settings, &Plan::variants);
  keep<Plan(const Arguments&)>(plan_of);
}
#endif

#ifdef HARNESS_CLI_OPTIONS  // harness/cli/options.hpp
#define ALGORITHMS_CORE_VARIANT
#define HARNESS_CLI_COMMAND
inline void harness_cli_options() {
  keep<std::vector<Option>(std::initializer_list<std::vector<Option>>)>(joined);
  keep<std::vector<Option>()>(puzzle_options);
  keep<Problem(const Arguments&, std::optional<int>)>(problem_of);
  keep<Problem(const Arguments&)>(problem_of);
  keep<std::optional<Problem>(const Arguments&)>(unsized_puzzle);
  keep<Variant(std::string_view)>(variant_of);
  keep<std::vector<Variant>(std::string_view)>(variants_of);
  keep<void(const Variant&, const Problem&)>(check_takes);
  keep<std::uint64_t(const Arguments&)>(seed_of);
  keep<double(const Arguments&)>(timeout_of);
  keep<const int>(&most_threads);
}
#endif

#ifdef ALGORITHMS_CORE_SPEC  // algorithms/core/spec.hpp
#define ALGORITHMS_CORE_VARIANT
inline void algorithms_core_spec() {
  keep<Variant>(&ParsedSpec::variant);
  keep<std::string>(&ParsedSpec::error);
  void(ParsedSpec{.variant = any<Variant>(), .error = any<std::string>()});
  begins_with(&ParsedSpec::variant, &ParsedSpec::error);
  keep<ParsedSpec(std::string_view)>(parse_spec);
  keep<std::string(const Parameter&)>(allowed_values);
  keep<std::optional<double>(std::string_view)>(parse_number);
}
#endif

#ifdef ALGORITHMS_COUNTERS_PRODUCT  // algorithms/counters/product.hpp
#define ALGORITHMS_COUNTERS_JOIN
namespace parity {
inline void algorithms_counters_product() {
  keep<std::span<const LineSet>>(&ColumnSets::even);
  keep<std::span<const LineSet>>(&ColumnSets::odd);
  void(ColumnSets{.even = any<std::span<const LineSet>>(), .odd = any<std::span<const LineSet>>()});
  begins_with(&ColumnSets::even, &ColumnSets::odd);
  (void)EvenHalf(any<int>(), any<LineSet>(), any<const ColumnSets&>());
  keep<std::size_t>(&EvenHalf::even_sets);
  keep<std::size_t>(&EvenHalf::odd_sets);
  keep<Sliced>(&EvenHalf::white);
  keep<Sliced>(&EvenHalf::black);
  (void)OddHalf(any<int>(), any<LineSet>(), any<const ColumnSets&>());
  keep<Listed>(&OddHalf::white);
  keep<Listed>(&OddHalf::black);
  keep<void(const EvenHalf&, const OddHalf&)>(&Product::compute);
  keep<std::uint64_t(std::size_t, std::size_t) const>(&Product::solutions);
  keep<std::span<const std::uint64_t>()>(&Product::solutions_by_even_set);
}
}
using parity::algorithms_counters_product;
#endif

#ifdef HARNESS_RENDER_CHART  // harness/render/chart.hpp
#define HARNESS_RENDER_AXIS
#define HARNESS_RENDER_LOOK
inline void harness_render_chart() {
  keep<std::string>(&Series::name);
  keep<std::string>(&Series::detail);
  keep<Look>(&Series::look);
  keep<std::vector<Point>>(&Series::points);
  keep<std::optional<Point>>(&Series::bound);
  void(Series{.name = any<std::string>(), .detail = any<std::string>(), .look = any<Look>(), .points
      = any<std::vector<Point>>(), .bound = any<std::optional<Point>>()});
  begins_with(&Series::name, &Series::detail, &Series::look, &Series::points, &Series::bound);
  keep<std::string>(&Chart::title);
  keep<std::string>(&Chart::subtitle);
  keep<Axis>(&Chart::x);
  keep<Axis>(&Chart::y);
  keep<std::vector<Series>>(&Chart::series);
  keep<bool>(&Chart::steps);
  keep<bool>(&Chart::equal_products);
  void(Chart{.title = any<std::string>(), .subtitle = any<std::string>(), .x = any<Axis>(), .y =
      any<Axis>(), .series = any<std::vector<Series>>(), .steps = any<bool>(), .equal_products =
      any<bool>()});
  begins_with(&Chart::title, &Chart::subtitle, &Chart::x, &Chart::y, &Chart::series, &Chart::steps,
      &Chart::equal_products);
  static_assert(in_order({Width::wide, Width::narrow}));
  keep<std::string(const Chart&, Width)>(to_svg);
  to_svg(any<const Chart&>());
  keep<std::vector<double>(const std::vector<double>&, double, double, double)>(spread_out);
}
#endif

#ifdef HARNESS_RENDER_REPORT  // harness/render/report.hpp
#define HARNESS_RENDER_GRID
inline void harness_render_report() {
  static_assert(in_order({Markup::text, Markup::markdown, Markup::latex}));
  keep<std::vector<std::string>()>(part_names);
  keep<std::string(const Results&, const View&, const std::string&, Markup, bool)>(report_part);
  report_part(any<const Results&>(), any<const View&>(), any<const std::string&>(), any<Markup>());
  keep<std::string(const Results&, const View&, Markup, const
      std::vector<std::string>&)>(whole_report);
  whole_report(any<const Results&>(), any<const View&>(), any<Markup>());
  keep<std::string(const Results&)>(text_report);
}
#endif

#ifdef HARNESS_RENDER_PAGE  // harness/render/page.hpp
#define HARNESS_RENDER_GRID
inline void harness_render_page() {
  keep<std::string(const Results&, const View&)>(html_report);
}
#endif

#ifdef HARNESS_RENDER_METRIC  // harness/render/metric.hpp
#define HARNESS_RENDER_GRID
#define HARNESS_RESULTS_STATISTICS
inline void harness_render_metric() {
  static_assert(in_order({Quantity::time, Quantity::ratio, Quantity::counter,
      Quantity::time_per_node, Quantity::memory, Quantity::success}));
  keep<std::string>(&Metric::name);
  keep<Quantity>(&Metric::kind);
  keep<std::string>(&Metric::title);
  keep<std::string>(&Metric::meaning);
  keep<std::uint64_t Work::*>(&Metric::counter);
  void(Metric{.name = any<std::string>(), .kind = any<Quantity>(), .title = any<std::string>(),
      .meaning = any<std::string>(), .counter = any<std::uint64_t Work::*>()});
  begins_with(&Metric::name, &Metric::kind, &Metric::title, &Metric::meaning, &Metric::counter);
  keep<const std::vector<Metric>&()>(all_metrics);
  keep<std::vector<std::string>()>(metric_names);
  keep<const Metric&()>(time_metric);
  keep<const Metric&(const std::string&)>(find_metric);
  keep<std::vector<Cost>(const Metric&, const Result&)>(costs);
  keep<Cost>(&CellValue::middle);
  keep<std::optional<Interval>>(&CellValue::range);
  void(CellValue{.middle = any<Cost>(), .range = any<std::optional<Interval>>()});
  begins_with(&CellValue::middle, &CellValue::range);
  keep<std::optional<CellValue>(const Metric&, const Result&, const Result*)>(cell_value);
  cell_value(any<const Metric&>(), any<const Result&>());
  keep<std::optional<CellValue>(const Metric&, const Result&, const Grid&)>(cell_value);
  keep<std::optional<double>(const Metric&, const Result&)>(exact_value);
  keep<std::string(const Metric&, Cost)>(cost_text);
  keep<std::string(double)>(number_text);
  keep<std::string(double)>(percent_text);
  keep<std::size_t(const Result&)>(successes);
}
#endif

#ifdef HARNESS_RENDER_FINDINGS  // harness/render/findings.hpp
#define HARNESS_RENDER_GRID
inline void harness_render_findings() {
  keep<std::vector<std::string>(const Results&, const View&)>(findings);
}
#endif

#ifdef HARNESS_RENDER_EXPORTS  // harness/render/exports.hpp
#define HARNESS_RENDER_GRID
inline void harness_render_exports() {
  keep<std::string(const Results&, const View&)>(csv_report);
  keep<std::string(const Results&, const View&)>(gbench_report);
}
#endif

#ifdef HARNESS_RENDER_COMPARISON  // harness/render/comparison.hpp
#define HARNESS_RENDER_GRID
inline void harness_render_comparison() {
  static_assert(in_order({Change::none, Change::slower, Change::faster, Change::lost,
      Change::gained, Change::too_few, Change::unknown}));
  keep<double>(&Strictness::threshold);
  keep<double>(&Strictness::alpha);
  void(Strictness{.threshold = any<double>(), .alpha = any<double>()});
  begins_with(&Strictness::threshold, &Strictness::alpha);
  keep<const Result*>(&CellChange::before);
  keep<const Result*>(&CellChange::after);
  keep<Change>(&CellChange::change);
  keep<std::optional<double>>(&CellChange::ratio);
  keep<std::optional<double>>(&CellChange::p);
  void(CellChange{.before = any<const Result*>(), .after = any<const Result*>(), .change =
      any<Change>(), .ratio = any<std::optional<double>>(), .p = any<std::optional<double>>()});
  begins_with(&CellChange::before, &CellChange::after, &CellChange::change, &CellChange::ratio,
      &CellChange::p);
  keep<const Result*>(&WorkChange::cell);
  keep<std::string>(&WorkChange::counter);
  keep<Count>(&WorkChange::before);
  keep<Count>(&WorkChange::after);
  void(WorkChange{.cell = any<const Result*>(), .counter = any<std::string>(), .before =
      any<Count>(), .after = any<Count>()});
  begins_with(&WorkChange::cell, &WorkChange::counter, &WorkChange::before, &WorkChange::after);
  keep<Strictness>(&Comparison::strictness);
  keep<std::vector<CellChange>>(&Comparison::cells);
  keep<std::vector<WorkChange>>(&Comparison::work);
  keep<std::vector<std::string>>(&Comparison::failures);
  keep<std::vector<std::string>>(&Comparison::warnings);
  keep<std::size_t(Change) const>(&Comparison::count);
  keep<bool() const>(&Comparison::regressed);
  void(Comparison{.strictness = any<Strictness>(), .cells = any<std::vector<CellChange>>(), .work =
      any<std::vector<WorkChange>>(), .failures = any<std::vector<std::string>>(), .warnings =
      any<std::vector<std::string>>()});
  begins_with(&Comparison::strictness, &Comparison::cells, &Comparison::work, &Comparison::failures,
      &Comparison::warnings);
  keep<Comparison(const Results&, const Results&, const View&, Strictness)>(compare);
}
#endif

#ifdef ALGORITHMS_CORE_VARIANT  // algorithms/core/variant.hpp
#define ALGORITHMS_CORE_OUTCOME
#define ALGORITHMS_CORE_SOLVER
inline void algorithms_core_variant() {
  keep<const Solver*>(&Variant::solver);
  keep<std::vector<Setting>>(&Variant::settings);
  keep<const Description&() const>(&Variant::about);
  keep<std::string() const>(&Variant::name);
  void(Variant{.solver = any<const Solver*>(), .settings = any<std::vector<Setting>>()});
  begins_with(&Variant::solver, &Variant::settings);
  keep<Variant(const Solver&)>(with_defaults);
  keep<std::string(const Variant&, const Problem&)>(refusal);
  keep<Outcome>(&Answer::outcome);
  keep<Count>(&Answer::solutions);
  keep<Work>(&Answer::work);
  void(Answer{.outcome = any<Outcome>(), .solutions = any<Count>(), .work = any<Work>()});
  begins_with(&Answer::outcome, &Answer::solutions, &Answer::work);
  keep<Answer(const Variant&, const Problem&, const Request&)>(run_silent);
  run_silent(any<const Variant&>(), any<const Problem&>());
  keep<Answer(const Variant&, const Problem&, const Request&)>(run_observed);
  run_observed(any<const Variant&>(), any<const Problem&>());
}
#endif

#ifdef ALGORITHMS_COUNTERS_JOIN  // algorithms/counters/join.hpp
#define ALGORITHMS_COUNTERS_KERNELS
#define ALGORITHMS_COUNTERS_LISTED
#define ALGORITHMS_COUNTERS_SLICED
namespace parity {
inline void algorithms_counters_join() {
  keep<void(const Sliced&, const Listed&, Matrix&)>(&Joiner::join);
}
}
using parity::algorithms_counters_join;
#endif

#ifdef HARNESS_RESULTS_JSON  // harness/results/json.hpp
#define HARNESS_RESULTS_RESULTS
inline void harness_results_json() {
  static_assert(std::is_same_v<Json, nlohmann::ordered_json>);
  keep<void(Json&, const Work&)>(to_json);
  keep<void(Json&, const Verdict&)>(to_json);
  keep<void(Json&, const Machine&)>(to_json);
  keep<void(Json&, const Build&)>(to_json);
  keep<std::string(const Json&, int)>(json_text);
  json_text(any<const Json&>());
}
#endif

#ifdef HARNESS_RESULTS_FILE  // harness/results/file.hpp
#define HARNESS_RESULTS_RESULTS
inline void harness_results_file() {
  keep<const std::string_view>(&results_format);
  keep<const int>(&results_version);
  keep<std::string(const Results&)>(results_json);
  keep<Results(std::string_view, const std::string&)>(parse_results);
  keep<Results(const std::string&)>(read_results);
}
#endif

#ifdef HARNESS_RENDER_LOOK  // harness/render/look.hpp
#define HARNESS_RENDER_SVG
#define HARNESS_RESULTS_RESULTS
inline void harness_render_look() {
  static_assert(std::is_same_v<Look, std::size_t>);
  keep<std::map<std::string, Look>(const Results&)>(looks_of);
  keep<std::string(Look, const std::string&)>(in_color);
  keep<std::string(Look, Point, double, bool)>(marker);
  marker(any<Look>(), any<Point>());
}
#endif

#ifdef HARNESS_RENDER_GRID  // harness/render/grid.hpp
#define HARNESS_RESULTS_RESULTS
inline void harness_render_grid() {
  keep<std::optional<Task>>(&View::task);
  keep<std::string>(&View::metric);
  keep<std::vector<std::string>>(&View::solvers);
  keep<std::vector<int>>(&View::sizes);
  keep<std::string>(&View::baseline);
  void(View{.task = any<std::optional<Task>>(), .metric = any<std::string>(), .solvers =
      any<std::vector<std::string>>(), .sizes = any<std::vector<int>>(), .baseline =
      any<std::string>()});
  begins_with(&View::task, &View::metric, &View::solvers, &View::sizes, &View::baseline);
  static_assert(std::is_same_v<Choices, std::map<std::string, std::vector<std::string>>>);
  keep<View(const Choices&)>(parse_view);
  keep<const Results*>(&Grid::results);
  keep<Task>(&Grid::task);
  keep<std::vector<std::string>>(&Grid::solvers);
  keep<std::vector<int>>(&Grid::sizes);
  keep<std::string>(&Grid::baseline);
  keep<std::map<std::pair<std::string, int>, const Result*>>(&Grid::cells);
  keep<const Result*(const std::string&, int) const>(&Grid::at);
  keep<std::vector<const Result*>(const std::string&) const>(&Grid::row);
  void(Grid{.results = any<const Results*>(), .task = any<Task>(), .solvers =
      any<std::vector<std::string>>(), .sizes = any<std::vector<int>>(), .baseline =
      any<std::string>(), .cells = any<std::map<std::pair<std::string, int>, const Result*>>()});
  begins_with(&Grid::results, &Grid::task, &Grid::solvers, &Grid::sizes, &Grid::baseline,
      &Grid::cells);
  keep<std::vector<Grid>(const Results&, const View&)>(choose_grids);
  keep<std::vector<std::string>(const Results&)>(solver_names);
  keep<std::vector<Verdict>(const Results&, const View&)>(chosen_verdicts);
  keep<const SolverNote*(const Results&, const std::string&)>(find_note);
  keep<std::string(Task)>(task_text);
  keep<bool(Outcome)>(is_answer);
}
#endif

#ifdef HARNESS_MEASURE_ENVIRONMENT  // harness/measure/environment.hpp
#define HARNESS_RESULTS_RESULTS
inline void harness_measure_environment() {
  keep<Machine()>(this_machine);
  keep<Build()>(this_build);
  keep<int()>(usable_cores);
  keep<std::string()>(date_now);
}
#endif

#ifdef HARNESS_READING_COUNTS  // harness/reading/counts.hpp
#define HARNESS_READING_STATEMENTS
inline void harness_reading_counts() {
  keep<Page>(&Remainder::page);
  keep<std::size_t>(&Remainder::boards);
  keep<std::size_t>(&Remainder::first_line);
  void(Remainder{.page = any<Page>(), .boards = any<std::size_t>(), .first_line =
      any<std::size_t>()});
  begins_with(&Remainder::page, &Remainder::boards, &Remainder::first_line);
  keep<std::vector<std::optional<Statement>>(const std::vector<Remainder>&,
      std::string_view)>(settle_counts);
}
#endif

#ifdef HARNESS_FORMATS_CSPLIB  // harness/formats/csplib.hpp
#define HARNESS_FORMATS_PUZZLE
inline void harness_formats_csplib() {
  keep<std::optional<Puzzle>(const std::vector<std::string>&, const std::string&,
      std::optional<int>)>(parse_csplib);
}
#endif

#ifdef ALGORITHMS_CORE_SOLVER  // algorithms/core/solver.hpp
#define ALGORITHMS_CORE_DESCRIPTION
#define ALGORITHMS_CORE_PROBLEM
#define ALGORITHMS_CORE_RUN
inline void algorithms_core_solver() {
  static_assert(std::is_same_v<Solver::MakeUnits, std::unique_ptr<Units>(*)(int)>);
  keep<Description>(&Solver::about);
  keep<void(*)(const Problem&, SilentRun&)>(&Solver::silent);
  keep<void(*)(const Problem&, ObservedRun&)>(&Solver::observed);
  keep<Solver::MakeUnits>(&Solver::units);
  keep<bool(Solver)>(add_solver);
  keep<const std::vector<const Solver*>&()>(all_solvers);
  keep<const Solver*(std::string_view)>(find_solver);
  Solver(Description{}, [](const Problem&, auto&) {});
  Solver(Description{}, [](const Problem&, auto&) {}, Solver::MakeUnits{});
}
#endif

#ifdef ALGORITHMS_COUNTERS_KERNELS  // algorithms/counters/kernels.hpp
#define ALGORITHMS_COUNTERS_LISTED
#define ALGORITHMS_COUNTERS_SLICED
namespace parity {
inline void algorithms_counters_kernels() {
  keep<const std::size_t>(&tile_side);
  keep<void(std::size_t, std::size_t)>(&Matrix::reset);
  keep<std::size_t() const>(&Matrix::columns);
  keep<std::uint32_t*(std::size_t)>(&Matrix::row);
  keep<const std::uint32_t*(std::size_t) const>(&Matrix::row);
  keep<const std::uint16_t*>(&Destination::lane_sets);
  keep<Matrix*>(&Destination::counts);
  void(Destination{.lane_sets = any<const std::uint16_t*>(), .counts = any<Matrix*>()});
  begins_with(&Destination::lane_sets, &Destination::counts);
  keep<std::size_t(std::size_t)>(tally_index);
  keep<std::size_t(std::size_t)>(tally_slices);
  keep<const char*()>(instruction_set);
  keep<void(const Groups&, std::size_t, int, Groups&)>(sieve);
  keep<void(const Quarter&, std::span<const Slice>, Slice*)>(fill_tables);
  keep<void(const Groups&, int, const Slice*, Slice*, const Destination&)>(tally);
  keep<void(Slice*, const Destination&)>(add_tallies);
  keep<void(const Matrix&, const Matrix&, std::uint64_t*)>(multiply);
}
}
using parity::algorithms_counters_kernels;
#endif

#ifdef HARNESS_RESULTS_RESULTS  // harness/results/results.hpp
#define ALGORITHMS_CORE_COUNT
#define ALGORITHMS_CORE_OUTCOME
#define ALGORITHMS_CORE_WORK
#define HARNESS_RESULTS_VERDICT
inline void harness_results_results() {
  static_assert(in_order({Task::count, Task::first}));
  keep<std::string_view(Task)>(to_string);
  keep<std::string>(&Machine::cpu);
  keep<int>(&Machine::cores);
  keep<std::uint64_t>(&Machine::memory_bytes);
  keep<std::string>(&Machine::system);
  keep<bool(const Machine&) const>(&Machine::operator==);
  void(Machine{.cpu = any<std::string>(), .cores = any<int>(), .memory_bytes = any<std::uint64_t>(),
      .system = any<std::string>()});
  begins_with(&Machine::cpu, &Machine::cores, &Machine::memory_bytes, &Machine::system);
  keep<std::string>(&Build::version);
  keep<std::string>(&Build::commit);
  keep<std::string>(&Build::compiler);
  keep<std::string>(&Build::flags);
  keep<bool>(&Build::optimized);
  keep<bool(const Build&) const>(&Build::operator==);
  void(Build{.version = any<std::string>(), .commit = any<std::string>(), .compiler =
      any<std::string>(), .flags = any<std::string>(), .optimized = any<bool>()});
  begins_with(&Build::version, &Build::commit, &Build::compiler, &Build::flags, &Build::optimized);
  keep<Task>(&Experiment::task);
  keep<std::vector<std::string>>(&Experiment::solvers);
  keep<std::vector<int>>(&Experiment::sizes);
  keep<int>(&Experiment::trials);
  keep<bool(const Experiment&) const>(&Experiment::operator==);
  void(Experiment{.task = any<Task>(), .solvers = any<std::vector<std::string>>(), .sizes =
      any<std::vector<int>>(), .trials = any<int>()});
  begins_with(&Experiment::task, &Experiment::solvers, &Experiment::sizes, &Experiment::trials);
  keep<std::string>(&Program::name);
  keep<std::string>(&Program::command);
  keep<bool(const Program&) const>(&Program::operator==);
  void(Program{.name = any<std::string>(), .command = any<std::string>()});
  begins_with(&Program::name, &Program::command);
  keep<std::string>(&Settings::command);
  keep<std::string>(&Settings::date);
  keep<std::vector<Experiment>>(&Settings::experiments);
  keep<std::vector<Program>>(&Settings::programs);
  keep<int>(&Settings::samples);
  keep<double>(&Settings::sample_seconds);
  keep<double>(&Settings::timeout);
  keep<std::uint64_t>(&Settings::seed);
  keep<int>(&Settings::threads);
  keep<bool>(&Settings::interrupted);
  keep<bool(const Settings&) const>(&Settings::operator==);
  void(Settings{.command = any<std::string>(), .date = any<std::string>(), .experiments =
      any<std::vector<Experiment>>(), .programs = any<std::vector<Program>>(), .samples =
      any<int>(), .sample_seconds = any<double>(), .timeout = any<double>(), .seed =
      any<std::uint64_t>(), .threads = any<int>(), .interrupted = any<bool>()});
  begins_with(&Settings::command, &Settings::date, &Settings::experiments, &Settings::programs,
      &Settings::samples, &Settings::sample_seconds, &Settings::timeout, &Settings::seed,
      &Settings::threads, &Settings::interrupted);
  keep<std::string>(&SolverNote::name);
  keep<std::string>(&SolverNote::kind);
  keep<std::string>(&SolverNote::idea);
  keep<std::string>(&SolverNote::cost);
  keep<std::string>(&SolverNote::source);
  keep<std::string>(&SolverNote::check_unit);
  keep<bool>(&SolverNote::randomized);
  keep<bool(const SolverNote&) const>(&SolverNote::operator==);
  void(SolverNote{.name = any<std::string>(), .kind = any<std::string>(), .idea =
      any<std::string>(), .cost = any<std::string>(), .source = any<std::string>(), .check_unit =
      any<std::string>(), .randomized = any<bool>()});
  begins_with(&SolverNote::name, &SolverNote::kind, &SolverNote::idea, &SolverNote::cost,
      &SolverNote::source, &SolverNote::check_unit, &SolverNote::randomized);
  keep<std::uint64_t>(&Trial::seed);
  keep<Outcome>(&Trial::outcome);
  keep<double>(&Trial::seconds);
  keep<std::optional<Work>>(&Trial::work);
  keep<bool(const Trial&) const>(&Trial::operator==);
  void(Trial{.seed = any<std::uint64_t>(), .outcome = any<Outcome>(), .seconds = any<double>(),
      .work = any<std::optional<Work>>()});
  begins_with(&Trial::seed, &Trial::outcome, &Trial::seconds, &Trial::work);
  keep<std::string>(&Result::solver);
  keep<Task>(&Result::task);
  keep<int>(&Result::n);
  keep<Outcome>(&Result::outcome);
  keep<std::optional<Count>>(&Result::solutions);
  keep<std::optional<Work>>(&Result::work);
  keep<std::vector<double>>(&Result::seconds);
  keep<std::vector<Trial>>(&Result::trials);
  keep<std::uint64_t>(&Result::peak_memory_bytes);
  keep<std::string>(&Result::note);
  keep<bool(const Result&) const>(&Result::operator==);
  void(Result{.solver = any<std::string>(), .task = any<Task>(), .n = any<int>(), .outcome =
      any<Outcome>(), .solutions = any<std::optional<Count>>(), .work = any<std::optional<Work>>(),
      .seconds = any<std::vector<double>>(), .trials = any<std::vector<Trial>>(), .peak_memory_bytes
      = any<std::uint64_t>(), .note = any<std::string>()});
  begins_with(&Result::solver, &Result::task, &Result::n, &Result::outcome, &Result::solutions,
      &Result::work, &Result::seconds, &Result::trials, &Result::peak_memory_bytes, &Result::note);
  keep<Machine>(&Results::machine);
  keep<Build>(&Results::build);
  keep<Settings>(&Results::settings);
  keep<std::vector<SolverNote>>(&Results::solvers);
  keep<std::vector<Verdict>>(&Results::verdicts);
  keep<std::vector<Result>>(&Results::results);
  keep<bool(const Results&) const>(&Results::operator==);
  void(Results{.machine = any<Machine>(), .build = any<Build>(), .settings = any<Settings>(),
      .solvers = any<std::vector<SolverNote>>(), .verdicts = any<std::vector<Verdict>>(), .results =
      any<std::vector<Result>>()});
  begins_with(&Results::machine, &Results::build, &Results::settings, &Results::solvers,
      &Results::verdicts, &Results::results);
}
#endif

#ifdef HARNESS_RENDER_VERDICTS  // harness/render/verdicts.hpp
#define HARNESS_RENDER_TABLE
#define HARNESS_RESULTS_VERDICT
inline void harness_render_verdicts() {
  keep<std::string(const Verdict&)>(verdict_word);
  keep<Table(const std::vector<Verdict>&)>(verdict_table);
  keep<std::string(const Verdict&)>(failure_text);
  keep<std::string(const std::vector<Verdict>&)>(verdicts_text);
  keep<std::string(const std::vector<Verdict>&)>(verdicts_json);
  keep<bool(const std::vector<Verdict>&)>(all_passed);
}
#endif

#ifdef HARNESS_COUNTING_FORECAST  // harness/counting/forecast.hpp
#define ALGORITHMS_CORE_UNITS
inline void harness_counting_forecast() {
  (void)Forecast(any<const Units&>(), any<std::span<const std::size_t>>(), any<int>(),
      any<double>());
  keep<void(std::size_t)>(&Forecast::finish);
  keep<bool() const>(&Forecast::is_bound);
  keep<double(double) const>(&Forecast::seconds_left);
  keep<std::string(double) const>(&Forecast::time_left);
  keep<double() const>(&Forecast::share_done);
  (void)ForecastDisplay(any<const Forecast&>(), any<std::string>());
  keep<void(std::size_t)>(&ForecastDisplay::finish);
}
#endif

#ifdef ALGORITHMS_COUNTERS_SCHEDULE  // algorithms/counters/schedule.hpp
#define ALGORITHMS_CORE_COUNT
#define ALGORITHMS_CORE_UNITS
inline void algorithms_counters_schedule() {
  keep<bool()>(can_use_threads);
  keep<void(const Units&, std::span<const std::size_t>, int, const std::function<bool(std::size_t,
      Count)>&)>(count_units);
  keep<Count(const Units&, int)>(count_all);
}
#endif

#ifdef HARNESS_READING_STATEMENTS  // harness/reading/statements.hpp
#define ALGORITHMS_CORE_COUNT
#define HARNESS_READING_FORM
inline void harness_reading_statements() {
  static_assert(in_order({Statement::Kind::size, Statement::Kind::unknown, Statement::Kind::unique,
      Statement::Kind::bare, Statement::Kind::count}));
  keep<Statement::Kind>(&Statement::kind);
  keep<Count>(&Statement::value);
  keep<bool>(&Statement::negative);
  keep<std::size_t>(&Statement::at);
  keep<std::string>(&Statement::frame);
  keep<bool>(&Statement::says_solutions);
  void(Statement{.kind = any<Statement::Kind>(), .value = any<Count>(), .negative = any<bool>(), .at
      = any<std::size_t>(), .frame = any<std::string>(), .says_solutions = any<bool>()});
  begins_with(&Statement::kind, &Statement::value, &Statement::negative, &Statement::at,
      &Statement::frame, &Statement::says_solutions);
  keep<std::vector<Statement>(const Page&, std::string_view)>(find_statements);
  keep<std::string(std::string_view, int)>(regroup);
  keep<bool(std::string_view)>(says_none);
  keep<std::optional<int>(std::string_view)>(named_size);
  keep<std::string_view(std::string_view, std::string_view)>(find_word);
}
#endif

#ifdef HARNESS_READING_ALPHABET  // harness/reading/alphabet.hpp
#define HARNESS_READING_CELLS
#define HARNESS_READING_FORM
inline void harness_reading_alphabet() {
  keep<Cut>(&Alphabet::cut);
  keep<std::string>(&Alphabet::queen);
  keep<std::vector<std::string>>(&Alphabet::empties);
  void(Alphabet{.cut = any<Cut>(), .queen = any<std::string>(), .empties =
      any<std::vector<std::string>>()});
  begins_with(&Alphabet::cut, &Alphabet::queen, &Alphabet::empties);
  keep<std::vector<Alphabet>(const Pages&)>(guess_alphabets);
}
#endif

#ifdef HARNESS_VERIFY_RANDOM_PUZZLES  // harness/verify/random_puzzles.hpp
#define ALGORITHMS_CORE_PROBLEM
inline void harness_verify_random_puzzles() {
  keep<std::vector<Problem>(int, std::uint64_t)>(random_puzzles);
}
#endif

#ifdef HARNESS_VERIFY_CHECKER  // harness/verify/checker.hpp
#define ALGORITHMS_CORE_PROBLEM
inline void harness_verify_checker() {
  static_assert(in_order({Flaw::Kind::wrong_size, Flaw::Kind::off_board, Flaw::Kind::same_column,
      Flaw::Kind::same_falling, Flaw::Kind::same_rising, Flaw::Kind::on_blocked,
      Flaw::Kind::given_missing}));
  keep<Flaw::Kind>(&Flaw::kind);
  keep<Square>(&Flaw::square);
  keep<Square>(&Flaw::other);
  keep<bool() const>(&Flaw::is_attack);
  void(Flaw{.kind = any<Flaw::Kind>(), .square = any<Square>(), .other = any<Square>()});
  begins_with(&Flaw::kind, &Flaw::square, &Flaw::other);
  keep<std::optional<Flaw>(const Problem&, BoardView)>(find_flaw);
}
#endif

#ifdef HARNESS_FORMATS_PUZZLE  // harness/formats/puzzle.hpp
#define ALGORITHMS_CORE_PROBLEM
inline void harness_formats_puzzle() {
  keep<int>(&Puzzle::n);
  keep<std::vector<Square>>(&Puzzle::given);
  keep<std::vector<Square>>(&Puzzle::blocked);
  keep<std::string>(&Puzzle::form);
  void(Puzzle{.n = any<int>(), .given = any<std::vector<Square>>(), .blocked =
      any<std::vector<Square>>(), .form = any<std::string>()});
  begins_with(&Puzzle::n, &Puzzle::given, &Puzzle::blocked, &Puzzle::form);
  keep<Puzzle(std::string_view, const std::string&, std::optional<int>)>(parse_puzzle);
  parse_puzzle(any<std::string_view>(), any<const std::string&>());
  keep<std::vector<Square>(std::string_view, int)>(parse_given);
  keep<Problem(Puzzle)>(to_problem);
  keep<std::string(const Problem&)>(puzzle_text);
}
#endif

#ifdef HARNESS_FORMATS_GALLERY  // harness/formats/gallery.hpp
#define ALGORITHMS_CORE_PROBLEM
inline void harness_formats_gallery() {
  keep<const std::size_t>(&most_gallery_queens);
  keep<Board>(&Exhibit::board);
  keep<std::string>(&Exhibit::caption);
  void(Exhibit{.board = any<Board>(), .caption = any<std::string>()});
  begins_with(&Exhibit::board, &Exhibit::caption);
  keep<std::string(const Problem&, const std::vector<Exhibit>&)>(gallery_svg);
}
#endif

#ifdef HARNESS_FORMATS_DRAWING  // harness/formats/drawing.hpp
#define ALGORITHMS_CORE_PROBLEM
inline void harness_formats_drawing() {
  keep<int>(&Scene::n);
  keep<std::vector<Square>>(&Scene::queens);
  keep<std::vector<Square>>(&Scene::marked);
  keep<std::vector<Square>>(&Scene::blocked);
  keep<std::vector<Square>>(&Scene::path);
  void(Scene{.n = any<int>(), .queens = any<std::vector<Square>>(), .marked =
      any<std::vector<Square>>(), .blocked = any<std::vector<Square>>(), .path =
      any<std::vector<Square>>()});
  begins_with(&Scene::n, &Scene::queens, &Scene::marked, &Scene::blocked, &Scene::path);
  keep<Scene(const Problem&, BoardView)>(scene_of);
  keep<void(Scene&, Square, Square)>(mark_attack);
  keep<std::string(const Scene&, bool)>(draw);
  keep<int(int)>(drawing_width);
}
#endif

#ifdef HARNESS_FORMATS_BOARDS  // harness/formats/boards.hpp
#define ALGORITHMS_CORE_PROBLEM
inline void harness_formats_boards() {
  static_assert(in_order({BoardFormat::board, BoardFormat::grid, BoardFormat::columns,
      BoardFormat::leetcode, BoardFormat::algebraic, BoardFormat::fen, BoardFormat::arrays}));
  keep<const int>(&largest_grid);
  static_assert(std::is_same_v<BoardWriter::Sink, std::function<void(std::string_view)>>);
  (void)BoardWriter(any<const Problem&>(), any<BoardFormat>(), any<bool>(),
      any<BoardWriter::Sink>());
  keep<void(BoardView, std::string_view)>(&BoardWriter::add);
  any<BoardWriter&>().add(any<BoardView>());
  keep<void()>(&BoardWriter::finish);
}
#endif

#ifdef ALGORITHMS_FINDERS_PARTIAL_BOARD  // algorithms/finders/partial_board.hpp
#define ALGORITHMS_CORE_PROBLEM
inline void algorithms_finders_partial_board() {
  (void)PartialBoard(any<const Problem&>());
  keep<int() const>(&PartialBoard::n);
  keep<const Board&() const>(&PartialBoard::board);
}
#endif

#ifdef ALGORITHMS_CORE_RUN  // algorithms/core/run.hpp
#define ALGORITHMS_CORE_BOARD
#define ALGORITHMS_CORE_COUNT
#define ALGORITHMS_CORE_DESCRIPTION
#define ALGORITHMS_CORE_EVENT
#define ALGORITHMS_CORE_RANDOM
#define ALGORITHMS_CORE_WORK
inline void algorithms_core_run() {
  keep<std::string>(&Setting::name);
  keep<std::string>(&Setting::text);
  keep<double>(&Setting::number);
  void(Setting{.name = any<std::string>(), .text = any<std::string>(), .number = any<double>()});
  begins_with(&Setting::name, &Setting::text, &Setting::number);
  keep<std::uint64_t>(&Request::seed);
  keep<std::uint64_t>(&Request::limit);
  keep<int>(&Request::threads);
  keep<std::function<bool(BoardView)>>(&Request::on_solution);
  keep<std::function<bool(const Event&, const Work&)>>(&Request::on_event);
  void(Request{.seed = any<std::uint64_t>(), .limit = any<std::uint64_t>(), .threads = any<int>(),
      .on_solution = any<std::function<bool(BoardView)>>(), .on_event = any<std::function<bool(const
      Event&, const Work&)>>()});
  begins_with(&Request::seed, &Request::limit, &Request::threads, &Request::on_solution,
      &Request::on_event);
  (void)RunBase(any<const std::vector<Setting>&>(), any<const Request&>());
  keep<const std::string&(std::string_view) const>(&RunBase::word);
  keep<double(std::string_view) const>(&RunBase::real);
  keep<std::int64_t(std::string_view) const>(&RunBase::number);
  keep<int() const>(&RunBase::threads);
  keep<Random&()>(&RunBase::random);
  keep<bool() const>(&RunBase::stopped);
  keep<Count() const>(&RunBase::solutions);
  keep<void(BoardView)>(&RunBase::found);
  keep<void(Count)>(&RunBase::counted);
  static_assert(std::is_convertible_v<SilentRun*, RunBase*>);
  // The hooks are checked as they are called: they have a last argument that is left out,
  // through which a trace learns the line of the call.
  keep<bool>(new auto(any<SilentRun&>().tested(any<int>(), any<int>(), any<bool>())));
  any<SilentRun&>().tested_row(any<int>(), any<std::uint64_t>());
  keep<void(int)>(&SilentRun::checked);
  any<SilentRun&>().checked();
  any<SilentRun&>().placed(any<int>(), any<int>());
  any<SilentRun&>().lifted(any<int>(), any<int>());
  any<SilentRun&>().arranged(any<BoardView>());
  any<SilentRun&>().moved(any<int>(), any<int>());
  any<SilentRun&>().swapped(any<int>(), any<int>());
  any<SilentRun&>().stepped(any<BoardView>());
  any<SilentRun&>().restarted();
  static_assert(std::is_convertible_v<ObservedRun*, RunBase*>);
  (void)ObservedRun(any<const std::vector<Setting>&>(), any<const Request&>(), any<int>(),
      any<Method>());
  keep<bool>(new auto(any<ObservedRun&>().tested(any<int>(), any<int>(), any<bool>())));
  any<ObservedRun&>().tested_row(any<int>(), any<std::uint64_t>());
  keep<void(int)>(&ObservedRun::checked);
  any<ObservedRun&>().checked();
  any<ObservedRun&>().placed(any<int>(), any<int>());
  any<ObservedRun&>().lifted(any<int>(), any<int>());
  any<ObservedRun&>().arranged(any<BoardView>());
  any<ObservedRun&>().moved(any<int>(), any<int>());
  any<ObservedRun&>().swapped(any<int>(), any<int>());
  any<ObservedRun&>().stepped(any<BoardView>());
  any<ObservedRun&>().restarted();
  any<ObservedRun&>().found(any<BoardView>());
  keep<const Work&() const>(&ObservedRun::work);
  (void)SilentRun(any<const std::vector<Setting>&>(), any<const Request&>());
}
#endif

#ifdef HARNESS_RENDER_LATEX  // harness/render/latex.hpp
#define HARNESS_RENDER_TABLE
inline void harness_render_latex() {
  keep<std::string(std::string_view)>(escape_latex);
  keep<std::string(const Table&)>(to_latex);
}
#endif

#ifdef HARNESS_OUTSIDE_SUBMISSIONS  // harness/outside/submissions.hpp
#define HARNESS_OUTSIDE_COMMAND_LINE
inline void harness_outside_submissions() {
  keep<const std::size_t>(&most_submissions);
  keep<std::string>(&Submission::name);
  keep<std::string>(&Submission::path);
  void(Submission{.name = any<std::string>(), .path = any<std::string>()});
  begins_with(&Submission::name, &Submission::path);
  keep<std::vector<Submission>>(&ClassFolder::submissions);
  keep<std::vector<std::string>>(&ClassFolder::left_out);
  void(ClassFolder{.submissions = any<std::vector<Submission>>(), .left_out =
      any<std::vector<std::string>>()});
  begins_with(&ClassFolder::submissions, &ClassFolder::left_out);
  keep<ClassFolder(const std::string&, const std::string&)>(list_submissions);
  keep<Values(const Submission&, const std::string&, const std::string&)>(copy_submission);
}
#endif

#ifdef HARNESS_OUTSIDE_PROCESS  // harness/outside/process.hpp
#define HARNESS_SUPPORT_FILES
inline void harness_outside_process() {
  keep<double>(&Limits::timeout);
  keep<std::uint64_t>(&Limits::memory_bytes);
  keep<std::size_t>(&Limits::output_bytes);
  void(Limits{.timeout = any<double>(), .memory_bytes = any<std::uint64_t>(), .output_bytes =
      any<std::size_t>()});
  begins_with(&Limits::timeout, &Limits::memory_bytes, &Limits::output_bytes);
  keep<std::vector<std::string>>(&Launch::words);
  keep<std::string>(&Launch::input);
  keep<std::string>(&Launch::folder);
  void(Launch{.words = any<std::vector<std::string>>(), .input = any<std::string>(), .folder =
      any<std::string>()});
  begins_with(&Launch::words, &Launch::input, &Launch::folder);
  static_assert(in_order({Process::End::exited, Process::End::signalled, Process::End::timeout,
      Process::End::flood, Process::End::memory, Process::End::not_started}));
  keep<Process::End>(&Process::end);
  keep<int>(&Process::code);
  keep<std::string>(&Process::out);
  keep<std::string>(&Process::err);
  keep<double>(&Process::seconds);
  keep<std::uint64_t>(&Process::peak_memory_bytes);
  keep<bool() const>(&Process::succeeded);
  void(Process{.end = any<Process::End>(), .code = any<int>(), .out = any<std::string>(), .err =
      any<std::string>(), .seconds = any<double>(), .peak_memory_bytes = any<std::uint64_t>()});
  begins_with(&Process::end, &Process::code, &Process::out, &Process::err, &Process::seconds,
      &Process::peak_memory_bytes);
  keep<Process(const Launch&, const Limits&)>(run_process);
  keep<std::string(const Process&, const Limits&)>(ending_text);
  keep<bool(const std::string&)>(is_on_path);
}
#endif

#ifdef HARNESS_CLI_PROGRAM  // harness/cli/program.hpp
#define HARNESS_CLI_COMMAND
inline void harness_cli_program() {
  keep<int(const std::function<Status()>&)>(guarded);
  keep<int(int, char**)>(run_program);
}
#endif

#ifdef HARNESS_CLI_MANUAL  // harness/cli/manual.hpp
#define HARNESS_CLI_COMMAND
inline void harness_cli_manual() {
  keep<std::string()>(overview_text);
  keep<std::string(const Command&)>(help_text);
  keep<std::string()>(manual_markdown);
  keep<std::string()>(manual_roff);
  keep<std::string()>(bash_completion);
}
#endif

#ifdef ALGORITHMS_COUNTERS_SLICED  // algorithms/counters/sliced.hpp
#define ALGORITHMS_COUNTERS_QUARTER
namespace parity {
inline void algorithms_counters_sliced() {
  keep<const int>(&lane_bits);
  keep<const int>(&block_lanes);
  keep<std::array<std::uint8_t, block_lanes>>(&Slice::lanes);
  void(Slice{.lanes = any<std::array<std::uint8_t, block_lanes>>()});
  begins_with(&Slice::lanes);
  keep<int>(&Branch::depth);
  keep<int>(&Branch::diagonal);
  keep<std::size_t>(&Branch::blocks);
  keep<std::size_t>(&Branch::blocks_below);
  void(Branch{.depth = any<int>(), .diagonal = any<int>(), .blocks = any<std::size_t>(),
      .blocks_below = any<std::size_t>()});
  begins_with(&Branch::depth, &Branch::diagonal, &Branch::blocks, &Branch::blocks_below);
  (void)Sliced(any<const Quarter&>(), any<std::span<const LineSet>>());
  keep<std::size_t>(&Sliced::slices_per_block);
  keep<std::vector<Slice>>(&Sliced::slices);
  keep<std::vector<std::uint16_t>>(&Sliced::lane_sets);
  keep<std::vector<Branch>>(&Sliced::branches);
}
}
using parity::algorithms_counters_sliced;
#endif

#ifdef ALGORITHMS_COUNTERS_SECTOR  // algorithms/counters/sector.hpp
#define ALGORITHMS_COUNTERS_QUARTER
namespace parity {
inline void algorithms_counters_sector() {
  keep<const unsigned int>(&weight_scale);
  (void)Sector(any<int>(), any<int>());
  keep<bool(int, int)>(&Sector::needed);
  keep<int() const>(&Sector::n);
  keep<int() const>(&Sector::odd_lines);
  keep<const std::vector<LineSet>&() const>(&Sector::even_sets);
  keep<const std::vector<LineSet>&() const>(&Sector::odd_sets);
  keep<bool(std::size_t) const>(&Sector::leads);
  keep<std::size_t(std::size_t) const>(&Sector::even_reach);
  keep<std::size_t(std::size_t) const>(&Sector::odd_reach);
  keep<std::size_t(std::size_t) const>(&Sector::odd_below);
  keep<unsigned int(std::size_t, std::size_t, std::size_t, std::size_t) const>(&Sector::weight);
}
}
using parity::algorithms_counters_sector;
#endif

#ifdef ALGORITHMS_COUNTERS_PLACER  // algorithms/counters/placer.hpp
#define ALGORITHMS_COUNTERS_QUARTER
namespace parity {
inline void algorithms_counters_placer() {
  keep<Diagonals>(&Placement::diagonals);
  keep<std::uint64_t>(&Placement::column_pairs);
  void(Placement{.diagonals = any<Diagonals>(), .column_pairs = any<std::uint64_t>()});
  begins_with(&Placement::diagonals, &Placement::column_pairs);
  (void)Placer(any<const Quarter&>());
  keep<std::span<const Placement>(LineSet)>(&Placer::placements);
}
}
using parity::algorithms_counters_placer;
#endif

#ifdef ALGORITHMS_COUNTERS_LISTED  // algorithms/counters/listed.hpp
#define ALGORITHMS_COUNTERS_QUARTER
namespace parity {
inline void algorithms_counters_listed() {
  static_assert(std::is_same_v<Word, std::uint64_t>);
  keep<const int>(&most_tables);
  keep<const int>(&sieve_shift);
  keep<const int>(&sieve_diagonals);
  keep<int(int)>(table_count);
  keep<const int>(&table_size);
  keep<const Word>(&filler);
  keep<const std::size_t>(&batch);
  keep<std::size_t(std::size_t, std::size_t)>(round_up);
  keep<std::vector<Word>>(&Groups::words);
  keep<std::vector<std::size_t>>(&Groups::ends);
  void(Groups{.words = any<std::vector<Word>>(), .ends = any<std::vector<std::size_t>>()});
  begins_with(&Groups::words, &Groups::ends);
  (void)Listed(any<Quarter>(), any<std::span<const LineSet>>());
  keep<Quarter>(&Listed::quarter);
  keep<Groups>(&Listed::groups);
}
}
using parity::algorithms_counters_listed;
#endif

#ifdef ALGORITHMS_FINDERS_CONFLICTS  // algorithms/finders/conflicts.hpp
#define ALGORITHMS_CORE_BOARD
#define ALGORITHMS_CORE_RANDOM
inline void algorithms_finders_conflicts() {
  (void)Conflicts(any<int>());
  (void)Conflicts(any<const Board&>());
  keep<int() const>(&Conflicts::n);
  keep<const Board&() const>(&Conflicts::board);
  keep<std::int64_t() const>(&Conflicts::pairs);
  keep<int(int, int) const>(&Conflicts::attackers);
  keep<int(int) const>(&Conflicts::attackers);
  keep<void(int, int)>(&Conflicts::put);
  keep<Board(int, Random&)>(random_board);
  Cheapest<int>{.choice = 0, .cost = 0, .ties = 0}.offer(0, 0, any<Random&>());
}
#endif

#ifdef HARNESS_RESULTS_VERDICT  // harness/results/verdict.hpp
#define ALGORITHMS_CORE_OUTCOME
inline void harness_results_verdict() {
  keep<const int>(&no_size);
  keep<std::string>(&Finding::fault);
  keep<int>(&Finding::n);
  keep<std::string>(&Finding::message);
  keep<std::string>(&Finding::evidence);
  keep<std::string>(&Finding::cause);
  keep<bool(const Finding&) const>(&Finding::operator==);
  void(Finding{.fault = any<std::string>(), .n = any<int>(), .message = any<std::string>(),
      .evidence = any<std::string>(), .cause = any<std::string>()});
  begins_with(&Finding::fault, &Finding::n, &Finding::message, &Finding::evidence, &Finding::cause);
  keep<std::string>(&Verdict::solver);
  keep<Outcome>(&Verdict::outcome);
  keep<std::vector<int>>(&Verdict::sizes);
  keep<std::string>(&Verdict::checked);
  keep<std::optional<Finding>>(&Verdict::finding);
  keep<bool() const>(&Verdict::passed);
  keep<bool(const Verdict&) const>(&Verdict::operator==);
  void(Verdict{.solver = any<std::string>(), .outcome = any<Outcome>(), .sizes =
      any<std::vector<int>>(), .checked = any<std::string>(), .finding =
      any<std::optional<Finding>>()});
  begins_with(&Verdict::solver, &Verdict::outcome, &Verdict::sizes, &Verdict::checked,
      &Verdict::finding);
}
#endif

#ifdef ALGORITHMS_FINDERS_RESTARTS  // algorithms/finders/restarts.hpp
#define ALGORITHMS_CORE_DESCRIPTION
inline void algorithms_finders_restarts() {
  keep<Parameter(std::string)>(restarts_parameter);
}
#endif

#ifdef HARNESS_VERIFY_REFERENCE  // harness/verify/reference.hpp
#define ALGORITHMS_CORE_COUNT
inline void harness_verify_reference() {
  keep<const int>(&largest_published_n);
  keep<std::optional<Count>(int)>(known_solutions);
  keep<std::optional<Count>(int)>(known_unique_solutions);
  keep<std::optional<Count>(int)>(known_half_turn_solutions);
  keep<std::optional<Count>(int)>(known_quarter_turn_solutions);
  keep<std::optional<Count>(int)>(known_nodes);
}
#endif

#ifdef HARNESS_SUPPORT_TEXT  // harness/support/text.hpp
#define ALGORITHMS_CORE_COUNT
inline void harness_support_text() {
  keep<std::string_view(std::string_view)>(trim);
  keep<std::string(std::string_view)>(lowercase);
  keep<std::string(const std::vector<std::string>&, std::string_view)>(join);
  keep<std::string(std::string_view, std::string_view)>(indent);
  keep<std::vector<std::string>(std::string_view, std::size_t)>(wrap);
  keep<std::size_t(std::string_view)>(display_width);
  keep<std::string(Count)>(with_commas);
  keep<std::string(Count, std::string_view)>(counted);
  keep<std::string(double)>(duration_text);
  keep<std::string(std::string_view)>(escape_xml);
  keep<std::string(std::string_view)>(shell_word);
}
#endif

#ifdef HARNESS_RESULTS_FIELD  // harness/results/field.hpp
#define ALGORITHMS_CORE_COUNT
inline void harness_results_field() {
  keep<nlohmann::json(std::string_view, const std::string&)>(parse_json);
  (void)Field(any<const nlohmann::json&>(), any<const std::string&>(), any<std::string>());
  (void)Field(any<const nlohmann::json&>(), any<const std::string&>());
  keep<std::optional<Field>(const std::string&) const>(&Field::find);
  keep<Field(const std::string&) const>(&Field::at);
  keep<std::vector<Field>() const>(&Field::items);
  keep<std::string() const>(&Field::text);
  keep<bool() const>(&Field::truth);
  keep<std::uint64_t(std::uint64_t) const>(&Field::whole);
  keep<double() const>(&Field::seconds);
  keep<Count(Count) const>(&Field::digits);
  keep<void(std::string_view) const>(&Field::reject);
}
#endif

#ifdef ALGORITHMS_COUNTERS_UNIQUE  // algorithms/counters/unique.hpp
#define ALGORITHMS_CORE_COUNT
inline void algorithms_counters_unique() {
  keep<Count(int, int)>(half_turn_solutions);
  keep<Count(int)>(quarter_turn_solutions);
  keep<Count(int, Count, int)>(unique_solutions);
}
#endif

#ifdef ALGORITHMS_CORE_UNITS  // algorithms/core/units.hpp
#define ALGORITHMS_CORE_COUNT
inline void algorithms_core_units() {
  static_assert(std::is_same_v<Units::Worker, std::function<Count(std::size_t)>>);
  keep<std::string() const>(&Units::scheme);
  keep<std::size_t() const>(&Units::size);
  keep<std::uint64_t(std::size_t) const>(&Units::cost);
  keep<unsigned int() const>(&Units::scale);
  keep<Units::Worker() const>(&Units::worker);
}
#endif

#ifdef HARNESS_READING_FORM  // harness/reading/form.hpp
#define ALGORITHMS_CORE_BOARD
inline void harness_reading_form() {
  keep<std::string_view>(&Page::text);
  keep<int>(&Page::n);
  void(Page{.text = any<std::string_view>(), .n = any<int>()});
  begins_with(&Page::text, &Page::n);
  static_assert(std::is_same_v<Pages, std::vector<Page>>);
  keep<const int>(&least_telling_n);
  keep<std::size_t>(&Sighting::begin);
  keep<std::size_t>(&Sighting::end);
  keep<Board>(&Sighting::board);
  keep<std::string>(&Sighting::defect);
  keep<std::vector<Square>>(&Sighting::crowded);
  keep<bool>(&Sighting::certain);
  void(Sighting{.begin = any<std::size_t>(), .end = any<std::size_t>(), .board = any<Board>(),
      .defect = any<std::string>(), .crowded = any<std::vector<Square>>(), .certain = any<bool>()});
  begins_with(&Sighting::begin, &Sighting::end, &Sighting::board, &Sighting::defect,
      &Sighting::crowded, &Sighting::certain);
  static_assert(std::is_same_v<Sightings, std::vector<Sighting>>);
  keep<std::string>(&Form::noun);
  keep<std::string>(&Form::detail);
  keep<bool>(&Form::transposable);
  keep<bool>(&Form::loose);
  keep<std::function<Sightings(const Page&)>>(&Form::find);
  void(Form{.noun = any<std::string>(), .detail = any<std::string>(), .transposable = any<bool>(),
      .loose = any<bool>(), .find = any<std::function<Sightings(const Page&)>>()});
  begins_with(&Form::noun, &Form::detail, &Form::transposable, &Form::loose, &Form::find);
  keep<std::vector<Form>(const Pages&)>(grid_forms);
  keep<std::vector<Form>(const Pages&)>(aligned_forms);
  keep<std::vector<Form>(const Pages&)>(list_forms);
  keep<std::vector<Form>(const Pages&)>(pair_forms);
  keep<std::vector<Form>(const Pages&)>(square_forms);
  keep<std::vector<Form>(const Pages&)>(fen_forms);
  keep<void(Sighting&, const std::vector<Square>&, int)>(place_queens);
  keep<std::size_t>(&Fit::solutions);
  keep<std::size_t>(&Fit::full);
  keep<std::size_t>(&Fit::shaped);
  keep<std::size_t>(&Fit::whole);
  keep<std::size_t>(&Fit::broken);
  keep<std::size_t>(&Fit::pages);
  keep<std::optional<bool>>(&Fit::right_number);
  void(Fit{.solutions = any<std::size_t>(), .full = any<std::size_t>(), .shaped =
      any<std::size_t>(), .whole = any<std::size_t>(), .broken = any<std::size_t>(), .pages =
      any<std::size_t>(), .right_number = any<std::optional<bool>>()});
  begins_with(&Fit::solutions, &Fit::full, &Fit::shaped, &Fit::whole, &Fit::broken, &Fit::pages,
      &Fit::right_number);
  keep<Form>(&Choice::form);
  keep<Fit>(&Choice::fit);
  keep<std::size_t() const>(&Choice::weight);
  void(Choice{.form = any<Form>(), .fit = any<Fit>()});
  begins_with(&Choice::form, &Choice::fit);
  keep<std::optional<Choice>(const Pages&, std::size_t)>(choose_form);
  choose_form(any<const Pages&>());
}
#endif

#ifdef HARNESS_OUTSIDE_ATTACKS  // harness/outside/attacks.hpp
#define ALGORITHMS_CORE_BOARD
inline void harness_outside_attacks() {
  static_assert(std::is_same_v<Lines, unsigned int>);
  keep<const Lines>(&columns);
  keep<const Lines>(&falling);
  keep<const Lines>(&rising);
  keep<Lines(BoardView)>(attacked_lines);
  keep<bool(BoardView)>(is_local_optimum);
  keep<std::uint64_t(Lines, int)>(count_without);
  keep<std::uint64_t(int)>(count_through_middle);
}
#endif

#ifdef HARNESS_FORMATS_SQUARES  // harness/formats/squares.hpp
#define ALGORITHMS_CORE_BOARD
inline void harness_formats_squares() {
  keep<std::string(int)>(file_name);
  keep<std::string(Square, int)>(square_name);
  keep<std::optional<Square>(std::string_view, int)>(parse_square);
  keep<bool(Square, int)>(is_on_board);
}
#endif

#ifdef ALGORITHMS_CORE_SYMMETRY  // algorithms/core/symmetry.hpp
#define ALGORITHMS_CORE_BOARD
inline void algorithms_core_symmetry() {
  keep<std::vector<Board>(BoardView)>(symmetry_class);
  keep<int(BoardView)>(class_size_if_least);
}
#endif

#ifdef ALGORITHMS_CORE_PROBLEM  // algorithms/core/problem.hpp
#define ALGORITHMS_CORE_BOARD
inline void algorithms_core_problem() {
  keep<const int>(&largest_puzzle);
  (void)Problem(any<int>());
  (void)Problem(any<int>(), any<std::vector<Square>>(), any<std::vector<Square>>());
  keep<int() const>(&Problem::n);
  keep<const std::vector<Square>&() const>(&Problem::given);
  keep<const std::vector<Square>&() const>(&Problem::blocked);
  keep<bool() const>(&Problem::is_puzzle);
  keep<bool(int, int) const>(&Problem::allows);
}
#endif

#ifdef ALGORITHMS_CORE_EVENT  // algorithms/core/event.hpp
#define ALGORITHMS_CORE_BOARD
inline void algorithms_core_event() {
  static_assert(in_order({Event::Kind::tested, Event::Kind::placed, Event::Kind::lifted,
      Event::Kind::arranged, Event::Kind::moved, Event::Kind::swapped, Event::Kind::stepped,
      Event::Kind::restarted, Event::Kind::found}));
  keep<Event::Kind>(&Event::kind);
  keep<int>(&Event::row);
  keep<int>(&Event::column);
  keep<int>(&Event::other_row);
  keep<bool>(&Event::safe);
  keep<BoardView>(&Event::board);
  void(Event{.kind = any<Event::Kind>(), .row = any<int>(), .column = any<int>(), .other_row =
      any<int>(), .safe = any<bool>(), .board = any<BoardView>()});
  begins_with(&Event::kind, &Event::row, &Event::column, &Event::other_row, &Event::safe,
      &Event::board);
  keep<std::string_view(Event::Kind)>(to_string);
  keep<void(const Event&, Board&)>(apply_event);
}
#endif

#ifdef HARNESS_SUPPORT_TERMINAL  // harness/support/terminal.hpp
inline void harness_support_terminal() {
  keep<void(std::string_view)>(print);
  keep<void()>(flush_output);
  keep<void(std::string_view)>(note);
  keep<bool()>(output_is_terminal);
  keep<bool()>(use_color);
  keep<int()>(terminal_columns);
  keep<std::string(std::string_view)>(bold);
  (void)Progress();
  keep<void(std::string_view, bool)>(&Progress::show);
  any<Progress&>().show(any<std::string_view>());
}
#endif

#ifdef HARNESS_SUPPORT_INTERRUPT  // harness/support/interrupt.hpp
inline void harness_support_interrupt() {
  keep<void()>(catch_interrupts);
  keep<bool()>(interrupted);
  keep<void()>(end_if_interrupted);
}
#endif

#ifdef HARNESS_SUPPORT_ERROR  // harness/support/error.hpp
inline void harness_support_error() {
  static_assert(std::is_convertible_v<InputError*, std::runtime_error*>);
  refuse("{}", 1);
  void(InputError("why"));
}
#endif

#ifdef HARNESS_SUPPORT_ENCODING  // harness/support/encoding.hpp
inline void harness_support_encoding() {
  keep<std::string(std::string_view)>(decode_text);
  keep<std::optional<char32_t>(std::string_view&)>(take_character);
  keep<std::string(std::string_view)>(printable);
  keep<std::string(std::string_view)>(printable_lines);
}
#endif

#ifdef HARNESS_SUPPORT_CHILD  // harness/support/child.hpp
inline void harness_support_child() {
  static_assert(in_order({ChildEnd::Kind::finished, ChildEnd::Kind::timeout,
      ChildEnd::Kind::crashed}));
  keep<ChildEnd::Kind>(&ChildEnd::kind);
  keep<std::string>(&ChildEnd::cause);
  keep<std::uint64_t>(&ChildEnd::peak_memory_bytes);
  void(ChildEnd{.kind = any<ChildEnd::Kind>(), .cause = any<std::string>(), .peak_memory_bytes =
      any<std::uint64_t>()});
  begins_with(&ChildEnd::kind, &ChildEnd::cause, &ChildEnd::peak_memory_bytes);
  static_assert(in_order({Next::go_on, Next::restart_clock, Next::stop}));
  static_assert(std::is_same_v<Send, std::function<void(std::string_view)>>);
  keep<ChildEnd(const std::function<void(const Send&)>&, double, const
      std::function<Next(std::string_view)>&)>(run_in_child);
  keep<std::uint64_t(const rusage&)>(peak_memory_bytes);
  keep<void(std::string&, const int&)>(pack<int>);
  keep<int(std::string_view&)>(unpack<int>);
}
#endif

#ifdef HARNESS_STUDY_FIGURES  // harness/study/figures.hpp
inline void harness_study_figures() {
  keep<std::string>(&Figure::name);
  keep<std::string>(&Figure::solver);
  keep<std::string>(&Figure::source);
  keep<std::vector<double>>(&Figure::published);
  keep<std::vector<double>>(&Figure::measured);
  keep<double>(&Figure::tolerance);
  keep<int>(&Figure::trials);
  keep<std::string>(&Figure::remark);
  keep<bool() const>(&Figure::agrees);
  void(Figure{.name = any<std::string>(), .solver = any<std::string>(), .source =
      any<std::string>(), .published = any<std::vector<double>>(), .measured =
      any<std::vector<double>>(), .tolerance = any<double>(), .trials = any<int>(), .remark =
      any<std::string>()});
  begins_with(&Figure::name, &Figure::solver, &Figure::source, &Figure::published,
      &Figure::measured, &Figure::tolerance, &Figure::trials, &Figure::remark);
  keep<const char*const>(&tolerance_rule);
  keep<std::vector<Figure>(const std::function<void(std::string_view)>&)>(recompute_figures);
}
#endif

#ifdef HARNESS_RESULTS_STATISTICS  // harness/results/statistics.hpp
inline void harness_results_statistics() {
  keep<double(std::vector<double>, double)>(quantile);
  keep<double(const std::vector<double>&)>(median);
  keep<double(const std::vector<double>&)>(spread);
  keep<double>(&Cost::value);
  keep<bool>(&Cost::censored);
  keep<bool(const Cost&) const>(&Cost::operator==);
  void(Cost{.value = any<double>(), .censored = any<bool>()});
  begins_with(&Cost::value, &Cost::censored);
  keep<Cost(const std::vector<Cost>&, double)>(censored_quantile);
  keep<double>(&Interval::low);
  keep<double>(&Interval::high);
  void(Interval{.low = any<double>(), .high = any<double>()});
  begins_with(&Interval::low, &Interval::high);
  keep<Interval(std::size_t, std::size_t)>(success_interval);
  keep<double(const std::vector<double>&, const std::vector<double>&)>(slope);
  keep<double(const std::vector<double>&, const std::vector<double>&)>(rank_sum_p);
  keep<double(std::vector<double>)>(signed_rank_p);
}
#endif

#ifdef HARNESS_RENDER_SVG  // harness/render/svg.hpp
inline void harness_render_svg() {
  keep<double>(&Point::x);
  keep<double>(&Point::y);
  keep<bool(const Point&) const>(&Point::operator==);
  void(Point{.x = any<double>(), .y = any<double>()});
  begins_with(&Point::x, &Point::y);
  keep<int>(&Lettering::size);
  keep<const char*>(&Lettering::anchor);
  keep<bool>(&Lettering::muted);
  keep<bool>(&Lettering::bold);
  void(Lettering{.size = any<int>(), .anchor = any<const char*>(), .muted = any<bool>(), .bold =
      any<bool>()});
  begins_with(&Lettering::size, &Lettering::anchor, &Lettering::muted, &Lettering::bold);
  keep<std::string(Point, std::string_view, Lettering)>(svg_text);
  svg_text(any<Point>(), any<std::string_view>());
  keep<double(std::string_view, int)>(text_width);
  keep<std::string(Point)>(coordinates);
  keep<std::string(double, double, std::string_view, std::string_view)>(svg_document);
}
#endif

#ifdef HARNESS_RENDER_TABLE  // harness/render/table.hpp
inline void harness_render_table() {
  keep<std::string>(&Column::heading);
  keep<bool>(&Column::numeric);
  void(Column{.heading = any<std::string>(), .numeric = any<bool>()});
  begins_with(&Column::heading, &Column::numeric);
  keep<std::string>(&Table::title);
  keep<std::vector<Column>>(&Table::columns);
  keep<std::vector<std::vector<std::string>>>(&Table::rows);
  keep<std::vector<std::string>>(&Table::notes);
  keep<std::size_t>(&Table::keys);
  void(Table{.title = any<std::string>(), .columns = any<std::vector<Column>>(), .rows =
      any<std::vector<std::vector<std::string>>>(), .notes = any<std::vector<std::string>>(), .keys
      = any<std::size_t>()});
  begins_with(&Table::title, &Table::columns, &Table::rows, &Table::notes, &Table::keys);
  keep<const char*const>(&no_cell);
  keep<void(Table&)>(drop_empty_columns);
  keep<std::vector<Table>(const Table&, std::size_t)>(fold);
  keep<std::string(const Table&)>(to_text);
  keep<std::string(const Table&)>(to_markdown);
  keep<std::string(const Table&)>(to_html);
  keep<std::string(const Table&)>(to_csv);
  keep<std::string(std::string_view)>(escape_markdown);
}
#endif

#ifdef HARNESS_RENDER_AXIS  // harness/render/axis.hpp
inline void harness_render_axis() {
  static_assert(in_order({Unit::number, Unit::seconds, Unit::share}));
  keep<std::string>(&Axis::title);
  keep<Unit>(&Axis::unit);
  keep<bool>(&Axis::logarithmic);
  void(Axis{.title = any<std::string>(), .unit = any<Unit>(), .logarithmic = any<bool>()});
  begins_with(&Axis::title, &Axis::unit, &Axis::logarithmic);
  keep<double>(&Tick::value);
  keep<std::string>(&Tick::label);
  void(Tick{.value = any<double>(), .label = any<std::string>()});
  begins_with(&Tick::value, &Tick::label);
  keep<bool>(&Scale::logarithmic);
  keep<double>(&Scale::low);
  keep<double>(&Scale::high);
  keep<std::vector<Tick>>(&Scale::ticks);
  keep<double(double) const>(&Scale::place);
  void(Scale{.logarithmic = any<bool>(), .low = any<double>(), .high = any<double>(), .ticks =
      any<std::vector<Tick>>()});
  begins_with(&Scale::logarithmic, &Scale::low, &Scale::high, &Scale::ticks);
  keep<Scale(const Axis&, const std::vector<double>&, int)>(scale_for);
  keep<std::string(double, Unit)>(round_text);
}
#endif

#ifdef HARNESS_READING_TOKENS  // harness/reading/tokens.hpp
inline void harness_reading_tokens() {
  keep<const char>(&soft_break);
  keep<const char>(&taken_mark);
  keep<std::string(std::string_view)>(plain_text);
  keep<bool(char)>(is_digit);
  keep<bool(char)>(is_letter);
  keep<bool(char)>(is_space);
  keep<bool(char, std::string_view)>(is_any);
  keep<bool(std::string_view)>(has_word);
  keep<bool(std::string_view, std::string_view)>(is_among);
  static_assert(in_order({Token::Kind::end, Token::Kind::newline, Token::Kind::word,
      Token::Kind::number, Token::Kind::measure, Token::Kind::mark}));
  keep<Token::Kind>(&Token::kind);
  keep<std::string_view>(&Token::text);
  keep<std::size_t>(&Token::begin);
  keep<std::size_t() const>(&Token::end);
  keep<bool() const>(&Token::is_number);
  keep<bool() const>(&Token::is_word);
  keep<bool(std::string_view) const>(&Token::is_mark);
  keep<bool() const>(&Token::operator bool);
  keep<int() const>(&Token::value);
  void(Token{.kind = any<Token::Kind>(), .text = any<std::string_view>(), .begin =
      any<std::size_t>()});
  begins_with(&Token::kind, &Token::text, &Token::begin);
  keep<Token(std::string_view, std::size_t)>(token_at);
  keep<std::size_t(std::string_view, const Token&)>(end_of_thousands);
  keep<std::string(std::string_view, std::size_t, std::size_t)>(frame_of);
  keep<std::string_view(std::string_view, std::size_t)>(line_at);
  keep<std::size_t(std::string_view)>(count_line_ends);
}
#endif

#ifdef HARNESS_READING_LISTS  // harness/reading/lists.hpp
inline void harness_reading_lists() {
  keep<std::size_t(std::string_view)>(longest_list);
}
#endif

#ifdef HARNESS_READING_CELLS  // harness/reading/cells.hpp
inline void harness_reading_cells() {
  static_assert(in_order({Cut::words, Cut::characters, Cut::fields}));
  keep<std::string_view>(&Cell::symbol);
  keep<std::size_t>(&Cell::begin);
  keep<std::size_t>(&Cell::end);
  void(Cell{.symbol = any<std::string_view>(), .begin = any<std::size_t>(), .end =
      any<std::size_t>()});
  begins_with(&Cell::symbol, &Cell::begin, &Cell::end);
  keep<void(std::string_view, Cut, std::vector<Cell>&)>(cut_cells);
}
#endif

#ifdef HARNESS_OUTSIDE_SCRATCH  // harness/outside/scratch.hpp
inline void harness_outside_scratch() {
  (void)Scratch();
  keep<const std::string&() const>(&Scratch::path);
}
#endif

#ifdef HARNESS_OUTSIDE_DESCENDANTS  // harness/outside/descendants.hpp
inline void harness_outside_descendants() {
  (void)Descendants();
  keep<std::uint64_t() const>(&Descendants::resident_bytes);
  keep<void() const>(&Descendants::end_all);
}
#endif

#ifdef HARNESS_OUTSIDE_COMMAND_LINE  // harness/outside/command_line.hpp
inline void harness_outside_command_line() {
  static_assert(std::is_same_v<Values, std::map<std::string, std::vector<std::string>,
      std::less<>>>);
  keep<std::vector<std::string>>(&CommandLine::words);
  keep<bool(std::string_view) const>(&CommandLine::has);
  keep<std::vector<std::string>(const Values&) const>(&CommandLine::fill);
  void(CommandLine{.words = any<std::vector<std::string>>()});
  begins_with(&CommandLine::words);
  keep<CommandLine(std::string_view, std::string_view)>(parse_command);
}
#endif

#ifdef HARNESS_MEASURE_TIMING  // harness/measure/timing.hpp
inline void harness_measure_timing() {
  keep<void()>(prepare_timing);
  keep<double(const std::function<void()>&, double)>(time_calls);
}
#endif

#ifdef HARNESS_FORMATS_SIZES  // harness/formats/sizes.hpp
inline void harness_formats_sizes() {
  keep<const int>(&largest_size);
  keep<const std::size_t>(&most_sizes);
  keep<std::uint64_t(std::string_view, std::string_view, std::uint64_t,
      std::uint64_t)>(parse_whole);
  keep<std::vector<int>(std::string_view, std::string_view)>(parse_sizes);
  parse_sizes(any<std::string_view>());
  keep<std::string(const std::vector<int>&)>(sizes_text);
}
#endif

#ifdef HARNESS_SUPPORT_STOPWATCH  // harness/support/stopwatch.hpp
inline void harness_support_stopwatch() {
  keep<double() const>(&Stopwatch::seconds);
}
#endif

#ifdef HARNESS_SUPPORT_FILES  // harness/support/files.hpp
inline void harness_support_files() {
  keep<const std::size_t>(&megabyte);
  keep<std::string(const std::string&, std::size_t)>(read_file);
  keep<std::string(const std::string&, std::size_t)>(read_text);
  keep<void(const std::string&)>(check_writable);
  keep<void(const std::string&, const std::string&)>(check_distinct);
  keep<void(const std::string&, std::string_view)>(write_file);
  keep<void(const std::string&)>(make_folder);
  keep<bool(int, std::string_view)>(write_all);
  (void)Descriptor(any<int>());
  (void)Descriptor();
  keep<int() const>(&Descriptor::get);
  keep<void(int)>(&Descriptor::reset);
  any<Descriptor&>().reset();
}
#endif

#ifdef HARNESS_CLI_COMMAND  // harness/cli/command.hpp
inline void harness_cli_command() {
  static_assert(int(Status::status_done) == 0);
  static_assert(int(Status::status_negative) == 1);
  static_assert(int(Status::status_bad_input) == 2);
  static_assert(int(Status::status_gave_up) == 3);
  keep<std::string>(&Option::name);
  keep<std::string>(&Option::value);
  keep<std::string>(&Option::help);
  keep<std::string>(&Option::fallback);
  keep<bool>(&Option::repeats);
  void(Option{.name = any<std::string>(), .value = any<std::string>(), .help = any<std::string>(),
      .fallback = any<std::string>(), .repeats = any<bool>()});
  begins_with(&Option::name, &Option::value, &Option::help, &Option::fallback, &Option::repeats);
  keep<std::vector<std::string>>(&Arguments::operands);
  keep<std::map<std::string, std::vector<std::string>>>(&Arguments::given);
  keep<std::map<std::string, std::string>>(&Arguments::fallbacks);
  keep<std::string>(&Arguments::line);
  keep<bool(const std::string&) const>(&Arguments::has);
  keep<std::string(const std::string&) const>(&Arguments::text);
  keep<std::vector<std::string>(const std::string&) const>(&Arguments::all);
  keep<std::uint64_t(const std::string&, std::uint64_t, std::uint64_t) const>(&Arguments::whole);
  keep<double(const std::string&, double, double) const>(&Arguments::real);
  keep<void(const std::string&, const std::vector<std::string>&) const>(&Arguments::exclude);
  keep<void(const std::string&, const std::vector<std::string>&) const>(&Arguments::require);
  void(Arguments{.operands = any<std::vector<std::string>>(), .given = any<std::map<std::string,
      std::vector<std::string>>>(), .fallbacks = any<std::map<std::string, std::string>>(), .line =
      any<std::string>()});
  begins_with(&Arguments::operands, &Arguments::given, &Arguments::fallbacks, &Arguments::line);
  keep<std::string>(&Command::name);
  keep<std::string>(&Command::operands);
  keep<std::size_t>(&Command::least_operands);
  keep<std::size_t>(&Command::most_operands);
  keep<std::string>(&Command::summary);
  keep<std::string>(&Command::details);
  keep<std::vector<Option>>(&Command::options);
  keep<std::vector<std::string>>(&Command::examples);
  keep<Status(*)(const Arguments&)>(&Command::run);
  void(Command{.name = any<std::string>(), .operands = any<std::string>(), .least_operands =
      any<std::size_t>(), .most_operands = any<std::size_t>(), .summary = any<std::string>(),
      .details = any<std::string>(), .options = any<std::vector<Option>>(), .examples =
      any<std::vector<std::string>>(), .run = any<Status(*)(const Arguments&)>()});
  begins_with(&Command::name, &Command::operands, &Command::least_operands, &Command::most_operands,
      &Command::summary, &Command::details, &Command::options, &Command::examples, &Command::run);
  keep<bool(Command)>(add_command);
  keep<std::vector<const Command*>()>(all_commands);
  keep<const Command&(std::string_view)>(find_command);
  keep<Arguments(const Command&, const std::vector<std::string>&)>(parse_arguments);
}
#endif

#ifdef ALGORITHMS_FINDERS_DIAGONAL_BITS  // algorithms/finders/diagonal_bits.hpp
inline void algorithms_finders_diagonal_bits() {
  (void)DiagonalBits(any<int>());
  keep<void(int, int)>(&DiagonalBits::flip);
  keep<void(int, int) const>(&DiagonalBits::prefetch);
}
#endif

#ifdef ALGORITHMS_COUNTERS_PARITY_PRODUCT  // algorithms/counters/parity_product.hpp
inline void algorithms_counters_parity_product() {
  keep<std::uint64_t(int, std::uint32_t)>(parity_product_row_sum);
}
#endif

#ifdef ALGORITHMS_COUNTERS_QUARTER  // algorithms/counters/quarter.hpp
namespace parity {
inline void algorithms_counters_quarter() {
  static_assert(std::is_same_v<LineSet, std::uint32_t>);
  static_assert(std::is_same_v<Diagonals, std::uint64_t>);
  keep<const int>(&largest_n);
  keep<const int>(&most_lines);
  keep<int(int, int)>(lines_of_parity);
  keep<LineSet(int, int)>(all_lines);
  keep<std::vector<LineSet>(int, int)>(line_sets);
  keep<int(int)>(most_queens_of_a_color);
  (void)Quarter(any<int>(), any<int>(), any<int>(), any<LineSet>());
  keep<int() const>(&Quarter::n);
  keep<int() const>(&Quarter::queens);
  keep<int() const>(&Quarter::width);
  keep<Diagonals(int, int) const>(&Quarter::diagonals);
}
}
using parity::algorithms_counters_quarter;
#endif

#ifdef ALGORITHMS_COUNTERS_COLOR_SPLIT  // algorithms/counters/color_split.hpp
inline void algorithms_counters_color_split() {
  keep<std::uint64_t(int, std::uint32_t)>(color_split_row_sum);
}
#endif

#ifdef ALGORITHMS_CORE_WORDS  // algorithms/core/words.hpp
inline void algorithms_core_words() {
  keep<std::vector<std::string>(std::string_view, char)>(split);
  keep<std::string(std::string_view)>(quote);
  keep<std::string(const std::vector<std::string>&)>(either);
  keep<std::string(std::string_view, const std::vector<std::string>&)>(did_you_mean);
  keep<std::string(std::string_view, const std::vector<std::string>&)>(advice);
}
#endif

#ifdef ALGORITHMS_CORE_WORK  // algorithms/core/work.hpp
inline void algorithms_core_work() {
  keep<std::uint64_t>(&Work::nodes);
  keep<std::uint64_t>(&Work::candidates);
  keep<std::uint64_t>(&Work::checks);
  keep<std::uint64_t>(&Work::backtracks);
  keep<std::uint64_t>(&Work::moves);
  keep<std::uint64_t>(&Work::restarts);
  keep<std::vector<std::uint64_t>>(&Work::nodes_by_depth);
  keep<bool(const Work&) const>(&Work::operator==);
  void(Work{.nodes = any<std::uint64_t>(), .candidates = any<std::uint64_t>(), .checks =
      any<std::uint64_t>(), .backtracks = any<std::uint64_t>(), .moves = any<std::uint64_t>(),
      .restarts = any<std::uint64_t>(), .nodes_by_depth = any<std::vector<std::uint64_t>>()});
  begins_with(&Work::nodes, &Work::candidates, &Work::checks, &Work::backtracks, &Work::moves,
      &Work::restarts, &Work::nodes_by_depth);
  keep<const char*>(&WorkCounter::name);
  keep<std::uint64_t Work::*>(&WorkCounter::value);
  void(WorkCounter{.name = any<const char*>(), .value = any<std::uint64_t Work::*>()});
  begins_with(&WorkCounter::name, &WorkCounter::value);
  keep<const std::array<WorkCounter, 6>>(&work_counters);
}
#endif

#ifdef ALGORITHMS_CORE_RANDOM  // algorithms/core/random.hpp
inline void algorithms_core_random() {
  (void)Random(any<std::uint64_t>());
  keep<std::uint64_t()>(&Random::next);
  keep<int(int)>(&Random::below);
  keep<double()>(&Random::fraction);
  any<Random&>().pick(any<std::vector<int>&>());
  any<Random&>().shuffle(any<std::vector<int>&>());
}
#endif

#ifdef ALGORITHMS_CORE_OUTCOME  // algorithms/core/outcome.hpp
inline void algorithms_core_outcome() {
  static_assert(in_order({Outcome::solved, Outcome::impossible, Outcome::gave_up, Outcome::timeout,
      Outcome::crashed, Outcome::wrong, Outcome::unsupported, Outcome::skipped}));
  keep<std::string_view(Outcome)>(to_string);
  keep<std::optional<Outcome>(std::string_view)>(parse_outcome);
}
#endif

#ifdef ALGORITHMS_CORE_DESCRIPTION  // algorithms/core/description.hpp
inline void algorithms_core_description() {
  static_assert(in_order({Kind::exhaustive, Kind::finder, Kind::counter}));
  static_assert(in_order({Method::tree, Method::local, Method::direct}));
  keep<std::string_view(Kind)>(to_string);
  keep<std::string_view(Method)>(to_string);
  keep<std::string>(&Parameter::name);
  keep<std::string>(&Parameter::fallback);
  keep<std::string>(&Parameter::meaning);
  keep<std::vector<std::string>>(&Parameter::words);
  keep<double>(&Parameter::least);
  keep<double>(&Parameter::most);
  keep<bool>(&Parameter::whole);
  void(Parameter{.name = any<std::string>(), .fallback = any<std::string>(), .meaning =
      any<std::string>(), .words = any<std::vector<std::string>>(), .least = any<double>(), .most =
      any<double>(), .whole = any<bool>()});
  begins_with(&Parameter::name, &Parameter::fallback, &Parameter::meaning, &Parameter::words,
      &Parameter::least, &Parameter::most, &Parameter::whole);
  keep<std::string>(&Description::name);
  keep<Kind>(&Description::kind);
  keep<Method>(&Description::method);
  keep<std::string>(&Description::idea);
  keep<std::string>(&Description::invariant);
  keep<std::string>(&Description::cost);
  keep<std::string>(&Description::source);
  keep<std::string>(&Description::check_unit);
  keep<int>(&Description::largest_n);
  keep<bool>(&Description::takes_puzzles);
  keep<bool>(&Description::randomized);
  keep<std::vector<Parameter>>(&Description::parameters);
  void(Description{.name = any<std::string>(), .kind = any<Kind>(), .method = any<Method>(), .idea =
      any<std::string>(), .invariant = any<std::string>(), .cost = any<std::string>(), .source =
      any<std::string>(), .check_unit = any<std::string>(), .largest_n = any<int>(), .takes_puzzles
      = any<bool>(), .randomized = any<bool>(), .parameters = any<std::vector<Parameter>>()});
  begins_with(&Description::name, &Description::kind, &Description::method, &Description::idea,
      &Description::invariant, &Description::cost, &Description::source, &Description::check_unit,
      &Description::largest_n, &Description::takes_puzzles, &Description::randomized,
      &Description::parameters);
}
#endif

#ifdef ALGORITHMS_CORE_COUNT  // algorithms/core/count.hpp
inline void algorithms_core_count() {
  static_assert(std::is_same_v<Count, __uint128_t>);
  keep<std::string(Count)>(to_string);
  keep<std::optional<Count>(std::string_view)>(parse_count);
}
#endif

#ifdef ALGORITHMS_CORE_BOARD  // algorithms/core/board.hpp
inline void algorithms_core_board() {
  static_assert(std::is_same_v<Board, std::vector<int>>);
  static_assert(std::is_same_v<BoardView, std::span<const int>>);
  keep<const int>(&no_queen);
  keep<int>(&Square::row);
  keep<int>(&Square::column);
  keep<bool(const Square&) const>(&Square::operator==);
  void(Square{.row = any<int>(), .column = any<int>()});
  begins_with(&Square::row, &Square::column);
}
#endif
