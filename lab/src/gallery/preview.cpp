#include <fmt/format.h>

#include <cmath>
#include <retrace/dos/storage.hpp>
#include <retrace/emu/code_page.hpp>
#include <retrace/lab/gallery/preview.hpp>
#include <retrace/lab/measure/flicker_cure.hpp>
#include <retrace/language/words.hpp>

#include <retrace/lab/gallery/caption.hpp>
#include "gallery/answers.hpp"
#include "gallery/flash_watch.hpp"
#include "gallery/likeness.hpp"
#include "gallery/richness.hpp"
#include "gallery/visit.hpp"

namespace retrace::lab {
namespace {

using Status = GalleryEntry::Status;

bool sets_graphics_mode(const language::Program& program) {
  bool found = false;
  for_each_body(program, [&](const language::Body& body, const language::Procedure* /*owner*/) {
    for (const language::Statement& each : body.statements) {
      found |= each.builtin != nullptr && each.builtin->id == language::Builtin::Id::screen &&
               !each.args.empty() && each.args[0].value != 0;
    }
  });
  return found;
}

// The picture is the richest of all visits. The program has failed only if it did whatever was typed.
Visit best_visit(const language::Program& program, const Trials& trials) {
  Visit best = visit(program, trials, 0);
  const bool draws = sets_graphics_mode(program);
  for (int variant = 1; variant < Answers::variants && best.has_typed; ++variant) {
    if (!best.failure && !draws) break;
    Visit other = visit(program, trials, variant);
    const auto failure = other.failure ? best.failure : std::nullopt;
    if (other.richness > best.richness) best = std::move(other);
    best.failure = failure;
  }
  return best;
}

class FilmCamera : public Host {
 public:
  FilmCamera(Preview& preview, const Visit& visit)
      : preview_(preview), richest_(visit.richness), width_(visit.picture.width) {}

  Time poll(const Machine& machine) override { return machine_ = &machine, never; }

  void show(const Frame& frame) override {
    flashes.add(frame);
    if (frame.start < next_ || frame.width != width_) return;
    next_ = std::max(next_, frame.start - frame.period) + Preview::film_period;
    std::vector<Image>& film = preview_.film;
    film.emplace_back(frame);
    if (film.size() > 1 && film.back() != film.end()[-2]) ++changes;
    if (const double richness = richness_of(frame, *machine_); richness > richest_)
      richest_ = richness, preview_.picture = film.back();
  }

  FlashWatch flashes;
  int changes = 0;

 private:
  Preview& preview_;
  const Machine* machine_ = nullptr;
  double richest_;
  int width_;
  Time next_{};
};

// Replays the visit, and films only finished pictures, so that the film does not flicker.
void add_film(Preview& preview, const language::Program& program, const Trials& trials, const Visit& visit) {
  constexpr Time length = from_seconds(2.4), warm_up = from_seconds(0.2);
  constexpr int fewest_changes = 3;
  FilmCamera camera(preview, visit);
  trials.lasting(to_seconds(visit.time + length)).run(runner::interpreted(program), [&](runner::Run& run) {
    std::optional<FlickerCure> cure;
    Observers& observers = run.observers();
    run.inputs().replay(visit.input);
    observers.attach(camera);
    observers.schedule(visit.time - warm_up, [&] { cure.emplace(observers); });
    observers.scan_from(visit.time);
    run.execute();
  });
  preview.entry.flashes = camera.flashes.has_flashed();
  if (preview.entry.flashes || camera.changes < fewest_changes) preview.film.clear();
}

std::string name_of_mode(int bios_mode) {
  constexpr std::pair<int, int> screens[] = {{4, 1},   {5, 1},  {6, 2},   {13, 7},  {14, 8},
                                             {15, 10}, {16, 9}, {17, 11}, {18, 12}, {19, 13}};
  const auto* found = std::ranges::find(screens, bios_mode, &std::pair<int, int>::first);
  return found != std::end(screens) ? fmt::format("SCREEN {}", found->second) : "Text";
}

// The report's first line has the place and the error, and its second the source. Those that follow without
// an indent give the cause.
std::string in_plain_words(const Message& failure, bool has_typed) {
  std::string report = failure.text;
  const std::string folder = std::filesystem::current_path().string();
  for (std::size_t at = 0; (at = report.find(folder, at)) != report.npos; ++at)
    report.replace(at, folder.size(), 1, '.');
  const std::vector<std::string_view> lines = language::split(report, '\n');
  const std::size_t place_end = lines[0].find(": error "), words = lines[0].find(": ", place_end + 1);
  if (place_end == std::string::npos) return std::string(lines[0]);
  const std::size_t colon = lines[0].rfind(':', place_end - 1);
  std::string text = fmt::format("It stops with \"{}\" in line {} of {}{}", lines[0].substr(words + 2),
                                 lines[0].substr(colon + 1, place_end - colon - 1), lines[0].substr(0, colon),
                                 has_typed ? ", after some keys were tried" : "");
  if (lines[0].ends_with("Device unavailable"))
    return text + ": it needs a serial port, which Retrace lacks.";
  for (const std::string_view line : std::span(lines).subspan(1)) {
    if (line.empty() || line[0] == ' ') continue;
    const std::size_t sought = line.find(" was sought as");
    return sought != line.npos
               ? fmt::format("{}: it needs {}, which is not there.", text, line.substr(0, sought))
               : fmt::format("{}: {}.", text, line);
  }
  return lines.size() > 1 ? fmt::format("{}: {}", text, language::trim(lines[1])) : text + '.';
}

std::string in_plain_words(const language::Diagnostic& error) {
  if (error.line == 0) return fmt::format("It cannot be read: {}.", error.message);
  return fmt::format("It cannot start, because of line {} of {}: {}.", error.line, error.file,
                     error.message.substr(0, error.message.find(" was sought")));
}

}  // namespace

Preview preview(const std::filesystem::path& file, const language::Loaded& loaded, const Trials& trials) {
  if (!loaded.program)
    return {{.message = in_plain_words(loaded.diagnostics[0]), .title = file.stem().string()}};
  const language::Program& program = *loaded.program;
  Preview result{{.line_hashes = smallest_line_hashes(program.files[0].lines)}};
  GalleryEntry& entry = result.entry;
  Trials suitable = trials;
  Visit best = best_visit(program, trials);
  if (best.failure && best.failure->advice && best.failure->advice->kind == Advice::cpu) {
    entry.cpu = best.failure->advice->value;
    suitable = trials.with(Cpu::parse(entry.cpu).value_or(Cpu{}));
    best = best_visit(program, suitable);
  }
  entry.status = best.failure ? Status::error : Status::runs;
  if (best.failure) entry.message = in_plain_words(*best.failure, best.has_typed);
  entry.title = title_of(program, code_page::to_utf8(best.printed));
  entry.date = date_of(program, dos::host_storage()->written_at(file));
  if (best.richness == 0) return result;
  entry.mode = name_of_mode(best.bios_mode);
  result.picture = Image(best.picture);
  if (best.moves) add_film(result, program, suitable, best);
  // A longer program is more likely to be someone's best work, and five lines can fill the screen with
  // colour.
  const double effort =
      std::log10(static_cast<double>(std::min<std::size_t>(program.files[0].lines.size(), 1000)) + 1);
  entry.score = std::sqrt(best.richness) * (1 + effort / 2) * (result.film.empty() ? 1 : 1.1);
  return result;
}

}  // namespace retrace::lab
