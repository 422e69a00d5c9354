' adapter: vga
' PRINT and SCREEN() in the graphics modes find their glyphs through vectors 43h and 1Fh.
DEFINT A-Z
DECLARE SUB Aim (vector, pointer$)
DECLARE FUNCTION Target$ (vector)
DECLARE FUNCTION Dots$ (column, height)
DIM font(2047)
OPEN "RESULT.TXT" FOR OUTPUT AS #9
FOR i = 0 TO 2047: font(i) = (i * 7919& + 257) MOD 32749: NEXT
DATA 1,25,8, 2,25,8, 7,25,8, 8,25,8, 9,25,14, 9,43,8, 10,25,14, 11,30,16, 12,30,16, 12,60,8, 13,25,8
FOR m = 1 TO 11
  READ mode, rows, height
  SCREEN mode: WIDTH , rows
  size$ = STR$(mode) + STR$(rows)

  LOCATE 1, 1: PRINT "R"; : p$ = Target$(&H43): found$ = ""
  DEF SEG = CVI(MID$(p$, 3))
  FOR y = 0 TO height - 1: found$ = found$ + " " + HEX$(PEEK(CVI(p$) + 82 * height + y)): NEXT
  PRINT #9, "rom"; size$; ":"; found$ = Dots$(0, height)

  FOR vector = &H1F TO &H43 STEP &H43 - &H1F
    LOCATE 1, 1: PRINT "A"; CHR$(200); : rom$ = Dots$(0, height) + Dots$(1, height)
    kept$ = Target$(vector)
    Aim vector, MKI$(VARPTR(font(0))) + MKI$(VARSEG(font(0)))
    LOCATE 1, 1: PRINT "A"; CHR$(200);
    low = SCREEN(1, 1): high = SCREEN(1, 2)
    OUT &H3CE, 4: OUT &H3CF, 0  ' DOSBox leaves POINT on an empty plane of SCREEN 11
    Aim vector, kept$
    PRINT #9, "own "; HEX$(vector); size$; ":"; low; high;
    FOR column = 0 TO 1
      IF INSTR(rom$, Dots$(column, height)) THEN PRINT #9, " rom";  ELSE PRINT #9, Dots$(column, height);
    NEXT
    PRINT #9,
  NEXT
NEXT
SYSTEM

SUB Aim (vector, pointer$)
  DEF SEG = 0
  FOR i = 0 TO 3: POKE 4 * vector + i, ASC(MID$(pointer$, i + 1)): NEXT
END SUB

FUNCTION Target$ (vector)
  DEF SEG = 0
  FOR i = 0 TO 3: p$ = p$ + CHR$(PEEK(4 * vector + i)): NEXT
  Target$ = p$
END FUNCTION

FUNCTION Dots$ (column, height)
  FOR y = 0 TO height - 1
    b = 0
    FOR x = 0 TO 7: b = b * 2 - (POINT(8 * column + x, y) > 0): NEXT
    d$ = d$ + " " + HEX$(b)
  NEXT
  Dots$ = d$
END FUNCTION
