' The rarer forms of statements, for holding the two ways to each other. It runs twice.
DECLARE SUB S (a(), r AS ANY)
TYPE In2: n AS STRING * 3: END TYPE
TYPE Rec: i AS INTEGER: t AS In2: d AS DOUBLE: END TYPE
OPTION BASE 1
DIM r AS Rec, q(2, 2, 2) AS Rec, o AS In2
COMMON SHARED cc%
OPEN "R.DAT" FOR RANDOM AS #2 LEN = 13: r.i = 5: r.t.n = "abc": PUT #2, 1, r: GET #2, 1, q(1, 2, 1): PRINT q(1, 2, 1).t.n; LEN(r); LEN(r.d); LOF(2): CLOSE 2
OPEN "R", #1, "F.DAT", 8: FIELD #1, 3 AS a$, 5 AS b$(1): LSET a$ = "x": RSET b$(1) = "y": PUT 1: GET 1, 1: PRINT a$; b$(1); "|": CLOSE
OPEN "T.TXT" FOR OUTPUT ACCESS WRITE LOCK READ WRITE AS 1: WRITE #1, 1, "a", 2.5; 3: PRINT #1, USING "##"; 4;: CLOSE #1
OPEN "T.TXT" FOR INPUT AS 1: INPUT #1, n, s$, z(n), z(n + 1): LINE INPUT #1, l$: PRINT n; s$; z(1); z(2); l$; EOF(1): CLOSE
LSET o = r.t: PRINT o.n; LBOUND(z); UBOUND(q, 3); POS("x"); COMMAND$; STRING$(2, "ab"); STRING$(2, 65); -32768; -5&; - -1.5#; -(2); 1 / 3; -1 / 3; &H10 / 3; -&H8000&
S z(), r: PRINT TAB(5); SPC(2); r.t.n, cc%;: PRINT : LPRINT "x": WIDTH "LPT1:", 40: WIDTH 80: WIDTH , 25
DEF FNs$ (a$, n%) = LEFT$(a$, n%) + "!"
DEF FNm (x): IF x > 1 THEN FNm = 2: EXIT DEF
FNm = 1: END DEF
PRINT FNs$("hello", 2.6); FNm(0); FNm(3)
SELECT CASE 3
x1: CASE ELSE: PRINT "else"
END SELECT
IF 0 THEN
ELSE
PRINT "e"
END IF
FOR i = 1 TO 2: FOR j# = 1 TO 0 STEP -.5: PRINT j#;: NEXT j#, i: PRINT
WHILE k < 2: k = k + 1: WEND: DO: k = k + 1: LOOP WHILE k < 5: PRINT k
RESTORE d2: READ a$, b: PRINT a$; b: ERASE z, q: OUT &H43, 0: PRINT INP(&H40)
IF cc% = 1 AND LOF0 = 0 THEN OPEN "AGAIN" FOR APPEND AS 3: PRINT #3, "x": IF LOF(3) < 5 THEN RUN
DATA 1
d2: DATA "q", 7
SUB S (a(), r AS Rec) STATIC
CONST K = 2 * 3, W$ = "a" + "b"
DIM st(K + 1)
cc% = cc% + 1: r.t.n = W$: PRINT UBOUND(a); UBOUND(st); VARPTR(cc%); SADD(u$)
END SUB
