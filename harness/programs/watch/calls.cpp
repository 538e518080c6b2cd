#include "harness/programs/watch/calls.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "harness/support/words.hpp"

namespace nqueens::programs {
namespace {

constexpr int deepest_value = 3;

void add_item(Value& value, Value item) {
  value.number = static_cast<std::int64_t>(static_cast<std::uint64_t>(value.number) * 131 +
                                           static_cast<std::uint64_t>(item.number));
  value.items.push_back(std::move(item));
}

Value value_from(const nlohmann::json& json, int depth) {
  using enum Value::Kind;
  if (json.is_number_integer()) return {number, json.get<std::int64_t>()};
  Value value;
  if (json.is_string()) {
    value.kind = text;
    for (const unsigned char byte : json.get_ref<const std::string&>()) {
      if ((byte & 0xc0) != 0x80) value.items.push_back({number});
      Value& letter = value.items.back();
      letter.number = letter.number * 256 + byte;
      value.number = (value.number * 256 + byte) % 1'000'000'007;
    }
  } else if (const bool is_set = json.contains("set");
             depth < deepest_value && (is_set || json.is_array())) {
    value.kind = is_set ? set : list;
    for (const nlohmann::json& item : is_set ? json["set"] : json)
      add_item(value, value_from(item, depth + 1));
    if (is_set) std::ranges::stable_sort(value.items, {}, &Value::number);
  }
  return value;
}

// A character's number is its UTF-8.
std::string bytes_of(std::int64_t character) {
  if (character < ' ') return "?";
  std::string bytes;
  for (; character > 0; character /= 256) bytes.insert(bytes.begin(), static_cast<char>(character));
  return bytes;
}

int whole_number(const std::string& text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

class ReportReader {
 public:
  void read(const std::vector<std::string>& fields) {
    if (fields[0] == "@call" && fields.size() >= 7) add_call(fields);
    if (fields[0] == "@return" && fields.size() >= 4) add_return(fields);
    if (fields[0] == "@stop") report.was_stopped = true;
  }

  ProbeReport report;

 private:
  struct Place {
    std::size_t function;
    int call;
  };

  std::shared_ptr<const Value> value_in(const std::string& text) {
    std::shared_ptr<const Value>& known = values_[text];
    if (known) return known;
    return known = std::make_shared<const Value>(
               value_from(nlohmann::json::parse(std::string_view(text), nullptr, false), 0));
  }

  std::vector<Variable> variables_in(const std::vector<std::string>& fields, std::size_t first) {
    std::vector<Variable> variables;
    for (std::size_t i = first; i < fields.size(); ++i)
      if (const std::size_t equals = fields[i].find('='); equals != std::string::npos && equals > 1)
        variables.push_back({fields[i].substr(1, equals - 1), fields[i][0] != 's',
                             value_in(fields[i].substr(equals + 1))});
    return variables;
  }

  void add_call(const std::vector<std::string>& fields) {
    const auto [known, is_new] =
        functions_.emplace(fields[4] + '\t' + fields[5] + '\t' + fields[6], functions_.size());
    if (is_new) report.functions.push_back({fields[4], fields[6]});
    std::vector<Call>& calls = report.functions[known->second].calls;
    const int index = static_cast<int>(calls.size());
    Call call{.line = whole_number(fields[3]), .at_start = variables_in(fields, 7)};
    if (const auto caller = places_.find(fields[2]);
        caller != places_.end() && caller->second.function == known->second) {
      call.caller = caller->second.call;
      calls[call.caller].callees.push_back(index);
    }
    calls.push_back(std::move(call));
    places_[fields[1]] = {known->second, index};
  }

  void add_return(const std::vector<std::string>& fields) {
    const auto place = places_.find(fields[1]);
    if (place == places_.end()) return;
    Call& call = report.functions[place->second.function].calls[place->second.call];
    call.has_returned = true;
    call.return_line = whole_number(fields[2]);
    call.returned = value_in(fields[3]);
    call.at_return = variables_in(fields, 4);
  }

  std::map<std::string, std::size_t> functions_;
  std::unordered_map<std::string, Place> places_;
  std::unordered_map<std::string, std::shared_ptr<const Value>> values_;
};

}  // namespace

std::string written_form(const Value& value) {
  if (value.kind == Value::Kind::number) return std::to_string(value.number);
  if (value.kind == Value::Kind::none) return "?";
  std::string text;
  for (const Value& item : value.items)
    if (value.kind == Value::Kind::text)
      text += bytes_of(item.number);
    else
      text += (text.empty() ? "" : ", ") + written_form(item);
  if (value.kind == Value::Kind::text) return '"' + text + '"';
  return value.kind == Value::Kind::set ? "{" + text + "}" : "[" + text + "]";
}

const Value* value_of(const std::vector<Variable>& variables, const std::string& name) {
  const auto found = std::ranges::find(variables, name, &Variable::name);
  return found == variables.end() ? nullptr : found->value.get();
}

ProbeReport read_probe_report(std::string_view text) {
  ReportReader reader;
  // What follows the last line end may have been cut off.
  for (std::size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1))
    if (text.starts_with('@')) reader.read(split(text.substr(0, end), '\t'));
  std::erase_if(reader.report.functions, [](const Function& function) {
    return std::ranges::all_of(function.calls, [](const Call& it) { return it.caller == no_call; });
  });
  return std::move(reader.report);
}

}  // namespace nqueens::programs
