// Expressions that are typed into a debugger, after the program has been checked.
#pragma once

#include <retrace/language/program.hpp>

namespace retrace::language {

/// Checks the text as if it stood in that procedure, or in the module. It may also name a whole array or a
/// record. Throws a Refusal if it is wrong, names what the program lacks, or could have a side effect.
Expr check_query(const Program& program, const Procedure* procedure, const std::string& text);

}  // namespace retrace::language
