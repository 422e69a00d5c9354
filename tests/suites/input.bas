' INPUT, LINE INPUT and function keys, typed through the BIOS key buffer.
DECLARE FUNCTION Pick% (count%)
DECLARE FUNCTION Visible$ (text$)
DECLARE FUNCTION Row$ (number%)
DECLARE SUB Press (code%, scan%)
DECLARE SUB Enter (text$)
DIM SHARED seed&
seed& = 1987
OPEN "RESULT.TXT" FOR OUTPUT AS #9
DEF SEG = &H40

' Random answers. A refused one is followed by a good one.
letters$ = "1123900,, .-+ed&Hx:#!" + CHR$(34) + CHR$(34)
FOR trial% = 1 TO 300
  answer$ = ""
  FOR i% = 1 TO Pick%(6)
    answer$ = answer$ + MID$(letters$, 1 + Pick%(LEN(letters$)), 1)
  NEXT i%
  CLS
  PRINT #9, "answer"; trial%; answer$; ": ";
  SELECT CASE trial% MOD 5
    CASE 0: Enter answer$: Enter "7": INPUT whole%: PRINT #9, whole%;
    CASE 1: Enter answer$: Enter "7": INPUT "p"; real!: PRINT #9, real!;
    CASE 2: Enter answer$: Enter "7": INPUT ; "p", exact#: PRINT #9, exact#;
    CASE 3: Enter answer$: Enter "7": INPUT text$: PRINT #9, "["; text$; "]";
    CASE 4: Enter answer$ + ",5": Enter "7,7": INPUT text$, big&: PRINT #9, "["; text$; "]"; big&;
  END SELECT
  PRINT #9, CSRLIN; POS(0); Row$(2); "|"; Row$(3); "|"; Row$(4)
  POKE &H1A, PEEK(&H1C)
NEXT trial%

' Random editing, often at the right edge and on the bottom rows.
plain$ = "abcd1  .," + CHR$(8) + CHR$(8) + CHR$(9) + CHR$(1) + CHR$(2) + CHR$(5) + CHR$(6) + CHR$(18)
FOR trial% = 1 TO 300
  IF trial% = 251 THEN SCREEN 9
  CLS
  LOCATE 22 + Pick%(4), 81 - 3 ^ Pick%(4)
  FOR i% = 1 TO 14
    IF i% < 5 THEN
      Press ASC(MID$(plain$, 1 + Pick%(9))), 1
    ELSEIF Pick%(5) < 3 THEN
      Press ASC(MID$(plain$, 1 + Pick%(LEN(plain$)))), 1
    ELSE
      Press 0, ASC(MID$("GOKKKMRRSstuH", 1 + Pick%(13)))
    END IF
  NEXT i%
  Enter ""
  IF trial% MOD 2 THEN LINE INPUT text$ ELSE LINE INPUT ; ">"; text$
  PRINT #9, "edit"; trial%; ": ["; Visible$(text$); "]"; CSRLIN; POS(0);
  FOR i% = 21 TO 25: PRINT #9, "|"; LTRIM$(Row$(i%)); : NEXT i%
  PRINT #9,
NEXT trial%

SCREEN 0
KEY 1, "long text that is cut"
KEY 2, "a" + CHR$(8) + CHR$(9) + CHR$(10) + CHR$(11) + CHR$(12)
KEY 3, CHR$(28) + CHR$(29) + CHR$(30) + CHR$(31) + CHR$(7) + CHR$(13)
KEY 10, "tenth key"
KEY 31, "run" + CHR$(13)
FOR trial% = 0 TO 2
  COLOR 7 + 3 * trial%, trial% \ 2
  KEY ON
  PRINT #9, "key-line"; trial%; ": "; Visible$(Row$(25)); SCREEN(25, 1, 1); SCREEN(25, 2, 1); SCREEN(25, 8, 1)
  KEY OFF
NEXT trial%
KEY 2, "": KEY 3, ""
CLS
KEY LIST
PRINT #9, "key-list: "; Row$(1); "|"; Row$(10); "|"; Row$(12); "|"; CSRLIN
Press 0, 68: Press 0, 134
LINE INPUT text$
PRINT #9, "soft-keys-in-input: "; text$
Press 0, 134: Press 0, 60
text$ = INKEY$ + INPUT$(3) + INKEY$
PRINT #9, "soft-keys-in-inkey: "; Visible$(text$)
Press 97, 1: Press 0, 72: Press 13, 1
text$ = INPUT$(3)
PRINT #9, "input-characters: "; Visible$(text$)

FOR trial% = 1 TO 4
  READ answer$
  CLS
  real! = RND(-1)
  Enter answer$: Enter "7"
  RANDOMIZE
  PRINT #9, "randomize "; answer$; ":"; RND; Row$(1); "|"; Row$(3); "|"; Row$(4)
  POKE &H1A, PEEK(&H1C)
NEXT trial%
DATA 5, -300.6, 40000, x
CLOSE
SYSTEM

SUB Enter (text$)
  FOR i% = 1 TO LEN(text$)
    Press ASC(MID$(text$, i%)), 1
  NEXT i%
  Press 13, 28
END SUB

SUB Press (code%, scan%)
  tail% = PEEK(&H1C)
  POKE tail%, code%
  POKE tail% + 1, scan%
  POKE &H1C, &H1E + (tail% + 2 - &H1E) MOD 32
END SUB

FUNCTION Row$ (number%)
  FOR column% = 1 TO 80
    text$ = text$ + CHR$(SCREEN(number%, column%))
  NEXT column%
  Row$ = Visible$(RTRIM$(text$))
END FUNCTION

FUNCTION Visible$ (text$)
  FOR i% = 1 TO LEN(text$)
    code% = ASC(MID$(text$, i%))
    IF code% < 32 OR code% > 126 THEN shown$ = shown$ + "<" + HEX$(code%) + ">" ELSE shown$ = shown$ + CHR$(code%)
  NEXT i%
  Visible$ = shown$
END FUNCTION

FUNCTION Pick% (count%)
  seed& = (seed& * 1229 + 351750) MOD 1664501
  Pick% = (seed& \ 16) MOD count%
END FUNCTION
