#include "harness/grading/count_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>

#include "algorithms/core/words.hpp"
#include "harness/drivers/notebook.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"
#include "harness/verify/reference.hpp"

namespace nqueens {
namespace {

constexpr std::size_t largest_source = 16 * megabyte;

std::string code_of(const std::string& file) {
  try {
    const std::string text = read_text(file, largest_source);
    if (text.find('\0') != std::string::npos) return {};  // a built program
    return is_notebook(file) ? notebook_code(text, file) : text;
  } catch (const InputError&) {
    return {};  // running it will say what is wrong with it
  }
}

bool is_comment_line(std::string_view line) {
  line = trim(line);
  return (line.starts_with('#') && !line.starts_with("#define")) || line.starts_with("//") ||
         line.starts_with("/*") || line.starts_with("* ");
}

// 14200, 14_200, 14'200 and 14200LL are one number; the 92m of a colour code is none.
std::vector<std::string> whole_numbers(std::string_view source) {
  std::vector<std::string> numbers;
  for (const std::string& line : split(source, '\n')) {
    if (is_comment_line(line)) continue;
    std::string word;
    for (const unsigned char letter : line + " ") {
      if (std::isalnum(letter) != 0) word += static_cast<char>(letter);
      if (std::isalnum(letter) != 0 || letter == '_' || letter == '\'') continue;
      word.erase(word.find_last_not_of("uUlLn") + 1);
      if (!word.empty() && word.find_first_not_of("0123456789") == std::string::npos)
        numbers.push_back(word);
      word.clear();
    }
  }
  return numbers;
}

}  // namespace

std::string published_counts_in(std::string_view source) {
  // The counts up to N=8 are everyday numbers, so they tell only close together.
  constexpr int last_everyday_n = 8;
  constexpr std::size_t nearby = 3;
  std::map<std::string, int> sizes;
  for (int n = 5; n <= largest_published_n; ++n) sizes[to_string(*known_solutions(n))] = n;
  std::map<int, std::size_t> seen;  // where each size's count stood last
  bool telling = false;
  const std::vector<std::string> numbers = whole_numbers(source);
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const auto size = sizes.find(numbers[at]);
    if (size == sizes.end()) continue;
    seen[size->second] = at;
    const auto follows = [&](int n) {
      return seen.contains(n - 1) && seen.contains(n) &&
             std::max(seen[n], seen[n - 1]) - std::min(seen[n], seen[n - 1]) <= nearby;
    };
    telling = telling || (follows(8) && (follows(9) || (follows(6) && follows(7))));
  }
  if (!telling && std::distance(seen.upper_bound(last_everyday_n), seen.end()) < 2) return {};
  std::vector<std::string> counts;
  for (auto at = seen.lower_bound(7); at != seen.end() && counts.size() < 5; ++at)
    counts.push_back(numbers[at->second]);
  return join(counts, ", ");
}

std::string count_table_warning(const std::vector<std::string>& files) {
  for (const std::filesystem::path file : files) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) continue;
    const std::string counts = published_counts_in(code_of(file));
    if (!counts.empty())
      return fmt::format("{} holds the published counts ({}), so it may answer from a table",
                         file.filename().string(), counts);
  }
  return {};
}

}  // namespace nqueens
