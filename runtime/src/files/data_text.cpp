#include "files/data_text.hpp"

#include <fmt/format.h>

#include <retrace/emu/code_page.hpp>
#include <retrace/emu/file_text.hpp>
#include <retrace/emu/unicode.hpp>

#include "core/state.hpp"

namespace qb::detail {
namespace {

bool has_unix_line_ends(std::string_view bytes) {
  constexpr char control_z = 26;
  const std::string_view text = bytes.substr(0, bytes.find(control_z));
  return text.find('\n') != text.npos && text.find_first_of({"\r\0", 2}) == text.npos;
}

}  // namespace

DataText as_dos_text(std::string bytes, const std::filesystem::path& file) {
  namespace text = retrace::text;
  if (drive().written_files().contains(file)) return {std::move(bytes)};
  const auto warn = [&file](std::string_view message) {
    machine().warn_once(fmt::format("{} {}", file.string(), message));
  };
  const bool is_unix_text = has_unix_line_ends(bytes);
  const text::Encoding encoding = text::encoding_of(bytes);
  if (encoding == text::Encoding::cp437) return {std::move(bytes), is_unix_text};
  if (encoding == text::Encoding::utf8 && !is_unix_text) {
    warn(
        "looks like UTF-8, but its bytes are read as they are; if it is text, save it as UTF-8 with a byte "
        "order mark (BOM)");
    return {std::move(bytes)};
  }

  const std::string utf8 = text::decode(bytes, encoding);
  const std::u32string lacking = retrace::code_page::lacking(utf8);
  if (lacking.empty()) {
    warn("is taken as Unicode text and read as code page 437; FOR BINARY gives its bytes");
  } else if (encoding == text::Encoding::marked_utf8) {
    warn(fmt::format("is UTF-8; code page 437 lacks {}, so ? is read instead",
                     text::name_characters(lacking)));
  } else {
    // Binary data can begin like UTF-16, so a file that cannot be converted without loss is left as it is.
    warn(fmt::format("looks like Unicode text, but code page 437 lacks {}, so its bytes are read as they are",
                     text::name_characters(lacking)));
    return {std::move(bytes), is_unix_text};
  }
  return {retrace::code_page::from_utf8(utf8), has_unix_line_ends(utf8)};
}

}  // namespace qb::detail
