' The 55 ms experiment. Left: planets placed by TIMER.
' Right: by a filter over its last n readings.
' Below: how far each clock moved in each loop.
' Type a number and Enter to set n. Esc ends.
DEFINT A-Z
DECLARE FUNCTION Filtered! (reading!)
DECLARE SUB DrawSystem (cx, t!, colour)
DECLARE SUB PlotStep (x, seconds!, colour)
DECLARE SUB SetN (wanted)
CONST Pi! = 3.141593, MostN = 256, Backdrop = 4
CONST Zero = 196, Left = 32, Wide = 124, PixelsASecond = 640
DIM SHARED readings!(MostN - 1), newest, n, sum#, weighted#

SCREEN 7, , Backdrop, 0
COLOR 12: LOCATE 2, 10: PRINT "TIMER"
COLOR 7: LOCATE 18, 1: PRINT "ms": LOCATE 21, 1: PRINT "55": LOCATE 25, 2: PRINT "0";
FOR side = 0 TO 1
  CIRCLE (Left + 62 + 156 * side, 70), 48, 8, , , 5 / 6
NEXT
start! = TIMER
SetN 32

DO
  raw! = TIMER - start!
  IF raw! < 0 THEN raw! = raw! + 86400  ' past midnight
  smooth! = Filtered!(raw!)

  SCREEN , , Backdrop, page
  PlotStep Left + column, raw! - lastRaw!, 12
  PlotStep Left + 156 + column, smooth! - lastSmooth!, 10
  lastRaw! = raw!: lastSmooth! = smooth!
  column = (column + 2) MOD Wide

  DO
    k$ = INKEY$
    IF k$ >= "0" AND k$ <= "9" THEN typed$ = RIGHT$(typed$ + k$, 3)
    IF k$ = CHR$(13) THEN SetN VAL(typed$): typed$ = ""
  LOOP UNTIL k$ = "" OR k$ = CHR$(27)

  shown = page: page = (page + 1) AND 3
  PCOPY Backdrop, page
  SCREEN , , page, shown
  DrawSystem Left + 62, raw!, 12
  DrawSystem Left + 218, smooth!, 10
  SCREEN , , page, page
LOOP UNTIL k$ = CHR$(27)

SUB DrawSystem (cx, t!, colour)
  FOR planet = 0 TO 2
    angle! = (t! / 3 + planet / 3) * 2 * Pi!
    x = cx + 48 * COS(angle!): y = 70 + 40 * SIN(angle!)
    CIRCLE (x, y), 12, 9 + 2 * planet, , , 5 / 6
    PAINT (x, y + 1), 9 + 2 * planet
  NEXT
  FOR corner = 0 TO 10
    angle! = (corner / 10 - t! / 4) * 2 * Pi!
    reach = 28 - 16 * (corner AND 1)
    x = cx + reach * COS(angle!): y = 70 + reach * 5 / 6 * SIN(angle!)
    IF corner = 0 THEN PSET (x, y), colour ELSE LINE -(x, y), colour
  NEXT
  PAINT (cx, 70), 14, colour
END SUB

' The newest reading counts n times, the one before n - 1 times, and so on.
FUNCTION Filtered! (reading!)
  weighted# = weighted# + n * CDBL(reading!) - sum#
  sum# = sum# + reading! - readings!((newest + 1 - n) AND (MostN - 1))
  newest = (newest + 1) AND (MostN - 1)
  readings!(newest) = reading!
  Filtered! = weighted# / (n / 2 * (n + 1))
END FUNCTION

SUB PlotStep (x, seconds!, colour)
  high! = seconds! * PixelsASecond
  IF high! > 70 THEN high! = 70 ELSE IF high! < 0 THEN high! = 0
  LINE (x, Zero - 70)-(x + 5, Zero), 0, BF
  PSET (x, Zero - .055 * PixelsASecond), 7
  LINE (x, Zero)-(x, Zero - high!), colour
END SUB

SUB SetN (wanted)
  IF wanted < 1 OR wanted > MostN THEN EXIT SUB
  n = wanted: sum# = 0: weighted# = 0
  FOR age = 0 TO n - 1
    reading# = readings!((newest - age) AND (MostN - 1))
    sum# = sum# + reading#: weighted# = weighted# + (n - age) * reading#
  NEXT
  COLOR 10: LOCATE 2, 25: PRINT "Filter, n ="; STR$(n); " ";
END SUB
