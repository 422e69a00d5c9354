' Machine code sums an array in a plain loop.
DIM picture%(31999)
SCREEN 13
DO: READ hex8$: IF hex8$ <> "" THEN code$ = code$ + CHR$(VAL("&H" + hex8$))
LOOP WHILE hex8$ <> ""
DO
  CALL ABSOLUTE(BYVAL VARSEG(picture%(0)), SADD(code$))
LOOP

' push bp; mov bp,sp; push ds; mov ds,[bp+6]
DATA 55, 89, E5, 1E, 8E, 5E, 06
' xor si,si; mov cx,32000; a: add ax,[si]; xor bx,ax; inc si; inc si; loop a
DATA 31, F6, B9, 00, 7D, 03, 04, 31, C3, 46, 46, E2, F8
' pop ds; pop bp; retf 2
DATA 1F, 5D, CA, 02, 00, ""
