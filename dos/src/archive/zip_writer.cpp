#include <zlib.h>

#include <retrace/dos/archive.hpp>

namespace retrace::dos {
namespace {

std::string words(std::initializer_list<std::size_t> values) {
  std::string bytes;
  for (const std::size_t value : values)
    bytes.append({static_cast<char>(value), static_cast<char>(value >> 8)});
  return bytes;
}

std::string double_word(std::size_t value) { return words({value, value >> 16}); }

}  // namespace

std::string write_zip(const std::vector<ArchivedFile>& files, std::string_view comment) {
  constexpr std::size_t version = 10, has_utf8_name = 1 << 11, not_compressed = 0;
  std::string data, list;
  for (const auto& [path, bytes, date] : files) {
    const std::string header =
        words({version, has_utf8_name, not_compressed, date.time, date.day}) +
        double_word(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size())) +
        double_word(bytes.size()) + double_word(bytes.size()) + words({path.size(), 0});
    list.append("PK\1\2").append(words({version})).append(header).append(words({0, 0, 0, 0, 0}));
    list.append(double_word(data.size())).append(path);
    data.append("PK\3\4").append(header).append(path).append(bytes);
  }
  return data + list + "PK\5\6" + words({0, 0, files.size(), files.size()}) + double_word(list.size()) +
         double_word(data.size()) + words({comment.size()}).append(comment);
}

}  // namespace retrace::dos
