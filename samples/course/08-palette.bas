' Lesson 8: the picture is drawn once. Only the meaning of its colour numbers moves.
DEFINT A-Z
DIM wheel(14)
DATA 36, 52, 38, 54, 22, 18, 26, 27, 43, 25, 9, 41, 45, 37, 44
FOR i = 0 TO 14
  READ wheel(i)
NEXT

SCREEN 9
FOR ring = 0 TO 29
  radius = 440 * .88 ^ ring
  x = 320 + (440 - radius) / 4
  y = 175 - (440 - radius) / 12
  CIRCLE (x, y), radius, 1 + ring MOD 15
  PAINT (x, y), 1 + ring MOD 15
NEXT

WHILE INKEY$ = ""
  FOR frame = 1 TO 3
    WAIT &H3DA, 8, 8
    WAIT &H3DA, 8
  NEXT
  turn = (turn + 1) MOD 15
  FOR i = 0 TO 14
    PALETTE 1 + i, wheel((i + turn) MOD 15)
  NEXT
WEND
