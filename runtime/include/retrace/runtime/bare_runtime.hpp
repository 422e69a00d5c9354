// BASIC's state on one Machine. It makes no system calls, and knows of the host process only what `Process`
// tells it. A program of your own should use the qb::Runtime of <retrace/runtime.hpp>, which fills that in.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <retrace/dos/setup.hpp>
#include <retrace/emu/machine.hpp>
#include <retrace/runtime/cures.hpp>
#include <span>
#include <string>
#include <vector>

namespace qb {

using retrace::dos::Journal;
using retrace::dos::Mount;

// What BASIC is told about the process that it runs in. Each part may be left empty.
struct Process {
  // For C++ that does not say where it is: fills in return addresses, innermost first.
  void (*capture_callers)(std::span<void*> callers) = nullptr;
  // For C++ that takes the address of a variable that is not Addressable: whether it is global or static.
  bool (*has_static_storage)(const void* address) = nullptr;
  // The interpreter makes each call through this. A browser's stack holds only some hundreds of calls, and
  // must then be emptied.
  void (*call_deeper)(const std::function<void()>& call) = nullptr;
  // How much of the thread's stack calls and GOSUBs may take. Beyond that comes "Out of stack space".
  std::size_t stack_bytes = 5 << 20;
};

// The drive's and DOS's settings are explained in <retrace/dos/setup.hpp>. Each part may be left empty.
struct Surroundings {
  std::vector<std::string> environment{};
  std::vector<Mount> mounts{};
  std::filesystem::path own_folder{};
  bool scratch = false;
  bool keeps_protection = false;
  Journal* journal = nullptr;
  std::function<void(const retrace::dos::OpenedFile&)> file_opened{};
  retrace::Cures cures{};
  std::shared_ptr<retrace::dos::Storage> storage{};
  bool starts_in_own_folder = false;
};

// Lets an experiment give a program what another run was given. Each takes the true value, and may be empty.
struct Substitutes {
  std::function<double(double)> timer{};  // for what TIMER reads
  std::function<double(double)> seed{};   // for the argument of RANDOMIZE
};

namespace detail {
struct State;
}

// While one lives, this thread's BASIC statements run on its Machine. They nest.
class BareRuntime {
 public:
  // `drive` is the folder that the program sees as its disk.
  explicit BareRuntime(retrace::Machine& machine, const std::filesystem::path& drive = ".",
                       const Surroundings& surroundings = {}, const Process& process = {});
  BareRuntime(const BareRuntime&) = delete;
  BareRuntime& operator=(const BareRuntime&) = delete;
  ~BareRuntime();

  // For observers.
  const retrace::Cures& cures() const;
  int active_page() const;
  // What TIMER would read, before it is rounded to a SINGLE.
  double timer_seconds() const;

  void substitute(Substitutes substitutes);

  // Call this once the program has ended. It turns traps and handlers off and closes the files, which may
  // raise "Disk full".
  void shut_down();
  // Waits until the last note has been played.
  void finish_music();

 private:
  retrace::Machine::Active active_;
  std::unique_ptr<detail::State> state_;
};

namespace detail {

// The Process of this thread's runtime.
const Process& process();

}  // namespace detail
}  // namespace qb
