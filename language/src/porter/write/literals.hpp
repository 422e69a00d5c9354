// Literals as C++.
#pragma once

#include "porter/plan/marks.hpp"

namespace retrace::porter {

std::string cpp_type(Type::Kind kind);

/// For an expression that `is_literal`, or any Number. With `typed`, it is never one of C++'s own types.
std::string number_literal(const Expr& number, bool typed);
std::string string_literal(std::string_view utf8);

/// Whether C++ would see a plain int, double or character array, and apply its own operators.
bool is_plain(const Expr& expr);

}  // namespace retrace::porter
