#include <fmt/format.h>

#include <cstdio>
#include <retrace/language/load.hpp>

#include <retrace/language/words.hpp>

#include "disk.hpp"
#include "verbs.hpp"

namespace retrace::cli {

namespace {

int list_archive(const std::filesystem::path& archive) {
  for (const dos::ArchivedFile& file : host::read_archive(archive))
    fmt::print("{:>10}  {}  {}\n", file.is_folder() ? "" : std::to_string(file.bytes.size()),
               file.date.text(), language::visible(file.path));
  return 0;
}

}  // namespace

int list(const std::filesystem::path& source, const std::string& inner) {
  if (inner.empty() && host::is_archive(source)) return list_archive(source);
  const ChosenProgram chosen(source, inner);
  language::Listed listed = language::list_file(chosen.file);
  if (listed.error && !inner.empty()) listed.error->file = inner;
  if (listed.error) {
    fmt::print(stderr, "{}", to_string(*listed.error));
    return bad_usage;
  }
  for (const std::string& line : listed.lines) {
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
  }
  return 0;
}

}  // namespace retrace::cli
