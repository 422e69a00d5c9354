// Files, folders and devices. Every name resolves inside the program's drive folder.
// PRINT # and WRITE # are in print.hpp; INPUT #, LINE INPUT # and INPUT$ in input.hpp.
#pragma once

#include <retrace/basic/variable.hpp>

namespace qb {

/// What OPEN says between the name and AS. Combine with `|`: FOR_BINARY | ACCESS_READ | SHARED.
struct OpenMode {
  unsigned bits;
  constexpr OpenMode operator|(OpenMode other) const { return {bits | other.bits}; }
};
inline constexpr OpenMode FOR_INPUT{1}, FOR_OUTPUT{2}, FOR_RANDOM{4}, FOR_APPEND{8}, FOR_BINARY{32};
inline constexpr OpenMode ACCESS_READ{0x100}, ACCESS_WRITE{0x200}, ACCESS_READ_WRITE{0x300};
inline constexpr OpenMode SHARED{0}, LOCKED_READ{0}, LOCKED_WRITE{0}, LOCKED_READ_WRITE{0};  // no effect

void OPEN(Text name, OpenMode mode, Number file,
          Optional length = _);                                     // OPEN name$ FOR mode AS #file [LEN = n]
void OPEN(Text mode, Number file, Text name, Optional length = _);  // OPEN "O", #file, name$[, n]

void CLOSE();             // CLOSE
void CLOSE(Number file);  // CLOSE #file
void RESET();             // RESET

// CLOSE #file, #file...
template <class... More>
void CLOSE(Number file, Number next, const More&... more) {
  CLOSE(file);
  CLOSE(next, more...);
}

void GET(Number file, Optional record = _);                    // GET #file[, record]
void GET(Number file, Optional record, VariableRef variable);  // GET #file, [record], variable
void PUT(Number file, Optional record = _);                    // PUT #file[, record]
void PUT(Number file, Optional record, VariableRef variable);  // PUT #file, [record], variable

namespace detail {

int field(Number file, int offset, Number width, String& text);

inline void fields(Number, int) {}
template <class... More>
void fields(Number file, int offset, Number width, String& text, More&&... more) {
  fields(file, field(file, offset, width, text), more...);
}

}  // namespace detail

// FIELD #file, width AS text$, width AS text$...
template <class... More>
void FIELD(Number file, Number width, String& text, More&&... more) {
  detail::fields(file, 0, width, text, more...);
}

void SEEK(Number file, Number position);   // SEEK #file, position
Long SEEK(Number file);                    // SEEK(file)
Long LOC(Number file);                     // LOC(file)
Long LOF(Number file);                     // LOF(file)
Integer AT_EOF(Number file);               // EOF(file)
Integer FREEFILE();                        // FREEFILE
Long FILEATTR(Number file, Number which);  // FILEATTR(file, 1: mode | 2: DOS handle)

void WIDTH_FILE(Number file, Number width);    // WIDTH #file, width
void WIDTH_DEVICE(Text device, Number width);  // WIDTH "LPT1:", width

void LOCK(Number file, Optional from = _, Optional to = _);    // LOCK #file[, [from] [TO to]]
void UNLOCK(Number file, Optional from = _, Optional to = _);  // UNLOCK #file[, [from] [TO to]]

void KILL(Text pattern);        // KILL pattern$
void NAME(Text from, Text to);  // NAME from$ AS to$
void FILES(Text pattern = {});  // FILES [pattern$]
void MKDIR(Text folder);        // MKDIR folder$
void CHDIR(Text folder);        // CHDIR folder$
void RMDIR(Text folder);        // RMDIR folder$

void SHELL(Text command = {});          // SHELL [command$]: only DOS's own commands
void IOCTL(Number file, Text command);  // IOCTL #file, command$: error 5, as no device takes commands
String IOCTL(Number file);              // IOCTL$(file): likewise
Integer ERDEV();                        // ERDEV: 0, as no device reports to DOS
String ERDEV_NAME();                    // ERDEV$

}  // namespace qb
