#include <algorithm>
#include <cerrno>
#include <cstdio>

#include <retrace/dos/host_entry.hpp>
#include <retrace/dos/storage.hpp>
#include <retrace/emu/machine.hpp>

namespace retrace::dos {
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

  void close() { file_.reset(); }
  void stop_buffering() { std::setvbuf(file_.get(), nullptr, _IONBF, 0); }
  [[noreturn]] void fail_for_errno() const { fail_for({errno, std::generic_category()}, path_); }

  std::int64_t size() override {
    seek(0, SEEK_END);
    return std::ftell(file_.get());
  }

  std::string read(std::int64_t position, std::size_t count) override {
    seek(position, SEEK_SET);
    std::clearerr(file_.get());
    std::string bytes(count, '\0');
    bytes.resize(std::fread(bytes.data(), 1, count, file_.get()));
    if (std::ferror(file_.get()) != 0) fail_for_errno();
    return bytes;
  }

  void write(std::int64_t position, std::string_view bytes) override {
    if (position != next_write_) seek(position, SEEK_SET);
    next_write_ = -1;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail_for_errno();
    next_write_ = position + std::ssize(bytes);
  }

  void cut(std::int64_t size) override {
    flush();
    std::error_code failure;
    fs::resize_file(path_, size, failure);
    if (failure) fail_for(failure, path_);
  }

  void flush() override {
    if (next_write_ >= 0 && std::fflush(file_.get()) != 0) fail_for_errno();
  }

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void seek(std::int64_t offset, int origin) {
    next_write_ = -1;
    if (std::fseek(file_.get(), static_cast<long>(offset), origin) != 0) fail_for_errno();
  }

  fs::path path_;
  std::unique_ptr<std::FILE, Closer> file_;
  std::int64_t next_write_ = -1;  // where the stream stands, if a write came last
};

class HostStorage : public Storage {
 public:
  explicit HostStorage(Journal* journal) : journal_(journal) {}

  fs::file_type type_of(const Path& path) override {
    std::error_code ignored;
    return fs::status(path, ignored).type();
  }

  bool is_taken(const Path& path) override { return host_entry(path).exists(); }

  bool are_same(const Path& one, const Path& other) override {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
  }

  std::optional<Path> real_path(const Path& path) override { return dos::real_path(path); }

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

  // The mode is looked at as well, because the host lets its administrator write to any file.
  void require_writable(const Path& path) override {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (!fs::is_regular_file(status)) return;
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none)
      fail(Fault::access_denied, path.string() + " is write-protected");
    HostFile trial(path);
    if (!trial.open(path, "r+b")) trial.fail_for_errno();
  }

  std::unique_ptr<File> open(const Path& path, Use use) override {
    require_file_name(path);
    if (use != Use::read) {
      // A file's other hard links may lie outside the drive, as in a backup, so it must not be changed in
      // place.
      if (host_entry(prepare_to_write(path)).has_other_names)
        replace(path, use == Use::rewrite
                          ? ""
                          : open(path, Use::read)->read(0, static_cast<std::size_t>(size_of(path))));
    }
    const char* const mode = use == Use::read ? "rb" : use != Use::rewrite && exists(path) ? "r+b" : "w+b";
    auto file = std::make_unique<HostFile>(path);
    if (!file->open(path, mode)) file->fail_for_errno();
    if (use == Use::read || use == Use::update) file->stop_buffering();
    return file;
  }

  void replace(const Path& path, std::string_view bytes) override {
    const Path target = prepare_to_write(path);
    // The draft's name starts with a dot, which no DOS name does.
    Path draft_path;
    for (int number = 0; draft_path.empty() || is_taken(draft_path); ++number)
      draft_path = target.parent_path() / (".retrace-" + std::to_string(number));
    announce(draft_path);
    std::error_code failure = create_new(draft_path);
    if (failure) fail_for(failure, path);
    try {
      HostFile draft(path);
      if (!draft.open(draft_path, "wb")) draft.fail_for_errno();
      if (const fs::file_status old = fs::status(target, failure); fs::exists(old))
        fs::permissions(draft_path, old.permissions() & fs::perms::all, failure);
      draft.write(0, bytes);
      draft.flush();
      draft.close();  // Windows renames no open file
      fs::rename(draft_path, target, failure);
      if (failure) fail_for(failure, path);
    } catch (const Error&) {
      fs::remove(draft_path, failure);
      throw;
    }
  }

  void make_folder(const Path& path) override {
    announce(path);
    std::error_code failure;
    fs::create_directory(path, failure);
    if (failure) fail_for(failure, path);
  }

  void rename(const Path& from, const Path& to) override {
    require_file_name(to);
    std::error_code failure;
    if (journal_ != nullptr && host_entry(from).type == fs::file_type::directory) {
      tell_journal(from, [&] { failure = journal_->rename_folder(as_spelled(from), to); });
    } else {
      announce(from);
      announce(to);
      fs::rename(from, to, failure);
    }
    if (failure) fail_for(failure, from);
  }

  void remove(const Path& path) override {
    require_writable(path);
    std::error_code failure;
    if (host_entry(path).type == fs::file_type::directory && !fs::is_empty(path, failure))
      fail_for(std::make_error_code(std::errc::directory_not_empty), path);
    announce(path);
    fs::remove(path, failure);
    if (failure) fail_for(failure, path);
  }

 private:
  /// Gives the file that a write really goes to, which is another if the path is a link.
  Path prepare_to_write(const Path& path) {
    require_writable(path);
    Path target = real_path(path).value_or(path);
    announce(target);
    return target;
  }

  static void require_file_name(const Path& path) {
    if (!host_takes_name(path.filename().string()))
      fail(Fault::bad_name, "This system keeps that name for a device");
  }

  void announce(const Path& path) {
    require_file_name(path);
    if (journal_ != nullptr) tell_journal(path, [&] { journal_->before_change(as_spelled(path)); });
  }

  // The warning is for SHELL, DOS's functions and ON ERROR, which all hide the error's advice.
  template <class Tell>
  static void tell_journal(const Path& path, Tell tell) {
    try {
      tell();
    } catch (const std::runtime_error& failure) {
      Machine::active().warn_once(
          std::string("a change to a file was refused, because it could not be undone: ") + failure.what());
      fail_about(Fault::write_protected, path);
    }
  }

  Journal* journal_;
};

}  // namespace

std::unique_ptr<Storage> host_storage(Journal* journal) { return std::make_unique<HostStorage>(journal); }

}  // namespace retrace::dos
