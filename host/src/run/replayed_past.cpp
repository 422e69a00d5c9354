#include "run/replayed_past.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <retrace/emu/code_page.hpp>
#include <retrace/host/child.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/png.hpp>
#include <retrace/host/temporary_folder.hpp>
#include <retrace/runner/host_error.hpp>

#include "window/error_panel.hpp"

namespace retrace::host {

void ReplayedPast::go_to(Time time) {
  playback_.pause();
  wanted_ = std::clamp(time, Time{1}, end());
  asked_at_ = end();
  picture_.reset();
}

// It replays only now, so that the keys and moves of the mouse since the last picture need one replay
// together.
const Image* ReplayedPast::picture() {
  if (!is_looking_back()) return nullptr;
  if (picture_) return &*picture_;
  try {
    picture_ = replay(TemporaryFolder().path);
  } catch (const std::runtime_error& failure) {
    picture_ =
        notice_panel(code_page::from_utf8(fmt::format("The past cannot be shown: {}", failure.what())), 1280);
  }
  return &*picture_;
}

Image ReplayedPast::replay(const std::filesystem::path& folder) const {
  const std::filesystem::path input = folder / "input.json", xray = folder / "xray.png";
  runner::Recording recording = run_.recording();
  recording.end = end();
  recording.ending = runner::Recording::Ending::stopped;
  std::ofstream(input) << to_json(recording);

  const runner::Options& options = run_.options();
  std::vector<std::string> command{platform::own_file().string(),
                                   "--quiet",
                                   "--xray",
                                   "--replay",
                                   input.string(),
                                   "--screenshot",
                                   xray.string(),
                                   "--seconds",
                                   fmt::format("{:.9f}", to_seconds(wanted_))};
  if (options.drive) command.insert(command.end(), {"--drive", options.drive->string()});
  if (options.starts_in_own_folder) command.emplace_back("--start-in-own-folder");
  for (const auto& [dos_folder, host_folder] : options.mounts)
    command.insert(command.end(), {"--mount", fmt::format("{}={}", dos_folder, host_folder.string())});
  const std::string said = platform::PipedChild(command).finish().output;
  if (!exists(xray) || said.find("the replay may differ") != said.npos) throw HostError(said);
  return decode_png(platform::contents_of(xray));
}

}  // namespace retrace::host
