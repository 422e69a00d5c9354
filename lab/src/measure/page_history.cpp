#include <retrace/lab/measure/page_history.hpp>

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

constexpr std::uint32_t rounds_remembered = 2;

}  // namespace

std::uint64_t PageHistory::fingerprint_of(int address, std::uint32_t word) const {
  // In text, the other planes hold the font, which differs from page to page.
  if (view_.geometry().format == PixelFormat::text) word &= 0xFFFF;
  std::uint64_t mixed = std::uint64_t{word} << 16 | static_cast<std::uint16_t>(address - view_.start());
  mixed *= 0x9E3779B97F4A7C15;
  return mixed ^ mixed >> 29;
}

std::optional<std::uint64_t> PageHistory::fingerprint_of(const ScanOut& scan_out) const {
  const Frame& frame = scan_out.frame();
  if (frame.start_address != view_.start() || frame.width != view_.geometry().width() ||
      frame.height != view_.geometry().height)
    return std::nullopt;
  std::uint64_t fingerprint = 0;
  for (int row = 0; row < frame.height; row += view_.row_step()) {
    int address = view_.rows()[row];
    for (const std::uint32_t word : scan_out.fetched(row)) fingerprint += fingerprint_of(address++, word);
  }
  return fingerprint;
}

PageHistory::Changes& PageHistory::Changes::operator+=(const Changes& more) {
  all += more.all;
  to_commoner += more.to_commoner;
  undoing += more.undoing;
  undoing_this_round += more.undoing_this_round;
  return *this;
}

void PageHistory::start(VisibleArea view, const VideoMemory& memory) {
  view_ = std::move(view);
  now_.histogram = {};
  now_.fingerprint = 0;
  for (const Addresses run : view_.runs()) {
    const auto words = std::span(memory).subspan(run.first, run.end - run.first);
    now_.histogram.add(words, view_.geometry().format);
    for (int at = run.first; at < run.end; ++at) now_.fingerprint += fingerprint_of(at, memory[at]);
    for (State* state : {&now_, &finished_}) std::ranges::copy(words, &(*state->memory)[run.first]);
  }
  finished_.histogram = now_.histogram;
  finished_.fingerprint = now_.fingerprint;
  steps_.clear();
  round_ += rounds_remembered + 1;
}

PageHistory::Changes PageHistory::update(const VideoMemory& memory, Addresses written) {
  // Memory is compared in pieces of this size, which is quick because most are unchanged.
  constexpr int piece = 256;
  Changes changes;
  last_changed_ = {};
  const std::uint32_t *words = memory.data(), *known = now_.memory->data();
  for (const Addresses run : view_.runs()) {
    const Addresses part = run.within(written);
    for (int first = part.first; first < part.end; first += piece) {
      const int end = std::min(first + piece, part.end);
      if (std::equal(words + first, words + end, known + first)) continue;
      for (int at = first; at < end; ++at) {
        if (words[at] != known[at]) change_word({static_cast<std::uint16_t>(at), words[at]}, changes);
      }
    }
  }
  all_changes_ += changes;
  changing_updates_ += changes.all > 0 ? 1 : 0;
  return changes;
}

std::uint32_t PageHistory::put(State& state, Step step) const {
  const std::uint32_t before = std::exchange((*state.memory)[step.address], step.word);
  state.fingerprint += fingerprint_of(step.address, step.word) - fingerprint_of(step.address, before);
  return before;
}

void PageHistory::change_word(Step step, Changes& changes) {
  const PixelFormat format = view_.geometry().format;
  const WordPixels from(put(now_, step), format), to(step.word, format);
  steps_.push_back(step);
  last_changed_ = last_changed_.around({step.address, step.address + 1});
  for (int dot = 0; dot < to.size(); ++dot) {
    if (from[dot] == to[dot]) continue;
    const bool to_commoner = now_.histogram.counts()[to[dot]] >= now_.histogram.counts()[from[dot]];
    now_.histogram.recolour(from[dot], to[dot]);
    const LastChange last =
        std::exchange(last_changes_[step.address * WordPixels::most + dot], {round_, from[dot]});
    const bool undoes = last.from == to[dot] && round_ - last.round <= rounds_remembered;
    changes += {1, to_commoner ? 1 : 0, undoes ? 1 : 0, undoes && last.round == round_ ? 1 : 0};
  }
}

void PageHistory::copy_to(VideoMemory& memory, const State& state) const {
  const std::uint32_t* words = state.memory->data();
  for (const Addresses run : view_.runs()) std::copy(words + run.first, words + run.end, &memory[run.first]);
}

Frame PageHistory::as_frame(const State& state, const Card& card) const {
  auto memory = std::make_unique<VideoMemory>(card.memory());  // for the font
  copy_to(*memory, state);
  return ScanOut().scan_whole(card.registers(), *memory, static_cast<std::uint16_t>(view_.start()));
}

void PageHistory::finish_after(std::size_t steps) {
  const PixelFormat format = view_.geometry().format;
  const bool to_the_present = steps == steps_.size();
  for (const Step step : std::span(steps_).first(steps)) {
    const std::uint32_t before = put(finished_, step);
    if (to_the_present) continue;
    const WordPixels from(before, format), to(step.word, format);
    for (int dot = 0; dot < to.size(); ++dot) finished_.histogram.recolour(from[dot], to[dot]);
  }
  if (to_the_present) finished_.histogram = now_.histogram;
  steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(steps));
}

}  // namespace retrace
