// The program's DATA, and READ's place in it.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace qb::detail {

struct DataItem {
  std::string text;
  bool quoted = false;
  bool malformed = false;  // something follows its closing quote
};

struct Data {
  std::vector<DataItem> items;
  std::map<std::string, std::size_t> labels;
  std::size_t next = 0;
};

}  // namespace qb::detail
