' adapter: vga
' SCREEN 10: its colours, its planes, its pages and its sizes of text.
DEFINT A-Z
DECLARE SUB Shades (label$)
DECLARE SUB Planes (label$, offset)
DECLARE SUB Size (label$)
DIM image(20), colours(3)
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Trap
SCREEN 10
Size "start": Shades "start"
PRINT #9, "crtc-at-3b4:"; : OUT &H3B4, &H13: PRINT #9, INP(&H3B5); INP(&H3CC)
WAIT &H3BA, 8, 8: WAIT &H3BA, 8
FOR c = -1 TO 4: PSET (0, 0), c: Planes "pset" + STR$(c), 0: NEXT
PRINT #9, "point-reads-planes:";
FOR mask = 0 TO 15
  OUT &H3C4, 2: OUT &H3C5, 15: POKE 0, 0: OUT &H3C5, mask: POKE 0, 255: OUT &H3C5, 15
  PRINT #9, POINT(0, 0);
NEXT
PRINT #9,
FOR c = 0 TO 4: COLOR c: LOCATE 1, 1: PRINT CHR$(219): Planes "text" + STR$(c), 0: NEXT
FOR c = -1 TO 9: COLOR , c: Shades "background" + STR$(c): NEXT
FOR a = 0 TO 4: FOR c = a - 1 TO 9 STEP 2: PALETTE: PALETTE a, c: Shades "palette" + STR$(a) + STR$(c): NEXT c, a
colours(0) = 5: colours(1) = -1: colours(2) = 7: colours(3) = 1
PALETTE: PALETTE USING colours(0): Shades "using"
colours(3) = 9: PALETTE: PALETTE USING colours(0): Shades "using-9"

CLS : FOR c = 0 TO 3: PSET (c, 0), c: PSET (c + 8, 1), c: NEXT: GET (0, 0)-(11, 1), image
PRINT #9, "get:"; : FOR i = 0 TO 6: PRINT #9, " "; HEX$(image(i)); : NEXT: PRINT #9,
CLS : PAINT (5, 5), CHR$(1) + CHR$(2) + CHR$(3): Planes "tile", 0: Planes "tile-row-1", 80
SCREEN , , 1, 0: CLS : PSET (1, 0), 2: Planes "page-1", &H8000
PCOPY 1, 0: Planes "pcopy", 0
SCREEN , , 2: Size "page-2"
SCREEN , , 0, 0
WIDTH 80, 43: Size "43-rows"
WIDTH 80, 25: Size "25-rows"
WIDTH 40: Size "40-columns"
WIDTH 40, 43: Size "40-by-43"
SCREEN 10: WIDTH 80, 30: Size "30-rows"
SCREEN 10: WIDTH 80, 50: Size "50-rows"
SCREEN 10: Size "back"
SCREEN 0: Size "text"
SYSTEM

Trap:
  PRINT #9, "error"; ERR; "in ";
RESUME NEXT

SUB Shades (label$)
  PRINT #9, label$; ":";
  FOR i = 0 TO 16: flip = INP(&H3BA): OUT &H3C0, i + 32: PRINT #9, " "; HEX$(INP(&H3C1)); : NEXT
  flip = INP(&H3BA)
  PRINT #9,
END SUB

SUB Planes (label$, offset)
  DEF SEG = &HA000
  PRINT #9, label$; ":";
  FOR p = 0 TO 3: OUT &H3CE, 4: OUT &H3CF, p: PRINT #9, PEEK(offset); : NEXT
  PRINT #9,
END SUB

SUB Size (label$)
  DEF SEG = &H40
  PRINT #9, label$; ":"; PEEK(&H49); PEEK(&H4A); PEEK(&H84) + 1
END SUB
