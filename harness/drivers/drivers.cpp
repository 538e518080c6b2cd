#include "harness/drivers/drivers.hpp"

#include "harness/drivers/prepare.hpp"

namespace nqueens {

Candidate with_driver(const std::string& file, const std::string& folder,
                      std::optional<Expect> expect) {
  Candidate candidate = prepare_function(file, {.scratch = folder, .expect = expect});
  // Its caller may run the command by itself, and then looks for the values on standard output.
  std::vector<std::string>& words = candidate.command.words;
  words.insert(words.begin(), {"sh", "-c", R"(exec "$@" 3>&1 1>&2)", "sh"});
  candidate.answers_apart = false;
  return candidate;
}

}  // namespace nqueens
