#include "lab/output/plain_text.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <retrace/host/output_file.hpp>

namespace retrace::lab {
namespace {

constexpr std::size_t line_length = 79;

std::string lines_of(std::string paragraph) {
  for (std::size_t start = 0; paragraph.size() - start > line_length; ++start) {
    start = paragraph.rfind(' ', start + line_length);
    paragraph.at(start) = '\n';
  }
  return paragraph + '\n';
}

std::string lines_of(const Table& table) {
  std::vector<std::size_t> widths(table.front().size());
  for (const Row& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string lines;
  for (const Row& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      lines += "  " + (stands_left(table, i) ? row[i] + padding : padding + row[i]);
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines;
}

std::string lines_of(const Verbatim& verbatim) { return verbatim.lines; }

}  // namespace

std::string plain_text_of(const Findings& findings) {
  std::string text;
  for (const auto& block : findings.text) {
    if (!text.empty()) text += '\n';
    text += std::visit([](const auto& content) { return lines_of(content); }, block);
  }
  return text;
}

void print(const std::string& text) {
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
    throw HostError("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

}  // namespace retrace::lab
