' STR$ and VAL on random numbers of every size. A line holds several cases.
DECLARE FUNCTION Bytes$ (count%)
DECLARE FUNCTION Figures$ (count%)
OPEN "RESULT.TXT" FOR OUTPUT AS #9
FOR i% = 1 TO 60
  PRINT #9, "single"; -i%; ": ";
  FOR j% = 1 TO 5
    s$ = Bytes$(3)
    top% = INT(RND * 127): IF j% > 2 THEN top% = 56 + top% \ 5
    PRINT #9, STR$(CVS(s$ + CHR$(top% + 128 * (j% AND 1))));
  NEXT
  PRINT #9,
  s$ = Bytes$(6): top% = INT(RND * 140)
  PRINT #9, "double"; -i%; ": "; STR$(CVD(s$ + MKI$(16 * (960 + top%) + i% MOD 16)));
  whole& = INT(RND * 1000000): shift% = INT(RND * 24)
  PRINT #9, STR$(whole& / 2# ^ shift%); STR$(CSNG(whole& / 2 ^ shift%)); STR$(whole& / 1000#)
  s$ = Bytes$(6): top% = INT(RND * 32700)
  PRINT #9, "far"; -i%; ": "; STR$(CVD(s$ + MKI$(top%)))
  s$ = Figures$(i% MOD 9) + "."
  s$ = s$ + Figures$(i% MOD 13)
  IF i% AND 1 THEN s$ = s$ + "e" + STR$(INT(RND * 50) - 25)
  x# = VAL(s$)
  PRINT #9, "val"; -i%; ": "; s$; " "; HEX$(CVL(RIGHT$(MKD$(x#), 4))); " "; HEX$(CVL(MKD$(x#))); x#
NEXT
CLOSE: SYSTEM

FUNCTION Bytes$ (count%)
  FOR i% = 1 TO count%: s$ = s$ + CHR$(INT(RND * 256)): NEXT
  Bytes$ = s$
END FUNCTION

FUNCTION Figures$ (count%)
  FOR i% = 1 TO count%: s$ = s$ + CHR$(48 + INT(RND * 10)): NEXT
  Figures$ = s$
END FUNCTION
