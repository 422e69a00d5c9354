#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "files.hpp"
#include "platform/file_system.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

void refuse_to_overwrite(const fs::path& output, const porter::Port& ported) {
  std::error_code ignored;
  for (const fs::path& input : ported.inputs) {
    if (fs::equivalent(input, output, ignored))
      throw Failure(fmt::format("-o {} would overwrite the source", output.string()));
  }
  if (output.extension() == ".bas" || output.extension() == ".BAS") {
    throw Failure(fmt::format("-o {} names a BASIC file; the output is C++", output.string()));
  }
}

/// The old file stays whole until the new one is.
void replace_file(const fs::path& output, std::string_view text) {
  std::error_code error;
  const auto old = fs::status(output, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_file(output, text);  // a pipe or a device
  const fs::path target = fs::exists(old) ? fs::canonical(output) : output;
  const Doomed draft{target.parent_path() / fmt::format(".retrace-{}.tmp", process_id())};
  write_file(draft.path, text, output);
  if (fs::exists(old)) fs::permissions(draft.path, old.permissions(), error);
  fs::rename(draft.path, target, error);
  if (error) throw Failure(fmt::format("cannot write {}: {}", output.string(), error.message()));
}

}  // namespace

std::optional<porter::Port> port_or_complain(const fs::path& source, const porter::Options& options) {
  porter::Port ported = porter::port_file(source, options);
  for (const auto& error : ported.errors) fmt::print(stderr, "{}", to_string(error));
  if (!ported.errors.empty()) return std::nullopt;
  return ported;
}

int port(const fs::path& source, const fs::path& output, const porter::Options& options) {
  const auto ported = port_or_complain(source, options);
  if (!ported) return bad_usage;
  if (output.empty()) {
    const std::string& text = ported->cpp;
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return 0;
    throw Failure(fmt::format("cannot write the output: {}", std::strerror(errno)));
  }
  refuse_to_overwrite(output, *ported);
  replace_file(output, ported->cpp);
  return 0;
}

}  // namespace retrace::cli
