// What the X-ray can learn of the running program. Asking changes nothing, and takes no virtual time.
#pragma once

#include <filesystem>
#include <memory>
#include <retrace/emu/meter.hpp>
#include <span>
#include <string>
#include <vector>

namespace retrace {

class Inspector {
 public:
  struct Listing {
    std::string name;
    std::span<const std::string> lines;  // UTF-8; none if the file cannot be read
  };

  // In code page 437.
  struct Value {
    std::string name, text;
    bool operator==(const Value&) const = default;
  };

  struct Sight {
    Place place{};
    std::string routine{};
    std::vector<Value> values{};  // of the variables on that line
    std::string remark{};         // why there is no more to see
    bool ended = false;           // then this is how things stood at the end
  };

  virtual ~Inspector() = default;

  // Of the running statement. Quick enough to ask at each one.
  virtual Place place() = 0;
  virtual Sight look() = 0;
  virtual Listing listing(int file) = 0;

  // Only a program that is being watched keeps a last sight.
  virtual void set_watched(bool /*watched*/) {}
  // The program is about to be stopped, or has ended in another way. The first call counts.
  virtual void stopping() {}
};

// For C++ on this thread. A port tells its place in `sources`; all else comes from debug information.
std::unique_ptr<Inspector> inspect_compiled_program(std::vector<std::filesystem::path> sources);

}  // namespace retrace
