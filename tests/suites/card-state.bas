' adapter: vga
' What statements leave in the card's registers.
DECLARE FUNCTION Shown$ (attribute%)
DECLARE SUB Colours (label$)
DIM image%(200)
OPEN "RESULT.TXT" FOR OUTPUT AS #9

' Drawing leaves the sequencer's index on the map mask, so programs write port 3C5h alone.
SCREEN 12
LINE (5, 5)-(60, 40), 7
PRINT #9, "map-mask-reads-without-index: "; INP(&H3C5)

OUT &H3C5, 9
DEF SEG = &HA000
POKE 80 * 90, 255
OUT &H3C4, 2: OUT &H3C5, 15
PRINT #9, "map-mask-written-without-index: "; POINT(3, 90)

' PCOPY copies only the planes of the map mask.
SCREEN 9
LINE (0, 0)-(70, 70), 15, BF
OUT &H3C4, 2: OUT &H3C5, 6
PCOPY 0, 1
OUT &H3C4, 2: OUT &H3C5, 15
SCREEN , , 1, 1
PRINT #9, "pcopy-obeys-map-mask: "; POINT(30, 30)
SCREEN 0: PRINT "A": COLOR 12: SCREEN , , 1, 0: CLS
OUT &H3C4, 2: OUT &H3C5, 1: PCOPY 0, 1: OUT &H3C5, 3
PRINT #9, "pcopy-of-characters-alone: "; SCREEN(1, 1); SCREEN(1, 1, 1)

' Each statement finds odd values in the registers, and other indexes.
DATA mode,pset,pset-outside,line,line-outside,box,filled-box,box-outside,circle,paint,tile,get,put,point,draw,blind-draw
DATA cls,print,scroll,view,palette,pcopy
FOR mode% = 9 TO 12 STEP 3
  RESTORE
  FOR kind% = 1 TO 21 - (mode% = 9)
    READ label$
    SCREEN 2: SCREEN mode%: GET (0, 0)-(9, 9), image%
    OUT &H3C4, 2: OUT &H3C5, 7: OUT &H3C4, 3
    FOR i% = 0 TO 8
      IF i% <> 5 AND i% <> 6 THEN OUT &H3CE, i%: OUT &H3CF, VAL(MID$("050306240200000960", 2 * i% + 1, 2))
    NEXT i%
    OUT &H3CE, 6
    SELECT CASE label$
      CASE "mode": SCREEN 2: SCREEN mode%
      CASE "pset": PSET (3, 3), 1
      CASE "pset-outside": PSET (-3, 3), 1
      CASE "line": LINE (3, 3)-(40, 20), 1
      CASE "line-outside": LINE (-3, 3)-(-3, 30), 1
      CASE "box": LINE (3, 3)-(40, 20), 1, B
      CASE "filled-box": LINE (3, 3)-(40, 20), 1, BF
      CASE "box-outside": LINE (700, 3)-(800, 20), 1, BF
      CASE "circle": CIRCLE (30, 30), 9, 1
      CASE "paint": PAINT (30, 30), 1
      CASE "tile": PAINT (30, 30), "abcd"
      CASE "get": GET (0, 0)-(9, 9), image%
      CASE "put": PUT (0, 0), image%
      CASE "point": x% = POINT(3, 3)
      CASE "draw": DRAW "R5"
      CASE "blind-draw": DRAW "BR5"
      CASE "cls": CLS
      CASE "print": PRINT "a";
      CASE "scroll": PRINT STRING$(40, 13)
      CASE "view": VIEW (3, 3)-(50, 50)
      CASE "palette": PALETTE 1, 1
      CASE "pcopy": PCOPY 0, 1
    END SELECT
    PRINT #9, label$; mode%; ": "; INP(&H3C4); INP(&H3CE);
    OUT &H3C4, 2: PRINT #9, INP(&H3C5);
    FOR i% = 0 TO 8: OUT &H3CE, i%: PRINT #9, " "; HEX$(INP(&H3CF)); : NEXT i%
    PRINT #9, ""
  NEXT kind%
NEXT mode%

' The first side of this box misses the screen, so the XOR works on the second.
SCREEN 9: LINE (0, 0)-(99, 99), 3, BF
OUT &H3CE, 3: OUT &H3CF, 24: LINE (10, 10)-(50, 400), 5, B
PRINT #9, "xor-waits-for-a-stroke: "; POINT(30, 10); POINT(10, 30)

' WIDTH leaves the BIOS's attribute table in place, so colours 6 and 8 to 15 use DAC entries 20 and 56 to 63.
SCREEN 12
WIDTH 80, 60
FOR a% = 5 TO 9: PALETTE a%, 256& * (30 + a%): NEXT a%
PRINT #9, "palette-misses-bright-colours:"; Shown$(5); Shown$(6); Shown$(9)

' Programs that knew this wrote to the higher entries.
OUT &H3C8, 60: OUT &H3C9, 11: OUT &H3C9, 22: OUT &H3C9, 33
PRINT #9, "dac-60-is-colour-12:"; Shown$(12)
PALETTE: Colours "palette-after-width"
WIDTH 80, 30: Colours "thirty-rows-by-width"
WIDTH 80, 60: SCREEN 11: PALETTE 1, 5: Colours "screen-11-after-width"
WIDTH 80, 30: PALETTE 1, 5: PRINT #9, "width-in-screen-11: "; Shown$(1)
SCREEN 2: WIDTH 40: PRINT #9, "screen-1-by-width: "; Shown$(1); Shown$(2); Shown$(3)

DEF SEG = &H40
PRINT #9, "vga-bytes: "; PEEK(&H88); PEEK(&H89); PEEK(&H8A); INP(&H3C2)
SYSTEM

SUB Colours (label$)
  PRINT #9, label$; ": "; Shown$(1); Shown$(2); Shown$(3); Shown$(6); Shown$(9)
END SUB

FUNCTION Shown$ (attribute%)
  ' The red, green and blue that the monitor gets for an attribute.
  flip% = INP(&H3DA): OUT &H3C0, attribute%: entry% = INP(&H3C1)
  flip% = INP(&H3DA): OUT &H3C0, 32
  OUT &H3C7, entry%
  r% = INP(&H3C9): g% = INP(&H3C9): b% = INP(&H3C9)
  Shown$ = STR$(r%) + STR$(g%) + STR$(b%) + ";"
END FUNCTION
