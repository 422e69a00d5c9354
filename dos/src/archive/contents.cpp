#include "archive/contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/dos/dos_name.hpp>
#include <retrace/dos/host_entry.hpp>
#include <retrace/dos/storage.hpp>

namespace retrace::dos {
namespace {

constexpr std::size_t longest_path = 500, longest_name = 255;

bool is_control(unsigned char c) { return c < ' ' || c == 0x7F; }

bool is_of_macos(std::string_view name) {
  return name == "__MACOSX" || name == ".DS_Store" || name.starts_with("._");
}

bool has_extension(const std::filesystem::path& name, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, in_capitals(name.extension().string())) > 0;
}

}  // namespace

bool names_zip(const std::filesystem::path& name) { return has_extension(name, {".ZIP"}); }

bool names_floppy_image(const std::filesystem::path& name) {
  return has_extension(name, {".IMG", ".IMA", ".DSK", ".VFD", ".FLP"});
}

std::string shown(std::string_view path) {
  std::string text(path.substr(0, longest_path));
  std::ranges::replace_if(text, is_control, '?');
  return text;
}

std::string_view Fields::part(std::uint64_t start, std::uint64_t size) const {
  if (start > bytes_.size() || size > bytes_.size() - start) throw BadArchive("it is damaged or cut short");
  return bytes_.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(size));
}

std::uint64_t Fields::number(std::uint64_t start, int size) const {
  std::uint64_t value = 0;
  for (int shift = 0; const unsigned char byte : part(start, size))
    value |= std::uint64_t{byte} << 8 * shift++;
  return value;
}

ArchivedFile* Contents::add(std::string_view path, std::uint64_t size, FileDate date) {
  const auto refuse = [&](std::string_view cause) {
    throw BadArchive(fmt::format("{} {}", shown(path), cause));
  };
  if (path.size() > longest_path) refuse(fmt::format("is longer than the limit of {} bytes", longest_path));
  if (std::ranges::any_of(path, is_control)) refuse("has a control character in its name");
  const std::size_t first_end = path.find_first_of(dos_separators);
  if (first_end == 0 || (first_end == 2 && letter_of(path))) refuse("leads out of the archive");
  std::string tidy;
  for (std::string_view rest = path; !rest.empty();) {
    const std::string_view name = rest.substr(0, rest.find_first_of(dos_separators));
    const bool is_folder = name.size() < rest.size();
    rest.remove_prefix(name.size() + (is_folder ? 1 : 0));
    if (name == "..") refuse("leads out of the archive");
    if (name.size() > longest_name)
      refuse(fmt::format("has a name longer than the limit of {} bytes", longest_name));
    if (is_of_macos(name)) return nullptr;
    if (name.empty() || name == ".") continue;
    if (!host_takes_name(name)) refuse("has a name that this system does not allow");
    note_name(tidy.append(name), is_folder);
    if (is_folder) tidy += '/';
  }
  if (tidy.empty() || tidy.ends_with('/')) {
    if (size > 0) refuse("is damaged");
    if (tidy.empty()) return nullptr;
  }
  if (size > limits_.bytes - bytes_)
    throw BadArchive(fmt::format("it holds more than {} MB, which is the limit", limits_.bytes >> 20));
  bytes_ += static_cast<std::size_t>(size);
  return &files_.emplace_back(ArchivedFile{std::move(tidy), {}, date});
}

void Contents::note_name(const std::string& name, bool is_folder) {
  const auto [known, is_new] = is_folder_.emplace(name, is_folder);
  if (!is_new && !(is_folder && known->second)) throw BadArchive(fmt::format("it holds {} twice", name));
  if (is_new && ++(is_folder ? folder_count_ : file_count_) > limits_.files)
    throw BadArchive(fmt::format("it holds more than {} {}, which is the limit", limits_.files,
                                 is_folder ? "folders" : "files"));
}

std::vector<ArchivedFile> Contents::take() {
  if (files_.empty()) throw BadArchive("it holds no files");
  return std::move(files_);
}

void unpack(const std::vector<ArchivedFile>& files, const std::filesystem::path& folder) {
  const auto storage = host_storage();
  for (const ArchivedFile& file : files) {
    const std::filesystem::path path = folder / file.path;
    create_directories(path.parent_path());
    if (file.is_folder()) continue;
    if (storage->is_taken(path))
      throw BadArchive(fmt::format("it holds {} twice, in other letter case", file.path));
    storage->open(path, Storage::Use::update)->write(0, file.bytes);
    last_write_time(path, std::chrono::file_clock::from_sys(file.date.moment()));
  }
}

}  // namespace retrace::dos
