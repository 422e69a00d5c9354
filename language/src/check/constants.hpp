// The types and values of literals and operators, as far as they are known before the run.
#pragma once

#include "sources.hpp"

namespace retrace::language {

/// Sets the type and value of a Number. Throws if it overflows.
void evaluate_literal(Expr& number);

/// Sets the type of a Unary or Binary whose operands have theirs, and its value if it is constant and
/// free of errors. Throws on a type mismatch.
void evaluate_operator(Expr& operation);

/// Notes that a checked number is converted to that type.
void convert(Expr& number, Type::Kind kind);

/// The text of a constant string expression, in code page 437.
std::string constant_text(const Expr& string);

}  // namespace retrace::language
