#include "window.hpp"

#include <retrace/emu/code_page.hpp>
#include <retrace/lab/measure/flicker_cure.hpp>
#include <retrace/runner/real_time_loop.hpp>
#include <retrace/runner/synthesizer.hpp>

#include "page.hpp"

namespace retrace::web {
namespace {

constexpr std::size_t most_printed = 512;  // characters a turn

class PageWindow final : public runner::RealTimeLoop {
 public:
  using RealTimeLoop::note_program_ended;

  PageWindow(runner::Run& run, runner::Display& display, Debugging* debugging)
      : RealTimeLoop(run.inputs(), run.observers(), display,
                     debugging != nullptr ? &debugging->debugger : nullptr),
        debugging_(debugging) {}

  void sounded(const Tone& tone) override {
    if (is_travelling()) return;
    if (!speaker_) speaker_.emplace(tone.time);
    speaker_->change(tone);
  }

  void printed(std::string_view cp437) override {
    if (is_travelling()) return;
    printed_ += cp437;
    if (printed_.size() > most_printed) printed_.erase(0, printed_.size() - most_printed / 2);
  }

 private:
  void sleep(Clock::duration time) override {
    if (!printed_.empty())
      page_.call<void>("printed", code_page::to_visible_utf8(std::exchange(printed_, {})));
    page_.call<val>("sleep", std::chrono::duration<double, std::milli>(time).count()).await();
  }

  void wait_for_user() override {
    if (debugging_ != nullptr) debugging_->follow();
    page_.call<val>("waitForInput").await();
  }

  void play_until(Time time, bool is_heard) override {
    if (!speaker_) return;
    const std::vector<std::int16_t> samples = speaker_->take_until(time);
    if (is_heard) page_.call<void>("play", emscripten::typed_memory_view(samples.size(), samples.data()));
  }

  bool present() override {
    if (!page_.call<bool>("wantsPicture") && !playback().paused()) return false;
    const Image& image = display().picture();
    if (!image.pixels.empty()) web::show(image, view());
    return !image.pixels.empty();
  }

  val view() {
    val view = val::object();
    view.set("seconds", to_seconds(machine().now()));
    view.set("xray", display().shows_xray());
    view.set("paused", playback().paused());
    view.set("ownPointer", replaces_pointer());
    const auto [file, line] =
        display().shows_xray() ? display().xray()->running_line() : std::pair<std::string, int>();
    view.set("file", file);
    view.set("line", line);
    return view;
  }

  void tell(const std::string& news) override { page_.call<void>("tell", news); }

  void take_input() override {
    for (;;) {
      const val given = page_.call<val>("takeInput");
      if (given.isUndefined()) break;
      const auto kind = given["kind"].as<std::string>();
      if (kind == "key") return take_key(given);
      try {
        take(kind, given);
      } catch (const Refusal& refusal) {
        page_.call<void>("answer", std::string(refusal.what()));
      }
    }
    if (debugging_ != nullptr) debugging_->follow();
  }

  void take(const std::string& kind, const val& given) {
    if (kind == "text") {
      for (const char letter : code_page::from_utf8(given["text"].as<std::string>()))
        inputs().send(input::Character{static_cast<std::uint8_t>(letter)});
    } else if (kind == "pointer") {
      take_pointer(given);
    } else if (kind == "cpu") {
      if (const auto cpu = Cpu::parse(given["cpu"].as<std::string>())) inputs().send(input::Speed{*cpu});
    } else {
      obey(kind, given);
    }
  }

  void take_key(const val& given) {
    Key key{given["scanCode"].as<std::uint8_t>(), given["grey"].as<bool>()};
    if (!given["down"].as<bool>()) return inputs().send(input::Release{key});
    if (!given["locks"].isUndefined()) inputs().send(input::Locks{given["locks"].as<std::uint8_t>()});
    key.dead = given["dead"].as<bool>();
    // A layout that code page 437 has no letters for types as the US one.
    const auto text = given["text"].as<std::string>();
    if (!text.empty() && code_page::lacking(text).empty()) {
      const auto character = static_cast<std::uint8_t>(code_page::from_utf8(text)[0]);
      if (given["shortcut"].as<bool>()) {
        key.label = key_for(character).scan_code;
      } else {
        key.character = character;
      }
    }
    inputs().send(input::Press{key});
  }

  void take_pointer(const val& given) {
    constexpr std::array buttons{Mouse::left, Mouse::middle, Mouse::right};
    const auto x = given["x"].as<double>(), y = given["y"].as<double>();
    if (given["button"].isUndefined()) return move_mouse(x, y);
    const Mouse::Button button = buttons.at(given["button"].as<int>());
    if (given["down"].as<bool>() && debugging_ != nullptr && playback().paused() && !playback().wants_xray())
      return debugging_->obey("pixelBack", given);
    if (given["down"].as<bool>()) return press_mouse(x, y, button);
    move_mouse(x, y);
    release_mouse(button);
  }

  void obey(const std::string& order, const val& given) {
    if (order == "xray") show_xray(given["open"].as<bool>());
    if (order == "slow") set_slow_motion(given["times"].as<int>());
    if (order == "pause") pause();
    if (order == "go") go();
    if (order == "statement") step_statement();
    if (order == "frame") step_frame();
    if (order == "trouble") seek_trouble();
    if (order == "stop") stop(Stop::closed);
    if (debugging_ == nullptr) return;
    if (order == "frameBack") frame_back();
    if (order == "chosenPixelBack") display().xray()->back_to_chosen_pixel();
    debugging_->obey(order, given);
  }

  Debugging* debugging_;
  val page_ = page();
  std::string printed_;
  std::optional<Synthesizer> speaker_;
};

}  // namespace

void Reporter::warned(const Message& message) { page().call<void>("caution", to_script(message)); }

void Reporter::failed(const Message& report) { page().call<void>("fail", to_script(report)); }

void show(const Image& image, val view) {
  static std::vector<Rgb> rgba;
  rgba.resize(image.pixels.size());
  std::ranges::transform(image.pixels, rgba.begin(),
                         [](Rgb rgb) { return 0xFF000000 | rgb << 16 | (rgb & 0xFF00) | rgb >> 16; });
  view.set("width", image.width);
  view.set("height", image.height);
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(rgba.data());
  page().call<void>("show", emscripten::typed_memory_view(rgba.size() * sizeof(Rgb), bytes), view);
}

runner::Options options_for_window(const runner::SetupNames& names) {
  runner::Options options = options_for_job(names);
  if (!text_option("clock").empty()) return options;
  const val now = val::global("Date").new_();
  const double milliseconds = now.call<double>("getTime") - 60'000 * now.call<double>("getTimezoneOffset");
  runner::set_boot_time(
      options.setup, runner::LocalTime{std::chrono::milliseconds{static_cast<std::int64_t>(milliseconds)}});
  return options;
}

ExitStatus play(runner::Run& run, runner::Display& display, Debugging* debugging,
                const std::function<void()>& ended) {
  const auto cure = cure_flicker(run);
  Reporter reporter;
  PageWindow window(run, display, debugging);
  run.observers().attach(reporter);
  run.observers().attach(window);
  debugging != nullptr ? debugging->debugger.execute() : run.execute();
  if (debugging != nullptr && debugging->debugger.is_turning_back()) return success;
  ended();
  run.show_last_picture(&display);
  // The page has a button for the end, so the X-ray stays at hand whatever is typed.
  if (run.has_finished() && (run.reason() == Stop::ended || run.has_failed())) {
    window.note_program_ended();
    page().call<void>("end");
    run.idle();
  }
  return run.has_failed() ? run_time_error : success;
}

}  // namespace retrace::web
