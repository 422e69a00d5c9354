#include <functional>
#include <random>
#include <retrace/basic.hpp>
#include <retrace/basic/machine_code.hpp>

#include <retrace/runtime/advice.hpp>
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

namespace {

using namespace qb;
using retrace::from_seconds;

struct Coder : test::Pc {
  using test::Pc::Pc;

  // Puts the code at offset 0 of DEF SEG.
  void load(const std::vector<int>& bytes) {
    DEF_SEG(VARSEG(room(0)));
    for (int at = 0; const int byte : bytes) POKE(at++, byte);
  }

  static void call(int offset = 0) { qb::detail::call_absolute(nullptr, 0, offset); }

  std::string failure_of(const std::vector<int>& bytes) {
    load(bytes);
    try {
      call();
    } catch (const Error& error) {
      return std::to_string(error.number()) + ": " + qb::detail::advice_for(error).str();
    }
    return "none";
  }

  // Leaves a handler at offset 1 of the room.
  void hook(std::uint8_t number, std::vector<int> handler) {
    const retrace::FarAddress old = machine.vector(number);
    handler.insert(handler.begin(), 0xCB);
    if (handler.back() == 0xEA)  // a far jump, to the handler that was there
      handler.insert(handler.end(), {old.offset & 255, old.offset >> 8, old.segment & 255, old.segment >> 8});
    load(handler);
    call();
    machine.set_vector(number, {static_cast<std::uint16_t>(VARSEG(room(0)).value()), 1});
  }

  void wait(double seconds) {
    const retrace::Time end = machine.now() + from_seconds(seconds);
    machine.schedule(end, [] {});
    while (machine.now() < end) machine.wait_for_event();
  }

  Array<Integer> room{255};
};

// mov bx,[cs:200]; in al,60h; mov [cs:bx+202],al; inc word [cs:200]
const std::vector<int> log_port_60{0x2E, 0x8B, 0x1E, 200,  0,    0xE4, 0x60, 0x2E, 0x88,
                                   0x87, 202,  0,    0x2E, 0xFF, 0x06, 200,  0};

std::vector<int> operator+(std::vector<int> code, int byte) {
  code.push_back(byte);
  return code;
}

}  // namespace

TEST_CASE_METHOD(Coder, "an instruction takes a cycle of virtual time") {
  load({0xB9, 0x20, 0x4E, 0xE2, 0xFE, 0xCB});  // mov cx,20000; loop $; retf
  const retrace::Time before = machine.now();
  call();
  CHECK(retrace::to_seconds(machine.now() - before) == Approx(1e-3).epsilon(0.02));
}

TEST_CASE("code takes the same time under a watcher, with event traps on, and with many turns") {
  const auto time_with = [](const std::function<void(retrace::Machine&)>& prepare) {
    Coder pc;
    // mov dx,20; again: xor cx,cx; loop $; dec dx; jnz again; retf
    pc.load({0xBA, 20, 0, 0x31, 0xC9, 0xE2, 0xFE, 0x4A, 0x75, 0xF9, 0xCB});
    pc.machine.stop_at(from_seconds(1));
    prepare(pc.machine);
    Coder::call();
    return pc.machine.now();
  };
  const retrace::Time plain = time_with([](auto&) {});
  CHECK(plain > retrace::tick_period);
  CHECK(time_with([](auto& machine) { machine.observers().report_statements(true); }) == plain);
  CHECK(time_with([](auto& machine) { machine.set_statement_hook([] {}); }) == plain);
  CHECK(time_with([](auto& machine) {
          for (int turn = 1; turn < 50; ++turn) machine.schedule(from_seconds(turn * 1e-3), [] {});
        }) == plain);
}

TEST_CASE_METHOD(Coder, "code that never returns is stopped at the time limit") {
  load(GENERATE(std::vector{0xEB, 0xFE}, std::vector{0xFA, 0xEB, 0xFE}, std::vector{0xFA, 0xF4, 0xEB, 0xFD}));
  machine.stop_at(from_seconds(0.01));
  CHECK_THROWS_AS(call(), retrace::Stop);
  CHECK(machine.now() == from_seconds(0.01));
}

TEST_CASE_METHOD(Coder, "code that cannot go on is an error that says why and where") {
  CHECK_THAT(failure_of({0x90, 0x0F, 0x22, 0xC0}),
             ContainsSubstring("5: ") && ContainsSubstring(":0001 (bytes 0F 22 C0"));
  CHECK_THAT(failure_of({0x90, 0xFF, 0xFF}),
             ContainsSubstring("5: ") && ContainsSubstring(":0001 (bytes FF FF"));
  CHECK_THAT(failure_of({0x31, 0xDB, 0xF7, 0xF3}), ContainsSubstring("11: ") && ContainsSubstring(":0002"));
  CHECK_THAT(failure_of({0xD4, 0x00}), ContainsSubstring("11: "));
  // mov dx,8000h; xor ax,ax; mov bx,-1; idiv bx
  CHECK_THAT(failure_of({0xBA, 0, 0x80, 0x31, 0xC0, 0xBB, 255, 255, 0xF7, 0xFB}), ContainsSubstring("11: "));
  CHECK_THAT(failure_of({0xEB, 0x70}), ContainsSubstring("empty memory"));
  CHECK_THAT(failure_of(std::vector(100, 0xF0)), ContainsSubstring("5: "));
  CHECK_THAT(failure_of({0x66, 0xB9, 255, 255, 255, 255, 0xF3, 0x67, 0xAC}), ContainsSubstring("5: "));
  CHECK(failure_of({0xCB}) == "none");
}

TEST_CASE_METHOD(Coder, "a keyboard handler reads each code, and the BIOS only those that it passes on") {
  const bool passes_on = GENERATE(false, true);
  hook(9, log_port_60 + (passes_on ? 0xEA : 0xCF));
  const retrace::Key a{30}, left{retrace::scan::left, true};
  machine.keyboard().press(machine.now(), a);
  machine.keyboard().press(machine.now(), left);
  machine.keyboard().release(a);
  wait(0.1);
  std::vector<int> codes;
  for (int i = 0; i < room(100); ++i) codes.push_back(PEEK(202 + i).value());
  CHECK(codes == std::vector{30, 0xE0, 75, 30 + 128});
  CHECK(bool(INKEY() == (passes_on ? "a" : "")));
}

TEST_CASE_METHOD(Coder, "TIMER stands still under a tick handler that passes nothing on") {
  const bool passes_on = GENERATE(false, true);
  hook(8, {0x2E, 0xFF, 0x06, 200, 0, passes_on ? 0xEA : 0xCF});  // inc word [cs:200]
  const std::int64_t before = machine.dos_clock().ticks();
  wait(1);
  CHECK(room(100).value() == 18);
  CHECK(machine.dos_clock().ticks() - before == (passes_on ? 18 : 0));
}

TEST_CASE_METHOD(Coder, "a handler that fails is named, and unhooked") {
  hook(0x1C, {0x0F, 0x0B});
  try {
    wait(0.1);
    FAIL("no error");
  } catch (const Error& error) {
    CHECK_THAT(qb::detail::advice_for(error).str(), ContainsSubstring("The handler of interrupt"));
  }
  CHECK_NOTHROW(wait(0.2));
}

TEST_CASE("random bytes as code neither crash nor leave the drive") {
  const test::ScratchFolder folder;
  folder.write("OUTSIDE.TXT", "kept");
  folder.write("drive/IN.TXT", "");
  std::mt19937 random(GENERATE(range(0, 6)));
  const auto any = [&random](unsigned below) { return static_cast<int>(random() % below); };
  int returns = 0, errors = 0;
  for (int program = 0; program < 100; ++program) {
    Coder pc(program % 2 != 0 ? retrace::Adapter::vga : retrace::Adapter::ega, folder / "drive");
    String path = "..\\OUTSIDE.TXT" + CHR(0);
    const Addressable keep(path);
    const int name = SADD(path).value();
    std::vector<int> code;
    while (code.size() < 100) {
      // Left to chance, a service would hardly ever be called, and never with a name.
      if (any(6) == 0)
        code.insert(code.end(), {0xBA, name & 255, name >> 8 & 255, 0xB4, 0x39 + any(32), 0xCD, 0x21});
      if (any(12) == 0) code.insert(code.end(), {0xCD, any(0x34)});
      code.push_back(any(40) == 0 ? 0xCB : any(256));
    }
    pc.load(code);
    pc.machine.stop_at(pc.machine.now() + from_seconds(5e-4));
    try {
      Coder::call();
      ++returns;
    } catch (const Error&) {
      ++errors;
    } catch (const retrace::Stop&) {
      continue;
    }
  }
  CHECK(returns + errors > 20);
  CHECK(folder.read("OUTSIDE.TXT") == "kept");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}
