' adapter: vga
' Loops a second of four small animations that nothing but the CPU paces.
DECLARE SUB Bounce (place%, speed%, limit%)
DECLARE FUNCTION Running% ()
DIM SHARED loops&, from!
DIM sx(60), sy(60), sz(60), ball%(200), px%(7), py%(7)
OPEN "RESULT.TXT" FOR OUTPUT AS #9

SCREEN 13: name$ = "starfield": GOSUB Start
DO
  FOR i = 1 TO 60
    IF sz(i) > 0 THEN PSET (160 + sx(i) / sz(i), 100 + sy(i) / sz(i)), 0
    sz(i) = sz(i) - .05
    IF sz(i) < .2 THEN sx(i) = RND * 300 - 150: sy(i) = RND * 200 - 100: sz(i) = 1 + RND * 3
    PSET (160 + sx(i) / sz(i), 100 + sy(i) / sz(i)), 31 - INT(sz(i) * 3)
  NEXT
LOOP WHILE Running
GOSUB Report

SCREEN 9: CIRCLE (10, 10), 10, 14: PAINT (10, 10), 12, 14: GET (0, 0)-(20, 20), ball%
dx% = 3: dy% = 2: name$ = "sprite": GOSUB Start
DO
  PUT (x%, y%), ball%
  Bounce x%, dx%, 600: Bounce y%, dy%, 320
  PUT (x%, y%), ball%
  FOR delay = 1 TO 50: NEXT
  IF INKEY$ = "q" THEN END
LOOP WHILE Running
GOSUB Report

SCREEN 7: name$ = "cube": GOSUB Start
DO
  SCREEN , , page%, 1 - page%: CLS : angle = angle + .05
  FOR c% = 0 TO 7
    u = (c% AND 1) * 2 - 1: v = (c% AND 2) - 1: w = (c% AND 4) / 2 - 1
    depth = 4 + u * SIN(angle) + w * COS(angle)
    px%(c%) = 160 + 180 * (u * COS(angle) - w * SIN(angle)) / depth: py%(c%) = 100 + 150 * v / depth
  NEXT
  FOR c% = 0 TO 7: FOR b% = 0 TO 2
    o% = c% OR 2 ^ b%: IF o% <> c% THEN LINE (px%(c%), py%(c%))-(px%(o%), py%(o%)), 11
  NEXT b%, c%
  page% = 1 - page%
LOOP WHILE Running
GOSUB Report

SCREEN 12: name$ = "bubbles": GOSUB Start
DO
  FOR n% = 1 TO 5
    CIRCLE (RND * 640, RND * 480), 5 + RND * 40, 1 + INT(RND * 15)
    LINE -STEP(RND * 30, RND * 30), INT(RND * 16), BF
  NEXT
LOOP WHILE Running
GOSUB Report
CLOSE : SYSTEM

Start: loops& = 0: from! = TIMER: DO: LOOP WHILE TIMER = from!: from! = TIMER: RETURN
Report: PRINT #9, name$; ": "; loops& / (TIMER - from!): RETURN

SUB Bounce (place%, speed%, limit%)
  IF place% + speed% < 0 OR place% + speed% > limit% THEN speed% = -speed%
  place% = place% + speed%
END SUB

FUNCTION Running%
  loops& = loops& + 1
  Running% = TIMER < from! + 2
END FUNCTION
