' adapter: vga
' Seeded random cases of every drawing statement in every graphics mode, under VIEW and WINDOW,
' off the screen and with odd arguments. A case reports ERR, the pen, and a checksum of the page.
DEFINT A-Z
DECLARE FUNCTION Pick% (count%)
DECLARE FUNCTION Between! (low!, high!)
DECLARE FUNCTION Coordinate! (size%, axis%)
DECLARE FUNCTION Angle! ()
DECLARE FUNCTION Ink% ()
DECLARE FUNCTION Length$ ()
DECLARE FUNCTION Checksum& ()
DECLARE SUB UsePlanes (plane, others)
DIM SHARED seed&, mode, wide, high, colours, planes, bits, world, band&(801), corner!(1), unit!(1)
DIM image(2600)
CONST rounds = 26
seed& = 1987

OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Trap
DATA 1,320,200,1,2, 2,640,200,1,1, 7,320,200,4,1, 8,640,200,4,1
DATA 9,640,350,4,1, 11,640,480,1,1, 12,640,480,4,1, 13,320,200,1,8
DATA 10,640,350,2,1, 13,320,200,1,8
FOR m = 1 TO 10
  READ mode, wide, high, planes, bits
  colours = 2 ^ (planes * bits)
  SCREEN mode
  IF m > 8 THEN seed& = m
  unchained = m = 10  ' "Mode X", with a random map mask and a plane to read that is in it
  IF unchained THEN OUT &H3C4, 4: OUT &H3C5, 6
  FOR round = 1 TO rounds
    FOR kind = 1 TO 8
      code = 0: note$ = ""
      PAINT (0, 0), "a", POINT(0, 0)  ' paints nothing; after a bad tile, QBasic's PAINT needs a good one
      IF unchained THEN UsePlanes 0, 15
      CLS
      IF unchained THEN plane = Pick(4): UsePlanes plane, Pick(16)
      IF kind = 4 OR kind = 5 OR kind = 7 THEN GOSUB Scenery
      GOSUB Frame
      ON kind GOSUB Points, Lines, Circles, Paints, Tiles, Draws, Images, Mappings
      PRINT #9, RTRIM$(MID$("pset  line  circlepaint tile  draw  image pmap", kind * 6 - 5, 6));
      PRINT #9, STR$(-mode); STRING$(-unchained, "x"); STR$(-round); ":"; STR$(code); STR$(POINT(0)); STR$(POINT(1)); note$; " ";
      WINDOW: VIEW
      IF unchained THEN FOR plane = 3 TO 1 STEP -1: UsePlanes plane, 0: PRINT #9, HEX$(Checksum&); " "; : NEXT: UsePlanes 0, 0
      PRINT #9, HEX$(Checksum&)
    NEXT kind
  NEXT round
NEXT m
CLOSE
SYSTEM

Trap:
  code = ERR
RESUME NEXT

Scenery:
  edge = 1 + Pick(colours - 1): fill = Pick(colours)
  FOR i = 1 TO 9
    x1 = Pick(wide): y1 = Pick(high): x2 = Pick(wide): y2 = Pick(high): c = edge
    IF Pick(3) = 0 THEN c = fill
    SELECT CASE Pick(7)
      CASE 0, 1: LINE (x1, y1)-(x2, y2), c
      CASE 2, 3: LINE (x1, y1)-(x2, y2), c, B
      CASE 4: c = Pick(colours): LINE (x1, y1)-STEP(x2 \ 3, y2 \ 3), c, BF
      CASE 5: CIRCLE (x1, y1), y2 \ 2, c
      CASE 6: IF kind <> 5 THEN LINE (x1, y1)-(x2, y2), c, , &HF3A7
    END SELECT
  NEXT i
RETURN

Frame:
  x1 = Pick(wide \ 2): y1 = Pick(high \ 2): x2 = wide - 1 - Pick(wide \ 2): y2 = high - 1 - Pick(high \ 2)
  c = Ink
  SELECT CASE Pick(8)
    CASE 0: VIEW (x1, y1)-(x2, y2)
    CASE 1: VIEW (x2, y1)-(x1, y2), , c
    CASE 2: VIEW SCREEN (x1, y2)-(x2, y1), c, 1
  END SELECT
  world = Pick(3) = 0 OR kind = 8
  IF NOT world THEN RETURN
  FOR i = 0 TO 1
    corner!(i) = Between(-50, 50): unit!(i) = Between(.01, 3)
    IF Pick(2) THEN corner!(i) = CINT(corner!(i)): unit!(i) = 2 ^ (Pick(5) - 2)
  NEXT i
  x! = corner!(0) + unit!(0) * wide: y! = corner!(1) + unit!(1) * high
  IF Pick(2) THEN WINDOW (corner!(0), y!)-(x!, corner!(1)) ELSE WINDOW SCREEN (x!, y!)-(corner!(0), corner!(1))
RETURN

TwoPoints:
  x! = Coordinate(wide, 0): y! = Coordinate(high, 1): u! = Coordinate(wide, 0): v! = Coordinate(high, 1)
  c = Ink
RETURN

Points:
  FOR i = 1 TO 8
    GOSUB TwoPoints
    SELECT CASE Pick(5)
      CASE 0, 1: PSET (x!, y!), c
      CASE 2: PSET (x!, y!)
      CASE 3: PRESET (x!, y!), c
      CASE 4: PSET STEP(x! / 9, y! / -9), c
    END SELECT
    IF i > 6 THEN note$ = note$ + STR$(POINT(x!, y!))
  NEXT i
RETURN

Lines:
  FOR i = 1 TO 5
    GOSUB TwoPoints
    style = Pick(32767) * (Pick(2) * 2 - 1)
    SELECT CASE Pick(10)
      CASE 0, 1: LINE (x!, y!)-(u!, v!), c
      CASE 2: LINE (x!, y!)-STEP(u! / -4, v! / -4), c, BF
      CASE 3: LINE -(u!, v!)
      CASE 4: LINE STEP(x! / 9, y! / 9)-STEP(u! / -5, v! / 5), c
      CASE 5: LINE (x!, y!)-(u!, v!), c, , style
      CASE 6: LINE (x!, y!)-(u!, v!), c, B, style
      CASE 7: LINE (x!, y!)-(u!, v!), c, B
      CASE 8: LINE (x!, y!)-(x!, v!), c, , style
      CASE 9: LINE (x!, y!)-(u!, y!), c, , style
    END SELECT
  NEXT i
RETURN

Circles:
  FOR i = 1 TO 3
    GOSUB TwoPoints
    r! = Between(0, 4) ^ 4: from! = Angle: upto! = Angle: aspect! = Between(-.3, 1.8) ^ 3
    IF ABS(x!) > 2000 THEN r! = ABS(x!)
    SELECT CASE Pick(8)
      CASE 0: CIRCLE (x!, y!), r!, c
      CASE 1: CIRCLE STEP(x! / 9, y! / 9), r!
      CASE 2: CIRCLE (x!, y!), r!, c, , , aspect!
      CASE 3, 4: CIRCLE (x!, y!), r!, c, from!, upto!
      CASE 5: CIRCLE (x!, y!), r!, c, from!, upto!, aspect!
      CASE 6: CIRCLE (x!, y!), r!, c, from!
      CASE 7: CIRCLE (x!, y!), r!, c, , upto!, aspect!
    END SELECT
  NEXT i
RETURN

Paints:
  FOR i = 1 TO 2
    GOSUB TwoPoints
    SELECT CASE Pick(6)
      CASE 0: PAINT (x!, y!), edge
      CASE 1, 2: PAINT (x!, y!), fill, edge
      CASE 3: PAINT (x!, y!), c, edge
      CASE 4: PAINT STEP(x! / 9, y! / 9), , edge
      CASE 5: PAINT (x!, y!), fill, c
    END SELECT
  NEXT i
RETURN

Tiles:
  ' Every other row has dots: with empty rows together, QBasic may go round an island for ever.
  tile$ = "": back$ = ""
  FOR i = 0 TO Pick(7)
    row$ = "": sort = Pick(4)
    FOR j = 0 TO planes - 1
      SELECT CASE sort
        CASE 0: c = 0
        CASE 1: IF planes = 4 THEN c = -255 * ((fill AND 2 ^ j) > 0) ELSE c = fill * (255 \ (colours - 1))
        CASE ELSE: c = Pick(256)
      END SELECT
      IF i MOD 2 = 0 AND j = 0 AND c = 0 THEN c = 255
      row$ = row$ + CHR$(c)
    NEXT j
    tile$ = tile$ + row$
    IF sort = 1 OR back$ = "" THEN back$ = row$
  NEXT i
  IF Pick(4) = 0 THEN tile$ = LEFT$(tile$, LEN(tile$) - Pick(planes))
  IF Pick(4) = 0 THEN back$ = LEFT$(back$, 1 + Pick(planes))
  FOR i = 1 TO 2
    GOSUB TwoPoints
    SELECT CASE Pick(4)
      CASE 0: PAINT (x!, y!), tile$
      CASE 1, 2: PAINT (x!, y!), tile$, edge
      CASE 3: PAINT (x!, y!), tile$, edge, back$
    END SELECT
  NEXT i
RETURN

Draws:
  part$ = "R9 NU4 F3": steps! = Between(-30, 30)
  FOR i = 1 TO 3
    d$ = ""
    FOR j = 1 TO 8
      n = Pick(30): first$ = Length$: second$ = Length$
      IF n < 20 THEN d$ = d$ + RTRIM$(MID$("    BN", 1 + Pick(6), 1))
      SELECT CASE n
        CASE IS < 15: d$ = d$ + MID$("UDLREFGHudlrefg", n + 1, 1) + first$
        CASE 15, 16: d$ = d$ + "M" + MID$("+-", n - 14, 1) + first$ + "," + second$
        CASE 17: d$ = d$ + "M" + STR$(Pick(wide)): d$ = d$ + "," + STR$(Pick(high))
        CASE 18: d$ = d$ + "G=" + VARPTR$(steps!)
        CASE 19: d$ = d$ + "X" + VARPTR$(part$)
        CASE 20, 21: d$ = d$ + "TA" + STR$(Pick(730) - 365)
        CASE 22: d$ = d$ + "A" + STR$(Pick(4)) + ";"
        CASE 23, 24: d$ = d$ + "S" + STR$(1 + Pick(24))
        CASE 25, 26, 27: d$ = d$ + "C" + STR$(Ink)
        CASE 28: IF Pick(6) = 0 THEN d$ = d$ + MID$(";,.QT-", 1 + Pick(6), 1)
      END SELECT
    NEXT j
    DRAW d$
    ' P stands apart, because an error after it in the same string hangs QBasic.
    IF Pick(5) = 0 THEN DRAW "C1 R20 D20 L20 U20 BF6 P" + STR$(Ink) + ",1 R30"
    IF Pick(4) = 0 THEN c = Ink: LINE -STEP(3, 3), c
  NEXT i
RETURN

Images:
  ' GET is kept from the left and top edges, beyond which QBasic damages itself.
  x! = Pick(wide): y! = Pick(high): u! = Pick(70): v! = Pick(60)
  IF mode < 3 AND y! + v! >= high THEN y! = y! - v!  ' there, what lies below the page is chance
  IF world THEN x! = PMAP(x!, 2): y! = PMAP(y!, 3): u! = PMAP(PMAP(x!, 0) + u!, 2) - x!: v! = PMAP(PMAP(y!, 1) + v!, 3) - y!
  start = Pick(3)
  GET (x!, y!)-STEP(u!, v!), image(start)
  note$ = STR$(image(start)) + STR$(image(start + 1))
  FOR i = 1 TO 4
    GOSUB TwoPoints
    SELECT CASE Pick(6)
      CASE 0: PUT (x!, y!), image(start)
      CASE 1: PUT (x!, y!), image(start), PSET
      CASE 2: PUT (x!, y!), image(start), PRESET
      CASE 3: PUT (x!, y!), image(start), AND
      CASE 4: PUT (x!, y!), image(start), OR
      CASE 5: PUT STEP(x! / -9, y! / -9), image(start), XOR
    END SELECT
  NEXT i
RETURN

Mappings:
  GOSUB TwoPoints
  IF Pick(2) THEN PSET (x!, y!), c: PSET STEP(u! / 7, v! / 7)
  note$ = STR$(PMAP(x!, 0)) + STR$(PMAP(y!, 1)) + " "
  note$ = note$ + HEX$(CVL(MKS$(PMAP(u!, 2))) XOR CVL(MKS$(PMAP(v!, 3)))) + " "
  note$ = note$ + HEX$(CVL(MKS$(POINT(2))) XOR CVL(MKS$(POINT(3))))
RETURN

FUNCTION Pick% (count)
  seed& = (seed& * 1597 + 51749) MOD 1299709
  Pick = seed& MOD count
END FUNCTION

FUNCTION Between! (low!, high!)
  Between = low! + (high! - low!) * Pick(10000) / 10000
END FUNCTION

' Mostly on the screen; at times on a half, off the screen, or very far off.
FUNCTION Coordinate! (size, axis)
  SELECT CASE Pick(24)
    CASE 0: place! = Between(-32000, 32000)
    CASE 1, 2, 3: place! = Pick(3 * size) - size
    CASE 4, 5: place! = Pick(size) + .5
    CASE 6, 7: place! = Between(0, CSNG(size))
    CASE ELSE: place! = Pick(size)
  END SELECT
  IF world THEN place! = corner!(axis) + place! * unit!(axis)
  Coordinate = place!
END FUNCTION

FUNCTION Angle!
  IF Pick(3) THEN Angle = Between(-6.3, 6.3) ELSE Angle = (Pick(17) - 8) * ATN(1)
END FUNCTION

FUNCTION Ink%
  IF Pick(8) THEN Ink = 1 + Pick(colours - 1) ELSE Ink = Pick(26) * 13 - 14
END FUNCTION

FUNCTION Length$
  SELECT CASE Pick(40)
    CASE 0, 1: Length$ = ""
    CASE 2: Length$ = STR$(Pick(30000))
    CASE 3, 4, 5: Length$ = STR$(-Pick(50))
    CASE 6, 7: Length$ = STR$(Pick(50)) + ";"
    CASE ELSE: Length$ = LTRIM$(STR$(Pick(50)))
  END SELECT
END FUNCTION

SUB UsePlanes (plane, others)
  OUT &H3CE, 4: OUT &H3CF, plane
  OUT &H3C4, 2: OUT &H3C5, others OR 2 ^ plane
END SUB

' XORs the page together into its top ten rows, which QBasic does ten times faster than it adds.
FUNCTION Checksum&
  FOR top = 10 TO high - 10 STEP 10
    GET (0, top)-(wide - 1, top + 9), band&
    PUT (0, 0), band&, XOR
  NEXT top
  GET (0, 0)-(wide - 1, 9), band&
  FOR i = 1 TO (wide \ 32) * 10 * planes * bits
    sum& = (sum& * 61 + band&(i) MOD 16777213) MOD 16777199
  NEXT i
  Checksum& = ABS(sum&)
END FUNCTION
