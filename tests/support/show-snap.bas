' Shows a picture that a suite's Snap saved in bands of 50 rows. The environment says which, and how many.
' A band is the bits and planes of a pixel, then what GET stored.
DEFINT A-Z
DIM band(8003)
file$ = "P" + ENVIRON$("SNAP") + "."
bands = VAL(ENVIRON$("BANDS"))
DEF SEG = VARSEG(band(0))
FOR top = 0 TO 50 * (bands - 1) STEP 50
  BLOAD file$ + LTRIM$(STR$(top)), VARPTR(band(0))
  IF top = 0 THEN
    mode = 8
    IF band(2) = 320 THEN mode = 7
    IF bands = 7 THEN mode = 9
    IF bands = 10 THEN mode = 12
    IF band(1) = 1 THEN IF bands = 10 THEN mode = 11 ELSE mode = 2
    IF band(0) = 2 THEN mode = 1
    IF band(0) = 8 THEN mode = 13
    SCREEN mode
  END IF
  PUT (0, top), band(2), PSET
NEXT
