// Keeps track of every process that a program starts, also those that leave its process group.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <vector>

namespace nqueens {

/// Covers the children that this process starts from now on, and theirs. It needs Linux; elsewhere
/// it knows of none, and the process group has to do.
class Descendants {
 public:
  Descendants();

  std::uint64_t resident_bytes() const;

  /// Returns when they are all gone.
  void end_all() const;

 private:
  struct Entry {
    pid_t id = 0;
    pid_t parent = 0;
    std::uint64_t resident_pages = 0;
  };

  static std::vector<Entry> all_processes();
  std::vector<Entry> list() const;

  std::set<pid_t> older_;
};

}  // namespace nqueens
