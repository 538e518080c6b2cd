// Programs are made up from a wording, some chatter and perhaps a fault. No wrong one may pass, no
// right one may fail, and few right ones may be left to a person.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "harness/programs/verdict/attacks.hpp"
#include "harness/verify/reference.hpp"
#include "tests/harness/programs/output/judged.hpp"
#include "tests/harness/programs/output/styles.hpp"

namespace nqueens::programs::made_up {
namespace {

enum class Flaw {
  none,
  doubles,
  adds_one,
  slips_once,
  stops_at_first,
  counts_classes,
  skips_a_diagonal,
  finds_nothing,
  errs_for_none,
  // Only a program that shows boards can have these.
  spoils_a_board,
  repeats_a_board,
  denies_its_boards,
};

// The search of a real solver, as a program with debug lines tells of it.
void narrate(int n, Board& board, const std::string& line, std::string& text) {
  const int row = static_cast<int>(board.size());
  for (int column = 0; column < n && row < n; ++column) {
    board.push_back(column);
    if (attacked_lines(board) == 0) {
      text += fmt::format(fmt::runtime(line), row, column, fmt::join(board, ", ")) + "\n";
      narrate(n, board, line, text);
    }
    board.pop_back();
  }
}

class Program {
 public:
  Program(Random& random, bool wrong) : style_(any_style(random)), lists_(random.below(2) == 0) {
    const int flaws = static_cast<int>(lists_ ? Flaw::denies_its_boards : Flaw::errs_for_none);
    if (wrong) flaw_ = static_cast<Flaw>(1 + random.below(flaws));
    // {0} is N, {1} the count, {2} the calls, {3} a time and {4} the true count.
    const Words language = random.pick<Words>({
        {"Total solutions: {1}", "No solution exists", "Solution {}:", "Calls: {2}",
         "Time: {3} ms"},
        {"Found {1} solutions for N={0}", "No solutions", "", "{2} nodes visited", "Took {3} us"},
        {"{0} queens: {1}", "", "#{}", "backtracks={2}", "0.00{3} seconds"},
        {"{1}", "", "", "{2}", "0.{3}"},
        {"Anzahl: {1}", "Keine Lösung", "Lösung {}:", "Aufrufe: {2}", "Zeit: {3} Millisekunden"},
        {"Ratkaisuja: {1}", "Ei ratkaisua", "Ratkaisu {}", "Kutsuja: {2}", "Aika (ms): {3}"},
        {"Решений: {1}", "Решений нет", "Решение {}:", "Вызовов: {2}", "Время: {3} мс"},
        {"共有{1}种解法", "无解", "第{}种", "递归{2}次", "耗时：{3}毫秒"},
        {"{1} çözüm bulundu", "", "", "{2} çağrı yapıldı", "Süre: {3} milisaniye"},
    });
    total_ = language[0];
    denial_ = random.below(2) == 0 ? language[1] : "";
    heading_ = language[2];
    banner_ = random.pick<std::string>({"", "", "Enter N: ", "N-Queens solver v1.2\n", "Lab 3\n",
                                        "Solving the {0}x{0} board...\n", "N = {0}\n"});
    if (random.below(4) == 0)
      narration_ =
          random.pick<std::string>({"Placing queen at ({0}, {1})", "try row {0} col {1}",
                                    "partial: [{2}]", "Setze Dame auf {0},{1}", "Stand [{2}]",
                                    "col {1} of row {0}", "({0}, {1})", "depth {0}: {2}"});
    for (const int line : {3, 4})
      if (random.below(2) == 0) chatter_.push_back(language[line]);
    // A wrong program may print the true count beside its own.
    if (wrong && random.below(3) == 0)
      total_ = random.pick<std::string>({"reference={4} mine={1}", "expected {4}, got {1}",
                                         "soll={4} ist={1}", "Known: {4}\nFound: {1}",
                                         "a: {1}\nb: {4}"});
    if (lists_ && random.below(3) == 0) total_ = "";
    chatter_.insert(random.below(2) == 0 ? chatter_.begin() : chatter_.end(), total_);
  }

  // Each word becomes another, and the same word the same one.
  void reword(Random& random, const Words& pool) {
    std::map<std::string, std::string> swaps;
    const auto swap_words = [&](std::string& line) {
      std::string swapped;
      std::size_t at = 0;
      for (Token token = token_at(line, 0); token; token = token_at(line, token.end())) {
        if (!token.is_word() || token.text.size() < 2) continue;
        const auto entry = swaps.try_emplace(std::string(token.text), random.pick(pool)).first;
        swapped += line.substr(at, token.begin - at) + entry->second;
        at = token.end();
      }
      line = swapped + line.substr(at);
    };
    for (std::string* line : {&banner_, &narration_, &heading_, &total_, &denial_})
      swap_words(*line);
    for (std::string& line : chatter_) swap_words(line);
  }

  std::string print(int n) const {
    const std::vector<Board> boards = boards_of(n);
    const auto truth = static_cast<std::uint64_t>(*known_solutions(n));
    const auto fill = [&](const std::string& line) {
      return fmt::format(fmt::runtime(line), n, count_of(n, boards.size()),
                         static_cast<std::uint64_t>(*known_nodes(n)), 1 + n * n / 7, truth);
    };
    std::string text = fill(banner_);
    Board partial;
    if (!narration_.empty()) narrate(n, partial, narration_, text);
    if (flaw_ == Flaw::errs_for_none && truth == 0)
      return text + "Error: list index out of range\n";
    for (std::size_t i = 0; lists_ && i < boards.size(); ++i)
      text += (heading_.empty() ? "" : fmt::format(fmt::runtime(heading_), i + 1) + "\n") +
              style_.write(boards[i], n) + "\n\n";
    for (const std::string& line : chatter_)
      if (!line.empty())
        text += fill(line == total_ && boards.empty() && !denial_.empty() && flaw_ != Flaw::adds_one
                         ? denial_
                         : line) +
                "\n";
    return flaw_ == Flaw::denies_its_boards ? text + "Solution does not exist\n" : text;
  }

  // One that stops early, and states no total, is a right answer to another question.
  Hints hints() const {
    return lists_ && (flaw_ == Flaw::stops_at_first || flaw_ == Flaw::counts_classes)
               ? Hints{Expect::all}
               : Hints{};
  }

 private:
  std::vector<Board> boards_of(int n) const {
    const std::vector<Board> right = solutions(n);
    std::vector<Board> boards = right;
    if (flaw_ == Flaw::doubles) boards.insert(boards.end(), right.begin(), right.end());
    if (flaw_ == Flaw::slips_once && n == 6) boards.pop_back();
    if (flaw_ == Flaw::stops_at_first && !boards.empty()) boards.resize(1);
    if (flaw_ == Flaw::counts_classes)
      boards.resize(static_cast<std::size_t>(*known_unique_solutions(n)));
    if (flaw_ == Flaw::finds_nothing) boards.clear();
    if (flaw_ == Flaw::repeats_a_board && n > 4) boards.back() = boards.front();
    if ((flaw_ == Flaw::spoils_a_board || flaw_ == Flaw::skips_a_diagonal ||
         flaw_ == Flaw::adds_one) &&
        n > 3) {
      Board spoilt = right[0];
      std::swap(spoilt[0], spoilt[1]);
      boards.insert(boards.begin() + 1, spoilt);
    }
    return boards;
  }

  std::uint64_t count_of(int n, std::size_t boards) const {
    if (flaw_ == Flaw::adds_one) return static_cast<std::uint64_t>(*known_solutions(n)) + 1;
    return flaw_ == Flaw::skips_a_diagonal ? count_without(falling, n) : boards;
  }

  Style style_;
  bool lists_;
  Flaw flaw_ = Flaw::none;
  std::string banner_;
  std::string narration_;
  std::string heading_;
  std::string total_;
  std::string denial_;
  Words chatter_;
};

struct Trial {
  Verdict verdict{};
  std::string sample{};
};

Trial try_program(int seed, bool wrong, const Words& pool = {}) {
  Random random(seed);
  Program program(random, wrong);
  if (Random other(~seed); !pool.empty()) program.reword(other, pool);
  // Every flaw shows at one of these sizes.
  const int first = wrong ? random.pick<int>({1, 2}) : random.pick<int>({1, 1, 4, 6});
  std::map<int, std::string> texts;
  for (int n = first; n <= (first == 6 || random.below(2) == 0 ? 6 : 7); ++n)
    texts[n] = program.print(n);
  Trial trial{check_sizes(texts, program.hints()), fmt::format("seed {}\n", seed)};
  trial.sample += trial.verdict.checked + "\n";
  for (const auto& [n, text] : texts)
    if (n == first || n == (trial.verdict.finding ? trial.verdict.finding->n : 4))
      trial.sample += fmt::format(
          "--- N={}\n{}", n,
          text.size() < 400 ? text : text.substr(0, 100) + "..." + text.substr(text.size() - 250));
  return trial;
}

constexpr int programs = 400;

TEST(MadeUpPrograms, NoWrongOnePasses) {
  int failed = 0;
  for (int seed = 0; seed < programs; ++seed) {
    const Trial trial = try_program(seed, true);
    EXPECT_FALSE(trial.verdict.passed()) << trial.sample;
    failed += trial.verdict.is_doubtful() ? 0 : 1;
  }
  EXPECT_GT(failed, programs / 2) << "doubt must not be the way out";
}

TEST(MadeUpPrograms, NoRightOneFailsAndFewAreDoubted) {
  int doubted = 0;
  std::string samples;
  for (int seed = 0; seed < programs; ++seed) {
    const Trial trial = try_program(seed, false);
    EXPECT_TRUE(trial.verdict.passed() || trial.verdict.is_doubtful())
        << said(trial.verdict) << "\n"
        << trial.sample;
    if (!trial.verdict.is_doubtful()) continue;
    ++doubted;
    samples += said(trial.verdict) + "\n" + trial.sample;
  }
  RecordProperty("doubted", doubted);
  EXPECT_LT(doubted, programs / 10) << samples;
}

TEST(MadeUpPrograms, TheSquaresThatASearchTriesShowNoSize) {
  for (const int n : {6, 7, 8}) {
    Board board;
    std::string text;
    narrate(n, board, "Placing queen at ({0}, {1})", text);
    // The sample that is read may end anywhere in a line.
    for (int shift = 0; shift < 25; ++shift)
      EXPECT_EQ(size_of_first_boards(std::string(shift, ' ') + text), std::nullopt)
          << n << " " << shift;
  }
}

// The words that the reader knows, put where they mislead it.
const Words misleading{"solutions", "total",     "count",  "nodes",  "time",      "steps",
                       "expected",  "known",     "unique", "No",     "error",     "failed",
                       "Solution",  "Initial",   "Trying", "found",  "queens",    "backtracking",
                       "trial",     "conflicts", "best",   "result", "duplicate", "stuck"};
const Words foreign{"Lösungen", "Aufrufe", "nombre", "étapes", "tiempo", "soluções", "wynik",
                    "ratkaisu", "решений", "время",  "λύσεις", "解法",   "回数",     "çözüm"};
const Words nonsense{"blick", "wug", "zorp", "fendle", "quux", "snarf", "glorb", "thrip", "vexil"};

TEST(MadeUpPrograms, NoWordingPassesAWrongOneOrFailsARightOne) {
  for (const Words* pool : {&misleading, &foreign, &nonsense}) {
    int verdicts = 0;
    for (int seed = 0; seed < programs / 2; ++seed) {
      const Trial right = try_program(seed, false, *pool);
      EXPECT_TRUE(right.verdict.passed() || right.verdict.is_doubtful())
          << said(right.verdict) << "\n"
          << right.sample;
      const Trial wrong = try_program(seed, true, *pool);
      verdicts += (right.verdict.is_doubtful() ? 0 : 1) + (wrong.verdict.is_doubtful() ? 0 : 1);
      EXPECT_FALSE(wrong.verdict.passed()) << wrong.sample;
    }
    EXPECT_GT(verdicts, programs / 2) << "doubt must not be the way out";
  }
}

}  // namespace
}  // namespace nqueens::programs::made_up
