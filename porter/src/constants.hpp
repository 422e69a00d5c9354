// The types and values of literals and operators, as far as they are known before the run.
#pragma once

#include "syntax.hpp"

namespace retrace::porter {

/// Sets the type and value of a Number. Throws if it overflows.
void evaluate_literal(Expr& number);

/// Sets the type of a Unary or Binary whose operands have theirs, and its value if it is constant and
/// free of errors. Throws on a type mismatch.
void evaluate_operator(Expr& operation);

/// What a variable of that type holds after taking the value; nothing if it overflows.
std::optional<long double> stored_value(long double value, Type::Kind kind);

bool is_relation(std::string_view sign);

/// The size in QBasic's memory.
int size_in_bytes(const Type& type);

}  // namespace retrace::porter
