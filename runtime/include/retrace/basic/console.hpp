// The text cursor, the text viewport and the function keys. Rows and columns count from 1.
#pragma once

#include <retrace/basic/string.hpp>

namespace qb {

// LOCATE [row][, [column][, [cursor on][, first line[, last line]]]]
void LOCATE(Optional row = _, Optional column = _, Optional visible = _, Optional first = _,
            Optional last = _);

Integer CSRLIN();                 // CSRLIN
Integer POS(Number ignored = 0);  // POS(0)
inline Integer POS(Text /*ignored*/) { return POS(); }
Integer SCREEN_AT(Number row, Number column, Number colours = 0);  // SCREEN(row, column[, colours])

void VIEW_PRINT();                           // VIEW PRINT
void VIEW_PRINT(Number top, Number bottom);  // VIEW PRINT top TO bottom

void KEY(Number key, Text text);  // KEY n, text$
void KEY_ON();                    // KEY ON
void KEY_OFF();                   // KEY OFF
void KEY_LIST();                  // KEY LIST

}  // namespace qb
