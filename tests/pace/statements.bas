' Rounds a second of each workload. Needs a fixed CPU speed; compare with a tolerance.
DIM s%(2000), v!(100)
OPEN "RESULT.TXT" FOR OUTPUT AS #9
GOSUB Start
DO
  '
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "timer-only: "; k& / (TIMER - from!)
GOSUB Start
DO
  FOR d! = 1 TO 1000: NEXT d!
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "empty-for-single: "; k& / (TIMER - from!)
GOSUB Start
DO
  FOR d% = 1 TO 1000: NEXT d%
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "empty-for-integer: "; k& / (TIMER - from!)
GOSUB Start
DO
  FOR i% = 1 TO 100: v!(i%) = v!(i% - 1) * .5 + i% / 3: NEXT i%
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "arithmetic: "; k& / (TIMER - from!)
GOSUB Start
DO
  FOR i% = 1 TO 100: a! = SIN(i%) * COS(i%): NEXT i%
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "trigonometry: "; k& / (TIMER - from!)
GOSUB Start
DO
  FOR i% = 1 TO 100: a$ = INKEY$: NEXT i%
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "inkey: "; k& / (TIMER - from!)
SCREEN 9
GOSUB Start
DO
  FOR i% = 1 TO 100: PSET (i%, 50), i% AND 15: NEXT i%
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "pset: "; k& / (TIMER - from!)
GOSUB Start
DO
  LINE (0, 0)-(500, 300), k& AND 15
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "line: "; k& / (TIMER - from!)
GOSUB Start
DO
  LINE (10, 10)-(300, 200), k& AND 15, BF
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "box-fill: "; k& / (TIMER - from!)
GOSUB Start
DO
  CIRCLE (320, 175), 100, k& AND 15
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "circle: "; k& / (TIMER - from!)
CLS : CIRCLE (320, 175), 100, 15
GOSUB Start
DO
  PAINT (320, 175), 1 + k& MOD 14, 15
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "paint: "; k& / (TIMER - from!)
GET (0, 0)-(31, 31), s%
GOSUB Start
DO
  PUT (101, 50), s%, XOR
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "put: "; k& / (TIMER - from!)
GOSUB Start
DO
  CLS
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "cls: "; k& / (TIMER - from!)
GOSUB Start
DO
  LOCATE 5, 5: PRINT "Score:"; k&
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "print: "; k& / (TIMER - from!)
GOSUB Start
DO
  PCOPY 0, 1
  k& = k& + 1
LOOP UNTIL TIMER >= from! + 3
PRINT #9, "pcopy: "; k& / (TIMER - from!)
CLOSE: SYSTEM
Start:
k& = 0: from! = TIMER
DO: LOOP WHILE TIMER = from!
from! = TIMER
RETURN
