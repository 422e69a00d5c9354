' Lesson 1: a pixel's colour is four bits, one in each plane.
DEFINT A-Z
SCREEN 7
DEF SEG = &HA000

' Four boxes, each written to one plane only.
Fill 0, 11, 12, 26, 179
Fill 1, 19, 20, 34, 187
Fill 2, 1, 68, 36, 131
Fill 3, 3, 100, 38, 163
OUT &H3C4, 2
OUT &H3C5, 15

' Read back the colours that they add up to.
FOR row = 7 TO 19 STEP 4
  FOR column = 7 TO 31 STEP 8
    LOCATE row, column
    PRINT USING "##"; POINT(column * 8, row * 8);
  NEXT
NEXT
END

' Sets every bit of one plane in a box. Left and right count bytes of 8 pixels.
SUB Fill (plane, left, top, right, bottom)
  OUT &H3C4, 2  ' the map mask says which planes a write reaches
  OUT &H3C5, 2 ^ plane
  FOR y = top TO bottom
    FOR x = left TO right
      POKE y * 40 + x, 255
    NEXT
  NEXT
END SUB
