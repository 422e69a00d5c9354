// Memory by address: the PC's, and the program's own variables, arrays and strings.
#pragma once

#include <retrace/basic/variable.hpp>

namespace qb {

/// Keeps a local variable's address good for as long as this lives: `Integer n; Addressable keep(n);`.
///
/// Globals, statics and array elements need none. Any other variable is reached through its address
/// only in the statement that took it; after that the address leads to a copy.
class Addressable {
 public:
  template <Storable T>
  Addressable(T& variable) : Addressable(VariableRef(variable)) {}
  explicit Addressable(VariableRef variable);
  Addressable(const Addressable&) = delete;
  Addressable& operator=(const Addressable&) = delete;
  ~Addressable();

  VariableRef variable() const { return variable_; }

 private:
  VariableRef variable_;
};

void DEF_SEG(Optional segment = _);                   // DEF SEG [= segment]
Integer PEEK(Number offset);                          // PEEK(offset)
void POKE(Number offset, Number byte);                // POKE offset, byte
Integer VARSEG(const Addressable& variable);          // VARSEG(variable)
Integer VARPTR(const Addressable& variable);          // VARPTR(variable)
String VARPTR_STRING(const Addressable& variable);    // VARPTR$(variable)
Integer SADD(const Addressable& string);              // SADD(s$)
void BSAVE(Text file, Number offset, Number length);  // BSAVE file$, offset, length
void BLOAD(Text file, Optional offset = _);           // BLOAD file$[, offset]
Long FRE(Number which);                               // FRE(-1) arrays, FRE(-2) stack, else strings
Long FRE(Text any);                                   // FRE("")

}  // namespace qb
