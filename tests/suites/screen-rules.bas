' adapter: vga
' Special cases of the screen and drawing statements. A case reports ERR, then what it left behind.
DEFINT A-Z
DECLARE SUB Tell (label$, values$)
DECLARE FUNCTION Spot$ ()
DECLARE FUNCTION Dot$ (x!, y!)
DECLARE FUNCTION Shape$ ()
DECLARE FUNCTION Lines$ (count%)
DIM SHARED code
DIM image(400), levels&(255)
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Trap

' SCREEN, then WIDTH; -1 stands for no argument.
DATA 0,40,-1, 0,-1,43, 0,80,50, 9,-1,-1, 0,80,30, 0,80,43, 9,-1,-1, 12,-1,-1, 12,-1,60, 11,-1,-1, 0,-1,-1
DATA 12,40,-1, 12,80,25, 12,80,50, 12,40,25, 13,80,-1, 13,40,43, 13,-1,-1, 0,-1,-1, 1,80,-1, 2,40,-1
DATA 8,40,-1, 7,80,43, 9,40,-1, 7,80,-1, 9,40,-1, 9,80,43, 0,-1,-1, 9,80,30, 8,0,-1, 8,80,0, 11,40,25, 2,80,43
FOR i = 1 TO 33
  READ mode, columns, rows
  SCREEN mode: WIDTH columns, rows
  Tell "width" + STR$(-i), Shape$
NEXT i

' Pages, and what a change of page resets.
SCREEN 7, , 2, 3: SCREEN 7: Tell "same-mode-keeps-pages", Shape$
SCREEN 8, , , 1: Tell "new-mode-visible-only", Shape$
SCREEN 7, , 2, 3: SCREEN 8, , 5, 5: Tell "bad-page-keeps-mode", Shape$
SCREEN 7, 1: Tell "switch-goes-to-page-0", Shape$
SCREEN 7, 256: Tell "switch-256", ""
COLOR 3: SCREEN , , 0, 1: PSET (2, 2): Tell "flip-resets-color", Dot$(2, 2)
COLOR 3: SCREEN , , 0, 1: PSET (2, 2): Tell "same-pages-keep-color", Dot$(2, 2)
WIDTH 80: PSET (2, 2): Tell "width-keeps-color", Dot$(2, 2)
SCREEN 1: PSET (2, 2): SCREEN 1, 0: Tell "switch-unchanged", Dot$(2, 2)
SCREEN 1, 1: Tell "switch-clears-screen-1", Dot$(2, 2)
PSET (2, 2): SCREEN , , 0, 0: Tell "switch-stays", Dot$(2, 2)
SCREEN 13: COLOR 40: WIDTH 80: PRINT "A": Tell "width-to-text-resets-color", STR$(SCREEN(1, 1, 1))
COLOR 20, 9: CLS 0: Tell "cls-0-in-text", STR$(SCREEN(25, 80, 1))
PRINT "A": CLS 1: Tell "cls-1-in-text", STR$(SCREEN(1, 1))
COLOR 3, 16: PRINT "A": Tell "color-bad-background", STR$(SCREEN(2, 1, 1))
COLOR 5, 1, 16: PRINT "A": Tell "color-bad-border", STR$(SCREEN(3, 1, 1))

' CLS with and without viewports.
SCREEN 9
FOR i = 0 TO 11
  VIEW: VIEW PRINT
  LINE (0, 0)-(639, 349), 5, BF
  IF i \ 4 = 1 THEN VIEW PRINT 3 TO 5
  IF i \ 4 = 2 THEN VIEW (0, 20)-(50, 50)
  LOCATE 4, 4: PSET (5, 5)
  CLS i MOD 4 - 1
  after$ = Spot$ + STR$(CSRLIN)
  VIEW
  Tell "cls" + STR$(-i), after$ + Dot$(0, 0) + Dot$(0, 30) + Dot$(0, 100) + Dot$(0, 345)
NEXT i

' Colours.
COLOR 3, 64: PSET (2, 2): Tell "color-bad-background-9", Dot$(2, 2)
COLOR 6, 1, 1: PSET (2, 2): Tell "color-border-9", Dot$(2, 2)
PALETTE 257, 5: PALETTE 2, 63: Tell "palette-low-byte", Lines$(4)
PALETTE 1, 65537: Tell "palette-long", ""
PALETTE 1, -2: Tell "palette-minus-2", ""
SCREEN 7: COLOR 4, 9: PALETTE 1, 14: Tell "palette-7", Lines$(2)
PSET (2, 2), -1: LINE (3, 3)-(3, 3), -1: Tell "colour-minus-1", Dot$(2, 2) + Dot$(3, 3)
SCREEN 1: Tell "palette-1", Lines$(4)
COLOR 255, 255: Tell "color-1-255", Lines$(4)
COLOR , 1, 0: Tell "color-1-third", Lines$(4)
COLOR 256: Tell "color-1-256", ""
SCREEN 12: COLOR 1, 0: Tell "color-12-background", ""
PALETTE 1, 64: Tell "palette-12-bad-level", ""
PALETTE USING image(0): Tell "palette-12-integers", ""
SCREEN 13: PALETTE USING levels&(1): Tell "palette-13-short", ""

' DRAW's grammar.
DATA "R", "R;R 2;;R", "R 1 0", "R1.5", "R+5", "R-", "R-R", "R--2", "R99999", "R123456", "R10000;", "R000001", "S4 R9000", "R9000"
DATA "M5,-5", "M+5,5", "M5;5", "M,5", "M5,", "M+,5", "M2;,1", "M2,R", "M2,-R", "M+-2,1", "R5,R5", ";R", "B;R", "N C3 R5"
DATA "NM5,5", "C", "CR", "SR", "AR", "TA", "TAR", "T A 90 R9", "T5", "TA-361", "TA30 A1 R100", "P1", "P1,", "X", "R="
DATA "TA30 R1R1R1R1R1R1", "S7 M-3,-3", "TA360 R9000 U9000", "A2 S255 R200"
FOR i = 1 TO 47
  READ commands$
  CLS : DRAW commands$
  Tell "draw" + STR$(-i), Spot$
NEXT i
far! = 40000: CLS : DRAW "R=" + VARPTR$(far!): Tell "draw-variable-wraps", Spot$
DRAW "X" + VARPTR$(far!): Tell "draw-x-number", ""
DRAW "N": DRAW "R5": Tell "draw-prefix-ends", Spot$
DRAW "S8TA45": WINDOW: DRAW "BM9,9R10": Tell "window-keeps-turn", Spot$
VIEW: DRAW "BM9,9R10": Tell "view-resets-turn", Spot$
PSET (-1, -1), 8: PAINT (-1, -1), 6: COLOR 5: DRAW "BM9,9R1": Tell "draw-takes-last-colour", Dot$(9, 9)

' WINDOW, the pen and images.
WINDOW (0, 0)-(10, 10)
PSET (1, 1): DRAW "R50": Tell "draw-leaves-world-pen", Spot$
LINE -STEP(0, 0): Tell "step-from-world-pen", Spot$
PSET (1E+09, 1): Tell "world-overflow", Spot$
CIRCLE (5, 5), 2000: Tell "world-radius-overflow", ""
GET (2, 2)-(3, 3), image: PUT (5, .5), image: Tell "put-upwards", Spot$
PUT (5, 9.5), image: Tell "put-upwards-over-top", ""
SCREEN 7: PSET (1, 1): Tell "new-mode-ends-window", Spot$
PSET (2.5# + .0000000001#, 16777217): Tell "coordinates-are-single", Spot$
VIEW (10, 10)-(50, 65586): Tell "view-overflow", ""
LINE (0, 0)-(319, 199), 5, BF
GET (318, 199)-(325, 199), image: Tell "get-past-the-page", STR$(image(2))
GET (330, 5)-(335, 5), image: Tell "get-past-the-row", STR$(image(2))
SCREEN 1: image(0) = 5: image(1) = 1: image(2) = -1
PUT (0, 0), image, PSET: Tell "put-half-a-pixel", Dot$(1, 0) + Dot$(2, 0)

' Boxes beyond the left and the top, and PAINT's scans at edges.
SCREEN 7: LINE (-50, 20)-(-10, 40), 1, BF: LINE (20, -50)-(40, -10), 2, BF
Tell "box-squeezed-onto-edge", Dot$(0, 30) + Dot$(30, 0) + Dot$(1, 30)
CLS : LINE (0, 20)-(318, 20), 1: LINE (100, 20)-(100, 29), 1: PAINT (5, 25), 1
Tell "paint-turns-back-at-last-column", Dot$(200, 25) + Dot$(200, 10)
CLS : LINE (7, 0)-(60, 2), 2, B: LINE (24, 1)-(30, 1), 1: PAINT (30, 1), 1, 2
Tell "paint-sees-one-cell-leftwards", Dot$(10, 1) + Dot$(40, 1)
SCREEN 11: VIEW SCREEN (3, 0)-(61, 4): LINE (8, 0)-(40, 2), 1, B: PAINT (30, 1), 1
Tell "paint-masks-like-viewport", Dot$(10, 1) + Dot$(11, 1)

' A program's own map mask or XOR, and what a statement leaves of it.
FOR i = 0 TO 13
  SCREEN 0: SCREEN 12
  LINE (0, 0)-(20, 20), 6, BF: GET (0, 0)-(9, 9), image
  IF i AND 1 THEN OUT &H3CE, 3: OUT &H3CF, 24 ELSE OUT &H3C4, 2: OUT &H3C5, 1
  SELECT CASE i \ 2
    CASE 0: PSET (0, 0), 11
    CASE 1: LINE (0, 0)-(9, 9), 11
    CASE 2: LINE (0, 0)-(9, 9), 11, BF
    CASE 3: CIRCLE (0, 5), 5, 11
    CASE 4: PAINT (0, 0), 11, 0
    CASE 5: PUT (0, 0), image, PRESET
    CASE 6: CLS
  END SELECT
  PSET (1, 0), 11
  Tell "registers" + STR$(-i), Dot$(0, 0) + Dot$(1, 0)
NEXT i

' Bad tiles come last, since one spoils QBasic's next PAINT.
SCREEN 13: PAINT (1, 1), STRING$(65, 1), 1: Tell "tile-65-rows", ""
SCREEN 7: PAINT (1, 1), STRING$(256, 1), 1: Tell "tile-256-bytes", ""
PAINT (-1, 1), "": Tell "empty-tile-off-screen", ""
PAINT (1, 1), "a", 1, "": Tell "empty-background", ""
CLOSE
SYSTEM

Trap:
  code = ERR
RESUME NEXT

SUB Tell (label$, values$)
  PRINT #9, label$; ":"; STR$(code); values$
  code = 0
END SUB

FUNCTION Spot$
  Spot$ = STR$(POINT(0)) + STR$(POINT(1)) + STR$(POINT(2)) + STR$(POINT(3))
END FUNCTION

FUNCTION Dot$ (x!, y!)
  Dot$ = STR$(POINT(x!, y!))
END FUNCTION

' The BIOS's mode, columns, last row and visible page.
FUNCTION Shape$
  DEF SEG = &H40
  Shape$ = STR$(PEEK(&H49)) + STR$(PEEK(&H4A)) + STR$(PEEK(&H84)) + STR$(PEEK(&H62))
END FUNCTION

' The first few palette registers.
FUNCTION Lines$ (count)
  FOR index = 0 TO count - 1
    status = INP(&H3DA): OUT &H3C0, 32 + index
    text$ = text$ + " " + HEX$(INP(&H3C1))
  NEXT index
  status = INP(&H3DA)
  Lines$ = text$
END FUNCTION
