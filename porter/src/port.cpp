#include "retrace/porter/port.hpp"

#include "analysis.hpp"
#include "emitter.hpp"
#include "parser.hpp"
#include "reader.hpp"

namespace retrace::porter {
namespace {

std::string translate(Sources& sources, const std::optional<std::filesystem::path>& folder,
                      const Options& options) {
  Program program;
  const Damage damage = parse(lex(sources, folder), sources, program);
  if (!damage.blocks) {
    for_each_body(program,
                  [&](Body& body, const Procedure* procedure) { match_blocks(body, procedure, sources); });
  }
  if (!damage.declarations) analyse(program, sources);
  if (sources.failed()) return {};
  trace_effects(program);
  return emit(program, sources, options);
}

template <class Read>
Port port(const std::string& name, Read read, const std::optional<std::filesystem::path>& folder,
          const Options& options) {
  Port result;
  Sources sources;
  try {
    sources.add({name, decode_lines(read())});
    result.cpp = translate(sources, folder, options);
  } catch (const Unreadable& error) {
    return {.cpp = {}, .errors = {{name, 0, 0, error.what(), {}}}, .inputs = {}};
  } catch (const GiveUp&) {  // the reason has been reported
  }
  result.errors = sources.diagnostics();
  for (std::size_t i = 0; i < sources.count(); ++i)
    result.inputs.emplace_back(sources.file(static_cast<int>(i)).name);
  return result;
}

}  // namespace

Port port_file(const std::filesystem::path& file, const Options& options) {
  return port(
      file.string(), [&] { return read_bytes(file); }, file.parent_path(), options);
}

Port port_text(std::string_view bytes, const std::string& name, const Options& options) {
  return port(
      name, [&] { return bytes; }, std::nullopt, options);
}

}  // namespace retrace::porter
