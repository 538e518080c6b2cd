#pragma once

#include <string>

namespace nqueens {

/// A new private folder, which is removed with all that is in it at the end of its scope.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace nqueens
