#include "values/space.hpp"

#include <atomic>
#include <utility>

namespace qb::detail {
namespace {

constinit std::atomic<Space::Id> spaces_made = 0;

}  // namespace

Space::Space() : id_(++spaces_made), outer_(std::exchange(innermost_, this)) {}

Space::~Space() { innermost_ = outer_; }

void Space::renew() {
  id_ = ++spaces_made;
  free_ = capacity;
}

void Space::give_back(Id id, Use use, int bytes) {
  for (Space* space = innermost_; space != nullptr; space = space->outer_) {
    if (space->id_ == id) space->free_[use] += bytes;
  }
}

}  // namespace qb::detail
