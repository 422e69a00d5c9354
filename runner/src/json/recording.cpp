#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <retrace/emu/code_page.hpp>
#include <retrace/runner/host_error.hpp>
#include <retrace/runner/options.hpp>

namespace retrace::runner {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* format_name = "retrace input";
constexpr const char* not_a_recording = "it is not a recording of Retrace's input";
constexpr int format_version = 1;
constexpr std::array ending_names{"finished", "stopped", "out of keys"};
constexpr std::array button_names{"left", "right", "middle"};
constexpr std::int64_t latest_time = never.count() / 2;

Json key_entry(const char* action, Key key) {
  Json entry{{action, key.scan_code}};
  if (key.grey) entry["grey"] = true;
  if (key.character != 0) entry["character"] = key.character;
  if (key.label != 0) entry["label"] = key.label;
  if (key.dead) entry["dead"] = true;
  return entry;
}

struct EntryWriter {
  Json operator()(input::Press press) const { return key_entry("press", press.key); }
  Json operator()(input::Release release) const { return key_entry("release", release.key); }
  Json operator()(input::Character character) const { return {{"type", character.code}}; }
  Json operator()(input::Locks locks) const { return {{"locks", locks.flags}}; }
  Json operator()(input::MouseMove move) const { return {{"mouse", {move.x, move.y}}}; }
  Json operator()(input::MouseToPixel move) const { return {{"pixel", {move.pixel.x, move.pixel.y}}}; }
  Json operator()(input::Speed speed) const { return {{"cpu", speed.cpu.cycles}}; }

  Json operator()(input::MouseButton click) const {
    return {{"button", button_names.at(click.button)}, {"down", click.down}};
  }

  Json operator()(const input::Stick& stick) const {
    return {{"stick", stick.number},
            {"connected", stick.connected},
            {"axes", stick.axes},
            {"buttons", stick.buttons}};
  }
};

template <class Number>
Number in_range(const Json& value, Number lowest, Number highest) {
  const bool is_of_kind = std::is_integral_v<Number> ? value.is_number_integer() : value.is_number();
  if (!is_of_kind || value < lowest || value > highest)
    throw HostError(fmt::format("{} is not a number from {} to {}", value.dump(), lowest, highest));
  return value.get<Number>();
}

std::uint8_t as_byte(const Json& value) { return static_cast<std::uint8_t>(in_range(value, 0, 255)); }

std::size_t index_in(std::span<const char* const> names, const Json& name) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  if (found == names.end()) throw HostError(name.dump() + " is not known");
  return found - names.begin();
}

Key key_of(const Json& entry, const char* action) {
  return {static_cast<std::uint8_t>(in_range(entry.at(action), 0, 127)), entry.value("grey", false),
          as_byte(entry.value("character", Json(0))), as_byte(entry.value("label", Json(0))),
          entry.value("dead", false)};
}

Input input_of(const Json& entry) {
  constexpr int farthest = 32767;
  const auto pair_of = [&](const char* name, auto limit) {
    return std::array{in_range(entry.at(name).at(0), -limit, limit),
                      in_range(entry.at(name).at(1), -limit, limit)};
  };
  if (entry.contains("press")) return input::Press{key_of(entry, "press")};
  if (entry.contains("release")) return input::Release{key_of(entry, "release")};
  if (entry.contains("type")) return input::Character{as_byte(entry.at("type"))};
  if (entry.contains("locks")) return input::Locks{as_byte(entry.at("locks"))};
  if (entry.contains("cpu")) return input::Speed{{in_range(entry.at("cpu"), Cpu::slowest, Cpu::fastest)}};
  if (entry.contains("mouse")) {
    const auto [x, y] = pair_of("mouse", double{farthest});
    return input::MouseMove{x, y};
  }
  if (entry.contains("pixel")) {
    const auto [x, y] = pair_of("pixel", farthest);
    return input::MouseToPixel{{x, y}};
  }
  if (entry.contains("button"))
    return input::MouseButton{static_cast<Mouse::Button>(index_in(button_names, entry.at("button"))),
                              entry.at("down")};
  if (!entry.contains("stick")) throw HostError("this kind of input is not known");
  return input::Stick{in_range(entry.at("stick"), 0, 1), entry.at("connected"), pair_of("axes", 1.0),
                      entry.at("buttons")};
}

void read_setup(const Json& setup, Recording& recording) {
  constexpr int days_in_dos = 50'403;  // until the end of 2107
  Options options;
  SetupNames{.adapter = setup.at("adapter"), .cures = setup.at("cures")}.apply_to(options);
  recording.cures = options.cures;
  recording.setup = {
      .adapter = options.setup.adapter,
      .cpu = {in_range(setup.at("cpu"), Cpu::slowest, Cpu::fastest)},
      .boot_tick = static_cast<std::uint32_t>(in_range(setup.at("tick"), 0, int{ticks_per_day} - 1)),
      .boot_date = std::chrono::sys_days{std::chrono::days{in_range(setup.at("day"), 0, days_in_dos)}},
      .fits_vga_on_demand = options.setup.fits_vga_on_demand};
  recording.environment = setup.at("environment");
  recording.scratch = setup.at("scratch");
}

// `part` is kept up to date, so that a failure can be given a place.
Recording read_recording(const Json& file, std::string& part) {
  if (!file.is_object() || file.value("format", Json()) != format_name) throw HostError(not_a_recording);
  if (file.at("version") != format_version)
    throw HostError(
        fmt::format("it has format version {}, which needs a newer Retrace", file.at("version").dump()));
  Recording recording;
  part = "setup: ";
  read_setup(file.at("setup"), recording);
  part = "files: ";
  recording.program = file.at("program");
  for (const Json& read : file.at("files")) recording.files.emplace(read.at("name"), read.at("fingerprint"));
  part = "end: ";
  recording.end = Time{in_range<std::int64_t>(file.at("end"), 0, latest_time)};
  recording.ending = static_cast<Recording::Ending>(index_in(ending_names, file.at("ending")));
  std::int64_t before = 0;
  for (const Json& entry : file.at("input")) {
    part = fmt::format("input {}: ", recording.input.size() + 1);
    before = in_range(entry.at("at"), before, latest_time);
    recording.input.push_back({Time{before}, input_of(entry)});
  }
  return recording;
}

// JSON cannot hold bytes that are not UTF-8, which DOS takes as code page 437.
std::vector<std::string> as_dos_sees(std::vector<std::string> environment) {
  for (std::string& setting : environment) setting = code_page::to_utf8(code_page::from_utf8(setting));
  return environment;
}

// The library copies nested values by recursion, which could overflow the stack.
bool refuse_deep_nesting(int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
  if (depth > 8) throw HostError(not_a_recording);
  return true;
}

std::string cause_of(const Json::exception& error) {
  const std::string text = error.what();  // it starts with the library's own code, in brackets
  return text.substr(text.find("] ") + 2);
}

}  // namespace

std::string to_json(const Recording& recording) {
  const Setup& setup = recording.setup;
  Json file{{"format", format_name},
            {"version", format_version},
            {"setup",
             {{"adapter", setup.fits_vga_on_demand        ? "auto"
                          : setup.adapter == Adapter::vga ? "vga"
                                                          : "ega"},
              {"cpu", setup.cpu.cycles},
              {"tick", setup.boot_tick},
              {"day", setup.boot_date.time_since_epoch().count()},
              {"cures", recording.cures.names()},
              {"environment", as_dos_sees(recording.environment)},
              {"scratch", recording.scratch}}},
            {"program", recording.program},
            {"files", Json::array()},
            {"end", recording.end.count()},
            {"ending", ending_names.at(static_cast<std::size_t>(recording.ending))},
            {"input", Json::array()}};
  for (const auto& [name, fingerprint] : recording.files)
    file["files"].push_back({{"name", name}, {"fingerprint", fingerprint}});
  for (const auto& [time, input] : recording.input) {
    Json entry{{"at", time.count()}};
    entry.update(std::visit(EntryWriter{}, input));
    file["input"].push_back(std::move(entry));
  }
  return file.dump(1) + '\n';
}

Recording parse_recording(std::string_view json) {
  std::string part;
  try {
    return read_recording(Json::parse(json, refuse_deep_nesting), part);
  } catch (const Json::parse_error& error) {
    throw HostError("it is damaged, or not a recording: " + cause_of(error));
  } catch (const Json::exception& error) {
    throw HostError(part + cause_of(error));
  } catch (const HostError& error) {
    throw HostError(part + error.what());
  }
}

}  // namespace retrace::runner
