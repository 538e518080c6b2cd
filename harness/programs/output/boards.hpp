// Finds everything that is written as a board, in up to four forms, and takes it out of the text.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/programs/output/form.hpp"
#include "harness/programs/output/reading.hpp"

namespace nqueens::programs {

/// Gives each distinct run of words a number, as a million boards share a few. 0 is no words.
class Labels {
 public:
  int number_of(const std::string& words);
  const std::string& words(int number) const { return *words_[number]; }

 private:
  std::map<std::string, int> numbers_{{"", 0}};
  std::vector<const std::string*> words_{&numbers_.begin()->first};
};

/// A board that a program shows, whether as an answer or as a step.
struct Shown {
  std::size_t line = 0;
  Board board{};
  int malformed = -1;  ///< its place among the sheet's malformed boards, if no Board can hold it
  int form = 0;
  bool right = false;  ///< it solves the empty board
  int label = 0;       ///< the words on its line, or else those of its heading
  int before = 0;      ///< the words before it on its line
  int above = 0;       ///< all the words between the board before it and its line
  int heading = 0;     ///< those of the last such line

  bool is_copy_of(const Shown& other) const {
    return board == other.board && malformed == other.malformed;
  }
};

/// One output while it is being read.
struct Sheet {
  const Output* output = nullptr;
  std::optional<std::string> rest{};  ///< what is left of the text, once something is taken out
  std::vector<Shown> shown{};         ///< in the order of the text
  std::vector<MalformedBoard> malformed{};
  bool shows_form = false;  ///< some board is so like one that the form was not mistaken

  int n() const { return output->problem.n(); }
  Page page() const { return {rest ? *rest : output->text, n()}; }
};

/// Returns the forms that it found, the one that explains the most first.
std::vector<Form> take_boards(std::vector<Sheet>& sheets, const Hints& hints, Labels& labels);

enum class Likeness { boards, either, figures };

/// A line of figures, such as a count for each column, has the shape of one wrong list. This says
/// which of the two the lists that were taken from the sheets are.
Likeness likeness_of(const std::vector<Sheet>& sheets, const Hints& hints, const Labels& labels);

/// Whether --skip names something in this line.
bool is_skipped(std::string_view line, const Hints& hints);

}  // namespace nqueens::programs
