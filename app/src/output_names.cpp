#include "output_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/host/output_file.hpp>
#include <retrace/host/png.hpp>

#include "files/dos_name.hpp"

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

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : real.has_filename() ? real : real.parent_path();
}

/// Any number of outputs may go to /dev/null.
bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return !fs::is_character_file(a, ignored) &&
         (fs::equivalent(a, b, ignored) || real_path(a) == real_path(b));
}

/// Whether --frames would write to the file: by its own name, or through a link that is in the folder.
bool frames_replace(const fs::path& folder, const fs::path& file) {
  const fs::path real = real_path(file);
  if (retrace::FrameFolder::names_frame(real) && is_same_file(real.parent_path(), folder)) return true;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (retrace::FrameFolder::names_frame(*entry) && is_same_file(*entry, file)) return true;
  }
  return false;
}

bool replaces(const Recording& output, const fs::path& file) {
  return is_same_file(output.path, file) || (output.extension.empty() && frames_replace(output.path, file));
}

/// --frames comes last, since only it can replace a file of another name.
std::vector<Recording> outputs_of(const Options& options) {
  std::vector<Recording> outputs;
  if (options.screenshot) outputs.push_back({"--screenshot", *options.screenshot, ".png"});
  if (options.record) outputs.push_back({"--record", *options.record, ".gif"});
  if (options.wav) outputs.push_back({"--wav", *options.wav, ".wav"});
  if (options.trace) outputs.push_back({"--trace", *options.trace, ".csv"});
  if (options.frames) outputs.push_back({"--frames", *options.frames, ""});
  return outputs;
}

/// A name without an extension, such as /dev/stdout, promises nothing.
bool promises_another_format(const Recording& output) {
  return !output.extension.empty() && output.path.has_extension() &&
         in_capitals(output.path.extension().string()) != in_capitals(output.extension);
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
    if (promises_another_format(output)) {
      refuse(output, fmt::format("only a {} file can be written; name it so", output.extension));
    }
  }
}

}  // namespace qb::detail
