' Lesson 7: a bar that is moved while the beam draws it tears.
' Space turns the wait for retrace on and off.
DEFINT A-Z
SCREEN 7
LINE (0, 24)-STEP(63, 175), 11, BF
ShowMode waiting

DO
  FOR work = 1 TO 2000: NEXT  ' stands for the rest of a game
  IF waiting THEN
    WAIT &H3DA, 8, 8  ' until any retrace has ended
    WAIT &H3DA, 8     ' until the next one begins
  END IF
  MoveBar x
  pressed$ = INKEY$
  IF pressed$ = " " THEN
    waiting = NOT waiting
    ShowMode waiting
  END IF
LOOP WHILE pressed$ = "" OR pressed$ = " "

' One byte in each row is erased behind the bar, and one is drawn ahead of it.
SUB MoveBar (x)
  LINE (x, 24)-STEP(7, 175), 0, BF
  LINE ((x + 64) MOD 320, 24)-STEP(7, 175), 11, BF
  x = (x + 8) MOD 320
END SUB

SUB ShowMode (waiting)
  IF waiting THEN mode$ = "Waiting for retrace." ELSE mode$ = "Not waiting.        "
  LOCATE 1, 1
  PRINT mode$; " Space changes that"
END SUB
