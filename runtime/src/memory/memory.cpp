#include <algorithm>
#include <retrace/basic/memory.hpp>
#include <string>

#include "control/flow.hpp"
#include "core/state.hpp"
#include "files/disk_file.hpp"
#include "memory/address_map.hpp"
#include "memory/addresses.hpp"
#include "values/costs.hpp"
#include "values/space.hpp"
#include "values/strings.hpp"

namespace qb {

using namespace detail;
using retrace::FarAddress;

namespace {

constexpr int stack_for_call = 16;  // as recorded with one argument

// A BSAVE file: this mark, then segment, offset and length as words, then the bytes.
constexpr char image_mark = '\xFD';
constexpr std::size_t image_header_size = 7;

// The first byte of a VARPTR$.
constexpr std::pair<Type, char> type_codes[] = {
    {Type::Integer, 2}, {Type::String, 3}, {Type::Single, 4}, {Type::Double, 8}, {Type::Long, 20}};

Integer as_integer(std::uint16_t word) {
  retrace::charge(value_cost::address_of);
  return static_cast<std::int16_t>(word);
}

void append_word(std::string& bytes, std::uint16_t word) {
  bytes += static_cast<char>(word);
  bytes += static_cast<char>(word >> 8);
}

std::uint16_t word_at(Text bytes, std::size_t index) {
  return static_cast<std::uint16_t>(bytes[index] | bytes[index + 1] << 8);
}

std::string image_name(Text file) {
  std::string name(view_of(file));
  const std::size_t last_part = name.find_last_of("\\/:") + 1;
  if (last_part < name.size() && name.find('.', last_part) == std::string::npos) name += ".BAS";
  return name;
}

// Visits each byte of a block, taking time as it goes. The offset wraps within the segment.
template <class Visit>
void transfer(FarAddress at, std::size_t size, Visit visit) {
  for (std::size_t i = 0; i < size; ++i, ++at.offset) {
    visit(at, i);
    if (i % 64 == 63) retrace::spend(64 * value_cost::image_byte);
  }
}

}  // namespace

Addressable::Addressable(VariableRef variable) : variable_(variable) {
  if (current_state != nullptr) address_map().hold(variable);
}

Addressable::~Addressable() {
  if (current_state != nullptr) address_map().release(variable_);
}

void DEF_SEG(Optional segment) {
  state().segment = segment ? to_word(*segment) : AddressMap::data_segment;
  retrace::statement(value_cost::def_seg);
}

std::uint16_t detail::to_word(Number number) {
  const std::int32_t value = number.to_long();
  if (value < -65536 || value > 65535) raise(error::overflow);
  return static_cast<std::uint16_t>(value);
}

std::uint16_t detail::current_segment() { return state().segment; }

Integer PEEK(Number offset) {
  retrace::charge(value_cost::peek);
  return machine().peek(FarAddress{current_segment(), to_word(offset)}.linear());
}

void POKE(Number offset, Number byte) {
  const FarAddress at{current_segment(), to_word(offset)};
  const auto value = static_cast<std::uint8_t>(byte.to_integer());
  if (at.segment == AddressMap::data_segment) address_map().change_length(at.linear(), value);
  machine().poke(at.linear(), value);
  retrace::statement(value_cost::poke);
}

Integer VARSEG(const Addressable& variable) {
  return as_integer(address_map().address_of(variable.variable()).segment);
}

Integer VARPTR(const Addressable& variable) {
  return as_integer(address_map().address_of(variable.variable()).offset);
}

Integer SADD(const Addressable& string) {
  if (!string.variable().is_text()) raise(error::type_mismatch);
  return as_integer(address_map().characters_of(string.variable()));
}

String VARPTR_STRING(const Addressable& variable) {
  retrace::charge(value_cost::string_slice);
  const auto* code = std::ranges::find(type_codes, variable.variable().type(), &std::pair<Type, char>::first);
  if (code == std::end(type_codes)) raise(error::type_mismatch);
  std::string bytes(1, code->second);
  append_word(bytes, address_map().near_address_of(variable.variable()));
  return text_of(bytes);
}

VariableRef detail::variable_at(Text varptr_string) {
  require(varptr_string.size() >= 3);
  const auto* code = std::ranges::find(type_codes, varptr_string.data()[0], &std::pair<Type, char>::second);
  require(code != std::end(type_codes));
  const auto variable = address_map().variable_at(word_at(varptr_string, 1), code->first);
  if (!variable) raise(error::illegal_function_call);
  return *variable;
}

void BSAVE(Text file, Number offset, Number length) {
  const FarAddress from{current_segment(), to_word(offset)};
  const std::uint16_t size = to_word(length);
  std::string image(1, image_mark);
  for (const std::uint16_t word : {from.segment, from.offset, size}) append_word(image, word);
  transfer(from, size,
           [&](FarAddress at, std::size_t) { image += static_cast<char>(machine().peek(at.linear())); });
  write_whole_file(image_name(file), image);
  retrace::statement(value_cost::image_file);
}

void BLOAD(Text file, Optional offset) {
  FarAddress to{current_segment(), offset ? to_word(*offset) : std::uint16_t{0}};
  const std::string image = read_whole_file(image_name(file), image_header_size + UINT16_MAX);
  if (image.size() < image_header_size || image[0] != image_mark) raise(error::bad_file_mode);
  if (!offset) to = {word_at(text_of(image), 1), word_at(text_of(image), 3)};
  const std::size_t promised = word_at(text_of(image), 5);
  const std::string_view bytes = std::string_view(image).substr(image_header_size, promised);
  transfer(to, bytes.size(), [&](FarAddress at, std::size_t i) {
    machine().poke(at.linear(), static_cast<std::uint8_t>(bytes[i]));
  });
  if (bytes.size() < promised) raise(error::bad_file_mode);  // after loading what there is, as QBasic does
  retrace::statement(value_cost::image_file);
}

Long FRE(Number which) {
  retrace::charge(value_cost::free_memory);
  switch (which.to_integer()) {
    case -1: return Space::free(Space::arrays);
    case -2: return std::max(state().flow.stack_room - state().flow.depth * stack_for_call, 0);
    default: return Space::free(Space::strings);
  }
}

Long FRE(Text) { return FRE(0); }

}  // namespace qb
