#include "gallery/likeness.hpp"

#include <algorithm>
#include <retrace/dos/fingerprint.hpp>
#include <retrace/lab/gallery/entry.hpp>
#include <retrace/language/words.hpp>
#include <set>
#include <tuple>

namespace retrace::lab {
namespace {

constexpr std::size_t hashes_kept = 64;
// Of the lines that either has. Lower, two small programs with the same five lines around their one formula
// would count as one.
constexpr double least_shared = 0.7;

// The smallest hashes of both together are a fair sample of their lines (a "bottom-k" sketch).
bool are_alike(const std::vector<std::uint32_t>& one, const std::vector<std::uint32_t>& other) {
  std::size_t sampled = 0, shared = 0;
  for (auto a = one.begin(), b = other.begin(); sampled < hashes_kept && (a != one.end() || b != other.end());
       ++sampled) {
    const bool takes_a = b == other.end() || (a != one.end() && *a <= *b);
    const bool takes_b = a == one.end() || (b != other.end() && *b <= *a);
    a += takes_a ? 1 : 0;
    b += takes_b ? 1 : 0;
    shared += takes_a && takes_b ? 1 : 0;
  }
  return shared > 0 && static_cast<double>(shared) >= least_shared * static_cast<double>(sampled);
}

}  // namespace

std::vector<std::uint32_t> smallest_line_hashes(const std::vector<std::string>& lines) {
  std::set<std::uint32_t> hashes;
  for (const std::string& line : lines) {
    std::string text = language::to_upper(line);
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
    text.erase(0, text.find_first_not_of("0123456789"));
    if (!text.empty())
      hashes.insert(static_cast<std::uint32_t>(std::stoul(fingerprint_of(text).substr(0, 8), nullptr, 16)));
  }
  return {hashes.begin(), std::next(hashes.begin(), static_cast<int>(std::min(hashes.size(), hashes_kept)))};
}

void arrange(std::vector<GalleryEntry>& entries) {
  using Status = GalleryEntry::Status;
  std::ranges::sort(entries, {}, [](const GalleryEntry& entry) {
    return std::tuple(entry.status == Status::refused, entry.status == Status::error, -entry.score,
                      std::string_view(entry.path));
  });
  std::vector<std::vector<GalleryEntry>> groups;
  for (GalleryEntry& entry : entries) {
    auto group = std::ranges::find_if(
        groups, [&](const auto& each) { return are_alike(each[0].line_hashes, entry.line_hashes); });
    if (group == groups.end()) {
      group = groups.emplace(group);
    } else {
      entry.similar_to = group->front().path;
    }
    group->push_back(std::move(entry));
  }
  entries.clear();
  for (auto& group : groups) std::ranges::move(group, std::back_inserter(entries));
}

}  // namespace retrace::lab
