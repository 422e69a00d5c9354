// The web pages that scripts/web has built, which `export` and `gallery` fill.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace retrace::cli {

/// Throws a Failure that says how to build it, if it is not there.
std::filesystem::path built_page(const std::string& name);
/// The page with this JSON as its data.
std::string filled_page(const std::string& name, std::string_view json);
/// The player, with what Emscripten has linked in place of its interpreter.
std::string with_engine(std::string page, const std::string& script, std::string_view wasm);
bool is_retrace_page(std::string_view bytes);

/// Throws a Failure unless the files fit on a page's drive. The keys are their places there.
void check_packing(const std::map<std::string, std::filesystem::path>& files);

}  // namespace retrace::cli
