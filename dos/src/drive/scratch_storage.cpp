// The host's tree of folders is mirrored in memory, a name at a time as the program comes to it.
#include <retrace/dos/host_entry.hpp>
#include <set>

#include "drive/scratch_file.hpp"

namespace retrace::dos {
namespace {

namespace fs = std::filesystem;

/// One opening of a file that several may share.
class SharedFile : public Storage::File {
 public:
  explicit SharedFile(std::shared_ptr<File> file) : file_(std::move(file)) {}

  std::int64_t size() override { return file_->size(); }
  std::string read(std::int64_t position, std::size_t count) override { return file_->read(position, count); }
  void write(std::int64_t position, std::string_view bytes) override { file_->write(position, bytes); }
  void cut(std::int64_t size) override { file_->cut(size); }
  void flush() override {}

 private:
  std::shared_ptr<File> file_;
};

class ScratchStorage : public Storage {
 public:
  explicit ScratchStorage(bool keeps_protection) : keeps_protection_(keeps_protection) {}

  fs::file_type type_of(const Path& path) override {
    const Node* const node = follow(path).node;
    return node != nullptr ? node->type : fs::file_type::not_found;
  }

  bool is_taken(const Path& path) override {
    Node* const folder = follow(path.parent_path()).node;
    return folder != nullptr && entry(*folder, path.filename()) != nullptr;
  }

  bool are_same(const Path& one, const Path& other) override {
    const auto real = real_path(one);
    return real && real == real_path(other);
  }

  std::optional<Path> real_path(const Path& path) override {
    Place place = follow(path);
    if (place.node == nullptr) return std::nullopt;
    return std::move(place.path);
  }

  std::int64_t size_of(const Path& path) override {
    const Node* const node = follow(path).node;
    return node == nullptr ? 0 : node->file ? node->file->size() : host_->size_of(node->original);
  }

  std::chrono::sys_seconds written_at(const Path& path) override {
    const Node* const node = follow(path).node;
    return host_->written_at(node != nullptr ? node->original : Path());
  }

  std::vector<Path> contents(const Path& folder) override {
    const Node* const node = follow(folder).node;
    if (node == nullptr) return {};
    std::set<Path> paths;
    for (const Path& path : host_->contents(node->original)) {
      if (!node->entries.contains(path.filename())) paths.insert(folder / path.filename());
    }
    for (const auto& [name, child] : node->entries) {
      if (child) paths.insert(folder / name);
    }
    return {paths.begin(), paths.end()};
  }

  void require_writable(const Path& path) override {
    const Node* const node = keeps_protection_ ? follow(path).node : nullptr;
    if (node != nullptr) host_->require_writable(node->original);
  }

  std::unique_ptr<File> open(const Path& path, Use use) override {
    if (use != Use::read) require_writable(path);
    if (use != Use::read && !is_taken(path)) make(path, fs::file_type::regular);
    Node& node = existing(path);
    if (!node.file) {
      node.file = std::make_shared<ScratchFile>(path, use == Use::rewrite ? Path() : node.original, room_);
    }
    if (use == Use::rewrite) node.file->cut(0);
    return std::make_unique<SharedFile>(node.file);
  }

  void replace(const Path& path, std::string_view bytes) override {
    require_writable(path);
    auto draft = std::make_shared<ScratchFile>(path, Path(), room_);
    draft->write(0, bytes);
    if (!is_taken(path)) make(path, fs::file_type::regular);
    existing(path).file = std::move(draft);
  }

  void make_folder(const Path& path) override { make(path, fs::file_type::directory); }

  void rename(const Path& from, const Path& to) override {
    std::unique_ptr<Node>& source = entry(from);
    for (Path above = to; above.has_relative_path(); above = above.parent_path()) {
      if (above == from) fail_for(std::make_error_code(std::errc::invalid_argument), from);
    }
    std::unique_ptr<Node>& target = entry(to);
    target = std::move(source);
  }

  void remove(const Path& path) override {
    require_writable(path);
    std::unique_ptr<Node>& node = entry(path);
    if (node && node->type == fs::file_type::directory && !contents(path).empty())
      fail_for(std::make_error_code(std::errc::directory_not_empty), path);
    node.reset();
  }

 private:
  struct Node {
    fs::file_type type;
    Path original{};                                  // none if the program made it
    std::map<Path, std::unique_ptr<Node>> entries{};  // null for a name that is known to be free
    std::shared_ptr<ScratchFile> file{};              // once it has been opened
  };

  struct Place {
    Node* node = nullptr;
    Path path{};  // without links
  };

  static std::unique_ptr<Node>& entry(Node& folder, const Path& name) {
    if (const auto found = folder.entries.find(name); found != folder.entries.end()) return found->second;
    const HostEntry original = folder.original.empty() || !host_takes_name(name.string())
                                   ? HostEntry{}
                                   : host_entry(folder.original / name);
    if (!original.exists()) return folder.entries[name];
    // Where letter case does not count, all spellings must lead to one node.
    const Path path = as_spelled(folder.original / name);
    const auto [found, is_new] = folder.entries.try_emplace(path.filename());
    if (is_new) found->second = std::make_unique<Node>(Node{original.type, path});
    return found->second;
  }

  std::unique_ptr<Node>& entry(const Path& path) {
    return entry(existing(path.parent_path()), path.filename());
  }

  void make(const Path& path, fs::file_type type) { entry(path) = std::make_unique<Node>(Node{type}); }

  Node& existing(const Path& path) {
    Node* const node = follow(path).node;
    if (node == nullptr) fail_for(std::make_error_code(std::errc::no_such_file_or_directory), path);
    return *node;
  }

  Place follow(const Path& path) {
    int links_left = 40;  // as on Linux
    std::error_code error;
    const Path whole = fs::absolute(path, error);
    return error || path.empty() ? Place{} : follow(whole, links_left);
  }

  /// Links are followed here, not by the host: what they name may have been moved or removed.
  Place follow(const Path& path, int& links_left) {
    const Path root = path.root_path().make_preferred();
    Place place{&roots_.try_emplace(root, Node{fs::file_type::directory, root}).first->second, root};
    for (const Path& part : path.relative_path()) {
      if (place.node == nullptr || place.node->type != fs::file_type::directory) return {};
      if (part.empty() || part == ".") continue;
      if (part == "..") {
        place = follow(place.path.parent_path(), links_left);
        continue;
      }
      Node* const node = entry(*place.node, part).get();
      if (node == nullptr || node->type != fs::file_type::symlink) {
        place = {node, place.path / part};
        continue;
      }
      const auto target = link_target(node->original);
      if (!target || --links_left < 0) return {};
      place = follow(place.path / *target, links_left);
    }
    return place;
  }

  bool keeps_protection_;
  std::unique_ptr<Storage> host_ = host_storage();
  ScratchFile::Room room_ = std::make_shared<std::int64_t>(free_disk_space);
  std::map<Path, Node> roots_;
};

}  // namespace

std::unique_ptr<Storage> scratch_storage(bool keeps_protection) {
  return std::make_unique<ScratchStorage>(keeps_protection);
}

}  // namespace retrace::dos
