#include "harness/reading/counts.hpp"

#include <algorithm>
#include <set>

#include "harness/reading/series.hpp"
#include "harness/reading/tokens.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

enum class Use {
  count,
  perhaps,       // the count, or nothing
  worded_alike,  // as in CountReadings
  other,
};

// Two series, at a size that both have.
struct Comparison {
  int n = 0;
  double work = 0;
  double count = 0;
};

// Work dwarfs the count and rises with N. A small multiple of the count is a count gone wrong.
bool dwarfs(const std::vector<Comparison>& sizes) {
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const auto [n, work, count] = sizes[i];
    if (i > 0 && n > sizes[i - 1].n && n > 2 && work <= sizes[i - 1].work) return false;
    if (n >= least_telling_n && work < 2.5 * count) return false;
  }
  const auto [n, work, count] = sizes.back();
  const double times = count == 0 ? 0 : work / count;
  return times >= 5 && (times > 2 * n || times != static_cast<int>(times));
}

// Time and work do not drop when N rises, but for a little noise. The other series does.
bool keeps_rising(const std::vector<Comparison>& sizes) {
  bool parts_ways = false;
  for (std::size_t i = 1; i < sizes.size(); ++i) {
    const Comparison& before = sizes[i - 1];
    const Comparison& now = sizes[i];
    if (before.n >= least_telling_n && 2 * now.work + 1 < before.work) return false;
    parts_ways |= now.n > before.n && 2 * now.count < before.count && 2 * now.work >= before.work;
  }
  const auto is_telling = [](const Comparison& one) { return one.n >= least_telling_n; };
  const auto first = std::find_if(sizes.begin(), sizes.end(), is_telling);
  return parts_ways && first != sizes.end() && sizes.back().work > first->work;
}

bool has_label(const Statement& count, const Remainder& rest) {
  const std::string_view before = rest.page.text.substr(0, count.at);
  const std::size_t mark = before.find_last_not_of(" \t");
  return mark != before.npos && is_any(before[mark], ":=");
}

class CountReader {
 public:
  CountReader(const std::vector<Remainder>& pages, std::string_view after)
      : pages_(pages),
        telling_(telling_pages(pages)),
        series_(find_series(pages, after)),
        uses_(series_.size(), Use::count) {
    for (const Remainder& rest : pages) most_boards_ = std::max(most_boards_, rest.boards);
  }

  CountReadings read() {
    for (std::size_t i = 0; i < series_.size(); ++i) uses_[i] = use_alone(series_[i]);
    set_aside(&CountReader::is_echo, Use::other);
    set_aside(&CountReader::is_banner, Use::other);
    set_aside(&CountReader::is_work, Use::worded_alike);
    set_aside(&CountReader::has_unit, Use::worded_alike);
    set_aside(&CountReader::is_outranked, Use::other);
    return readings();
  }

 private:
  // The telling pages at which the series stands and the test holds.
  template <class Test>
  int pages_where(const NumberSeries& one, Test test) const {
    int total = 0;
    for (std::size_t i = 0; i < pages_.size(); ++i)
      total += telling_[i] && one.counts[i] && test(*one.counts[i], pages_[i]);
    return total;
  }

  int length_of(const NumberSeries& one) const {
    return pages_where(one, [](auto&, auto&) { return true; });
  }

  bool is_size(const NumberSeries& one) const {
    const int equal = pages_where(one, [](const Statement& count, const Remainder& rest) {
      const auto n = static_cast<Count>(rest.page.n);
      return count.value == n || count.value == n * n;
    });
    return one.standing <= Standing::bare && one.telling && equal == length_of(one);
  }

  // Zero exactly where there is no board, at sizes of both kinds.
  bool vanishes_with_boards(const NumberSeries& one) const {
    std::set<bool> seen;
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      if (!one.counts[i]) continue;
      if ((one.counts[i]->value == 0) != (pages_[i].boards == 0)) return false;
      seen.insert(pages_[i].boards == 0);
    }
    return seen.size() == 2;
  }

  Use use_alone(const NumberSeries& one) const {
    if (one.standing == Standing::size) return Use::other;
    if (most_boards_ == 0 || one.standing > Standing::bare) return Use::count;
    // Beside boards, a number that no word calls a total is one if it behaves as one.
    if (one.standing == Standing::log || !one.telling || is_size(one)) return Use::other;
    const int length = length_of(one);
    const int agreements =
        pages_where(one, [](auto& count, auto& rest) { return count.value == rest.boards; });
    const bool bare = one.standing == Standing::bare;
    if (most_boards_ > 1 && 2 * agreements > length && (length > 1 || bare)) return Use::count;
    if (most_boards_ == 1 && one.standing != Standing::unique && agreements < length &&
        vanishes_with_boards(one))
      return Use::count;
    if (!bare) return Use::other;
    const int outside = pages_where(one, [](const Statement& count, const Remainder& rest) {
      return count.at < rest.page.text.find(taken_mark) ||
             count.at > rest.page.text.rfind(taken_mark);
    });
    return outside < length ? Use::other : length > 2 ? Use::worded_alike : Use::perhaps;
  }

  // Sets a series aside if the test holds against another that is still in the running.
  void set_aside(bool (CountReader::*test)(const NumberSeries&, const NumberSeries&) const,
                 Use use) {
    for (std::size_t i = 0; i < series_.size(); ++i)
      for (std::size_t j = 0; j < series_.size() && uses_[i] <= Use::perhaps; ++j)
        if (i != j && uses_[j] == Use::count && series_[i].telling && series_[j].telling &&
            (this->*test)(series_[i], series_[j]))
          uses_[i] = words_tell_apart(series_[i].standing, series_[j].standing) ? Use::other : use;
  }

  static bool words_tell_apart(Standing aside, Standing kept) {
    return aside < kept && (kept > Standing::bare || aside == Standing::unique);
  }

  bool is_echo(const NumberSeries& one, const NumberSeries& /*other*/) const {
    return is_size(one);
  }

  bool is_constant(const NumberSeries& one) const {
    std::set<Count> values;
    pages_where(one, [&](auto& count, auto&) { return values.insert(count.value).second; });
    return values.size() == 1;
  }

  // A 0 or a 1 with a label may be a count that never gets going.
  bool is_banner(const NumberSeries& one, const NumberSeries& other) const {
    if (one.standing > Standing::bare || length_of(one) < 3 || !is_constant(one) ||
        is_constant(other) || other.standing == Standing::log)
      return false;
    return pages_where(one, [](const Statement& count, const Remainder& rest) {
             return count.kind == Statement::Kind::unknown && count.value <= 1 &&
                    has_label(count, rest);
           }) == 0;
  }

  bool is_work(const NumberSeries& one, const NumberSeries& other) const {
    if (one.standing > std::max(other.standing, Standing::bare) ||
        one.standing == Standing::solutions || other.standing == Standing::log)
      return false;
    std::vector<Comparison> sizes;
    for (std::size_t i = 0; i < pages_.size(); ++i)
      if (one.counts[i] && other.counts[i])
        sizes.push_back({pages_[i].page.n, static_cast<double>(one.counts[i]->value),
                         static_cast<double>(other.counts[i]->value)});
    return !sizes.empty() && (dwarfs(sizes) || keeps_rising(sizes));
  }

  // In "Ratkaisuja: 92" and "Aika: 15 tuntia", only a measure needs both a label and a unit.
  bool has_unit(const NumberSeries& one, const NumberSeries& other) const {
    const auto labelled = [&](const NumberSeries& series, bool unit) {
      const auto test = [&](const Statement& count, const Remainder& rest) {
        const std::string_view text = rest.page.text;
        const Token next = token_at(text, token_at(text, count.at).end());
        const bool ends = next.is_word() && !token_at(text, next.end()).is_mark(":=");
        return has_label(count, rest) && ends == unit;
      };
      return series.standing == Standing::unknown && pages_where(series, test) == length_of(series);
    };
    return labelled(one, true) && labelled(other, false);
  }

  bool is_outranked(const NumberSeries& one, const NumberSeries& other) const {
    int together = 0;
    for (std::size_t i = 0; i < pages_.size(); ++i)
      together += telling_[i] && one.counts[i] && other.counts[i];
    return other.standing > one.standing && 2 * together > length_of(one);
  }

  // A small size may have a print statement of its own, which needs to be plain to be believed.
  bool is_special_count(const NumberSeries& one, std::size_t page, bool has_usual) const {
    const Remainder& rest = pages_[page];
    if (one.standing > Standing::bare) return true;
    if (has_usual || says_none(rest.page.text)) return false;
    if (one.standing != Standing::bare) return one.standing != Standing::log && rest.page.n == 1;
    const bool echo = one.counts[page]->value == static_cast<Count>(rest.page.n) && rest.page.n > 1;
    return !echo || trim(rest.page.text).size() == 1;
  }

  // The series that could be the count on one page.
  std::vector<std::size_t> rivals_on(std::size_t page, Use last_use) const {
    std::vector<std::size_t> rivals;
    const bool none = pages_[page].boards == 0 && says_none(pages_[page].page.text);
    for (const bool usual : {true, false}) {
      const bool has_usual = !rivals.empty();
      for (std::size_t i = 0; i < series_.size(); ++i) {
        const NumberSeries& one = series_[i];
        if (uses_[i] > last_use || !one.counts[page] || one.telling != usual) continue;
        const bool only_excuses = one.standing <= Standing::unknown && none && length_of(one) == 1;
        if (usual ? !only_excuses : is_special_count(one, page, has_usual)) rivals.push_back(i);
      }
    }
    Standing best = Standing::size;
    for (const std::size_t i : rivals) best = std::max(best, series_[i].standing);
    std::erase_if(rivals, [&](std::size_t i) { return series_[i].standing < best; });
    return rivals;
  }

  static bool have_same_values(const PageCounts& a, const PageCounts& b) {
    return std::equal(a.begin(), a.end(), b.begin(), [](const auto& x, const auto& y) {
      return x && y ? x->value == y->value && x->negative == y->negative : !x && !y;
    });
  }

  CountReadings readings() const {
    constexpr std::size_t most_readings = 4;  // two that differ cannot both be right
    CountReadings found;
    const auto add = [&](const std::vector<std::vector<std::size_t>>& rivals, std::size_t chosen) {
      PageCounts counts(pages_.size());
      for (std::size_t page = 0; page < pages_.size(); ++page) {
        const std::vector<std::size_t>& here = rivals[page];
        if (here.empty()) continue;
        const bool has_chosen = std::count(here.begin(), here.end(), chosen) > 0;
        counts[page] = series_[has_chosen ? chosen : here[0]].counts[page];
      }
      if (std::none_of(found.possible.begin(), found.possible.end(),
                       [&](const PageCounts& old) { return have_same_values(old, counts); }))
        (found.possible.size() < most_readings ? found.possible : found.worded_alike)
            .push_back(counts);
    };
    for (const Use last_use : {Use::perhaps, Use::count}) {
      std::vector<std::vector<std::size_t>> rivals;
      rivals.reserve(pages_.size());
      for (std::size_t page = 0; page < pages_.size(); ++page)
        rivals.push_back(rivals_on(page, last_use));
      for (std::size_t chosen = 0; chosen <= series_.size(); ++chosen) add(rivals, chosen);
    }
    for (std::size_t i = 0; i < series_.size(); ++i) {
      if (uses_[i] <= Use::perhaps || series_[i].standing == Standing::size) continue;
      PageCounts counts = series_[i].counts;
      // Whatever words it has, the last line of a log is no result.
      for (std::optional<Statement>& count : counts)
        if (count && series_[i].standing == Standing::log) count->kind = Statement::Kind::unknown;
      (uses_[i] == Use::other ? found.others : found.worded_alike).push_back(std::move(counts));
    }
    return found;
  }

  const std::vector<Remainder>& pages_;
  std::vector<bool> telling_;
  std::vector<NumberSeries> series_;
  std::vector<Use> uses_;
  std::size_t most_boards_ = 0;
};

}  // namespace

CountReadings read_counts(const std::vector<Remainder>& pages, std::string_view after) {
  return CountReader(pages, after).read();
}

}  // namespace nqueens
