// Find first and find next. Each fills the 43 bytes at the transfer address:
//
//   0  the search's number   2  the next match's   21  attributes   22  time   24  day   26  size   30  name
//
// So a program may run several searches at once, as one does that walks a tree.
#include <map>

#include <retrace/dos/storage.hpp>
#include <retrace/dos/written_files.hpp>
#include "functions/functions.hpp"

namespace retrace::dos {
namespace {

constexpr std::size_t most_searches_kept = 1024;  // a program never says when it has finished a search

}  // namespace

std::string Functions::match_for(std::string name, const std::filesystem::path& path, bool is_folder) {
  const FileDate date = drive_.written_files().date_of(path);
  name.resize(13);
  return as_bytes(attributes_of(is_folder), 1) + as_bytes(date.time, 2) + as_bytes(date.day, 2) +
         as_bytes(is_folder ? 0 : drive_.storage().size_of(path), 4) + name;
}

std::vector<std::string> Functions::matches_for(const std::string& pattern, bool with_folders) {
  const auto [start, last] = split_last(pattern);
  if (pattern.empty()) fail(Fault::file_not_found);
  if (!drive_.is_folder(start)) fail(Fault::path_not_found);
  std::vector<std::string> matches;
  const std::optional<DosName> wanted = DosName::parse(last);
  if (last.empty() || !wanted) return matches;
  for (const char* dots : {".", ".."}) {
    if (with_folders && !drive_.absolute(start).parts.empty() && DosName{dots, ""}.matches(*wanted))
      matches.push_back(match_for(dots, drive_.host_folder(start), true));
  }
  for (const auto& [name, path, is_folder] : drive_.list(pattern)) {
    if (with_folders || !is_folder) matches.push_back(match_for(name.text(), path, is_folder));
  }
  return matches;
}

void Functions::give_match(std::uint16_t search, std::size_t index) {
  constexpr std::size_t reserved = 21;
  auto& matches = searches_;
  const auto found = matches.find(search);
  if (found == matches.end() || index >= std::min<std::size_t>(found->second.size(), 0xFFFF))
    fail(Fault::no_more_files);
  std::string record = as_bytes(search, 2) + as_bytes(word(index + 1), 2);
  record.resize(reserved);
  record += found->second[index];
  if (index + 1 == found->second.size()) matches.erase(found);
  write_bytes(transfer_address_, record);
}

void Functions::find_first(const Call& call) {
  constexpr int label_only = 0x08;  // of which the drive has none
  auto matches = matches_for(name_at({call.ds, call.dx}), (call.cx & attributes_of(true)) != 0);
  if (matches.empty() || call.cx == label_only) fail(Fault::no_more_files);
  if (searches_.size() >= most_searches_kept) searches_.erase(searches_.begin());
  searches_[++latest_search_] = std::move(matches);
  give_match(latest_search_, 0);
}

void Functions::find_next() { give_match(read_word(transfer_address_), read_word(transfer_address_ + 2)); }

}  // namespace retrace::dos
