// Reading and writing whole files. "-" is standard input or output. Failures are InputErrors.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens {

constexpr std::size_t megabyte = std::size_t{1} << 20;

/// The bytes as they are. Refuses a file of more than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// The same through decode_text().
std::string read_text(const std::string& path, std::size_t limit);

/// Refuses a target that write_file() could not write. Call it before the work.
void check_writable(const std::string& path);

/// Refuses a target whose ending names a kind of file that the command cannot write, such as
/// ".png". `endings` are those it can: {".svg", ".tex"}. A name with no ending, or with one that
/// names no known kind of file, passes.
void check_ending(const std::string& path, const std::vector<std::string>& endings);

/// Refuses a target that is one of the command's own inputs.
void check_distinct(const std::string& target, const std::string& input);

/// Writes beside the target and renames, so the target is always whole, old or new. A link is
/// followed, and the old file's permissions are kept.
void write_file(const std::string& path, std::string_view bytes);

/// Makes the folder, and those above it, if need be.
void make_folder(const std::string& path);

/// False, with errno set, if not all of it could be written.
bool write_all(int descriptor, std::string_view bytes);

/// Closes a file descriptor at the end of its scope.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  void reset(int number = -1);

 private:
  int number_;
};

}  // namespace nqueens
