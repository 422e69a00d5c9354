// The container, as PKWARE's APPNOTE.TXT describes it. zlib inflates and checks; no library that is at hand
// on all of Retrace's systems passes on the data of PKZIP 1's methods, so the directory is read here.
#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <retrace/emu/code_page.hpp>
#include <retrace/emu/unicode.hpp>
#include <utility>

#include "archive/contents.hpp"
#include "archive/old_methods.hpp"

namespace retrace::dos {
namespace {

constexpr std::string_view end_mark = "PK\5\6", entry_mark = "PK\1\2", data_mark = "PK\3\4",
                           zip64_mark = "PK\6\7";
constexpr std::size_t end_size = 22, entry_size = 46, data_header_size = 30, zip64_locator_size = 20;
constexpr std::uint64_t in_zip64 = 0xFFFFFFFF;

enum Method { stored = 0, shrunk = 1, imploded = 6, deflated = 8 };

struct Directory {
  std::uint64_t start, size, count;
  std::uint64_t shift = 0;  // of all offsets, by what stands before the archive
};

struct ZipEntry {
  std::string_view name;
  unsigned flags, method;
  FileDate date;
  std::uint64_t crc, packed_size, size, offset;
};

Directory find_directory(std::string_view bytes) {
  const std::size_t end =
      bytes.size() < end_size ? bytes.npos : bytes.rfind(end_mark, bytes.size() - end_size);
  if (end == bytes.npos)
    throw BadArchive(bytes.starts_with(data_mark) ? "it is cut short, and its list of files is missing"
                                                  : "it is not a zip");
  const Fields zip(bytes);
  if (zip.word(end + 4) != 0 && zip.word(end + 4) != 0xFFFF)
    throw BadArchive("it is one of several parts, which must be joined first");
  if (end >= zip64_locator_size && bytes.substr(end - zip64_locator_size).starts_with(zip64_mark)) {
    const Fields record(zip.part(zip.number(end - 12, 8), 56));
    return {record.number(48, 8), record.number(40, 8), record.number(32, 8)};
  }
  const std::uint64_t size = zip.number(end + 12, 4), start = zip.number(end + 16, 4);
  if (start + size > end) throw BadArchive("its list of files is damaged");
  return {end - size, size, zip.word(end + 10), end - size - start};
}

void read_zip64_sizes(std::string_view extras, ZipEntry& entry) {
  while (extras.size() >= 4) {
    const Fields extra(extras);
    if (extra.word(0) == 1) {
      for (std::size_t at = 4; std::uint64_t * field : {&entry.size, &entry.packed_size, &entry.offset}) {
        if (*field == in_zip64) *field = extra.number(std::exchange(at, at + 8), 8);
      }
    }
    extras.remove_prefix(std::min<std::size_t>(extras.size(), 4 + extra.word(2)));
  }
}

ZipEntry take_entry(std::string_view& list) {
  if (!list.starts_with(entry_mark)) throw BadArchive("its list of files is damaged");
  const Fields header(list);
  ZipEntry entry{header.part(entry_size, header.word(28)),
                 header.word(8),
                 header.word(10),
                 header.date(12),
                 header.number(16, 4),
                 header.number(20, 4),
                 header.number(24, 4),
                 header.number(42, 4)};
  read_zip64_sizes(header.part(entry_size + entry.name.size(), header.word(30)), entry);
  list.remove_prefix(
      header.part(0, entry_size + entry.name.size() + header.word(30) + header.word(32)).size());
  return entry;
}

std::string inflated(std::string_view packed, std::size_t size) {
  std::string bytes(size, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(size);
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  inflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  return bytes;
}

/// What the decoders make of damaged data is too short, or fails the CRC.
std::string unpacked(const Fields& zip, const ZipEntry& entry, const std::string& path) {
  const auto refuse = [&](std::string_view cause) { throw BadArchive(fmt::format("{} {}", path, cause)); };
  if ((entry.flags & 1) != 0) refuse("has a password. Unpack the zip with another program");
  const Fields header(zip.part(entry.offset, data_header_size));
  const std::uint64_t name_start = entry.offset + data_header_size;
  if (header.part(0, 4) != data_mark || zip.part(name_start, header.word(26)) != entry.name)
    refuse("is damaged");
  const std::string_view packed = zip.part(name_start + header.word(26) + header.word(28), entry.packed_size);
  const auto size = static_cast<std::size_t>(entry.size);
  std::string bytes;
  switch (entry.method) {
    case stored: bytes = packed.substr(0, size + 1); break;
    case shrunk: bytes = unshrink(packed, size); break;
    case imploded: bytes = explode(packed, size, (entry.flags & 2) != 0, (entry.flags & 4) != 0); break;
    case deflated: bytes = inflated(packed, size); break;
    default:
      refuse(
          fmt::format("is compressed by method {}, which Retrace lacks. Unpack the zip with another program",
                      entry.method));
  }
  if (bytes.size() != size || crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), size) != entry.crc)
    refuse("is damaged");
  return bytes;
}

}  // namespace

std::vector<ArchivedFile> read_zip(std::string_view bytes, const ArchiveLimits& limits) {
  const Directory directory = find_directory(bytes);
  const Fields zip(bytes);
  std::string_view list = zip.part(directory.start, directory.size);
  // All is checked against the limits before anything is unpacked.
  Contents contents(limits);
  std::vector<ZipEntry> entries;
  for (std::uint64_t i = 0; i < directory.count; ++i) {
    ZipEntry entry = take_entry(list);
    entry.offset += directory.shift;
    if (contents.add(text::is_utf8(entry.name) ? std::string(entry.name) : code_page::to_utf8(entry.name),
                     entry.size, entry.date))
      entries.push_back(entry);
  }
  if (!list.empty()) throw BadArchive("its list of files is damaged");
  std::vector<ArchivedFile> files = contents.take();
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!files[i].is_folder()) files[i].bytes = unpacked(zip, entries[i], files[i].path);
  }
  return files;
}

}  // namespace retrace::dos
