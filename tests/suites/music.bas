' adapter: vga
' A note leaves the queue when it starts, not when it ends. Each note here lasts 18 ticks.
DECLARE SUB Ticks (count%)
DECLARE SUB Watch (label$)
DIM SHARED traps%
OPEN "RESULT.TXT" FOR OUTPUT AS #9

PLAY "MB T120 L2 ML O2 E G B"
PRINT #9, "play-count-omits-sounding-note: ";
Ticks 9: PRINT #9, PLAY(0);
Ticks 18: PRINT #9, PLAY(0);
Ticks 18: PRINT #9, PLAY(0)
Ticks 16

' So ON PLAY(1) fires while the last note still sounds.
ON PLAY(1) GOSUB low
PLAY ON
PLAY "MB D F"
PRINT #9, "on-play-as-last-note-starts: ";
Ticks 9: PRINT #9, traps%;
Ticks 18: PRINT #9, traps%;
Ticks 18: PRINT #9, traps%
PLAY OFF

' The trap also follows a tune in the foreground.
traps% = 0
ON PLAY(2) GOSUB low
PLAY ON
PLAY "MF L8 MN C D E F"
Ticks 14
PRINT #9, "on-play-after-foreground-tune: "; traps%
PLAY OFF

' Rests and SOUND count as notes, and the gaps between notes do not.
PLAY "MB MS L8 C D E": Watch "staccato"
PLAY "ML C P8 E N0": Watch "rests"
SOUND 440, 4: SOUND 0, 4: SOUND 440, 4: Watch "sounds"
PLAY ON
FOR limit% = 1 TO 3
  ON PLAY(limit%) GOSUB low
  FOR notes% = 1 TO 4
    PLAY STRING$(notes%, "C"): Watch "trap" + STR$(limit%) + " of" + STR$(notes%)
  NEXT notes%
NEXT limit%
Ticks 1: PLAY "CCCCC": SOUND 100, 0: Watch "silence-fires-no-trap"

' Only the mode at the end of the string decides whether PLAY waits.
PLAY OFF
Ticks 1: PLAY "MF C D E MB F G": PRINT #9, "ends-in-the-background: "; PLAY(0)
PLAY "MF": PRINT #9, "waits-without-a-note: "; PLAY(0) < 2
SOUND 100, 0
ON ERROR GOTO failed
Ticks 1: PLAY "C D E Z": PRINT #9, "error-does-not-wait: "; PLAY(0)
SOUND 100, 0
SYSTEM

low: traps% = traps% + 1: RETURN
failed: RESUME NEXT

SUB Watch (label$)
  ' Lists PLAY(0) and the count of traps at each change, until silence. It starts once the first note has begun.
  PRINT #9, label$; ": ";
  Ticks 1
  before% = -1
  DO
    waiting% = PLAY(0)
    IF waiting% <> before% THEN Ticks 1: PRINT #9, waiting%; traps%; "/"; : before% = waiting%
  LOOP WHILE INP(&H61) AND 3
  PRINT #9, ""
  traps% = 0
END SUB

SUB Ticks (count%)
  ' Waits for so many changes of the BIOS tick.
  DEF SEG = &H40
  FOR i% = 1 TO count%
    was% = PEEK(&H6C)
    DO WHILE PEEK(&H6C) = was%: LOOP
  NEXT i%
  DEF SEG
END SUB
