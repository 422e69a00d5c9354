#include <fmt/format.h>

#include <retrace/dos/dos_name.hpp>
#include <retrace/runner/host_error.hpp>
#include <retrace/runner/options.hpp>

namespace retrace::runner {
namespace {

template <class T>
T or_complain(std::optional<T> value, std::string_view option, std::string_view given,
              std::string_view expected) {
  if (!value) throw HostError(fmt::format("{}: '{}' is not {}", option, given, expected));
  return *value;
}

}  // namespace

std::vector<std::filesystem::path> folders_of_drive(const Options& options) {
  std::vector<std::filesystem::path> folders{options.drive.value_or(".")};
  for (const qb::Mount& mount : options.mounts) folders.push_back(mount.folder);
  return folders;
}

void choose_adapter(Setup& setup, std::string_view name) {
  const std::string capitals = dos::in_capitals(name);
  if (capitals != "AUTO" && capitals != "EGA" && capitals != "VGA")
    throw HostError(fmt::format("--adapter: '{}' is not ega, vga or auto", name));
  setup.adapter = capitals == "VGA" ? Adapter::vga : Adapter::ega;
  setup.fits_vga_on_demand = capitals == "AUTO";
}

void SetupNames::apply_to(Options& options) const {
  Setup& setup = options.setup;
  setup.cpu = or_complain(Cpu::parse(cpu), "--cpu", cpu,
                          fmt::format("xt, at, 386, 486, p3 or a number from 1 to {}", Cpu::fastest));
  choose_adapter(setup, adapter);
  options.cures =
      or_complain(Cures::parse(cures), "--cure", cures, "a list of timer, flicker and flip, or none");
  if (clock)
    setup.boot_tick =
        or_complain(parse_time_of_day(*clock), "--clock", *clock, "a time from 00:00:00 to 23:59:59");
}

void set_boot_time(Setup& setup, LocalTime time) {
  const auto since_1970 = time.time_since_epoch();
  const auto days = std::chrono::floor<std::chrono::days>(since_1970);
  setup.boot_date = std::chrono::sys_days{days};
  setup.boot_tick = std::min(ticks_from_hundredths((since_1970 - days).count() / 10), ticks_per_day - 1);
}

}  // namespace retrace::runner
