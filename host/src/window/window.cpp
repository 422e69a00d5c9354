#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <retrace/host/platform.hpp>
#include <retrace/host/window.hpp>
#include <retrace/text/code_page.hpp>
#include <thread>

#include "live/host_mouse.hpp"
#include "live/pacer.hpp"
#include "live/turns.hpp"
#include "window/audio.hpp"
#include "window/captures.hpp"
#include "window/error_panel.hpp"
#include "window/host_keyboard.hpp"
#include "window/joysticks.hpp"
#include "window/surface.hpp"
#include "xray/xray.hpp"

namespace retrace {
namespace {

using namespace std::chrono_literals;
using Clock = Pacer::Clock;

constexpr auto notice_stays = 4s;
constexpr auto longest_recorded_pause = 2s;  // after the last key or click
constexpr double cpu_step = 1.25;

class SdlWindow final : public Window {
 public:
  SdlWindow(std::string title, Display& display)
      : title_(std::move(title)),
        display_(display),
        xray_(display.xray_view()),
        playback_(xray_.playback()),
        surface_(title_),
        captures_(display.machine(), display, title_, [this](const std::string& news) { tell(news); }) {
    xray_.expect_user();
    if (display_.xray()) fit_view();
  }

  Time poll(Machine& machine) override {
    machine.scan_from(machine.now());
    const Beam& beam = machine.card().beam();
    const double speed = playback_.real_time() ? Pacer::locked_speed(1 / to_seconds(beam.timing().frame()),
                                                                     surface_.locked_hertz())
                                               : 1.0 / playback_.slowdown();
    const auto lead = pacer_.lead(machine.now(), Clock::now(), speed);
    std::this_thread::sleep_for(lead);
    audio_.play_until(machine.now(), playback_.real_time());
    playback_.time_reached(machine.now());
    if (has_time_for_picture(lead, presented_at_)) present(machine);
    take_events(machine);
    wait_while_paused(machine);
    return next_turn(machine, playback_);
  }

  void between_statements(Machine& machine) override { wait_while_paused(machine); }

  void sounded(const Tone& tone) override {
    audio_.change(tone);
    captures_.sounded(tone);
  }

  void read_joysticks(Machine& machine) override { read_sdl_joysticks(machine); }
  bool may_type() const override { return true; }

  void show_error(const Message& report) override {
    error_report_ = code_page::from_utf8(report.str());
    needs_picture_ = true;
  }

  void show_last_notice(std::string_view utf8) override {
    captures_.stop_clip();  // now, or its own notice would replace this one
    show_notice(notice_panel(code_page::from_utf8(utf8), Surface::usual_width));
    notice_ends_.reset();
  }

  void wait_for_last_key(Machine& machine) override {
    ended_ = true;
    captures_.stop_clip();
    Keyboard& keyboard = machine.keyboard();
    keyboard.trap = nullptr;
    while (keyboard.take()) continue;
    keyboard.stop_repeating();
    while (!keyboard.peek()) machine.wait_for_event();
  }

 private:
  void present(Machine& machine) {
    const std::string title = fmt::format("{} - CPU {} - {}", title_, describe(machine.cpu()), hint(machine));
    if (title != title_shown_) surface_.set_title(title_shown_ = title);
    if (notice_ends_ && Clock::now() > *notice_ends_) show_notice({});
    const bool live = playback_.slowdown() > 1 && !playback_.paused();
    if (!needs_picture_ && !live && display_.changes() == changes_shown_) return;
    needs_picture_ = false;
    changes_shown_ = display_.changes();
    display_.set_xray_notes("F1 keys", listing_keys_);
    if (error_report_.empty()) {
      surface_.present(display_.picture(), display_.take_changed_rows(), display_.xray());
    } else {
      surface_.present(with_error_panel(display_.picture(), display_.xray(), error_report_), {}, true);
    }
    presented_at_ = Clock::now();
  }

  void tell(const std::string& news) {
    std::fputs(fmt::format("{}: {}\n", title_, news).c_str(), stderr);
    show_notice(notice_panel(code_page::from_utf8(news), Surface::usual_width));
  }

  void show_notice(const Image& notice) {
    surface_.set_notice(notice);
    notice_ends_ = notice.pixels.empty() ? std::nullopt : std::optional(Clock::now() + notice_stays);
    needs_picture_ = true;
  }

  static std::string describe(const Cpu& cpu) {
    const std::string cycles = std::to_string(cpu.cycles);
    return cpu.name() == cycles ? cycles : fmt::format("{} ({})", cpu.name(), cycles);
  }

  std::string_view hint(Machine& machine) const {
    if (captures_.recording()) return "recording, Ctrl+Shift+F12 stops";
    if (ended_) return "ended, press any key";
    if (machine.keyboard().paused()) return "paused, press any key";
    return display_.xray() ? "F1 lists the keys" : "F12 X-ray";
  }

  void wait_while_paused(Machine& machine) {
    if (!playback_.paused()) return;
    needs_picture_ = true;
    for (auto last_change = Clock::now(), recorded = last_change; playback_.paused();) {
      if (needs_picture_) last_change = Clock::now();
      present(machine);
      SDL_WaitEventTimeout(nullptr, 100);
      const auto now = Clock::now();
      const Time unrecorded = from_seconds(std::chrono::duration<double>(now - recorded).count());
      if (unrecorded >= Playback::picture_period) {  // a moving mouse ends the wait far more often
        if (now - last_change < longest_recorded_pause) display_.record_pause(unrecorded);
        recorded = now;
      }
      take_events(machine);
    }
    pacer_.restart();
  }

  void take_events(Machine& machine) {
    if (platform::interrupted()) quit(machine, Stop::interrupted);
    // One key event a turn, so that a program polling port 60h sees even the briefest press.
    bool key_taken = false;
    for (SDL_Event event; !key_taken && SDL_PollEvent(&event) != 0;) {
      key_taken = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
      if (key_taken) take_key(event.key, machine);
      if (event.type == SDL_TEXTINPUT) HostKeyboard::take(event.text, machine.keyboard());
      if (display_.xray()) take_mouse_in_xray(event);
      take_mouse(event, machine);
      if (event.type == SDL_WINDOWEVENT) {
        surface_.damage();
        needs_picture_ = true;
      }
      if (event.type == SDL_QUIT) quit(machine, Stop::closed);
    }
    if (!key_taken) keyboard_.follow_locks(SDL_GetModState(), machine.keyboard());
    if (machine.joysticks_in_use) read_joysticks(machine);
    const bool replaced = mouse_.replaces_pointer(machine) && is_running();
    SDL_ShowCursor(replaced || (surface_.is_full_screen() && !display_.xray()) ? SDL_DISABLE : SDL_ENABLE);
  }

  bool is_running() const { return !playback_.paused() && !ended_; }

  // While the X-ray is paused, the pointer must not move over what the user is looking at.
  void take_mouse(const SDL_Event& event, Machine& machine) {
    if (event.type == SDL_MOUSEBUTTONUP) take_button(event.button, machine);
    if (!is_running()) return;
    if (event.type == SDL_MOUSEMOTION) take_motion(event.motion.x, event.motion.y, machine);
    if (event.type != SDL_MOUSEBUTTONDOWN) return;
    take_motion(event.button.x, event.button.y, machine);
    take_button(event.button, machine);
  }

  void take_motion(int x, int y, Machine& machine) {
    const SDL_FPoint part = surface_.picture_part(x, y);
    mouse_.take_motion(part.x, part.y, display_.xray(), machine);
  }

  void take_button(const SDL_MouseButtonEvent& event, Machine& machine) {
    constexpr std::array buttons{Mouse::left, Mouse::middle, Mouse::right};
    if (event.button <= SDL_BUTTON_RIGHT)
      mouse_.take_button(buttons.at(event.button - SDL_BUTTON_LEFT), event.state == SDL_PRESSED, machine);
  }

  void take_mouse_in_xray(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONDOWN) {
      const SDL_Point point = surface_.picture_point(event.button.x, event.button.y);
      xray_.click(point.x, point.y);
      needs_picture_ = true;
    } else if (event.type == SDL_MOUSEWHEEL) {
      xray_.scroll(-3 * event.wheel.y);
      needs_picture_ = true;
    }
  }

  void take_key(const SDL_KeyboardEvent& event, Machine& machine) {
    if (event.state == SDL_PRESSED && obey(event, machine)) {
      needs_picture_ = true;
    } else {
      keyboard_.take(event, machine);
    }
  }

  // The window's own keys, which the program never sees.
  bool obey(const SDL_KeyboardEvent& event, Machine& machine) {
    const SDL_Keycode key = event.keysym.sym;
    const bool control = (event.keysym.mod & KMOD_CTRL) != 0;
    if (key == SDLK_RETURN && (event.keysym.mod & KMOD_ALT) != 0) {
      if (event.repeat == 0) surface_.toggle_full_screen();
    } else if (control && us_scan_code(event.keysym) == key_for('c').scan_code) {
      quit(machine, Stop::interrupted);
    } else if (key == SDLK_F12 && (event.keysym.mod & KMOD_SHIFT) != 0) {
      if (event.repeat == 0) control ? toggle_clip() : captures_.take_screenshot();
    } else if (control && (key == SDLK_F11 || key == SDLK_F12)) {
      change_cpu(machine, key == SDLK_F12);
    } else if (key == SDLK_F12) {
      if (event.repeat == 0) toggle_xray();
    } else {
      return display_.xray() && obey_in_xray(key, machine);
    }
    return true;
  }

  void toggle_clip() { captures_.recording() ? captures_.stop_clip() : captures_.start_clip(); }

  void toggle_xray() {
    display_.set_xray(!display_.xray());
    fit_view();
  }

  bool obey_in_xray(SDL_Keycode key, Machine& machine) {
    using Goal = Playback::Goal;
    switch (key) {
      case SDLK_F1: listing_keys_ = !listing_keys_; break;
      case SDLK_F5: playback_.paused() ? playback_.go() : playback_.pause(); break;
      case SDLK_F6: display_.set_slow_motion(playback_.slower()); break;
      case SDLK_F7: display_.set_slow_motion(playback_.faster()); break;
      case SDLK_F8: playback_.go(Goal::statement); break;
      case SDLK_F9: playback_.go(Goal::none, machine.now() + machine.card().beam().timing().frame()); break;
      case SDLK_F10: xray_.seek_trouble(); break;
      default: return false;
    }
    pacer_.restart();
    return true;
  }

  void fit_view() {
    display_.xray() ? surface_.fit(Xray::width, Xray::height)
                    : surface_.fit(Surface::usual_width, Surface::usual_height);
  }

  // Counted in steps from the first speed, so that as many steps back return to it exactly.
  void change_cpu(Machine& machine, bool faster) {
    if (cpu_steps_ == 0) first_cpu_ = machine.cpu();
    const int steps = cpu_steps_ + (faster ? 1 : -1);
    const double cycles = std::round(first_cpu_.cycles * std::pow(cpu_step, steps));
    if (cycles < Cpu::slowest || cycles > Cpu::fastest) return;
    cpu_steps_ = steps;
    machine.set_cpu({static_cast<int>(cycles)});
  }

  void quit(Machine& machine, Stop::Reason reason) {
    playback_.go();
    display_.set_slow_motion(1);
    machine.stop(reason);
  }

  std::string title_;
  std::string title_shown_;
  std::string error_report_;
  Display& display_;
  Xray& xray_;
  Playback& playback_;
  Surface surface_;
  HostKeyboard keyboard_;
  HostMouse mouse_;
  Audio audio_;
  Pacer pacer_;
  Clock::time_point presented_at_;
  std::optional<Clock::time_point> notice_ends_;
  std::int64_t changes_shown_ = 0;
  bool needs_picture_ = true;
  bool listing_keys_ = false;
  bool ended_ = false;
  Cpu first_cpu_;
  int cpu_steps_ = 0;
  Captures captures_;  // last, since it tells of a clip that its destructor completes
};

}  // namespace

std::unique_ptr<Window> Window::open(std::string title, Display& display) {
  return std::make_unique<SdlWindow>(std::move(title), display);
}

}  // namespace retrace
