#include "error_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <retrace/emu/code_page.hpp>
#include <retrace/host/process.hpp>

namespace qb::detail {
namespace {

constexpr std::size_t longest_quote = 200;

bool is_library_header(const retrace::platform::SourceLine& place) {
  return place.file.find("retrace/basic/") != std::string::npos ||
         place.file.find("retrace/emu/") != std::string::npos ||
         place.file.find("/c++/") != std::string::npos;
}

// Lines end in CR, LF or both. NULs are dropped, which makes plain UTF-16 readable too.
std::string read_line(const std::string& file, int wanted) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return {};
  std::ifstream in(file, std::ios::binary);
  std::string text;
  char previous = 0;
  int line = 1;
  for (char byte = 0; line <= wanted && text.size() < longest_quote && in.get(byte);) {
    if (byte == 0) continue;
    if (byte == '\r' || (byte == '\n' && previous != '\r')) ++line;
    if (line == wanted && byte != '\r' && byte != '\n') text += byte == '\t' ? ' ' : byte;
    previous = byte;
  }
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (text.starts_with(mark)) text.erase(0, mark.size());
  }
  text.erase(0, text.find_first_not_of(' '));
  return retrace::code_page::to_visible_utf8(retrace::code_page::from_utf8(text));
}

std::optional<retrace::platform::SourceLine> find_line(const Error& error,
                                                       std::span<const std::filesystem::path> sources) {
  if (const retrace::Place place = error.place(); place.is_known() && place.file() < std::ssize(sources))
    return retrace::platform::SourceLine{sources[place.file()].string(), place.line()};
  const auto places = retrace::platform::source_lines({error.callers(), Error::max_callers});
  const auto place = std::find_if_not(places.begin(), places.end(), is_library_header);
  return place != places.end() ? std::optional(*place) : std::nullopt;
}

}  // namespace

std::string describe(const Error& error, std::span<const std::filesystem::path> sources) {
  std::string report = fmt::format("error {}: {}", error.number(), error.what());
  const auto place = find_line(error, sources);
  if (!place) return report;
  const std::string name = std::filesystem::path(place->file).filename().string();
  report = fmt::format("{}:{}: {}", name, place->line, report);
  const std::string quote = read_line(place->file, place->line);
  return quote.empty() ? report : report + "\n    " + quote;
}

}  // namespace qb::detail
