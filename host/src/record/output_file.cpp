#include <fmt/format.h>

#include <atomic>
#include <cerrno>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include <utility>

namespace retrace {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  static std::atomic<int> drafts = 0;
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (path_.empty()) fail(ENOENT);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_ = std::fopen(path_.string().c_str(), "wb");
  } else {
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none)
      fail(EACCES);
    target_ = fs::weakly_canonical(path_, error);
    if (error) fail(error.value());
    draft_ = target_.parent_path() / fmt::format(".retrace-{}-{}.part", platform::process_id(), drafts++);
    if ((error = dos::create_new(draft_))) fail(error.value());
    file_ = std::fopen(draft_.string().c_str(), "wb");
  }
  if (file_ == nullptr) fail(errno);
  if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions() & fs::perms::all, error);
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  if (file_ == nullptr || bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(errno);
}

void OutputFile::overwrite_start(std::string_view bytes) {
  if (file_ == nullptr) return;
  if (std::fflush(file_) != 0) fail(errno);
  if (std::fseek(file_, 0, SEEK_SET) == 0) write(bytes);
}

void OutputFile::commit() {
  if (file_ == nullptr) return;
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
  if (draft_.empty()) return;
  std::error_code error;
  fs::rename(draft_, target_, error);
  if (error) fail(error.default_error_condition().value());
  draft_.clear();
}

void OutputFile::fail(int error) {
  if (file_ != nullptr) std::fclose(std::exchange(file_, nullptr));
  throw HostError(fmt::format("cannot write {}: {}", path_.string(), std::generic_category().message(error)));
}

}  // namespace retrace
