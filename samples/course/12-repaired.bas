' Lesson 12, repaired: the tank is drawn out of sight, and the beam sets the pace.
DEFINT A-Z
SCREEN 7
SCREEN , , 1, 0
COLOR 15, 1

WHILE INKEY$ = ""
  swum! = swum! + 1
  CLS
  Tank swum!
  WAIT &H3DA, 8, 8: WAIT &H3DA, 8
  PCOPY 1, 0
WEND

SUB Tank (swum!)
  LINE (0, 185)-(319, 199), 6, BF
  FOR n = 0 TO 2
    Fish (INT(swum! * (1 + n / 3)) + 120 * n) MOD 380 - 30, 40 + 50 * n, 12 + n
  NEXT
END SUB

SUB Fish (x, y, colour)
  CIRCLE (x, y), 16, colour, , , .5
  PAINT (x, y), colour
  FOR fin = -6 TO 6 STEP 3
    LINE (x - 15, y)-(x - 26, y + fin), colour
  NEXT
  LINE (x + 7, y - 3)-STEP(2, 2), 0, BF
END SUB
