// Reading lines and characters, from the keyboard or a file.
#pragma once

#include <initializer_list>
#include <retrace/basic/print.hpp>
#include <retrace/basic/variable.hpp>

namespace qb {
namespace detail {

struct Prompt {
  Text text;
  bool question_mark = true;
  bool stay_on_line = false;
};

void input(const Prompt& prompt, const VariableRef* variables, std::size_t count);
inline void input(const Prompt& prompt, std::initializer_list<VariableRef> variables) {
  input(prompt, variables.begin(), variables.size());
}

struct FileInput {
  FileInput operator>>(VariableRef variable) const;
  int file;
};

}  // namespace detail

// INPUT a, b
template <Storable... Variables>
void INPUT(Variables&... variables) {
  detail::input({}, {variables...});
}

// INPUT "prompt"; a, b
template <Storable... Variables>
void INPUT(Text prompt, Variables&... variables) {
  detail::input({prompt}, {variables...});
}

// INPUT "prompt", a, b
template <Storable... Variables>
void INPUT(Text prompt, Comma, Variables&... variables) {
  detail::input({prompt, false}, {variables...});
}

// INPUT ; a, b
template <Storable... Variables>
void INPUT(Semicolon, Variables&... variables) {
  detail::input({{}, true, true}, {variables...});
}

// INPUT ; "prompt"; a, b
template <Storable... Variables>
void INPUT(Semicolon, Text prompt, Variables&... variables) {
  detail::input({prompt, true, true}, {variables...});
}

// INPUT ; "prompt", a, b
template <Storable... Variables>
void INPUT(Semicolon, Text prompt, Comma, Variables&... variables) {
  detail::input({prompt, false, true}, {variables...});
}

void LINE_INPUT(VariableRef line);                          // LINE INPUT line$
void LINE_INPUT(Text prompt, VariableRef line);             // LINE INPUT "prompt"; line$
void LINE_INPUT(Semicolon, VariableRef line);               // LINE INPUT ; line$
void LINE_INPUT(Semicolon, Text prompt, VariableRef line);  // LINE INPUT ; "prompt"; line$
void LINE_INPUT_FILE(Number file, VariableRef line);        // LINE INPUT #file, line$

detail::FileInput INPUT_FILE(Number file);  // INPUT #file, a, b is INPUT_FILE(file) >> a >> b;

String INPUT_CHARS(Number count);               // INPUT$(count)
String INPUT_CHARS(Number count, Number file);  // INPUT$(count, #file)

void RANDOMIZE_PROMPT();  // RANDOMIZE, which asks for the seed

}  // namespace qb
