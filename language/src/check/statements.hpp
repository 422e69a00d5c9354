// Checking one statement.
#pragma once

#include "check/scope.hpp"

namespace retrace::language {

/// Throws a SourceError for what is wrong with it.
void check_statement(Statement& statement, const Body& body, Scope& scope);

/// The statement must have been checked.
bool uses_serial_port(const Statement& statement);

}  // namespace retrace::language
