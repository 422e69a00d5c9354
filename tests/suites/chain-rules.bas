' adapter: ega
' What lasts through CHAIN and RUN "file". This program writes the others first; a tilde stands for a quote.
DECLARE SUB Source (text$)
DECLARE SUB Leave ()
COMMON kept%, f$, far%(), p AS STRING * 2
COMMON /named/ lost%
COMMON /other/ never%()
MKDIR "SUB"

OPEN "B.BAS" FOR OUTPUT AS #1
Source "COMMON kept%, f$, far%(), p AS STRING * 2, more%, ends$"
Source "COMMON /named/ lost%"
Source "PRINT #9, ~err-and-erl-are-cleared: ~; ERR; ERL"
Source "PRINT #9, ~def-seg-stays: ~; PEEK(&H49)"
Source "PRINT #9, ~view-and-window-stay: ~; PMAP(1, 0); POINT(0); CSRLIN"
Source "PRINT #9, ~music-stops: ~; PLAY(0)"
Source "PRINT #9, ~named-block-is-not-handed-on: ~; kept%; lost%"
Source "PRINT #9, ~longer-common-starts-empty: ~; p; more%; LEN(ends$)"
Source "GET #2, 1: PRINT #9, ~common-string-stays-a-field: ~; f$"
Source "ON ERROR GOTO Failed"
Source "PRINT #9, ~gosubs-are-dropped: ~; : RETURN: PRINT #9, ~.~"
Source "PRINT #9, ~dynamic-array-is-dimensioned: ~; : DIM far%(3): PRINT #9, far%(1)"
Source "t! = TIMER: DO: LOOP UNTIL ABS(TIMER - t!) > 1.2"
Source "more% = 5: CHAIN ~C~"
Source "Failed: PRINT #9, ~[error~; ERR; ~]~; : RESUME NEXT"
CLOSE #1

OPEN "C.BAS" FOR OUTPUT AS #1
Source "COMMON kept%"
Source "REDIM big%(30000), bigger%(30000): s$ = SPACE$(20000)"
Source "kept% = kept% + 1: IF kept% < 12 THEN CHAIN ~C~"
Source "CHAIN ~SUB\D~"
CLOSE #1

OPEN "SUB\D.BAS" FOR OUTPUT AS #1
Source "COMMON kept%, f$"
Source "PRINT #9, ~memory-is-freed-and-shorter-common-drops-the-rest: ~; kept%; LEN(f$)"
Source "DIM file AS STRING: file = ~E~: RUN file"
CLOSE #1

OPEN "E.BAS" FOR OUTPUT AS #1
Source "OPEN ~RESULT.TXT~ FOR APPEND AS #9"
Source "PRINT #9, ~run-from-graphics: ~; CSRLIN; POS(0); PEEK(&H49) = 3"
Source "COLOR 2, 1: LOCATE 5, 7: PRINT ~hello~; : VIEW PRINT 2 TO 20: LOCATE 6, 3"
Source "RUN ~F~"
CLOSE #1

OPEN "F.BAS" FOR OUTPUT AS #1
Source "OPEN ~RESULT.TXT~ FOR APPEND AS #9"
Source "PRINT #9, ~run-from-text: ~; CSRLIN; POS(0); SCREEN(5, 7); : LOCATE 22, 1: PRINT ~x~; : PRINT #9, SCREEN(22, 1, 1)"
Source "WIDTH 40, 43: RUN ~G~"
CLOSE #1

OPEN "G.BAS" FOR OUTPUT AS #1
Source "OPEN ~RESULT.TXT~ FOR APPEND AS #9"
Source "DEF SEG = &H40: PRINT #9, ~run-from-other-text: ~; PEEK(&H4A); PEEK(&H84)"
Source "SYSTEM"
CLOSE #1

OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Failed
PRINT #9, "common-array-is-dynamic: "; : never%(1) = 1: PRINT #9, "."
PRINT #9, "bad-names: "; : CHAIN "": CHAIN "B.": CHAIN "B*": CHAIN "NO\B": RUN "B.EXE": RUN "": PRINT #9, "."
OPEN "R.DAT" FOR RANDOM AS #2 LEN = 4: FIELD #2, 4 AS f$: LSET f$ = "abcd": PUT #2, 1: LSET f$ = "wxyz"
kept% = 1: lost% = 2: p = "ok"
DIM far%(3): far%(1) = 6
SCREEN 7: VIEW (10, 10)-(100, 100): WINDOW (0, 0)-(1, 1): VIEW PRINT 3 TO 9: PSET (.5, .5)
PLAY "MBT32L1P1C"
DEF SEG = &H40
ON TIMER(1) GOSUB Tick: TIMER ON
ON ERROR GOTO Leaving
GOSUB 10
10 ERROR 66

Leaving:
Leave

Tick:
PRINT #9, "traps-are-off: no"
RETURN

Failed:
PRINT #9, "[error"; ERR; "]";
RESUME NEXT

SUB Leave
  CHAIN "B"
END SUB

SUB Source (text$)
  FOR i% = 1 TO LEN(text$)
    c$ = MID$(text$, i%, 1)
    IF c$ = "~" THEN c$ = CHR$(34)
    PRINT #1, c$;
  NEXT i%
  PRINT #1, ""
END SUB
