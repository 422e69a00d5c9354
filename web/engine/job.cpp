#include "job.hpp"

#include <fmt/format.h>

#include <retrace/dos/archive.hpp>
#include <retrace/dos/storage.hpp>

#include "page.hpp"

namespace retrace::web {

ExitStatus do_job(const std::function<ExitStatus()>& job) {
  ExitStatus status = bad_usage;
  try {
    status = job();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
  }
  std::fflush(stdout);
  page().call<void>("exit", int{status});  // once it has slept, nobody hears what main returns
  return status;
}

void report(const language::Diagnostic& diagnostic) {
  val problem = val::object();
  problem.set("file", diagnostic.file);
  problem.set("line", diagnostic.line);
  problem.set("column", diagnostic.column);
  problem.set("message", diagnostic.message);
  problem.set("isWarning", diagnostic.is_warning);
  page().call<void>("complain", problem);
}

language::Loaded load(const std::string& file) {
  language::Loaded loaded = language::load_file(file, {".", "/drive"});  // as in ../src/engine/drive.ts
  for (const auto& each : loaded.diagnostics) report(each);
  return loaded;
}

ExitStatus unpack(const std::string& file) {
  constexpr dos::ArchiveLimits limits{32 << 20, 2000};  // as in ../src/drive/limits.ts
  const std::string bytes = contents_of(file);
  const auto files =
      dos::names_zip(file) ? dos::read_zip(bytes, limits) : dos::read_floppy_image(bytes, limits);
  std::filesystem::remove(file);
  dos::unpack(files, ".");
  return success;
}

std::string contents_of(const std::string& file) {
  const auto opened = dos::host_storage()->open(file, dos::Storage::Use::read);
  return opened->read(0, static_cast<std::size_t>(opened->size()));
}

std::string text_option(const char* name) {
  const val value = val::module_property("options")[name];
  return value.isString() ? value.as<std::string>() : "";
}

double number_option(const char* name, double otherwise) {
  const val value = val::module_property("options")[name];
  return value.isNumber() ? value.as<double>() : otherwise;
}

runner::Options options_for_job(runner::SetupNames names) {
  for (const auto& [name, field] :
       {std::pair{"cpu", &names.cpu}, {"adapter", &names.adapter}, {"cures", &names.cures}}) {
    if (std::string given = text_option(name); !given.empty()) *field = std::move(given);
  }
  if (std::string clock = text_option("clock"); !clock.empty()) names.clock = std::move(clock);
  runner::Options options{.keys = text_option("keys")};
  if (const double seconds = number_option("seconds", -1); seconds >= 0)
    options.limit = from_seconds(seconds);
  names.apply_to(options);
  return options;
}

}  // namespace retrace::web
