#include <retrace/basic/string_functions.hpp>

#include "core/state.hpp"
#include "values/costs.hpp"
#include "values/strings.hpp"

namespace qb {

using namespace detail;

String ENVIRON(Text name) {
  retrace::charge(value_cost::environment);
  require(!name.empty());
  return text_of(state().dos.environment().value_of(view_of(name)));
}

String ENVIRON(Number n) {
  retrace::charge(value_cost::environment);
  const int place = n.to_integer();
  require(place >= 1 && place <= 255);
  const auto& settings = state().dos.environment().settings();
  return place <= std::ssize(settings) ? text_of(settings[place - 1]) : Text();
}

void SET_ENVIRON(Text setting) {
  const std::string_view text = view_of(setting);
  const std::size_t divider = text.find_first_of("= ");
  require(divider != std::string_view::npos && divider > 0);
  const std::string_view value = text.substr(divider + 1);
  const bool removes = value.empty() || value == ";";

  auto& environment = state().dos.environment();
  if (!removes && !environment.has_room_for(text.size())) raise(error::out_of_memory);
  environment.set(text.substr(0, divider), removes ? "" : value);
  retrace::statement(value_cost::environment);
}

}  // namespace qb
