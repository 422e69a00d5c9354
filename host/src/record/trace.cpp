#include <fmt/format.h>

#include <retrace/emu/machine.hpp>
#include <retrace/host/trace.hpp>

#include <retrace/emu/pages.hpp>

namespace retrace {

TraceRecorder::TraceRecorder(const std::filesystem::path& path, Observers& observers)
    : file_(path), machine_(observers.machine()) {
  file_.write("seconds,event,value,page\n");
  observers.attach(*this);
  observers.scan_from(machine_.now());
}

void TraceRecorder::noticed(const Event& event) {
  static constexpr std::array names{"tick", "retrace", "flip-asked", "flip-shown"};
  const bool flip = event.kind == Event::flip_asked || event.kind == Event::flip_shown;
  const std::string page = flip ? std::to_string(Pages(machine_.bios_data()).holding(event.value)) : "";
  file_.write(fmt::format("{:.6f},{},{},{}\n", to_seconds(event.time), names[event.kind], event.value, page));
}

}  // namespace retrace
