// Files opened FOR INPUT, OUTPUT or APPEND.
#pragma once

#include "files/channel.hpp"
#include "files/data_text.hpp"
#include "files/disk_file.hpp"

namespace qb::detail {

/// Reads the file as it was when opened. Ctrl-Z ends it.
class InputFile final : public Channel, TextInput {
 public:
  explicit InputFile(DiskFile file);

  std::filesystem::path path() const override { return path_; }
  TextInput& input() override { return *this; }
  bool at_end() override { return peek() == end_of_input; }
  std::int64_t length() override { return std::ssize(text_.bytes); }
  std::int64_t location() override;
  std::int64_t next_position() override { return position_ + 1; }
  void seek(std::int32_t position) override { position_ = position - 1; }

 private:
  int peek() override;
  void advance() override { ++position_; }
  bool line_feed_ends_line() const override { return text_.line_feed_ends_line; }

  std::filesystem::path path_;
  DataText text_;
  std::int64_t position_ = 0;
};

class OutputFile : public Channel, public Output {
 public:
  OutputFile(DiskFile file, OpenMode mode);

  std::filesystem::path path() const override { return file_.path(); }
  void flush() override { file_.flush(); }
  Output& output() override { return *this; }
  void set_width(int width) override { width_ = width; }
  TextInput& input() override { refuse(error::input_past_end_of_file); }
  std::int64_t length() override { return file_.size(); }
  std::int64_t location() override;
  std::int64_t next_position() override { return position_ + 1; }
  void seek(std::int32_t position) override { position_ = position - 1; }

  int column() const override { return column_; }
  int width() const override { return width_; }
  void write(std::string_view text) override;
  void end_line() override { OutputFile::write("\r\n"); }

 private:
  DiskFile file_;
  std::int64_t position_ = 0;
  int column_ = 0;
  int width_ = unlimited_width;
};

/// The column that a file has reached after `text`.
int column_after(int column, std::string_view text);

}  // namespace qb::detail
