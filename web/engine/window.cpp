// The page as the Machine's window: it gets pictures and sound in real time, and gives input.
#include <retrace/host/synthesizer.hpp>
#include <retrace/host/window.hpp>
#include <retrace/text/code_page.hpp>

#include "live/host_mouse.hpp"
#include "live/turns.hpp"
#include "page.hpp"
#include "xray/xray.hpp"

namespace retrace::web {
namespace {

using Clock = Pacer::Clock;

constexpr std::size_t most_printed = 512;  // characters a turn

class PageWindow final : public Window {
 public:
  explicit PageWindow(Display& display)
      : display_(display), xray_(display.xray_view()), playback_(xray_.playback()) {
    xray_.expect_user();
  }

  Time poll(Machine& machine) override {
    machine.scan_from(machine.now());
    const auto lead = pacer_.lead(machine.now(), Clock::now(), 1.0 / playback_.slowdown());
    sleep(std::chrono::duration<double, std::milli>(lead).count());
    play_until(machine.now());
    if (!printed_.empty())
      page_.call<void>("printed", code_page::to_visible_utf8(std::exchange(printed_, {})));
    playback_.time_reached(machine.now());
    if (has_time_for_picture(lead, presented_at_)) present(machine);
    take_input(machine);
    wait_while_paused(machine);
    return next_turn(machine, playback_);
  }

  void between_statements(Machine& machine) override { wait_while_paused(machine); }

  void sounded(const Tone& tone) override {
    if (!speaker_) speaker_.emplace(tone.time);
    speaker_->change(tone);
  }

  bool may_type() const override { return true; }

  void printed(std::string_view cp437) override {
    printed_ += cp437;
    if (printed_.size() > most_printed) printed_.erase(0, printed_.size() - most_printed / 2);
  }

  void warned(const Message& message) override { page_.call<void>("caution", to_script(message)); }

  void show_error(const Message& report) override { page_.call<void>("fail", to_script(report)); }

  // The page has a button for that, so the X-ray stays at hand whatever is typed.
  void wait_for_last_key(Machine& machine) override {
    ended_ = true;
    page_.call<void>("end");
    for (;;) machine.wait_for_event();
  }

 private:
  void sleep(double milliseconds) { page_.call<val>("sleep", milliseconds).await(); }

  void play_until(Time now) {
    if (!speaker_) return;
    const std::vector<std::int16_t> samples = speaker_->take_until(now);
    if (playback_.real_time())
      page_.call<void>("play", emscripten::typed_memory_view(samples.size(), samples.data()));
  }

  void present(Machine& machine) {
    const bool live = playback_.slowdown() > 1 && !playback_.paused();
    if (!needs_picture_ && !live && display_.changes() == changes_shown_) return;
    if (!page_.call<bool>("wantsPicture") && !playback_.paused()) return;
    const Image& image = display_.picture();
    if (image.pixels.empty()) return;
    needs_picture_ = false;
    changes_shown_ = display_.changes();
    presented_at_ = Clock::now();
    page_.call<void>("show", as_canvas_bytes(image), view_of(image, machine));
  }

  val as_canvas_bytes(const Image& image) {
    rgba_.resize(image.pixels.size());
    std::ranges::transform(image.pixels, rgba_.begin(),
                           [](Rgb rgb) { return 0xFF000000 | rgb << 16 | (rgb & 0xFF00) | rgb >> 16; });
    return val(emscripten::typed_memory_view(rgba_.size() * sizeof(Rgb),
                                             reinterpret_cast<std::uint8_t*>(rgba_.data())));
  }

  val view_of(const Image& image, Machine& machine) {
    val view = val::object();
    view.set("width", image.width);
    view.set("height", image.height);
    view.set("seconds", to_seconds(machine.now()));
    view.set("xray", display_.xray());
    view.set("paused", playback_.paused());
    view.set("ownPointer", mouse_.replaces_pointer(machine) && is_running());
    const auto [file, line] = xray_.running_line();
    view.set("file", file);
    view.set("line", line);
    return view;
  }

  void wait_while_paused(Machine& machine) {
    if (!playback_.paused()) return;
    for (needs_picture_ = true; playback_.paused(); take_input(machine)) {
      present(machine);
      page_.call<val>("waitForInput").await();
    }
    needs_picture_ = true;
    pacer_.restart();
  }

  bool is_running() const { return !playback_.paused() && !ended_; }

  // One key event a turn, so that a program polling port 60h sees even the briefest press.
  void take_input(Machine& machine) {
    for (;;) {
      const val input = page_.call<val>("takeInput");
      if (input.isUndefined()) return;
      const auto kind = input["kind"].as<std::string>();
      if (kind == "key") return take_key(input, machine);
      if (kind == "text") {
        for (const char letter : code_page::from_utf8(input["text"].as<std::string>()))
          machine.keyboard().type(static_cast<std::uint8_t>(letter));
      } else if (kind == "pointer") {
        take_pointer(input, machine);
      } else if (kind == "cpu") {
        machine.set_cpu(Cpu::parse(input["cpu"].as<std::string>()).value_or(machine.cpu()));
      } else {
        obey(kind, input, machine);
      }
    }
  }

  static void take_key(const val& input, Machine& machine) {
    Keyboard& keyboard = machine.keyboard();
    Key key{input["scanCode"].as<std::uint8_t>(), input["grey"].as<bool>()};
    if (!input["down"].as<bool>()) return keyboard.release(key);
    if (!input["locks"].isUndefined()) keyboard.follow_locks(input["locks"].as<std::uint8_t>());
    key.dead = input["dead"].as<bool>();
    // A layout that code page 437 has no letters for types as the US one.
    const auto text = input["text"].as<std::string>();
    if (!text.empty() && code_page::lacking(text).empty()) {
      const auto character = static_cast<std::uint8_t>(code_page::from_utf8(text)[0]);
      if (input["shortcut"].as<bool>()) {
        key.label = key_for(character).scan_code;
      } else {
        key.character = character;
      }
    }
    keyboard.press(machine.now(), key);
  }

  void take_pointer(const val& input, Machine& machine) {
    const auto x = input["x"].as<double>(), y = input["y"].as<double>();
    if (is_running()) mouse_.take_motion(x, y, display_.xray(), machine);
    if (input["button"].isUndefined()) return;
    constexpr std::array buttons{Mouse::left, Mouse::middle, Mouse::right};
    const bool down = input["down"].as<bool>();
    if (is_running() || !down) mouse_.take_button(buttons.at(input["button"].as<int>()), down, machine);
    if (!down || !display_.xray()) return;
    xray_.click(static_cast<int>(x * Xray::width), static_cast<int>(y * Xray::height));
    needs_picture_ = true;
  }

  void obey(const std::string& order, const val& input, Machine& machine) {
    using Goal = Playback::Goal;
    if (order == "xray") display_.set_xray(input["open"].as<bool>());
    if (order == "slow") display_.set_slow_motion(input["times"].as<int>());
    if (order == "pause") playback_.pause();
    if (order == "go" || order == "stop") playback_.go();
    if (order == "statement") playback_.go(Goal::statement);
    if (order == "frame") playback_.go(Goal::none, machine.now() + machine.card().beam().timing().frame());
    if (order == "trouble") xray_.seek_trouble();
    if (order == "stop") machine.stop(Stop::closed);
    needs_picture_ = true;
    pacer_.restart();
  }

  val page_ = page();
  Display& display_;
  Xray& xray_;
  Playback& playback_;
  std::vector<std::uint32_t> rgba_;
  std::string printed_;
  HostMouse mouse_;
  std::optional<Synthesizer> speaker_;
  Pacer pacer_;
  Clock::time_point presented_at_;
  std::int64_t changes_shown_ = 0;
  bool needs_picture_ = true;
  bool ended_ = false;
};

}  // namespace
}  // namespace retrace::web

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other window keeps the title
std::unique_ptr<retrace::Window> retrace::Window::open(std::string /*title*/, Display& display) {
  return std::make_unique<web::PageWindow>(display);
}
