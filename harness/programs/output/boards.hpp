// Finds everything that is written as a board, in up to four forms, and takes it out of the text.
#pragma once

#include <set>

#include "harness/programs/output/remarks.hpp"

namespace nqueens::programs {

/// A board that a program shows, whether as an answer or as a step.
struct Shown {
  std::size_t line = 0;
  Board board{};
  int malformed = -1;  ///< its place among the sheet's malformed boards, if no Board can hold it
  int form = 0;
  bool right = false;          ///< it solves the empty board
  std::string_view label{};    ///< the words on its line, or else those of its heading
  std::string_view before{};   ///< the words before it on its line
  std::string_view above{};    ///< all the words between the board before it and its line
  std::string_view heading{};  ///< those of the last such line
  std::size_t score = 0;       ///< a hash of the rest of its line, if that has a figure

  bool is_copy_of(const Shown& other) const {
    return board == other.board && malformed == other.malformed;
  }
};

/// One output while it is being read.
struct Sheet {
  const Output* output = nullptr;
  std::optional<std::string> rest{};  ///< what is left of the text, once something is taken out
  std::vector<Shown> shown{};         ///< in the order of the text
  std::size_t boards = 0;             ///< how many it had, before any were passed over
  std::vector<MalformedBoard> malformed{};
  std::set<std::string> labels{};  ///< a million boards share a few
  Remarks remarks{};
  std::optional<Mismatch> mismatch{};
  bool shows_form = false;  ///< its boards show that the form was not mistaken
  bool admits = false;      ///< it says, or surely shows, that its last board is no solution
  bool ends_apart = false;  ///< it may do so, as it does not end as the successes do

  int n() const { return output->problem.n(); }
  Page page() const { return {rest ? *rest : output->text, n()}; }
  Prose prose() const { return {page(), boards, output->first_line}; }
};

/// Returns the forms that it found, the one that explains the most first.
std::vector<Form> take_boards(std::vector<Sheet>& sheets, const Hints& hints);

enum class Likeness { boards, either, figures };

/// A line of figures, such as a count for each column, has the shape of one wrong list. This says
/// which of the two the lists that were taken from the sheets are.
Likeness likeness_of(const std::vector<Sheet>& sheets, const Hints& hints);

}  // namespace nqueens::programs
