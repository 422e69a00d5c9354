' Lesson 4: a backdrop that is drawn once and copied, and four pages in a ring.
DEFINT A-Z
CONST Pages = 4
CONST Backdrop = 7
SCREEN 7, , Backdrop, Backdrop
COLOR 15, 9
Landscape

shown = Backdrop
WHILE INKEY$ = ""
  drift = (drift + 1) MOD 220
  PCOPY Backdrop, page
  SCREEN , , page, shown
  Balloon 50 + drift, 80
  SCREEN , , , page
  shown = page
  page = (page + 1) MOD Pages
WEND

SUB Landscape
  CIRCLE (270, 35), 18, 14
  PAINT (270, 35), 14
  Mountain 215, 95, 7
  Mountain 70, 80, 8
  Mountain 320, 55, 8
  LINE (0, 170)-(319, 199), 2, BF
END SUB

SUB Mountain (peak, height, rock)
  FOR y = 0 TO height
    half = y * 3 / 2 + 3 * SIN(y / 4) * y / height
    IF height - y > 62 THEN colour = 15 ELSE colour = rock
    LINE (peak - half, 170 - height + y)-STEP(2 * half, 0), colour
  NEXT
END SUB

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
