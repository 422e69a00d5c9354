' Prints a running checksum of the maths functions, one line a frame. Every platform must show the same frames.
' QBasic's own last bits differ, so this has no recording.
DECLARE SUB Add (value#)
DEFDBL A-Z
DIM SHARED Sum AS LONG

SCREEN 9
FOR round% = 1 TO 150
  FOR sample% = 1 TO 4
    x = (RND + RND / 16777216#) * 20 + .001#
    y = (RND - .5#) * 30
    ' What a DOUBLE leaves of a result is the last 11 of its 64 bits.
    r = SIN(y): Add r: Add SIN(y) - r
    r = COS(y): Add r: Add COS(y) - r
    r = TAN(y): Add r: Add TAN(y) - r
    r = ATN(y): Add r: Add ATN(y) - r
    r = SQR(x): Add r: Add SQR(x) - r
    r = LOG(x): Add r: Add LOG(x) - r
    r = EXP(y): Add r: Add EXP(y) - r
    r = x ^ y: Add r: Add x ^ y - r
    r = x ^ INT(y): Add r: Add x ^ INT(y) - r
  NEXT
  WAIT &H3DA, 8, 8: WAIT &H3DA, 8
  PRINT round%; HEX$(Sum)
NEXT

SUB Add (value)
  bytes$ = MKD$(value)
  FOR i% = 1 TO 7 STEP 2
    Sum = (Sum * 113 + (CVI(MID$(bytes$, i%, 2)) AND 65535)) MOD 16777213
  NEXT
END SUB
