#include "code.hpp"

#include <fmt/format.h>

#include <set>

#include <retrace/host/output_name.hpp>
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

/// The most that g++ 12 took for each statement and operand, in programs of 300 to 4,000 lines.
double gigabytes_to_compile(const language::Program& program, Aim aim) {
  double parts = 0;
  for_each_body(program, [&](const language::Body& body, const language::Procedure*) {
    for (const auto& statement : body.statements)
      for_each_part(statement, [&](const language::Expr&) { ++parts; });
    parts += static_cast<double>(body.statements.size());
  });
  return parts * (aim == Aim::quick_start ? 12e-6 : 40e-6);
}

void check_size(const language::Program& program, Aim aim, const std::string& name) {
  constexpr double worth_saying = 1, too_much = 16;
  const double gigabytes = gigabytes_to_compile(program, aim);
  if (gigabytes < worth_saying) return;
  std::string message = fmt::format("compiling {} may take {:.0f} GB of memory", name, gigabytes);
  if (aim != Aim::giving_away)
    message += fmt::format("; without {} it starts at once", aim == Aim::speed ? "--optimize" : "--compile");
  if (gigabytes > too_much) throw Failure(message);
  fmt::print(stderr, "retrace: {}\n", message);
}

}  // namespace

bool names_basic(const fs::path& file) { return extension_of(file) == ".bas"; }

bool names_cpp(const fs::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".cpp" || extension == ".cc" || extension == ".cxx" || extension == ".c++";
}

bool names_source(const fs::path& file) {
  const std::set<std::string> includes{".bi", ".bm", ".inc", ".c", ".h", ".hh", ".hpp", ".hxx"};
  return names_basic(file) || names_cpp(file) || includes.contains(extension_of(file));
}

CppCode cpp_code_of(const language::Program& program, Aim aim) {
  const std::string name = fs::path(program.files[0].name).filename().string();
  check_size(program, aim, name);
  return {name, porter::port(program, {.with_lines = true,
                                       .for_speed = aim != Aim::quick_start,
                                       .for_giving_away = aim == Aim::giving_away})};
}

CppCode cpp_code_of(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    if (!names_cpp(file))
      throw Failure(fmt::format("{}: a program is one BASIC file, or else .cpp files only", file.string()));
    std::error_code error;
    if (!fs::is_regular_file(file, error))
      throw Failure(
          fmt::format("cannot read {}: {}", file.string(), error ? error.message() : "it is not a file"));
  }
  return {.name = files[0].filename().string(), .files = files};
}

}  // namespace retrace::cli
