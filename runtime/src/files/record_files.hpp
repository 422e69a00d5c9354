// Files opened FOR BINARY or RANDOM.
#pragma once

#include <span>

#include "files/channel.hpp"
#include "files/disk_file.hpp"

namespace qb::detail {

/// What the two modes share: reading and writing at any place, as ACCESS allows.
class DirectFile : public Channel {
 public:
  DirectFile(DiskFile file, OpenMode mode) : Channel(mode), file_(std::move(file)) {}

  std::filesystem::path path() const override { return file_.path(); }
  /// Whether the last read came up short.
  bool at_end() override { return past_end_; }
  std::int64_t length() override { return file_.size(); }
  std::int64_t location() override { return next_; }
  std::int64_t next_position() override { return next_ + 1; }
  void seek(std::int32_t position) override;

 protected:
  std::string read(std::int64_t offset, std::size_t count);
  void write(std::int64_t offset, std::string_view bytes);

  std::int64_t next_ = 0;  // byte or record, from 0

 private:
  void require_access(OpenMode access) const;

  DiskFile file_;
  bool past_end_ = false;
};

class BinaryFile final : public DirectFile {
 public:
  using DirectFile::DirectFile;

  std::string read_characters(int count) override;
  void get(Position position, const VariableRef* variable) override;
  void put(Position position, const VariableRef* variable) override;
};

/// PRINT #, WRITE # and INPUT # treat the record buffer as a small text file.
class RandomFile final : public DirectFile, Output, TextInput {
 public:
  /// FIELD strings point into `buffer`, so it has to outlive the file.
  RandomFile(DiskFile file, OpenMode mode, std::span<char> buffer);

  std::filesystem::path path() const override { return DirectFile::path(); }
  Output& output() override { return *this; }
  TextInput& input() override { return *this; }
  void get(Position position, const VariableRef* variable) override;
  void put(Position position, const VariableRef* variable) override;
  void field(int offset, int width, String& text) override;

 private:
  int column() const override { return column_; }
  int width() const override { return unlimited_width; }
  void write(std::string_view text) override;
  void end_line() override { write("\r\n"); }
  void end_record() override;

  int peek() override;
  void advance() override { ++used_; }
  bool can_look_ahead() const override { return used_ < buffer_.size(); }

  std::int64_t begin_record(Position position, const VariableRef* variable);
  void get_string(std::int64_t offset, const VariableRef& variable);

  std::span<char> buffer_;
  std::size_t used_ = 0;
  int column_ = 0;
  bool has_fields_ = false;
};

}  // namespace qb::detail
