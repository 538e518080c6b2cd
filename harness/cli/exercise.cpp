#include "harness/exercise/exercise.hpp"

#include <filesystem>

#include "algorithms/core/words.hpp"
#include "harness/cli/ending.hpp"
#include "harness/cli/options.hpp"
#include "harness/exercise/roster.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"
#include "harness/support/terminal.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

const ExerciseKind& exercise_kind(const std::string& name) {
  std::vector<std::string> names;
  for (const ExerciseKind& kind : exercise_kinds()) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  refuse("there is no exercise {}{}", quote(name), advice(name, names));
}

std::vector<std::string> students_of(const Arguments& arguments) {
  if (!arguments.has("names")) return {""};
  const std::string list = arguments.text("names");
  if (std::error_code error;
      list.find(',') != std::string::npos && !std::filesystem::exists(list, error))
    return parse_roster(join(split(list, ','), "\n"), "--names");
  return parse_roster(read_text(list, megabyte), quote(list));
}

// Beside the questions and never among them, as a folder of those may be handed out whole.
std::string key_beside(const std::string& out, const std::string& ending) {
  std::filesystem::path path = out;
  if (is_folder_name(out)) {
    path = std::filesystem::absolute(path).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    return std::filesystem::proximate(path.string() + "-key" + ending).string();
  }
  return path.replace_filename(path.stem().string() + "-key" + path.extension().string()).string();
}

Status run_exercise(const Arguments& arguments) {
  const ExerciseKind& kind = exercise_kind(arguments.operands[0]);
  const Endings endings{{".md", "markdown"}, {".markdown", "markdown"}, {".tex", "latex"}};
  const std::string out = arguments.text("out");
  const bool is_folder = is_folder_name(out);
  const std::string key_format = format_of(arguments, "key", endings, "markdown");
  const std::string format =
      is_folder ? key_format : format_of(arguments, "out", endings, key_format);
  const std::string ending = format == "latex" ? ".tex" : ".md";
  const std::string key = arguments.has("key") ? arguments.text("key")
                          : out == "-"         ? ""
                                               : key_beside(out, ending);
  const std::uint64_t seed = seed_of(arguments);
  const std::vector<std::string> names = students_of(arguments);
  if (out != "-" && key != "-" &&
      std::filesystem::weakly_canonical(std::filesystem::absolute(out)) ==
          std::filesystem::weakly_canonical(std::filesystem::absolute(key)))
    refuse("--out and --key are both {}; the key needs a file of its own", quote(out));

  std::vector<std::string> files;
  if (is_folder) {
    make_folder(out);
    for (const std::string& stem : file_stems(names))
      files.push_back((std::filesystem::path(out) / (stem + ending)).string());
  } else {
    files.push_back(out);
  }
  if (!key.empty()) files.push_back(key);
  for (const std::string& file : files) {
    check_writable(file);
    check_distinct(file, arguments.text("names"));
  }
  note(fmt::format("seed: {}", seed));

  std::vector<Handout> questions;
  std::vector<Handout> keys;
  for (Exercise& exercise : make_exercises(kind, names, seed, arguments.text("by") == "columns")) {
    questions.push_back(std::move(exercise.question));
    keys.push_back(std::move(exercise.key));
  }
  const auto writer = [](const std::string& named) {
    return named == "latex" ? handouts_latex : handouts_markdown;
  };
  if (is_folder)
    for (std::size_t i = 0; i < questions.size(); ++i)
      write_file(files[i], writer(format)({questions[i]}));
  else if (out != "-" || key != "-")
    write_file(out, writer(format)(questions));
  if (!key.empty()) write_file(key, writer(format_of(arguments, "key", endings, format))(keys));

  if (arguments.has("names"))
    note(names.size() == 1 ? "1 student: " + quote(names[0])
                           : fmt::format("{} students, from {} to {}", names.size(),
                                         quote(names.front()), quote(names.back())));
  if (key.empty()) note(fmt::format("for the worked key, add --seed {} --key key{}", seed, ending));
  if (!key.empty() && key != "-") note("key: " + key);
  return status_done;
}

const bool exercise_added = add_command({
    .name = "exercise",
    .operands = "KIND",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write a hand-trace question, and its worked key.",
    .details =
        "KIND is backtracking, forward-checking, arc-consistency, hill-climbing or min-conflicts. "
        "The key comes from a run of the real solver. With --names each student gets a different "
        "instance that "
        "takes the same number of steps; the same seed and names give the same again. A list can "
        "have up to 500 names.",
    .options = {{"seed", "X", "by default a new one, which is printed"},
                {"names", "FILE",
                 "a name on each line, or CSV with a Name column; or the names themselves, as in "
                 "Ada,Alan"},
                {"by", "rows|columns", "one queen to a row, or to a column as in most textbooks",
                 "rows"},
                {"format", "markdown|latex", "without this, the ending of --out tells"},
                {"out", "FILE", "for the questions; a FOLDER/ gets a file for each student", "-"},
                {"key", "FILE",
                 "for the keys; by default NAME-key beside --out. With - they are printed in place "
                 "of the questions"}},
    .examples = {"nqueens exercise backtracking --seed 1 --key key.md",
                 "nqueens exercise hill-climbing --by columns --out week3.tex",
                 "nqueens exercise arc-consistency --names Ada,Alan,Grace --seed 7 --out sheets/"},
    .run = run_exercise,
});

}  // namespace
}  // namespace nqueens
