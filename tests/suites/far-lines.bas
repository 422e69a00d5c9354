' adapter: vga
' Lines whose ends lie far off the screen.
DECLARE SUB Snap (label$, mode%)
DECLARE FUNCTION Far% (size%)
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO failed
SCREEN 12

' A line more than 32,767 pixels tall is not drawn, and is no error.
LINE (250, -21000)-(252, 19000), 15
PRINT #9, "tall-line-vanishes: "; fault%; POINT(251, 200)

' So the graph of a function with a pole has no upright stroke through it.
CLS
WINDOW (-3, -5)-(3, 5)
PSET (-3, 0), 0
FOR i% = -20 TO 19
  x! = (i% + .5) * .15
  LINE -(x!, .15 / (x! * x! * x!)), 10
NEXT i%
Snap "pole-has-no-upright", 12

' A long diagonal is an Overflow well short of 18,000 pixels.
CLS
fault% = 0
LINE (0, 0)-(13100, 13000), 15
PRINT #9, "long-diagonal-overflows: "; fault%; POINT(0, 0)

' Random lines, styled boxes and DRAW's moves, with the error of each. The seed avoids the few on which QBasic hangs.
WINDOW
RANDOMIZE 1
FOR batch% = 1 TO 12
  IF batch% MOD 2 THEN mode% = 1 ELSE mode% = 7
  SCREEN mode%: CLS
  IF batch% MOD 3 = 0 THEN VIEW SCREEN (40, 30)-(250, 170)
  faults$ = ""
  FOR i% = 1 TO 60
    x1% = Far%(320): y1% = Far%(200): x2% = Far%(320): y2% = Far%(200)
    ' Every other one passes through the screen.
    IF i% MOD 2 THEN x2% = 300 * RND - x1%: y2% = 200 * RND - y1%
    fault% = 0
    SELECT CASE i% MOD 7
      CASE 0: LINE (x1%, y1%)-(x2%, y2%), 1 + i% MOD 3, B, &HF3A1
      CASE 1: PSET (x1%, y1%), 2: DRAW "M=" + VARPTR$(x2%) + ",=" + VARPTR$(y2%)
      CASE ELSE: LINE (x1%, y1%)-(x2%, y2%), 1 + i% MOD 3
    END SELECT
    faults$ = faults$ + HEX$(fault%)
  NEXT i%
  PRINT #9, "errors"; batch%; ": "; faults$
  Snap "lines" + STR$(batch%), mode%
NEXT batch%

' An arc's spokes are lines too.
SCREEN 2: faults$ = ""
FOR i% = 1 TO 12
  fault% = 0: CIRCLE (300, 100), 2700 * i%, 1, -.5 * i%, -6.2 + .5 * i%, 1
  faults$ = faults$ + HEX$(fault%)
NEXT i%
PRINT #9, "spoke-errors: "; faults$
Snap "spokes", 2
SYSTEM

failed: fault% = ERR: RESUME NEXT

FUNCTION Far% (size%)
  IF RND < .25 THEN Far% = RND * size% ELSE Far% = (2 * RND - 1) * 32000 * SQR(RND)
END FUNCTION

SUB Snap (label$, mode%) STATIC
  ' Reports a checksum of the active page. With PICTURES set, also saves it.
  DIM band%(8003)
  bits% = 1: planes% = 4: wide% = 640: high% = 200
  SELECT CASE mode%
    CASE 1: wide% = 320: bits% = 2: planes% = 1
    CASE 2: planes% = 1
    CASE 7: wide% = 320
    CASE 9: high% = 350
    CASE 10: high% = 350: planes% = 2
    CASE 11: high% = 480: planes% = 1
    CASE 12: high% = 480
    CASE 13: wide% = 320: bits% = 8: planes% = 1
  END SELECT
  band%(0) = bits%: band%(1) = planes%
  words% = (wide% \ 16) * bits% * planes%
  count% = count% + 1
  sum& = 1
  WINDOW
  VIEW
  FOR top% = 0 TO high% - 1 STEP 50
    bottom% = top% + 49
    IF bottom% >= high% THEN bottom% = high% - 1
    GET (0, top%)-(wide% - 1, bottom%), band%(2)
    last% = 3 + words% * (bottom% - top% + 1)
    FOR i% = 4 TO last%
      sum& = (sum& * 113 + (band%(i%) AND 65535)) MOD 16777213
    NEXT i%
    IF ENVIRON$("PICTURES") <> "" THEN
      DEF SEG = VARSEG(band%(0))
      BSAVE "P" + LTRIM$(STR$(count%)) + "." + LTRIM$(STR$(top%)), VARPTR(band%(0)), 2 * last% + 2
      DEF SEG
    END IF
  NEXT top%
  PRINT #9, label$; ": picture "; HEX$(sum&)
END SUB
