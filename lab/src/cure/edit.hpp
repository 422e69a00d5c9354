// The edits that a cure is made of, and their BASIC text. docs/curing.md describes them.
#pragma once

#include <set>

#include "cure/spots.hpp"

namespace retrace::lab {

// A call at one spot, of a SUB that shows the picture and keeps the pace.
struct Edit {
  enum class Pages {
    as_they_are,
    copied,   // it draws on a hidden page, and PCOPY shows it
    flipped,  // it draws on the next page of a ring, which may have only two
  };
  enum class Erasing { as_it_is, just_before_redrawing, only_what_was_drawn };

  Spot spot;
  Pages pages = Pages::as_they_are;
  Erasing erasing = Erasing::as_it_is;
  bool waits = true;        // for the retrace, at each picture that it shows
  Time lag{};               // and then for this long
  int rounds = 1;           // for each picture that it shows
  bool keeps_pace = false;  // by the clock, and without the loop's delays
};

struct Plan {
  std::vector<Edit> edits{};
  bool filters_timer = false;
};

struct WrittenPlan {
  text::LineChanges changes;
  std::vector<std::string> subs;   // the name of each edit's
  std::vector<std::string> steps;  // in words
};

// Throws Unfit.
WrittenPlan write_plan(const Plan& plan, const Outline& outline);

// The parts of write_plan follow. Each throws Unfit.

// Writes what the edits do with pages.
class PageWriter {
 public:
  // For an edit's SUB.
  struct Lines {
    std::string declarations{}, before_waits{}, after_waits{};
  };

  PageWriter(Patch& patch, const Outline& outline);

  Lines lines_for(const Edit& edit);
  int ring_size(const Edit& edit) const;
  // Call this after the last edit.
  void finish();

 private:
  std::vector<const Statement*> page_statements() const;
  int spare_page(const Edit& edit) const;
  void remove_flips(const Edit& edit);
  void leave_at_exits(const Edit& edit);
  std::string color_line(const Edit& edit) const;

  Patch& patch_;
  const Outline& outline_;
  std::set<const Statement*> exits_;
  std::string color_;
  bool needs_sub_ = false, flips_ = false;
};

// The new erasing, and the statement before which it belongs.
struct MovedErasing {
  const Statement* place;
  std::vector<std::string> lines{};
};

MovedErasing move_erasing(Patch& patch, const Outline& outline, const Spot& spot);
MovedErasing replace_cls(Patch& patch, const Outline& outline, const Spot& spot);
void filter_timer(Patch& patch, const Outline& outline);

// Writes each name between braces as one that the program does not use.
std::string with_unused_names(const Patch& patch, std::string_view code);

}  // namespace retrace::lab
