#include "harness/programs/verdict/counts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "harness/programs/output/series.hpp"
#include "harness/programs/verdict/attacks.hpp"
#include "harness/programs/verdict/truth.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens::programs {
namespace {

// How a series compares with the true counts.
enum class Shape {
  echo,      // N itself, or the same number at every size
  other,     // time, work or noise
  possible,  // a wrong count may look like this, but so may a time or a total of work
  likely,    // a wrong count, as far as one or two sizes can show
  wrong,     // a wrong count across three sizes or more
  tally,     // the number of boards that are shown
  right,
};

constexpr std::size_t enough_sizes = 3;
constexpr double telling_count = 10;  // below it, any small number is near the count

struct Point {
  int n = 0;
  double value = 0;
  double truth = 0;
  bool is_right = false;  // compared exactly, as the large counts do not fit in a double
};

using Points = std::vector<Point>;

template <class Formula>
bool follows(const Points& points, Formula formula) {
  return std::ranges::all_of(points, [&](const Point& one) { return one.value == formula(one); });
}

// Doubled, halved or off by one: a straight line through the true counts.
bool is_in_step(const Points& points) {
  const auto [low, high] = std::ranges::minmax(points, {}, &Point::truth);
  const double slope = (high.value - low.value) / (high.truth - low.truth);
  for (const Point& one : points)
    if (!(std::abs(low.value + slope * (one.truth - low.truth) - one.value) < 0.6)) return false;
  return slope >= 0.25;
}

// What a search counts that tests only one diagonal, or no column.
bool skips_a_test(Points points) {
  std::erase_if(points, [](const Point& one) { return one.n > 8; });
  static std::map<std::pair<Lines, int>, double> totals;
  for (const Lines untested : {falling, columns})
    if (!points.empty() && follows(points, [&](const Point& one) {
          const auto [total, added] = totals.try_emplace({untested, one.n});
          if (added) total->second = static_cast<double>(count_without(untested, one.n));
          return total->second;
        }))
      return true;
  return false;
}

// A counter that is never reset, or the right count for a board that is one size off.
bool is_of_other_sizes(const Points& points) {
  const auto is_off_by = [&](int step) {
    return follows(points, [&](const Point& one) {
      return static_cast<double>(known_solutions(one.n + step).value_or(0));
    });
  };
  const auto adds_other = [](const Point& a, const Point& b) {
    return a.value + b.truth != b.value;
  };
  return points.size() >= enough_sizes && points[0].n >= least_telling_n &&
         (is_off_by(1) || is_off_by(-1) ||
          std::ranges::adjacent_find(points, adds_other) == points.end());
}

bool counts_classes(const Points& points) {
  return follows(points, [](const Point& one) {
    return static_cast<double>(known_unique_solutions(one.n).value_or(0));
  });
}

// Off by one or by a mirror pair, multiplied by a symmetry, or blind to given queens.
bool is_slip(const Point& one) {
  const double times = one.value / one.truth;
  return std::abs(one.value - one.truth) <= 2 || times == 2 || times == 4 || times == 8 ||
         times == one.n || one.value == static_cast<double>(known_solutions(one.n).value_or(0));
}

// Work is done even where there is no solution.
bool vanishes_with_count(const Points& all) {
  const auto [low, high] = std::ranges::minmax(all, {}, &Point::truth);
  return low.truth == 0 && high.n >= least_telling_n &&
         std::ranges::all_of(all,
                             [](const Point& one) { return (one.value == 0) == (one.truth == 0); });
}

// "92 solutions for N=8", beside the boards of N=4. Unless its size is named, a small count is
// too common a number.
bool tells_of_other_size(const Stated& one, int n) {
  const std::string& line = one.where.text;
  constexpr std::size_t most_figures = 8;  // in a row of more, some pair fits by chance
  std::vector<Token> figures = figures_of(line, 0);
  if (figures.size() > most_figures) return false;
  std::erase_if(figures, [&](const Token& it) {
    return !it.is_number() || has_unit(line.substr(0, it.begin), token_at(line, it.end()));
  });
  for (const Token& size : figures)
    for (const Token& count : figures)
      if (const int k = size.value();
          k != n && k >= least_telling_n &&
          known_solutions(k) == static_cast<Count>(count.value()) &&
          (one.value == static_cast<Count>(k) || one.value == known_solutions(k)) &&
          (count.value() > telling_count || names_size(line, size)))
        return true;
  return false;
}

struct Weighed {
  const NumberSeries* series = nullptr;
  Shape shape = Shape::other;
  std::size_t telling = 0;  // the sizes from 4 up that it is printed at
  bool is_rest = false;     // with the boards that are shown it is the true count: "and 87 more"
  bool is_classes = false;  // it is the counts up to symmetry
  bool vanishes = false;    // just where the count does
  bool is_derived = false;  // from the true counts of other sizes, which may be on purpose
  bool varies = false;      // other than by being wrong on a tiny board

  bool is_called_count() const { return series->role >= Role::total; }
  bool is_explained() const { return series->role >= Role::work && series->role <= Role::classes; }
  // Over three sizes a shape outweighs a label, unless the two agree.
  bool is_settled() const {
    return series->role == Role::classes ? is_classes : is_explained() && telling < enough_sizes;
  }
  auto rank() const {
    return std::tuple(telling > 0, shape, !series->in_loop(), series->role != Role::reference,
                      telling, series->role);
  }
};

Shape wrong_shape(const Weighed& weighed, const Points& points) {
  const auto every = [&](auto test) { return std::ranges::all_of(points, test); };
  const auto agreements = static_cast<std::size_t>(std::ranges::count_if(points, &Point::is_right));
  const bool mostly_right = 2 * agreements >= points.size();
  const bool has_many = points.size() >= enough_sizes;
  if (has_many && ((mostly_right && agreements >= enough_sizes) || is_in_step(points) ||
                   (points[0].n <= 6 && skips_a_test(points))))
    return Shape::wrong;
  if (weighed.series->is_measure || weighed.series->is_listed) return Shape::other;
  const bool slips = !has_many && (every(is_slip) || skips_a_test(points));
  if ((mostly_right && agreements > 1) || (slips && points.back().truth >= telling_count))
    return Shape::likely;
  const auto is_near = [](const Point& one) {
    return std::abs(one.value - one.truth) < one.truth / 2;
  };
  const bool possible =
      slips || weighed.is_classes || (!has_many && every(is_near)) || weighed.vanishes ||
      follows(points, [](const Point&) { return 0; }) ||
      (has_many && follows(points, [](const Point&) { return 1; })) ||
      follows(points, [](const Point& one) { return std::round(std::tgamma(one.n + 1)); }) ||
      follows(points, [](const Point& one) { return std::pow(one.n, one.n); });
  return possible ? Shape::possible : Shape::other;
}

class CountChooser {
 public:
  CountChooser(const std::vector<Output>& outputs, const Reading& reading,
               std::optional<Expect> expect)
      : outputs_(outputs), replies_(reading.replies), wants_count_(expect == Expect::count) {
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      most_boards_ = std::max(most_boards_, replies_[i].shown());
      large_ += outputs[i].problem.n() >= least_telling_n ? 1 : 0;
    }
    lists_all_ = expect == Expect::all || (!expect && most_boards_ > 1);
    may_solve_ = wants_count_ || lists_all_ || (!expect && most_boards_ == 0);
    const auto is_next_size = [&](const Stated& one) {
      const auto n = static_cast<Count>(outputs[one.output].problem.n());
      return one.value == n + 1 || one.value + 1 == n;
    };
    names_other_sizes_ = std::ranges::any_of(reading.series, [&](const NumberSeries& series) {
      return series.values.size() >= enough_sizes &&
             std::ranges::all_of(series.values, is_next_size);
    });
    all_.reserve(reading.series.size());
    for (const NumberSeries& series : reading.series) all_.push_back(weigh(series));
    std::stable_sort(all_.begin(), all_.end(),
                     [](const Weighed& a, const Weighed& b) { return a.rank() > b.rank(); });
  }

  CountChoice choose() const {
    const Weighed* right =
        first([](const Weighed& one) { return one.shape >= Shape::tally && one.telling > 0; });
    const Weighed* wrong = first([&](const Weighed& one) {
      return one.shape < Shape::tally && is_evidence(one) && (!right || overlap(one, *right));
    });
    // The numbers over the boards end on the true count, but they are not the program's total.
    const bool is_serial =
        right != nullptr && labels_boards(*right) && first([&](const Weighed& one) {
          return one.shape < Shape::tally && !labels_boards(one) && is_slipped_total(one);
        });
    if (right == nullptr || right->shape == Shape::tally || is_serial) {
      if (wrong != nullptr)
        return {{counts_of(wrong)}, false, follows_size(*wrong), wrong->shape == Shape::wrong};
      if (const Weighed* rest = first([](const Weighed& one) {
            return one.is_rest && one.series->values.back().value >= telling_count;
          })) {
        CountChoice choice{{with_boards(counts_of(rest))}};
        // A total that misses the boards that are shown would be printed with all of them, too.
        const std::vector<Stated>& values = rest->series->values;
        if (std::ranges::count_if(replies_, &Reply::shown) == std::ssize(values) &&
            !calls_rest(values.back().where.text))
          choice.possible.push_back(counts_of(rest));
        return choice;
      }
      return with_rival(right, first([&](const Weighed& one) { return is_suspect(one); }));
    }
    // The program may only quote the true count, beside a result of its own.
    const bool is_quoted = right->series->role == Role::reference && !lists_all_;
    const Weighed* rival = first([&](const Weighed& one) {
      if (one.shape >= Shape::tally || !overlap(one, *right) || labels_boards(one) ||
          (one.is_derived && !is_quoted))
        return false;
      if (one.shape == Shape::possible)
        return !one.is_settled() && (most_boards_ == 0 || one.is_called_count());
      const bool is_swapped = right->series->role == Role::work && one.shape == Shape::other &&
                              one.series->role == Role::count;
      return one.shape >= Shape::likely || is_swapped ||
             (is_quoted && one.shape == Shape::other && !one.is_explained());
    });
    if (is_quoted && rival != nullptr && rival->shape >= Shape::likely) return {{counts_of(rival)}};
    CountChoice choice = with_rival(right, rival);
    if (is_quoted && rival == nullptr && most_boards_ == 0)
      choice.possible.push_back(counts_of(nullptr));
    const auto is_large = [](const Stated& one) { return one.value >= telling_count; };
    choice.has_true_count = right->telling > 1 || right->series->values.back().value == 0 ||
                            std::ranges::any_of(right->series->values, is_large) ||
                            right->is_called_count() ||
                            (right->series->is_bare && !right->series->in_loop());
    choice.follows_size = follows_size(*right);
    return choice;
  }

 private:
  template <class Test>
  const Weighed* first(Test test) const {
    const auto found = std::ranges::find_if(all_, test);
    return found == all_.end() ? nullptr : &*found;
  }

  // A large puzzle is not solved here only to weigh the numbers beside one board.
  std::optional<Count> truth_at(std::size_t i) const {
    const Problem& problem = outputs_[i].problem;
    if (problem.is_puzzle() && !may_solve_ && problem.n() > 12) return std::nullopt;
    return count_of_solutions(problem);
  }

  // Sizes below 4 often have print statements of their own, so they decide only if there are no
  // others.
  bool is_telling(std::size_t i) const {
    return large_ == 0 || outputs_[i].problem.n() >= least_telling_n;
  }

  Weighed weigh(const NumberSeries& series) const {
    Weighed weighed{&series};
    Points all;
    Points points;
    std::set<Count> values;
    bool is_tally = most_boards_ > 0;
    bool is_n = true;
    weighed.is_rest = most_boards_ > 0 && !series.in_loop();
    for (const Stated& one : series.values) {
      const int n = outputs_[one.output].problem.n();
      weighed.telling += is_telling(one.output) ? 1 : 0;
      values.insert(one.value);
      is_tally &= one.value == replies_[one.output].shown();
      is_n &= one.value == static_cast<Count>(n) || one.value == static_cast<Count>(n) * n;
      const std::optional<Count> truth = truth_at(one.output);
      weighed.is_rest &= one.value > 0 && truth == one.value + replies_[one.output].shown();
      if (!truth) continue;
      all.push_back({n, static_cast<double>(one.value), static_cast<double>(*truth),
                     one.value == *truth && !one.negative});
      if (is_telling(one.output)) points.push_back(all.back());
    }
    if (points.empty()) points = all;
    weighed.is_classes = counts_classes(points);
    weighed.vanishes = !all.empty() && vanishes_with_count(all);
    weighed.varies = std::ranges::any_of(all, [&](const Point& one) {
      return (one.n >= least_telling_n || one.is_right) && one.value != all.back().value;
    });
    const bool is_stray = series.is_bare && most_boards_ > 0 && large_ >= enough_sizes;
    const bool by_chance = (series.is_listed || is_stray) && !series.in_loop() &&
                           points.size() == 1 && (points[0].value < telling_count || large_ > 1);
    const bool is_right = !all.empty() && !by_chance && std::ranges::all_of(all, &Point::is_right);
    const bool is_banner = values.size() == 1 && series.values.size() > 1 &&
                           (*values.begin() > 1 || (*values.begin() == 1 && !is_labelled(series)));
    weighed.is_derived = is_of_other_sizes(points);
    const bool is_misplaced = weighed.is_derived && !lists_all_ && !names_other_sizes_;
    const auto is_aside = [&](const Stated& one) {
      return replies_[one.output].shown() > 0 && one.value == series.values[0].value &&
             tells_of_other_size(one, outputs_[one.output].problem.n());
    };
    const bool is_size = is_n && series.is_size;
    weighed.shape = is_size || (!is_right && std::ranges::all_of(series.values, is_aside))
                        ? Shape::echo
                    : is_right                             ? Shape::right
                    : is_tally                             ? Shape::tally
                    : is_n || is_banner || weighed.is_rest ? Shape::echo
                    : all.empty()                          ? Shape::other
                    : is_misplaced                         ? Shape::wrong
                                                           : wrong_shape(weighed, points);
    return weighed;
  }

  static bool is_labelled(const NumberSeries& series) {
    const std::string& label = series.values[0].label;
    return series.is_bare || label.ends_with(':') || label.ends_with('=');
  }

  // Among the many numbers of a random search, some fit at a few sizes by chance.
  bool follows_size(const Weighed& one) const {
    return one.shape >= Shape::wrong && !one.series->is_listed &&
           one.telling >= std::max(large_, enough_sizes);
  }

  bool labels_boards(const Weighed& one) const { return most_boards_ > 0 && one.series->in_loop(); }

  bool overlap(const Weighed& a, const Weighed& b) const {
    return std::ranges::any_of(a.series->values, [&](const Stated& one) {
      return (is_telling(one.output) || a.telling == 0) &&
             std::ranges::binary_search(b.series->values, one.output, {}, &Stated::output);
    });
  }

  // Whether it is enough for a failure, where no series is the true count.
  bool is_evidence(const Weighed& one) const {
    const NumberSeries& series = *one.series;
    if (series.role == Role::named) return true;
    if (one.telling == 0 || (most_boards_ > 0 && series.in_loop() && !wants_count_)) return false;
    if (one.shape == Shape::wrong) return true;
    if (enough_sizes * one.telling < large_) return false;  // most runs do not print it
    if (most_boards_ > 0 && !wants_count_)
      return one.is_called_count() && is_near_boards(one) &&
             (one.telling < enough_sizes || one.shape == Shape::likely ||
              series.role == Role::count);
    const Stated& last = series.values.back();
    if (series.is_bare && trim(outputs_[last.output].text) == last.where.text &&
        last.label.empty() && !series.is_listed)
      return true;
    // Where there is no solution, any sentence is a right answer, whatever numbers it has.
    if (truth_at(last.output) == 0) return false;
    if (one.shape == Shape::echo) return one.is_called_count() && !series.is_size;
    // Over several sizes, a "total" with no likeness to the counts may be of anything.
    const bool is_unlike = one.shape == Shape::other && one.telling >= enough_sizes;
    if (one.shape == Shape::likely || series.role >= (is_unlike ? Role::count : Role::total))
      return true;
    if (series.is_measure || one.is_explained()) return series.role == Role::classes;
    // Among other numbers, one that never changes may be anything.
    return wants_count_ ||
           (one.shape == Shape::possible && one.telling >= enough_sizes && one.varies);
  }

  // Beside all the boards: nearly their number, or a total that never gets past 1.
  bool is_slipped_total(const Weighed& one) const {
    const bool is_stuck = one.shape == Shape::possible && one.telling >= enough_sizes &&
                          !one.is_classes && one.series->values.back().value <= 1;
    return lists_all_ && (one.shape >= Shape::likely || is_stuck);
  }

  // The same, or a slip that is too small to tell from any other number.
  bool is_near_boards(const Weighed& one) const {
    const Stated& last = one.series->values.back();
    return is_slipped_total(one) ||
           (lists_all_ && one.shape == Shape::possible && one.telling < enough_sizes &&
            last.value > 0 &&
            is_slip({outputs_[last.output].problem.n(), static_cast<double>(last.value),
                     static_cast<double>(replies_[last.output].shown())}));
  }

  // Whether it leaves a doubt, where no series is the true count and none is evidence.
  bool is_suspect(const Weighed& one) const {
    if (one.shape >= Shape::tally || labels_boards(one)) return false;
    const Stated& last = one.series->values.back();
    if (one.shape == Shape::echo)  // N may be printed in place of the total
      return lists_all_ && one.series->role == Role::count && !one.series->is_size &&
             is_labelled(*one.series) && !one.series->is_bare &&
             last.value == static_cast<Count>(outputs_[last.output].problem.n());
    if (is_near_boards(one) || one.is_derived) return true;
    if (one.series->is_measure || one.is_explained()) return false;
    if (most_boards_ > 0 && one.shape == Shape::other) return one.series->role == Role::count;
    if (lists_all_ && (one.series->is_bare || (one.vanishes && !one.is_classes))) return true;
    const bool in_place_of_none = replies_[last.output].shown() == 0 && most_boards_ == 0 &&
                                  truth_at(last.output) == 0 && last.value > least_telling_n;
    return one.is_called_count() || in_place_of_none;
  }

  // Where the series has no number, another template may: a plural form, or a special case.
  Counts counts_of(const Weighed* chosen, bool takes_any = false) const {
    Counts counts(outputs_.size());
    if (chosen == nullptr) return counts;
    for (const Stated& one : chosen->series->values) counts[one.output] = one;
    for (const Weighed& other : all_) {
      const NumberSeries& series = *other.series;
      if (series.is_size || (other.shape != Shape::right && series.is_measure) ||
          std::ranges::any_of(series.values, [&](const Stated& one) {
            return std::ranges::binary_search(chosen->series->values, one.output, {},
                                              &Stated::output);
          }))
        continue;
      for (const Stated& one : series.values) {
        const bool is_plain = other.shape >= Shape::likely ||
                              (series.is_bare && other.shape != Shape::echo && !series.is_listed);
        const bool may_be = other.shape != Shape::echo && !other.is_explained() &&
                            (other.is_called_count() ||
                             (one.value > least_telling_n && !replies_[one.output].remarks.denial));
        const bool is_wanted = replies_[one.output].shown() == 0 || other.shape >= Shape::likely;
        if (!counts[one.output] && is_wanted && (is_plain || (takes_any && may_be)))
          counts[one.output] = one;
      }
    }
    return counts;
  }

  Counts with_boards(Counts counts) const {
    for (std::size_t i = 0; i < counts.size(); ++i)
      (counts[i] ? *counts[i] : counts[i].emplace()).value += replies_[i].shown();
    return counts;
  }

  CountChoice with_rival(const Weighed* chosen, const Weighed* rival) const {
    CountChoice choice{{counts_of(chosen)}};
    Counts other = rival != nullptr ? counts_of(rival) : counts_of(chosen, true);
    const auto is_same = [](const std::optional<Stated>& a, const std::optional<Stated>& b) {
      return a && b ? a->value == b->value && a->negative == b->negative : !a && !b;
    };
    if (!std::ranges::equal(other, choice.possible[0], is_same))
      choice.possible.push_back(std::move(other));
    return choice;
  }

  const std::vector<Output>& outputs_;
  const std::vector<Reply>& replies_;
  bool wants_count_;
  bool lists_all_ = false;
  bool may_solve_ = false;
  bool names_other_sizes_ = false;  // a series is N+1 or N-1, as where a table's rows are numbered
  std::size_t large_ = 0;           // the outputs from N=4 up
  std::size_t most_boards_ = 0;
  std::vector<Weighed> all_;  // the most like the true counts first
};

// "The first ten": all the boards up to a round number, which is under half of them.
bool stops_at_round_number(const std::vector<Output>& outputs, const std::vector<Reply>& replies,
                           std::size_t most) {
  bool stops = false;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const Problem& problem = outputs[i].problem;
    const Count all = known_solutions(problem.n()).value_or(~Count{0});
    if (problem.is_puzzle() || replies[i].shown() != std::min<Count>(all, most)) return false;
    stops |= all > 2 * most;
  }
  return stops && most % 5 == 0;
}

}  // namespace

CountChoice choose_counts(const std::vector<Output>& outputs, const Reading& reading,
                          std::optional<Expect> expect) {
  return CountChooser(outputs, reading, expect).choose();
}

std::vector<Expect> infer_expect(const std::vector<Output>& outputs,
                                 const std::vector<Reply>& replies, bool has_trials) {
  std::size_t most = 0;
  std::set<int> sizes;
  std::set<std::size_t> numbers;      // of boards, at the sizes from 4 up
  std::vector<const Reply*> partial;  // they state more than they show
  bool has_count = false;
  bool exceeds_n = false;
  bool claims_total = false;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const Reply& reply = replies[i];
    most = std::max(most, reply.shown());
    if (reply.claim.count > reply.shown()) partial.push_back(&reply);
    if (outputs[i].problem.n() < least_telling_n || outputs[i].problem.is_puzzle()) continue;
    sizes.insert(outputs[i].problem.n());
    numbers.insert(reply.shown());
    const int n = outputs[i].problem.n();
    const bool is_sample = reply.has_no_order && 4 * reply.shown() <= known_solutions(n);
    exceeds_n |= std::cmp_greater(reply.shown(), n) && !is_sample;
    // "Solution 3:" is no total, which stands before all the boards or after them.
    has_count |= reply.stated && !reply.stated->in_loop && !reply.stated->among_boards;
    claims_total |= reply.stated && reply.shown() > 0 && calls_total(reply.stated->label);
  }
  if (most == 0) return {Expect::count};
  if (partial.empty()) {
    // The same number of boards at every size, never more than N, or a few of all in no order, may
    // be several searches for one, or a search that stops early.
    const bool is_few = sizes.size() == 1
                            ? !exceeds_n && known_solutions(*sizes.begin()) >= 2 * most
                            : !sizes.empty() && (numbers.size() == 1 || !exceeds_n);
    const bool may_stop = !has_count && (is_few || stops_at_round_number(outputs, replies, most));
    const bool is_open = most == 1 ? claims_total : has_trials || may_stop;
    if (is_open) return {Expect::all, Expect::one};
    return {most == 1 ? Expect::one : Expect::all};
  }
  // The first few boards and then a total is a count. All but a few is a list that lost some.
  constexpr std::size_t few = 3;
  const std::size_t shown = partial[0]->shown();
  const auto every = [&](auto test) { return std::ranges::all_of(partial, test); };
  const bool is_cut = every([&](const Reply* one) { return one->shown() == shown; }) &&
                      (partial.size() > 1 || shown == few) && (shown == most || shown < 2);
  const bool is_sample =
      every([](const Reply* one) { return 2 * one->shown() <= one->claim.count; });
  return {is_cut || is_sample ? Expect::count : Expect::all};
}

}  // namespace nqueens::programs
