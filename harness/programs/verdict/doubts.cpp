// The third verdict: the readings disagree, and options that would settle which one is meant.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/programs/verdict/answers.hpp"
#include "harness/support/text.hpp"

namespace nqueens::programs {
namespace {

std::string premise_of_expect(Expect expect) {
  constexpr std::array<const char*, 4> premises{
      "it should show every solution", "it should find one solution",
      "it should only count the solutions", "only its last board is its answer"};
  return premises[static_cast<int>(expect)];
}

std::string premise_of_count(const std::optional<Stated>& own, const std::optional<Stated>& other) {
  const Stated& one = own ? *own : *other;
  const std::string number =
      fmt::format("the {} on line {}", nqueens::to_string(one.value), one.where.line);
  return own ? "the count is " + number : number + " is no count";
}

void raise_doubt(Case& one, const Judged& right, const Case& other, const Judged& wrong) {
  const std::optional<Stated>& first = one.reply.stated;
  const std::optional<Stated>& second = other.reply.stated;
  const bool same_boards =
      right.premise == wrong.premise && one.reply.shown() == other.reply.shown();
  const bool on_count =
      same_boards && (first || second) && one.reply.claim.count != other.reply.claim.count;
  if (on_count && first && second && first->where.line == second->where.line &&
      first->value == second->value + one.reply.shown())
    return one.doubt(
        "it is right if its count leaves out the boards that it shows, but wrong if it is the "
        "total",
        quoted_line(second->where));
  const auto premise = [&](const Judged& own, const Judged& rival) {
    if (!own.premise.empty() && !same_boards) return own.premise;
    const bool is_plain = rival.premise.empty() && rival.expect != Expect::last;
    return same_boards || is_plain || own.expect == Expect::last ? premise_of_expect(own.expect)
                                                                 : "every board is an answer";
  };
  std::string lines = first ? quoted_line(first->where) : "";
  if (second && quoted_line(second->where) != lines) lines += quoted_line(second->where);
  if (!on_count) lines += fmt::format("In the second case, {}.\n", other.finding->message);
  one.doubt(fmt::format("it is right if {}, but wrong if {}",
                        on_count ? premise_of_count(first, second) : premise(right, wrong),
                        on_count ? premise_of_count(second, first) : premise(wrong, right)),
            lines);
  if (on_count) {
    for (const auto& [own, rival] : {std::pair(first, second), std::pair(second, first)})
      if (own && !own->label.empty() && (!rival || rival->label != own->label))
        one.suggestions.push_back({"--count-after", own->label});
      else if (rival && (!own || own->where.line != rival->where.line))
        suggest_skip(one, rival->where.text);
    if (!first && right.expect == Expect::one) one.suggestions.push_back({"--expect", "last"});
  } else if (right.expect != wrong.expect) {
    for (const Expect expect : {right.expect, wrong.expect})
      one.suggestions.push_back({"--expect", std::string(to_string(expect))});
  }
}

}  // namespace

void doubt_between(Judged& right, const Judged& wrong) {
  for (std::size_t i = 0; i < right.cases.size(); ++i) {
    Case& one = right.cases[i];
    const Case& other = wrong.cases[i];
    if (one.finding || !other.finding) continue;
    // Where the other reading has no count, the doubt is about the number that this one has.
    if (!other.finding->is_doubt() || (one.reply.stated && !other.reply.stated)) {
      raise_doubt(one, right, other, wrong);
    } else {
      one.finding = other.finding;
      one.suggestions = other.suggestions;
    }
  }
}

void suggest_skip(Case& one, const std::string& line) {
  // The numbers of the line change with N, so its longest stretch without any stands for it.
  std::string_view text;
  for (std::size_t at = 0, end = 0; at < line.size(); at = end + 1) {
    end = std::min(line.find_first_of("0123456789", at), line.size());
    const std::string_view stretch = trim(std::string_view(line).substr(at, end - at));
    if (stretch.size() > text.size()) text = stretch;
  }
  if (text.size() > 1) one.suggestions.push_back({"--skip", std::string(text)});
}

}  // namespace nqueens::programs
