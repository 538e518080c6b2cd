// Verifies small programs as a user does.
#pragma once

#include <gmock/gmock.h>

#include "harness/support/text.hpp"
#include "tests/harness/program.hpp"

namespace nqueens::programs {

inline testing::AssertionResult says(const Ran& ran, int status,
                                     std::initializer_list<std::string> parts) {
  for (const std::string& part : parts)
    if (ran.status != status || ran.out.find(part) == std::string::npos)
      return testing::AssertionFailure()
             << "wanted status " << status << " and \"" << part << "\", got " << ran;
  return testing::AssertionSuccess();
}

class Outside : public ProgramTest {
 protected:
  /// In the line, $PY is a Python that starts quickly, and $FAULTY the folder of test programs.
  Ran with_python(const std::string& line) const {
    return sh("PY='python3 -BS' FAULTY=" +
              shell_word(source_path("tests/harness/programs/verdict/faulty")) + "\n" + line);
  }

  Ran verify(const std::string& name, const std::string& options = "--sizes 1..6") const {
    return with_python("nqueens verify --command \"$PY '$FAULTY/" + name + ".py' {n} {given}\" " +
                       options);
  }

  Ran verify_script(const std::string& script, const std::string& options = "") const {
    write("program.sh", script);
    return sh("nqueens verify --command 'sh program.sh {n}' " + options);
  }

  // Of the ids that a script wrote to the file "ids".
  bool any_is_alive() const {
    return sh("for id in $(cat ids); do kill -0 $id && exit; done; false").status == 0;
  }
};

}  // namespace nqueens::programs
