' What PLAY, SOUND, the ports, the joystick functions and the clock's setters accept.
DEFINT A-Z
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Trap

DO
  READ a$: IF a$ = "*" THEN EXIT DO
  SOUND 100, 0: PLAY "MB MN T120 L4 O3": PLAY a$
  PRINT #9, "play "; a$; ": "; e; PLAY(0): e = 0
LOOP
d = 8: s! = 4.6: q$ = "C"
PLAY "L=" + VARPTR$(d) + "C": GOSUB Tell
PLAY "L=" + VARPTR$(s!): GOSUB Tell
PLAY "L=" + VARPTR$(d) + ";C": GOSUB Tell
PLAY "C=" + VARPTR$(d): GOSUB Tell
PLAY "L=" + VARPTR$(q$): GOSUB Tell
PLAY "X" + VARPTR$(d): GOSUB Tell
PLAY "X" + VARPTR$(q$) + "D": GOSUB Tell
PLAY "X" + VARPTR$(q$) + ";D": GOSUB Tell
q$ = "X" + VARPTR$(q$): PLAY q$: GOSUB Tell

SOUND 100, 0: PLAY "MB MN L16": FOR i = 1 TO 22: PLAY "C": NEXT
PRINT #9, "queue-normal: "; PLAY(0)
SOUND 100, 0: PLAY "ML": FOR i = 1 TO 42: PLAY "C": NEXT
PRINT #9, "queue-legato: "; PLAY(0)
SOUND 100, 0: PLAY "MF": FOR i = 1 TO 4: SOUND 440, 3: NEXT
PRINT #9, "queue-foreground: "; PLAY(0); INP(&H61) AND 3
SOUND 1, 0: PRINT #9, "silenced: "; e; PLAY(0); INP(&H61) AND 3

OUT 200, 256: GOSUB Tell
OUT 200, 40000: GOSUB Tell
OUT 65535, 1: GOSUB Tell
OUT 65536, 1: GOSUB Tell
OUT -40000, 1: GOSUB Tell
v = INP(70000): GOSUB Tell
WAIT &H3DA, 264, 256: GOSUB Tell
FOR i = -1 TO 10
  v = 9: v = STICK(i): w = 9: w = STRIG(i): x = 9: x = PEN(i)
  PRINT #9, "controls"; i; ": "; v; w; x
NEXT
e = 0

DO
  READ a$: IF a$ = "*" THEN EXIT DO
  DATE$ = a$: PRINT #9, "date ["; a$; "]: "; e; DATE$: e = 0
LOOP
DO
  READ a$: IF a$ = "*" THEN EXIT DO
  TIME$ = a$: PRINT #9, "time ["; a$; "]: "; e: e = 0
LOOP
CLOSE : SYSTEM

Tell: n = n + 1: PRINT #9, "error"; n; ": "; e: e = 0: RETURN
Trap: e = ERR: RESUME NEXT

DATA C0,C64,C65,P0,P,P65,N0,N,E#,B#,C-,F-,E+,B-,C##,O,L,T,T256,T32,L65,MX,M,M F,O 3,L 1 6,C;D,;C,C;;D
DATA "C,D",C....,N5.,P4.,>>>>>>C,<<<<<<<<C,L+4,L-4,L4.,C 4,C #,c.4,R4,V5,O0C-,O6B,L=D%;,XA$;,L004,P#4
DATA .,L99999,L8;C;,MB;C,C4;.,C;.,C#;D,>;C,N84,N85,P4;C,C.;D,CDEH,ms g a- ml b,*
DATA 1-2-1995,01/02/96,1-2-79,1-2-80,1-2-05,1-1-2099,1-1-1979,1.2.1990,1-2,"1-2-1990 "," 1-3-1990"
DATA 1-4/1990,001-2-1990,1-2-199,1-2-5,*
DATA 1,12,"1:2","1:2:3","12:30","23:60","1:2:3:4","1.2.3","","12:30:","24:00:00","12:00:60","12:30:15x",*
