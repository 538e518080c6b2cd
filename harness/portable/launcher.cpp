// bin/nqueens of the portable archive. It is linked statically, and starts the real program with
// the loader and the libraries that came with it, so the host needs no C library and no shell.
#include <sys/auxv.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

int main(int count, char** words) {
  // The path that the kernel was given; /proc may not be mounted.
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
  std::array<char, PATH_MAX> self{};
  if (realpath(started_as, self.data()) == nullptr) {
    std::perror("nqueens: cannot find its own folder");
    return 2;
  }
  std::string folder = self.data();
  folder.erase(folder.rfind('/'));
  const std::string loader = folder + "/../libexec/nqueens";
  const std::string program = folder + "/../lib/nqueens/program";

  // Options, unlike environment variables, do not reach the programs that nqueens runs.
  std::vector<const char*> line{loader.c_str(), "--library-path", "$ORIGIN",
                                "--argv0",      self.data(),      program.c_str()};
  line.insert(line.end(), words + 1, words + count + 1);
  execv(loader.c_str(), const_cast<char**>(line.data()));
  std::perror(("nqueens: cannot start " + loader).c_str());
  std::fputs("Keep the unpacked archive together, and use a symbolic link to bin/nqueens.\n",
             stderr);
  return 2;
}
