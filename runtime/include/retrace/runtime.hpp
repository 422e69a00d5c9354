// For tests and embedders: BASIC on a Machine of your own, with no window and no command line.
//
//   retrace::Machine machine;
//   qb::Runtime runtime(machine);
//   qb::SCREEN(7);
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <retrace/emu/machine.hpp>
#include <span>
#include <string>
#include <vector>

namespace qb {

// A DOS folder, such as "C:\QB" in UTF-8, that stands for one of the host's.
struct Mount {
  std::string dos_folder;
  std::filesystem::path folder;
};

// Keeps what a program is about to change, so that it can be put back. Its paths are absolute. To refuse a
// change, it throws a std::runtime_error that says why.
class Journal {
 public:
  virtual ~Journal() = default;

  // The file, link or empty folder at this path is about to be made, written to or removed.
  virtual void before_change(const std::filesystem::path& path) = 0;
  // The journal does the renaming itself, because it must know whether that worked.
  virtual std::error_code rename_folder(const std::filesystem::path& from,
                                        const std::filesystem::path& to) = 0;
};

// All that BASIC is told about the process it runs in. Each part may be left empty.
struct Surroundings {
  std::vector<std::string> environment;  // added to DOS's: each NAME=value, in UTF-8
  // For C++ that does not say where it is: fills in return addresses, innermost first.
  void (*capture_callers)(std::span<void*> callers) = nullptr;
  // For C++ that takes the address of a variable that is not Addressable: whether it is global or static.
  bool (*has_static_storage)(const void* address) = nullptr;
  std::vector<Mount> mounts{};
  // The BASIC file, then its includes. The first one's folder stands in for what the drive lacks.
  std::vector<std::filesystem::path> own_files{};
  // How much of the thread's stack calls and GOSUBs may take. Beyond that comes "Out of stack space".
  std::size_t stack_bytes = 5 << 20;
  // Whether what the program writes, renames, makes or deletes stays in memory, and never reaches the host.
  bool scratch = false;
  Journal* journal = nullptr;
  // Hears of each file of the host whose bytes the program may read.
  std::function<void(const std::filesystem::path&)> file_opened{};
};

Surroundings this_process();

// While one lives, this thread's BASIC statements run on its Machine. They nest.
class Runtime {
 public:
  // `drive` is the folder that the program sees as its disk.
  explicit Runtime(retrace::Machine& machine, std::filesystem::path drive = ".",
                   Surroundings surroundings = this_process());
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;
  ~Runtime();

  retrace::Machine& machine() const { return machine_; }
  const std::filesystem::path& drive() const { return drive_; }
  const Surroundings& surroundings() const { return surroundings_; }

  // What a family of statements remembers: one T, made on first use.
  template <class T>
  T& state() {
    static const std::size_t slot = new_slot();
    if (slot >= slots_.size() || slots_[slot] == nullptr) [[unlikely]] {
      keep(slot, std::make_shared<T>());
    }
    return *static_cast<T*>(slots_[slot]);
  }

 private:
  static std::size_t new_slot();
  void keep(std::size_t slot, std::shared_ptr<void> state);

  retrace::Machine& machine_;
  retrace::Machine::Active active_;
  std::filesystem::path drive_;
  Surroundings surroundings_;
  Runtime* previous_;
  std::vector<void*> slots_;
  std::vector<std::shared_ptr<void>> states_;  // oldest first
};

}  // namespace qb
