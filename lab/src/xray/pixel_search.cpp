#include "xray/pixel_search.hpp"

#include <algorithm>
#include <retrace/emu/pages.hpp>
#include <retrace/lab/searches.hpp>

namespace retrace {
namespace {

// It follows the same place on every page, since the author of a pixel that PCOPY has brought is the
// statement that drew it on the other page.
class PixelSearch final : public runner::Search {
 public:
  PixelSearch(const Machine& machine, const PixelAddress& pixel, Time seen_at)
      : mask_(bits_of_slot(machine.card().registers().geometry().format, pixel.slot)), seen_at_(seen_at) {
    const Pages pages(machine.bios_data());
    wanted_ = pages.holding(pixel.word);
    for (int page = 0; page < pages.count; ++page)
      twins_.push_back({static_cast<std::uint16_t>(pixel.word + (page - wanted_) * pages.words)});
  }

  void begin(runner::Run& run) override {
    machine_ = &run.observers().machine();
    for (Twin& twin : twins_) twin.bits = bits_of(twin);
  }

  void before(const runner::Step& /*step*/) override { is_too_late_ = machine_->now() > seen_at_; }

  void worked(const runner::Step& step) override {
    if (is_too_late_) return;
    for (Twin& twin : twins_) {
      if (std::exchange(twin.bits, bits_of(twin)) != bits_of(twin)) twin.author = author_of(twin, step);
    }
  }

  Finding result() override {
    if (twins_[wanted_].author == 0) return {std::nullopt, "No statement has changed that pixel"};
    return {runner::Moment{twins_[wanted_].author}, "This line draws the pixel"};
  }

 private:
  struct Twin {
    std::uint16_t address;
    std::uint32_t bits = 0;
    std::int64_t author = 0;
  };

  std::uint32_t bits_of(const Twin& twin) const { return machine_->video_memory()[twin.address] & mask_; }

  std::int64_t author_of(const Twin& changed, const runner::Step& step) const {
    const language::Builtin* builtin = step.statement != nullptr ? step.statement->builtin : nullptr;
    if (builtin == nullptr || builtin->id != language::Builtin::Id::pcopy) return step.number;
    std::int64_t latest = 0;
    for (const Twin& other : twins_) {
      if (&other != &changed && other.bits == changed.bits) latest = std::max(latest, other.author);
    }
    return latest > 0 ? latest : step.number;
  }

  std::uint32_t mask_;
  Time seen_at_;
  int wanted_;
  std::vector<Twin> twins_;
  const Machine* machine_ = nullptr;
  bool is_too_late_ = false;
};

}  // namespace

std::unique_ptr<runner::Search> search_for_author(const Machine& machine, const PixelAddress& pixel,
                                                  Time seen_at) {
  return std::make_unique<PixelSearch>(machine, pixel, seen_at);
}

Time last_scan_of(const Card& card, int row, Time now) {
  const Beam& beam = card.beam();
  const Time time = beam.top() + row * card.registers().geometry().lines_per_pixel * beam.timing().line;
  return time > now ? time - beam.timing().frame() : time;
}

// Before a statement, the user sees the page as it is in memory. At other times it is the last whole frame.
void lab::back_to_pixel(runner::Debugger& debugger, double x, double y) {
  const Card& card = debugger.pass().observers().card_now();
  const Machine& machine = debugger.pass().observers().machine();
  const Geometry geometry = card.registers().geometry();
  const int column = std::clamp(static_cast<int>(x * geometry.width()), 0, geometry.width() - 1);
  const int row = std::clamp(static_cast<int>(y * geometry.height), 0, geometry.height - 1);
  const bool sees_memory = debugger.is_before_statement();
  const Time frame_end = last_scan_of(card, geometry.height, machine.now());
  const PixelAddress pixel(card.registers(),
                           sees_memory ? card.registers().crtc.start_address() : card.beam().shown_address(),
                           column, row);
  debugger.back_to(search_for_author(
      machine, pixel,
      sees_memory
          ? never
          : frame_end - (geometry.height - row) * geometry.lines_per_pixel * card.beam().timing().line));
}

}  // namespace retrace
