#include "harness/support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "algorithms/core/words.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/terminal.hpp"
#include "harness/support/text.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

bool is_disk_trouble(int error) {
  return error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO;
}

[[noreturn]] void cannot_write(const std::string& path, int error) {
  if (is_disk_trouble(error))
    fail_system("cannot write '{}': {}; choose another place", path, std::strerror(error));
  refuse("cannot write '{}': {}; {}", path, std::strerror(error),
         error == ENOENT ? "make its folder first" : "choose another place");
}

// A device or a pipe cannot be replaced by renaming, and must not be.
bool is_stream(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || path == "/dev/stdout" || path == "/dev/stderr";
}

fs::path follow_links(const std::string& path) {
  fs::path target = path;
  std::error_code error;
  for (int links = 0; fs::is_symlink(target, error); ++links) {
    if (links == 40) cannot_write(path, ELOOP);
    target = target.parent_path() / fs::read_symlink(target, error);
  }
  return target;
}

// A new file beside the target. It is removed unless it has been renamed.
struct Draft {
  explicit Draft(const std::string& path)
      : target(follow_links(path)), name(target.parent_path() / ".nqueens-XXXXXX") {
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) cannot_write(path, errno);
    if (path.empty()) refuse("the name of the file to write is empty; give a name");
    if (S_ISDIR(old.st_mode)) refuse("'{}' is a folder; name a file in it", path);
    if (exists && access(target.c_str(), W_OK) != 0) cannot_write(path, errno);
    file.reset(mkstemp(name.data()));
    if (file.get() < 0) cannot_write(path, errno);
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(file.get(), exists ? old.st_mode & 0777 : 0666 & ~mask);
  }
  ~Draft() { unlink(name.c_str()); }

  HoldSignals hold;
  fs::path target;
  std::string name;
  Descriptor file;
};

}  // namespace

void Descriptor::reset(int number) {
  if (number_ >= 0) close(number_);
  number_ = number;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

std::string read_file(const std::string& path, std::size_t limit) {
  const auto cannot_read = [&] {
    refuse("cannot read '{}': {}; check the path", path, std::strerror(errno));
  };
  const auto check_size = [&](std::size_t size) {
    if (size > limit)
      refuse("'{}' is over the limit of {} MB; check that it is the right file", path,
             limit / megabyte);
  };
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat about{};
  if (file.get() < 0 || fstat(file.get(), &about) != 0) cannot_read();
  check_size(about.st_size);
  std::string bytes;
  bytes.reserve(about.st_size);
  std::array<char, 1 << 16> block{};
  while (const ssize_t size = read(file.get(), block.data(), block.size())) {
    if (size < 0 && errno != EINTR) cannot_read();
    if (size > 0) bytes.append(block.data(), size);
    check_size(bytes.size());
  }
  return bytes;
}

std::string read_text(const std::string& path, std::size_t limit) {
  return decode_text(read_file(path, limit));
}

void check_writable(const std::string& path) {
  if (path == "-") return;
  if (!is_stream(path))
    const Draft trial(path);
  else if (access(path.c_str(), W_OK) != 0)
    cannot_write(path, errno);
}

void check_ending(const std::string& path, const std::vector<std::string>& endings) {
  constexpr std::string_view known =
      " .7z .avif .bmp .bz2 .csv .doc .docx .eps .gif .gz .heic .htm .html .ico .ipynb .jpeg .jpg"
      " .json .jsonl .markdown .md .mov .mp4 .numbers .odp .ods .odt .pages .parquet .pdf .pgf .png"
      " .ppt .pptx .ps .rst .rtf .sqlite .svg .svgz .tar .tex .tgz .tif .tiff .tikz .toml .tsv"
      " .webm .webp .xls .xlsm .xlsx .xml .xz .yaml .yml .zip ";
  const std::string ending = lowercase(fs::path(path).extension().string());
  if (known.find(" " + ending + " ") == std::string_view::npos ||
      std::find(endings.begin(), endings.end(), ending) != endings.end())
    return;
  refuse("cannot write '{}': this command makes no {} file; end the name with {}", path, ending,
         either(endings));
}

void check_distinct(const std::string& target, const std::string& input) {
  std::error_code ignored;
  if (target != "-" && fs::equivalent(target, input, ignored))
    refuse("'{}' is also an input, which would be lost; write to another file", target);
}

void write_file(const std::string& path, std::string_view bytes) {
  if (path == "-") return print(bytes);
  if (is_stream(path)) {
    const Descriptor stream(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (stream.get() < 0 || !write_all(stream.get(), bytes)) cannot_write(path, errno);
    return;
  }
  const Draft draft(path);
  if (!write_all(draft.file.get(), bytes) || fsync(draft.file.get()) != 0 ||
      rename(draft.name.c_str(), draft.target.c_str()) != 0)
    cannot_write(path, errno);
}

void make_folder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (is_disk_trouble(error.value()))
    fail_system("cannot make the folder '{}': {}; choose another place", path, error.message());
  if (error) refuse("cannot make the folder '{}': {}; choose another place", path, error.message());
}

}  // namespace nqueens
