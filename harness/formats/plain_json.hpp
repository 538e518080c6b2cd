// Just enough to write JSON. nlohmann_json needs exceptions, which the browser build lacks.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace nqueens::json {

inline std::string text(std::string_view value) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string out = "\"";
  for (const char letter : value) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || letter == '"' || letter == '\\')
      out += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
    else
      out += letter;
  }
  return out + '"';
}

inline std::string flag(bool value) { return value ? "true" : "false"; }

/// `write` turns one item into JSON.
std::string array(const auto& items, auto write) {
  std::string out = "[";
  for (const auto& item : items) out += (out.size() > 1 ? "," : "") + write(item);
  return out + ']';
}

std::string numbers(const auto& items) {
  return array(items, [](auto number) { return std::to_string(number); });
}

/// Each value is JSON already.
inline std::string object(std::initializer_list<std::pair<std::string_view, std::string>> members) {
  std::string out = "{";
  for (const auto& [key, value] : members)
    out += (out.size() > 1 ? "," : "") + text(key) + ':' + value;
  return out + '}';
}

}  // namespace nqueens::json
