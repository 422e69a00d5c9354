#include "job.hpp"

#include "page.hpp"

namespace retrace::web {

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
  language::Loaded loaded = language::load_file(file);
  for (const auto& each : loaded.diagnostics) report(each);
  return loaded;
}

std::string text_option(const char* name) {
  const val value = val::module_property("options")[name];
  return value.isString() ? value.as<std::string>() : "";
}

double number_option(const char* name, double otherwise) {
  const val value = val::module_property("options")[name];
  return value.isNumber() ? value.as<double>() : otherwise;
}

runner::Options options_for(const language::Program& program) {
  runner::SetupNames names{.adapter = program.wants_vga ? "vga" : "ega"};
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
