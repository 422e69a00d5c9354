// Where the beam is. Its place is computed from the time; it stops only at the points below.
//
//   top              the latched start address comes into use
//    |  picture
//   picture end      the frame is whole
//    |
//   retrace          the start address is latched: a flip asked for later waits a whole frame
//    |
//   top of the next frame
//
// Sources differ on the latch. Abrash, 86Box, MartyPC and DOSBox put it at the start of retrace.
#pragma once

#include <cstdint>
#include <retrace/ega/registers.hpp>

namespace retrace {

class Beam {
 public:
  enum class Stop { picture_end, retrace, top };

  // Bits of the status port.
  static constexpr std::uint8_t no_picture = 1;
  static constexpr std::uint8_t in_retrace = 8;

  // Starts a frame. New timings take effect only here.
  void restart(Time now, const Registers& registers);

  Time next_stop_time() const { return next_stop_time_; }
  // Moves on to the next stop, and says which it was.
  Stop pass_stop(const Registers& registers);
  // At the top of a frame, leaps over whole frames that would all be like this one.
  void skip_frames(Time now);

  int line(Time now) const { return static_cast<int>((now - top_) / timing_.line); }
  std::uint8_t status(Time now) const;
  // The next instant at which one of the status bits in `mask` may change.
  Time next_status_change(Time now, std::uint8_t mask) const;

  const Timing& timing() const { return timing_; }
  Time top() const { return top_; }
  std::int64_t frame_number() const { return frame_number_; }
  std::uint16_t shown_address() const { return shown_address_; }
  std::uint16_t latched_address() const { return latched_address_; }

 private:
  void head_for(Stop stop, int line);

  Timing timing_;
  Time top_{};
  std::int64_t frame_number_ = 0;
  Stop next_stop_ = Stop::top;
  Time next_stop_time_ = never;
  std::uint16_t latched_address_ = 0;
  std::uint16_t shown_address_ = 0;
};

}  // namespace retrace
