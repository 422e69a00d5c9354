' adapter: vga
' What CLEAR, RUN, RUN "file" and CHAIN reset. The length of a file keeps count, since no variable survives them.
DECLARE SUB Say (text$)
DECLARE SUB Wipe ()
DECLARE SUB Arrange (setting%)
DECLARE SUB Describe (label$)
DECLARE FUNCTION Shown$ (attribute%)
DECLARE FUNCTION Bios% (offset%)
DECLARE FUNCTION Rounds% (file$, mark$)
DECLARE FUNCTION Highest% (channel%)
DIM SHARED fault%
DEF FNwipe
  CLEAR
END DEF
round% = Rounds%("ROUND.DAT", "*")

' "Play again?" by RUN: the program's own SCREEN is then a change of mode.
IF round% = 0 THEN
  SCREEN 13
  LINE (30, 30)-(90, 70), 44, BF
  PALETTE 2, 17
  COLOR 12
  LOCATE 14, 6
  RUN
ELSEIF round% = 1 THEN
  SCREEN 13
  Say "run-clears-the-picture: " + STR$(POINT(50, 50))
  Say "run-restores-the-palette:" + Shown$(2)
  PSET (200, 150)
  Say "run-resets-colour-and-cursor: " + STR$(POINT(200, 150)) + STR$(CSRLIN)
  SCREEN 9
  VIEW (200, 80)-(420, 260)
  WINDOW (-1, -1)-(1, 1)
  RUN
END IF
SCREEN 9
PSET (17, 23), 5
Say "run-ends-view-and-window: " + STR$(POINT(0)) + STR$(POINT(1)) + STR$(POINT(17, 23))

' RUN with a line number does the same.
SCREEN 7
RUN 100
100 DEF SEG = &H40
Say "run-line-goes-to-text: " + STR$(PEEK(&H49)) + STR$(PEEK(&H4A))

SCREEN 0: WIDTH 80, 25: COLOR 12, 2
RUN 200
200 LOCATE 6, 1: PRINT "m";
Say "run-resets-text-colours: " + STR$(SCREEN(6, 1, 1))

PLAY "MB T90 L2 O2 G A B G A B"
RUN 300
300 Say "run-stops-the-music: " + STR$(PLAY(0))
SOUND 100, 0

SCREEN 9
VIEW (150, 60)-(400, 200)
WINDOW (0, 0)-(4, 3)
CLEAR
PSET (33, 44), 6
Say "clear-ends-view-and-window: " + STR$(POINT(0)) + STR$(POINT(1)) + STR$(POINT(33, 44))

VIEW: WINDOW
LINE (0, 0)-(20, 20), 2, BF
VIEW (150, 60)-(400, 200)
CLEAR
CLS
VIEW
Say "cls-after-clear-takes-the-page: " + STR$(POINT(10, 10))

SCREEN 13
DEF SEG = &HA000
POKE 900, 173: POKE 901, 94: POKE 902, 201
CLEAR
Say "clear-resets-def-seg: " + STR$(PEEK(900) = 173 AND PEEK(901) = 94 AND PEEK(902) = 201)
DEF SEG

PLAY "MB T80 L2 E F G E F G"
CLEAR
Say "clear-stops-the-music: " + STR$(PLAY(0))
SOUND 100, 0

ON ERROR GOTO failed
Wipe
Say "clear-in-a-sub: " + STR$(fault%)
kept% = 5: fault% = 0: x = FNwipe
Say "clear-in-def-fn: " + STR$(fault%) + STR$(kept%)

' CLEAR forgets the pending GOSUBs, and the error that is being handled.
GOSUB clears
400 ON ERROR GOTO clearing
ERROR 9

500 CLEAR , , 28000
GOSUB deeper
Say "gosub-5200-deep: " + STR$(depth%)
RUN 600
600 Say "run-keeps-the-stack: " + STR$(FRE(-2) \ 1000)
size% = 5500: CLEAR 1, 2, size%
Say "third-argument-is-the-stack: " + STR$(FRE(-2) \ 1000)
CLEAR , 20000
Say "clear-resets-the-stack: " + STR$(FRE(-2) \ 1000)
ON ERROR GOTO failed
kept% = 5: CLEAR , , 70000
Say "stack-size-overflows: " + STR$(fault%) + STR$(kept%)

' The speaker, the tick's rate, PLAY's settings and the width of SCRN:.
OUT &H43, &H36: OUT &H40, 0: OUT &H40, 64: OUT &H61, INP(&H61) OR 3
CLEAR
Say "clear-resets-the-timer-chip: " + STR$(INP(&H61) AND 3) + STR$(Highest%(0) > 64)
PLAY "MB O0 L1 T32": WIDTH "SCRN:", 20
CLEAR
GOSUB devices
PLAY "MB O0 L1 T32"
RUN 700
700 GOSUB devices

' Eleven states of the screen, each followed by CLEAR and by RUN.
800 round% = Rounds%("SCREEN.DAT", "*")
IF round% < 22 THEN
  Arrange round% \ 2
  IF round% MOD 2 = 0 THEN CLEAR  ELSE RUN 900
ELSE
  GOTO others
END IF
900 round% = Rounds%("SCREEN.DAT", "") - 1
ON ERROR GOTO failed
Describe MID$("clear-run-", 1 + 6 * (round% MOD 2), 6) + LTRIM$(STR$(round% \ 2))
GOTO 800

' The next program chains to itself, after taking an address in COMMON.
others:
OPEN "NEXT.BAS" FOR OUTPUT AS #1
DO
  READ text$
  DO WHILE INSTR(text$, "`"): MID$(text$, INSTR(text$, "`")) = CHR$(34): LOOP
  PRINT #1, text$
LOOP UNTIL text$ = "SYSTEM"
CLOSE #1
Arrange 0: KEY ON: PLAY "MB"
RUN "NEXT"
DATA "DIM a%(3)", "COMMON chained%, a%(), b&, s$", "OPEN `RESULT.TXT` FOR APPEND AS #9"
DATA "IF chained% = 0 THEN"
DATA "PRINT #9, `run-file: `; CSRLIN; POS(0); SCREEN(1, 1); SCREEN(25, 1); : PLAY `L32 C D E`: PRINT #9, PLAY(0) < 2"
DATA "CLEAR , , 5500: chained% = 1: p% = VARPTR(a%(1)): PLAY `MB L1 C D E`: CHAIN `NEXT`", "END IF"
DATA "x% = VARPTR(x%): p& = VARPTR(chained%)"
DATA "PRINT #9, `common-stays-one-block: `; VARPTR(a%(0)) - p&; VARPTR(b&) - p&; VARPTR(s$) - p&"
DATA "PRINT #9, `chain-keeps-stack-and-mb: `; FRE(-2) \ 1000; PLAY(0); : PLAY `C D E`: PRINT #9, PLAY(0) >= 2"
DATA "SOUND 100, 0", SYSTEM

failed: fault% = ERR: RESUME NEXT

clears:
CLEAR
ON ERROR GOTO failed
RETURN
Say "return-after-clear: " + STR$(fault%)
GOTO 400

clearing:
CLEAR
ON ERROR GOTO failed
RESUME NEXT
Say "resume-after-clear: " + STR$(fault%)
GOTO 500

deeper:
depth% = depth% + 1
IF depth% < 5200 THEN GOSUB deeper
RETURN

devices:
PLAY "A A A"
text$ = STR$(PLAY(0) < 2) + STR$(Highest%(2))
CLS : OPEN "SCRN:" FOR OUTPUT AS #1: PRINT #1, STRING$(25, 65); : CLOSE #1
Say "foreground-octave-and-width: " + text$ + STR$(POS(0))
SOUND 100, 0
RETURN

SUB Arrange (setting%)
  SCREEN 2: SCREEN 0: WIDTH 80, 25: KEY OFF: COLOR 7, 0: CLS
  SELECT CASE setting%
    CASE 0: COLOR 12, 2: PRINT "A": PALETTE 2, 17: VIEW PRINT 5 TO 15: LOCATE 7, 9
    CASE 1: SCREEN 0, , 1, 2: COLOR 12, 2: PRINT "A": LOCATE 7, 9
    CASE 2: WIDTH 40: COLOR 12, 2: PRINT "A": PALETTE 2, 17: LOCATE 7, 9
    CASE 3: WIDTH 80, 50: COLOR 12, 2: PRINT "A": PALETTE 2, 17: LOCATE 37, 9
    CASE 4: KEY 1, "abc": KEY ON: PRINT "A": LOCATE 7, 9
    CASE 5
      SCREEN 9, , 1, 0: COLOR 12, 2: PRINT "A": PALETTE 2, 17: VIEW PRINT 5 TO 15: LOCATE 7, 9
      VIEW (100, 50)-(300, 200): WINDOW (0, 0)-(4, 3): PSET (1, 1), 3: DRAW "S8 A1 C5"
    CASE 6: SCREEN 13: COLOR 12: PRINT "A": PALETTE 2, 17: PSET (10, 100), 3: DRAW "S8 TA45 C5"
    CASE 7: SCREEN 1: COLOR 1, 0: PRINT "A": WINDOW SCREEN (0, 0)-(4, 3): PSET (1, 1), 2
    CASE 8: SCREEN 0, 0: PRINT "A": LOCATE 25, 9
    CASE 9: PRINT "A": LOCATE 7, 80: PRINT "B";
    CASE 10: SCREEN 12: WIDTH 80, 60: KEY ON: PRINT "A": VIEW SCREEN (100, 50)-(300, 200): PSET (110, 60), 3
  END SELECT
END SUB

FUNCTION Bios% (offset%)
  DEF SEG = &H40: Bios% = PEEK(offset%)
END FUNCTION

SUB Describe (label$)
  rows% = Bios%(&H84) + 1
  t$ = "size" + STR$(Bios%(&H4A)) + STR$(rows%) + " page" + STR$(Bios%(&H62)) + " cursor" + STR$(CSRLIN) + STR$(POS(0))
  t$ = t$ + " cells" + STR$(SCREEN(1, 1)) + STR$(SCREEN(rows%, 1)) + " colour" + Shown$(2) + " viewport"
  ' The rows at which LOCATE begins or ceases to fail.
  FOR row% = 1 TO rows%
    fault% = 0: LOCATE row%, 1
    IF fault% <> before% THEN t$ = t$ + STR$(row%): before% = fault%
  NEXT row%
  IF Bios%(&H49) <= 3 THEN
    LOCATE 10, 1: PRINT "m";
    t$ = t$ + " attribute" + STR$(SCREEN(10, 1, 1))
  ELSE
    t$ = t$ + " pen" + STR$(POINT(0)) + STR$(POINT(1)) + STR$(POINT(2)) + STR$(PMAP(2, 0))
    DRAW "BM150,150 R4"
    t$ = t$ + " draw" + STR$(POINT(0)) + STR$(POINT(1)) + STR$(POINT(150, 150))
  END IF
  Say label$ + ": " + t$
END SUB

FUNCTION Highest% (channel%)
  ' The highest upper byte that the channel's count reaches.
  FOR i% = 1 TO 4000
    OUT &H43, 64 * channel%: count% = INP(&H40 + channel%): count% = INP(&H40 + channel%)
    IF count% > most% THEN most% = count%
  NEXT i%
  Highest% = most%
END FUNCTION

FUNCTION Rounds% (file$, mark$)
  OPEN file$ FOR APPEND AS #1: Rounds% = LOF(1): PRINT #1, mark$; : CLOSE #1
END FUNCTION

SUB Wipe
  CLEAR
END SUB

SUB Say (text$)
  OPEN "RESULT.TXT" FOR APPEND AS #9
  PRINT #9, text$
  CLOSE #9
END SUB

FUNCTION Shown$ (attribute%)
  ' The red, green and blue that the monitor gets for an attribute.
  flip% = INP(&H3DA): OUT &H3C0, attribute%: entry% = INP(&H3C1)
  flip% = INP(&H3DA): OUT &H3C0, 32
  OUT &H3C7, entry%
  r% = INP(&H3C9): g% = INP(&H3C9): b% = INP(&H3C9)
  Shown$ = STR$(r%) + STR$(g%) + STR$(b%) + ";"
END FUNCTION
