// An exported page's engine only runs programs. Its X-ray never opens and it measures nothing, so the linker
// can leave out all that those would call.
#include <retrace/interpreter/start.hpp>

#include "command_line.hpp"
#include "measure/measurer.hpp"
#include "measure/verdict.hpp"
#include "verbs.hpp"
#include "xray/xray.hpp"

namespace retrace {

int web::obey(std::string_view /*verb*/, const std::vector<std::string>& words) {
  const language::Loaded loaded = load(words[0]);
  return loaded.program ? interpreter::start(*loaded.program, words) : qb::detail::bad_usage;
}

// NOLINTBEGIN(performance-*): the declarations suit the full functions
Xray::Xray(Machine& machine) : machine_(machine), time_at_boot_(0) {}
void Xray::set_open(bool /*open*/) {}
void Xray::show_program(Inspector& /*inspector*/) {}
void Xray::expect_user() {}
void Xray::seek_trouble() {}
void Xray::click(int /*x*/, int /*y*/) {}
std::pair<std::string, int> Xray::running_line() { return {}; }
const Image& Xray::draw() { return canvas_.image(); }
void Xray::show(const Frame& /*frame*/) {}
void Xray::noticed(const Event& /*event*/) {}
void Xray::drew(Addresses /*part*/) {}
void Xray::rested(Rest /*rest*/) {}
void Xray::between_statements(Machine& /*machine*/) {}
void Xray::stopping() {}

Measurer::Measurer(Machine& machine, Inspector& inspector)
    : DamageWatch(machine), inspector_(inspector), pace_(machine, inspector) {}
Measurement Measurer::result(Stop::Reason /*ending*/) { return {}; }
void Measurer::drew(Addresses /*addresses*/) {}
void Measurer::show(const Frame& /*frame*/) {}
void Measurer::picture_finished(const Finish& /*finish*/) {}
Verdict::Verdict(const std::string& /*program*/, const Measurement& /*run*/) {}
std::string Verdict::text() const { return {}; }
// NOLINTEND(performance-*)

}  // namespace retrace
