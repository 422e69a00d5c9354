#include <algorithm>
#include <retrace/emu/machine.hpp>
#include <utility>

namespace retrace {
namespace {

// Hands each kind of input to its device.
struct Delivery {
  void operator()(input::Press press) const { machine.keyboard().press(machine.now(), press.key); }
  void operator()(input::Release release) const { machine.keyboard().release(release.key); }
  void operator()(input::Character character) const { machine.keyboard().type(character.code); }
  void operator()(input::Locks locks) const { machine.keyboard().follow_locks(locks.flags); }
  void operator()(input::MouseMove move) const { machine.mouse().move_across(move.x, move.y); }
  void operator()(input::MouseToPixel move) const { machine.mouse().move_to_pixel(move.pixel); }
  void operator()(input::MouseButton click) const { machine.mouse().set_button(click.button, click.down); }
  void operator()(input::Speed speed) const { machine.set_cpu(speed.cpu); }

  void operator()(const input::Stick& reading) const {
    Joystick& stick = machine.joystick(reading.number);
    for (int i = 0; i < 2; ++i) stick.presses.at(i) += reading.buttons.at(i) && !stick.buttons.at(i) ? 1 : 0;
    stick.connected = reading.connected;
    stick.axes = reading.axes;
    stick.buttons = reading.buttons;
  }

  Machine& machine;
};

// A hand that rests on the mouse is no new input. Nor are Shift, Ctrl and Alt, which the window's own keys
// need.
bool is_meant(const Input& input) {
  constexpr std::array<std::uint8_t, 4> modifiers{0x2A, 0x36, 0x1D, 0x38};
  if (const auto* press = std::get_if<input::Press>(&input))
    return std::ranges::count(modifiers, press->key.scan_code) == 0;
  if (const auto* click = std::get_if<input::MouseButton>(&input)) return click->down;
  if (const auto* stick = std::get_if<input::Stick>(&input)) return stick->buttons[0] || stick->buttons[1];
  return std::holds_alternative<input::Character>(input) || std::holds_alternative<input::Speed>(input);
}

}  // namespace

void Inputs::send(const Input& input) {
  if (is_replaying_) {
    if (!taking_over_ || !is_meant(input)) return;
    end_replay();
    taking_over_();
  }
  const Time time = machine_.now() + Time{1};
  waiting_.insert(std::ranges::upper_bound(waiting_, time, {}, &TimedInput::time), {time, input});
  machine_.rearm();
}

void Inputs::stop(Stop::Reason reason) { machine_.stop(reason); }

void Inputs::obey_stop() {
  if (machine_.stop_) machine_.stop_now(machine_.stop_->reason);
}

void Inputs::replay(std::span<const TimedInput> recording) {
  waiting_.assign(recording.begin(), recording.end());
  is_replaying_ = true;
  machine_.rearm();
}

void Inputs::end_replay() {
  if (std::exchange(is_replaying_, false)) waiting_.clear();
}

void Inputs::deliver_until(Time time) {
  for (; next_time() <= time; waiting_.pop_front()) {
    std::visit(Delivery{machine_}, waiting_.front().input);
    if (listener_) listener_(waiting_.front());
  }
}

}  // namespace retrace
