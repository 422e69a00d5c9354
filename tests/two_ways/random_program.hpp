// Valid programs made from a seed: mixed types, calls by reference, tangled jumps, and errors in the middle
// of expressions. Each ends by itself, reports on its variables in RESULT.TXT, and prints the exact time.
#pragma once

#include <string>

namespace test {

enum class Errors { resumed, handled_at_a_label, untrapped };

std::string random_program(unsigned seed, Errors errors);

}  // namespace test
