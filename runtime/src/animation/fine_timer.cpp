// The BIOS leaves channel 0 in mode 3, whose count sweeps its range twice a tick and so cannot tell the two
// halves apart. Mode 2 interrupts at the same rate and sweeps once.
#include <algorithm>
#include <retrace/basic/animation.hpp>

#include "animation/costs.hpp"
#include "core/runtime.hpp"

namespace qb {
namespace {

constexpr std::uint16_t count_port = 0x40;
constexpr std::uint16_t control_port = 0x43;
constexpr std::uint8_t latch_command = 0x00;
constexpr std::uint8_t mode_2_command = 0x34;

// Setting a mode restarts the count. This is done just as a tick arrives, so that the time of day loses
// nothing.
void switch_to_mode_2(retrace::Machine& pc) {
  const retrace::PitChannel& channel = pc.pit().channel(0);
  pc.wait_until(std::min(channel.next_rise(pc.now()), pc.now() + 2 * retrace::tick_period));
  const std::int64_t divisor = channel.divisor();
  pc.out(control_port, mode_2_command);
  pc.out(count_port, static_cast<std::uint8_t>(divisor));
  pc.out(count_port, static_cast<std::uint8_t>(divisor >> 8));
}

std::int64_t latched_count(retrace::Machine& pc) {
  pc.out(control_port, latch_command);
  const int low = pc.in(count_port);
  return low | pc.in(count_port) << 8;
}

}  // namespace

Double fine_timer() {
  retrace::Machine& pc = detail::machine();
  const retrace::PitChannel& channel = pc.pit().channel(0);
  if (channel.mode() != 2 || !channel.running()) switch_to_mode_2(pc);
  pc.observers().rest({retrace::Rest::timer});
  retrace::charge(detail::animation_cost::fine_timer, detail::animation_cost::fine_timer_ns);

  const std::int64_t divisor = channel.divisor();
  const std::int64_t clocks = std::max<std::int64_t>(divisor - latched_count(pc), 0) % divisor;
  const double ticks = pc.dos_clock().ticks() + static_cast<double>(clocks) / static_cast<double>(divisor);
  return ticks * 86'400 / retrace::ticks_per_day;
}

}  // namespace qb
