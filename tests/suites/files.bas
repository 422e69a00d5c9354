' Files: random text read back item by item, random PRINT # layouts, random statements in each mode,
' and names. An error appears as !number.
DECLARE FUNCTION Pick% (count%)
DECLARE FUNCTION Visible$ (text$)
DECLARE FUNCTION Contents$ ()
DECLARE SUB Save (text$)
DIM SHARED seed&
DIM four AS STRING * 4
seed& = 1983
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Failed

letters$ = "1239  ,,.-eab" + STRING$(2, 34) + STRING$(2, 13) + STRING$(2, 10) + CHR$(9) + CHR$(0)
FOR trial% = 1 TO 250
  seed& = 1983& * trial%
  text$ = ""
  FOR i% = 0 TO Pick%(20)
    text$ = text$ + MID$(letters$, 1 + Pick%(LEN(letters$)), 1)
  NEXT i%
  text$ = text$ + MID$(CHR$(13) + CHR$(10) + "5 " + CHR$(26) + "x", 1, 1 + Pick%(6))
  Save text$
  PRINT #9, "read"; trial%; Visible$(text$); ": ";
  OPEN "T" FOR INPUT AS #1
  FOR i% = 1 TO 6
    item$ = "?"
    exact# = 77
    SELECT CASE Pick%(7)
      CASE 0, 1, 2: INPUT #1, item$: PRINT #9, "["; Visible$(item$); "]";
      CASE 3, 4: INPUT #1, exact#: PRINT #9, exact#;
      CASE 5: LINE INPUT #1, item$: PRINT #9, "{"; Visible$(item$); "}";
      CASE 6: item$ = INPUT$(2, 1): PRINT #9, "("; Visible$(item$); ")";
    END SELECT
    PRINT #9, SEEK(1);
    IF EOF(1) THEN EXIT FOR
  NEXT i%
  CLOSE #1
  PRINT #9,
NEXT trial%

FOR trial% = 1 TO 80
  OPEN "T" FOR OUTPUT AS #1
  IF trial% MOD 3 THEN WIDTH #1, 5 + Pick%(50)
  FOR i% = 1 TO 8
    a% = Pick%(40)
    SELECT CASE Pick%(9)
      CASE 0: PRINT #1, STRING$(a%, "a");
      CASE 1: PRINT #1, a%; -a% / 4
      CASE 2: PRINT #1, "z",
      CASE 3: PRINT #1, TAB(a% * a% \ 5); "t";
      CASE 4: PRINT #1, SPC(a% * a% \ 5); "s";
      CASE 5: PRINT #1, CHR$(7 + a% MOD 7);
      CASE 6: PRINT #1, USING "###.# &"; a%; "u";
      CASE 7: WRITE #1, a%, "w", -a% / 4
      CASE 8: PRINT #1, ,
    END SELECT
  NEXT i%
  CLOSE #1
  text$ = Contents$
  PRINT #9, "layout"; trial%; ": "; Visible$(text$)
NEXT trial%

FOR trial% = 1 TO 150
  Save "12,34" + CHR$(13) + CHR$(10) + "abcdefghijklmnopqrstuvwxyz"
  mode$ = MID$("RRRBBIOA", 1 + trial% MOD 8, 1)
  OPEN mode$, #1, "T", 4 + Pick%(10)
  PRINT #9, "mode "; mode$; trial%; ": ";
  first$ = "": second$ = ""
  FOR i% = 1 TO 7
    a% = Pick%(6)
    action% = Pick%(13)
    PRINT #9, "/"; HEX$(action%);
    SELECT CASE action%
      CASE 0: GET #1, a%, whole%: PRINT #9, whole%;
      CASE 1: GET #1, , four: PRINT #9, Visible$((four));
      CASE 2: PUT #1, a% * 3, trial%
      CASE 3: item$ = STRING$(a%, "p"): PUT #1, , item$
      CASE 4: item$ = "..": GET #1, , item$: PRINT #9, Visible$(item$);
      CASE 5: SEEK #1, a% * 2
      CASE 6: GET #1, 1 + a%: PRINT #9, Visible$(first$); Visible$(second$);
      CASE 7: IF mode$ = "R" THEN GET #1, 1: RSET second$ = "r": PUT #1, 1 + a%
      CASE 8: FIELD #1, 4 AS first$: FIELD #1, 2 AS item$, a% AS second$: item$ = ""
      CASE 9: PRINT #1, "x";
      CASE 10: LSET first$ = "lset": PRINT #9, Visible$(second$);
      CASE 11: item$ = "": item$ = INPUT$(1 + a%, 1): PRINT #9, Visible$(item$);
      CASE 12: PRINT #9, EOF(1);
    END SELECT
    PRINT #9, LOC(1); SEEK(1);
  NEXT i%
  PRINT #9, LOF(1);
  CLOSE #1
  text$ = Contents$
  PRINT #9, Visible$(text$)
NEXT trial%

MKDIR "sub"
DO
  READ name1$
  IF name1$ = "end" THEN EXIT DO
  PRINT #9, "name "; name1$; ": input";
  OPEN name1$ FOR INPUT AS #1: CLOSE #1
  PRINT #9, " output";
  OPEN name1$ FOR OUTPUT AS #1: CLOSE #1
  PRINT #9, " rename";
  NAME name1$ AS "OTHER": NAME "other" AS name1$
  PRINT #9, " kill";
  KILL name1$
  PRINT #9,
LOOP
DATA "new.dat", "New.text", "abcdefghij", "abcdefghi.j", " a b .c ", "a.", "a.b.c", "a+b", ".x"
DATA "c:x", "C:\x", "sub\x", "SUB/x", "sub\..\x", ".\x", "none\x", end

Save "kept" + CHR$(26) + "lost"
OPEN "T" FOR APPEND AS #1: PRINT #1, "more": CLOSE #1
text$ = Contents$
PRINT #9, "append-after-ctrl-z: "; Visible$(text$)
PRINT #9, "open-twice: ";
OPEN "T" FOR INPUT AS #1: OPEN "t" FOR BINARY AS #2: OPEN "t" FOR OUTPUT AS #3: KILL "T": NAME "T" AS "U"
PRINT #9, FREEFILE; FILEATTR(1, 1); FILEATTR(2, 1): CLOSE #1, #2
PRINT #9, "access: ";
OPEN "T" FOR BINARY ACCESS READ AS #1: PUT #1, 1, a%: CLOSE #1
OPEN "T" FOR RANDOM ACCESS WRITE AS #1: GET #1, 1, a%: CLOSE #1
PRINT #9,
OPEN "T" FOR RANDOM AS #1 LEN = 12
WRITE #1, 1, "a": PUT #1, 1: GET #1, 1: INPUT #1, a%, item$: CLOSE #1
text$ = Contents$
PRINT #9, "write-into-record: "; a%; item$; Visible$(text$)
PRINT #9, "input-within-print: before"; Contents$; "after"
PRINT #9,
PRINT #9, "folders: ";
MKDIR "SUB": MKDIR "none\x": CHDIR "none": CHDIR "sub": Save "inner": CHDIR "..": RMDIR "sub"
KILL "sub\*.*": KILL "sub\*.*": RMDIR "sub": RMDIR "sub"
PRINT #9,
CLOSE
SYSTEM

Failed:
PRINT #9, "!"; LTRIM$(STR$(ERR));
RESUME NEXT

FUNCTION Contents$
  OPEN "T" FOR BINARY AS #8
  Contents$ = INPUT$(LOF(8), 8)
  CLOSE #8
END FUNCTION

SUB Save (text$)
  OPEN "T" FOR OUTPUT AS #8
  PRINT #8, text$;
  CLOSE #8
END SUB

FUNCTION Visible$ (text$)
  ' Control characters as ^letter, and a long run of one byte as <count>.
  i% = 1
  DO WHILE i% <= LEN(text$)
    byte$ = MID$(text$, i%, 1)
    count% = 1
    DO WHILE MID$(text$, i% + count%, 1) = byte$: count% = count% + 1: LOOP
    IF count% < 5 THEN count% = 1 ELSE shown$ = shown$ + "<" + LTRIM$(STR$(count%)) + ">"
    IF byte$ < " " THEN byte$ = "^" + CHR$(ASC(byte$) + 64)
    shown$ = shown$ + byte$
    i% = i% + count%
  LOOP
  Visible$ = shown$
END FUNCTION

FUNCTION Pick% (count%)
  seed& = (seed& * 1229 + 351750) MOD 1664501
  Pick% = (seed& \ 16) MOD count%
END FUNCTION
