#include "harness/results/label.hpp"

#include <algorithm>

namespace nqueens {

std::string swept_name(const std::string& spec, const std::string& key, const std::string& value) {
  return spec + ":" + key + "=" + value;
}

RowLabel label_of(const Sweep& sweep, const std::string& name) {
  const std::string mark = swept_name("", sweep.key, "");
  const std::size_t at = name.rfind(mark);
  const std::string value = at == std::string::npos ? "" : name.substr(at + mark.size());
  if (value.empty() || std::count(sweep.values.begin(), sweep.values.end(), value) == 0)
    return {.spec = name, .stored = name};
  return {.spec = name.substr(0, at), .value = value, .stored = name};
}

RowLabel label_of(const Results& results, const std::string& name) {
  std::string run;
  for (const Origin& origin : results.origins)
    if (name.ends_with("@" + origin.label) && origin.label.size() >= run.size())
      run = "@" + origin.label;
  RowLabel label = label_of(results.settings.sweep, name.substr(0, name.size() - run.size()));
  label.run = run;
  return label;
}

}  // namespace nqueens
