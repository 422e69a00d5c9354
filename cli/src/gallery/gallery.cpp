#include <fmt/format.h>

#include <atomic>
#include <future>
#include <mutex>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/language/words.hpp>
#include <thread>

#include "disk.hpp"
#include "gallery/site.hpp"
#include "progress.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;
using lab::GalleryEntry;

std::vector<GalleryEntry> add_cards(Site& site, const fs::path& folder,
                                    const std::vector<fs::path>& programs) {
  Progress progress(fmt::format("trying {} programs", programs.size()));
  std::vector<GalleryEntry> entries;
  std::mutex mutex;
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = 0; (index = next++) < programs.size() && !platform::interrupted();) {
      GalleryCard card = card_of(folder, programs[index]);
      const std::scoped_lock lock(mutex);
      entries.push_back(site.add(std::move(card)));
      progress.reached(fmt::format("{} done", entries.size()));
    }
  };
  std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return entries;
}

void print_published(const Site& site, const fs::path& folder, const std::vector<GalleryEntry>& entries) {
  std::set<fs::path> others;
  for (const auto& [file, name] : site.published()) others.insert(file.lexically_relative(folder));
  std::size_t programs = 0;
  for (const GalleryEntry& entry : entries) programs += entry.player.empty() ? 0 : others.erase(entry.path);
  fmt::print("Published: the source of {} program{}, and {}\n", programs, programs == 1 ? "" : "s",
             others.empty() ? "no other file." : "these files that they use:");
  for (const fs::path& file : others)
    fmt::print("{:>10}  {}\n", file_size(folder / file), language::visible(file.generic_string()));
}

void print_tally(const std::vector<GalleryEntry>& entries) {
  using Status = GalleryEntry::Status;
  for (const GalleryEntry& entry : entries) {
    if (entry.status != Status::runs)
      fmt::print("{}\n", language::visible(fmt::format("{}: {}", entry.path, entry.message)));
  }
  const auto count = [&](Status status) {
    return std::ranges::count(entries, status, &GalleryEntry::status);
  };
  fmt::print("{} program{}: {} run, {} stop with an error, {} cannot start.\n", entries.size(),
             entries.size() == 1 ? "" : "s", count(Status::runs), count(Status::error),
             count(Status::refused));
}

}  // namespace

int gallery(const fs::path& source, const fs::path& site_folder) {
  const platform::SignalGuard signals;
  const OriginalDisk disk(source);
  const fs::path folder = dos::existing_path(disk.folder());
  const std::vector<fs::path> programs = programs_in(folder);
  if (programs.empty()) throw Failure(fmt::format("{} holds no .BAS file", source.string()));
  Site site(site_folder, source);
  std::vector<GalleryEntry> entries = add_cards(site, folder, programs);
  if (platform::interrupted()) {
    fmt::print(stderr, "retrace: interrupted; {} is unfinished until you run this again\n",
               site_folder.string());
    return interrupted;
  }
  arrange(entries);
  site.finish(dos::existing_path(source).filename().string(), entries);
  print_published(site, folder, entries);
  fmt::print("Open {} in a browser, or put the whole folder on a web host.\n",
             (site_folder / "index.html").string());
  print_tally(entries);
  return 0;
}

}  // namespace retrace::cli
