// Screen modes, pages and colours.
#pragma once

#include <retrace/basic/array.hpp>

namespace qb {

// SCREEN [mode][, [colourswitch][, [active page][, visible page]]]
void SCREEN(Optional mode, Optional colour_switch = _, Optional active = _, Optional visible = _);

void WIDTH(Optional columns, Optional rows = _);  // WIDTH [columns][, rows]
void PCOPY(Number from, Number to);               // PCOPY from, to
void CLS(Optional part = _);                      // CLS [0: all | 1: graphics viewport | 2: text viewport]

// COLOR [foreground][, [background][, border]]   SCREEN 0
// COLOR [background][, palette]                  SCREEN 1
// COLOR [foreground][, background]               SCREEN 7 to 9; 12 and 13 take no background
void COLOR(Optional first = _, Optional second = _, Optional third = _);

void PALETTE();                                 // PALETTE
void PALETTE(Number attribute, Number colour);  // PALETTE attribute, colour
void PALETTE_USING(ArrayRef colours);           // PALETTE USING array[(index)]

}  // namespace qb
