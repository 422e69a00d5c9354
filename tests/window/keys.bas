' Notes the keys up to Esc, then counts for ever. An extended key is noted as minus its code.
' F2 notes the BIOS's shift flags, F3 clears them, F4 sets Num Lock and Caps Lock; F10 says that keys arrive.
DEF SEG = 0
OPEN "KEYS.TXT" FOR OUTPUT AS #1
DO
  DO: k$ = INKEY$: LOOP WHILE k$ = ""
  IF LEN(k$) = 1 THEN code = ASC(k$) ELSE code = -ASC(RIGHT$(k$, 1))
  SELECT CASE code
    CASE -60: PRINT #1, " flags="; HEX$(PEEK(&H417)); " ";
    CASE -61: POKE &H417, 0
    CASE -62: POKE &H417, &H60
    CASE -68: OPEN "READY" FOR OUTPUT AS #2: CLOSE #2
    CASE 27: EXIT DO
    CASE ELSE: PRINT #1, " "; code;
  END SELECT
LOOP
CLOSE
OPEN "COUNTING" FOR OUTPUT AS #2: CLOSE #2
FOR d# = 1 TO 1D+15: NEXT
