#include <retrace/language/load.hpp>

#include <retrace/dos/fingerprint.hpp>
#include <retrace/emu/code_page.hpp>
#include <retrace/language/words.hpp>
#include "check/analysis.hpp"
#include "parse/parser.hpp"
#include "read/reader.hpp"
#include "read/save/binary_save.hpp"

namespace retrace::language {
namespace {

template <class Read>
Loaded load(const std::string& name, Read read, const FindInclude& find) {
  auto program = std::make_unique<Program>();
  Sources sources(program->files);
  try {
    sources.add({name, decode_lines(read())});
    const ParseFailures failures = parse(lex(sources, find), sources, *program);
    if (!failures.blocks) {
      for_each_body(*program,
                    [&](Body& body, const Procedure* procedure) { match_blocks(body, procedure, sources); });
    }
    if (!failures.declarations) analyse(*program, sources);
  } catch (const Unreadable& error) {
    return {nullptr, {{name, 0, 0, error.what(), {}}}};
  } catch (const GiveUp&) {
    return {nullptr, sources.diagnostics()};
  }
  auto diagnostics = sources.diagnostics();
  return {sources.failed() ? nullptr : std::move(program), std::move(diagnostics)};
}

std::optional<FoundFile> beside_includer(const std::string& includer, const std::string& name) {
  const auto path = find_include(std::filesystem::path(includer).parent_path(), name);
  if (!path) return std::nullopt;
  return FoundFile{path->string(), read_bytes(*path)};
}

}  // namespace

Loaded load_file(const std::filesystem::path& file) {
  const auto read = [&] { return read_bytes(file); };
  return load(file.string(), read, beside_includer);
}

Loaded load_in_place_of(const std::filesystem::path& file, std::string_view bytes) {
  return load_text(bytes, file.string(), beside_includer);
}

std::string with_lines_replaced(std::string_view bytes, const text::LineChanges& changes) {
  if (!text::is_binary_save(bytes)) return text::replace_lines(bytes, changes);
  const std::string listing = join(text::list_binary_save(bytes), "\r\n").append("\r\n");
  return text::replace_lines(code_page::from_utf8(listing), changes);
}

Loaded load_text(std::string_view bytes, const std::string& name, const FindInclude& find_include) {
  const auto read = [&] { return bytes; };
  return load(name, read, find_include);
}

Listed list_file(const std::filesystem::path& file) {
  try {
    return {decode_lines(read_bytes(file)), std::nullopt};
  } catch (const Unreadable& error) {
    return {{}, Diagnostic{file.string(), 0, 0, error.what(), {}}};
  }
}

std::string fingerprint_of(const Program& program) {
  std::string text;
  for (const SourceFile& file : program.files) {
    for (const std::string& line : file.lines) text.append(line).push_back('\n');
  }
  return retrace::fingerprint_of(text);
}

}  // namespace retrace::language
