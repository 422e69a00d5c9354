#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <retrace/emu/code_page.hpp>
#include "read/save/binary_save.hpp"

#include "read/save/lister.hpp"
#include "read/save/long_lines.hpp"

namespace retrace::text {
namespace save {
namespace {

using namespace std::string_view_literals;

constexpr auto version_4 = "\xFC\0\1\0\x0C\0\x81\1\x82\1\6\0\1\2\3\4\5\x08"sv;
constexpr std::size_t header_size = 26;
constexpr std::size_t most_text = 4 << 20;  // QuickBASIC has 640 KB

/// Reads the main program or one procedure: its code, and then some totals.
Listing take_part(Cursor& file, const Names& names, Lister::Part part) {
  Listing listing = Lister(file.block(), names, part).list();
  file.bytes(8);
  file.require(file.word() == listing.stored_lines, "the count of lines is wrong");
  file.bytes(6);
  return listing;
}

/// DOS programs pad a file with NULs or Ctrl-Z.
bool is_at_end(const Cursor& file) {
  return file.rest().find_first_not_of("\0\x1A"sv) == std::string_view::npos;
}

class SaveLister {
 public:
  explicit SaveLister(std::string_view bytes) : file_(bytes) {}

  std::vector<std::string> list() {
    file_.bytes(header_size);
    const std::size_t table_size = file_.word();
    const std::size_t table_start = file_.offset();
    const Names names(Cursor(file_.bytes(table_size), table_start));
    const Listing main = counted(take_part(file_, names, Lister::Part::main));
    while (!is_at_end(file_)) take_procedure(names);

    add(main.lines);
    Defaults defaults = main.at_end;
    for (const auto& [name, procedure] : procedures_) {
      if (!lines_.empty() && !lines_.back().empty()) lines_.emplace_back();
      add(defaults.changes_to(procedure.at_start));
      add(procedure.lines);
      defaults = procedure.at_end;
    }
    return std::move(lines_);
  }

 private:
  void take_procedure(const Names& names) {
    constexpr unsigned is_static = 0x80;
    file_.byte();
    std::string name(file_.bytes(file_.word()));
    for (char& c : name) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    file_.word();  // its kind and type, which its first line has too
    const auto part =
        (file_.byte() & is_static) != 0 ? Lister::Part::static_procedure : Lister::Part::procedure;
    procedures_.emplace(std::move(name), counted(take_part(file_, names, part)));
  }

  Listing counted(Listing listing) {
    for (const std::string& line : listing.lines) size_ += line.size() + 1;
    file_.require(size_ <= most_text, "the program is too long");
    return listing;
  }

  void add(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
      for (const std::string& part : cut_if_long(line)) lines_.push_back(code_page::to_utf8(part));
    }
  }

  Cursor file_;
  std::multimap<std::string, Listing> procedures_;  // as text they are saved in the order of their names
  std::size_t size_ = 0;
  std::vector<std::string> lines_;
};

}  // namespace
}  // namespace save

bool is_binary_save(std::string_view bytes) { return bytes.starts_with('\xFC'); }

std::vector<std::string> list_binary_save(std::string_view bytes) {
  if (!save::version_4.starts_with(bytes.substr(0, save::version_4.size()))) {
    throw UnreadableSave(
        "this is a binary save, but not QuickBASIC 4.5's; it may be from BASIC 7 or Visual Basic for DOS. "
        "Load "
        "it there and choose File, Save As, \"Text - Readable by Other Programs\"");
  }
  try {
    return save::SaveLister(bytes).list();
  } catch (const save::FormatError& damage) {
    throw UnreadableSave(
        fmt::format("this binary QuickBASIC save is damaged: {}, at byte {}", damage.what, damage.offset));
  }
}

}  // namespace retrace::text
