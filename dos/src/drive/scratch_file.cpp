#include "drive/scratch_file.hpp"

#include <algorithm>

namespace retrace::dos {

ScratchFile::ScratchFile(Storage::Path path, Storage::Path original, Room room)
    : path_(std::move(path)),
      original_(std::move(original)),
      room_(std::move(room)),
      size_(original_.empty() ? 0 : host_storage()->open(original_, Storage::Use::read)->size()) {}

void ScratchFile::cut(std::int64_t size) {
  const auto gone = std::erase_if(blocks_, [&](const auto& block) { return block.first >= size; });
  *room_ += static_cast<std::int64_t>(gone) * block_size;
  if (const auto last = blocks_.find(size - size % block_size); last != blocks_.end())
    std::fill(last->second.begin() + size % block_size, last->second.end(), '\0');
  kept_of_original_ = std::min(kept_of_original_, size);
  size_ = size;
}

/// Beyond the original's end this gives NULs. The file is not kept open, since a run may use more files than
/// a process can have open.
std::string ScratchFile::read_original(std::int64_t position, std::int64_t count) const {
  std::string bytes;
  const std::int64_t kept = std::min(count, kept_of_original_ - position);
  if (kept > 0)
    bytes =
        host_storage()->open(original_, Storage::Use::read)->read(position, static_cast<std::size_t>(kept));
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

std::string ScratchFile::read(std::int64_t position, std::size_t count) {
  const std::int64_t end = std::min(size_, position + static_cast<std::int64_t>(count));
  std::string bytes;
  while (position < end) {
    const auto block = blocks_.lower_bound(position - position % block_size);
    const std::int64_t start = block == blocks_.end() ? end : std::min(block->first, end);
    const std::string part = start > position
                                 ? read_original(position, start - position)
                                 : block->second.substr(static_cast<std::size_t>(position - start),
                                                        static_cast<std::size_t>(end - position));
    bytes += part;
    position += std::ssize(part);
  }
  return bytes;
}

std::string& ScratchFile::block_to_write(std::int64_t start) {
  if (const auto found = blocks_.find(start); found != blocks_.end()) return found->second;
  if (*room_ < block_size) fail_about(Fault::disk_full, path_);
  std::string& block = blocks_.emplace(start, read_original(start, block_size)).first->second;
  *room_ -= block_size;
  return block;
}

void ScratchFile::write(std::int64_t position, std::string_view bytes) {
  while (!bytes.empty()) {
    const int offset = static_cast<int>(position % block_size);
    const std::string_view part = bytes.substr(0, static_cast<std::size_t>(block_size - offset));
    block_to_write(position - offset).replace(offset, part.size(), part);
    bytes.remove_prefix(part.size());
    position += std::ssize(part);
    size_ = std::max(size_, position);
  }
}

}  // namespace retrace::dos
