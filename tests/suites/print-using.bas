' Random PRINT USING templates with random numbers of each type, then random junk as templates.
DECLARE FUNCTION Pick% (count%)
DECLARE FUNCTION OneOf$ (choices$)
DIM SHARED seed&
seed& = 4711
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Failed

FOR trial% = 1 TO 400
  f$ = OneOf$(",,,+,")
  f$ = f$ + OneOf$(",,,,**,$$,**$,")
  f$ = f$ + STRING$(Pick%(5), "#")
  f$ = f$ + OneOf$(",,,#,#;###,;,")
  IF Pick%(4) THEN f$ = f$ + "." + STRING$(Pick%(6), "#")
  f$ = f$ + OneOf$(",,,,,^^^^,^^^^^,")
  f$ = f$ + OneOf$(",,,,+,-,") + "|"
  PRINT #9, "number"; trial%; f$; ": ";
  FOR item% = 1 TO 6
    digits& = Pick%(10000)
    IF Pick%(2) THEN digits& = digits& * 1000 + Pick%(1000)
    IF Pick%(8) = 0 THEN digits& = VAL(OneOf$("0,5,95,9995,99999,1000,"))
    IF Pick%(3) = 0 THEN digits& = -digits&
    exact# = VAL(STR$(digits&) + "D" + STR$(Pick%(14) - 9))
    rough! = exact#
    SELECT CASE item%
      CASE 1: PRINT #9, USING f$; digits&;
      CASE 2, 3, 4: PRINT #9, USING f$; rough!;
      CASE ELSE: PRINT #9, USING f$; exact#;
    END SELECT
  NEXT item%
  PRINT #9,
NEXT trial%

FOR trial% = 1 TO 300
  f$ = ""
  FOR item% = 0 TO Pick%(9)
    f$ = f$ + OneOf$("#,#,##,.,;,+,-,$,$$,*,**,^^,^^^^,_,!,&,\,\ \, ,a,")
  NEXT item%
  PRINT #9, "junk"; trial%; f$; ": [";
  PRINT #9, USING f$; 12.5; -3;
  PRINT #9, "][";
  PRINT #9, USING f$; "word"; "";
  PRINT #9, "][";
  PRINT #9, USING f$; .25; "word"; 7;
  PRINT #9, "]"
NEXT trial%
CLOSE
SYSTEM

Failed:
PRINT #9, "<"; ERR; ">";
RESUME NEXT

FUNCTION OneOf$ (choices$)
  ' Each choice ends in a comma; a semicolon stands for a comma within it.
  FOR i% = 1 TO LEN(choices$)
    IF MID$(choices$, i%, 1) = "," THEN count% = count% + 1
  NEXT i%
  FOR i% = 0 TO Pick%(count%)
    start% = finish% + 1
    finish% = INSTR(start%, choices$, ",")
  NEXT i%
  choice$ = MID$(choices$, start%, finish% - start%)
  IF INSTR(choice$, ";") THEN MID$(choice$, INSTR(choice$, ";")) = ","
  OneOf$ = choice$
END FUNCTION

FUNCTION Pick% (count%)
  seed& = (seed& * 1229 + 351750) MOD 1664501
  Pick% = (seed& \ 16) MOD count%
END FUNCTION
