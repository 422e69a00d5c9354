// For tests and embedders: BASIC on a Machine of your own, with no window and no command line.
//
//   retrace::Machine machine;
//   qb::Runtime runtime(machine);
//   qb::SCREEN(7);
#pragma once

#include <retrace/runtime/bare_runtime.hpp>

namespace qb {

Process this_process();

// While one lives, this thread's BASIC statements run on its Machine. They nest.
class Runtime : public BareRuntime {
 public:
  // `drive` is the folder that the program sees as its disk.
  explicit Runtime(retrace::Machine& machine, const std::filesystem::path& drive = ".",
                   const Surroundings& surroundings = {})
      : BareRuntime(machine, drive, surroundings, this_process()) {}
};

}  // namespace qb
