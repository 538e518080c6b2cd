// What the graded runs of one program have shown, beyond their verdicts.
#pragma once

#include <cstddef>
#include <map>
#include <set>

#include "harness/programs/verdict/examine.hpp"

namespace nqueens::grading {

struct Observations {
  /// The right answers on one plain board of 4 or more.
  struct Size {
    double cpu_seconds = 0;  ///< the least
    int runs = 0;
    std::set<std::size_t> board_hashes{};
  };

  std::map<int, Size> right{};
  Expect expect = Expect::count;   ///< what those answers are
  bool fell_short = false;         ///< some run was not right
  bool gives_up = false;           ///< some run said that it found nothing
  bool one_board_unasked = false;  ///< it earned points for one board, with no `expect` given
  bool has_open_answer = false;    ///< as in the last Examined

  void add(const programs::Exam& exam, const programs::Examined& examined);
  bool gives_one_board() const { return expect == Expect::one || expect == Expect::last; }
};

}  // namespace nqueens::grading
