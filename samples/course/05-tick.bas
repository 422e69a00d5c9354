' Lesson 5: TIMER stands still for 55 ms, and then jumps.
DEFINT A-S, U-Z
SCREEN 7

WHILE INKEY$ = ""
  CLS
  PRINT "TIMER, loop by loop"
  t0 = TIMER
  FOR n = 0 TO 63
    t = TIMER - t0
    IF t < 0 THEN t = t + 86400  ' past midnight
    LINE (x, 16)-STEP(15, 12), 0, BF
    x = t * 280
    LINE (x, 16)-STEP(15, 12), 12, BF
    LINE (n * 5, 199)-STEP(3, -t * 140), 12, BF
    FOR work = 1 TO 3500: NEXT  ' stands for the rest of a game
  NEXT
WEND
