#include "harness/grading/import/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstring>
#include <functional>
#include <memory>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/files.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/text.hpp"
#include "harness/support/words.hpp"

namespace nqueens::grading {
namespace {

namespace fs = std::filesystem;

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

constexpr std::ptrdiff_t deepest_folder = 32;

// libarchive gives names in the thread's locale, and loses those that it cannot spell there.
class Utf8Names {
 public:
  Utf8Names() : before_(uselocale(locale_)) {}
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() {
    uselocale(before_);
    if (locale_ != nullptr) freelocale(locale_);
  }

 private:
#ifdef __APPLE__
  locale_t locale_ = newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
#else
  locale_t locale_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
  locale_t before_;
};

[[noreturn]] void cannot_unpack(archive* reader, const fs::path& file) {
  const char* reason = archive_error_string(reader);
  refuse("{} cannot be unpacked: {}", quote(file.filename().string()),
         reason == nullptr ? "it is damaged" : trim(reason));
}

bool stays_inside(const fs::path& name) {
  return name.is_relative() && std::find(name.begin(), name.end(), "..") == name.end();
}

// Windows allows 255 characters, which may be three times as many bytes. Both ends are kept, as
// they hold the owner and the extension.
std::string shortened(const std::string& name) {
  constexpr std::size_t most_bytes = 255;
  if (name.size() <= most_bytes) return name;
  const auto character_at = [&](std::size_t at) {
    while ((name[at] & 0xc0) == 0x80) --at;
    return at;
  };
  return fmt::format("{}~{:016x}~{}", name.substr(0, character_at(120)),
                     std::hash<std::string>{}(name), name.substr(character_at(name.size() - 80)));
}

// Windows writes names in the zip format's own code page, and its PowerShell with backslashes.
fs::path entry_path(std::string_view bytes) {
  std::string name = is_utf8(bytes) ? std::string(bytes) : converted_from("ibm-437", bytes);
  std::replace(name.begin(), name.end(), '\\', '/');
  fs::path path;
  for (const fs::path& part : fs::path(name)) path /= shortened(part);
  return path;
}

// False if the file system will not take the name.
bool write_entry(archive* reader, const fs::path& file, const fs::path& target, bool executable,
                 Allowance& allowance) {
  std::error_code error;
  fs::create_directories(target.parent_path(), error);
  const Descriptor out(error ? -1
                             : open(target.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                    executable ? 0700 : 0600));
  const int code = error ? error.value() : out.get() < 0 ? errno : 0;
  if (code == EEXIST && !error) return true;
  if (code == EEXIST || code == ENAMETOOLONG || code == ENOTDIR || code == EILSEQ) return false;
  const auto cannot_write = [&](int number) {
    fail_system(
        "cannot unpack into the temporary folder: {}; free some space, "
        "or set TMPDIR to another folder",
        std::strerror(number));
  };
  if (code != 0) cannot_write(code);
  std::array<char, 1 << 16> block{};
  while (const la_ssize_t size = archive_read_data(reader, block.data(), block.size())) {
    if (size < 0) cannot_unpack(reader, file);
    if (interrupted()) throw Interrupted{};
    allowance.charge(0, size);
    if (!write_all(out.get(), {block.data(), static_cast<std::size_t>(size)})) cannot_write(errno);
  }
  return true;
}

}  // namespace

void Allowance::charge(std::uint64_t files, std::uint64_t bytes) {
  files_ += files;
  bytes_ += bytes;
  if (files_ > most_files_) refuse("it holds more than {} files", with_commas(most_files_));
  if (bytes_ > most_bytes_) refuse("it holds more than {} MB", with_commas(most_bytes_ / megabyte));
}

bool is_archive(const fs::path& file) {
  const std::string name = lowercase(file.filename().string());
  return name.ends_with(".zip") || name.ends_with(".tar") || name.ends_with(".tar.gz") ||
         name.ends_with(".tgz");
}

bool is_litter(const fs::path& name) {
  return (name.string().starts_with('.') && name != ".") || name == "__MACOSX" ||
         name == "__pycache__" || name == "venv" || name == "Thumbs.db" || name == "desktop.ini";
}

std::vector<std::string> unpack_archive(const fs::path& file, const fs::path& folder,
                                        Allowance& allowance) {
  const Utf8Names names;
  const ArchiveHandle handle(archive_read_new(), archive_read_free);
  archive* reader = handle.get();
  // A zip is read by its index, so that one whose download was cut short is never taken as whole.
  archive_read_support_format_zip_seekable(reader);
  archive_read_support_format_tar(reader);
  archive_read_support_filter_gzip(reader);
  if (archive_read_open_filename(reader, file.c_str(), 1 << 16) != ARCHIVE_OK)
    cannot_unpack(reader, file);
  std::vector<std::string> left_out;
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
    if (status < ARCHIVE_WARN) cannot_unpack(reader, file);
    const char* const spelled = archive_entry_pathname(entry);
    const fs::path name = entry_path(spelled == nullptr ? "" : spelled);
    if (stays_inside(name) && std::any_of(name.begin(), name.end(), is_litter)) continue;
    allowance.charge(1, 0);
    const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR || !name.has_filename();
    const bool is_plain =
        archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
    const auto leave_out = [&](std::string_view reason) {
      left_out.push_back(fmt::format("'{}' was left out, as {}", name.string(), reason));
    };
    std::error_code ignored;  // a folder that is needed is made again for its files
    if (name.empty())
      left_out.emplace_back("a file was left out, as its name in the archive is damaged");
    else if (!stays_inside(name) || !(is_folder || is_plain))
      leave_out("it is a link or leads out of the zip");
    else if (std::distance(name.begin(), name.end()) > deepest_folder)
      leave_out(fmt::format("it is more than {} folders deep", deepest_folder));
    else if (is_folder)
      fs::create_directories(folder / name, ignored);
    else if (!write_entry(reader, file, folder / name, (archive_entry_perm(entry) & 0100) != 0,
                          allowance))
      leave_out("no file can have that path");
  }
  return left_out;
}

std::string zip_bytes(const std::vector<ZipEntry>& entries) {
  std::string bytes;
  const auto append = [](archive*, void* text, const void* block, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  const ArchiveHandle handle(archive_write_new(), archive_write_free);
  archive* writer = handle.get();
  const auto check = [&](la_ssize_t status) {
    if (status < 0) refuse("cannot write the zip: {}", archive_error_string(writer));
  };
  check(archive_write_set_format_zip(writer));
  check(archive_write_set_bytes_in_last_block(writer, 1));
  check(archive_write_open(writer, &bytes, nullptr, append, nullptr));
  for (const ZipEntry& one : entries) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), one.name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (one.executable ? 0755 : 0644));
    archive_entry_set_size(entry.get(), std::ssize(one.bytes));
    check(archive_write_header(writer, entry.get()));
    check(archive_write_data(writer, one.bytes.data(), one.bytes.size()));
  }
  check(archive_write_close(writer));
  return bytes;
}

}  // namespace nqueens::grading
