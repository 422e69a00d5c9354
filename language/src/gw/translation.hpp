// GW-BASIC's dialect, translated into QBasic's token by token.
//
// GW-BASIC reads a statement only when it gets there. To do likewise, the program is translated, parsed and
// checked several times. Each time the translation learns from the errors, and in the end each statement that
// is still wrong has been replaced by one that raises its error.
#pragma once

#include <set>

#include "gw/lines.hpp"

namespace retrace::language::gw {

class Translation {
 public:
  explicit Translation(const SourceFile& file);

  /// Whether QBasic would misunderstand the program, even if it found no error in it.
  bool is_needed() const { return is_needed_; }
  Tokens tokens() const;
  /// Returns false if another try would be of no use, as when the errors show that the program is QBasic's.
  bool learn_from(const std::vector<SourceError>& errors);
  /// For the statements that have been replaced, in order.
  std::vector<SourceError> refusals() const;

 private:
  bool free_keywords_in(const std::vector<Tokens*>& wrong);
  void refuse(Tokens& clause, const SourceError& error);

  Lines lines_;
  bool is_needed_ = false;
  bool has_dynamic_arrays_ = false;
  std::map<std::pair<int, int>, SourceError> refusals_;  // by line and offset
};

}  // namespace retrace::language::gw
