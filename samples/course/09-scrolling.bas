' Lesson 9: the town stays where it is in memory. The card is told where to start reading.
DEFINT A-Z
CONST RowBytes = 120  ' three screens wide
SCREEN 7
PALETTE 3, 14
OUT &H3D4, &H13  ' the length of a row in memory, in words
OUT &H3D5, RowBytes \ 2

' LINE and PSET know only 320 pixels, so the town is POKEd.
DEF SEG = &HA000
FOR star = 1 TO 250
  POKE INT(RND * 130 * RowBytes), 2 ^ (star AND 7)
NEXT
FOR plot = 0 TO RowBytes - 5 STEP 5
  floors = 4 + INT(RND * 14)
  Tower plot, 200 - floors * 8, 3 + INT(RND * 2)
NEXT

speed = 1
WHILE INKEY$ = ""
  x = x + speed
  IF x <= 0 OR x >= RowBytes * 8 - 320 THEN speed = -speed
  WAIT &H3DA, 8, 8
  OUT &H3D4, &HD  ' the start address moves by 8 pixels, from the next retrace on
  OUT &H3D5, x \ 8
  WAIT &H3DA, 8
  OUT &H3C0, &H33  ' panning moves by 0 to 7 more, at once
  OUT &H3C0, x AND 7
WEND

' The wall is plane 0, and lit windows are plane 1.
SUB Tower (left, top, bytes)
  OUT &H3C4, 2
  FOR column = left TO left + bytes - 1
    FOR y = top TO 199
      OUT &H3C5, 15
      POKE y * RowBytes + column, 0
      OUT &H3C5, 1
      POKE y * RowBytes + column, 255
      IF (y - top) MOD 8 = 0 THEN lit = RND < .5
      OUT &H3C5, 2
      IF lit AND (y - top) MOD 8 > 3 THEN POKE y * RowBytes + column, &H3C
    NEXT
  NEXT
END SUB
