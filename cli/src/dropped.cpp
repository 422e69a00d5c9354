// What the command does with no verb, as when a file is dropped on it.
#include <fmt/format.h>

#include <retrace/dos/fingerprint.hpp>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/run_program.hpp>
#include <retrace/language/load.hpp>

#include "disk.hpp"
#include "verbs.hpp"

namespace retrace::cli {

namespace fs = std::filesystem;

int open_dropped(const fs::path& dropped) {
  const fs::path place = dos::existing_path(dropped);
  if (!is_disk(place)) {
    current_path(place.parent_path());  // a file manager's current folder may be any
    return run({place.filename()}, std::nullopt, {});
  }
  if (programs_in(OriginalDisk(place).folder()).size() == 1) return run({place}, std::nullopt, {});
  if (platform::state_folder().empty())
    throw Failure(fmt::format("name a place for its gallery: retrace gallery {} -o SITE", dropped.string()));
  const fs::path site = platform::state_folder() / "galleries" / fingerprint_of(place.string()).substr(0, 16);
  if (const int status = gallery(place, site); status != 0) return status;
  if (!platform::open_in_browser(site / "index.html"))
    throw Failure(fmt::format("no browser answers; open {} yourself", (site / "index.html").string()));
  return 0;
}

int welcome() {
  static constexpr unsigned char planets[] = {
#include "planets.bas.inc"
  };
  fmt::print(
      "This is Retrace, which runs QBasic programs as they ran under MS-DOS.\n\n"
      "  Drop a .BAS file on retrace.exe to run it.\n"
      "  Drop a folder, a zip or a floppy image on it to see all its programs.\n"
      "  For more, type `retrace --help` in a terminal, or read README.md.\n\n"
      "Meanwhile, here are some planets. F12 looks inside, and Esc ends.\n");
  std::fflush(stdout);
  const auto loaded =
      language::load_text({reinterpret_cast<const char*>(planets), sizeof planets}, "PLANETS.BAS");
  const platform::SignalGuard signals;
  return host::run_program({.name = "Drop a .BAS file, a folder or a zip on retrace.exe"},
                           runner::interpreted(*loaded.program));
}

}  // namespace retrace::cli
