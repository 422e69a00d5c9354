// BASIC's run-time errors.
#pragma once

#include <exception>
#include <retrace/basic/estimate.hpp>
#include <retrace/emu/meter.hpp>

namespace qb {

/// A run-time error, with QBasic's number and text.
class Error : public std::exception {
 public:
  static constexpr int max_callers = 24;

  explicit Error(int number) noexcept;

  int number() const noexcept { return number_; }
  const char* what() const noexcept override { return text_of(number_); }
  static const char* text_of(int number) noexcept;

  /// The statement that failed, if the program says where it is.
  retrace::Place place() const noexcept { return place_; }
  /// Otherwise the return addresses at that moment, innermost first; the unused ones are null.
  void* const* callers() const noexcept { return callers_; }

 private:
  int number_;
  retrace::Place place_;
  void* callers_[max_callers] = {};
};

/// QBasic's error numbers.
namespace error {
enum ErrorNumber : int {
  next_without_for = 1,
  syntax_error = 2,
  return_without_gosub = 3,
  out_of_data = 4,
  illegal_function_call = 5,
  overflow = 6,
  out_of_memory = 7,
  label_not_defined = 8,
  subscript_out_of_range = 9,
  duplicate_definition = 10,
  division_by_zero = 11,
  type_mismatch = 13,
  out_of_string_space = 14,
  no_resume = 19,
  resume_without_error = 20,
  device_fault = 25,
  out_of_stack_space = 28,
  subprogram_not_defined = 35,
  field_overflow = 50,
  bad_file_name_or_number = 52,
  file_not_found = 53,
  bad_file_mode = 54,
  file_already_open = 55,
  field_statement_active = 56,
  device_io_error = 57,
  file_already_exists = 58,
  bad_record_length = 59,
  disk_full = 61,
  input_past_end_of_file = 62,
  bad_record_number = 63,
  bad_file_name = 64,
  too_many_files = 67,
  device_unavailable = 68,
  permission_denied = 70,
  advanced_feature_unavailable = 73,
  rename_across_disks = 74,
  path_file_access_error = 75,
  path_not_found = 76,
};
}  // namespace error

namespace detail {

[[noreturn]] void throw_error(int number);
/// Whether an exception is unwinding the stack.
bool is_unwinding();

/// Throws Error(number). How much of the expression has been evaluated depends on the C++ compiler, so none
/// of it is charged. That also lets the optimiser keep the charges out of memory.
[[noreturn]] RETRACE_INLINE void raise(int number) {
  retrace::detail::meter.pending = 0;
  throw_error(number);
}

/// Raises "Illegal function call" unless the condition holds.
inline void require(bool condition) {
  if (!condition) raise(error::illegal_function_call);
}

}  // namespace detail
}  // namespace qb
