' Lesson 13: every brick of this wall should be dark red. Find out why some are not.
DEFINT A-Z
SCREEN 7
COLOR 15, 3
colour = 4

FOR row = 0 TO 11
  FOR column = 0 TO 10
    x = 32 * column - 16 * (row AND 1)
    y = 187 - 14 * row
    Brick x, y, colour
    IF row = 7 AND column = 4 THEN Glint x, y, colour
  NEXT
NEXT
SLEEP

SUB Brick (x, y, fill)
  LINE (x, y)-STEP(32, 14), 7, B
  LINE (x + 1, y + 1)-STEP(30, 12), fill, BF
  FOR frame = 1 TO 2: WAIT &H3DA, 8, 8: WAIT &H3DA, 8: NEXT
END SUB

' The sun catches the edge of one brick.
SUB Glint (x, y, shade)
  shade = shade + 8
  LINE (x + 2, y + 2)-STEP(12, 0), shade
END SUB
