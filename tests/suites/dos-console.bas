' adapter: vga
' CONS: is DOS's console, not BASIC's screen.
DEFINT A-Z
DECLARE SUB Dump (label$)
DECLARE SUB Fresh ()
DECLARE SUB Send (label$, text$)
OPEN "RESULT.TXT" FOR OUTPUT AS #9

' It is the way to show the characters that PRINT takes for cursor movements.
CLS
OPEN "CONS:" FOR OUTPUT AS #1
PRINT #1, CHR$(30); CHR$(31); CHR$(11); CHR$(12);
CLOSE #1
PRINT #9, "cons-shows-arrows: "; SCREEN(1, 1); SCREEN(1, 2); SCREEN(1, 3); SCREEN(1, 4)

' BASIC's cursor does not follow.
CLS
LOCATE 11, 31
OPEN "CONS:" FOR OUTPUT AS #1
PRINT #1, "north"
CLOSE #1
PRINT #9, "cons-leaves-basic-cursor: "; SCREEN(11, 31); CSRLIN; POS(0)

' This one needs ANSI.SYS on a real PC; DOSBox has it built in.
CLS
OPEN "CONS:" FOR OUTPUT AS #1
PRINT #1, CHR$(27); "[7;22H"; CHR$(27); "[1;32;41mW"; CHR$(27); "[0m";
CLOSE #1
PRINT #9, "cons-obeys-ansi: "; SCREEN(7, 22); SCREEN(7, 22, 1); SCREEN(1, 1)

' SHELL with the cursor on the last row scrolls the screen.
CLS
LOCATE 13, 1: PRINT "k";
LOCATE 25, 40
SHELL "REM"
PRINT #9, "shell-on-row-25-scrolls: "; SCREEN(12, 1); SCREEN(13, 1); CSRLIN; POS(0)

ON ERROR GOTO failed
c$ = CHR$(27) + "["
DATA "CONS:", CON, "SCRN:"
FOR device = 1 TO 3
  READ d$
  CALL Fresh: OPEN d$ FOR OUTPUT AS 1: PRINT #1, "ab"; : Dump d$ + "unclosed"
  PRINT #1, "c": PRINT "X"; : PRINT #1, "d"; : CLOSE 1: Dump d$ + "mixed"
  CALL Fresh: OPEN d$ FOR OUTPUT AS 1: PRINT #1, "a", "b"; TAB(20); "c"; SPC(2); 5: WRITE #1, "q", 1: CLOSE 1: Dump d$ + "zones"
  CALL Fresh: OPEN d$ FOR OUTPUT AS 1: PRINT #1, SPACE$(70); STRING$(20, 66); : PRINT #1, "c", "d": CLOSE 1: Dump d$ + "long"
  CALL Fresh: OPEN d$ FOR OUTPUT AS 1: WIDTH #1, 5: PRINT #1, "abcdefgh"; : CLOSE 1: Dump d$ + "width"
  CALL Fresh: OPEN d$ FOR OUTPUT AS 1
  PRINT #1, "ab"; CHR$(8); "c"; CHR$(9); "d"; CHR$(10); "e"; CHR$(13); "f"; CHR$(0); CHR$(26); "g"; CHR$(28); CHR$(255); "h";
  CLOSE 1: Dump d$ + "controls"
  CALL Fresh: PRINT #9, d$; "modes: ";
  fault = 0: OPEN d$ FOR APPEND AS 1: PRINT #9, fault; : CLOSE 1
  fault = 0: OPEN d$ FOR RANDOM AS 1: PRINT #9, fault; : PRINT #1, "r"; : CLOSE 1
  fault = 0: OPEN d$ FOR BINARY AS 1: PRINT #9, fault; : PUT #1, , d$: CLOSE 1
  fault = 0: OPEN d$ FOR INPUT AS 1: PRINT #9, fault: CLOSE 1
  Dump d$ + "written"
NEXT device

' Text keeps the colours that it finds.
CALL Fresh: COLOR 14, 1: CLS : LOCATE 3, 5: Send "colour", "a": COLOR 7, 0
CALL Fresh: LOCATE 25, 1: Send "scroll", "a" + CHR$(13) + CHR$(10) + "b"
CALL Fresh: COLOR 14, 1: CLS : LOCATE 25, 79: Send "scroll colour", "abcd": COLOR 7, 0

' SHELL writes there too. Afterwards BASIC takes the cursor over, and moves it back into its viewport.
CALL Fresh: SHELL "ECHO hi": Dump "shell"
CALL Fresh: SHELL "REM": Dump "shell rem"
CALL Fresh: COLOR 14, 1: SHELL "ECHO hi": PRINT "X"; : Dump "shell colour": COLOR 7, 0
CALL Fresh: LOCATE 24, 5: PRINT "k"; : SHELL "REM": Dump "shell 24"
CALL Fresh: LOCATE 24, 5: PRINT "k"; : SHELL "ECHO hi": Dump "shell 24 echo"
CALL Fresh: LOCATE 25, 5: PRINT "k"; : SHELL "REM": Dump "shell 25"
CALL Fresh: LOCATE 25, 5: PRINT "k"; : SHELL "ECHO hi": Dump "shell 25 echo"
CALL Fresh: PRINT "j": VIEW PRINT 10 TO 15: PRINT "k": PRINT "l"; : LOCATE 15, 3: SHELL "ECHO hi": Dump "shell view": PRINT "X": PRINT "Y": Dump "then": VIEW PRINT
CALL Fresh: PRINT "j": VIEW PRINT 10 TO 15: PRINT "k": PRINT "l"; : LOCATE 25, 3: SHELL "REM": Dump "shell view 25": VIEW PRINT
CALL Fresh: VIEW PRINT: LOCATE 25, 3: PRINT "k"; : SHELL "REM": Dump "shell whole view 25"
CALL Fresh: PRINT "j": COLOR 14, 1: SHELL "CLS": Dump "shell cls": COLOR 7, 0
CALL Fresh: KEY ON: LOCATE 24, 1: SHELL "ECHO hi": Dump "shell keys": KEY OFF
CALL Fresh: SHELL "ECHO " + CHR$(30) + CHR$(12) + "x": Dump "shell glyph"
CALL Fresh: OPEN "CONS:" FOR OUTPUT AS 1: PRINT #1, "abc": CLOSE 1: SHELL "REM": Dump "cons then shell"

' ANSI's sequences.
CALL Fresh: Send "up", c$ + "Aa" + c$ + "9Ab" + c$ + "2Bc" + c$ + "3Cd" + c$ + "2De" + c$ + "99Df" + c$ + "0Cg"
CALL Fresh: Send "far", c$ + "99Ba" + c$ + "5A" + c$ + "99C" + c$ + "Db"
CALL Fresh: Send "home", c$ + "Ha" + c$ + "4fb" + c$ + ";9Hc" + c$ + "0;0H" + c$ + "99;70Hd" + c$ + "7;99H"
CALL Fresh: Send "save", c$ + "s" + c$ + "9;9Ha" + c$ + "ub"
CALL Fresh: Send "erase", "abcdef" + c$ + "3D" + c$ + "K"
CALL Fresh: Send "2J", "abc" + c$ + "2Jd"
CALL Fresh: Send "J", "abc" + c$ + "Jd"
CALL Fresh: Send "unknown", "a" + c$ + "5zb" + CHR$(27) + "xc"
CALL Fresh: Send "sgr", c$ + "1ma" + c$ + "5mb" + c$ + "0mc" + c$ + "7md" + c$ + "0;4me" + c$ + "0;8mf" + c$ + "0;31;44mg" + c$ + "7mh" + c$ + "mi" + c$ + "33;46;1mj" + c$ + "22mk" + c$ + "39;49ml"
CALL Fresh: Send "kept", "a"
CALL Fresh: Send "colour erase", c$ + "0;32;41m" + c$ + "K"
CALL Fresh: Send "colour scroll", c$ + "25;1Ha" + CHR$(13) + CHR$(10)
CALL Fresh: Send "colour 2J", c$ + "2J"
CALL Fresh: COLOR 14, 1: CLS : Send "after reset", c$ + "0ma": COLOR 7, 0

SCREEN 12: COLOR 12: LOCATE 2, 2
OPEN "CONS:" FOR OUTPUT AS 1: PRINT #1, CHR$(219); c$; "32m"; CHR$(219); c$; "0m"; : CLOSE 1
LOCATE 5, 5: SHELL "ECHO " + CHR$(219)
PRINT #9, "pixels: "; POINT(10, 20); POINT(18, 20); POINT(34, 68); CSRLIN; POS(0)
SYSTEM

failed: fault = ERR: RESUME NEXT

SUB Dump (label$)
  ' Lists both cursors, and then the screen's words and changes of attribute, each with its row and column.
  DEF SEG = &H40
  PRINT #9, label$; ": basic"; CSRLIN; POS(0); "bios"; PEEK(&H51) + 1; PEEK(&H50) + 1;
  DEF SEG = &HB800: before = 7: blank = 1
  FOR i = 0 TO 1999
    glyph = PEEK(2 * i): colours = PEEK(2 * i + 1)
    IF (glyph <> 32 AND blank) OR colours <> before THEN PRINT #9, " @"; LTRIM$(STR$(i \ 80 + 1)); ","; LTRIM$(STR$(i MOD 80 + 1)); "=";
    IF colours <> before THEN PRINT #9, "<"; HEX$(colours); ">"; : before = colours
    blank = glyph = 32
    IF glyph < 32 OR glyph > 126 THEN PRINT #9, "{"; HEX$(glyph); "}";  ELSE IF NOT blank THEN PRINT #9, CHR$(glyph);
  NEXT i
  PRINT #9, ""
END SUB

SUB Fresh
  SCREEN 2: SCREEN 0: CLS : LOCATE 3, 5
END SUB

SUB Send (label$, text$)
  OPEN "CONS:" FOR OUTPUT AS 1: PRINT #1, text$; : CLOSE 1
  Dump label$
END SUB
