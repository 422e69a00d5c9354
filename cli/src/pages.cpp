#include "pages.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <nlohmann/json.hpp>
#include <retrace/emu/unicode.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/language/words.hpp>

#include "lab/output/markup.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

std::string with_data(std::string page, std::string_view id, std::string_view json) {
  const std::string tag = fmt::format(R"(<script id="{}" type="application/json">)", id);
  if (page.find(tag) == page.npos)
    throw Failure("the web player is older than this command. Run `scripts/web --build` again");
  const std::size_t start = page.find(tag) + tag.size();
  // A script element ends at "</script" even within a string, so no "<" is left.
  const auto parts = language::split(json, '<');
  return page.replace(start, page.find("</script>", start) - start,
                      language::join({parts.begin(), parts.end()}, "\\u003c"));
}

}  // namespace

std::filesystem::path built_page(const std::string& name) {
  for (const char* data : {RETRACE_TO_DATA, "../share"}) {
    std::filesystem::path page = platform::own_file().parent_path() / data / "retrace" / name;
    if (exists(page)) return page;
  }
  throw Failure(
      "this copy of Retrace has no web player. Run `scripts/web --build` in Retrace's sources, which needs "
      "Emscripten and Node.js, and then use build/bin/retrace or install again");
}

std::string filled_page(const std::string& name, std::string_view json) {
  return with_data(platform::contents_of(built_page(name)), "data", json);
}

// As web/tools/build.ts writes the player's own.
std::string with_engine(std::string page, const std::string& script, std::string_view wasm) {
  uLongf size = compressBound(static_cast<uLong>(wasm.size()));
  std::string packed(size, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(wasm.data()),
            static_cast<uLong>(wasm.size()), Z_BEST_COMPRESSION);
  packed.resize(size);
  return with_data(std::move(page), "engine",
                   nlohmann::json{{"script", script}, {"wasm", lab::data_uri("", packed)}}.dump());
}

bool is_retrace_page(std::string_view bytes) { return bytes.starts_with("<!doctype html><!-- Retrace -->"); }

void check_packing(const std::map<std::string, std::filesystem::path>& files) {
  // As in web/src/drive/limits.ts.
  constexpr std::uintmax_t most_bytes = 32 << 20;
  constexpr std::size_t most_files = 2000;
  std::uintmax_t bytes = 0;
  for (const auto& [place, file] : files) {
    if (!text::is_utf8(place)) throw Failure(fmt::format("the name of {} is not UTF-8; rename it", place));
    if ((bytes += file_size(file)) > most_bytes)
      throw Failure(
          fmt::format("with {} the files are over {} MB, which is a page's limit", place, most_bytes >> 20));
  }
  if (files.size() > most_files)
    throw Failure(fmt::format("{} files are over a page's limit of {}", files.size(), most_files));
}

}  // namespace retrace::cli
