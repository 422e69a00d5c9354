#include <retrace/lab/compare/transcript.hpp>

#include <algorithm>
#include <retrace/emu/pages.hpp>
#include <utility>

#include "compare/giver.hpp"
#include "xray/drawing_log.hpp"

namespace retrace::lab {
namespace {

// A transcript ends here, so that it cannot fill the memory.
constexpr std::size_t most_states = 1 << 23;
// If no picture has been finished for this long, the last state counts as one.
constexpr Time longest_without_picture = from_seconds(1);

// Covers all that decides how the page looks, apart from its memory.
std::uint64_t fingerprint_of_looks(const Registers& registers) {
  const Geometry geometry = registers.geometry();
  const Palette palette = registers.palette();
  const int colours = geometry.format == PixelFormat::eight_bit ? 256 : 16;
  std::uint64_t fingerprint = geometry.width() * 16 + registers.attributes[AttributeController::pel_panning];
  for (const Rgb colour : std::span(palette).first(colours))
    fingerprint = (fingerprint + colour) * 0x9E3779B97F4A7C15;
  return fingerprint;
}

class Transcriber : public PictureWatch {
 public:
  Transcriber(runner::Run& run, std::optional<std::size_t> snapshot_at)
      : PictureWatch(run.observers().machine(), &run.inspector()), run_(run), snapshot_at_(snapshot_at) {
    if (snapshot_at) authors_.emplace(machine().card());
    run.observers().attach(*this);
    run.observers().report_statements(true, this);
    follow_looks();
  }

  Transcript result() {
    if (machine().now() - result_.states[last_finished_].time > longest_without_picture)
      mark_finished(page().now().fingerprint);
    result_.end = machine().now();
    result_.ending = run_.reason();
    return std::move(result_);
  }

 private:
  void drew(Addresses addresses) override {
    if (authors_) authors_->catch_up(addresses, here());
    PictureWatch::drew(addresses);
    follow_looks();
    if (page().view().overlaps(addresses)) add_state(page());
    follow_hidden_page(addresses);
  }

  void between_statements() override {
    PictureWatch::between_statements();
    follow_looks();
  }

  void failed(const Message& message) override { result_.error = message.str(); }
  void started_anew() override { hidden_start_.reset(); }

  void picture_finished(const Finish& /*finish*/) override {
    follow_looks();
    mark_finished(page().finished().fingerprint);
  }

  void follow_looks() {
    const std::uint64_t changes = machine().card().display_changes();
    if (std::exchange(looks_changes_, changes) == changes) return;
    const std::uint64_t looks = fingerprint_of_looks(machine().card().registers());
    if (std::exchange(looks_, looks) != looks && authors_) palette_author_ = here();
    add_state(page());
  }

  void follow_hidden_page(Addresses addresses) {
    const int start = run_.runtime().active_page() * Pages(machine().bios_data()).words;
    if (start == page().view().start()) return hidden_start_.reset();
    if (std::exchange(hidden_start_, start) != start) {
      hidden_.start(page().view().moved_to(start), machine().video_memory());
    } else {
      hidden_.update(machine().video_memory(), addresses);
      hidden_.finish_after(hidden_.steps());
    }
    if (hidden_.view().overlaps(addresses)) add_state(hidden_);
  }

  void add_state(const PageHistory& history) {
    std::vector<Transcript::State>& states = result_.states;
    const std::uint64_t fingerprint = history.now().fingerprint + looks_;
    if (states.empty() || states.back().fingerprint != fingerprint) {
      if (states.size() == snapshot_at_) take_snapshot(history);
      if (states.size() == snapshot_at_.value_or(most_states)) run_.inputs().stop(Stop::time_limit);
      states.push_back({fingerprint, machine().now(), false});
      page_fingerprints_.push_back(history.now().fingerprint);
    }
    states.back().is_shown |= &history == &page();
  }

  void mark_finished(std::uint64_t page_fingerprint) {
    for (std::size_t state = result_.states.size(); state-- > last_finished_;) {
      if (page_fingerprints_[state] != page_fingerprint || !result_.states[state].is_shown) continue;
      result_.states[state].is_finished = true;
      last_finished_ = state;
      return;
    }
  }

  void take_snapshot(const PageHistory& history) {
    const Frame frame = history.as_frame(history.now(), machine().card());
    Snapshot& snapshot = result_.snapshot = {.image = Image(frame), .colour_numbers = frame.pixels};
    std::vector<Place> places{Place{}};
    const auto index_of = [&places](Place place) {
      const auto index = std::ranges::find(places, place) - places.begin();
      if (index == std::ssize(places)) places.push_back(place);
      return static_cast<int>(index);
    };
    for (int y = 0; y < frame.height; ++y) {
      for (int x = 0; x < frame.width; ++x)
        snapshot.authors.push_back(
            index_of(authors_->author({machine().card().registers(), frame.start_address, x, y})));
    }
    snapshot.palette_author = index_of(palette_author_);
    for (const Place place : places)
      snapshot.lines.push_back(quote(run_.inspector(), place).value_or(QuotedLine{}));
  }

  runner::Run& run_;
  Transcript result_;
  std::vector<std::uint64_t> page_fingerprints_;  // of each state, without its looks
  std::size_t last_finished_ = 0;
  std::uint64_t looks_ = 0;
  std::optional<std::uint64_t> looks_changes_;
  PageHistory hidden_;  // the page that is drawn on, if it is not the one on show
  std::optional<int> hidden_start_;

  std::optional<std::size_t> snapshot_at_;
  std::optional<DrawingLog> authors_;
  Place palette_author_;
};

}  // namespace

Transcript transcribe(const Trials& trials, std::unique_ptr<runner::Program> program,
                      const TranscriptRequest& request) {
  Transcript transcript;
  (request.input_as_given ? trials.without_input() : trials).run(std::move(program), [&](runner::Run& run) {
    Transcriber transcriber(run, request.snapshot_at);
    Giver giver(run, request);
    run.execute();
    run.show_last_picture(nullptr);
    transcript = transcriber.result();
    transcript.given = giver.result();
  });
  return transcript;
}

}  // namespace retrace::lab
