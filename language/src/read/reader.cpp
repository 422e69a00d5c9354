#include "read/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/file_text.hpp>
#include "gw/tokenised.hpp"
#include "read/save/binary_save.hpp"

#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>

namespace retrace::language {
namespace {

namespace fs = std::filesystem;

void refuse_binary(const std::vector<std::string>& lines) {
  std::size_t characters = lines.size();
  std::size_t zeros = 0;
  for (const std::string& line : lines) {
    characters += line.size();
    zeros += std::count(line.begin(), line.end(), '\0');
  }
  if (zeros * 100 > characters) {
    throw Unreadable(
        "this is a binary file, not BASIC text. If it is UTF-16 with no byte order mark, save it as UTF-8");
  }
}

std::optional<fs::path> find_entry(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  if (fs::exists(folder / name, ignored)) return folder / name;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    if (to_upper(entry.path().filename().string()) == to_upper(name)) return folder / entry.path().filename();
  }
  return std::nullopt;
}

}  // namespace

std::string read_bytes(const fs::path& file) {
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) throw Unreadable("this is a folder, not a BASIC file");
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw Unreadable(fmt::format("cannot read it: {}", std::strerror(errno)));
  std::string bytes;
  char block[16384];
  while (bytes.size() <= limits::source_bytes && stream.read(block, sizeof block).gcount() > 0) {
    bytes.append(block, stream.gcount());
  }
  return bytes;
}

std::vector<std::string> decode_lines(std::string_view bytes) {
  if (bytes.size() > limits::source_bytes) {
    throw Unreadable(fmt::format("larger than the limit of {} MB", limits::source_bytes >> 20));
  }
  try {
    if (text::is_binary_save(bytes)) return text::list_binary_save(bytes);
  } catch (const text::UnreadableSave& error) {
    throw Unreadable(error.what());
  }
  if (gw::is_tokenised(bytes)) return text::source_lines(code_page::to_utf8(gw::listing_of(bytes)));
  if (bytes.starts_with('\xFD'))
    throw Unreadable("this is a picture or other memory that BSAVE wrote, not BASIC text");
  std::vector<std::string> lines = text::source_lines(bytes);
  refuse_binary(lines);
  return lines;
}

std::optional<fs::path> find_include(const fs::path& folder, std::string dos_path) {
  std::replace(dos_path.begin(), dos_path.end(), '\\', '/');
  if (dos_path.size() > 1 && dos_path[1] == ':') dos_path.erase(0, 2);
  if (!fs::path(dos_path).has_extension()) dos_path += ".BAS";
  const auto parts = split(dos_path, '/');
  // The path is one on the author's PC, so C:\QB\INC\X.BI is also sought as INC\X.BI and as X.BI.
  for (auto first = parts.begin(); first != parts.end(); ++first) {
    std::optional<fs::path> path = folder;
    for (auto part = first; path && part != parts.end(); ++part) path = find_entry(*path, *part);
    std::error_code ignored;
    if (path && fs::is_regular_file(*path, ignored)) return path;
  }
  return std::nullopt;
}

}  // namespace retrace::language
