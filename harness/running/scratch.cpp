#include "harness/running/scratch.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "harness/support/error.hpp"

namespace nqueens {

Scratch::Scratch() {
  const char* base = std::getenv("TMPDIR");
  path_ = std::filesystem::absolute(base == nullptr || *base == '\0' ? "/tmp" : base) /
          "nqueens-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr)
    refuse("cannot make '{}': {}; set TMPDIR to another folder", path_, std::strerror(errno));
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace nqueens
