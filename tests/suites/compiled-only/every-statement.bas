' Every form of every built-in statement and function.
TYPE Pair
  a AS INTEGER
  b AS STRING * 2
END TYPE
TYPE Whole
  c AS LONG
END TYPE
DIM image%(99), colours&(15), p AS Pair, w AS Whole, pairs(3) AS Pair, f AS STRING * 8
DIM five(1, 1, 1, 1, 1 TO 2), names(2) AS STRING * 3
REDIM grown(1, 1, 1, 1, 1 TO n)

SCREEN 9: SCREEN , 1: SCREEN , , 1, 0: WIDTH 80: WIDTH , 43: WIDTH 40, 25: PCOPY 0, 1: CLS : CLS 2
COLOR : COLOR 1: COLOR , 2: COLOR 1, , 3: PALETTE: PALETTE 1, 2: PALETTE USING colours&: PALETTE USING colours&(0)
LOCATE : LOCATE 1: LOCATE , , 1, 2, 3: VIEW PRINT: VIEW PRINT 1 TO 5
VIEW: VIEW (1, 1)-(9, 9): VIEW SCREEN (1, 1)-(9, 9), , 2: WINDOW: WINDOW (0, 0)-(1, 1): WINDOW SCREEN (0, 0)-(1, 1)
PSET (x, y): PSET STEP(1, 1), 2: PRESET (1.5, 2#): LINE -(1, 2): LINE -STEP(1, 2), , B: LINE (0, 0)-(1, 1), 1, BF
LINE STEP(0, 0)-STEP(1, 1), , , &HAAAA: CIRCLE (1, 1), 5: CIRCLE STEP(1, 1), 5, , -1, 2, .5
PAINT (1, 1): PAINT (1, 1), , 2: PAINT (1, 1), "ab": PAINT (1, 1), s$, 1, "c": PAINT (1, 1), f, , f
DRAW "X" + VARPTR$(s$): GET (0, 0)-(1, 1), image%: GET STEP(0, 0)-STEP(1, 1), image%(2): GET (0, 0)-(1, 1), pairs(0)
PUT (0, 0), image%: PUT (0, 0), image%(), PSET: PUT (0, 0), image%(1), PRESET: PUT STEP(0, 0), image%, AND
PUT (0, 0), image%, OR: PUT (0, 0), names, XOR

BEEP: SOUND 440, 1: PLAY "C": SLEEP: SLEEP 1: TIME$ = "1:00": DATE$ = "1-1-90"
KEY ON: KEY OFF: KEY LIST: KEY 1, "a": KEY(1) ON: KEY(n) STOP: TIMER ON: TIMER OFF: PLAY STOP: PEN ON
STRIG ON: STRIG(0) OFF: ON KEY(1) GOSUB Trap: ON TIMER(1) GOSUB 0: ON PLAY(2) GOSUB Trap: ON PEN GOSUB Trap
ON STRIG(0) GOSUB Trap: TRON: TROFF
OUT &H3C4, 2: WAIT &H3DA, 8: WAIT &H3DA, 8, 8: DEF SEG = &HA000: POKE 0, PEEK(1): DEF SEG
BSAVE "a", 0, 1: BLOAD "a": BLOAD "a", 0

READ x, s$, f, p.a, image%(x): RESTORE: RESTORE Trap: SWAP x, y: SWAP s$, f: SWAP p, pairs(1): SWAP f, p.b
ERASE image%, grown: MID$(s$, 1) = "a": MID$(f, 1, 2) = s$: LSET s$ = "a": LSET f = s$: LSET p = w: RSET s$ = f
RANDOMIZE: RANDOMIZE TIMER: ENVIRON "A=B": ERROR 5
INPUT x: INPUT s$, f: INPUT "a"; s$: INPUT "a", x, p.a: INPUT ; s$: INPUT ; "a"; x: INPUT ; "a", x
LINE INPUT s$: LINE INPUT "a"; f: LINE INPUT ; s$: LINE INPUT ; "a", s$
PRINT : PRINT ; : PRINT , : PRINT 0; 1.5#, "a"; f; -x; x < y; TAB(1); SPC(2): PRINT USING "#"; x; y, : PRINT x; USING f; y
LPRINT : LPRINT USING "#"; 1: WRITE : WRITE 0, "a": WIDTH LPRINT 80: WIDTH #1, 80: WIDTH "LPT1:", 80

OPEN "a" FOR INPUT AS 1: OPEN s$ AS #n LEN = 8: OPEN f FOR BINARY ACCESS READ WRITE LOCK WRITE AS #1
OPEN "a" FOR APPEND ACCESS WRITE SHARED AS 1: OPEN "O", 1, "a": OPEN "R", #1, s$, 9
PRINT #1, : PRINT #1, USING "#"; 1: WRITE #1, x: INPUT #1, x, s$: LINE INPUT #1, s$: FIELD #1, 2 AS s$, n AS t$(1)
GET #1: GET 1, 2: GET #1, , p: PUT #1, 2, s$: PUT (n), , x: SEEK #1, 2: LOCK #1: LOCK 1, 2: UNLOCK #1, TO 3
IOCTL #1, "a": CLOSE 1: CLOSE #1, #2: CLOSE : RESET: KILL "a": NAME "a" AS "b": FILES: FILES "*.*"
MKDIR "a": CHDIR "a": RMDIR "a": SHELL: SHELL "a"

x = ABS(-1) + INT(x) + FIX(n%) + SGN(1.5#) + SIN(0) + COS(0) + TAN(0) + ATN(0) + SQR(4) + LOG(1) + EXP(0)
x = CINT(x) + CLNG(x) + CSNG(1) + CDBL(1) + RND + RND(0) + LEN("a") + LEN(f) + LEN(p) + LEN(x) + ASC(f) + VAL(s$)
s$ = CHR$(0) + LEFT$(f, 0) + RIGHT$("a", 1) + MID$(s$, 1) + MID$(s$, 1, 0) + UCASE$(f) + LCASE$("A") + LTRIM$(f)
s$ = RTRIM$(f) + SPACE$(0) + STRING$(1, 0) + STRING$(1, "a") + STR$(0) + HEX$(0) + OCT$(0) + f + p.b
s$ = MKI$(0) + MKL$(0) + MKS$(0) + MKD$(0) + MKSMBF$(0) + MKDMBF$(0) + TIME$ + DATE$ + INKEY$ + COMMAND$
x = CVI(f) + CVL(f) + CVS(f) + CVD(f) + CVSMBF(f) + CVDMBF(f) + INSTR(f, "a") + INSTR(1, "a", f)
x = LBOUND(image%) + UBOUND(five, 2) + VARSEG(p) + VARPTR(p.a) + SADD(s$) + FRE(0) + FRE("") + INP(96)
x = POINT(0, 0) + POINT(0) + PMAP(0, 0) + SCREEN(1, 1) + SCREEN(1, 1, 1) + CSRLIN + POS(0) + POS("") + LPOS(0)
x = TIMER + PLAY(0) + STICK(0) + STRIG(0) + PEN(0) + EOF(1) + LOC(1) + LOF(1) + SEEK(1) + FREEFILE
x = FILEATTR(1, 1) + ERDEV + ERR + ERL + (f = p.b) + ("a" <> f) + (1 ^ 2 \ 3 MOD 4 EQV 5 IMP NOT 6)
s$ = INPUT$(1) + INPUT$(1, #1) + IOCTL$(#1) + ERDEV$ + ENVIRON$("A") + ENVIRON$(0)
IF x THEN STOP ELSE IF y THEN SYSTEM
END
Trap: RETURN
