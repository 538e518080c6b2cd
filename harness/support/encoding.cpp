#include "harness/support/encoding.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <limits>

#include "harness/support/error.hpp"

namespace nqueens::inline support {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
constexpr std::string_view no_break_space = "\xc2\xa0";

// ICU takes 32-bit lengths.
icu::StringPiece icu_piece(std::string_view bytes) {
  return bytes.substr(0, std::numeric_limits<std::int32_t>::max());
}

// The name of the encoding, if a byte-order mark gives another than UTF-8.
const char* marked_encoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::StringPiece piece = icu_piece(bytes);
  const char* name = ucnv_detectUnicodeSignature(piece.data(), piece.size(), nullptr, &status);
  // The other marks that ICU knows, of UTF-7 for one, are also plain text.
  const std::string_view known = name == nullptr ? "" : name;
  return known.starts_with("UTF-16") || known.starts_with("UTF-32") ? name : nullptr;
}

// Controls, line separators, the marks that reverse the direction of text, and what XML forbids.
bool is_unsafe(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  return (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
         u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0 || U_IS_UNICODE_NONCHAR(code);
}

std::string make_printable(std::string_view text, bool keep_lines) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view start = text;
    const std::optional<char32_t> code = take_character(text);
    if (code && (!is_unsafe(*code) || (keep_lines && (*code == '\n' || *code == '\t'))))
      shown += start.substr(0, start.size() - text.size());
    else if (code && *code >= 0x80)
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(*code));
    else
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(start[0]));
  }
  return shown;
}

}  // namespace

std::string converted_from(const char* encoding, std::string_view bytes) {
  const icu::StringPiece piece = icu_piece(bytes);
  std::string text;
  return icu::UnicodeString(piece.data(), piece.size(), encoding).toUTF8String(text);
}

std::string decode_text(std::string_view bytes) {
  std::string converted;
  if (const char* encoding = marked_encoding(bytes))
    bytes = converted = converted_from(encoding, bytes);
  std::string text;
  text.reserve(bytes.size());
  const auto may_change = [](char byte) {
    return byte == '\r' || byte == utf8_mark[0] || byte == no_break_space[0];
  };
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const std::size_t from = at;
    at = std::find_if(bytes.begin() + from, bytes.end(), may_change) - bytes.begin();
    text += bytes.substr(from, at - from);
    if (at == bytes.size()) break;
    const char byte = bytes[at];
    if (byte == '\r') {
      if (bytes.substr(at, 2) != "\r\n" && bytes.substr(at, 3) != "\r\r\n") text += '\n';
    } else if (byte == utf8_mark[0] && bytes.substr(at).starts_with(utf8_mark)) {
      at += 2;  // files that were joined have one in the middle
    } else if (byte == no_break_space[0] && bytes.substr(at).starts_with(no_break_space)) {
      text += ' ';
      ++at;
    } else {
      text += byte;
    }
  }
  return text;
}

std::string decode_strictly(std::string_view bytes, std::string_view name) {
  std::string text = decode_text(bytes);
  // ICU puts the replacement character where the bytes are not what their mark says.
  const bool was_converted = marked_encoding(bytes) != nullptr;
  int line = 1;
  for (std::string_view rest = text; !rest.empty();) {
    const std::optional<char32_t> code = take_character(rest);
    if (code == U'\n') ++line;
    if (code == U'\0') refuse_zero_bytes(name);
    if (!code || (was_converted && code == U'\ufffd'))
      refuse(
          "line {} of {} is not valid {}, so its letters would be misread; save it as UTF-8 (in a "
          "spreadsheet, as CSV UTF-8)",
          line, name, was_converted ? marked_encoding(bytes) : "UTF-8");
  }
  return text;
}

void refuse_zero_bytes(std::string_view name) {
  refuse(
      "{} has zero bytes, so it is no text file, or is UTF-16 with no byte-order mark; save it "
      "as plain text in UTF-8",
      name);
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty())
    if (!take_character(bytes)) return false;
  return true;
}

std::optional<char32_t> take_character(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const std::int32_t most = icu_piece(text).size();
  std::int32_t length = 0;
  UChar32 code = 0;
  U8_NEXT(bytes, length, most, code);  // NOLINT: ICU's own macro
  text.remove_prefix(code < 0 ? 1 : length);
  return code < 0 ? std::nullopt : std::optional<char32_t>(code);
}

bool is_part_of_word(char32_t code) {
  return (U_GET_GC_MASK(static_cast<UChar32>(code)) & (U_GC_L_MASK | U_GC_M_MASK)) != 0;
}

int character_width(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK)) != 0) return 0;
  const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

std::string printable(std::string_view text) { return make_printable(text, false); }
std::string printable_lines(std::string_view text) { return make_printable(text, true); }

}  // namespace nqueens::inline support
