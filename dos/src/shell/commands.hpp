// The commands that work on files. What goes wrong is a CommandError, or an Error.
#pragma once

#include <retrace/dos/folder_tree.hpp>
#include "shell/command.hpp"
#include "shell/stream.hpp"

namespace retrace::dos {

void dir(Dos& dos, const Command& command, Stream& out);
void type(Dos& dos, const Command& command, Stream& out);
void copy(Dos& dos, const Command& command, Stream& out);
void del(Dos& dos, const Command& command, Stream& out);
void ren(Dos& dos, const Command& command, Stream& out);

/// Turns a folder's name into a pattern for all that is in it.
std::string as_pattern(Drive& drive, const std::string& name);
/// The program's own folder stands in for a single file and for the root, but for no other folder.
std::vector<FolderTree::Entry> matches_of(Drive& drive, const std::string& pattern);

}  // namespace retrace::dos
