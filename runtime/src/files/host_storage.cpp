#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "files/file_errors.hpp"
#include "files/storage.hpp"

namespace qb::detail {
namespace {

namespace fs = std::filesystem;

class HostFile : public Storage::File {
 public:
  /// Errors name this path.
  explicit HostFile(fs::path path) : path_(std::move(path)) {}

  bool open(const fs::path& path, const char* mode) {
    file_.reset(std::fopen(path.string().c_str(), mode));
    return file_ != nullptr;
  }

  void stop_buffering() { std::setvbuf(file_.get(), nullptr, _IONBF, 0); }
  [[noreturn]] void raise_for_errno() const { raise_for({errno, std::generic_category()}, path_); }

  std::int64_t size() override {
    seek(0, SEEK_END);
    return std::ftell(file_.get());
  }

  std::string read(std::int64_t position, std::size_t count) override {
    seek(position, SEEK_SET);
    std::clearerr(file_.get());
    std::string bytes(count, '\0');
    bytes.resize(std::fread(bytes.data(), 1, count, file_.get()));
    if (std::ferror(file_.get()) != 0) raise_for_errno();
    return bytes;
  }

  void write(std::int64_t position, std::string_view bytes) override {
    if (position != next_write_) seek(position, SEEK_SET);
    next_write_ = -1;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) raise_for_errno();
    next_write_ = position + std::ssize(bytes);
  }

  void cut(std::int64_t size) override {
    flush();
    std::error_code failure;
    fs::resize_file(path_, size, failure);
    if (failure) raise_for(failure, path_);
  }

  void flush() override {
    if (next_write_ >= 0 && std::fflush(file_.get()) != 0) raise_for_errno();
  }

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void seek(std::int64_t offset, int origin) {
    next_write_ = -1;
    if (std::fseek(file_.get(), static_cast<long>(offset), origin) != 0) raise_for_errno();
  }

  fs::path path_;
  std::unique_ptr<std::FILE, Closer> file_;
  std::int64_t next_write_ = -1;  // where the stream stands, if a write came last
};

class HostStorage : public Storage {
 public:
  fs::file_type type_of(const Path& path) override {
    std::error_code ignored;
    return fs::status(path, ignored).type();
  }

  bool is_taken(const Path& path) override {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
  }

  bool are_same(const Path& one, const Path& other) override {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
  }

  std::optional<Path> real_path(const Path& path) override {
    std::error_code error;
    Path real = fs::canonical(path, error);
    if (error) return std::nullopt;
    return real;
  }

  std::int64_t size_of(const Path& path) override {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? 0 : static_cast<std::int64_t>(size);
  }

  std::chrono::sys_seconds written_at(const Path& path) override {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(path, error);
    if (error) return {};
    return std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(time));
  }

  std::vector<Path> contents(const Path& folder) override {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
      paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
  }

  std::unique_ptr<File> open(const Path& path, Use use) override {
    const bool keep = exists(path) && use != Use::rewrite;
    const char* const mode = use == Use::read ? "rb" : keep ? "r+b" : "w+b";
    auto file = std::make_unique<HostFile>(path);
    // RANDOM and BINARY make do with a file that can only be read.
    if (!file->open(path, mode) && !(use == Use::update && keep && file->open(path, "rb")))
      file->raise_for_errno();
    if (use == Use::update) file->stop_buffering();
    return file;
  }

  void replace(const Path& path, std::string_view bytes) override {
    if (exists(path)) open(path, Use::extend);  // fails if the file is write-protected
    const Path target = real_path(path).value_or(path);
    HostFile draft(path);
    Path draft_path;
    // No DOS name starts with a dot, and "x" never opens what is already there.
    for (int attempt = 0;; ++attempt) {
      draft_path = target.parent_path() / (".retrace-" + std::to_string(attempt));
      if (draft.open(draft_path, "wbx")) break;
      if (errno != EEXIST) draft.raise_for_errno();
    }
    std::error_code failure;
    try {
      draft.write(0, bytes);
      draft.flush();
      fs::rename(draft_path, target, failure);
      if (failure) raise_for(failure, path);
    } catch (const Error&) {
      fs::remove(draft_path, failure);
      throw;
    }
  }

  void make_folder(const Path& path) override {
    std::error_code failure;
    fs::create_directory(path, failure);
    if (failure) raise_for(failure, path);
  }

  void rename(const Path& from, const Path& to) override {
    std::error_code failure;
    fs::rename(from, to, failure);
    if (failure) raise_for(failure, from);
  }

  void remove(const Path& path) override {
    std::error_code failure;
    fs::remove(path, failure);
    if (failure) raise_for(failure, path);
  }
};

}  // namespace

std::unique_ptr<Storage> host_storage() { return std::make_unique<HostStorage>(); }

}  // namespace qb::detail
