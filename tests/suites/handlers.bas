' ON ERROR, RESUME, traps, CLEAR and RUN.
DECLARE SUB Fails ()
DECLARE SUB Counted ()
DECLARE SUB Tell (label$)
DECLARE FUNCTION Risky% (n%)
DIM SHARED s$
DIM kept%(3)
OPEN "RESULT.TXT" FOR APPEND AS #9
IF LOF(9) > 0 THEN GOTO Again
n% = 4: kept%(1) = 4: x = RND: READ x: Counted
Counted
CLEAR
OPEN "RESULT.TXT" FOR APPEND AS #9
READ x: Counted
PRINT #9, "clear: "; n%; kept%(1); x; RND; s$
n% = 4: kept%(1) = 4
RUN
Again: PRINT #9, "run: "; n%; kept%(1); RND

ON ERROR GOTO Note

WHILE 1 / z%: s$ = s$ + " body": GOTO Left: WEND
Left: Tell "in-while"
DO: s$ = s$ + " once": LOOP WHILE 1 / z%: Tell "in-loop-while"
DO: s$ = s$ + " once": LOOP UNTIL 1 / z%: Tell "in-loop-until"
DO UNTIL 1 / z%: s$ = s$ + " body": EXIT DO: LOOP: Tell "in-do-until"
IF z% THEN
ELSEIF 1 / z% THEN
  s$ = s$ + " then"
ELSE
  s$ = s$ + " else"
END IF
Tell "in-elseif"
IF 1 THEN n% = 1 / z% ELSE s$ = s$ + " else"
Tell "last-of-then"
SELECT CASE 1 / z%
  CASE 0: s$ = s$ + " zero"
  CASE ELSE: s$ = s$ + " else"
END SELECT
Tell "in-select"
SELECT CASE z%
  CASE 100000: s$ = s$ + " case"
  CASE ELSE: s$ = s$ + " else"
END SELECT
Tell "in-case"
q% = 7: FOR q% = 1 TO 1 / z%: s$ = s$ + STR$(q%): NEXT: Tell "in-for"
FOR q% = 32766 TO 32767: s$ = s$ + STR$(q%): NEXT: Tell "in-next"
n% = 5: n% = Risky%(0) + 1: s$ = s$ + STR$(n%): Tell "in-function"

100 ERROR 0
200 ERROR 256
ERROR 255
s$ = s$ + STR$(ERR) + STR$(ERL): Tell "error-statement"
300 ON -1 GOTO Left
ON 256 GOSUB Left
ON 255 GOTO Left
Tell "on-out-of-range"
RETURN
RESUME
Tell "stray-return-and-resume"
400 Fails
Tell "erl-in-sub"
ON TIMER(0) GOSUB Tick
ON KEY(26) GOSUB Tick
KEY(26) ON
ON PLAY(33) GOSUB Tick
STRIG(1) ON
Tell "bad-traps"

ON ERROR GOTO Repair
z% = 0: n% = 12 \ z%: s$ = STR$(n%): Tell "resume"
ON ERROR GOTO Divert
GOSUB Guarded: Tell "resume-label-keeps-gosub"
ON ERROR GOTO Unwind
Fails
s$ = "skipped"
Unwound: Tell "resume-label-leaves-sub"
ON ERROR GOTO 0

ON TIMER(1) GOSUB Tick
t0 = TIMER: TIMER ON: DO: LOOP UNTIL ticks% = 1
s$ = STR$(CINT(TIMER - t0)): Tell "timer"
TIMER STOP: DO: LOOP UNTIL TIMER > t0 + 2.3
s$ = STR$(ticks%): TIMER ON: FOR i% = 1 TO 3: NEXT: s$ = s$ + STR$(ticks%): Tell "timer-stop-remembers"
TIMER OFF: DO: LOOP UNTIL TIMER > t0 + 3.5
TIMER ON: FOR i% = 1 TO 3: NEXT: s$ = STR$(ticks%): Tell "timer-off-forgets"
ON TIMER(1) GOSUB Abort
DO: LOOP
Aborted: TIMER OFF: Tell "timer-return-label"
ON PLAY(2) GOSUB Music: PLAY ON: PLAY "MB T255 L16 CDEF"
DO: LOOP UNTIL LEN(s$): PLAY OFF: Tell "play"

CLOSE : SYSTEM

Note: s$ = s$ + " E" + STR$(ERR) + "@" + STR$(ERL): RESUME NEXT
Repair: z% = 4: RESUME
Divert: RESUME Recovered
Unwind: s$ = "unwound": RESUME Unwound
Guarded: ERROR 53: s$ = "skipped"
Recovered: s$ = s$ + "recovered": RETURN
Tick: ticks% = ticks% + 1: RETURN
Abort: s$ = "aborted": RETURN Aborted
Music: s$ = STR$(PLAY(0)): RETURN
DATA 1, 2

SUB Counted STATIC
  visits% = visits% + 1: s$ = STR$(visits%)
END SUB

SUB Fails
  ERROR 7
500 ERROR 8
END SUB

FUNCTION Risky% (n%)
  Risky% = 40: Risky% = 1 \ n%
END FUNCTION

SUB Tell (label$)
  PRINT #9, label$; ": "; s$: s$ = ""
END SUB
