#include "files/data_text.hpp"

#include <fmt/format.h>

#include <retrace/text/code_page.hpp>
#include <retrace/text/file_text.hpp>
#include <retrace/text/unicode.hpp>

#include "core/runtime.hpp"

namespace qb::detail {

std::string as_dos_text(std::string bytes, const std::filesystem::path& file) {
  namespace text = retrace::text;
  const auto warn = [&file](std::string_view message) {
    machine().warn_once(fmt::format("{} {}", file.string(), message));
  };
  const text::Encoding encoding = text::encoding_of(bytes);
  const bool marked = encoding == text::Encoding::marked_utf8;
  if (text::is_utf16(encoding) && (bytes[0] & 0x80) != 0) {
    warn("starts like UTF-16, but its bytes are read as they are; if it is text, save it as UTF-8");
  }
  if (!marked && (encoding != text::Encoding::utf8 || bytes.find('\0') != std::string::npos)) return bytes;

  if (marked) bytes.erase(0, text::utf8_mark.size());
  const std::u32string lacking = retrace::code_page::lacking(bytes);
  if (lacking.empty()) {
    warn("is taken as UTF-8 and read as code page 437; FOR BINARY gives its bytes");
  } else if (marked) {
    warn(fmt::format("is UTF-8; code page 437 lacks {}, so ? is read instead",
                     text::name_characters(lacking)));
  } else {
    warn(fmt::format("looks like UTF-8, but code page 437 lacks {}, so its bytes are read as they are",
                     text::name_characters(lacking)));
    return bytes;
  }
  return retrace::code_page::from_utf8(bytes);
}

}  // namespace qb::detail
