#include "harness/reading/series.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "harness/reading/tokens.hpp"

namespace nqueens {
namespace {

using Statements = std::vector<Statement>;
using ByFrame = std::map<std::string, Statements>;

Standing standing_of(const Statement& one) {
  switch (one.kind) {
    case Statement::Kind::size:
      return Standing::size;
    case Statement::Kind::unknown:
      return Standing::unknown;
    case Statement::Kind::unique:
      return Standing::unique;
    case Statement::Kind::bare:
      return Standing::bare;
    case Statement::Kind::count:
      break;
  }
  return one.says_solutions ? Standing::solutions : Standing::total;
}

bool counts_up_from(const Statements& all, Count first) {
  return std::all_of(all.begin(), all.end(),
                     [&](const Statement& one) { return one.value == first++; });
}

// The frames that a loop prints. In the others, each number has a meaning of its own.
std::set<std::string> looped_frames(const std::vector<Remainder>& pages,
                                    const std::vector<ByFrame>& found) {
  constexpr std::size_t most_on_their_own = 6;
  std::set<std::string> looped;
  std::map<std::string, std::size_t> usual_length;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    std::set<Count> totals;
    for (const auto& entry : found[i]) totals.insert(entry.second.back().value);
    for (const auto& [frame, all] : found[i]) {
      Count sum = 0;
      for (const Statement& one : all) sum += one.value;
      const bool worded = all[0].kind != Statement::Kind::bare || pages[i].boards > 0;
      const bool serial =
          all.size() > 1 && worded && all[0].value <= 1 && counts_up_from(all, all[0].value);
      const bool parts = all.size() > 2 && sum > all.back().value && totals.contains(sum);
      const bool varies = pages[i].page.n >= least_telling_n && all.size() > 2 &&
                          usual_length.try_emplace(frame, all.size()).first->second != all.size();
      if (all.size() > most_on_their_own || serial || parts || varies) looped.insert(frame);
    }
  }
  return looped;
}

class SeriesCollector {
 public:
  explicit SeriesCollector(const std::vector<Remainder>& pages)
      : pages_(pages), telling_(telling_pages(pages)) {}

  void add_each(std::size_t page, const std::string& frame, const Statements& all) {
    for (std::size_t i = 0; i < all.size(); ++i)
      add(page, frame + std::to_string(i) + "/" + std::to_string(all.size()), all[i],
          standing_of(all[i]));
  }

  void add_loop(std::size_t page, const std::string& frame, const Statements& all) {
    const Statement& last = all.back();
    if (all.size() == pages_[page].boards && counts_up_from(all, 0)) return;  // headings from 0
    const auto other = std::find_if(all.rbegin(), all.rend(),
                                    [&](const Statement& one) { return one.value != last.value; });
    const bool rises =
        std::is_sorted(all.begin(), all.end(), [](auto& a, auto& b) { return a.value < b.value; });
    Standing standing = standing_of(last);
    if (other != all.rend())
      standing = std::min(standing,
                          rises && standing >= Standing::bare ? Standing::running : Standing::log);
    add(page, frame, last, standing);
    if (!rises) add(page, frame + "before", *other, standing);
    Standing& lowest = lowest_.try_emplace(frame, standing).first->second;
    if (telling_[page]) lowest = std::min(lowest, standing);
  }

  std::vector<NumberSeries> finish() {
    for (const auto& [frame, lowest] : lowest_)
      if (lowest != Standing::size) series_[places_[frame]].standing = lowest;
    const auto start = [](const NumberSeries& one) {
      const auto first = std::find_if(one.counts.rbegin(), one.counts.rend(),
                                      [](const auto& count) { return count.has_value(); });
      return std::pair(first - one.counts.rbegin(), (*first)->at);
    };
    std::stable_sort(
        series_.begin(), series_.end(),
        [&](const NumberSeries& a, const NumberSeries& b) { return start(a) < start(b); });
    return std::move(series_);
  }

 private:
  void add(std::size_t page, const std::string& key, const Statement& one, Standing standing) {
    const auto [place, added] = places_.try_emplace(key, series_.size());
    if (added) series_.push_back({PageCounts(pages_.size())});
    NumberSeries& series = series_[place->second];
    series.counts[page] = one;
    if (telling_[page] && !std::exchange(series.telling, true)) series.standing = standing;
    if (telling_[page] == series.telling) series.standing = std::max(series.standing, standing);
  }

  const std::vector<Remainder>& pages_;
  std::vector<bool> telling_;
  std::map<std::string, std::size_t> places_;
  std::map<std::string, Standing> lowest_;  // a loop that is short at one size is still a loop
  std::vector<NumberSeries> series_;
};

// Text with this many kinds of numbers is noise, but for those that words call a count.
void thin_out(ByFrame& frames) {
  constexpr std::size_t most_frames = 200;
  for (const Statement::Kind least : {Statement::Kind::bare, Statement::Kind::count})
    if (frames.size() > most_frames)
      std::erase_if(frames, [&](const auto& entry) { return entry.second.back().kind < least; });
  if (frames.size() > most_frames) frames.clear();
}

}  // namespace

std::vector<bool> telling_pages(const std::vector<Remainder>& pages) {
  std::vector<bool> telling;
  telling.reserve(pages.size());
  for (const Remainder& rest : pages) telling.push_back(rest.page.n >= least_telling_n);
  if (std::count(telling.begin(), telling.end(), true) == 0) telling.flip();
  return telling;
}

std::vector<NumberSeries> find_series(const std::vector<Remainder>& pages, std::string_view after) {
  std::vector<ByFrame> found(pages.size());
  for (std::size_t i = 0; i < pages.size(); ++i) {
    for (Statement& one : find_statements(pages[i].page, after))
      found[i][std::exchange(one.frame, {}) + "\n"].push_back(std::move(one));
    thin_out(found[i]);
  }
  const std::set<std::string> looped = looped_frames(pages, found);
  SeriesCollector collector(pages);
  for (std::size_t i = 0; i < pages.size(); ++i)
    for (const auto& [frame, all] : found[i])
      looped.contains(frame) ? collector.add_loop(i, frame, all)
                             : collector.add_each(i, frame, all);
  return collector.finish();
}

}  // namespace nqueens
