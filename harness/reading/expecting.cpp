#include "harness/reading/expecting.hpp"

#include <algorithm>
#include <set>

#include "harness/reading/form.hpp"
#include "harness/reading/statements.hpp"
#include "harness/reading/vocabulary.hpp"

namespace nqueens {
namespace {

// "Found 1 solution" says what was found. "Total: 1" says how many there are.
std::vector<Expect> expect_of_one_board(const std::vector<Output>& outputs,
                                        const std::vector<Reply>& replies) {
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const Reply& reply = replies[i];
    if (outputs[i].problem.n() < least_telling_n || reply.shown() == 0 || !reply.stated) continue;
    const std::string words = words_of(reply.stated->where.text);
    if (has_any(words, "total there all") || (has_any(words, "number") && !has_any(words, "found")))
      return {Expect::all};
    if (has_any(words, "solutions count") && !has_any(words, "found"))
      return {Expect::all, Expect::one};
  }
  return {Expect::one};
}

// The same few boards at every size are runs of a search for one, or a search that stops early.
bool shows_fixed_number(const std::vector<Output>& outputs, const std::vector<Reply>& replies) {
  std::set<int> sizes;
  std::set<std::size_t> numbers;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    if (outputs[i].problem.n() < least_telling_n || outputs[i].problem.is_puzzle()) continue;
    if (replies[i].stated) return false;
    sizes.insert(outputs[i].problem.n());
    numbers.insert(replies[i].shown());
  }
  return sizes.size() > 1 && numbers.size() == 1;
}

}  // namespace

std::vector<Expect> infer_expect(const std::vector<Output>& outputs,
                                 const std::vector<Reply>& replies, bool has_trials) {
  std::size_t most = 0;
  std::vector<std::size_t> partial;  // they state more than they show
  for (std::size_t i = 0; i < replies.size(); ++i) {
    most = std::max(most, replies[i].shown());
    if (replies[i].claim.count > replies[i].shown()) partial.push_back(i);
  }
  if (most == 0) return {Expect::count};
  if (partial.empty() && most == 1) return expect_of_one_board(outputs, replies);
  if (partial.empty() && (has_trials || shows_fixed_number(outputs, replies)))
    return {Expect::all, Expect::one};
  // Many programs count every solution and show the first, or the first few.
  const auto shows_most = [&](std::size_t i) { return replies[i].claim.boards.size() == most; };
  if (partial.empty() || !std::all_of(partial.begin(), partial.end(), shows_most))
    return {Expect::all};
  if (partial.size() > 1 ||
      (most <= 10 && !find_word(outputs[partial[0]].text, "first example sample showing").empty()))
    return {Expect::count};
  if (most > 1) return {Expect::all};
  return {Expect::count, Expect::all};
}

}  // namespace nqueens
