' adapter: ega
' Bytes and bits of the PC that old programs poll, the codes in the key buffer, and the mouse driver's vector.
DECLARE SUB Ticks (count%)
DECLARE FUNCTION Typed$ (ascii%, scan%)
DECLARE FUNCTION Kept$ (ascii%, scan%, way%)
OPEN "RESULT.TXT" FOR OUTPUT AS #9

' The tick counts the diskette motor's byte down, which makes it a ready timer.
Ticks 1
DEF SEG = &H40: POKE &H40, 30
Ticks 12
DEF SEG = &H40
PRINT #9, "motor-byte-counts-down: "; PEEK(&H40)

' 9 is an EGA with an enhanced colour monitor.
PRINT #9, "ega-switches: "; PEEK(&H88) AND 15

' The retrace interrupt's flag: cleared through CRTC 11h, set by the next retrace.
SCREEN 9
WAIT &H3DA, 8: WAIT &H3DA, 8, 8
OUT &H3D4, &H11: OUT &H3D5, &HB
before% = INP(&H3C2) AND 128
OUT &H3D5, &H1B
WAIT &H3DA, 8: WAIT &H3DA, 8, 8
PRINT #9, "retrace-interrupt-flag: "; before%; INP(&H3C2) AND 128
OUT &H3D5, &H2B
PRINT #9, "flag-for-each-setting: ";
FOR i% = 1 TO 8
  WAIT &H3DA, 8: WAIT &H3DA, 8, 8
  OUT &H3D4, &H11: OUT &H3D5, 16 * VAL(MID$("01230313", i%, 1)) + 11
  PRINT #9, INP(&H3C2) \ 128;
  WAIT &H3DA, 8: WAIT &H3DA, 8, 8
  PRINT #9, INP(&H3C2) \ 128;
NEXT i%
PRINT #9, ""
OUT &H3D5, &H2B
PRINT #9, "switches-by-port: ";
FOR i% = 0 TO 3: OUT &H3C2, &HA3 + 4 * i%: PRINT #9, INP(&H3C2); : NEXT i%
PRINT #9, ""

SCREEN 2: DEF SEG = &H40: PRINT #9, "cga-registers: "; PEEK(&H65); PEEK(&H66);
SCREEN 0: PRINT #9, PEEK(&H65); PEEK(&H66)
Ticks 1
DEF SEG = &H40: POKE &H3F, 255: POKE &H40, 3
Ticks 5
DEF SEG = &H40: PRINT #9, "motor-stops: "; PEEK(&H3F); PEEK(&H40)

' INKEY$ drops the codes that only a 101-key keyboard's BIOS makes, and a few characters.
PRINT #9, "ctrl-up-and-down:"; Typed$(224, 141); Typed$(224, 145)
PRINT #9, "alt-backspace-and-comma:"; Typed$(0, 14); Typed$(0, 51)
PRINT #9, "character-253:"; Typed$(252, 0); Typed$(253, 0)
OPEN "KYBD:" FOR INPUT AS #1
FOR way% = 1 TO 3
  text$ = Kept$(0, -1, way%): PRINT #9, "extended"; way%; ": "; text$
  text$ = Kept$(&HE0, -1, way%): PRINT #9, "marked-e0"; way%; ": "; text$
  text$ = Kept$(&HF0, -1, way%): PRINT #9, "marked-f0"; way%; ": "; text$
  text$ = Kept$(-1, 0, way%): PRINT #9, "characters"; way%; ": "; text$
NEXT way%
DEF SEG = &H40: POKE &H1A, 30
FOR i% = 0 TO 4: POKE 30 + 2 * i%, ASC(MID$("a" + CHR$(253) + CHR$(240) + "b" + CHR$(13), i% + 1)): POKE 31 + 2 * i%, 0: NEXT i%
POKE &H1C, 40
LINE INPUT text$
PRINT #9, "line-input-drops-them-too: "; text$

' The old way to the mouse: find the driver by its vector, and call it two bytes on.
DEF SEG = 0
segment& = PEEK(206) + 256& * PEEK(207): offset& = PEEK(204) + 256& * PEEK(205)
DEF SEG = segment&
IF PEEK(offset&) = 207 THEN PRINT #9, "driver-is-there: no": SYSTEM
job% = 0: CALL ABSOLUTE(job%, buttons%, x%, y%, offset& + 2)
PRINT #9, "reset-by-basic-entry: "; job%
job% = 4: x% = 160: y% = 80: CALL ABSOLUTE(job%, buttons%, x%, y%, offset& + 2)
job% = 3: x% = 0: y% = 0: CALL ABSOLUTE(job%, buttons%, x%, y%, offset& + 2)
PRINT #9, "position-by-basic-entry: "; x%; y%
job% = 7: x% = 200: y% = 400: CALL ABSOLUTE(job%, buttons%, x%, y%, offset& + 2)
job% = 4: x% = 600: y% = 80: CALL ABSOLUTE(job%, buttons%, x%, y%, offset& + 2)
job% = 3: buttons% = 9: CALL ABSOLUTE(job%, buttons%, x%, y%, offset& + 2)
PRINT #9, "range-by-basic-entry: "; job%; buttons%; x%; y%
SYSTEM

FUNCTION Kept$ (ascii%, scan%, way%)
  ' Tries all values for the argument that is -1, by INKEY$, INPUT$ or KYBD:. Lists those at which the first byte changes.
  before% = -3
  FOR code% = 1 TO 255
    IF code% <> 26 AND (ascii% >= 0 OR code% <> 3) THEN
      DEF SEG = &H40
      POKE &H1A, 30: POKE 30, code%: POKE 31, code%: POKE 32, 1: POKE 33, 30: POKE 34, 13: POKE 35, 28: POKE &H1C, 36
      IF ascii% < 0 THEN POKE 31, scan% ELSE POKE 30, ascii%
      got$ = ""
      DO
        IF way% = 1 THEN got$ = got$ + INKEY$ ELSE IF way% = 2 THEN got$ = got$ + INPUT$(1) ELSE got$ = got$ + INPUT$(1, 1)
      LOOP UNTIL RIGHT$(got$, 2) = CHR$(1) + CHR$(13)
      IF LEN(got$) = 2 THEN first% = -1 ELSE IF ASC(got$) = code% THEN first% = -2 ELSE first% = ASC(got$)
      IF first% <> before% THEN runs$ = runs$ + STR$(code%) + "=" + MID$("same lost ", 11 + 5 * first% * -(first% < 0), 4)
      IF first% <> before% AND first% >= 0 THEN runs$ = runs$ + LTRIM$(STR$(first%))
      before% = first%
    END IF
  NEXT code%
  Kept$ = runs$
END FUNCTION

FUNCTION Typed$ (ascii%, scan%)
  ' Puts one key into the BIOS buffer, and lists the codes that INKEY$ makes of it.
  DEF SEG = &H40
  POKE &H1A, 30: POKE &H1C, 30: POKE 30, ascii%: POKE 31, scan%: POKE &H1C, 32
  DEF SEG
  k$ = INKEY$
  FOR i% = 1 TO LEN(k$): codes$ = codes$ + STR$(ASC(MID$(k$, i%))): NEXT i%
  IF k$ = "" THEN codes$ = " none"
  Typed$ = codes$ + ";"
END FUNCTION

SUB Ticks (count%)
  ' Waits for so many changes of the BIOS tick.
  DEF SEG = &H40
  FOR i% = 1 TO count%
    was% = PEEK(&H6C)
    DO WHILE PEEK(&H6C) = was%: LOOP
  NEXT i%
  DEF SEG
END SUB
