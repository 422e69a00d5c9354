// A file of a scratch drive: the blocks that were written, over a host file that is only read.
#pragma once

#include <map>

#include <retrace/dos/storage.hpp>

namespace retrace::dos {

class ScratchFile final : public Storage::File {
 public:
  /// The bytes that a drive has left. Files share it, since an open one may outlive its drive.
  using Room = std::shared_ptr<std::int64_t>;

  /// Without an original it is empty. Errors name the path.
  ScratchFile(Storage::Path path, Storage::Path original, Room room);
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() override { cut(0); }

  std::int64_t size() override { return size_; }
  std::string read(std::int64_t position, std::size_t count) override;
  void write(std::int64_t position, std::string_view bytes) override;
  void cut(std::int64_t size) override;
  void flush() override {}

 private:
  static constexpr std::int64_t block_size = 4096;

  std::string read_original(std::int64_t position, std::int64_t count) const;
  std::string& block_to_write(std::int64_t start);

  Storage::Path path_;
  Storage::Path original_;
  Room room_;
  std::int64_t size_;
  std::int64_t kept_of_original_ = size_;
  std::map<std::int64_t, std::string> blocks_;  // by where each starts
};

}  // namespace retrace::dos
