#pragma once

#include <retrace/basic.hpp>
#include <string>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

namespace test {

// Dates all in the folder 14 March 1997, 21:05.
inline void backdate(const ScratchFolder& folder) {
  using namespace std::chrono;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
    last_write_time(entry.path(), file_clock::from_sys(sys_days{1997y / 3 / 14} + 21h + 5min + 0s));
}

// A PC whose drive is the folder "drive", with the file "secret.txt" beside it.
struct PcWithDrive {
  PcWithDrive() {
    std::filesystem::create_directory(folder / "drive");
    folder.write("secret.txt", "secret");
  }

  static std::string first_line(qb::Text name) {
    qb::String line;
    qb::OPEN(name, qb::FOR_INPUT, 8);
    qb::LINE_INPUT_FILE(8, line);
    qb::CLOSE(8);
    return {line.data(), line.size()};
  }

  static void save(qb::Text name, qb::Text line) {
    qb::OPEN(name, qb::FOR_OUTPUT, 8);
    qb::PRINT(8) << line;
    qb::CLOSE(8);
  }

  // Whether all that lies beside the drive is as it was.
  bool outside_untouched() const {
    return folder.read("secret.txt") == "secret" &&
           std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2;
  }

  ScratchFolder folder;
  Pc pc{retrace::Adapter::ega, folder / "drive"};
};

}  // namespace test
