// Turns video memory into a Frame, a row at a time. A row whose words have not changed is not decoded again.
#pragma once

#include <memory>
#include <optional>
#include <retrace/ega/frame.hpp>
#include <retrace/ega/registers.hpp>
#include <retrace/ega/video_memory.hpp>
#include <span>
#include <vector>

namespace retrace {

class ScanOut {
 public:
  void begin_frame(const Registers& registers, std::int64_t number, Time start, std::uint16_t start_address);
  // Draws the rows that start above scan line `line` and are not drawn yet.
  void draw_until(int line, const Registers& registers, const VideoMemory& memory);
  // A whole frame at once, with no beam: the page at that address, or the one that the CRTC names.
  const Frame& scan_whole(const Registers& registers, const VideoMemory& memory,
                          std::optional<std::uint16_t> start_address = {}, std::int64_t number = 0);
  // Call this after any change. Once a whole frame has passed without a call, rows are no longer fetched.
  void memory_or_registers_changed() { stale_frames_ = 2; }
  void palette_changed() { palette_stale_ = true; }

  // Below the beam it still holds the frame before.
  const Frame& frame() const { return frame_; }
  std::int64_t rows_decoded() const { return rows_decoded_; }
  // The words of memory that a row of the frame was made from.
  std::span<const std::uint32_t> fetched(int row) const;

  // Where each row of a frame would be fetched from.
  static std::vector<std::uint16_t> row_addresses(const Registers& registers);

 private:
  // Where the CRTC fetches a row from.
  struct Source {
    std::uint16_t address;
    int row_scan;
    int pan;
  };

  Source source_of_next_row(const Registers& registers);
  void fetch_text(Source source, const Registers& registers, const VideoMemory& memory);
  void fetch_graphics(Source source, const Registers& registers, const VideoMemory& memory);
  void decode_if_changed(int pan);
  void refresh_palette(const Registers& registers);
  void set_row_palette(const std::shared_ptr<const Palette>& palette);

  Frame frame_;
  Geometry geometry_;
  std::shared_ptr<const Palette> palette_;
  bool palette_stale_ = true;
  int stale_frames_ = 2;  // counting the current one

  int row_ = 0;
  std::uint16_t row_address_ = 0;
  int row_scan_ = 0;
  bool below_split_ = false;

  std::vector<std::uint32_t> words_;         // of the current row, with one more to pan into
  std::vector<std::uint32_t> words_shown_;   // of every row, as last decoded
  std::vector<std::uint32_t> text_fetched_;  // the same, before the font is applied
  std::vector<int> pans_shown_;
  std::vector<std::uint8_t> panned_pixels_;
  std::int64_t rows_decoded_ = 0;
};

}  // namespace retrace
