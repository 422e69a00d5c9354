#include <algorithm>
#include <retrace/basic/string_functions.hpp>

#include "values/costs.hpp"
#include "values/strings.hpp"

namespace qb {

using namespace detail;

namespace {

std::size_t at_least(int least, Number argument) {
  const int value = argument.to_integer();
  require(value >= least);
  return value;
}

String slice(Text s, std::size_t from, std::size_t count) {
  retrace::charge(value_cost::string_slice);
  return text_of(view_of(s).substr(std::min(from, s.size()), count));
}

String repeated(std::size_t count, int code) {
  retrace::charge(value_cost::string_make);
  return String::filled(count, static_cast<char>(code));
}

String change_case(Text s, char (*change)(char)) {
  retrace::charge(value_cost::change_case + value_cost::change_case_byte * std::ssize(s));
  String changed(s);
  std::transform(s.begin(), s.end(), changed.data(), change);
  return changed;
}

Bytes characters_of(VariableRef variable) {
  if (!variable.is_text()) raise(error::type_mismatch);
  return variable.bytes();
}

}  // namespace

Integer LEN(Text s) {
  retrace::charge(value_cost::string_inspect);
  return s.size();
}

Integer ASC(Text s) {
  retrace::charge(value_cost::string_inspect);
  require(!s.empty());
  return s[0];
}

String CHR(Number code) {
  const std::size_t byte = at_least(0, code);
  require(byte <= 255);
  return repeated(1, static_cast<int>(byte));
}

String LEFT(Text s, Number count) { return slice(s, 0, at_least(0, count)); }

String RIGHT(Text s, Number count) {
  const std::size_t size = std::min(at_least(0, count), s.size());
  return slice(s, s.size() - size, size);
}

String MID(Text s, Number start, Optional count) {
  const int first = start.to_integer();
  const int size = count.integer_or(String::max_size);
  require(first >= 1 && size >= 0);
  return slice(s, first - 1, size);
}

Integer INSTR(Text s, Text sought) { return INSTR(1, s, sought); }

Integer INSTR(Number start, Text s, Text sought) {
  const std::size_t from = at_least(1, start) - 1;
  retrace::charge(value_cost::string_search);
  if (from >= s.size()) return 0;
  const std::size_t found = view_of(s).find(view_of(sought), from);
  retrace::charge(static_cast<int>(std::min(found, s.size()) - from));  // a cycle for each byte passed
  return found == std::string_view::npos ? 0 : found + 1;
}

String UCASE(Text s) { return change_case(s, upper_case); }
String LCASE(Text s) { return change_case(s, lower_case); }

String LTRIM(Text s) { return slice(s, view_of(s).find_first_not_of(' '), s.size()); }
String RTRIM(Text s) { return slice(s, 0, view_of(s).find_last_not_of(' ') + 1); }

String SPACE(Number count) { return repeated(at_least(0, count), ' '); }

String STRING(Number count, Number code) {
  const int byte = code.to_integer();  // unlike CHR$, it takes the low byte of any INTEGER
  return repeated(at_least(0, count), byte);
}

String STRING(Number count, Text s) {
  const std::size_t size = at_least(0, count);
  require(!s.empty());
  return repeated(size, s[0]);
}

void SET_MID(VariableRef s, Number start, Text with) { SET_MID(s, start, String::max_size, with); }

void SET_MID(VariableRef s, Number start, Number count, Text with) {
  const Bytes target = characters_of(s);
  const int first = start.to_integer();
  const std::size_t limit = at_least(0, count);
  require(first >= 1 && static_cast<std::size_t>(first) <= target.size);
  const std::size_t size = std::min({limit, with.size(), target.size - (first - 1)});
  // The copy goes forwards a byte at a time, so MID$(s$, 2) = s$ repeats the first letter.
  for (std::size_t i = 0; i < size; ++i) target.data[first - 1 + i] = with[i];
  retrace::statement(value_cost::string_in_place);
}

void LSET(VariableRef s, Text with) {
  const Bytes target = characters_of(s);
  set_left(reinterpret_cast<char*>(target.data), target.size, with);
  retrace::statement(value_cost::string_in_place);
}

void RSET(VariableRef s, Text with) {
  const Bytes target = characters_of(s);
  const std::size_t padding = target.size - std::min(target.size, with.size());
  set_left(reinterpret_cast<char*>(target.data) + padding, target.size - padding, with);
  std::fill_n(target.data, padding, ' ');
  retrace::statement(value_cost::string_in_place);
}

void detail::copy_record(Bytes to, const void* from, std::size_t size) {
  std::memmove(to.data, from, std::min(to.size, size));
  retrace::statement(value_cost::string_in_place);
}

}  // namespace qb
