// Find first and find next. Each fills the 43 bytes at the transfer address:
//
//   0  the search's number   2  the next match's   21  attributes   22  time   24  day   26  size   30  name
//
// So a program may run several searches at once, as one does that walks a tree.
#include <map>

#include "files/storage.hpp"
#include "files/written_files.hpp"
#include "interrupts/dos.hpp"

namespace qb::detail::services {
namespace {

struct Searches {
  static constexpr std::size_t most_kept = 1024;  // nothing says when a program has done with one

  FarAddress transfer_address{program_segment, 0x80};
  std::map<std::uint16_t, std::vector<std::string>> matches;  // from the attributes on
  std::uint16_t latest = 0;
};

std::string match_for(std::string name, const std::filesystem::path& path, bool is_folder) {
  const FileDate date = written_files().date_of(path);
  name.resize(13);
  return as_bytes(attributes_of(is_folder), 1) + as_bytes(date.time, 2) + as_bytes(date.day, 2) +
         as_bytes(is_folder ? 0 : storage().size_of(path), 4) + name;
}

std::vector<std::string> matches_for(const std::string& pattern, bool with_folders) {
  const auto [start, last] = split_last(pattern);
  if (pattern.empty()) throw DosError::file_not_found;
  if (!drive().is_folder(start)) throw DosError::path_not_found;
  std::vector<std::string> matches;
  const std::optional<DosName> wanted = DosName::parse(last);
  if (last.empty() || !wanted) return matches;
  for (const char* dots : {".", ".."}) {
    if (with_folders && !drive().absolute(start).parts.empty() && DosName{dots, ""}.matches(*wanted))
      matches.push_back(match_for(dots, drive().host_folder(start), true));
  }
  for (const auto& [name, path, is_folder] : drive().list(pattern)) {
    if (with_folders || !is_folder) matches.push_back(match_for(name.text(), path, is_folder));
  }
  return matches;
}

void give_match(std::uint16_t search, std::size_t index) {
  constexpr std::size_t reserved = 21;
  auto& matches = state<Searches>().matches;
  const auto found = matches.find(search);
  if (found == matches.end() || index >= std::min<std::size_t>(found->second.size(), 0xFFFF))
    throw DosError::no_more_files;
  std::string record = as_bytes(search, 2) + as_bytes(word(index + 1), 2);
  record.resize(reserved);
  record += found->second[index];
  if (index + 1 == found->second.size()) matches.erase(found);
  write_bytes(transfer_address(), record);
}

}  // namespace

FarAddress& transfer_address() { return state<Searches>().transfer_address; }

void find_first(const Call& call) {
  constexpr int label_only = 0x08;  // of which the drive has none
  auto matches = matches_for(name_at({call.ds, call.dx}), (call.cx & attributes_of(true)) != 0);
  if (matches.empty() || call.cx == label_only) throw DosError::no_more_files;
  Searches& searches = state<Searches>();
  if (searches.matches.size() >= Searches::most_kept) searches.matches.erase(searches.matches.begin());
  searches.matches[++searches.latest] = std::move(matches);
  give_match(searches.latest, 0);
}

void find_next() { give_match(read_word(transfer_address()), read_word(transfer_address() + 2)); }

}  // namespace qb::detail::services
