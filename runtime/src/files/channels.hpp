// The table of open files.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "files/devices.hpp"

namespace qb::detail {

class Channels {
 public:
  static constexpr int highest_number = 255;

  /// "Bad file name or number" if it is not open.
  Channel& at(int number) const;
  int first_free() const;
  bool has_open(const std::filesystem::path& path, OpenMode modes = {~0U}) const;

  void open(int number, std::string_view name, OpenMode mode, int record_length);
  void flush() const;
  /// The same, with DOS's errors in place of BASIC's.
  void flush_for_dos() const;
  void close(int number);
  /// Closes them all even if one fails, and then raises that error.
  void close_all();

  /// The device of LPRINT. Its text is added to the file PRINTER.TXT in the root of the drive.
  OutputDevice& printer();
  int printer_column() const { return printer_ ? printer_->column() : 0; }
  void set_printer_width(int width);
  /// The width with which the device will be opened.
  void set_device_width(Device device, int width);

 private:
  std::unique_ptr<Channel> open_device(Device device, int number, OpenMode mode, int record_length);
  std::unique_ptr<Channel> attach(DiskFile file, int number, OpenMode mode, int record_length);
  dos::DiskFile open_file(std::string_view name, OpenMode mode) const;
  void require_closed(const std::filesystem::path& path, OpenMode modes = {~0U}) const;
  Output& printer_output();

  std::map<int, std::unique_ptr<Channel>> open_;
  std::map<int, std::vector<char>> record_buffers_;  // FIELD strings point into them
  PrinterOutput printer_output_;
  std::unique_ptr<OutputDevice> printer_;
  int printer_width_ = 80;
  int printer_device_width_ = 80;
  int screen_device_width_ = Output::unlimited_width;
};

}  // namespace qb::detail
