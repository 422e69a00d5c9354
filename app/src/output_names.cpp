#include "output_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/host/output_file.hpp>
#include <retrace/host/png.hpp>

#include "record/output_name.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

struct Recording {
  std::string_view option;
  fs::path path;
  std::string_view extension;
};

[[noreturn]] void refuse(const Recording& output, std::string_view reason) {
  throw retrace::HostError(fmt::format("{} {}: {}", output.option, output.path.string(), reason));
}

/// Whether --frames would write to the file: by its own name, or through a link that is in the folder.
bool frames_replace(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
  if (retrace::FrameFolder::names_frame(real) && retrace::is_same_place(real.parent_path(), folder))
    return true;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (retrace::FrameFolder::names_frame(*entry) && retrace::is_same_place(*entry, file)) return true;
  }
  return false;
}

bool replaces(const Recording& output, const fs::path& file) {
  return retrace::is_same_place(output.path, file) ||
         (output.extension.empty() && frames_replace(output.path, file));
}

/// The format that the name asks of --record.
std::string_view clip_extension(const fs::path& name) {
  const std::string extension = retrace::extension_of(name);
  for (const std::string_view known : {".gif", ".mp4", ".webm"}) {
    if (extension == known) return known;
  }
  return ".gif";
}

/// --frames comes last, since only it can replace a file of another name.
std::vector<Recording> outputs_of(const Options& options) {
  std::vector<Recording> outputs;
  if (options.screenshot) outputs.push_back({"--screenshot", *options.screenshot, ".png"});
  if (options.record) outputs.push_back({"--record", *options.record, clip_extension(*options.record)});
  if (options.wav) outputs.push_back({"--wav", *options.wav, ".wav"});
  if (options.trace) outputs.push_back({"--trace", *options.trace, ".csv"});
  if (options.frames) outputs.push_back({"--frames", *options.frames, ""});
  return outputs;
}

}  // namespace

void check_output_names(const Options& options) {
  const std::vector<Recording> outputs = outputs_of(options);
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    for (const fs::path& source : options.sources) {
      if (replaces(*output, source)) refuse(*output, "this would replace the source " + source.string());
    }
    if (options.executable.has_parent_path() && replaces(*output, options.executable)) {
      refuse(*output, "this would replace the program itself");
    }
    for (auto other = outputs.begin(); other != output; ++other) {
      if (replaces(*output, other->path)) {
        refuse(*output, fmt::format("this would replace {} {}", other->option, other->path.string()));
      }
    }
  }
  for (const Recording& output : outputs) {
    if (output.option == "--record" && output.path.has_extension() &&
        retrace::extension_of(output.path) != output.extension) {
      refuse(output, "only a .gif file, an .mp4 or a .webm can be written; name it so");
    }
    if (!output.extension.empty()) retrace::require_extension(output.option, output.path, {output.extension});
  }
}

}  // namespace qb::detail
