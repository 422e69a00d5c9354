// INT 21h, as MS-DOS 5 answers. Its files are the drive's, and a missing one is reported to the program.
#pragma once

#include <filesystem>

#include "files/drive.hpp"
#include "interrupts/call.hpp"

namespace qb::detail::services {

/// Thrown within a function. The program gets it in AX, with the carry flag.
enum class DosError : std::uint16_t {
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
  file_exists = 80,
  no_long_names = 0x7100
};

/// Of the 256 bytes that DOS keeps in front of a program. Blocks of memory follow them.
constexpr std::uint16_t program_segment = retrace::first_dos_segment;

void serve_dos(Call& call);

// dos_console.cpp
void serve_console(Call& call);
void write_to_console(std::string_view text);
/// Up to `count` bytes of a typed line, with its CR and LF.
std::string read_from_console(int count);

// dos_handles.cpp
void open_handle(Call& call);
void serve_handle(Call& call);

// dos_names.cpp
void serve_name(Call& call);
std::string name_at(FarAddress address);
/// Gives the location, or throws its error.
Drive::Location checked(Drive::Location location);
std::uint8_t attributes_of(bool is_folder);

// dos_search.cpp
FarAddress& transfer_address();
void find_first(const Call& call);
void find_next();

// dos_drives.cpp
void serve_drive(Call& call);
/// 0 is the current one, and 1 is A:.
std::optional<char> drive_numbered(int number);

// dos_memory.cpp
void serve_memory(Call& call);

}  // namespace qb::detail::services
