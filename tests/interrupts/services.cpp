// What DOSBox cannot judge: absent devices, waiting, and the drive's own rules.
#include "helpers.hpp"

using namespace qb;
using namespace test;

namespace {

struct PcWithDos {
  CpuRegisters on_name(std::uint16_t ax, const std::string& name, std::uint16_t cx = 0) {
    put(pc.machine, 0, name);
    return interrupt(0x21, {.ax = ax, .cx = cx, .ds = room});
  }

  std::string found_at(std::uint16_t offset) {
    const std::string name = bytes_at(pc.machine, offset + 30, 13);
    return name.substr(0, name.find('\0'));
  }

  ScratchFolder folder;
  Pc pc{Adapter::ega, folder.path()};
};

}  // namespace

TEST_CASE("What is absent says so, with one warning") {
  const auto [number, asked, answered] = GENERATE(table<int, std::uint16_t, std::uint16_t>({
      {0x10, 0x4F00, 0x4F00},  // VESA
      {0x2F, 0x4300, 0x4300},  // XMS
      {0x67, 0x4000, 0x8000},  // EMS
      {0x21, 0x714E, 0x7100},  // long names
      {0x21, 0x4B00, 0x0002},  // another program
      {0x7A, 0x0001, 0x0001},
  }));
  Pc pc(Adapter::vga);
  CHECK(interrupt(number, {asked}).ax == answered);
  interrupt(number, {asked});
  CHECK(pc.warnings.size() == 1);
}

TEST_CASE("An EGA does not pass for a VGA") {
  Pc pc;
  CHECK(interrupt(0x10, {0x1A00}).ax == 0x1A00);
  interrupt(0x10, {0x13});
  CHECK(interrupt(0x10, {0x0F00}).ax == 0x5003);
  CHECK_CONTAINS(pc.warnings.at(0), "--adapter vga");
}

TEST_CASE("The BIOS waits in virtual time, and for a key only while one may come") {
  Pc pc;
  interrupt(0x15, {.ax = 0x8600, .cx = 1'500'000 >> 16, .dx = 1'500'000 & 0xFFFF});
  CHECK(seconds_since_boot() == Approx(1.5).margin(0.001));
  CHECK_THROWS_AS(interrupt(0x16, {}), retrace::Stop);
}

TEST_CASE("The BIOS sets how soon and how fast a held key repeats") {
  // BH 0 waits 250 ms, and 3 a second; 4 is ignored. BL 0 is 30 times a second, and 31 is twice.
  const auto [delay_and_rate, keys] =
      GENERATE(table<std::uint16_t, int>({{0x0000, 12}, {0x001F, 2}, {0x0300, 1}, {0x0400, 3}}));
  Pc pc;
  interrupt(0x16, {.ax = 0x0305, .bx = delay_and_rate});
  pc.machine.keyboard().press(pc.machine.now(), {retrace::scan::space});
  interrupt(0x15, {.ax = 0x8600, .cx = 600'000 >> 16, .dx = 600'000 & 0xFFFF});
  int typed = 0;
  while (pc.machine.keyboard().take()) ++typed;
  CHECK(typed == keys);
}

TEST_CASE("The BIOS reads the joystick") {
  Pc pc;
  pc.machine.joystick(0) = {.connected = true, .axes = {-1, 1}, .buttons = {false, true}};
  CHECK(interrupt(0x15, {.ax = 0x8400}).ax == 0x84D0);
  const CpuRegisters place = interrupt(0x15, {.ax = 0x8400, .dx = 1});
  CHECK(std::array<int, 3>{place.ax, place.bx, place.cx} == std::array{1, 200, 0});
}

TEST_CASE("Setting DOS's time sets the CMOS clock too") {
  Pc pc;
  interrupt(0x21, {.ax = 0x2D00, .cx = 21 << 8 | 35, .dx = 7 << 8 | 50});
  CHECK(TIME() == "21:35:07");
  const CpuRegisters digits = interrupt(0x1A, {0x0200});
  CHECK(std::pair<int, int>{digits.cx, digits.dx} == std::pair{0x2135, 0x0700});
}

TEST_CASE_METHOD(PcWithDos, "DOS's text reaches the hosts, and its exit ends the run") {
  on_name(0x0900, "one\r\ntwo$three");
  CHECK(pc.transcript == "one\ntwo");
  CHECK_THROWS_AS(interrupt(0x21, {0x4C00}), retrace::Stop);
}

TEST_CASE_METHOD(PcWithDos, "Searches run side by side, and give a new file DOS's date") {
  for (const char* name : {"a.x", "b.x", "c.y"}) folder.write(name, "");
  SET_DATE("03-14-1997");
  interrupt(0x21, {.ax = 0x3E00, .bx = on_name(0x3C00, "d.y").ax});
  const auto search_at = [](std::uint16_t offset) {
    interrupt(0x21, {.ax = 0x1A00, .dx = offset, .ds = room});
  };
  search_at(100);
  on_name(0x4E00, "*.x");
  search_at(200);
  on_name(0x4E00, "*.y");
  interrupt(0x21, {0x4F00});
  search_at(100);
  interrupt(0x21, {0x4F00});
  CHECK(found_at(100) + found_at(200) == "B.XD.Y");
  CHECK(bytes_at(pc.machine, 224, 2) == "\x6E\x22");  // 17 << 9 | 3 << 5 | 14
  CHECK(failed(interrupt(0x21, {0x4F00})));
}

TEST_CASE("A file that is cut and grown on a scratch drive has lost its tail") {
  const ScratchFolder folder;
  folder.write("a", "abcdef");
  Pc pc;
  const Runtime runtime(pc.machine, folder.path(), {.environment = {}, .scratch = true});
  put(pc.machine, 0, "A");
  const std::uint16_t handle = interrupt(0x21, {.ax = 0x3D02, .ds = room}).ax;
  if (GENERATE(false, true)) interrupt(0x21, {.ax = 0x4000, .bx = handle, .cx = 1, .ds = room});
  for (const std::uint16_t size : std::array<std::uint16_t, 2>{3, 5}) {
    interrupt(0x21, {.ax = 0x4200, .bx = handle, .dx = size});
    interrupt(0x21, {.ax = 0x4000, .bx = handle});
  }
  interrupt(0x21, {.ax = 0x4200, .bx = handle, .dx = 1});
  CHECK(interrupt(0x21, {.ax = 0x3F00, .bx = handle, .cx = 9, .ds = room}).ax == 4);
  CHECK(bytes_at(pc.machine, 0, 4) == std::string("bc\0\0", 4));
  CHECK(folder.read("a") == "abcdef");
}

TEST_CASE("DOS hands out its memory once, and takes it back") {
  Pc pc;
  const CpuRegisters too_much = interrupt(0x21, {.ax = 0x4800, .bx = 0xFFFF});
  REQUIRE(failed(too_much));
  const CpuRegisters all = interrupt(0x21, {.ax = 0x4800, .bx = too_much.bx});
  CHECK_FALSE(failed(all));
  CHECK(failed(interrupt(0x21, {.ax = 0x4800, .bx = 1})));
  interrupt(0x21, {.ax = 0x4A00, .bx = 100, .es = all.ax});
  CHECK(interrupt(0x21, {.ax = 0x4800, .bx = 1}).ax == all.ax + 100);
  CHECK_FALSE(failed(interrupt(0x21, {.ax = 0x4900, .es = all.ax})));
  CHECK(failed(interrupt(0x21, {.ax = 0x4900, .es = all.ax})));
}
