' adapter: vga
DECLARE SUB Planes (label$, offset&)
DECLARE FUNCTION RowOf% (y%)
DECLARE SUB Dive (before&, depth%)
COMMON SHARED lives%, level%, score&
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO oops

' Of several metacommands in one remark the last counts.
REM $STATIC $DYNAMIC
DIM lent%(3)
ERASE lent%
PRINT #9, "last-metacommand-counts: "; : lent%(1) = 1: PRINT #9, "."
REM $STATIC

' COMMON is one packed block, found from its first variable.
lives% = 3: level% = 8: score& = 77
DEF SEG = VARSEG(lives%)
PRINT #9, "common-is-one-block: "; PEEK(VARPTR(lives%) + 2); PEEK(VARPTR(lives%) + 4)

' A string array is a row of four-byte descriptors.
DIM word$(3): word$(0) = "ox": word$(1) = "hen": word$(2) = "a"
DEF SEG : p% = VARPTR(word$(0))
PRINT #9, "string-array-descriptors: "; PEEK(p%); PEEK(p% + 4); PEEK(p% + 8); PEEK(p% + 12)

' A descriptor's length is the string's length.
s$ = "cart" + "": p% = VARPTR(s$)
POKE p%, 2: n% = LEN(s$): POKE p%, 4
PRINT #9, "poke-descriptor-length: "; n%

' Arrays are laid downwards, so running off one's end reaches the one before.
REDIM older%(7), middle%(7), newer%(7)
DEF SEG = VARSEG(middle%(0)): POKE 16, 5: DEF SEG
PRINT #9, "overrun-reaches-older-array: "; older%(0); newer%(0)

' Calls use up stack.
Dive FRE(-2), 3

' APPEND writes over a Ctrl+Z and cuts nothing off.
d$ = "ab" + CHR$(26) + "cdefg"
OPEN "TAIL.DAT" FOR BINARY AS #1: PUT #1, , d$: CLOSE #1
OPEN "TAIL.DAT" FOR APPEND AS #1: PRINT #1, "X"; : CLOSE #1
OPEN "TAIL.DAT" FOR BINARY AS #1: d$ = INPUT$(LOF(1), 1): CLOSE #1
PRINT #9, "append-keeps-the-tail: "; d$

' CLOSE empties the fields.
OPEN "CARD.DAT" FOR RANDOM AS #1 LEN = 6: FIELD #1, 2 AS f1$, 4 AS f2$
LSET f1$ = "hi": LSET f2$ = "mole": PUT #1, 1: CLOSE #1
PRINT #9, "fields-empty-after-close: "; LEN(f1$); LEN(f2$)

' The old way to list a folder.
PRINT #9, "shell-dir-to-file: ";
d$ = "": SHELL "dir /b CARD.* > LIST.TXT"
OPEN "LIST.TXT" FOR INPUT AS #1: LINE INPUT #1, d$: CLOSE #1
PRINT #9, d$

' What the PC says about itself.
DEF SEG = 0
PRINT #9, "equipment-says-colour-80: "; PEEK(&H410) AND 48
DEF SEG = &HFFFF
PRINT #9, "bios-date-has-slashes: "; PEEK(7); PEEK(10)
OUT &H70, 8
PRINT #9, "cmos-month-is-date$: "; VAL(HEX$(INP(&H71))) = VAL(DATE$)
PRINT #9, "keyboard-controller-idle: "; INP(&H64) AND 3

' A VGA has the monochrome mode too.
PRINT #9, "screen-10-on-vga: "; : SCREEN 10: DEF SEG = 0: PRINT #9, PEEK(&H449)

' Vector 1Fh gives the upper half of the font in the CGA modes.
SCREEN 1
DIM glyphs%(511), kept%(3)
FOR i% = 0 TO 3: glyphs%(i%) = 513 * 4 ^ i% AND 32767: NEXT i%
DEF SEG = 0
FOR i% = 0 TO 3: kept%(i%) = PEEK(124 + i%): NEXT i%
v$ = MKI$(VARPTR(glyphs%(0))) + MKI$(VARSEG(glyphs%(0)))
FOR i% = 0 TO 3: POKE 124 + i%, ASC(MID$(v$, i% + 1)): NEXT i%
LOCATE 1, 1: PRINT CHR$(128);
FOR i% = 0 TO 3: POKE 124 + i%, kept%(i%): NEXT i%
PRINT #9, "own-glyph-by-vector-1f: "; RowOf%(0); RowOf%(1); RowOf%(2); RowOf%(3)

' Vector 43h leads to the font that PRINT uses.
SCREEN 7
LOCATE 1, 1: PRINT "R";
font& = PEEK(268) + 256& * PEEK(269): DEF SEG = PEEK(270) + 256& * PEEK(271)
n% = 0
FOR i% = 0 TO 7: n% = n% - (RowOf%(i%) = PEEK(font& + 82 * 8 + i%)): NEXT i%
PRINT #9, "font-found-by-vector-43: "; n%

' Once SCREEN 13 is unchained, drawing still writes byte 320 * y + x, through the map mask.
SCREEN 13
DEF SEG = &HA000
POKE 6, 21
OUT &H3C4, 4: OUT &H3C5, 6: OUT &H3D4, 20: OUT &H3D5, 0: OUT &H3D4, 23: OUT &H3D5, &HE3
Planes "unchaining-scatters", 4
OUT &H3C4, 2: OUT &H3C5, 15: POKE 20000, 9: CLS
Planes "unchained-cls", 20000
OUT &H3C5, 2: PSET (5, 1), 33
Planes "unchained-pset", 325
OUT &H3C5, 15: LINE (0, 2)-(9, 3), 34, BF
Planes "unchained-box", 645
DIM pair%(2): pair%(0) = 16: pair%(1) = 1: pair%(2) = &H2423
OUT &H3C5, 5: PUT (0, 5), pair%, PSET
Planes "unchained-put", 1601
CLOSE
SYSTEM

oops:
PRINT #9, "[error"; ERR; "]";
RESUME NEXT

SUB Dive (before&, depth%)
  IF depth% THEN Dive before&, depth% - 1 ELSE PRINT #9, "stack-shrinks-in-calls: "; FRE(-2) < before&
END SUB

SUB Planes (label$, offset&)
  PRINT #9, label$; ": ";
  FOR p% = 0 TO 3: OUT &H3CE, 4: OUT &H3CF, p%: PRINT #9, PEEK(offset&); : NEXT p%
  PRINT #9, ""
END SUB

FUNCTION RowOf% (y%)
  FOR x% = 0 TO 7: b% = b% * 2 - (POINT(x%, y%) > 0): NEXT x%
  RowOf% = b%
END FUNCTION
