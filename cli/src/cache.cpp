#include "cache.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "platform/file_system.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;
using Clock = fs::file_time_type::clock;

constexpr std::size_t max_entries = 200;
constexpr std::uintmax_t max_bytes = 200 << 20;
constexpr std::chrono::hours workshop_lifetime{6};
constexpr std::string_view entry_prefix = "program-", workshop_prefix = "workshop-";

std::optional<fs::path> from_environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

bool make_usable(const fs::path& folder) {
  std::error_code ignored;
  if (fs::create_directories(folder, ignored)) fs::permissions(folder, fs::perms::owner_all, ignored);
  return fs::is_directory(folder, ignored) && may_write_in(folder);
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
  if (base && make_usable(*base / "retrace")) return *base / "retrace";
  fs::path last_resort = from_environment("TMPDIR").value_or("/tmp") / fmt::format("retrace-{}", user_id());
  // What is in the cache gets run, so a folder in /tmp must be closed to everyone else.
  if (make_usable(last_resort) && is_private(last_resort)) return last_resort;
  throw Failure("found no folder for compiled programs; set RETRACE_CACHE to one");
}

/// FNV-1a from both ends, for 128 bits. It guards against accidents; the cache is the user's own.
template <class Iterator>
std::uint64_t hash(Iterator first, Iterator last) {
  std::uint64_t sum = 0xCBF29CE484222325;
  for (; first != last; ++first) sum = (sum ^ static_cast<unsigned char>(*first)) * 0x100000001B3;
  return sum;
}

}  // namespace

Cache::Cache() : folder_(fs::absolute(choose_folder())) {}

fs::path Cache::entry_for(std::string_view ingredients) const {
  return folder_ / fmt::format("{}{:016x}{:016x}", entry_prefix, hash(ingredients.begin(), ingredients.end()),
                               hash(ingredients.rbegin(), ingredients.rend()));
}

bool Cache::use(const fs::path& entry) {
  std::error_code error;
  fs::last_write_time(entry, Clock::now(), error);
  return fs::file_size(entry, error) > 0 && !error && may_execute(entry);
}

fs::path Cache::make_workshop() const {
  if (const auto workshop = make_unique_folder(folder_ / workshop_prefix)) return *workshop;
  const char* reason = std::strerror(errno);
  throw Failure(fmt::format("cannot write in {}: {}", folder_.string(), reason));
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
    if (name.starts_with(workshop_prefix) && Clock::now() - used > workshop_lifetime)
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
