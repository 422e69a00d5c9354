#include <algorithm>
#include <map>
#include <retrace/basic/data.hpp>
#include <string>
#include <vector>

#include "core/state.hpp"
#include "values/costs.hpp"
#include "values/number_text.hpp"
#include "values/strings.hpp"

namespace qb {

using namespace detail;

namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// Takes the text before the mark, and leaves the mark.
std::string_view take_until(std::string_view& text, char mark) {
  const std::string_view taken = text.substr(0, text.find(mark));
  text.remove_prefix(taken.size());
  return taken;
}

DataItem take_item(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  if (!text.starts_with('"')) return {std::string(trimmed(take_until(text, ',')))};
  text.remove_prefix(1);
  const std::string_view inside = take_until(text, '"');
  if (!text.empty()) text.remove_prefix(1);
  return {std::string(inside), true, !trimmed(take_until(text, ',')).empty()};
}

std::string label_name(Text label) {
  std::string name(view_of(label));
  std::transform(name.begin(), name.end(), name.begin(), upper_case);
  return name;
}

}  // namespace

void DATA(Text items) {
  for (std::string_view rest = view_of(items);; rest.remove_prefix(1)) {
    state().data.items.push_back(take_item(rest));
    if (rest.empty()) return;
  }
}

void DATA_LABEL(Text label) { state().data.labels.emplace(label_name(label), state().data.items.size()); }

void RESTORE() {
  state().data.next = 0;
  retrace::statement(value_cost::restore);
}

void RESTORE(Text label) {
  auto& data = state().data;
  const auto found = data.labels.find(label_name(label));
  if (found == data.labels.end()) raise(error::label_not_defined);
  data.next = found->second;
  retrace::statement(value_cost::restore);
}

// An item that raises an error stays the next one.
void detail::read_data(VariableRef variable) {
  auto& data = state().data;
  if (data.next >= data.items.size()) raise(error::out_of_data);
  const DataItem& item = data.items[data.next];
  if (item.malformed || (item.quoted && !variable.is_text())) raise(error::syntax_error);
  if (variable.is_text()) {
    variable.assign(text_of(item.text));
  } else {
    variable.assign(parse_item(text_of(item.text)));
  }
  ++data.next;
  retrace::statement(variable.is_text() ? value_cost::read_text : value_cost::store_whole);
}

void detail::forget_data() { state().data = {}; }

}  // namespace qb
