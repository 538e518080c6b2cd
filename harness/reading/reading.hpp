// From what a program printed to what it claims. Pure: no files, no clock, no terminal. All the
// outputs of one program are read together, so that one reading holds for all its sizes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/verify/judge.hpp"

namespace nqueens {

struct Output {
  Problem problem;
  std::string text{};          ///< from plain_text()
  std::size_t first_line = 1;  ///< where it is a part of a file
};

/// What the user has said of the output. Each settles an ambiguity.
struct Hints {
  std::optional<Expect> expect{};
  std::vector<std::string> skip{};  ///< lines that hold one of these go, with a board under them
  std::string count_after{};
  std::string format{};  ///< a text format of `solve`, or "count"; then nothing else may be there
};

/// Something written as a board that cannot be given to the judge as one.
struct Misfit {
  std::size_t line = 0;
  std::string defect{};
  std::string text{};             ///< as it was printed, cut short
  std::vector<Square> crowded{};  ///< the two queens that share a row, then all of them
};

/// What one output says.
struct Reply {
  Claim claim{};
  std::vector<std::size_t> lines{};  ///< where each board starts
  std::vector<Board> copies{};       ///< shown in a second form, such as a grid under each list
  std::vector<std::size_t> copy_lines{};
  std::optional<Misfit> misfit{};  ///< the first one
  std::size_t misfits = 0;
  bool negative_count = false;
  bool says_none = false;
  bool blank = false;

  bool is_unreadable() const {
    return claim.boards.empty() && !claim.count && !misfit && !says_none && !blank;
  }
};

struct Reading {
  Expect expect = Expect::count;
  std::string how{};             ///< "92 grids, queen = 'X'"
  std::vector<Reply> replies{};  ///< one for each output
};

/// Takes linear time. Throws InputError, with the line and the option that settles it, only where
/// the output is ambiguous. Every size must be 1 or more.
Reading read_outputs(const std::vector<Output>& outputs, const Hints& hints = {});

/// Saved output, which need not say its size and may hold several sizes under headings. Refuses
/// text that shows no size.
std::vector<Output> split_by_size(std::string text, std::optional<int> n = {});

/// The size of the right boards at the start of the text, if that is 4 or more.
std::optional<int> solved_size(std::string_view text);

std::string_view to_string(Expect expect);

}  // namespace nqueens
