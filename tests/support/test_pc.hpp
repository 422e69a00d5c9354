// A PC with no window, on which a test calls BASIC statements directly.
#pragma once

#include <retrace/emu/machine.hpp>
#include <retrace/runtime.hpp>
#include <string>
#include <vector>

namespace test {

class Pc : retrace::Host {
 public:
  explicit Pc(retrace::Adapter adapter = retrace::Adapter::ega, const std::filesystem::path& drive = ".")
      : Pc(retrace::Setup{.adapter = adapter}, drive) {}

  explicit Pc(const retrace::Setup& setup, const std::filesystem::path& drive = ".")
      : machine(setup), runtime(machine, drive) {
    machine.attach(*this);
  }

  // The picture on the monitor, once all that was asked for has had time to show.
  const retrace::Frame& frame() {
    machine.settle_picture();
    return latest_;
  }

  // Puts CP437 text into the key buffer, which holds 15 keys.
  void type(std::string_view text) {
    for (const char character : text) machine.keyboard().type(static_cast<std::uint8_t>(character));
  }

  retrace::Machine machine;
  qb::Runtime runtime;
  std::string transcript;  // what was PRINTed, in CP437
  std::vector<std::string> warnings;

 private:
  void show(const retrace::Frame& shown) override { latest_ = shown; }
  void printed(std::string_view text) override { transcript += text; }
  void warned(const retrace::Message& message) override { warnings.push_back(message.str()); }

  retrace::Frame latest_;
};

}  // namespace test
