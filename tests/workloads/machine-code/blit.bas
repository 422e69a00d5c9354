' Machine code copies an array to the screen, again and again.
DIM picture%(31999)
SCREEN 13
DO: READ hex8$: IF hex8$ <> "" THEN code$ = code$ + CHR$(VAL("&H" + hex8$))
LOOP WHILE hex8$ <> ""
DO
  CALL ABSOLUTE(BYVAL VARSEG(picture%(0)), SADD(code$))
LOOP

' push bp; mov bp,sp; push ds; mov ds,[bp+6]
DATA 55, 89, E5, 1E, 8E, 5E, 06
' mov ax,0A000h; mov es,ax; xor si,si; xor di,di; mov cx,32000; rep movsw
DATA B8, 00, A0, 8E, C0, 31, F6, 31, FF, B9, 00, 7D, F3, A5
' pop ds; pop bp; retf 2
DATA 1F, 5D, CA, 02, 00, ""
