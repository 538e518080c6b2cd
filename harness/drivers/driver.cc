// Calls QUEENS_CALL(N) of solution.cpp twice, and prints each result. LeetCode includes the
// standard library and opens its namespace unasked, so this does too.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace queens_driver {

template <class Value>
void write(std::ostream& out, const Value& value) {
  if constexpr (requires { out << value; }) {
    out << value;
  } else {
    const char* separator = "";
    out << '[';
    for (const auto& item : value) {
      out << separator;
      write(out, item);
      separator = ", ";
    }
    out << ']';
  }
}

template <class Call>
void run(Call call) {
  std::FILE* results = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);  // what the function prints is not its answer
  for (const char* after : {"\n-- second call --\n", "\n"}) {
    std::ostringstream text;
    write(text, call());
    std::fputs((text.str() + after).c_str(), results);
    std::fflush(results);
  }
}

}  // namespace queens_driver

using namespace std;

#define main its_own_main
#include "solution.cpp"
#undef main
#undef int  // a habit of contest code

int main(int, char** words) {
  queens_driver::run([&] { return QUEENS_CALL(std::stoi(words[1])); });
}
