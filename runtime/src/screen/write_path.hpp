// The registers between the CPU and video memory, as BASIC's statements leave them in the planar modes.
//
// Programs rely on this: many write port 3C5h without an index, because drawing has selected the map mask.
// The recorded suite `card-state` holds the values.
#pragma once

#include <retrace/emu/machine.hpp>

#include "screen/mode.hpp"

namespace qb::detail {

class WritePath {
 public:
  explicit WritePath(retrace::Machine& machine) : machine_(machine), card_(machine.card()) {}

  /// Call after the BIOS has set the mode.
  void set_mode(const Mode& mode);

  /// Whether the mode is planar and the registers are as `after_stroke` leaves them. It may give false
  /// although they are.
  bool is_standard() const { return standard_at_ == card_.write_path_changes(); }

  /// A line, a circle, PAINT, GET, PUT or POINT.
  void after_stroke() const {
    if (!is_standard() && planar_) make_standard();
  }
  /// The same, for a statement that reads the planes one by one: PEEK goes on with the last of them.
  void after_reading(std::uint8_t plane) const;
  void after_pset() const;
  void after_pcopy() const;
  /// Text is drawn by the BIOS, which leaves other values.
  void after_text() const;

 private:
  void make_standard() const;
  void set_graphics(std::uint8_t index, std::uint8_t value) const;
  void finish_with_graphics(std::uint8_t index, std::uint8_t value) const;
  void enable_all_planes() const;

  static constexpr std::uint64_t unknown = UINT64_MAX;

  retrace::Machine& machine_;
  const retrace::Card& card_;
  bool planar_ = false;
  bool planar_to_bios_ = false;  // true in SCREEN 11 too, although QBasic draws there as in SCREEN 2
  mutable std::uint64_t standard_at_ = unknown;  // the card's count of changes
};

}  // namespace qb::detail
