// The recorded suite `dos-console` holds the rules.
#include <retrace/dos/ansi.hpp>

#include <algorithm>
#include <array>
#include <string>

#include <retrace/emu/bios.hpp>

namespace retrace::dos {

using namespace bios;

namespace {

constexpr char escape_character = 27;
constexpr int plain_attribute = 0x07;
constexpr std::size_t most_parameters = 16;

}  // namespace

void AnsiDriver::write(std::string_view text) {
  while (!text.empty()) {
    const std::string_view plain =
        text.substr(0, reading_ == Reading::text ? text.find(escape_character) : 0);
    plain.empty() ? read_sequence(text.front()) : show(plain);
    text.remove_prefix(std::max<std::size_t>(plain.size(), 1));
  }
}

// As recorded, a line feed alone starts a new line too, and pixels are white.
void AnsiDriver::show(std::string_view text) const {
  constexpr int white = 15;
  std::string typed;
  for (const char character : text) typed += character == '\n' ? "\r\n" : std::string(1, character);
  teletype(typed, attribute_.value_or(white), attribute_.has_value());
}

void AnsiDriver::read_sequence(char character) {
  if (reading_ == Reading::text) {
    reading_ = Reading::escape;
  } else if (reading_ == Reading::escape) {
    reading_ = character == '[' ? Reading::parameters : Reading::text;
    parameters_.assign(1, 0);
  } else if (reading_ == Reading::quoted) {
    if (character == '"') reading_ = Reading::parameters;
  } else if (character == '"') {
    reading_ = Reading::quoted;
  } else if (character >= '0' && character <= '9') {
    parameters_.back() = low(parameters_.back() * 10 + character - '0');
  } else if (character == ';') {
    if (parameters_.size() < most_parameters) parameters_.push_back(0);
  } else if (character != '=' && character != '?') {
    reading_ = Reading::text;
    obey(character);
  }
}

void AnsiDriver::obey(char command) {
  const auto [row, column] = cursor();
  switch (command) {
    case 'A': return move_to({row - count(0), column});
    case 'B': return move_to({row + count(0), column});
    case 'C': return move_to({row, column + count(0)});
    case 'D': return move_to({row, column - count(0)});
    case 'H':
    case 'f': return move_to({count(0) - 1, count(1) - 1});
    case 's': saved_ = cursor(); return;
    case 'u': return move_to(saved_);
    case 'J': erase({}, last_cell()); return move_to({});
    case 'K': return erase(cursor(), {row, last_cell().column});
    case 'm':
      for (const int number : parameters_) set_rendition(number);
      return;
    default: return;
  }
}

void AnsiDriver::set_rendition(int number) {
  constexpr std::array pc_colours{0, 4, 2, 6, 1, 5, 3, 7};  // ANSI has red in bit 0, and the PC blue
  if (number == 0) return attribute_.reset();
  int attribute = attribute_.value_or(plain_attribute);
  if (number == 1) attribute |= 0x08;  // bright
  if (number == 5) attribute |= 0x80;  // blinking
  if (number == 7) attribute = 0x70;   // black on grey
  if (number >= 30 && number <= 37) attribute = (attribute & 0xF8) | pc_colours.at(number - 30);
  if (number >= 40 && number <= 47) attribute = (attribute & 0x8F) | pc_colours.at(number - 40) << 4;
  attribute_ = attribute;
}

void AnsiDriver::erase(Position first, Position last) const {
  const int fill = video_mode() <= 3 ? attribute_.value_or(plain_attribute) : 0;
  const CpuRegisters clear_window{.ax = 0x0600,
                                  .bx = word(fill, 0),
                                  .cx = word(first.row, first.column),
                                  .dx = word(last.row, last.column)};
  scroll_window({clear_window, 0x10});
}

int AnsiDriver::count(std::size_t index) const {
  return index < parameters_.size() ? std::max(parameters_[index], 1) : 1;
}

AnsiDriver::Position AnsiDriver::cursor() {
  const int position = machine().bios_data().word(BiosData::cursor_positions + 2 * (shown_page() & 7));
  return {high(position), low(position)};
}

AnsiDriver::Position AnsiDriver::last_cell() {
  const BiosData& data = machine().bios_data();
  return {data.byte(BiosData::last_row), std::max(data.byte(BiosData::columns) - 1, 0)};
}

void AnsiDriver::move_to(Position position) {
  const Position last = last_cell();
  machine().video_bios().set_cursor_position(shown_page(), std::clamp(position.row, 0, last.row),
                                             std::clamp(position.column, 0, last.column));
}

}  // namespace retrace::dos
