#include "files/disk_file.hpp"

#include "core/state.hpp"

namespace qb::detail {

std::string read_whole_file(std::string_view name, std::size_t limit) {
  return with_basic_errors([&] { return dos::read_whole_file(drive(), name, limit); });
}

void write_whole_file(std::string_view name, std::string_view bytes) {
  with_basic_errors([&] { dos::write_whole_file(drive(), name, bytes); });
}

}  // namespace qb::detail
