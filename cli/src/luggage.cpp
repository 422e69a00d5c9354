#include "luggage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/load.hpp>
#include <retrace/language/words.hpp>

#include "verbs.hpp"

namespace retrace::cli {

namespace fs = std::filesystem;

Luggage::Luggage(const language::Program& program)
    : home_(fs::canonical(fs::absolute(program.files[0].name).parent_path())) {
  read(program);
  for (std::size_t known = 0; known != files_.size();) {
    known = files_.size();
    pack_named(home_);
  }
}

void Luggage::add(const fs::path& path) {
  const fs::path place = place_of(path);
  if (!fs::is_directory(path)) return pack(place, path);
  for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      pack(place / entry->path().lexically_relative(path), *entry);
    }
  }
}

void Luggage::read(const language::Program& program) {
  using namespace language;
  for (const SourceFile& file : program.files) pack(place_of(file.name), file.name);
  for_each_body(program, [this](const Body& body, const Procedure* /*owner*/) {
    for (const Statement& statement : body.statements) {
      if (statement.kind == Statement::Data) {
        for (const std::string_view item : split(statement.text, ',')) note(item);
      }
      for_each_part(statement, [this](const Expr& part) {
        if (part.form == Expr::String) note(part.text);
      });
      if (statement.builtin != nullptr && statement.builtin->id == Builtin::Id::bload)
        extensions_.insert(".BAS");
    }
  });
  if (program.starts_other_programs) extensions_.insert(".BAS");
}

void Luggage::note(std::string_view text) {
  std::string path = language::to_upper(text);
  std::ranges::replace_if(
      path, [](char c) { return c == '/' || c == ':' || c == '"'; }, '\\');
  for (const std::string_view part : language::split(path, '\\')) {
    names_.emplace(language::trim(part));
    for (const std::string_view word : language::split(part, ' ')) {  // as in SHELL "TYPE HELP.TXT"
      const std::size_t dot = word.rfind('.');
      if (dot == word.npos) continue;
      names_.emplace(word);
      if (dot == 0) extensions_.emplace(word);
    }
  }
}

// Names are often put together, as in "LEVEL" + n$ + ".MAP".
bool Luggage::is_named(const fs::path& file) const {
  const std::string stem = language::to_upper(file.stem().string());
  const std::string extension = language::to_upper(file.extension().string());
  if (names_.contains(stem + extension)) return true;
  const std::string unnumbered = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
  return extensions_.contains(extension) && (names_.contains(stem) || names_.contains(unnumbered));
}

// Links are left to --add, since they may lead anywhere.
void Luggage::pack_named(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path place = entry.path().lexically_relative(home_);
    if (entry.is_symlink() || files_.contains(place.string()) || !is_named(place)) continue;
    if (entry.is_directory()) pack_named(entry);
    if (!entry.is_regular_file()) continue;
    pack(place, entry);
    if (!names_basic(place)) continue;
    if (const auto program = language::load_file(entry).program) read(*program);
  }
}

fs::path Luggage::place_of(const fs::path& path) const {
  const fs::path full = fs::is_directory(path)
                            ? fs::canonical(path)
                            : fs::canonical(fs::absolute(path).parent_path()) / path.filename();
  const fs::path place = full.lexically_relative(home_);
  return *place.begin() == ".." ? full.filename() : place;
}

void Luggage::pack(const fs::path& place, const fs::path& file) {
  const auto [packed, is_new] = files_.emplace(place.lexically_normal().string(), file);
  if (!is_new && !fs::equivalent(packed->second, file))
    throw Failure(
        fmt::format("{} and {} would both be {}", packed->second.string(), file.string(), packed->first));
}

}  // namespace retrace::cli
