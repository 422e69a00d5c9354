// What host/src/platform and host/src/record have, for a browser: no signals, other programs, debug
// information or image libraries.
#include <retrace/host/inspector.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/png.hpp>
#include <retrace/host/process.hpp>
#include <retrace/host/recorder.hpp>

#include "platform/child.hpp"
#include "platform/stop_deadline.hpp"
#include "record/clip.hpp"
#include "undo/journal.hpp"

namespace retrace {
namespace {

[[noreturn]] void refuse_pictures() { throw HostError("pictures cannot be saved in a browser"); }

}  // namespace

// NOLINTBEGIN(performance-*): the declarations suit the native functions
platform::SignalGuard::SignalGuard() = default;
platform::SignalGuard::~SignalGuard() {}
platform::StopDeadline::StopDeadline() = default;
platform::StopDeadline::~StopDeadline() {}
bool platform::interrupted() { return false; }

std::optional<std::filesystem::path> platform::find_program(const std::string& /*name*/) { return {}; }
void platform::capture_callers(std::span<void*> /*callers*/) noexcept {}
std::vector<platform::SourceLine> platform::source_lines(std::span<void* const> /*callers*/) { return {}; }
bool platform::has_static_storage(const void* /*address*/) { return false; }
std::unique_ptr<Inspector> inspect_compiled_program(std::vector<std::filesystem::path> /*sources*/) {
  return {};
}

// The page keeps the old files itself.
std::unique_ptr<undo::RunJournal> undo::RunJournal::open(const std::filesystem::path& /*drive*/,
                                                         const std::string& /*program*/) {
  return {};
}

std::string encode_png(const Image& /*image*/) { refuse_pictures(); }
FrameFolder::FrameFolder(std::filesystem::path /*folder*/) { refuse_pictures(); }
bool FrameFolder::names_frame(const std::filesystem::path& /*file*/) { return false; }
void FrameFolder::take(const Picture& /*picture*/) {}
Recorder::Recorder(Machine& machine) : machine_(machine) {}
Recorder::~Recorder() = default;
void Recorder::start(const std::filesystem::path& /*file*/) { refuse_pictures(); }
void Recorder::stop() {}
void Recorder::take(const Picture& /*picture*/) {}
void Recorder::sounded(const Tone& /*tone*/) {}
// NOLINTEND(performance-*)

}  // namespace retrace
