#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <cstring>
#include "disk.hpp"
#include "gallery/card.hpp"
#include "lab/command.hpp"

#include <retrace/dos/host_entry.hpp>
#include <retrace/host/command_line.hpp>
#include <retrace/host/platform.hpp>
#include "verbs.hpp"

namespace {

using namespace retrace;

constexpr const char* program_options =
    R"(Any other option goes to the program, as in: retrace run BALL.BAS --cpu 386
  --headless  --quiet  --seconds S  --cpu NAME|N  --adapter CARD  --keys TEXT  --drive DIR
  --mount DOS=DIR  --scratch  --env NAME[=VALUE]  --screenshot F.png  --record F.gif|F.mp4|F.webm
  --cure timer,flicker,flip  --measure  --xray  --slow N  --record-input F.json  --replay F.json
  and more
`retrace run FILE.BAS --help` describes them all.)";

constexpr const char* trial_options =
    R"(It runs headless for 10 virtual seconds at a time, and the runs change none of your files.
The options of `retrace run` that set up a run work too: --cpu, --keys, --replay, --seconds and more.)";

/// Only the program knows which of its options take a value, so the file is the first word, or else the first
/// *.bas, *.cpp or archive. More C++ files may follow one, and the name of a program may follow an archive.
int run(std::vector<std::string> words, const CLI::App& verb) {
  std::optional<cli::Aim> compiled;
  if (std::erase(words, "--compile") > 0) compiled = cli::Aim::quick_start;
  if (std::erase(words, "--optimize") > 0) compiled = cli::Aim::speed;
  auto source = words.begin();
  const auto names_source = [&](const std::string& word) {
    return cli::names_program(word) || (host::is_archive(word) && *(&word - 1) != "--drive");
  };
  if (source != words.end() && source->starts_with('-'))
    source = std::find_if(source + 1, words.end(), names_source);
  if (source == words.end()) {
    if (std::none_of(words.begin(), words.end(),
                     [](const auto& word) { return word == "--help" || word == "-h"; })) {
      throw cli::Failure("run needs a BASIC file or a C++ file: retrace run FILE.BAS [options]");
    }
    fmt::print("{}", verb.help("retrace"));
    return 0;
  }
  auto end = cli::names_cpp(*source) ? std::find_if_not(source, words.end(), cli::names_cpp) : source + 1;
  if (cli::is_disk(*source) && end != words.end() && !end->starts_with('-')) ++end;
  const std::vector<std::filesystem::path> files(source, end);
  words.erase(source, end);
  std::erase(words, "--");
  return cli::run(files, compiled, words);
}

int dispatch(int argc, char** argv) {
  CLI::App app("Retrace runs QBasic programs as they ran under MS-DOS, and ports them to C++.", "retrace");
  app.allow_windows_style_options(false);  // a path may start with a slash
  app.set_version_flag("--version", "retrace " RETRACE_VERSION);
  bool asks_for_licences = false;
  app.add_flag("--licences", asks_for_licences, "Print the notices of all that Retrace contains");
  app.require_subcommand(0, 1);
  int status = 0;

  CLI::App* run_verb = app.add_subcommand("run", "Run a program");
  run_verb
      ->add_option(
          "FILE",
          "FILE.BAS; one or more FILE.cpp, which are compiled; or DISK.ZIP or DISK.IMG, and a program in it")
      ->required()
      ->type_name("");
  run_verb->add_flag("--compile")->description("Go through the C++ port, which needs a compiler");
  run_verb->add_flag("--optimize")->description("The same with -O2: slow to start, fastest to run");
  run_verb->footer(program_options);
  if (argc > 1 && argv[1] == run_verb->get_name()) return run({argv + 2, argv + argc}, *run_verb);

  std::string source, inner, output, depfile;
  porter::Options options;
  CLI::App* port_verb = app.add_subcommand("port", "Write a program as C++");
  port_verb->add_option("FILE.BAS", source, "The program")->required()->type_name("");
  auto* port_output = port_verb->add_option("-o,--output", output, "Where to write; default: standard output")
                          ->type_name("FILE.cpp");
  port_verb->add_flag("--lines", options.with_lines, "Have errors and debuggers name BASIC lines");
  port_verb->add_flag(
      "--bare-names", options.for_giving_away,
      "With --lines: name sources without their folders, and look for files beside the executable");
  port_verb->add_option("--depfile", depfile, "Also list the source and its includes, for Make or Ninja")
      ->type_name("FILE.d")
      ->needs(port_output);
  port_verb->callback([&] { status = cli::port(source, output == "-" ? "" : output, depfile, options); });

  CLI::App* list_verb = app.add_subcommand("list", "Print a program as UTF-8 text, also a binary save");
  list_verb->add_option("FILE", source, "The program, or a zip or floppy image to list the files of")
      ->required()
      ->type_name("");
  list_verb->add_option("PROGRAM", inner, "A program in that archive")->type_name("");
  list_verb->callback([&] { status = cli::list(source, inner); });

  std::vector<std::string> sources;
  CLI::App* build_verb = app.add_subcommand("build", "Make one executable to give away, also for Windows");
  build_verb->add_option("FILE", sources, "The program: FILE.BAS, or one or more FILE.cpp")
      ->required()
      ->type_name("");
  build_verb
      ->add_option("-o,--output", output,
                   "Where to write; default: the first file's name without its extension")
      ->type_name("GAME");
  cli::BuildOptions build_options;
  build_verb->add_flag("--windows", build_options.for_windows,
                       "For Windows, as also when the name ends in .exe");
  build_verb->add_flag("--pack", build_options.packs, "Put the program's data files into it, as export does");
  const auto add_files_option = [](CLI::App* verb, std::vector<std::string>& added) {
    verb->add_option("--add", added, "Also pack this file or folder; may be repeated")
        ->type_name("PATH")
        ->allow_extra_args(false)
        ->check(CLI::Validator(CLI::ExistingPath).description(""));
  };
  add_files_option(build_verb, build_options.added);
  build_verb->callback([&] { status = cli::build({sources.begin(), sources.end()}, output, build_options); });

  std::vector<std::string> added;
  cli::PageOptions page_options;
  CLI::App* export_verb = app.add_subcommand("export", "Make one web page that plays a program");
  export_verb
      ->add_option("FILE", sources,
                   "FILE.BAS; one or more FILE.cpp; or a zip or floppy image, and a program in it")
      ->required()
      ->type_name("");
  export_verb->add_option("-o,--output", output, "Where to write; default: the program's name with .html")
      ->type_name("GAME.html");
  add_files_option(export_verb, added);
  const char* const as_for_run = "As for `retrace run`";
  export_verb->option_defaults()->take_last();
  export_verb->add_option("--title", page_options.title,
                          "The page's title; default: from the program's first comments");
  export_verb->add_option("--cpu", page_options.cpu, as_for_run);
  export_verb->add_option("--adapter", page_options.adapter, as_for_run);
  export_verb->add_option("--cure", page_options.cures, as_for_run)->allow_extra_args(false)->take_all();
  export_verb->add_option("--clock", page_options.clock, as_for_run);
  export_verb->add_option("--keys", page_options.keys, as_for_run);
  export_verb->callback([&] {
    status = cli::export_page({sources.begin(), sources.end()}, output, added, page_options);
  });

  CLI::App* gallery_verb =
      app.add_subcommand("gallery", "Make a web site that shows and plays all programs of a disk");
  gallery_verb->add_option("DISK", source, "A folder, a zip or a floppy image")->required()->type_name("");
  gallery_verb
      ->add_option("-o,--output", output, "The folder for the site: new, empty, or an earlier gallery")
      ->required()
      ->type_name("SITE");
  gallery_verb->callback([&] { status = cli::gallery(source, output); });
  if (argc == 5 && argv[1] == cli::card_verb) return cli::make_card(argv[2], argv[3], argv[4]);

  CLI::App* cure_verb =
      app.add_subcommand("cure", "Try edits against flicker and stutter: cure GAME.BAS -o SMOOTH.BAS");
  cure_verb->add_option("-o,--output", output, "Where to write the repaired program")
      ->type_name("SMOOTH.BAS");
  cure_verb->allow_extras()->footer(trial_options);
  cure_verb->callback([&] { status = cli::cure(cure_verb->remaining(), output); });

  CLI::App* compare_verb =
      app.add_subcommand("compare", "Check that two programs draw the same: compare A.BAS B.cpp");
  compare_verb
      ->add_option("-o,--output", output, "Where to write the first difference; default: difference.png")
      ->type_name("F.png");
  compare_verb->allow_extras()->footer(trial_options);
  compare_verb->callback([&] { status = cli::compare(compare_verb->remaining(), output); });

  app.add_subcommand("debug",
                     "Be an editor's debugger: the Debug Adapter Protocol on standard input and output")
      ->callback([&] { status = cli::debug(); });

  std::string drive = ".";
  bool only_list = false;
  CLI::App* undo_verb = app.add_subcommand("undo", "Put back the files that the last run changed or deleted");
  undo_verb
      ->add_option("FOLDER", drive, "The run's drive, which may be an archive; default: the current folder")
      ->type_name("");
  undo_verb->add_flag("--list", only_list, "Only list the runs that can be undone, the next one first");
  undo_verb->callback([&] { status = cli::undo_run(drive, only_list); });

  const CLI::App* lab_verb =
      app.add_subcommand("lab", "Measure your own animation, or ticks, jitter and flicker");
  if (argc > 1 && argv[1] == lab_verb->get_name()) return lab::command(argc - 1, argv + 1);

  if (argc == 1 && dos::host_is_windows) return cli::welcome();
  const auto is_verb = [&](const CLI::App* verb) { return verb->get_name() == argv[1]; };
  if (argc == 2 && app.get_subcommands(is_verb).empty() &&
      (dos::real_path(argv[1]) || cli::names_program(argv[1])))
    return cli::open_dropped(argv[1]);
  if (argc > 1 && cli::names_program(argv[1]))
    throw cli::Failure(fmt::format("a verb is missing; try: retrace run {}", argv[1]));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : cli::bad_usage;
  }
  if (asks_for_licences) fmt::print("{}", host::licences());
  if (asks_for_licences || !app.get_subcommands().empty()) return status;
  fmt::print(stderr, "{}", app.help());
  return cli::bad_usage;
}

int obey(int argc, char** argv) {
  try {
    const int status = dispatch(argc, argv);
    if (status != 0 || (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)) return status;
    throw cli::Failure(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  } catch (const Stop&) {
    std::fputs("retrace: interrupted; no file was written\n", stderr);
    return cli::interrupted;
  } catch (const std::exception& error) {
    std::fputs(fmt::format("retrace: {}\n", error.what()).c_str(),
               stderr);  // fmt::print would throw if this failed too
    return cli::bad_usage;
  }
}

}  // namespace

int main(int argc, char** argv) {
  platform::prepare_console();
  const int status = obey(argc, argv);
  if (status != 0) platform::keep_console_open();
  return status;
}
