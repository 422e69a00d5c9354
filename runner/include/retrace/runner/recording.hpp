// All that it takes to repeat a run, given its program and its files. docs/replay.md describes the file.
#pragma once

#include <retrace/emu/machine.hpp>
#include <retrace/runtime/cures.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace retrace::runner {

struct Recording {
  enum class Ending {
    finished,    // the program ended by itself, perhaps with an error
    stopped,     // by the user, or by the time limit
    out_of_keys  // it waited for input that could not come
  };

  // A file's name in capitals, without its folder, and the fingerprint of its bytes.
  using FileRead = std::pair<std::string, std::string>;

  Setup setup{};
  Cures cures{};
  std::vector<std::string> environment{};
  bool scratch = false;
  std::string program{};  // its fingerprint
  std::set<FileRead> files{};
  std::vector<TimedInput> input{};
  Time end{};
  Ending ending = Ending::finished;
};

std::string to_json(const Recording& recording);
// Throws a HostError that says what is wrong, and where.
Recording parse_recording(std::string_view json);

}  // namespace retrace::runner
