// A set of parts of a program. The porter may not change the program, so it keeps its findings in these.
#pragma once

#include <retrace/language/program.hpp>
#include <unordered_set>

namespace retrace::porter {

using namespace language;

template <class Part>
class Marks {
 public:
  /// Tells whether the mark is new.
  bool add(const Part& part) { return marked_.insert(&part).second; }
  void remove(const Part& part) { marked_.erase(&part); }
  bool operator()(const Part& part) const { return marked_.contains(&part); }

 private:
  std::unordered_set<const Part*> marked_;
};

}  // namespace retrace::porter
