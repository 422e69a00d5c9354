#include <retrace/emu/code_page.hpp>
#include <retrace/runner/key_script.hpp>

#include "support/bare_pc.hpp"
#include "support/catch.hpp"

using namespace retrace;

namespace {

// The buffer after a script, with <n> for an extended code.
std::string typed_by(std::string_view script) {
  Machine machine;
  KeyScript keys(script, machine.inputs());
  machine.attach(keys);
  while (keys.may_type()) machine.wait_for_event();
  machine.wait_until(machine.now() + Time{1});
  std::string text;
  while (const auto key = machine.keyboard().take()) {
    text += key->character != 0 ? std::string(1, static_cast<char>(key->character))
                                : "<" + std::to_string(key->code) + ">";
  }
  return text;
}

}  // namespace

TEST_CASE("keys give the BIOS's characters and extended codes") {
  CHECK(typed_by("aZ!{{}ä{enter}{esc}") == "aZ!{}\x84\r\033");
  CHECK(typed_by("{up}{left}{del}{ctrl+left}{ctrl+pgup}") == "<72><75><83><115><132>");
  CHECK(typed_by("{f1}{shift+f1}{ctrl+f10}{alt+f1}{f12}") == "<59><84><103><104><134>");
  CHECK(typed_by("{shift+tab}{alt+a}{alt+=}{ctrl+a}") == "<15><30><131>\1");
  CHECK(typed_by("{capslock}{a}{shift+a}{1}") == "Aa1");
}

TEST_CASE("the buffer holds 15 keys") { CHECK(typed_by("abcdefghijklmnopqr") == "abcdefghijklmno"); }

TEST_CASE("a held key repeats after half a second, 10.9 times a second") {
  CHECK(typed_by("{hold x 0.49}") == "x");
  CHECK(typed_by("{hold x 1.45}") == std::string(12, 'x'));
}

TEST_CASE("port 60h has make and break codes, and the BIOS keeps the shift flags") {
  Machine machine;
  machine.keyboard().press({}, {scan::left_shift});
  CHECK(machine.in(0x60) == 42);
  CHECK(machine.peek(0x417) == 2);
  machine.keyboard().release({scan::left_shift});
  CHECK(machine.in(0x60) == 42 + 128);
  CHECK(machine.peek(0x417) == 0);
}

TEST_CASE("Insert toggles its flag once a press, except with Ctrl or as a digit") {
  CHECK(typed_by("{hold ins 2}") == "<82>");
  Machine machine;
  const auto flags_after = [&machine](std::uint8_t flags, Key key) {
    machine.poke(0x417, flags);
    machine.keyboard().press({}, key);
    return machine.peek(0x417);
  };
  CHECK(flags_after(0, {scan::insert}) == 128);
  CHECK(flags_after(128, {scan::insert, true}) == 0);
  CHECK(flags_after(32, {scan::insert, true}) == 160);
  CHECK(flags_after(32, {scan::insert}) == 32);
  CHECK(flags_after(4, {scan::insert, true}) == 4);
}

TEST_CASE("the locks follow the host until the program writes them") {
  Machine machine;
  machine.keyboard().press({}, {scan::control});
  machine.keyboard().follow_locks(shift_flag::num_lock);
  CHECK(machine.peek(0x417) == 36);
  machine.poke(0x417, 0);
  machine.keyboard().follow_locks(shift_flag::caps_lock);
  CHECK(machine.peek(0x417) == 0);
}

TEST_CASE("port 60h goes by a key's place, and the buffer by its label") {
  Machine machine;
  machine.keyboard().press({}, {.scan_code = 13, .dead = true});
  CHECK(machine.in(0x60) == 13);
  CHECK_FALSE(machine.keyboard().peek());
  machine.keyboard().press({}, {scan::alt});
  machine.keyboard().press({}, {.scan_code = 21, .label = 44});
  CHECK(machine.in(0x60) == 21);
  CHECK(machine.keyboard().take() == Keystroke{0, 44});
}

TEST_CASE("Pause holds the program while the clock runs on, and eats the key that ends it") {
  Machine machine;
  const Machine::Active active(machine);
  KeyScript keys("{pause}{wait 2}x", machine.inputs());
  machine.attach(keys);
  statement(1'000'000);
  CHECK(to_seconds(machine.now()) == Approx(2.07).margin(0.01));
  CHECK(machine.dos_clock().ticks_since_boot() == 37);
  CHECK_FALSE(machine.keyboard().peek());
}

TEST_CASE("Ctrl+Break stops the run") { CHECK_THROWS_AS(typed_by("{break}"), Stop); }

TEST_CASE("a wait for input stops the run when no key can come") {
  Machine machine;
  CHECK_THROWS_AS(machine.wait_for_input(), Stop);
}

TEST_CASE("code page 437 goes to UTF-8 and back") {
  std::string bytes;
  for (int byte = 1; byte < 256; ++byte) bytes += static_cast<char>(byte);
  CHECK(code_page::from_utf8(code_page::to_utf8(bytes)) == bytes);
  CHECK(code_page::from_utf8(code_page::to_visible_utf8(bytes)) == bytes);
  CHECK(code_page::to_visible_utf8("\1\x1B\x84\n") == "☺←ä\n");
  CHECK(code_page::from_utf8("€\xDB") == "?\xDB");
}
