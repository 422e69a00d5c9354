' adapter: vga
' QBasic keeps the last pixel's far address in its data segment. Changing the segment there sends drawing to an array.
' Each case gives that segment (1 for the array's), and how many words of the array and pixels of the screen are set.
DECLARE SUB Show (t$)
DECLARE SUB Aim (s%)
DIM SHARED canvas%(32007), place%
DIM img%(100)
OPEN "RESULT.TXT" FOR OUTPUT AS #9
SCREEN 13
PSET (77, 33), 0
DEF SEG
FOR a% = 0 TO 32000
  IF PEEK(a% + 3) = 160 THEN IF MKI$(10637) + CHR$(0) = CHR$(PEEK(a%)) + CHR$(PEEK(a% + 1)) + CHR$(PEEK(a% + 2)) THEN place% = a% + 2: PRINT #9, "at: "; place%
NEXT a%
Aim VARSEG(canvas%(0)) + 1
PSET (3, 0), 1: Show "pset"
x = POINT(5, 1): Show "point"
LINE (0, 2)-(19, 2), 5: Show "line"
LINE (0, 3)-(19, 9), 5, BF: Show "box"
CIRCLE (50, 50), 9, 2: Show "circle"
PAINT (50, 50), 3, 2: Show "paint"
GET (0, 0)-(7, 7), img%: PUT (100, 100), img%: Show "put"
DRAW "BM9,90R5": Show "draw"
PRINT "Hello": Show "print"
LOCATE 25, 1: PRINT : PRINT : PRINT : Show "scroll"
CLS 2: Show "cls2"
CLS : Show "cls"
Aim VARSEG(canvas%(0)) + 1: PSET (3, 0), 1: CLS 1: Show "cls1"
Aim VARSEG(canvas%(0)) + 1: VIEW (10, 10)-(20, 20), 4, 5: Show "view"
CLS : Show "clsview"
VIEW: Show "viewoff"
PALETTE: COLOR 3: WINDOW: Show "misc"
SCREEN 13: Show "again"
SCREEN , , 0, 0: Show "pages"
Aim VARSEG(canvas%(0)) + 1: WIDTH 40: Show "width"
Aim VARSEG(canvas%(0)) + 1: SCREEN 12: SCREEN 13: Show "mode"
Aim &HA014: PSET (0, 0), 9: Aim &HA000: PRINT #9, "shifted: "; POINT(0, 1)
SYSTEM
SUB Aim (s%)
DEF SEG : w$ = MKI$(s%): POKE place%, ASC(w$): POKE place% + 1, ASC(MID$(w$, 2))
END SUB
SUB Show (t$)
DEF SEG : g% = CVI(CHR$(PEEK(place%)) + CHR$(PEEK(place% + 1)))
FOR i% = 0 TO 32007: n% = n% - (canvas%(i%) <> 0): NEXT
DEF SEG = &HA000: FOR j& = 0 TO 63999: m& = m& - (PEEK(j&) <> 0): NEXT
IF g% = VARSEG(canvas%(0)) + 1 THEN g% = 1
PRINT #9, t$; ": "; HEX$(g%); n%; m&
END SUB
