#include <algorithm>
#include <retrace/basic/string_functions.hpp>
#include <retrace/text/code_page.hpp>
#include <string>
#include <vector>

#include "core/runtime.hpp"
#include "values/costs.hpp"
#include "values/strings.hpp"

namespace qb {

using namespace detail;

namespace {

constexpr std::size_t room_for_new_settings = 32768;  // the most that DOS gives an environment

struct Environment {
  Environment() {
    for (const std::string& utf8 : runtime().surroundings().environment) {
      const std::string setting = retrace::code_page::from_utf8(utf8).substr(0, String::max_size);
      const std::size_t divider = std::min(setting.find('='), setting.size());
      set(setting.substr(0, divider), setting.substr(std::min(divider + 1, setting.size())));
    }
    limit = size() + room_for_new_settings;
  }

  /// An empty value removes the setting.
  void set(std::string name, std::string_view value) {
    std::ranges::transform(name, name.begin(), upper_case);
    if (const auto old = find(name); old != settings.end()) settings.erase(old);
    if (!value.empty()) settings.push_back(name.append("=").append(value));
  }

  std::size_t size() const {
    std::size_t sum = 0;
    for (const std::string& setting : settings) sum += setting.size() + 1;
    return sum;
  }

  std::vector<std::string>::iterator find(std::string_view name) {
    const std::string start = std::string(name) + '=';
    return std::ranges::find_if(settings,
                                [&](const std::string& setting) { return setting.starts_with(start); });
  }

  // What MS-DOS 5's setup leaves. Nothing of the host's environment shows, since it may hold secrets.
  std::vector<std::string> settings{"COMSPEC=C:\\COMMAND.COM", "PROMPT=$p$g", "PATH=C:\\DOS"};
  std::size_t limit = 0;
};

}  // namespace

String ENVIRON(Text name) {
  retrace::charge(value_cost::environment);
  require(!name.empty());
  auto& environment = state<Environment>();
  const auto found = environment.find(view_of(name));
  if (found == environment.settings.end()) return {};
  return text_of(std::string_view(*found).substr(name.size() + 1));
}

String ENVIRON(Number n) {
  retrace::charge(value_cost::environment);
  const int place = n.to_integer();
  require(place >= 1 && place <= 255);
  const auto& settings = state<Environment>().settings;
  return place <= std::ssize(settings) ? text_of(settings[place - 1]) : Text();
}

void SET_ENVIRON(Text setting) {
  const std::string_view text = view_of(setting);
  const std::size_t divider = text.find_first_of("= ");
  require(divider != std::string_view::npos && divider > 0);
  const std::string_view value = text.substr(divider + 1);
  const bool removes = value.empty() || value == ";";

  auto& environment = state<Environment>();
  if (!removes && environment.size() + text.size() >= environment.limit) raise(error::out_of_memory);
  environment.set(std::string(text.substr(0, divider)), removes ? "" : value);
  retrace::statement(value_cost::environment);
}

}  // namespace qb
