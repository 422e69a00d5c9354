#include "error_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <retrace/host/process.hpp>
#include <retrace/text/code_page.hpp>

#include "core/advice.hpp"

namespace qb::detail {
namespace {

constexpr std::size_t longest_quote = 200;

std::string read_line(const std::string& file, int wanted) {
  const auto lines = retrace::platform::read_source(file);
  if (wanted < 1 || wanted > std::ssize(lines)) return {};
  std::string line = retrace::code_page::from_utf8(lines[wanted - 1]);
  std::ranges::replace(line, '\t', ' ');
  line.erase(0, line.find_first_not_of(' '));
  return retrace::code_page::to_visible_utf8(line.substr(0, longest_quote));
}

std::optional<retrace::platform::SourceLine> find_line(const Error& error,
                                                       std::span<const std::filesystem::path> sources) {
  if (const retrace::Place place = error.place(); place.is_known() && place.file() < std::ssize(sources))
    return retrace::platform::SourceLine{sources[place.file()].string(), place.line()};
  const auto places = retrace::platform::source_lines({error.callers(), Error::max_callers});
  const auto place = std::ranges::find_if_not(places, retrace::platform::is_library_header,
                                              &retrace::platform::SourceLine::file);
  return place != places.end() ? std::optional(*place) : std::nullopt;
}

std::string with_line(const Error& error, std::span<const std::filesystem::path> sources) {
  std::string report = fmt::format("error {}: {}", error.number(), error.what());
  const auto place = find_line(error, sources);
  if (!place) return report;
  const std::string name = std::filesystem::path(place->file).filename().string();
  report = fmt::format("{}:{}: {}", name, place->line, report);
  const std::string quote = read_line(place->file, place->line);
  return quote.empty() ? report : report + "\n    " + quote;
}

}  // namespace

retrace::Message describe(const Error& error, std::span<const std::filesystem::path> sources) {
  retrace::Message report = advice_for(error);
  report.text.insert(0, with_line(error, sources) + (report.str().empty() ? "" : "\n"));
  return report;
}

}  // namespace qb::detail
