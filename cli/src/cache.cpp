#include "cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <optional>
#include <vector>

#include <retrace/dos/fingerprint.hpp>
#include <retrace/host/file_system.hpp>
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;
using Clock = fs::file_time_type::clock;

constexpr std::size_t max_entries = 200;
constexpr std::uintmax_t max_bytes = 200 << 20;
constexpr std::chrono::hours build_folder_lifetime{6};
constexpr std::string_view entry_prefix = "program-", build_prefix = "build-";

std::optional<fs::path> from_environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

bool make_usable(const fs::path& folder) {
  std::error_code ignored;
  if (fs::create_directories(folder, ignored)) fs::permissions(folder, fs::perms::owner_all, ignored);
  return fs::is_directory(folder, ignored) && platform::may_write_in(folder);
}

fs::path choose_folder() {
  if (const auto chosen = from_environment("RETRACE_CACHE")) {
    if (make_usable(*chosen)) return *chosen;
    throw Failure(
        fmt::format("RETRACE_CACHE names {}, which is not a folder that can be written", chosen->string()));
  }
  auto base = from_environment("XDG_CACHE_HOME");
  if (const auto home = from_environment("HOME"); home && !(base && base->is_absolute()))
    base = *home / ".cache";
  if (!base) base = from_environment("LOCALAPPDATA");
  if (base && make_usable(*base / "retrace")) return *base / "retrace";
  fs::path last_resort =
      from_environment("TMPDIR").value_or("/tmp") / fmt::format("retrace-{}", platform::user_id());
  // What is in the cache gets run, so a folder in /tmp must be closed to everyone else.
  if (make_usable(last_resort) && platform::is_private(last_resort)) return last_resort;
  throw Failure("found no folder for compiled programs; set RETRACE_CACHE to one");
}

constexpr std::size_t checksum_size = 32;

/// The checksum can go at the end, because the loader ignores what follows a program.
void append_checksum(const fs::path& program) {
  const std::string checksum = fingerprint_of(platform::contents_of(program));
  if (std::ofstream(program, std::ios::binary | std::ios::app) << checksum << std::flush) return;
  const char* reason = std::strerror(errno);
  throw Failure(fmt::format("cannot write {}: {}", program.string(), reason));
}

bool has_good_checksum(const fs::path& entry) {
  const std::string bytes = platform::contents_of(entry);
  return bytes.size() > checksum_size && platform::may_execute(entry) &&
         bytes.ends_with(fingerprint_of({bytes.data(), bytes.size() - checksum_size}));
}

}  // namespace

TemporaryFolder Cache::build_folder() const { return TemporaryFolder(folder_ / build_prefix); }

Cache::Cache() : folder_(fs::absolute(choose_folder())) {}

fs::path Cache::program_of(std::string_view ingredients, std::string_view extension,
                           const Maker& make) const {
  fs::path entry = folder_ / fmt::format("{}{}{}", entry_prefix, fingerprint_of(ingredients), extension);
  std::error_code ignored;
  fs::last_write_time(entry, Clock::now(), ignored);
  if (has_good_checksum(entry)) return entry;

  const TemporaryFolder draft = build_folder();
  const fs::path program = draft.path / fmt::format("program{}", extension);
  make(program);
  append_checksum(program);
  fs::rename(program, entry);
  prune();
  return entry;
}

void Cache::prune() const {
  struct Entry {
    fs::file_time_type used;
    std::uintmax_t bytes;
    fs::path path;
  };
  std::vector<Entry> entries;
  std::error_code error;
  for (const auto& item : fs::directory_iterator(folder_, error)) {
    const std::string name = item.path().filename().string();
    const auto used = item.last_write_time(error);
    if (error) continue;  // another run has removed it
    if (name.starts_with(build_prefix) && Clock::now() - used > build_folder_lifetime)
      fs::remove_all(item.path(), error);
    if (!name.starts_with(entry_prefix)) continue;
    const auto bytes = item.file_size(error);
    if (!error) entries.push_back({used, bytes, item.path()});
  }
  std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.used > b.used; });
  std::uintmax_t total = 0;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    total += entries[i].bytes;
    if (i > 0 && (i >= max_entries || total > max_bytes)) fs::remove(entries[i].path, error);
  }
}

}  // namespace retrace::cli
