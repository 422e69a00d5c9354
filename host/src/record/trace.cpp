#include <fmt/format.h>

#include <retrace/emu/machine.hpp>
#include <retrace/host/trace.hpp>

#include "pages.hpp"

namespace retrace {

TraceRecorder::TraceRecorder(const std::filesystem::path& path) : file_(path) {
  file_.write("seconds,event,value,page\n");
}

Time TraceRecorder::poll(Machine& machine) {
  machine_ = &machine;
  machine.scan_from(machine.now());
  return never;
}

void TraceRecorder::noticed(const Event& event) {
  static constexpr std::array names{"tick", "retrace", "flip-asked", "flip-shown"};
  const bool flip = event.kind == Event::flip_asked || event.kind == Event::flip_shown;
  const std::string page = flip ? std::to_string(Pages(machine_->bios_data()).holding(event.value)) : "";
  file_.write(fmt::format("{:.6f},{},{},{}\n", to_seconds(event.time), names[event.kind], event.value, page));
}

}  // namespace retrace
