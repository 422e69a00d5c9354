// What a file number stands for: a file in one of five modes, or a device.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <retrace/basic/files.hpp>
#include <string>

#include "files/file_errors.hpp"
#include "files/text_input.hpp"
#include "print/output.hpp"

namespace qb::detail {

/// An operation that a kind of channel does not override raises "Bad file mode".
class Channel {
 public:
  using Position = std::optional<std::int32_t>;  // from 1; none means the next

  explicit Channel(OpenMode mode) : mode_(mode) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  OpenMode mode() const { return mode_; }
  /// Empty for a device.
  virtual std::filesystem::path path() const { return {}; }
  virtual void flush() {}

  virtual Output& output() { refuse(); }
  virtual void set_width(int /*width*/) {}
  virtual TextInput& input() { refuse(); }
  /// INPUT$
  virtual std::string read_characters(int count) { return input().read_exactly(count); }

  virtual void get(Position /*position*/, const VariableRef* /*variable*/) { refuse(); }
  virtual void put(Position /*position*/, const VariableRef* /*variable*/) { refuse(); }
  virtual void field(int /*offset*/, int /*width*/, String& /*text*/) { refuse(); }

  virtual bool at_end() { refuse(); }                 // EOF
  virtual std::int64_t length() { refuse(); }         // LOF
  virtual std::int64_t location() { refuse(); }       // LOC
  virtual std::int64_t next_position() { return 0; }  // SEEK()
  virtual void seek(std::int32_t /*position*/) {}

 protected:
  [[noreturn]] void refuse(int number = error::bad_file_mode) const { raise_about(number, path()); }

 private:
  OpenMode mode_;
};

}  // namespace qb::detail
