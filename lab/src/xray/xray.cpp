#include "xray/xray.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include <retrace/lab/xray.hpp>
#include "xray/key_list.hpp"
#include "xray/pixel_search.hpp"

namespace retrace {
namespace {

using runner::Playback;

// Turns ticks into seconds as DOS does, but without cutting them to hundredths.
double exact_seconds(std::int64_t ticks) {
  return static_cast<double>(hundredths_from_ticks(ticks * 1000)) / 1e5;
}

}  // namespace

void lab::add_xray(runner::Display& display, runner::Run& run, runner::Debugger* debugger) {
  display.add_xray(
      std::make_unique<Xray>(run.observers(), run.runtime(), run.inspector(), display.playback(), debugger));
}

Xray::Xray(Observers& observers, const qb::BareRuntime& runtime, Inspector& inspector, Playback& playback,
           runner::Debugger* debugger)
    : observers_(observers),
      machine_(observers.machine()),
      runtime_(runtime),
      inspector_(inspector),
      playback_(playback),
      debugger_(debugger),
      time_at_boot_(exact_seconds(machine_.dos_clock().ticks() - machine_.dos_clock().ticks_since_boot())) {
  observers.attach(*this);
}

void Xray::set_open(bool open) {
  open_ = open;
  start_or_stop_following();
}

void Xray::expect_user() {
  has_user_ = true;
  start_or_stop_following();
}

void Xray::start_or_stop_following() {
  inspector_.set_watched(open_);
  if (!has_user_) return;
  if (open_) {
    log_.emplace(machine_.card());
  } else {
    log_.reset();
  }
  observers_.report_statements(open_, this);
}

void Xray::set_notes(std::string hint, bool list_keys) {
  hint_ = std::move(hint);
  list_keys_ = list_keys;
}

void Xray::seek_trouble() {
  seeker_.emplace(machine_, runtime_, inspector_);
  playback_.go(Playback::Goal::trouble);
}

// The seeker lives while it searches, and during the pause that shows what it found.
template <class Tell>
void Xray::tell_seeker(Tell tell) {
  if (!seeker_) return;
  if (playback_.goal() == Playback::Goal::trouble) {
    tell(*seeker_);
    if (!seeker_->finding().empty()) playback_.pause(seeker_->finding());
  } else if (!playback_.paused()) {
    seeker_.reset();
  }
}

const Frame* Xray::damaged_frame() const {
  return seeker_ && !playback_.reason().empty() ? seeker_->damaged_frame() : nullptr;
}

void Xray::show(const Frame& frame) {
  last_frame_start_ = frame.start_address;
  tell_seeker([&](Host& seeker) { seeker.show(frame); });
}

void Xray::noticed(const Event& event) {
  timeline_.remember(event);
  tell_seeker([&](Host& seeker) { seeker.noticed(event); });
}

void Xray::drew(Addresses part) {
  const Addresses changed = log_drawing(part);
  tell_seeker([&](TroubleSeeker& seeker) {
    seeker.drew(part);
    seeker.changed(changed);
  });
}

void Xray::rested(Rest rest) {
  tell_seeker([&](Host& seeker) { seeker.rested(rest); });
}

void Xray::between_statements() {
  if (playback_.goal() == Playback::Goal::statement) playback_.pause();
  tell_seeker([&](Host& seeker) { seeker.between_statements(); });
}

void Xray::stopping() {
  log_drawing(Addresses::all());
  inspector_.stopping();
}

Addresses Xray::log_drawing(Addresses part) {
  if (!log_) return {};
  return log_->catch_up(part, inspector_.place());
}

int Xray::drawn_page() const {
  return std::clamp(runtime_.active_page(), 0, Pages(machine_.bios_data()).count - 1);
}

int Xray::large_page() const {
  return chosen_page_ && *chosen_page_ < Pages(machine_.bios_data()).count ? *chosen_page_ : drawn_page();
}

// It is unknown outside the source, and where there is no debugger to use it.
Place Xray::line_at(int x, int y) const {
  return debugger_ != nullptr ? source_panel_.line_at(x, y) : Place();
}

void Xray::right_click(int x, int y) {
  if (const Place line = line_at(x, y); line.is_known())
    debugger_->run_to(inspector_.listing(line.file()).name, line.line());
}

void Xray::drag(int x, int y) {
  constexpr Rect bar = layout::whole_run;
  if (past_ == nullptr || !bar.grown(Canvas::row).contains(x, y)) return;
  past_->go_to(from_seconds(to_seconds(past_->end()) * (x - bar.x) / bar.width));
}

void Xray::back_to_chosen_pixel() {
  const Card& card = observers_.card_now();
  if (!pixel_panel_.is_shown(card.registers().geometry())) throw Refusal("Click a pixel first");
  const PixelAddress pixel(card.registers(), static_cast<std::uint16_t>(start_of_chosen_picture()),
                           pixel_panel_.x(), pixel_panel_.y());
  debugger_->back_to(search_for_author(
      machine_, pixel,
      pixel_panel_.on_monitor() ? last_scan_of(card, pixel_panel_.y(), machine_.now()) : never));
}

void Xray::click(int x, int y) {
  if (const Place line = line_at(x, y); line.is_known())
    return debugger_->toggle_breakpoint(inspector_.listing(line.file()).name, line.line());
  if (layout::whole_run.contains(x, y)) return drag(x, y);
  if (damaged_frame() != nullptr) {  // the damaged frame covers the page that was clicked on
    seeker_.reset();
    if (layout::large_page.contains(x, y)) return;
  }
  for (int page = 0; page < Pages(machine_.bios_data()).count; ++page) {
    if (!layout::page(page).contains(x, y)) continue;
    chosen_page_ = chosen_page_ == page ? std::nullopt : std::optional(page);
    return;
  }
  pixel_panel_.click(x, y, machine_.card().registers().geometry());
}

std::optional<PixelFacts> Xray::chosen_pixel() {
  const Card& card = observers_.card_now();
  const Geometry geometry = card.registers().geometry();
  if (!pixel_panel_.is_shown(geometry) || damaged_frame() != nullptr) return std::nullopt;
  log_drawing(Addresses::all());  // a long statement may be under way
  return pixel_panel_.examine(card, Pages(machine_.bios_data()), start_of_chosen_picture(),
                              log_ ? &*log_ : nullptr, &inspector_);
}

int Xray::start_of_chosen_picture() {
  if (!pixel_panel_.on_monitor()) return large_page() * Pages(machine_.bios_data()).words;
  const Card& card = observers_.card_now();
  const bool beam_passed =
      card.beam().line(machine_.now()) >= pixel_panel_.y() * card.registers().geometry().lines_per_pixel;
  return beam_passed ? card.beam().shown_address() : last_frame_start_;
}

std::pair<std::string, int> Xray::running_line() {
  const Place place = open_ ? inspector_.look().place : Place();
  if (!place.is_known()) return {};
  return {inspector_.listing(place.file()).name, place.line()};
}

const Image& Xray::draw() {
  if (canvas_.image().pixels.empty()) canvas_ = Canvas(layout::whole.width, layout::whole.height);
  const Image* const earlier = past_ != nullptr ? past_->picture() : nullptr;
  earlier != nullptr ? draw_past(*earlier) : draw_present();
  if (past_ != nullptr) draw_whole_run(canvas_, past_->now(), past_->end());
  if (list_keys_) draw_key_list(canvas_, debugger_ != nullptr);
  return canvas_.image();
}

void Xray::draw_past(const Image& picture) {
  constexpr Rect source = layout::source;
  canvas_.fill(layout::whole, ink::background);
  canvas_.paste(0, 0, picture);
  canvas_.fill({source.x, 0, source.width, source.y}, ink::background);
  canvas_.text(source.x, 2, "A look back. F5 goes on from the present", ink::asked_for);
}

void Xray::draw_present() {
  std::optional<PixelFacts> pixel = chosen_pixel();
  if (pixel && !pixel->has_author && debugger_ != nullptr)
    pixel->author = "F2 goes back to the line that drew it";
  const Pages pages(machine_.bios_data());
  canvas_.fill(layout::whole, ink::background);
  card_panel_.draw(canvas_, machine_.card(), machine_.now(), pages, drawn_page(), large_page());
  timeline_.draw(canvas_, past_ != nullptr ? layout::timeline_above_whole_run : layout::timeline,
                 machine_.now(), pages);
  draw_clocks();
  if (const Frame* damaged = damaged_frame()) draw_over_large_page(canvas_, *damaged, "The damaged frame");

  constexpr Rect source = layout::source;
  const std::string status = hint_.empty() ? playback_.status() : playback_.status() + "  " + hint_;
  const int status_x = source.right() - Canvas::column * static_cast<int>(status.size());
  canvas_.text(status_x, 2, status, playback_.real_time() ? ink::faint : ink::asked_for);
  const std::string& trouble = playback_.reason();
  const int rows =
      (source.height - (pixel ? layout::pixel.height : 0)) / Canvas::row - (trouble.empty() ? 0 : 1);
  source_panel_.draw(canvas_, inspector_, (status_x - source.x) / Canvas::column - 2, rows,
                     debugger_ != nullptr ? &debugger_->triggers() : nullptr);
  if (!trouble.empty()) {
    const int y = source.y + rows * Canvas::row;
    canvas_.fill({source.x, y, source.width, Canvas::row}, ink::drawn_to);
    canvas_.text(source.x + 4, y + 1, cut_to(trouble, source.width / Canvas::column), ink::background);
  }
  if (pixel) {
    const Frame& monitor = machine_.card().scan_out().frame();
    pixel_panel_.draw(canvas_, *pixel,
                      pixel_panel_.on_monitor() ? monitor : card_panel_.picture_of(large_page()));
  }
}

void Xray::draw_clocks() {
  const Time now = machine_.now();
  const std::array<std::pair<std::string_view, std::string>, 3> clocks{{
      {"TIMER ", fmt::format("{:.2f}", runtime_.timer_seconds())},
      {"   true time ", fmt::format("{:.4f}", std::fmod(time_at_boot_ + to_seconds(now), 86'400))},
      {"   PIT's count ", fmt::format("{:5}", machine_.pit().channel(0).count(now))},
  }};
  int x = layout::clocks.x + 4;
  for (const auto& [name, reading] : clocks)
    x = canvas_.text(canvas_.text(x, layout::clocks.y, name, ink::text), layout::clocks.y, reading,
                     ink::tick);
}

}  // namespace retrace
