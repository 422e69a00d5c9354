// What follows SUB, FUNCTION or DEF, in a definition or after DECLARE.
#pragma once

#include "read/save/names.hpp"

namespace retrace::text::save {

/// Such as `SUB Plot (x%, y AS LONG)`. Only a declaration shows an empty pair of brackets.
std::string spell_signature(Cursor block, const Names& names, bool is_declaration);

}  // namespace retrace::text::save
