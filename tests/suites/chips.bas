' The small chips of an AT: the timer's read-back, the keyboard's and the interrupts' controllers, the CMOS.
DEFINT A-Z
DECLARE FUNCTION Cmos (index)
DECLARE SUB Frames (count)
OPEN "RESULT.TXT" FOR OUTPUT AS #9

OUT &H43, &HE2: PRINT #9, "timer-read-back-status:"; INP(&H40) AND 63
OUT &H61, INP(&H61) AND 252 OR 1
OUT &H43, &HB0: OUT &H43, &HE8: PRINT #9, "no-count-yet:"; INP(&H42) AND 127
OUT &H42, 10: OUT &H42, 0: Frames 1
OUT &H43, &HE8: PRINT #9, "count-ran-out:"; INP(&H42)
OUT &H43, &HB4: OUT &H42, 200: OUT &H42, 0: Frames 1
OUT &H43, &HE8: OUT &H43, &HD8: status = INP(&H42) AND 127: low = INP(&H42): high = INP(&H42)
PRINT #9, "status-then-count:"; status; low <= 200; high

WAIT &H64, 2, 2
PRINT #9, "keyboard-controller-idle:"; INP(&H64)
OUT &H60, &HF3: Frames 2: PRINT #9, "command-acknowledged:"; INP(&H60)
OUT &H60, 0: Frames 2: PRINT #9, "and-nothing-typed:"; INP(&H60); LEN(INKEY$)

mask = INP(&H21): PRINT #9, "tick-and-keys-unmasked:"; mask AND 3
OUT &H20, &H20: PRINT #9, "nothing-in-service:"; INP(&H20) AND 254
OUT &H21, mask OR 3: t! = TIMER: Frames 20: still = TIMER = t!: now = INP(&H21) AND 3: OUT &H21, mask
PRINT #9, "masked-tick-stands-still:"; still; now
Frames 20: PRINT #9, "and-goes-on:"; TIMER > t!

PRINT #9, "cmos-date:"; Cmos(8) = VAL(DATE$); Cmos(7) = VAL(MID$(DATE$, 4)); Cmos(&H32) * 100 + Cmos(9) = VAL(MID$(DATE$, 7))
PRINT #9, "cmos-time:"; ABS(Cmos(4) * 3600& + Cmos(2) * 60 + Cmos(0) - TIMER) < 30
PRINT #9, "cmos-format-and-battery:"; Cmos(&HB); Cmos(&HD)
PRINT #9, "cmos-kilobytes:"; Cmos(&H15); Cmos(&H16)
OUT &H70, &H38: OUT &H71, &H42: PRINT #9, "cmos-keeps-a-byte:"; Cmos(&H38)

OUT &H201, 0: PRINT #9, "no-joystick:"; INP(&H201)
SYSTEM

FUNCTION Cmos (index)
  OUT &H70, index
  Cmos = VAL(HEX$(INP(&H71)))
END FUNCTION

SUB Frames (count)
  FOR i = 1 TO count: WAIT &H3DA, 8, 8: WAIT &H3DA, 8: NEXT
END SUB
