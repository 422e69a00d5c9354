// The operations of a save's code. Each is one word, perhaps followed by words of data. They are in reverse
// Polish order: an operation comes after its arguments, which wait on a stack.
#pragma once

#include <string_view>

namespace retrace::text::save {

/// An operation whose text a pattern describes in full.
struct Operation {
  enum Kind {
    value,      // goes on the stack
    statement,  // goes on the line
    item,       // like `statement`, but a second one in a row adds only what follows the keyword
  };

  Kind kind;
  /// {0} is the argument that was pushed first. A last @ takes a name or label from the code.
  std::string_view pattern;
  int unused_words = 0;  // where a running program keeps addresses and sizes
};

/// Null if it has no pattern, or is unknown.
const Operation* find_operation(unsigned code);

/// The operations that have no pattern, and that Lister handles itself.
enum class Opcode : unsigned {
  line = 0x00,
  indented_line = 0x01,
  included_line = 0x02,
  indented_included_line = 0x03,
  labelled_line = 0x04,
  labelled_indented_line = 0x05,
  colon = 0x06,
  spaced_colon = 0x07,
  end = 0x09,
  unparsed = 0x0A,
  variable = 0x0B,
  assign = 0x0C,
  declare_variable = 0x0D,
  element = 0x0E,
  assign_element = 0x0F,
  declare_array = 0x10,
  field = 0x11,
  assign_field = 0x12,
  as_record = 0x15,
  as_built_in = 0x16,
  nothing = 0x17,
  default_lower_bound = 0x18,
  declare_field = 0x19,
  shared_attribute = 0x1A,
  define_type = 0x1B,
  redim = 0x1C,
  shared = 0x1E,
  static_variables = 0x1F,
  static_arrays = 0x21,
  dynamic_arrays = 0x22,
  constants = 0x23,
  breakpoint = 0x24,
  def_fn_value = 0x26,
  label = 0x34,
  spaced_label = 0x35,
  call = 0x37,
  bare_call = 0x38,
  calls = 0x39,
  declare = 0x44,
  def_fn = 0x45,
  else_branch = 0x49,
  else_line = 0x4C,
  end_procedure = 0x51,
  exit_procedure = 0x55,
  function = 0x58,
  on_gosub = 0x68,
  on_goto = 0x69,
  sub = 0x76,
  print_channel = 0x7D,
  circle_aspect = 0x7E,
  circle_end = 0x7F,
  circle_start = 0x80,
  input_channel = 0x87,
  input_end = 0x88,
  input_prompt = 0x89,
  filler = 0x8B,
  filler_of_2_words = 0x8C,
  filler_of_3_words = 0x8D,
  filler_of_4_words = 0x8E,
  print_spc = 0x8F,
  print_tab = 0x90,
  print_comma = 0x91,
  print_semicolon = 0x92,
  print_end = 0x93,
  print_item_comma = 0x94,
  print_item_semicolon = 0x95,
  print_last_item = 0x96,
  comment = 0x97,
  after_stop = 0x98,
  include = 0x99,
  circle = 0x9F,
  coloured_circle = 0xA0,
  clear = 0xA1,
  close = 0xA2,
  color = 0xA4,
  common = 0xA5,
  data = 0xA6,
  erase = 0xAC,
  put_image = 0xB5,
  input_item = 0xB6,
  key_line = 0xB8,
  draw_line = 0xBB,
  coloured_line = 0xBC,
  styled_line = 0xBD,
  coloured_styled_line = 0xBE,
  line_input = 0xC0,
  locate = 0xC1,
  lock = 0xC2,
  lprint = 0xC3,
  open = 0xC9,
  open_with_length = 0xCA,
  rem = 0xE3,
  screen = 0xE7,
  unlock = 0xF2,
  write = 0xFE,
  print_using = 0xFF,
  convert = 0x108,
  small_integer = 0x164,
  integer = 0x165,
  long_integer = 0x166,
  hex_integer = 0x167,
  hex_long = 0x168,
  octal_integer = 0x169,
  octal_long = 0x16A,
  single = 0x16B,
  double_real = 0x16C,
  string = 0x16D,
  omitted = 0x172,
  placeholder = 0x173,
  as_fixed_string = 0x17C,
  dim = 0x17D,
};

}  // namespace retrace::text::save
