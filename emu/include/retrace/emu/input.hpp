// The one door through which anything outside can change a run. A window, a page and a script of keys all
// hand in values here, and each takes effect at a virtual time. The list of them is enough to repeat the run.
#pragma once

#include <array>
#include <deque>
#include <functional>
#include <retrace/emu/cpu.hpp>
#include <retrace/emu/keys.hpp>
#include <retrace/emu/meter.hpp>
#include <retrace/emu/mouse.hpp>
#include <retrace/pit/time.hpp>
#include <span>
#include <variant>

namespace retrace {

class Machine;

namespace input {

struct Press {
  Key key;
};

struct Release {
  Key key;
};

// A character that has no key of its own, and goes straight into the key buffer.
struct Character {
  std::uint8_t code;
};

// The state of the user's three lock keys, as bits of `shift_flag`.
struct Locks {
  std::uint8_t flags;
};

// In parts of the screen's width and height, from 0 up to 1.
struct MouseMove {
  double x, y;
};

struct MouseToPixel {
  Mouse::Point pixel;
};

struct MouseButton {
  Mouse::Button button;
  bool down;
};

struct Stick {
  bool operator==(const Stick&) const = default;

  int number = 0;  // 0 or 1
  bool connected = false;
  std::array<double, 2> axes{};  // from -1 (left, up) to 1
  std::array<bool, 2> buttons{};
};

struct Speed {
  Cpu cpu;
};

}  // namespace input

using Input = std::variant<input::Press, input::Release, input::Character, input::Locks, input::MouseMove,
                           input::MouseToPixel, input::MouseButton, input::Stick, input::Speed>;

struct TimedInput {
  Time time;
  Input input;
};

class Inputs {
 public:
  explicit Inputs(Machine& machine) : machine_(machine) {}

  // It takes effect one unit of time from now. The present instant may be half done, and a replay could not
  // put the input at the same point inside it.
  void send(const Input& input);
  // Ends the run at its next statement or wait.
  void stop(Stop::Reason reason);
  // Throws at once, if a stop has been asked for.
  void obey_stop();

  // Delivers this input, which is in order of time. Until `end_replay`, all that is sent is ignored.
  void replay(std::span<const TimedInput> recording);
  void end_replay();
  bool is_replaying() const { return is_replaying_; }
  // From now on, a key or a click that is sent during a replay ends it, and takes effect after this call.
  void let_user_take_over(std::function<void()> call) { taking_over_ = std::move(call); }

  // The listener hears of each input as it takes effect.
  void listen(std::function<void(const TimedInput&)> listener) { listener_ = std::move(listener); }

 private:
  friend Machine;

  bool expects_more() const { return is_replaying_ || !waiting_.empty(); }
  Time next_time() const { return waiting_.empty() ? never : waiting_.front().time; }
  void deliver_until(Time time);

  Machine& machine_;
  std::deque<TimedInput> waiting_;
  std::function<void(const TimedInput&)> listener_;
  std::function<void()> taking_over_;
  bool is_replaying_ = false;
};

}  // namespace retrace
