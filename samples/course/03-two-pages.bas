' Lesson 3: drawing on one page while the monitor shows the other.
DEFINT A-Z
SCREEN 7
COLOR 15, 9

WHILE INKEY$ = ""
  drift = (drift + 1) MOD 220
  SCREEN , , page, 1 - page
  CLS
  Balloon 50 + drift, 80
  FOR work = 1 TO 1400: NEXT  ' stands for the rest of a game
  SCREEN , , , page  ' only asks; the card flips at the next retrace
  page = 1 - page
WEND

SUB Balloon (x, y)
  FOR stripe = 0 TO 3
    colour = 4 + 10 * (stripe AND 1)
    CIRCLE (x, y), 40, colour, , , 7 / (7 - 2 * stripe)
    PAINT (x, y), colour
  NEXT
  LINE (x - 24, y + 33)-(x - 8, y + 58), 15
  LINE (x + 24, y + 33)-(x + 8, y + 58), 15
  LINE (x - 9, y + 58)-(x + 9, y + 70), 6, BF
END SUB
