// The commands that work on files. What goes wrong is a Complaint, or one of QBasic's errors.
#pragma once

#include "files/folder_tree.hpp"
#include "shell/command.hpp"
#include "shell/stream.hpp"

namespace qb::detail::shell {

void dir(const Command& command, Stream& out);
void type(const Command& command, Stream& out);
void copy(const Command& command, Stream& out);
void del(const Command& command, Stream& out);
void ren(const Command& command, Stream& out);

/// The name of a folder means all in it.
std::string as_pattern(const std::string& name);
/// The program's own folder stands in for one file, and for the root, but for no other folder.
std::vector<FolderTree::Entry> matches_of(const std::string& pattern);

}  // namespace qb::detail::shell
