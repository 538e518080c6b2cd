#include "harness/programs/languages/staging.hpp"

#include <algorithm>
#include <filesystem>

#include "driver_sources.hpp"
#include "harness/programs/languages/functions.hpp"
#include "harness/programs/languages/notebook.hpp"
#include "harness/programs/run/scratch.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

namespace fs = std::filesystem;

// Programs written on Windows use it to wait for a key, and Visual C++ asks for its own scanf.
constexpr std::string_view conio_header =
    "#include <stdio.h>\n#define getch getchar\n#define _getch getchar\n#define clrscr()\n"
    "#define scanf_s scanf\n#define sscanf_s sscanf\n#define printf_s printf\n";

// Runs within one second would all get the same srand(time(0)), and a random search would never be
// seen to vary. So each run starts at a time of its own.
constexpr std::string_view shifted_clock = R"(#include <time.h>
__attribute__((weak)) time_t time(time_t* copy) {
  static long shift;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (shift == 0) shift = 1 + now.tv_nsec / 1000;
  if (copy) *copy = now.tv_sec + shift;
  return now.tv_sec + shift;
}
)";

// LeetCode has JavaFX's class of this name.
constexpr std::string_view java_pair =
    "class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {\n"
    "  Pair(K key, V value) { super(key, value); }\n}\n";

// Each candidate has its own, as a build may have changed anything in an earlier one.
std::string new_folder(const std::string& scratch) {
  for (int number = 1;; ++number) {
    const std::string folder =
        fs::absolute(scratch) / (number == 1 ? "build" : fmt::format("build{}", number));
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(folder, ignored))) continue;
    make_folder(folder);
    return folder;
  }
}

std::string put(const std::string& folder, const std::string& name, std::string_view text) {
  rewrite_private_file(folder + "/" + name, text);
  return folder + "/" + name;
}

std::string here_of(const Candidate& candidate) { return candidate.values.at("{here}")[0]; }

void append(CommandLine& command, const std::vector<std::string>& words) {
  command.words.insert(command.words.end(), words.begin(), words.end());
}

// The token after "package a.b;", or 0.
std::size_t end_of_package(const Code& code) {
  if (code[0] != "package") return 0;
  std::size_t end = 1;
  while (end < code.tokens.size() && code[end - 1] != ";") ++end;
  return end;
}

std::string java_class(const Code& code, const Definition& method, const std::string& otherwise) {
  std::string name;
  for (std::size_t i = 1; i < end_of_package(code); ++i) name += code[i] == ";" ? "." : code[i];
  return name + (method.owners.empty() ? otherwise : join(method.owners, "$"));
}

// javac wants a public class in a file of its name, but course sites rename files.
std::string java_file_name(const SourceFile& file) {
  const Code& code = file.code;
  for (std::size_t i = 0; i < code.tokens.size(); i = code[i] == "{" ? code.closer(i) : i + 1) {
    if (code[i] != "public") continue;
    while (is_listed(code[i], "public final abstract sealed strictfp")) ++i;
    if (is_listed(code[i], "class interface enum record")) return code[i + 1] + ".java";
  }
  return fs::path(file.name).stem().string() + ".java";
}

// LeetCode imports these unasked. The copy keeps its line numbers.
std::string with_java_imports(const Code& code) {
  const std::size_t end = end_of_package(code);
  return std::string(code.source)
      .insert(end == 0 ? 0 : code.tokens[end - 1].at + 1,
              "import java.util.*; import java.util.function.*; import java.util.stream.*; import "
              "java.math.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
              "import java.util.regex.*; ");
}

// javac refuses a stray byte even in a comment, and Windows editors still save Latin-1.
std::string as_utf8(const std::string& source) {
  return is_utf8(source) ? source : converted_from("ISO-8859-1", source);
}

bool is_es_module(const Code& code) {
  return std::any_of(code.tokens.begin(), code.tokens.end(), [](const CodeToken& token) {
    return token.column == 0 && is_listed(token.text, "import export");
  });
}

void check_tools(const Candidate& candidate, const SourceFile& main) {
  for (const CommandLine* command : {&candidate.build, &candidate.command}) {
    if (command->words.empty()) continue;
    const std::string& tool = command->words[0];
    if (tool.find_first_of("/{") == std::string::npos && !is_on_path(tool))
      fail_system("{} needs {}, which is not on PATH; install it", quote(main.name.substr(2)),
                  tool);
  }
}

// Returns what the compiler needs besides the student's files.
std::vector<std::string> supply_for_c(const Project& project, const std::string& here) {
  const Syntax syntax = project.main().code.syntax;
  const auto uses = [&](std::string_view phrase) {
    return std::ranges::any_of(project.files,
                               [&](const SourceFile& file) { return file.code.has(phrase); });
  };
  std::vector<std::string> words;
  if (!is_c_or_cpp(syntax)) return words;
  put(here, "conio.h", conio_header);
  for (const std::string& folder : project.header_folders) words.push_back("-idirafter" + folder);
  if (uses("pragma omp") || uses("omp . h")) words.emplace_back("-fopenmp");
  if (uses("time ("))
    words.push_back(put(here, syntax == Syntax::c ? "clock.c" : "clock.cc", shifted_clock));
  return words;
}

// What programs and functions have in common.
Candidate stage_files(const Sources& sources, const Project& project, bool function) {
  const SourceFile& main = project.main();
  const std::string stem = fs::path(main.name).stem();
  Candidate candidate = bare_candidate(sources);
  const std::string here = here_of(candidate);
  candidate.language = project.language.name;
  std::vector<std::string>& files = candidate.values["{files}"];
  for (const SourceFile& file : project.files) {
    files.push_back(function
                        ? (fs::absolute(sources.folder) / file.name).lexically_normal().string()
                        : file.name);
    if (file.code.syntax != Syntax::java) continue;
    files.back() = put(files.size() == 1 ? here : new_folder(here), java_file_name(file),
                       as_utf8(function ? with_java_imports(file.code) : file.code.source));
    if (java_file_name(file) != fs::path(file.name).filename()) candidate.change = Change::wrapped;
  }
  // In the C locale, as in most containers, Java cannot name a class file in another script.
  if (main.code.syntax == Syntax::java) candidate.environment = {"LC_ALL=C.UTF-8"};
  if (is_notebook(main.name)) {
    files = {put(here, stem + ".cells.py", main.code.source)};
    candidate.environment = {"MPLBACKEND=Agg"};  // a plot opens no window
    candidate.change = Change::converted;
  } else if (!function && main.name.ends_with(".js") && is_es_module(main.code)) {
    put(sources.folder, "package.json", R"({"type": "module"})");
    candidate.change = Change::converted;
  }
  if (is_notebook(main.name) || (function && main.code.syntax == Syntax::python))
    put(here, "driver.py", python_driver);
  candidate.values["{extras}"] = supply_for_c(project, here);
  candidate.values["{file}"] = {files[0]};
  candidate.values["{stem}"] = {stem};
  return candidate;
}

const Language& standard_language(const char* file) {
  static const std::vector<Language> languages = standard_languages();
  return *language_of(languages, file);
}

// The table's interpreter runs the driver, so an assignment's choice of it holds for functions too.
CommandLine interpreted(const Language& language, const std::string& driver) {
  CommandLine command = language.run;
  command.words.erase(std::find(command.words.begin(), command.words.end(), "{file}"),
                      command.words.end());
  append(command, {"{here}/" + driver, "{file}"});
  return command;
}

void stage_compiled(Candidate& candidate, const Code& code, const Definition& function,
                    Calls calls) {
  const bool c = code.syntax == Syntax::c;
  const std::string owner = join(function.owners, "::");
  const std::string call = owner.empty() ? "" : function.is_method ? owner + "()." : owner + "::";
  const std::vector<std::string>& files = candidate.values["{files}"];
  const std::string beside = fs::path(files[0]).parent_path();
  std::vector<std::string> units = files;
  std::string name = fs::path(files[0]).filename();  // for the compiler's messages
  std::erase_if(name,
                [](char letter) { return letter == '"' || letter == '\\' || letter == '\n'; });
  put(here_of(candidate), c ? "solution.c" : "solution.cpp",
      fmt::format("#line 1 \"{}\"\n{}\n", name, code.source));
  units.push_back(put(here_of(candidate), c ? "main.c" : "main.cc", compiled_main));
  units[0] = put(here_of(candidate), c ? "driver.c" : "driver.cc", c ? c_driver : cpp_driver);
  const Language& language = standard_language(c ? "a.c" : "a.cpp");
  candidate.command = language.run;
  candidate.build = language.build;
  std::replace(candidate.build.words.begin(), candidate.build.words.end(), std::string("{files}"),
               std::string("{units}"));
  candidate.values["{units}"] = units;
  candidate.values["{beside}"] = {beside};
  append(candidate.build,
         {"-iquote", "{beside}", "-DNQUEENS_DRIVER_CALL=" + call + function.name,
          fmt::format("-DNQUEENS_DRIVER_PARAMETERS={}", function.parameters.size())});
  if (code[function.token - 1] == "void") append(candidate.build, {"-DNQUEENS_DRIVER_VOID"});
  if (calls == Calls::boards) append(candidate.build, {"-DNQUEENS_DRIVER_BOARDS"});
  // An index out of range must stop the call, or it shows later as some other fault.
  if (calls != Calls::once)
    append(candidate.build,
           {"-O1", "-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
            "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"});
}

// A file may need LeetCode's headers, or clash with their names. C gets them first, because it
// builds without them too, and then calls their functions wrongly.
void supply_headers(Candidate& candidate, Syntax syntax) {
  Candidate supplied = candidate;
  append(supplied.build, {"-DNQUEENS_DRIVER_LEETCODE"});
  if ((syntax == Syntax::c && !build_candidate(supplied)) || build_candidate(candidate))
    candidate = std::move(supplied);
}

}  // namespace

Candidate bare_candidate(const Sources& sources) {
  const std::string here = new_folder(sources.scratch);
  Candidate candidate{.values = {{"{here}", {here}}},
                      .folder = sources.folder,
                      .input = sources.input,
                      .sandbox = sources.sandbox,
                      .patience = sources.patience};
  candidate.sandbox.folders = {sources.folder, here};
  return candidate;
}

Candidate stage_program(const Sources& sources, const Project& project) {
  Candidate candidate = stage_files(sources, project, false);
  const Code& code = project.main().code;
  const Definition* entry = code.find("main");
  candidate.values["{class}"] = {java_class(code, entry == nullptr ? Definition{} : *entry,
                                            fs::path(candidate.values["{file}"][0]).stem())};
  candidate.has_print_statement = code.has_print_statement();
  candidate.build = project.language.build;
  candidate.command = project.language.run;
  append(candidate.command, sources.arguments);
  check_tools(candidate, project.main());
  return candidate;
}

Candidate stage_function(const Sources& sources, const Project& project, const Definition& function,
                         Calls calls) {
  Candidate candidate = stage_files(sources, project, true);
  const SourceFile& main = project.main();
  if (main.code.syntax == Syntax::python) {
    candidate.command = interpreted(
        is_notebook(main.name) ? standard_language("a.py") : project.language, "driver.py");
    append(candidate.command, {function.name});
  } else if (main.code.syntax == Syntax::javascript) {
    put(here_of(candidate), "driver.cjs", javascript_driver);
    candidate.command = interpreted(project.language, "driver.cjs");
    append(candidate.command, {function.is_method ? function.owners.back() : "", function.name});
  } else if (main.code.syntax == Syntax::java) {
    const Language& java = standard_language("a.java");
    candidate.build = java.build;
    // From the source path, javac takes a class only if the student has none of that name.
    const std::string supplied = new_folder(here_of(candidate));
    put(supplied, "Pair.java", java_pair);
    put(supplied, "QueensDriver.java", java_driver);
    candidate.values["{supplied}"] = {supplied};
    append(candidate.build, {"-sourcepath", "{supplied}", "{supplied}/QueensDriver.java"});
    candidate.command = java.run;
    candidate.values["{class}"] = {"nqueens_driver.QueensDriver"};
    append(candidate.command, {java_class(main.code, function, "Solution"), function.name});
  } else {
    stage_compiled(candidate, main.code, function, calls);
  }
  append(candidate.command, {calls == Calls::twice  ? "twice"
                             : calls == Calls::once ? "once"
                                                    : "boards",
                             "{n}"});
  candidate.calls_twice = calls == Calls::twice;
  candidate.function = function.name;
  candidate.promise = promise_of(function.name);
  candidate.input = Input::size;
  candidate.wiring = sources.prints ? Wiring::answers_too : Wiring::answers_apart;
  // LeetCode's template for Python 2 starts so, and this is Python 3.
  candidate.change = main.code.has("class Solution ( object") ? Change::converted : Change::wrapped;
  check_tools(candidate, main);
  if (is_c_or_cpp(main.code.syntax)) supply_headers(candidate, main.code.syntax);
  return candidate;
}

}  // namespace nqueens::programs
