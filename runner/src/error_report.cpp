#include "error_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <retrace/runtime/advice.hpp>

namespace retrace::runner {
namespace {

std::string quote_of(std::span<const std::string> lines, int number) {
  constexpr std::size_t longest_quote = 200;
  if (number < 1 || number > std::ssize(lines)) return {};
  std::string line = code_page::from_utf8(lines[number - 1]);
  std::ranges::replace(line, '\t', ' ');
  line.erase(0, line.find_first_not_of(' '));
  return code_page::to_visible_utf8(line.substr(0, longest_quote));
}

std::string with_line(const qb::Error& error, Inspector& inspector) {
  std::string report = fmt::format("error {}: {}", error.number(), error.what());
  const Place place = inspector.place_of(error);
  const Inspector::Listing listing =
      place.is_known() ? inspector.listing(place.file()) : Inspector::Listing{};
  if (listing.name.empty()) return report;
  const std::string quote = quote_of(listing.lines, place.line());
  return fmt::format("{}:{}: {}{}{}", listing.name, place.line(), report, quote.empty() ? "" : "\n    ",
                     quote);
}

std::string values_and_callers(Inspector& inspector) {
  constexpr std::size_t most_values = 12, most_callers = 8, longest_value = 40;
  const auto [values, calls] = inspector.failure();
  std::string text;
  for (const auto& [name, value] : std::span(values).first(std::min(values.size(), most_values))) {
    const std::string shown =
        value.size() > longest_value ? value.substr(0, longest_value).append("...") : value;
    text += fmt::format("{}{} = {}", text.empty() ? "\n    where " : ", ", name,
                        code_page::to_visible_utf8(shown));
  }
  for (std::size_t call = 1; call < calls.size(); ++call) {
    if (call > most_callers) return text + fmt::format("\n    and {} more calls", calls.size() - call);
    const Place from = calls[call].place;
    text += fmt::format("\n    in {}, from {}:{}", calls[call - 1].name, inspector.listing(from.file()).name,
                        from.line());
  }
  return text;
}

}  // namespace

Message describe(const qb::Error& error, Inspector& inspector) {
  Message report = qb::detail::advice_for(error);
  report.text.insert(
      0, with_line(error, inspector) + values_and_callers(inspector) + (report.str().empty() ? "" : "\n"));
  return report;
}

}  // namespace retrace::runner
