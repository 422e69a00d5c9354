#include <fmt/format.h>

#include <cstdio>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>

#include "record/output_name.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

void check_output_name(const fs::path& output, const porter::Port& ported) {
  for (const fs::path& input : ported.inputs) {
    if (is_same_place(input, output))
      throw Failure(fmt::format("-o {} would overwrite the source", output.string()));
  }
  require_extension("-o", output, {".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h"});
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
    std::fwrite(ported->cpp.data(), 1, ported->cpp.size(), stdout);
    return 0;
  }
  check_output_name(output, *ported);
  const platform::SignalGuard signals;  // so that no draft is left behind
  OutputFile file(output);
  file.write(ported->cpp);
  file.commit();
  return 0;
}

}  // namespace retrace::cli
