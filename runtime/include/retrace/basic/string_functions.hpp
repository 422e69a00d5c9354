// String functions and statements. The `$` of a name is dropped.
#pragma once

#include <retrace/basic/variable.hpp>

namespace qb {

Integer LEN(Text s);                                   // LEN(s$)
Integer ASC(Text s);                                   // ASC(s$)
String CHR(Number code);                               // CHR$(code)
String LEFT(Text s, Number count);                     // LEFT$(s$, count)
String RIGHT(Text s, Number count);                    // RIGHT$(s$, count)
String MID(Text s, Number start, Optional count = _);  // MID$(s$, start[, count])
Integer INSTR(Text s, Text sought);                    // INSTR(s$, sought$)
Integer INSTR(Number start, Text s, Text sought);      // INSTR(start, s$, sought$)
String UCASE(Text s);                                  // UCASE$(s$)
String LCASE(Text s);                                  // LCASE$(s$)
String LTRIM(Text s);                                  // LTRIM$(s$)
String RTRIM(Text s);                                  // RTRIM$(s$)
String SPACE(Number count);                            // SPACE$(count)
String STRING(Number count, Number code);              // STRING$(count, code)
String STRING(Number count, Text s);                   // STRING$(count, s$)

// These write in place: the variable keeps its length.
void SET_MID(VariableRef s, Number start, Text with);                // MID$(s$, start) = with$
void SET_MID(VariableRef s, Number start, Number count, Text with);  // MID$(s$, start, count) = with$
void LSET(VariableRef s, Text with);                                 // LSET s$ = with$
void RSET(VariableRef s, Text with);                                 // RSET s$ = with$

namespace detail {
void copy_record(Bytes to, const void* from, std::size_t size);
}

/// LSET record = other, for records of any two types.
template <Record To, Record From>
void LSET(To& to, const From& from) {
  detail::copy_record(VariableRef(to).bytes(), &from, sizeof from);
}

String STR(Number x);  // STR$(x)
String HEX(Number x);  // HEX$(x)
String OCT(Number x);  // OCT$(x)
Double VAL(Text s);    // VAL(s$)

// Numbers as the bytes of a file, and back. MBF is the format of BASIC before 1987.
String MKI(Number x);     // MKI$(x)
String MKL(Number x);     // MKL$(x)
String MKS(Number x);     // MKS$(x)
String MKD(Number x);     // MKD$(x)
String MKSMBF(Number x);  // MKSMBF$(x)
String MKDMBF(Number x);  // MKDMBF$(x)
Integer CVI(Text s);      // CVI(s$)
Long CVL(Text s);         // CVL(s$)
Single CVS(Text s);       // CVS(s$)
Double CVD(Text s);       // CVD(s$)
Single CVSMBF(Text s);    // CVSMBF(s$)
Double CVDMBF(Text s);    // CVDMBF(s$)

// DOS's environment, with what --env adds. The host's is neither read nor changed.
String ENVIRON(Text name);       // ENVIRON$(name$)
String ENVIRON(Number n);        // ENVIRON$(n)
void SET_ENVIRON(Text setting);  // ENVIRON "NAME=value"

}  // namespace qb
