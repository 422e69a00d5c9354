#include <retrace/language/load.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <retrace/dos/fingerprint.hpp>
#include <retrace/emu/code_page.hpp>
#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>
#include "check/analysis.hpp"
#include "gw/tokenised.hpp"
#include "gw/translation.hpp"
#include "parse/parser.hpp"
#include "read/reader.hpp"
#include "read/save/binary_save.hpp"

namespace retrace::language {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Program> empty_program(const SourceFile& file, const std::vector<fs::path>& include_folders) {
  auto program = std::make_unique<Program>();
  program->files = {file};
  program->include_folders = include_folders;
  return program;
}

/// Parses and checks. `is_thorough` goes on after an error, to find more of them.
void build(std::vector<Token> tokens, Sources& sources, Program& program, bool is_thorough) {
  const ParseFailures failures = parse(std::move(tokens), sources, program);
  if (!failures.blocks && (is_thorough || !sources.failed())) {
    for_each_body(program,
                  [&](Body& body, const Procedure* procedure) { match_blocks(body, procedure, sources); });
  }
  if (!failures.declarations && (is_thorough || !sources.failed())) analyse(program, sources);
}

void warn_of_refusals(const std::vector<SourceError>& refusals, Sources& sources) {
  if (refusals.empty()) return;
  const std::string others =
      refusals.size() > 1 ? fmt::format(", and {} more are,", refusals.size() - 1) : "";
  sources.warn(Sources::wrong_statement,
               {refusals[0].at, fmt::format("{}. As in GW-BASIC, this is{} an error only when it is reached",
                                            refusals[0].message, others)});
}

std::optional<Loaded> load_as_gw_basic(const SourceFile& file, const std::vector<fs::path>& include_folders,
                                       bool is_qbasic) {
  gw::Translation translation(file);
  if (is_qbasic && !translation.is_needed()) return std::nullopt;
  for (int tries = 0; tries < limits::gw_basic_tries; ++tries) {
    auto program = empty_program(file, include_folders);
    Sources sources(program->files, limits::gw_basic_errors);
    build(translation.tokens(), sources, *program, false);
    if (!sources.failed()) {
      warn_of_refusals(translation.refusals(), sources);
      return Loaded{std::move(program), sources.diagnostics()};
    }
    if (!translation.learn_from(sources.errors())) break;
  }
  return std::nullopt;
}

Loaded load(const SourceFile& file, const FindInclude& find, const std::vector<fs::path>& include_folders) {
  auto program = empty_program(file, include_folders);
  Sources sources(program->files);
  bool is_lexed = false;
  const auto unless_given_up = [](auto work) {
    try {
      work();
    } catch (const GiveUp&) {  // NOLINT(bugprone-empty-catch): the sources have the errors
    }
  };
  unless_given_up([&] {
    std::vector<Token> tokens = lex(sources, find);
    is_lexed = true;
    build(std::move(tokens), sources, *program, true);
  });
  std::optional<Loaded> as_gw_basic;
  if (is_lexed && sources.count() == 1 && gw::is_line_numbered(file))
    unless_given_up([&] { as_gw_basic = load_as_gw_basic(file, include_folders, !sources.failed()); });
  if (as_gw_basic) return std::move(*as_gw_basic);
  auto diagnostics = sources.diagnostics();
  return {sources.failed() ? nullptr : std::move(program), std::move(diagnostics)};
}

template <class Read>
Loaded load(const std::string& name, Read read, const FindInclude& find,
            const std::vector<fs::path>& include_folders = {}) {
  try {
    return load({name, decode_lines(read())}, find, include_folders);
  } catch (const Unreadable& error) {
    return {nullptr, {{name, 0, 0, error.what(), {}}}};
  }
}

FindInclude seeker_in(const std::vector<fs::path>& drive) {
  return [&drive](const std::string& includer, const std::string& name) {
    std::vector<fs::path> folders{fs::path(includer).parent_path()};
    folders.insert(folders.end(), drive.begin(), drive.end());
    std::vector<std::string> places;
    for (const fs::path& folder : folders) {
      if (const auto path = find_include(folder, name)) return SoughtFile{path->string(), read_bytes(*path)};
      const std::string place = folder.empty() || folder == "." ? "the current folder" : folder.string();
      if (std::ranges::count(places, place) == 0) places.push_back(place);
    }
    return SoughtFile{.places = fmt::format(" was sought in {}", join(places, " and in "))};
  };
}

}  // namespace

Loaded load_file(const fs::path& file, const std::vector<fs::path>& drive) {
  const auto read = [&] { return read_bytes(file); };
  return load(file.string(), read, seeker_in(drive), drive);
}

Loaded load_in_place_of(const Program& program, std::string_view bytes) {
  const auto read = [&] { return bytes; };
  return load(program.files[0].name, read, seeker_in(program.include_folders), program.include_folders);
}

std::string with_lines_replaced(std::string_view bytes, const text::LineChanges& changes) {
  if (!text::is_binary_save(bytes) && !gw::is_tokenised(bytes)) return text::replace_lines(bytes, changes);
  const std::string listing = join(decode_lines(bytes), "\r\n").append("\r\n");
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
