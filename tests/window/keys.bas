' Notes the keys up to Esc, then counts for ever.
OPEN "KEYS.TXT" FOR OUTPUT AS #1
DO
  DO: k$ = INKEY$: LOOP WHILE k$ = ""
  PRINT #1, LEN(k$); ASC(RIGHT$(k$, 1));
LOOP UNTIL k$ = CHR$(27)
OPEN "COUNTING" FOR OUTPUT AS #2: CLOSE #2
FOR d# = 1 TO 1D+15: NEXT
