' Lesson 6: a weighted mean of the last readings turns TIMER's stairs into a ramp.
DECLARE FUNCTION LowPass! (reading!)
DEFINT A-Z
CONST N = 16
DIM SHARED readings!(1 TO N)  ' the newest is last
SCREEN 7

WHILE INKEY$ = ""
  CLS
  PRINT "TIMER (red) and the filter (green)"
  ERASE readings!
  start! = TIMER
  FOR bar = 0 TO 63
    raw! = TIMER - start!
    IF raw! < 0 THEN raw! = raw! + 86400  ' past midnight
    smooth! = LowPass!(raw!)
    MoveBox rawX, 16, raw!, 12
    MoveBox smoothX, 32, smooth!, 10
    LINE (bar * 5, 199)-STEP(3, -raw! * 140), 12, BF
    LINE (bar * 5, 199)-STEP(3, -smooth! * 140), 10, BF
    FOR work = 1 TO 2800: NEXT  ' stands for the rest of a game
  NEXT
WEND

' The oldest reading counts once, the next twice, and the newest N times.
FUNCTION LowPass! (reading!)
  FOR i = 1 TO N
    IF i < N THEN readings!(i) = readings!(i + 1) ELSE readings!(i) = reading!
    sum! = sum! + i * readings!(i)
  NEXT
  LowPass! = sum! / (N / 2 * (N + 1))
END FUNCTION

SUB MoveBox (x, y, seconds!, colour)
  LINE (x, y)-STEP(15, 12), 0, BF
  x = seconds! * 280
  LINE (x, y)-STEP(15, 12), colour, BF
END SUB
