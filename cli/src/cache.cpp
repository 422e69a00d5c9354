#include "cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <optional>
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
  if (base && make_usable(*base / "retrace")) return *base / "retrace";
  fs::path last_resort =
      from_environment("TMPDIR").value_or("/tmp") / fmt::format("retrace-{}", platform::user_id());
  // What is in the cache gets run, so a folder in /tmp must be closed to everyone else.
  if (make_usable(last_resort) && platform::is_private(last_resort)) return last_resort;
  throw Failure("found no folder for compiled programs; set RETRACE_CACHE to one");
}

/// FNV-1a from both ends, for 128 bits. It guards against accidents; the cache is the user's own.
template <class Iterator>
std::uint64_t hash(Iterator first, Iterator last) {
  std::uint64_t sum = 0xCBF29CE484222325;
  for (; first != last; ++first) sum = (sum ^ static_cast<unsigned char>(*first)) * 0x100000001B3;
  return sum;
}

constexpr std::size_t seal_size = 16;

std::string seal_for(std::string_view program) {
  return fmt::format("{:016x}", hash(program.begin(), program.end()));
}

/// The loader ignores what follows a program.
void seal(const fs::path& program) {
  const std::string checksum = seal_for(contents_of(program));
  if (std::ofstream(program, std::ios::binary | std::ios::app) << checksum << std::flush) return;
  const char* reason = std::strerror(errno);
  throw Failure(fmt::format("cannot write {}: {}", program.string(), reason));
}

bool is_sound(const fs::path& entry) {
  const std::string bytes = contents_of(entry);
  return bytes.size() > seal_size && platform::may_execute(entry) &&
         bytes.ends_with(seal_for({bytes.data(), bytes.size() - seal_size}));
}

}  // namespace

std::string contents_of(const fs::path& file) {
  std::error_code error;
  const auto size = fs::file_size(file, error);
  std::string bytes(error ? 0 : size, '\0');
  if (!bytes.empty() && !std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
  return bytes;
}

Workshop::Workshop(const Cache& cache)
    : path(platform::make_unique_folder(cache.folder() / workshop_prefix)) {}

Workshop::~Workshop() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

Cache::Cache() : folder_(fs::absolute(choose_folder())) {}

fs::path Cache::program_of(std::string_view ingredients, const Maker& make) const {
  fs::path entry =
      folder_ / fmt::format("{}{:016x}{:016x}", entry_prefix, hash(ingredients.begin(), ingredients.end()),
                            hash(ingredients.rbegin(), ingredients.rend()));
  std::error_code ignored;
  fs::last_write_time(entry, Clock::now(), ignored);
  if (is_sound(entry)) return entry;

  const Workshop workshop(*this);
  const fs::path program = workshop.path / "program";
  make(program);
  seal(program);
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
