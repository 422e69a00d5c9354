' adapter: vga
' Random sequences of console statements in every mode. A case gives each statement as a
' letter with the cursor after it, then a checksum of the active page.
DECLARE FUNCTION Pick% (count%)
DECLARE FUNCTION Glyphs$ (count%)
DECLARE FUNCTION Checksum& ()
DECLARE SUB Act ()
DIM SHARED seed&, mode%, columns%, rows%, pages%, shown$
seed& = 1991
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Failed

FOR setting% = 1 TO 15
  READ mode%, columns%, rows%, pages%, trials%
  SCREEN mode%, , 0, 0
  WIDTH columns%, rows%
  FOR trial% = 1 TO trials%
    IF pages% > 1 THEN SCREEN , , 0, 0
    VIEW PRINT 1 TO rows% - trial% MOD 2
    shown$ = ""
    seed& = 1991& * (100 * setting% + trial%) MOD 1664501
    CLS 0
    FOR turn% = 1 TO 14
      Act
      shown$ = shown$ + LTRIM$(STR$(CSRLIN)) + STR$(-POS(0))
    NEXT turn%
    PRINT #9, "screen"; mode%; columns%; rows%; trial%; ":"; shown$; " "; HEX$(Checksum&)
  NEXT trial%
NEXT setting%
CLOSE
SYSTEM

' One page at 43 and 50 rows, where DOSBox lets them overlap.
DATA 0,80,25,4,90, 0,40,25,4,30, 0,80,43,1,10, 0,80,50,1,10, 0,40,50,1,5
DATA 1,40,25,1,12, 2,80,25,1,8, 7,40,25,4,25, 8,80,25,4,8, 9,80,25,2,12, 9,80,43,2,6
DATA 11,80,30,1,5, 12,80,30,1,8, 12,80,60,1,5, 13,40,25,1,12

Failed:
shown$ = shown$ + " error" + STR$(ERR)
RESUME NEXT

SUB Act
  a% = Pick%(rows% + 1)
  b% = Pick%(columns% + 2)
  action% = Pick%(22)
  shown$ = shown$ + " " + CHR$(65 + action%)
  SELECT CASE action%
    CASE 0, 1: LOCATE a% + 1, b%
    CASE 2: LOCATE rows% - Pick%(3), columns% - b% MOD 12
    CASE 3: LOCATE a% + 1
    CASE 4: LOCATE , b%
    CASE 5, 6: PRINT Glyphs$(b%);
    CASE 7: PRINT Glyphs$(b% * 2)
    CASE 8: PRINT Glyphs$(columns% - POS(0) + 1);
    CASE 9: PRINT a%, -b% / 8; "end",
    CASE 10: PRINT TAB(b% * 2 - 3); "t"; SPC(a% * 4); "s";
    CASE 11: PRINT CHR$(9 + a% MOD 5);
    CASE 12: PRINT "ab" + STRING$(1 + b% MOD 4, 28 + a% MOD 4) + "c";
    CASE 13: PRINT CHR$(28 + a% MOD 4);
    CASE 14: PRINT USING "<###.##> \  \"; a% / 4; "words";
    CASE 15: WRITE a%, "text", -b%
    CASE 16: VIEW PRINT a% TO a% + b% MOD 9
    CASE 17: IF b% MOD 2 THEN VIEW PRINT ELSE CLS 2
    CASE 18
      IF mode% = 0 THEN COLOR a% MOD 32, b% MOD 8
      IF mode% > 2 AND mode% <> 11 THEN COLOR 1 + a% MOD 15
    CASE 19: IF pages% > 1 THEN SCREEN , , a% MOD pages%, b% MOD pages%
    CASE 20: IF pages% > 1 AND b% MOD 2 THEN PCOPY a% MOD pages%, b% \ 2 MOD pages% ELSE CLS
    CASE 21: FOR i% = 0 TO a%: PRINT i%: NEXT i%
  END SELECT
END SUB

FUNCTION Checksum&
  ' Characters and attributes in text mode; a diagonal sample of the pixels otherwise.
  IF mode% = 0 THEN
    FOR row% = 1 TO rows%
      FOR column% = 1 TO columns%
        sum& = (sum& * 113 + SCREEN(row%, column%) + 256& * SCREEN(row%, column%, 1)) MOD 16777213
      NEXT column%
    NEXT row%
  ELSE
    FOR y% = 0 TO 479
      FOR x% = y% MOD 19 TO columns% * 8 - 1 STEP 19
        sum& = (sum& * 113 + POINT(x%, y%) + 1) MOD 16777213
      NEXT x%
    NEXT y%
    ' In SCREEN 11, DOSBox's SCREEN() spoils later POINTs.
    FOR column% = 1 TO -12 * (mode% <> 11)
      sum& = (sum& * 113 + SCREEN(CSRLIN, column%)) MOD 16777213
    NEXT column%
  END IF
  Checksum& = sum&
END FUNCTION

FUNCTION Glyphs$ (count%)
  FOR i% = 1 TO count%
    code% = Pick%(256)
    IF code% = 7 OR (code% >= 9 AND code% <= 13) OR (code% >= 28 AND code% <= 31) THEN code% = 8
    text$ = text$ + CHR$(code%)
  NEXT i%
  Glyphs$ = text$
END FUNCTION

FUNCTION Pick% (count%)
  seed& = (seed& * 1229 + 351750) MOD 1664501
  Pick% = (seed& \ 16) MOD count%
END FUNCTION
