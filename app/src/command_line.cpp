#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <retrace/host/platform.hpp>
#include <retrace/text/code_page.hpp>
#include <retrace/text/unicode.hpp>

#include "files/dos_name.hpp"
#include "platform/child.hpp"

namespace qb::detail {
namespace {

template <class T>
T or_complain(std::optional<T> value, const std::string& option, std::string_view given,
              std::string_view expected) {
  if (!value) throw CLI::ValidationError(option, fmt::format("'{}' is not {}", given, expected));
  return *value;
}

// The options that become a Setup, as text, since a program's defaults are checked like the user's.
struct Hardware {
  explicit Hardware(const Defaults& defaults)
      : cpu(defaults.cpu != nullptr ? defaults.cpu : "486"),
        adapter(defaults.adapter != nullptr ? defaults.adapter : "ega"),
        default_cure(defaults.cure != nullptr ? defaults.cure : "none"),
        tick(defaults.boot_tick) {}

  retrace::Setup setup(bool headless) const {
    retrace::Setup setup;
    setup.cpu =
        or_complain(retrace::Cpu::parse(cpu), "--cpu", cpu,
                    fmt::format("xt, at, 386, 486, p3 or a number from 1 to {}", retrace::Cpu::fastest));
    setup.adapter = or_complain(parse_adapter(), "--adapter", adapter, "ega or vga");
    const std::string cure = cures.empty() ? default_cure : CLI::detail::join(cures);
    setup.cures = or_complain(retrace::Cures::parse(cure), "--cure", cure,
                              "a list of timer, flicker and flip, or none");
    if (clock) {
      setup.boot_tick = or_complain(retrace::parse_time_of_day(*clock), "--clock", *clock,
                                    "a time from 00:00:00 to 23:59:59");
    } else if (tick >= 0) {
      setup.boot_tick = tick;
    } else if (!headless) {
      boot_now(setup);
    }
    return setup;
  }

  std::optional<retrace::Adapter> parse_adapter() const {
    const std::string lower = CLI::detail::to_lower(adapter);
    if (lower != "ega" && lower != "vga") return std::nullopt;
    return lower == "vga" ? retrace::Adapter::vga : retrace::Adapter::ega;
  }

  static void boot_now(retrace::Setup& setup) {
    const auto now = retrace::platform::local_time().time_since_epoch();
    const auto days = std::chrono::floor<std::chrono::days>(now);
    setup.boot_date = std::chrono::sys_days{days};
    setup.boot_tick =
        std::min(retrace::ticks_from_hundredths((now - days).count() / 10), retrace::ticks_per_day - 1);
  }

  std::string cpu;
  std::string adapter;
  std::string default_cure;
  std::vector<std::string> cures;
  std::optional<std::string> clock;
  int tick;
};

void add_machine_options(CLI::App& app, Hardware& hardware) {
  app.add_option("--cpu", hardware.cpu, "xt, at, 386, 486, p3, or cycles a millisecond as DOSBox counts them")
      ->type_name("NAME|N")
      ->capture_default_str();
  app.add_option("--adapter", hardware.adapter, "The graphics card")
      ->type_name("ega|vga")
      ->capture_default_str();
  auto* clock = app.add_option("--clock", hardware.clock,
                               "Boot time: else 12:00:00 headless, the local time in a window");
  clock->type_name("HH:MM:SS");
  app.add_option("--tick", hardware.tick, "Boot time as a BIOS tick count")
      ->type_name("N")
      ->check(CLI::Range(0, static_cast<int>(retrace::ticks_per_day) - 1).description(""))
      ->excludes(clock);
  const auto cure = [&hardware](const std::string& list) { hardware.cures.push_back(list); };
  app.add_option_function<std::string>("--cure", cure, "Smooth the program without editing it")
      ->type_name("timer,flicker,flip")
      ->trigger_on_parse();
}

// A program that was given away has only its sources' names, and is at home beside its executable.
std::filesystem::path place_of_source(const std::filesystem::path& name, const std::string& command) {
  if (name.is_absolute()) return name;
  std::error_code ignored;
  return canonical(retrace::platform::find_program(command).value_or(""), ignored).parent_path() / name;
}

Mount parse_mount(const std::string& text) {
  const auto complaint = [&text](std::string_view cause) {
    return CLI::ValidationError("--mount", fmt::format("'{}': {}", text, cause));
  };
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos)
    throw complaint(R"(expected a DOS folder, =, and a folder here, as in 'C:\QB=.')");
  Mount mount{text.substr(0, equals), text.substr(equals + 1)};
  if (const auto lacking = retrace::code_page::lacking(mount.dos_folder); !lacking.empty()) {
    throw complaint("code page 437 lacks " + retrace::text::name_characters(lacking));
  }
  const std::string_view path = without_letter(mount.dos_folder);
  if (path.find_first_of(R"("*:<>?|)") != std::string::npos) throw complaint("no DOS folder has such a name");
  // This is what a shell leaves of C:\QB.
  if (letter_of(mount.dos_folder) && !path.empty() && path.find_first_of(dos_separators) != 0) {
    throw complaint(R"(the DOS folder must start at the root; put quotes around it, as in 'C:\QB=.')");
  }
  std::error_code ignored;
  if (!std::filesystem::is_directory(mount.folder, ignored))
    throw complaint(fmt::format("there is no folder '{}'", mount.folder.string()));
  return mount;
}

void add_drive_options(CLI::App& app, Options& options) {
  app.add_option("--drive", options.drive, "The folder that the program sees as its disk")
      ->type_name("DIR")
      ->check(CLI::Validator(CLI::ExistingDirectory).description(""));
  const auto mount = [&options](const std::string& text) { options.mounts.push_back(parse_mount(text)); };
  app.add_option_function<std::string>("--mount", mount, "A DOS folder stands for this one; may be repeated")
      ->type_name(R"('C:\QB=DIR')")
      ->trigger_on_parse();
  app.add_flag("--scratch", options.scratch, "Forget afterwards what the program writes or deletes");
}

void add_environment_option(CLI::App& app, Options& options) {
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

void add_output_options(CLI::App& app, Options& options) {
  app.add_option("--screenshot", options.screenshot, "Save the last frame")->type_name("F.png");
  app.add_option("--frames", options.frames, "Save every frame, as 000000.png and on")->type_name("DIR");
  app.add_option("--record", options.record,
                 "Save the animation at its true speed; a video has sound, and needs ffmpeg")
      ->type_name("F.gif|F.mp4|F.webm");
  app.add_option("--wav", options.wav, "Save the speaker")->type_name("F.wav");
  app.add_option("--trace", options.trace, "Save the times of ticks, retraces and flips")->type_name("F.csv");
  app.add_flag("--measure", options.measure,
               "Say at the end how smooth the animation was, and what would cure it");
  app.add_flag("--xray", options.xray, "Show the source, the card's pages and the beam beside the monitor");
  app.add_option("--slow", options.slow, "The X-ray in slow motion, N times as slow, also in recordings")
      ->type_name("N")
      ->check(CLI::Range(1, 1000).description(""))
      ->each([&options](const std::string&) { options.xray = true; });
}

}  // namespace

std::variant<Options, ExitStatus> parse_command_line(int argc, char** argv, const Defaults& defaults) {
  Options options;
  options.executable = argc > 0 ? argv[0] : "program";
  options.name = defaults.title != nullptr ? defaults.title : options.executable.filename().string();
  for (auto source = defaults.sources; source != nullptr && *source != nullptr; ++source)
    options.sources.push_back(place_of_source(*source, options.executable));
  options.inspector = defaults.inspector;
  Hardware hardware(defaults);
  std::optional<double> seconds;

  CLI::App app(program_description, options.name);
  app.option_defaults()->take_last();
  app.set_version_flag("--version", "Retrace " RETRACE_VERSION);
  app.add_flag("--headless", options.headless,
               "No window and no waiting; PRINT also goes to standard output");
  app.add_flag("--quiet", options.quiet, "Headless, with no text on standard output");
  app.add_option("--seconds", seconds, "Stop after S virtual seconds")->type_name("S");
  add_machine_options(app, hardware);
  app.add_option("--keys", options.keys, "Type or click, as in '64{enter}{wait 1.5}{mouse 9 9}{click}'");
  add_drive_options(app, options);
  add_environment_option(app, options);
  add_output_options(app, options);

  try {
    if (argc > 0) app.parse(argc, argv);
    options.headless = options.headless || options.quiet;
    options.setup = hardware.setup(options.headless);
    options.warning = retrace::Cpu::warning_for(hardware.cpu);
    if (seconds && !(*seconds >= 0)) throw CLI::ValidationError("--seconds", "expected a number, 0 or more");
    if (seconds) options.limit = retrace::from_seconds(*seconds);
  } catch (const CLI::Success& request) {
    app.exit(request);
    if (std::cout.flush()) return success;
    fmt::print(stderr, "{}: cannot write standard output\n", options.name);
    return run_time_error;
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "{}: {}\nTry --help.\n", options.name, error.what());
    return bad_usage;
  }
  return options;
}

}  // namespace qb::detail
