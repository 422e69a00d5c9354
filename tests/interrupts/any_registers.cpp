// Any interrupt with any registers, in any mode, comes back or stops the run, and keeps to the drive.
#include <array>

#include "helpers.hpp"

using namespace test;

namespace {

class InterruptMonkey {
 public:
  InterruptMonkey(retrace::Machine& machine, unsigned seed) : machine_(machine), random_(seed) {}

  // Tells whether DOS did what it was asked.
  bool act() {
    constexpr std::array common{0x10, 0x10, 0x21, 0x21, 0x21, 0x33, 0x15, 0x16, 0x17, 0x1A};
    const int number = below(20) == 0 ? below(256) : common.at(below(common.size()));
    const int function = number == 0x21 ? below(0x72) : number == 0x15 ? 0x84 + below(5) : below(0x1D);
    CpuRegisters registers{pair(function, below(2) == 0 ? below(4) : below(0x38)),
                           value(),
                           value(),
                           value(),
                           value(),
                           value(),
                           value()};
    if (number == 0x33) registers.ax = pair(0, below(0x32));
    if (below(20) == 0) registers.ax = value();
    registers.ds = registers.es = below(10) == 0 && registers.ax >> 8 != 0x09 ? value() : room;
    if (registers.ds == room) {
      put(machine_, registers.dx %= 256, name());
      put(machine_, registers.di = 512, name());
    }
    if (number == 0x15 || registers.ax >> 8 == 0x13 || registers.ax >> 8 == 0x40)
      registers.cx %= 256;  // to be quick
    if (below(4) == 0) machine_.keyboard().type(below(2) == 0 ? '\r' : static_cast<std::uint8_t>(below(256)));
    if (below(4) == 0) machine_.mouse().move_to_pixel({below(700), below(500)});
    if (below(50) == 0) machine_.poke(0x449 + below(0x40), static_cast<std::uint8_t>(value()));
    try {
      return !failed(interrupt(number, registers)) && number == 0x21 && function >= 0x39;
    } catch (const retrace::Stop&) {
      machine_.resume();
      return false;
    }
  }

 private:
  int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
  static std::uint16_t pair(int high, int low) { return static_cast<std::uint16_t>(high << 8 | low); }

  std::uint16_t value() {
    switch (below(8)) {
      case 0: return pair(below(256), below(256));
      case 1: return pair(0xFF, 0xFF - below(2));
      case 2:
      case 3: return pair(below(30), below(90));
      default: return pair(0, below(9));
    }
  }

  std::string name() {
    constexpr std::array parts{"a", "b", "\\", "..", "..\\", "/", "c:", "*.*", "secret.txt", "out\\", "con"};
    std::string text;
    for (int count = below(3); count >= 0; --count) text += parts.at(below(parts.size()));
    return text + (below(2) == 0 ? std::string(1, '\0') : "") + '$';
  }

  retrace::Machine& machine_;
  std::mt19937 random_;
};

}  // namespace

TEST_CASE("The services take any registers in any mode, and keep to the drive") {
  const int mode = GENERATE(0, 1, 2, 7, 8, 9, 11, 12, 13);
  CAPTURE(mode);
  const ScratchFolder folder;
  folder.write("secret.txt", "secret");
  folder.write("drive/a", "a");
  std::filesystem::create_directory_symlink("..", folder / "drive/OUT");
  Pc pc(mode == 7 || mode == 1 ? Adapter::ega : Adapter::vga, folder / "drive");
  InterruptMonkey monkey(pc.machine, 1987 + mode);
  int successes = 0;
  for (int step = 0; step < 6000; ++step) {
    if (step % 200 == 0) {
      qb::SCREEN(mode == 0 ? 1 : 0);
      qb::SCREEN(mode);
    }
    if (monkey.act()) ++successes;
  }
  CHECK(successes > 100);
  CHECK(folder.read("secret.txt") == "secret");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}
