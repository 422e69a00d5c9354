' String functions on random arguments, then the edges of VAL, READ, arrays and memory.
DECLARE SUB Inner ()
TYPE Pair
  low AS INTEGER
  high AS LONG
  tag AS STRING * 3
END TYPE
DIM pair AS Pair, fixed AS STRING * 5
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Trap
FOR n% = 1 TO 60
  GOSUB Word: t$ = LEFT$(s$, n% MOD 4)
  GOSUB Word
  i% = INT(RND * 9) - 1
  j% = INT(RND * 7) - 1
  PRINT #9, "functions"; -n%; ": "; UCASE$(s$); "|"; LCASE$(s$); "|"; LTRIM$(s$); "|"; RTRIM$(s$); s$ < t$; INSTR(s$, t$);
  PRINT #9, LEFT$(s$, i%); : PRINT #9, "|"; RIGHT$(s$, j%); : PRINT #9, "|"; MID$(s$, i%, j%);
  PRINT #9, INSTR(i%, s$, t$); : PRINT #9, STRING$(j%, t$); : PRINT #9, "|"
  PRINT #9, "statements"; -n%; ": ";
  u$ = s$: MID$(u$, i%, j%) = t$: PRINT #9, u$; "|";
  u$ = s$: MID$(u$, i%) = t$: PRINT #9, u$; "|";
  LSET u$ = t$: PRINT #9, u$; "|"; : RSET u$ = t$: fixed = s$: PRINT #9, u$; "|"; fixed; "|"
NEXT
FOR n% = 1 TO 150
  s$ = ""
  FOR i% = 0 TO n% MOD 6: s$ = s$ + MID$("01792 .-+edH&&%!#O", 1 + INT(RND * 18), 1): NEXT
  IF n% MOD 5 = 1 THEN PRINT #9, "val"; -n%; ": ";
  PRINT #9, " ["; s$; "]"; : PRINT #9, VAL(s$);
  IF n% MOD 5 = 0 THEN PRINT #9,
NEXT
PRINT #9, "val-edges: ";
FOR n% = 1 TO 12: READ s$: PRINT #9, VAL(s$); : NEXT: PRINT #9,
DATA %,+%,e%,&+3%,&H-F,&H10000%,&H100000000,&H8000&,-32768%,-&H10,1e309,1e-320
PRINT #9, "read-number: ";
FOR n% = 1 TO 22
  failed% = 0: READ i%
  IF failed% THEN READ s$: PRINT #9, "["; s$; "]";  ELSE PRINT #9, i%;
NEXT
DATA 1.5,2.5,,1 2,"5",x,5x,40000,&HFFFF,&H10000,1e2,1%,1.5!,+,-,.,1e,1#,1&,&,- 3,1.5%
PRINT #9, : PRINT #9, "read-text: ";
FOR n% = 1 TO 5: s$ = "?": READ s$: PRINT #9, "["; s$; "]"; : NEXT
DATA a"b"c,"x" ,  , "open,
PRINT #9, : PRINT #9, "string-code: "; : PRINT #9, ASC(STRING$(1, 321)); : PRINT #9, ASC(STRING$(1, -1)); : PRINT #9,
s$ = "abcdef": MID$(s$, 2) = s$: PRINT #9, "mid-overlap: "; s$
PRINT #9, "mbf: "; HEX$(CVL(MKSMBF$(-1.5))); CVSMBF(MKSMBF$(.1)); CVDMBF(MKDMBF$(-.1#)); CVSMBF(MKL$(&H2123456));
PRINT #9, MKSMBF$(3E+38); : PRINT #9,
PRINT #9, "not-finite: "; CVS(MKL$(&H7F800000)); CVD(STRING$(8, 255)); CVL(MKS$(-zero!))
PRINT #9, "arrays: ";
n% = 16383: REDIM big&(n%): PRINT #9, UBOUND(big&); : REDIM big&(n% + 1): REDIM big&(5 TO 4)
PRINT #9, UBOUND(big&); : REDIM big&(n%): ERASE big&: PRINT #9, big&(0);
PRINT #9, : PRINT #9, "long-strings: "; : s$ = SPACE$(17000): PRINT #9, LEN(s$ + s$); : s$ = ""
pair.low = 258: pair.high = -2: pair.tag = "ab"
PRINT #9, : PRINT #9, "record-bytes: "; : DEF SEG = VARSEG(pair)
FOR n% = 0 TO LEN(pair) - 1: PRINT #9, PEEK(VARPTR(pair) + n%); : NEXT
s$ = "abc": POKE SADD(s$) + 1, 88 + 256
PRINT #9, : PRINT #9, "string-bytes: "; s$; PEEK(VARPTR(s$)); PEEK(PEEK(VARPTR(s$) + 2) + 256& * PEEK(VARPTR(s$) + 3))
Inner
CLOSE: SYSTEM
Word:
  s$ = ""
  FOR k% = 1 TO INT(RND * 8): s$ = s$ + MID$("aabB  z1", 1 + INT(RND * 8), 1): NEXT
RETURN
Trap:
  PRINT #9, " E"; LTRIM$(STR$(ERR)); : failed% = -1
RESUME NEXT

SUB Inner
  p% = VARPTR(mine%): POKE p%, 7: POKE VARPTR(mine%) + 1, 1
  PRINT #9, "local-bytes: "; mine%; ASC(VARPTR$(mine%))
END SUB
