#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <retrace/emu/code_page.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/window.hpp>
#include <retrace/lab/searches.hpp>
#include <thread>

#include "window/audio.hpp"
#include "window/captures.hpp"
#include "window/error_panel.hpp"
#include "window/host_keyboard.hpp"
#include "window/joysticks.hpp"
#include "window/surface.hpp"

namespace retrace {
namespace {

using namespace std::chrono_literals;

constexpr auto notice_stays = 4s;
constexpr double cpu_step = 1.25;

class SdlWindow final : public Window {
 public:
  SdlWindow(std::string title, Inputs& inputs, Observers& observers, runner::Display& display,
            Debugging* debugging)
      : Window(inputs, observers, display, debugging != nullptr ? &debugging->debugger : nullptr),
        title_(std::move(title)),
        take_orders_(debugging != nullptr ? debugging->take_orders : nullptr),
        kept_surface_(debugging != nullptr && debugging->surface ? debugging->surface
                                                                 : std::make_shared<Surface>(title_)),
        keyboard_(inputs, observers.machine()),
        captures_(observers, display, title_, [this](const std::string& news) { tell(news); }) {
    if (debugging != nullptr) debugging->surface = kept_surface_;
    if (display.shows_xray() && !is_travelling()) fit_view();
    surface_.set_notice({});
    surface_.damage();
  }

  void sounded(const Tone& tone) override {
    if (is_travelling()) return;
    audio_.change(tone);
    captures_.sounded(tone);
  }

  void failed(const Message& report) override {
    if (error_report_.empty()) error_report_ = code_page::from_utf8(report.str());
    redraw();
  }

  void show_end(std::string_view utf8_notice) override {
    note_program_ended();
    captures_.stop_clip();  // now, or its own notice would replace this one
    if (utf8_notice.empty()) return;
    show_notice(notice_panel(code_page::from_utf8(utf8_notice), Surface::usual_width));
    notice_ends_.reset();
  }

 private:
  double refresh_hertz() const override { return surface_.locked_hertz(); }
  void sleep(Clock::duration time) override { std::this_thread::sleep_for(time); }
  // SDL's own wait sends the window a message at each event. Under X11, one that arrives after the window has
  // closed ends the process.
  void wait_for_user() override {
    if (SDL_PollEvent(nullptr) == 0) sleep(8ms);
  }
  void play_until(Time time, bool is_heard) override { audio_.play_until(time, is_heard); }

  bool present() override {
    runner::Display& shown = display();
    if (playback().paused() && SDL_HasEvent(SDL_KEYDOWN) == SDL_TRUE)
      return false;  // the picture may take a replay
    shown.xray()->set_notes("F1 keys", listing_keys_);
    if (error_report_.empty()) {
      surface_.present(shown.picture(), shown.take_changed_rows(), shown.shows_xray());
    } else {
      surface_.present(with_error_panel(shown.picture(), shown.shows_xray(), error_report_), {}, true);
    }
    return true;
  }

  void show_progress(double part) override {
    surface_.set_title(title_shown_ =
                           fmt::format("{} - going back, {:.0f}% - F5 stops here", title_, 100 * part));
  }

  // Only the X-ray shows where the program stands, and has the keys to go on.
  void show_pause() override {
    if (!take_orders_ && !display().shows_xray()) toggle_xray();
  }

  void take_input() override {
    if (platform::interrupted()) stop(Stop::interrupted);
    if (take_orders_) take_orders_();
    bool key_taken = false;
    for (SDL_Event event; !key_taken && SDL_PollEvent(&event) != 0;) {
      key_taken = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
      try {
        take_event(event);
      } catch (const Refusal& refusal) {
        show_notice(notice_panel(code_page::from_utf8(refusal.what()), Surface::usual_width));
      }
    }
    if (is_travelling()) return;
    if (!key_taken) keyboard_.follow_locks(SDL_GetModState());
    joysticks_.send_changes(inputs());
    const bool hides_pointer = replaces_pointer() || (surface_.is_full_screen() && !display().shows_xray());
    SDL_ShowCursor(hides_pointer ? SDL_DISABLE : SDL_ENABLE);
    const std::string title = fmt::format("{} - CPU {} - {}", title_, describe(machine().cpu()), hint());
    if (title != title_shown_) surface_.set_title(title_shown_ = title);
    if (notice_ends_ && Clock::now() > *notice_ends_) show_notice({});
  }

  void take_event(const SDL_Event& event) {
    switch (event.type) {
      case SDL_KEYDOWN: return obey(event.key) ? redraw() : keyboard_.take(event.key);
      case SDL_KEYUP: return keyboard_.take(event.key);
      case SDL_TEXTINPUT: return keyboard_.take(event.text);
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP: return take_button(event.button);
      case SDL_MOUSEMOTION: {
        const SDL_FPoint part = surface_.picture_part(event.motion.x, event.motion.y);
        move_mouse(part.x, part.y);
        return (event.motion.state & SDL_BUTTON_LMASK) != 0 ? drag_mouse(part.x, part.y) : void();
      }
      case SDL_MOUSEWHEEL:
        if (display().shows_xray()) display().xray()->scroll(-3 * event.wheel.y);
        return redraw();
      case SDL_WINDOWEVENT: surface_.damage(); return redraw();
      case SDL_QUIT: return stop(Stop::closed);
      default: return;
    }
  }

  void take_button(const SDL_MouseButtonEvent& event) {
    constexpr std::array buttons{Mouse::left, Mouse::middle, Mouse::right};
    if (event.button > SDL_BUTTON_RIGHT) return;
    const Mouse::Button button = buttons.at(event.button - SDL_BUTTON_LEFT);
    const SDL_FPoint part = surface_.picture_part(event.x, event.y);
    event.state == SDL_PRESSED ? press_mouse(part.x, part.y, button) : release_mouse(button);
  }

  void tell(const std::string& news) override {
    std::fputs(fmt::format("{}: {}\n", title_, news).c_str(), stderr);
    show_notice(notice_panel(code_page::from_utf8(news), Surface::usual_width));
  }

  void show_notice(const Image& notice) {
    surface_.set_notice(notice);
    notice_ends_ = notice.pixels.empty() ? std::nullopt : std::optional(Clock::now() + notice_stays);
    redraw();
  }

  static std::string describe(const Cpu& cpu) {
    const std::string cycles = std::to_string(cpu.cycles);
    return cpu.name() == cycles ? cycles : fmt::format("{} ({})", cpu.name(), cycles);
  }

  std::string_view hint() const {
    if (captures_.recording()) return "recording, Ctrl+Shift+F12 stops";
    if (has_ended()) return "ended, press any key";
    if (machine().keyboard().paused()) return "paused, press any key";
    return display().shows_xray() ? "F1 lists the keys" : "F12 X-ray";
  }

  // The window's own keys, which the program never sees.
  bool obey(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    const bool control = (event.keysym.mod & KMOD_CTRL) != 0;
    if (key == SDLK_RETURN && (event.keysym.mod & KMOD_ALT) != 0) {
      if (event.repeat == 0) surface_.toggle_full_screen();
    } else if (control && us_scan_code(event.keysym) == key_for('c').scan_code) {
      stop(Stop::interrupted);
    } else if (key == SDLK_F12 && (event.keysym.mod & KMOD_SHIFT) != 0) {
      if (event.repeat == 0) control ? toggle_clip() : captures_.take_screenshot();
    } else if (control && (key == SDLK_F11 || key == SDLK_F12)) {
      change_cpu(key == SDLK_F12);
    } else if (key == SDLK_F12) {
      if (event.repeat == 0) toggle_xray();
    } else {
      return playback().wants_xray() && (obey_debugger(key, (event.keysym.mod & KMOD_SHIFT) != 0) ||
                                         obey_in_xray(key, (event.keysym.mod & KMOD_SHIFT) != 0));
    }
    return true;
  }

  void toggle_clip() { captures_.recording() ? captures_.stop_clip() : captures_.start_clip(); }

  void toggle_xray() {
    show_xray(!playback().wants_xray());
    fit_view();
  }

  bool obey_debugger(SDL_Keycode key, bool shift) {
    const bool goes_back = shift && (key == SDLK_F5 || key == SDLK_F8 || key == SDLK_F10);
    if (!goes_back && key != SDLK_F2 && key != SDLK_F11) return false;
    if (debugger() == nullptr) throw Refusal("Only an interpreted program has the debugger");
    runner::Debugger& debugging = *debugger();
    switch (key) {
      case SDLK_F2: display().xray()->back_to_chosen_pixel(); break;
      case SDLK_F5: debugging.back_to_breakpoint(); break;
      case SDLK_F8: debugging.step_back(); break;
      case SDLK_F10: lab::back_to_damage(debugging); break;
      default: shift ? debugging.step_out() : debugging.step_over();
    }
    return true;
  }

  bool obey_in_xray(SDL_Keycode key, bool shift) {
    switch (key) {
      case SDLK_F1: listing_keys_ = !listing_keys_; break;
      case SDLK_F5: playback().paused() ? go() : pause(); break;
      case SDLK_F6: set_slow_motion(playback().slower()); break;
      case SDLK_F7: set_slow_motion(playback().faster()); break;
      case SDLK_F8: step_statement(); break;
      case SDLK_F9: shift ? frame_back() : step_frame(); break;
      case SDLK_F10: seek_trouble(); break;
      default: return false;
    }
    return true;
  }

  void fit_view() {
    const Rect xray = display().xray()->area();
    playback().wants_xray() ? surface_.fit(xray.width, xray.height)
                            : surface_.fit(Surface::usual_width, Surface::usual_height);
  }

  // Counted in steps from the first speed, so that as many steps back return to it exactly.
  void change_cpu(bool faster) {
    if (cpu_steps_ == 0) first_cpu_ = machine().cpu();
    const int steps = cpu_steps_ + (faster ? 1 : -1);
    const double cycles = std::round(first_cpu_.cycles * std::pow(cpu_step, steps));
    if (cycles < Cpu::slowest || cycles > Cpu::fastest) return;
    cpu_steps_ = steps;
    inputs().send(input::Speed{{static_cast<int>(cycles)}});
  }

  std::string title_;
  std::string title_shown_;
  std::string error_report_;
  std::function<void()> take_orders_;
  std::shared_ptr<Surface> kept_surface_;
  Surface& surface_ = *kept_surface_;
  HostKeyboard keyboard_;
  Joysticks joysticks_;
  Audio audio_;
  std::optional<Clock::time_point> notice_ends_;
  bool listing_keys_ = false;
  Cpu first_cpu_;
  int cpu_steps_ = 0;
  // It is the last member, because its destructor completes a clip and shows a notice.
  Captures captures_;
};

}  // namespace

std::unique_ptr<Window> Window::open(std::string title, Inputs& inputs, Observers& observers,
                                     runner::Display& display, Debugging* debugging) {
  auto window = std::make_unique<SdlWindow>(std::move(title), inputs, observers, display, debugging);
  observers.attach(*window);
  return window;
}

}  // namespace retrace
