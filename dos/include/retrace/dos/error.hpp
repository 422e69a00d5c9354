// How anything that DOS does can fail.
#pragma once

#include <cstdint>
#include <exception>
#include <filesystem>
#include <retrace/emu/message.hpp>

namespace retrace::dos {

/// DOS's extended error codes. MS-DOS 5 has none for a bad name, so `bad_name` has the code that Windows
/// uses.
enum class Fault : std::uint16_t {
  none = 0,
  invalid_function = 1,
  file_not_found = 2,
  path_not_found = 3,
  too_many_open_files = 4,
  access_denied = 5,
  invalid_handle = 6,
  not_enough_memory = 8,
  invalid_block = 9,
  invalid_access = 12,
  invalid_drive = 15,
  current_folder = 16,
  other_drive = 17,
  no_more_files = 18,
  write_protected = 19,
  not_ready = 21,
  general_failure = 31,
  sharing_violation = 32,
  disk_full = 39,
  file_exists = 80,
  bad_name = 123,
  no_long_names = 0x7100
};

struct Error : std::exception {
  Error(Fault what_failed, Message detail) : fault(what_failed), advice(std::move(detail)) {}
  const char* what() const noexcept override { return advice.text.c_str(); }

  Fault fault;
  Message advice;  // for the user, in case the error ends the run; it may be empty
};

[[noreturn]] void fail(Fault fault, Message advice = {});
/// The advice names the host's file.
[[noreturn]] void fail_about(Fault fault, const std::filesystem::path& file);
/// For a failure of the host's file system.
[[noreturn]] void fail_for(std::error_code failure, const std::filesystem::path& file);

}  // namespace retrace::dos
