#include <csignal>

#include "cache.hpp"
#include "files.hpp"
#include "platform/process.hpp"
#include "toolchain.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

fs::path build(const std::string& cpp, bool optimize, const std::string& name) {
  const Toolchain toolchain(optimize);
  const Cache cache;
  // The C++ stands for the source and its includes. An error's line is sought from the folder of the compile.
  fs::path entry = cache.entry_for(toolchain.identity() + fs::current_path().string() + cpp);
  if (Cache::use(entry)) return entry;

  const Doomed workshop(cache.make_workshop());
  write_file(workshop.path / "port.cpp", cpp);
  toolchain.compile(workshop.path / "port.cpp", workshop.path / "program", name);
  fs::rename(workshop.path / "program", entry);
  cache.prune();
  return entry;
}

}  // namespace

int run(const fs::path& source, bool optimize, const std::vector<std::string>& program_options) {
  const auto ported = port_or_complain(source, {.line_directives = true});
  if (!ported) return bad_usage;
  std::vector<std::string> words{source.filename().string()};
  words.insert(words.end(), program_options.begin(), program_options.end());
  try {
    become(build(ported->cpp, optimize, words[0]), words);
  } catch (const Interrupted& by) {
    std::raise(by.signal);
    return 128 + by.signal;
  }
}

}  // namespace retrace::cli
