#include "control/succession.hpp"

#include <retrace/basic/data.hpp>

#include "control/costs.hpp"
#include "control/flow.hpp"
#include "control/traps.hpp"
#include "files/disk_file.hpp"
#include "files/drive.hpp"
#include "memory/address_map.hpp"
#include "print/destination.hpp"
#include "sound/note_queue.hpp"
#include "values/space.hpp"

namespace qb::detail {
namespace {

constexpr std::size_t largest_program = 64 << 20;  // beyond the loader's limit, which has a message

std::string with_extension(std::string_view name) {
  const bool has_one = split_last(name).second.find('.') != std::string_view::npos;
  return std::string(name.substr(0, name.find_last_not_of(' ') + 1)) + (has_one ? "" : ".BAS");
}

ProgramFile read_source(const std::filesystem::path& path) {
  DiskFile file(path);
  ProgramFile source{path.string(), file.read(0, std::min<std::size_t>(file.size(), largest_program))};
  retrace::charge(std::ssize(source.bytes) * control_cost::load_byte);
  return source;
}

}  // namespace

ProgramFile read_program(std::string_view name) {
  const std::string file = with_extension(name);
  const Drive::Location location = drive().to_read(file);
  if (location.error != 0)
    drive().fail(location.error == error::device_unavailable ? location.error : error::file_not_found, file);
  return read_source(location.source());
}

// The author's disk is gone, so the name's folders are dropped one by one.
std::optional<ProgramFile> read_include(std::string_view program, std::string_view name) {
  const std::string folder(split_last(program).first), file = with_extension(name);
  for (std::string_view tail = without_letter(file);;) {
    for (const std::string& guess : {folder + std::string(tail), std::string(tail)}) {
      const Drive::Location location = drive().to_read(guess);
      if (location.error == 0) return read_source(location.source());
    }
    const std::size_t end = tail.find_first_of(dos_separators);
    if (end == std::string_view::npos) return std::nullopt;
    tail.remove_prefix(end + 1);
  }
}

void forget_program() {
  const int stack_room = state<Flow>().stack_room;
  state<Flow>() = {};
  state<Flow>().stack_room = stack_room;
  reset_traps();
  forget_data();
  destination() = {};
  state<NoteQueue>().release_hardware();
  address_map().forget_data_segment();
  state<Space>().renew();
  retrace::statement(control_cost::load);
}

}  // namespace qb::detail
