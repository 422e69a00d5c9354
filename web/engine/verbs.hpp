// The engine's command line is a verb, then a file, then any program's options.
#pragma once

#include <retrace/language/load.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::web {

// Gives the exit status. The player and the playground each have their own, so that the player can be
// smaller.
int obey(std::string_view verb, const std::vector<std::string>& words);

void report(const language::Diagnostic& diagnostic);

// Reports what is wrong with the file.
language::Loaded load(const std::string& file);

}  // namespace retrace::web
