// qb::run for a user's own C++, whose `main` takes the place of main.cpp's.
#include <retrace/host/run.hpp>

#include "stack.hpp"
#include "window.hpp"

extern "C" char __data_end;  // NOLINT(bugprone-reserved-identifier): the linker's

namespace retrace::web {
namespace {

// A page has no line table, and no X-ray.
class Function final : public runner::Program, Inspector {
 public:
  explicit Function(void (*function)()) : function_(function) {}

  void run() override { function_(); }
  Inspector& inspector() override { return *this; }
  std::vector<std::filesystem::path> sources() const override { return {}; }
  std::string fingerprint() const override { return {}; }

 private:
  Place place() override { return {}; }
  Inspection look() override { return {}; }
  Listing listing(int /*number*/) override { return {}; }

  void (*function_)();
};

ExitStatus play_function(void (*function)(), const qb::Defaults& defaults) {
  runner::SetupNames names;
  if (defaults.cpu != nullptr) names.cpu = defaults.cpu;
  if (defaults.adapter != nullptr) names.adapter = defaults.adapter;
  if (defaults.cure != nullptr) names.cures = defaults.cure;
  runner::Options options = options_for_window(names);
  if (defaults.boot_tick >= 0 && text_option("clock").empty()) options.setup.boot_tick = defaults.boot_tick;
  qb::Process process = this_process();
  process.has_static_storage = [](const void* address) { return address < &__data_end; };
  runner::Run run(std::make_unique<Function>(function), options, process);
  runner::Display display(run.observers());
  return play(run, display);
}

}  // namespace
}  // namespace retrace::web

int qb::run(int argc, char** argv, void (*program)(), const Defaults& defaults) {
  using namespace retrace::web;
  return do_job([&] {
    return argc > 2 && argv[1] == std::string_view("unpack") ? unpack(argv[2])
                                                             : play_function(program, defaults);
  });
}
