#include <retrace/ega/beam.hpp>

namespace retrace {

void Beam::restart(Time now, const Registers& registers) {
  top_ = now;
  timing_ = registers.timing();
  shown_address_ = latched_address_;
  head_for(Stop::picture_end, timing_.lines_shown);
}

Beam::Stop Beam::pass_stop(const Registers& registers) {
  const Stop stop = next_stop_;
  switch (stop) {
    case Stop::picture_end: head_for(Stop::retrace, timing_.first_retrace_line); break;
    case Stop::retrace:
      latched_address_ = registers.crtc.start_address();
      head_for(Stop::top, timing_.lines);
      break;
    case Stop::top:
      ++frame_number_;
      restart(next_stop_time_, registers);
      break;
  }
  return stop;
}

// The last whole frame is not skipped, because its retrace must latch the start address.
void Beam::skip_frames(Time now) {
  const std::int64_t frames = (now - top_) / timing_.frame() - 1;
  if (frames <= 0) return;
  frame_number_ += frames;
  top_ += frames * timing_.frame();
  head_for(Stop::picture_end, timing_.lines_shown);
}

std::uint8_t Beam::status(Time now) const {
  const int current = line(now);
  const int retrace_line = current - timing_.first_retrace_line;
  if (retrace_line >= 0 && retrace_line < timing_.retrace_lines) return in_retrace | no_picture;
  const bool in_picture = current < timing_.lines_shown && (now - top_) % timing_.line < timing_.line_shown;
  return in_picture ? 0 : no_picture;
}

Time Beam::next_status_change(Time now, std::uint8_t mask) const {
  const int current = line(now);
  const auto start_of = [this](int number) { return top_ + number * timing_.line; };
  if ((mask & no_picture) != 0 && current < timing_.lines_shown) {
    const Time picture_ends = start_of(current) + timing_.line_shown;
    return now < picture_ends ? picture_ends : start_of(current + 1);
  }
  if (current < timing_.first_retrace_line) return start_of(timing_.first_retrace_line);
  const int retrace_end = timing_.first_retrace_line + timing_.retrace_lines;
  return start_of(current < retrace_end ? retrace_end : timing_.lines);
}

void Beam::head_for(Stop stop, int line) {
  next_stop_ = stop;
  next_stop_time_ = top_ + line * timing_.line;
}

}  // namespace retrace
