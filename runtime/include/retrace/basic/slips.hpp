// Calls that people write by mistake, each with a message that shows the right form. Mistaken member
// functions are declared in their classes. Overload resolution prefers any true form to `...`. Each
// declaration stays on one line, because the compiler quotes it.
#pragma once

#include <retrace/basic/graphics.hpp>
#include <retrace/basic/input.hpp>

namespace qb {

// clang-format off
// Found only through a variable among the arguments, so that `on ? PSET : PRESET` is an action for PUT.
namespace conversions {
void PSET(...) RETRACE_SLIP("write PSET({x, y}, colour)");
void PRESET(...) RETRACE_SLIP("write PRESET({x, y}, colour)");
}  // namespace conversions

Integer POINT(const Point&, ...) RETRACE_SLIP("write POINT(x, y), with no braces");
Point STEP(...) RETRACE_SLIP("write STEP({dx, dy})");
void LINE(...) RETRACE_SLIP("write LINE({x1, y1}, {x2, y2}, colour, BF)");
void LINE(const Point&, ...) RETRACE_SLIP("write LINE(_, {x2, y2}, colour) for LINE -(x2, y2)");
void LINE(const Point&, const Point&, Shape, ...) RETRACE_SLIP("write LINE({x1, y1}, {x2, y2}, _, BF), with _ for no colour");
void CIRCLE(...) RETRACE_SLIP("write CIRCLE({x, y}, radius, colour)");
void PAINT(...) RETRACE_SLIP("write PAINT({x, y}, colour, border)");
void GET(Number, Number, Number, Number, ArrayRef) RETRACE_SLIP("write GET({x1, y1}, {x2, y2}, image)");
void PUT(Number, Number, const detail::AnyArray&, ...) RETRACE_SLIP("write PUT({x, y}, image, XOR)");
void VIEW(Number, ...) RETRACE_SLIP("write VIEW({x1, y1}, {x2, y2}, fill, border)");
void WINDOW(Number, ...) RETRACE_SLIP("write WINDOW({x1, y1}, {x2, y2})");
void OPEN(...) RETRACE_SLIP("write OPEN(name, FOR_INPUT, 1), or FOR_OUTPUT, FOR_APPEND...");
void INPUT(...) RETRACE_SLIP("write INPUT(prompt, a, b), where a and b are variables such as Integer or String");
void READ(...) RETRACE_SLIP("write READ(a, b), where a and b are variables such as Integer or String");
void SWAP(...) RETRACE_SLIP("SWAP takes two BASIC variables of one type");
void DIM(...) RETRACE_SLIP("write Array<Single> a; DIM(a, 10), or DIM(a, {1, 10}) for 1 TO 10");
void REDIM(...) RETRACE_SLIP("write Array<Single> a; REDIM(a, 10), or REDIM(a, {1, 10}) for 1 TO 10");
void RANDOMIZE(...) RETRACE_SLIP("write RANDOMIZE(TIMER()), or RANDOMIZE_PROMPT() to ask for the seed");

// Without this, a standard string would be taken for the prompt.
template <detail::StandardText T>
RETRACE_SLIP("INPUT reads into a String; write INPUT(String(text), variable) for a prompt") void INPUT(T&);

#define RETRACE_TEXT_AND_NUMBER RETRACE_SLIP("a string and a number do not mix: write STR(number) or VAL(string)")
RETRACE_TEXT_AND_NUMBER String operator+(Text, Number);
RETRACE_TEXT_AND_NUMBER String operator+(Number, Text);
RETRACE_TEXT_AND_NUMBER Integer operator==(Text, Number);
RETRACE_TEXT_AND_NUMBER Integer operator==(Number, Text);
RETRACE_TEXT_AND_NUMBER Integer operator!=(Text, Number);
RETRACE_TEXT_AND_NUMBER Integer operator!=(Number, Text);
// Without these, C++ would add the number to the literal's pointer.
template <std::size_t size, detail::BasicNumber T> RETRACE_TEXT_AND_NUMBER String operator+(const char (&)[size], const T&);
template <std::size_t size, detail::BasicNumber T> RETRACE_TEXT_AND_NUMBER String operator+(const T&, const char (&)[size]);

RETRACE_UNCALLED Single operator-(Single (&)(), Number);
RETRACE_UNCALLED Single operator*(Single (&)(), Number);
// clang-format on

}  // namespace qb
