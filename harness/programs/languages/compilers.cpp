#include "harness/programs/languages/compilers.hpp"

#include <algorithm>
#include <utility>

#include "harness/programs/languages/code.hpp"
#include "harness/support/error.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

using Words = std::vector<std::string>;

bool is_compiled(const Candidate& candidate) {
  return !candidate.language.empty() && is_c_or_cpp(syntax_of(candidate.values.at("{file}")[0]));
}

std::optional<Candidate> build_in_any_dialect(const Candidate& candidate, const Words& options) {
  if (!is_compiled(candidate)) return std::nullopt;
  // A name in the standard library may clash with the program's own, so C's headers come alone.
  for (const auto& [language, more] :
       {std::pair("-xc++", "-std=gnu++11"),
        {"-xc++",
         "-includestdio.h -includestdlib.h -includestring.h -includelimits.h "
         "-includetime.h -includemath.h"},
        {"-xc", "-std=gnu17"},
        {"-xc", "-std=gnu17 -includeconio.h"},
        {"-xc++", "-includeconio.h"},
        {"-xc++", "-includebits/stdc++.h"}}) {
    Candidate lenient = candidate;
    Words& words = lenient.build.words;
    words.insert(words.begin() + 1, language);
    for (const Words& part : {options, split(more, ' ')})
      words.insert(words.end(), part.begin(), part.end());
    try {
      if (!build_candidate(lenient)) return lenient;
    } catch (const SystemError&) {
      continue;  // C lacks the headers of C++, and only GCC's library has the last one
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Candidate> build_leniently(const Candidate& candidate) {
  if (!candidate.function.empty()) return std::nullopt;
  // The macro leaves main's own return type to a function that is only declared.
  return build_in_any_dialect(candidate,
                              {"-Dmain(...)=its_main(); int main(__VA_ARGS__)", "-lstdc++"});
}

bool compiles_elsewhere(const Candidate& candidate) {
  return build_in_any_dialect(candidate, {"-fsyntax-only", "-fpermissive", "-Dmain=its_main"})
      .has_value();
}

std::optional<Candidate> build_unoptimised(const Candidate& candidate) {
  const std::string program = "{here}/program";
  if (!is_compiled(candidate) || !candidate.function.empty() || candidate.varied ||
      candidate.command.words[0] != program ||
      std::ranges::count(candidate.build.words, "-O2") == 0)
    return std::nullopt;
  Candidate plain = candidate;
  std::ranges::replace(plain.build.words, "-O2", "-O0");
  for (CommandLine* command : {&plain.build, &plain.command})
    std::ranges::replace(command->words, program, "{here}/unoptimised");
  plain.history.built = candidate.history.built_unoptimised;
  plain.history.has_ended = false;  // or it is not seen to ask again for a size that it refuses
  candidate.history.built_unoptimised = !build_candidate(plain);
  return plain.is_built() ? std::optional(plain) : std::nullopt;
}

}  // namespace nqueens::programs
