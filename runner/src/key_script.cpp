#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/machine.hpp>
#include <retrace/emu/unicode.hpp>
#include <retrace/runner/host_error.hpp>
#include <retrace/runner/key_script.hpp>
#include <sstream>

namespace retrace {
namespace {

constexpr Time key_down_time = from_seconds(0.03);
constexpr Time key_gap = from_seconds(0.02);
constexpr Time button_down_time = from_seconds(0.1);
constexpr Time mouse_gap = from_seconds(0.1);
constexpr int farthest_pixel = 9999;
constexpr double longest_wait = 1e6;
constexpr int most_retries = 250;

struct NamedKey {
  std::string_view name;
  Key key;
};

constexpr std::array<NamedKey, 26> named_keys{{
    {"enter", {scan::enter}},
    {"esc", {scan::escape}},
    {"escape", {scan::escape}},
    {"space", {scan::space}},
    {"tab", {scan::tab}},
    {"backspace", {scan::backspace}},
    {"up", {scan::up, true}},
    {"down", {scan::down, true}},
    {"left", {scan::left, true}},
    {"right", {scan::right, true}},
    {"home", {scan::home, true}},
    {"end", {scan::end, true}},
    {"pgup", {scan::page_up, true}},
    {"pgdn", {scan::page_down, true}},
    {"ins", {scan::insert, true}},
    {"insert", {scan::insert, true}},
    {"del", {scan::del, true}},
    {"delete", {scan::del, true}},
    {"shift", {scan::left_shift}},
    {"ctrl", {scan::control}},
    {"alt", {scan::alt}},
    {"capslock", {scan::caps_lock}},
    {"numlock", {scan::num_lock}},
    {"scrolllock", {scan::scroll_lock}},
    {"pause", {scan::pause}},
    {"break", {scan::pause}},
}};

class Parser {
 public:
  explicit Parser(std::string_view script) : script_(script), rest_(script) {}

  std::vector<KeyStep> parse() {
    steps_.push_back({KeyStep::wait, {}, key_gap});
    while (!rest_.empty()) {
      item_start_ = script_.size() - rest_.size();
      if (rest_.starts_with("{{")) {
        rest_.remove_prefix(1);
        character();
      } else if (rest_.starts_with('{')) {
        command();
      } else {
        character();
      }
    }
    if (script_.empty()) steps_.clear();
    return std::move(steps_);
  }

 private:
  void character() {
    const auto unicode = code_page::take_utf8(rest_);
    if (!unicode) fail("this is not UTF-8");
    const auto byte = code_page::from_unicode(*unicode == '\n' ? '\r' : *unicode);
    if (!byte || *byte == 0)
      fail("code page 437 has no such character as " + text::name_characters({&*unicode, 1}));
    std::vector<Key> chord{key_for(*byte)};
    if (needs_shift(*byte)) chord.insert(chord.begin(), {scan::left_shift});
    strike(chord, key_down_time);
  }

  void command() {
    const std::size_t close = rest_.find('}');
    if (close == std::string_view::npos) fail("this { has no }; write {{ to type a brace");
    std::string words(rest_.substr(1, close - 1));
    rest_.remove_prefix(close + 1);
    for (char& letter : words) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));

    const std::string_view text = words;
    const std::size_t last_space = text.rfind(' ');
    const std::string_view verb = text.substr(0, text.find(' '));
    if (verb == "mouse") {
      move_mouse(text.substr(verb.size()));
    } else if (verb == "click" || verb == "press" || verb == "release") {
      const Mouse::Button named = button(text.substr(verb.size()), verb);
      if (verb != "release") steps_.push_back({KeyStep::press_button, {}, button_down_time, {}, named});
      if (verb != "press") steps_.push_back({KeyStep::release_button, {}, mouse_gap, {}, named});
    } else if (text == "wait" || text.starts_with("wait ")) {
      steps_.push_back({KeyStep::wait, {}, seconds(text.substr(last_space + 1))});
    } else if (text.starts_with("hold ") && last_space > 4) {
      strike(chord(text.substr(5, last_space - 5)), seconds(text.substr(last_space + 1)));
    } else {
      strike(chord(text == "break" ? "ctrl+break" : text), key_down_time);
    }
  }

  void move_mouse(std::string_view numbers) {
    Mouse::Point pixel;
    std::istringstream words{std::string(numbers)};
    if (std::string more; !(words >> pixel.x >> pixel.y) || words >> more || std::min(pixel.x, pixel.y) < 0 ||
                          std::max(pixel.x, pixel.y) > farthest_pixel) {
      fail(fmt::format("expected a pixel's x and y, each 0 to {}, as in {{mouse 100 50}}", farthest_pixel));
    }
    steps_.push_back({KeyStep::move_mouse, {}, mouse_gap, pixel});
  }

  Mouse::Button button(std::string_view name, std::string_view verb) const {
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    if (name.empty() || name == "left") return Mouse::left;
    if (name == "right") return Mouse::right;
    if (name == "middle") return Mouse::middle;
    fail(fmt::format("the mouse has no button '{0}'; write {{{1}}}, {{{1} right}} or {{{1} middle}}", name,
                     verb));
  }

  std::vector<Key> chord(std::string_view names) const {
    std::vector<Key> keys;
    for (std::size_t plus = 0; (plus = names.find('+', 1)) != std::string_view::npos;
         names.remove_prefix(plus + 1)) {
      keys.push_back(key(names.substr(0, plus)));
    }
    keys.push_back(key(names));
    return keys;
  }

  Key key(std::string_view name) const {
    const auto* named = std::ranges::find(named_keys, name, &NamedKey::name);
    if (named != named_keys.end()) return named->key;
    for (int number = 1; number <= 12; ++number) {
      const int code = number <= 10 ? scan::f1 + number - 1 : scan::f11 + number - 11;
      if (name == fmt::format("f{}", number)) return {static_cast<std::uint8_t>(code)};
    }
    const std::uint8_t code = name.size() == 1 ? key_for(name[0]).scan_code : 0;
    if (code == 0) fail(fmt::format("no key is called '{}'; try enter, esc, up, f1 or ctrl+a", name));
    return {code};
  }

  Time seconds(std::string_view text) const {
    double value = -1;
    std::istringstream number{std::string(text)};  // libc++ before 20 has no from_chars for a double
    if (!(number >> value) || !number.eof() || value < 0 || value > longest_wait) {
      fail(fmt::format("expected 0 to {:.0f} seconds, as in {{wait 1.5}}", longest_wait));
    }
    return from_seconds(value);
  }

  void strike(const std::vector<Key>& keys, Time held) {
    for (const Key& pressed : keys) steps_.push_back({KeyStep::press, pressed, {}});
    steps_.back().rest = held;
    for (std::size_t i = keys.size(); i-- > 0;) steps_.push_back({KeyStep::release, keys[i], {}});
    steps_.back().rest = key_gap;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    const std::size_t column = code_page::from_utf8(script_.substr(0, item_start_)).size() + 1;
    throw HostError(fmt::format("--keys, character {}: {}", column, cause));
  }

  std::string_view script_;
  std::string_view rest_;
  std::size_t item_start_ = 0;
  std::vector<KeyStep> steps_;
};

bool uses_mouse(const KeyStep& step) {
  return step.action == KeyStep::move_mouse || step.action == KeyStep::press_button ||
         step.action == KeyStep::release_button;
}

}  // namespace

std::vector<KeyStep> parse_keys(std::string_view script) { return Parser(script).parse(); }

Time KeyScript::poll(const Machine& machine) {
  const Keyboard& keyboard = machine.keyboard();
  const Mouse& mouse = machine.mouse();
  while (may_type()) {
    const KeyStep& step = steps_[next_];
    // Gives a busy program five seconds to make room, rather than lose the key.
    if (step.action == KeyStep::press && keyboard.full() && retries_++ < most_retries)
      return machine.now() + key_gap;
    if (!keyboard.full()) retries_ = 0;
    // Also gives the program five seconds to start the mouse driver, which forgets earlier moves and clicks.
    if (uses_mouse(step) && !mouse.in_use() && mouse_retries_ < most_retries) {
      ++mouse_retries_;
      return machine.now() + key_gap;
    }
    // A replay has these keys already.
    switch (inputs_.is_replaying() ? KeyStep::wait : step.action) {
      case KeyStep::wait: break;
      case KeyStep::press: inputs_.send(input::Press{step.key}); break;
      case KeyStep::release: inputs_.send(input::Release{step.key}); break;
      case KeyStep::move_mouse: inputs_.send(input::MouseToPixel{step.pixel}); break;
      case KeyStep::press_button: inputs_.send(input::MouseButton{step.button, true}); break;
      case KeyStep::release_button: inputs_.send(input::MouseButton{step.button, false}); break;
    }
    ++next_;
    if (step.rest > Time{}) return machine.now() + step.rest;
  }
  return never;
}

}  // namespace retrace
