#include "algorithms/core/description.hpp"

#include <array>

namespace nqueens {

std::string_view to_string(Kind kind) {
  constexpr std::array names{"exhaustive", "finder", "counter"};
  return names[static_cast<int>(kind)];
}

std::string_view to_string(Method method) {
  constexpr std::array names{"tree", "local", "direct"};
  return names[static_cast<int>(method)];
}

Parameter whole_parameter(std::string name, std::string by_default, double least, double most,
                          std::string meaning) {
  return {std::move(name), std::move(by_default), std::move(meaning), {}, least, most};
}

Parameter real_parameter(std::string name, std::string by_default, double least, double most,
                         std::string meaning) {
  return {std::move(name), std::move(by_default), std::move(meaning), {}, least, most, false};
}

Parameter word_parameter(std::string name, std::vector<std::string> words, std::string meaning) {
  return {std::move(name), words.front(), std::move(meaning), std::move(words)};
}

}  // namespace nqueens
