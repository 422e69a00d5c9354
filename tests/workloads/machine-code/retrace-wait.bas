' Machine code waits for each retrace.
DIM picture%(31999)
SCREEN 13
DO: READ hex8$: IF hex8$ <> "" THEN code$ = code$ + CHR$(VAL("&H" + hex8$))
LOOP WHILE hex8$ <> ""
DO
  CALL ABSOLUTE(BYVAL VARSEG(picture%(0)), SADD(code$))
LOOP

' push bp; mov bp,sp; push ds; mov ds,[bp+6]
DATA 55, 89, E5, 1E, 8E, 5E, 06
' mov dx,3DAh; a: in al,dx; test al,8; jnz a; b: in al,dx; test al,8; jz b
DATA BA, DA, 03, EC, A8, 08, 75, FB, EC, A8, 08, 74, FB
' pop ds; pop bp; retf 2
DATA 1F, 5D, CA, 02, 00, ""
