// INT 21h, as MS-DOS 5 answers. Its files are the drive's, and a missing one is reported to the program.
#pragma once

#include <array>
#include <map>
#include <retrace/dos/devices.hpp>
#include <retrace/dos/dos.hpp>
#include <retrace/emu/bios.hpp>

namespace retrace::dos {

using namespace bios;

/// Of the 256 bytes that DOS keeps in front of a program. Blocks of memory follow them.
constexpr std::uint16_t program_segment = first_dos_segment;

/// An open file or device. Several handles may share one.
struct OpenFile {
  std::optional<Device> device{};
  DiskFile file{};  // empty for a device
  bool reads = true;
  bool writes = true;
  std::uint32_t position = 0;
};

class Handles {
 public:
  Handles();

  std::shared_ptr<OpenFile>& slot(std::size_t handle);
  std::shared_ptr<OpenFile> at(std::size_t handle);
  std::uint16_t first_free() const;

 private:
  std::array<std::shared_ptr<OpenFile>, 20> table_;
};

class Functions {
 public:
  explicit Functions(Dos& dos) : dos_(dos), drive_(dos.drive()), console_(dos.console()) {}

  void serve(Call& call);
  /// Tells whether the byte reached the printer.
  bool print(char byte);

 private:
  // functions.cpp
  void try_with_carry(Call& call);
  void serve_with_carry(Call& call);

  // console.cpp
  void serve_console(Call& call);
  void serve_console_function(Call& call, int function);
  void fill_line_buffer(FarAddress buffer);

  // handles.cpp
  void open_handle(Call& call);
  void serve_handle(Call& call);
  DiskFile open_disk_file(const Call& call, const std::string& name, bool writes);
  void read_handle(Call& call, OpenFile& open_file);
  void write_handle(Call& call, OpenFile& open_file);
  void serve_file_date(Call& call, const OpenFile& open_file);
  void serve_device_control(Call& call);

  // names.cpp
  void serve_name(Call& call);
  void remove_dos_folder(const std::string& name);
  void remove_dos_file(const std::string& name);
  void serve_attributes(Call& call, const std::string& name);

  // search.cpp
  void find_first(const Call& call);
  void find_next();
  std::string match_for(std::string name, const std::filesystem::path& path, bool is_folder);
  std::vector<std::string> matches_for(const std::string& pattern, bool with_folders);
  void give_match(std::uint16_t search, std::size_t index);

  // drives.cpp
  void serve_drive(Call& call);
  void select_drive(Call& call);
  void report_free_space(Call& call);
  void report_folder(const Call& call);
  /// 0 is the current one, and 1 is A:.
  std::optional<char> drive_numbered(int number);

  // memory.cpp
  void serve_memory(Call& call);

  Dos& dos_;
  Drive& drive_;
  Console& console_;
  std::uint16_t last_error_ = 0;
  Handles handles_;
  FarAddress transfer_address_{program_segment, 0x80};
  std::map<std::uint16_t, std::vector<std::string>> searches_;  // each match's bytes, from its attributes on
  std::uint16_t latest_search_ = 0;
  std::map<int, int> block_sizes_{{end_dos_segment, 0}};  // by segment; the last one marks the end
};

std::string name_at(FarAddress address);
/// Gives the location, or throws its fault.
Drive::Location checked(Drive::Location location);
std::uint8_t attributes_of(bool is_folder);

}  // namespace retrace::dos
