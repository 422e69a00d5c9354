#include "run/output_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/host/output_file.hpp>
#include <retrace/host/png.hpp>

#include <retrace/host/file_system.hpp>
#include <retrace/host/output_name.hpp>

namespace retrace::host {
namespace {

namespace fs = std::filesystem;

struct OutputName {
  std::string_view option;
  fs::path path;
  std::string_view extension;
};

[[noreturn]] void refuse(const OutputName& output, std::string_view reason) {
  throw HostError(fmt::format("{} {}: {}", output.option, output.path.string(), reason));
}

/// Whether --frames would write to the file: by its own name, or through a link that is in the folder.
bool frames_replace(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
  if (FrameFolder::names_frame(real) && is_same_place(real.parent_path(), folder)) return true;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (FrameFolder::names_frame(*entry) && is_same_place(*entry, file)) return true;
  }
  return false;
}

bool replaces(const OutputName& output, const fs::path& file) {
  return is_same_place(output.path, file) || (output.extension.empty() && frames_replace(output.path, file));
}

/// The format that the name asks of --record.
std::string_view clip_extension(const fs::path& name) {
  const std::string extension = extension_of(name);
  for (const std::string_view known : {".gif", ".mp4", ".webm"}) {
    if (extension == known) return known;
  }
  return ".gif";
}

/// --frames comes last, since only it can replace a file of another name.
std::vector<OutputName> outputs_of(const CommandLine& options) {
  std::vector<OutputName> outputs;
  if (options.screenshot) outputs.push_back({"--screenshot", *options.screenshot, ".png"});
  if (options.record) outputs.push_back({"--record", *options.record, clip_extension(*options.record)});
  if (options.wav) outputs.push_back({"--wav", *options.wav, ".wav"});
  if (options.trace) outputs.push_back({"--trace", *options.trace, ".csv"});
  if (options.record_input) outputs.push_back({"--record-input", *options.record_input, ".json"});
  if (options.frames) outputs.push_back({"--frames", *options.frames, ""});
  return outputs;
}

}  // namespace

void check_output_names(const CommandLine& options, std::span<const std::filesystem::path> sources) {
  const std::vector<OutputName> outputs = outputs_of(options);
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    for (const fs::path& source : sources) {
      if (replaces(*output, source)) refuse(*output, "this would replace the source " + source.string());
    }
    if (replaces(*output, platform::own_file())) {
      refuse(*output, "this would replace the program itself");
    }
    if (options.replay && replaces(*output, *options.replay))
      refuse(*output, "this would replace the recording that is replayed");
    for (auto other = outputs.begin(); other != output; ++other) {
      if (replaces(*output, other->path)) {
        refuse(*output, fmt::format("this would replace {} {}", other->option, other->path.string()));
      }
    }
  }
  for (const OutputName& output : outputs) {
    if (output.option == "--record" && output.path.has_extension() &&
        extension_of(output.path) != output.extension) {
      refuse(output, "only a .gif file, an .mp4 or a .webm can be written; name it so");
    }
    if (!output.extension.empty()) require_extension(output.option, output.path, {output.extension});
  }
}

}  // namespace retrace::host
