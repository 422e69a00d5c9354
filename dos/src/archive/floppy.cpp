// FAT12, as Microsoft's "FAT: General Overview of On-Disk Format" describes it, and the disks of DOS 1.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <retrace/emu/code_page.hpp>

#include "archive/contents.hpp"

namespace retrace::dos {
namespace {

constexpr std::size_t sector_size = 512, folder_entry_size = 32;
constexpr unsigned first_cluster = 2, most_clusters = 4084, last_of_chain = 0xFF8;

struct DiskLayout {
  std::size_t cluster_sectors, reserved_sectors, fat_count, root_entries, sectors, fat_sectors;

  std::size_t root_start() const { return (reserved_sectors + fat_count * fat_sectors) * sector_size; }
  std::size_t data_start() const {
    return root_start() + (root_entries * folder_entry_size + sector_size - 1) / sector_size * sector_size;
  }
  std::size_t cluster_size() const { return cluster_sectors * sector_size; }
  std::size_t clusters() const { return (sectors * sector_size - data_start()) / cluster_size(); }
  bool makes_sense() const {
    return std::has_single_bit(cluster_sectors) && reserved_sectors > 0 &&
           (fat_count == 1 || fat_count == 2) && root_entries > 0 && fat_sectors > 0 &&
           data_start() < sectors * sector_size && clusters() <= most_clusters;
  }
};

/// DOS 1 wrote no layout into the boot sector. The FAT's first byte then names the kind of disk.
DiskLayout layout_of(std::string_view bytes) {
  if (bytes.size() >= 2 * sector_size) {
    const Fields disk(bytes);
    const auto byte = [&](std::size_t at) { return static_cast<std::size_t>(disk.number(at, 1)); };
    const DiskLayout stated{byte(13), disk.word(14), byte(16), disk.word(17), disk.word(19), disk.word(22)};
    if (disk.word(11) == sector_size && stated.makes_sense()) return stated;
    switch (disk.number(sector_size, 3)) {
      case 0xFFFFFE: return {1, 1, 2, 64, 320, 1};
      case 0xFFFFFC: return {1, 1, 2, 64, 360, 2};
      case 0xFFFFFF: return {2, 1, 2, 112, 640, 1};
      case 0xFFFFFD: return {2, 1, 2, 112, 720, 2};
      default: break;
    }
  }
  throw BadArchive("it is not the image of a DOS floppy, with a FAT12 file system");
}

std::string name_in(std::string_view entry) {
  const auto trimmed = [](std::string_view field) {
    return std::string(field.substr(0, field.find_last_not_of(' ') + 1));
  };
  std::string name = trimmed(entry.substr(0, 8));
  if (name.starts_with('\5')) name[0] = '\xE5';  // which itself marks a deleted file
  if (const std::string extension = trimmed(entry.substr(8, 3)); !extension.empty())
    name.append(".").append(extension);
  return code_page::to_utf8(name);
}

class FloppyReader {
 public:
  FloppyReader(std::string_view bytes, const ArchiveLimits& limits)
      : disk_(bytes), layout_(layout_of(bytes)), contents_(limits) {}

  std::vector<ArchivedFile> read() {
    read_folder("", disk_.part(layout_.root_start(), layout_.root_entries * folder_entry_size));
    return contents_.take();
  }

 private:
  void read_folder(const std::string& folder, std::string_view entries) {
    constexpr unsigned is_label = 0x08, is_folder = 0x10;  // the parts of a long name count as labels
    for (; entries.size() >= folder_entry_size && entries[0] != 0; entries.remove_prefix(folder_entry_size)) {
      const Fields entry(entries);
      const std::uint64_t attributes = entry.number(11, 1);
      if (entries[0] == '\xE5' || entries[0] == '.' || (attributes & is_label) != 0) continue;
      const std::string path = folder + name_in(entries);
      if ((attributes & is_folder) != 0) {
        if (contents_.add(path + '/', 0, entry.date(22)) != nullptr)
          read_folder(path + '/', chain(path, entry.word(26), SIZE_MAX));
      } else if (ArchivedFile* file = contents_.add(path, entry.number(28, 4), entry.date(22))) {
        const auto size = static_cast<std::size_t>(entry.number(28, 4));
        file->bytes = chain(path, entry.word(26), size);
        if (file->bytes.size() < size)
          throw BadArchive(fmt::format("{} is damaged: the disk has only a part of it", path));
      }
    }
  }

  /// No cluster is read twice, so neither a file nor a folder can lead in a circle.
  std::string chain(const std::string& path, unsigned cluster, std::size_t size) {
    std::string bytes;
    while (bytes.size() < size && cluster < last_of_chain) {
      if (cluster - first_cluster >= layout_.clusters() || is_read_[cluster])
        throw BadArchive(fmt::format("{} is damaged: its chain of clusters is broken", path));
      is_read_[cluster] = true;
      bytes += disk_.part(layout_.data_start() + (cluster - first_cluster) * layout_.cluster_size(),
                          std::min(layout_.cluster_size(), size - bytes.size()));
      cluster =
          disk_.word(layout_.reserved_sectors * sector_size + cluster * 3 / 2) >> (cluster % 2 * 4) & 0xFFF;
    }
    return bytes;
  }

  Fields disk_;
  DiskLayout layout_;
  Contents contents_;
  std::vector<bool> is_read_ = std::vector<bool>(first_cluster + most_clusters);
};

}  // namespace

std::vector<ArchivedFile> read_floppy_image(std::string_view bytes, const ArchiveLimits& limits) {
  return FloppyReader(bytes, limits).read();
}

}  // namespace retrace::dos
