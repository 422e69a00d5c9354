// Checking one statement.
#pragma once

#include "check/scope.hpp"

namespace retrace::language {

/// Throws a SourceError for what is wrong with it.
void check_statement(Statement& statement, const Body& body, Scope& scope);

/// Of a statement that has passed the checks.
bool opens_serial_port(const Statement& statement);

}  // namespace retrace::language
