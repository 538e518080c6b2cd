// Makes a program of a file that holds only a function, as LeetCode asks for.
#pragma once

#include <string>

#include "harness/running/candidate.hpp"
#include "harness/verify/judge.hpp"

namespace nqueens {

/// For a Python, notebook, Java, C, C++ or JavaScript file, which is not changed. The driver and
/// what is compiled go in `folder`. Refuses another kind of file, one with no likely function, and
/// a language that is not installed. A file with both a lister and a counter is asked for `expect`.
Candidate with_driver(const std::string& file, const std::string& folder,
                      std::optional<Expect> expect);

}  // namespace nqueens
