#include <retrace/basic/chain.hpp>
#include <retrace/runtime/common.hpp>
#include <retrace/runtime/next_program.hpp>

#include "control/costs.hpp"
#include "core/state.hpp"
#include "files/disk_file.hpp"

namespace qb::detail {
namespace {

// Larger than the loader's limit, so that the loader reports the error.
constexpr std::int64_t largest_program = 64 << 20;

std::string with_extension(std::string_view name) {
  const bool has_one = dos::split_last(name).second.find('.') != std::string_view::npos;
  return std::string(name.substr(0, name.find_last_not_of(' ') + 1)) + (has_one ? "" : ".BAS");
}

ProgramFile read_source(const std::filesystem::path& path) {
  DiskFile file(with_basic_errors([&] { return dos::DiskFile(drive(), path); }));
  const auto size = static_cast<std::size_t>(std::min(file.size(), largest_program));
  ProgramFile source{path.string(), file.read(0, size)};
  retrace::charge(std::ssize(source.bytes) * control_cost::load_byte);
  return source;
}

[[noreturn]] void hand_over(std::string_view name, bool is_chained) {
  const std::string file = with_extension(name);
  const dos::Drive::Location location = drive().to_read(file);
  if (location.fault != dos::Fault::none)
    with_basic_errors([&] { drive().fail_on(file, dos::Fault::file_not_found); });
  ProgramFile source = read_source(location.source());
  hand_on_common(is_chained);
  throw Handover{std::string(name), std::move(source), is_chained};
}

}  // namespace

// The path is one on the author's PC, so its folders are dropped one by one until the file is found.
std::optional<ProgramFile> read_include(std::string_view program, std::string_view name) {
  const std::string folder(dos::split_last(program).first), file = with_extension(name);
  for (std::string_view tail = dos::without_letter(file);;) {
    for (const std::string& guess : {folder + std::string(tail), std::string(tail)}) {
      const dos::Drive::Location location = drive().to_read(guess);
      if (location.fault == dos::Fault::none) return read_source(location.source());
    }
    const std::size_t end = tail.find_first_of(dos::dos_separators);
    if (end == std::string_view::npos) return std::nullopt;
    tail.remove_prefix(end + 1);
  }
}

}  // namespace qb::detail

void qb::CHAIN(Text file) { detail::hand_over(detail::view_of(file), true); }

void qb::RUN(Text file) { detail::hand_over(detail::view_of(file), false); }
