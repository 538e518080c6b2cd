// All that stands round one build or run: its folders, its variables, and its level of containment.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/programs/run/fresh_folders.hpp"
#include "harness/programs/run/landlock.hpp"
#include "harness/programs/run/process.hpp"
#include "harness/programs/run/scratch.hpp"

namespace nqueens::programs {

/// It must outlive the program's processes. Throws SystemError.
class Enclosure {
 public:
  explicit Enclosure(const Launch& launch);
  ~Enclosure();

  std::vector<std::string> words() const;
  std::vector<std::string> environment() const;

  /// The program's own user id, if it gets one.
  std::optional<uid_t> user() const { return user_; }

  /// For the child, before it starts the program. Returns false and sets errno if it fails.
  bool enter() const;

  /// By how much the program's files have grown.
  std::uint64_t written_bytes() const;

  /// Whether they have in the folders of its sources and build, which leaves out temporary files.
  bool has_added_to_its_folders() const;

 private:
  void prepare();
  std::string own(const char* name) const { return scratch_->path() + "/" + name; }

  const Launch& launch_;
  Containment level_;
  std::optional<uid_t> user_;
  std::optional<Scratch> scratch_;
  std::optional<FreshFolders> fresh_;
  std::optional<LandlockRules> rules_;
  std::vector<std::string> folders_;
  std::uint64_t bytes_before_ = 0;
  std::uint64_t program_bytes_before_ = 0;
};

/// Whether this process was started by a contained program. It holds for any copy of the program.
bool is_contained();

}  // namespace nqueens::programs
