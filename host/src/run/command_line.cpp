#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <retrace/dos/dos_name.hpp>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/unicode.hpp>
#include <retrace/host/archives.hpp>
#include <retrace/host/command_line.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/runner/host_error.hpp>

namespace retrace::host {
namespace {

// These stay text until all is parsed, because a program's defaults are checked like the user's words.
struct SetupOptions {
  explicit SetupOptions(const qb::Defaults& defaults) : tick(defaults.boot_tick) {
    if (defaults.cpu != nullptr) names.cpu = defaults.cpu;
    if (defaults.adapter != nullptr) names.adapter = defaults.adapter;
    if (defaults.cure != nullptr) names.cures = defaults.cure;
  }

  void apply_to(CommandLine& options) {
    if (!cures.empty()) names.cures = CLI::detail::join(cures);
    if (tick >= 0) options.run.setup.boot_tick = tick;
    if (tick < 0 && !names.clock && !options.headless)
      runner::set_boot_time(options.run.setup, platform::local_time());
    names.apply_to(options.run);
    options.warning = Cpu::warning_for(names.cpu);
  }

  runner::SetupNames names;
  std::vector<std::string> cures;
  int tick;
};

void add_setup_options(CLI::App& app, SetupOptions& setup) {
  app.add_option("--cpu", setup.names.cpu,
                 "xt, at, 386, 486, p3, or cycles a millisecond as DOSBox counts them")
      ->type_name("NAME|N")
      ->capture_default_str();
  app.add_option("--adapter", setup.names.adapter,
                 "The graphics card; auto is an EGA unless the program needs a VGA")
      ->type_name("ega|vga|auto")
      ->capture_default_str();
  auto* clock = app.add_option("--clock", setup.names.clock,
                               "Boot time: else 12:00:00 headless, the local time in a window");
  clock->type_name("HH:MM:SS");
  app.add_option("--tick", setup.tick, "Boot time as a BIOS tick count")
      ->type_name("N")
      ->check(CLI::Range(0, static_cast<int>(ticks_per_day) - 1).description(""))
      ->excludes(clock);
  const auto cure = [&setup](const std::string& list) { setup.cures.push_back(list); };
  app.add_option_function<std::string>("--cure", cure, "Smooth the program without editing it")
      ->type_name("timer,flicker,flip")
      ->trigger_on_parse();
}

/// Throws a HostError for an archive that cannot be read.
std::optional<std::filesystem::path> folder_named(const std::filesystem::path& name) {
  std::error_code ignored;
  if (is_directory(name, ignored)) return name;
  return is_archive(name) ? std::optional(drive_of_archive(name)) : std::nullopt;
}

qb::Mount parse_mount(const std::string& text) {
  const auto complaint = [&text](std::string_view cause) {
    return CLI::ValidationError("--mount", fmt::format("'{}': {}", text, cause));
  };
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos)
    throw complaint(R"(expected a DOS folder, =, and a folder here, as in 'C:\QB=.')");
  qb::Mount mount{text.substr(0, equals), text.substr(equals + 1)};
  if (const auto lacking = code_page::lacking(mount.dos_folder); !lacking.empty()) {
    throw complaint("code page 437 lacks " + text::name_characters(lacking));
  }
  const std::string_view path = dos::without_letter(mount.dos_folder);
  if (path.find_first_of(R"("*:<>?|)") != std::string::npos) throw complaint("no DOS folder has such a name");
  // This is what a shell leaves of C:\QB.
  if (dos::letter_of(mount.dos_folder) && !path.empty() && path.find_first_of(dos::dos_separators) != 0) {
    throw complaint(R"(the DOS folder must start at the root; put quotes around it, as in 'C:\QB=.')");
  }
  const auto folder = folder_named(mount.folder);
  if (!folder)
    throw complaint(fmt::format("there is no folder, zip or floppy image '{}'", mount.folder.string()));
  return {mount.dos_folder, *folder};
}

void add_drive_options(CLI::App& app, runner::Options& options) {
  const auto drive = [&options](const std::string& name) {
    options.drive = folder_named(name);
    options.starts_in_own_folder = false;
    if (!options.drive)
      throw CLI::ValidationError("--drive",
                                 fmt::format("there is no folder, zip or floppy image '{}'", name));
  };
  app.add_option_function<std::string>("--drive", drive,
                                       "The folder, zip or floppy image that the program sees as its disk")
      ->type_name("DIR");
  app.add_flag("--start-in-own-folder", options.starts_in_own_folder)
      ->group("");  // for a port of a program in an archive
  const auto mount = [&options](const std::string& text) { options.mounts.push_back(parse_mount(text)); };
  app.add_option_function<std::string>("--mount", mount, "A DOS folder stands for this one; may be repeated")
      ->type_name(R"('C:\QB=DIR')")
      ->trigger_on_parse();
  app.add_flag("--scratch", options.scratch, "Forget afterwards what the program writes or deletes");
}

void add_environment_option(CLI::App& app, runner::Options& options) {
  const auto add = [&options](const std::string& setting) {
    if (setting.empty() || setting[0] == '=')
      throw CLI::ValidationError("--env", "expected NAME or NAME=VALUE");
    if (setting.find('=') != std::string::npos) {
      options.environment.push_back(setting);
    } else if (const char* const value = std::getenv(setting.c_str())) {
      options.environment.push_back(setting + '=' + value);
    }
  };
  app.add_option_function<std::string>("--env", add,
                                       "Put this into DOS's environment; with no value, the host's")
      ->type_name("NAME[=VALUE]")
      ->trigger_on_parse();
}

void add_output_options(CLI::App& app, CommandLine& options) {
  app.add_option("--screenshot", options.screenshot, "Save the last frame")->type_name("F.png");
  app.add_option("--frames", options.frames, "Save every frame, as 000000.png and on")->type_name("DIR");
  app.add_option("--record", options.record,
                 "Save the animation at its true speed; a video has sound, and needs ffmpeg")
      ->type_name("F.gif|F.mp4|F.webm");
  app.add_option("--wav", options.wav, "Save the speaker")->type_name("F.wav");
  app.add_option("--trace", options.trace, "Save the times of ticks, retraces and flips")->type_name("F.csv");
  app.add_flag("--measure", options.measure, "Say at the end how smooth the animation was, and why");
  app.add_flag("--xray", options.xray, "Show the source, the card's pages and the beam beside the monitor");
  app.add_option("--slow", options.slow, "The X-ray in slow motion, N times as slow, also in recordings")
      ->type_name("N")
      ->check(CLI::Range(1, 1000).description(""))
      ->each([&options](const std::string&) { options.xray = true; });
}

void add_replay_options(CLI::App& app, CommandLine& options) {
  app.add_option("--record-input", options.record_input, "Save the setup and all input, for --replay")
      ->type_name("F.json");
  app.add_option("--replay", options.replay, "Run again with that setup and input, on a scratch drive")
      ->type_name("F.json")
      ->check(CLI::Validator(CLI::ExistingFile).description(""));
}

std::shared_ptr<const runner::Recording> read_replay(const CLI::App& app, const std::string& file) {
  for (const char* option : {"--cpu", "--adapter", "--clock", "--tick", "--cure", "--keys", "--env"}) {
    if (app.count(option) > 0)
      throw HostError(fmt::format("{}: a replay takes this from its recording", option));
  }
  try {
    return std::make_shared<runner::Recording>(runner::parse_recording(platform::contents_of(file)));
  } catch (const std::runtime_error& error) {
    throw HostError(fmt::format("--replay {}: {}", file, error.what()));
  }
}

ExitStatus finish_output(const std::string& name) {
  if (std::cout.flush()) return success;
  fmt::print(stderr, "{}: cannot write standard output\n", name);
  return run_time_error;
}

}  // namespace

std::variant<CommandLine, ExitStatus> parse_command_line(std::vector<std::string> words, CommandLine given,
                                                         const qb::Defaults& defaults,
                                                         std::string* complaint) {
  CommandLine options = std::move(given);
  SetupOptions setup(defaults);
  std::optional<double> seconds;

  CLI::App app(program_description, options.name);
  app.allow_windows_style_options(false);
  app.option_defaults()->take_last();
  app.set_version_flag("--version", "Retrace " RETRACE_VERSION);
  bool asks_for_licences = false;
  app.add_flag("--licences", asks_for_licences, "Print the notices of all that the program contains");
  app.add_flag("--headless", options.headless,
               "No window and no waiting; PRINT also goes to standard output");
  app.add_flag("--quiet", options.quiet, "Headless, with no text on standard output");
  app.add_option("--seconds", seconds, "Stop after S virtual seconds")->type_name("S");
  add_setup_options(app, setup);
  app.add_option("--keys", options.run.keys, "Type or click, as in '64{enter}{wait 1.5}{mouse 9 9}{click}'");
  add_drive_options(app, options.run);
  add_environment_option(app, options.run);
  add_output_options(app, options);
  add_replay_options(app, options);
  app.add_option("--transcript", options.transcript)->group("");

  try {
    std::reverse(words.begin(), words.end());  // as CLI11 wants them
    app.parse(words);
    if (asks_for_licences) {
      std::cout << licences();
      return finish_output(options.name);
    }
    options.headless = options.headless || options.quiet;
    setup.apply_to(options);
    if (seconds && !(*seconds >= 0)) throw HostError("--seconds: expected a number, 0 or more");
    if (seconds) options.run.limit = from_seconds(*seconds);
    options.run.records_input = options.record_input.has_value();
    if (options.replay) options.run.replay = read_replay(app, *options.replay);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return finish_output(options.name);
  } catch (const std::runtime_error& error) {
    if (complaint != nullptr) {
      *complaint = error.what();
    } else {
      fmt::print(stderr, "{}: {}\nTry --help.\n", options.name, error.what());
    }
    return bad_usage;
  }
  return options;
}

}  // namespace retrace::host
