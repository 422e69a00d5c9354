' Devices in folders, other drives, BSAVE onto an open file, and how deep folders go.
DECLARE SUB Say (label$)
DIM SHARED failed%
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Trap

MKDIR "LEVELS"
FOR i% = 1 TO 16
  READ file$
  OPEN file$ FOR OUTPUT AS #1: CLOSE #1: Say "output " + file$
  IF INSTR(file$, "NUL") THEN OPEN file$ FOR INPUT AS #1: CLOSE #1: Say "input " + file$
NEXT i%
DATA "LEVELS\NUL", "NOPE\NUL", "C:NUL", "C:\NUL", "NUL.TXT", "LEVELS\NUL.DAT", "NUL:", "NUL.", "NUL "
DATA "LEVELS\CON", "NOPE\CON", "CON.TXT", "C:SCRN:", "LEVELS\SCRN:", "SCRN", "NULL"
KILL "NUL.TXT": Say "nul-txt-is-no-file"

DEF SEG = &HB800
FOR i% = 1 TO 5
  mode$ = MID$("IOARB", i%, 1)
  BSAVE "B.DAT", 0, 4
  OPEN mode$, #1, "B.DAT"
  BSAVE "B.DAT", 0, 4: Say "bsave-while-open " + mode$
  CLOSE #1
NEXT i%
BSAVE "NUL", 0, 4: Say "bsave-to-nul"
KILL "NUL.BAS": Say "bsave-to-nul-makes-no-file"

NAME "B.DAT" AS "NUL": Say "name-as-a-device"
NAME "B.DAT" AS "Z:B.DAT": Say "name-onto-another-drive"
CHDIR "LEVELS": BSAVE "IN.DAT", 0, 4
CHDIR "Z:\": Say "chdir-on-another-drive"
KILL "IN.DAT": Say "the-drive-stays"
CHDIR "\"

FOR size% = 1 TO 8
  folder$ = STRING$(size%, 64 + size%)
  FOR depth% = 1 TO 240
    MKDIR folder$
    IF failed% THEN EXIT FOR
    CHDIR folder$
  NEXT depth%
  PRINT #9, "too-deep " + folder$ + ": "; depth%; failed%: failed% = 0
  CHDIR "\"
NEXT size%
SYSTEM

Trap: failed% = ERR: RESUME NEXT

SUB Say (label$)
  PRINT #9, label$; "; error: "; failed%
  failed% = 0
END SUB
