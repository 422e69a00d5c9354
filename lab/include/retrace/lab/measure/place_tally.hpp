// Sums an amount, such as a time or a count, for each line of a program.
#pragma once

#include <algorithm>
#include <retrace/emu/meter.hpp>
#include <vector>

namespace retrace {

class PlaceTally {
 public:
  struct Entry {
    Place place;
    double amount;
  };

  void add(Place place, double amount = 1) {
    auto entry = std::ranges::find(entries_, place, &Entry::place);
    if (entry == entries_.end()) entry = entries_.insert(entry, {place, 0});
    entry->amount += amount;
    total_ += amount;
  }

  const std::vector<Entry>& entries() const { return entries_; }
  double total() const { return total_; }
  double of(Place place) const {
    const auto entry = std::ranges::find(entries_, place, &Entry::place);
    return entry == entries_.end() ? 0 : entry->amount;
  }
  // The line with the largest sum. If nothing was added, the Place is not known.
  Place largest() const {
    return entries_.empty() ? Place{} : std::ranges::max_element(entries_, {}, &Entry::amount)->place;
  }

 private:
  std::vector<Entry> entries_;
  double total_ = 0;
};

}  // namespace retrace
