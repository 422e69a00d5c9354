#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <retrace/host/output_file.hpp>
#include <retrace/host/platform.hpp>
#include "lab/command.hpp"

#include <retrace/host/output_name.hpp>
#include "lab/measure/measure.hpp"
#include "lab/output/plain_text.hpp"
#include "lab/output/report.hpp"

namespace retrace::lab {
namespace {

enum ExitStatus { success = 0, bad_usage = 2, interrupted = 130 };

constexpr double longest_run = 86'400;

struct Options {
  Request request;
  Findings (*experiment)(const Request&) = nullptr;
  std::optional<std::string> csv, plot, report;
  std::optional<MeasureRequest> measure;
};

// `parse` gives nothing for a text that is not `expected`.
template <class Value, class Parse>
CLI::Option* add_parsed(CLI::App& app, const std::string& name, Value& value, Parse parse,
                        const std::string& expected, const std::string& help) {
  const auto store = [=, &value](const std::string& text) {
    const auto parsed = parse(text);
    if (!parsed) throw CLI::ValidationError(name, fmt::format("'{}' is not {}", text, expected));
    value = *parsed;
  };
  return app.add_option_function<std::string>(name, store, help);
}

template <class Number>
auto number_between(Number lowest, Number highest) {
  return [=](const std::string& text) -> std::optional<Number> {
    std::istringstream stream(text);
    Number number{};
    if (stream >> number && stream.eof() && number >= lowest && number <= highest) return number;
    return std::nullopt;
  };
}

void add_machine_options(CLI::App& app, Request& request) {
  add_parsed(app, "--cpu", request.cpu, Cpu::parse,
             fmt::format("xt, at, 386, 486, p3 or a number from 1 to {}", Cpu::fastest),
             "xt, at, 386, 486, p3 (the default), or cycles a millisecond")
      ->type_name("NAME|N")
      ->each([](const std::string& text) {
        if (const auto warning = Cpu::warning_for(text))
          fmt::print(stderr, "retrace lab: warning: {}\n", *warning);
      });
  add_parsed(app, "--clock", request.boot_tick, parse_time_of_day, "a time from 00:00:00 to 23:59:59",
             "Boot time; default 12:00:00")
      ->type_name("HH:MM:SS");
  add_parsed(app, "--seconds", request.seconds, number_between(.001, longest_run),
             "a number from 0.001 to 86400", "Virtual seconds for each run")
      ->type_name("S");
}

CLI::App& add_experiment(CLI::App& lab, Options& options, const char* name, const char* help,
                         Findings (*experiment)(const Request&)) {
  CLI::App& app = *lab.add_subcommand(name, help);
  app.callback([&options, experiment] { options.experiment = experiment; });
  add_machine_options(app, options.request);
  app.add_option("--csv", options.csv, "Save the measurements")->type_name("F.csv");
  app.add_option("--plot", options.plot, "Save the plots")->type_name("F.svg");
  return app;
}

void add_measure(CLI::App& lab, Options& options) {
  CLI::App& app = *lab.add_subcommand("measure", "How smooth your own FILE.BAS is, and what would cure it");
  app.preparse_callback([&options](std::size_t) { options.measure.emplace(); });
  const auto add_file = [&](const char* name, auto member, const char* help) {
    const auto store = [&options, member](const std::string& file) { *options.measure.*member = file; };
    return app.add_option_function<std::string>(name, store, help);
  };
  add_file("--json", &MeasureRequest::json, "Save the figures")->type_name("F.json");
  add_file("--report", &MeasureRequest::report,
           "Save plots, a damaged frame, and the animation beside its cure")
      ->type_name("F.html");
  app.allow_extras();
  app.callback([&] {
    options.measure->words = app.remaining();
    if (!lab.parse_order().empty()) throw UsageError("put the options after `measure`");
  });
  app.footer(
      "It runs FILE.BAS headless for 10 virtual seconds, and changes none of your files. The options of\n"
      "`retrace run` work too: retrace lab measure GAME.BAS --cpu 386 --keys '{enter}' --seconds 30");
}

void describe_options(CLI::App& lab, Options& options) {
  Request& request = options.request;
  lab.option_defaults()->take_last();
  lab.require_subcommand(0, 1);
  lab.add_option("--report", options.report, "Run all the experiments into one page")->type_name("F.html");
  add_machine_options(lab, request);

  add_measure(lab, options);
  add_experiment(lab, options, "ticks", "TIMER's steps, and why they are uneven", ticks_findings);

  CLI::App& jitter = add_experiment(
      lab, options, "jitter", "The planets on raw TIMER, the filter and the fine clock", jitter_findings);
  add_parsed(jitter, "--filter", request.filter, number_between(1, 32'767), "a whole number from 1 to 32767",
             "The filter's n; default a sweep over 4, 16, 64 and 256")
      ->type_name("N");
  add_parsed(jitter, "--pause", request.pause, number_between(0., longest_run), "a number from 0 to 86400",
             "Hold the program up for S seconds")
      ->type_name("S");
  jitter.footer("With --seconds 1800, the article's fast filter runs away.");

  CLI::App& flicker =
      add_experiment(lab, options, "flicker", "Half-drawn frames that reach the monitor", flicker_findings);
  add_parsed(flicker, "--pages", request.pages, number_between(1, 7), "a whole number from 1 to 7",
             "Pages to draw on; default a table over 1 to 4 pages and several CPUs")
      ->type_name("N");
}

// The output files are opened before the experiment, so that a bad path is reported at once.
class Outputs {
 public:
  explicit Outputs(const Options& options) {
    if (options.csv && options.plot && is_same_place(*options.csv, *options.plot)) {
      throw UsageError("--csv and --plot name the same file");
    }
    if (options.csv) require_extension("--csv", *options.csv, {".csv"});
    if (options.plot) require_extension("--plot", *options.plot, {".svg"});
    if (options.csv) csv_.emplace(*options.csv);
    if (options.plot) plot_.emplace(*options.plot);
  }

  void save(const Findings& findings) {
    if (csv_) csv_->write(findings.csv);
    if (plot_) plot_->write(svg_of(findings.panels));
    if (csv_) csv_->commit();
    if (plot_) plot_->commit();
  }

 private:
  std::optional<OutputFile> csv_, plot_;
};

void execute(const Options& options) {
  if (options.report.has_value() == (options.experiment != nullptr)) {
    throw UsageError(
        "give either an experiment (ticks, jitter or flicker), measure FILE.BAS, or --report F.html");
  }
  std::string text;
  if (options.report) {
    require_extension("--report", *options.report, {".html", ".htm"});
    OutputFile file(*options.report);
    file.write(make_report(options.request));
    file.commit();
    text = fmt::format("Wrote {}; open it in a browser.\n", *options.report);
  } else {
    Outputs outputs(options);
    const Findings findings = options.experiment(options.request);
    outputs.save(findings);
    text = plain_text_of(findings);
  }
  print(text);
}

int complain(std::string_view message, ExitStatus status = bad_usage) {
  std::fputs(fmt::format("retrace lab: {}\n", message).c_str(), stderr);
  return status;
}

}  // namespace

int command(int argc, const char* const* argv) {
  Options options;
  CLI::App lab("Experiments on the timer and the screen of the emulated PC.", "retrace lab");
  lab.allow_windows_style_options(false);
  describe_options(lab, options);
  const platform::SignalGuard signals;
  try {
    lab.parse(argc, argv);
    if (options.measure) return measure(*options.measure);
    execute(options);
    return success;
  } catch (const CLI::Success& request) {
    return lab.exit(request);
  } catch (const CLI::ParseError& error) {
    return complain(fmt::format("{}\nTry --help.", error.what()));
  } catch (const UsageError& error) {
    return complain(error.what());
  } catch (const HostError& error) {
    return complain(error.what());
  } catch (const Stop&) {
    return complain("interrupted; no file was written", interrupted);
  }
}

}  // namespace retrace::lab
