' Lesson 11: all of it together. A still table, a ring of pages, and balls that
' run on a filtered clock. The table's unit is a pixel's width.
DECLARE FUNCTION Now ()
DECLARE FUNCTION IsFree% (x, y)
DEFINT I-K, P  ' the others are SINGLE
CONST N = 12  ' moderate, since a loop with collisions takes longer than one without
CONST Backdrop = 4
CONST Length = 280, Breadth = 156, Radius = 6.5, Reach = 12
CONST Slowing = 26, Bounce = .8
CONST Away = -99  ' the x of a potted ball

TYPE Ball
  x AS SINGLE
  y AS SINGLE
  vx AS SINGLE
  vy AS SINGLE
END TYPE

DIM SHARED balls(15) AS Ball  ' ball 0 is the white one
DIM SHARED ix(15), iy(15)     ' their places in whole numbers, which are quicker
DIM SHARED holeX(5), holeY(5), placeInTray(15), image(45, 15), imageMask(45)
DIM SHARED readings(1 TO N), start, clock, isRolling, page, potted

SCREEN 7, , Backdrop, 0
MakeSprites
DrawTable
start = TIMER
DO
  Rack
  Shoot 620
  WHILE potted < 15
    Shoot 170 + 80 * RND
  WEND
LOOP

' A ball: # is its colour, + is white on a striped one, and o is a gleam.
DATA "....+++++...."
DATA "..+++++++++.."
DATA ".++oo+++++++."
DATA "#############"
DATA "#############"
DATA "#############"
DATA "#############"
DATA "#############"
DATA ".+++++++++++."
DATA "..+++++++++.."
DATA "....+++++...."
' The balls' colours; a striped one's is negative.
DATA 15, 14, -1, 12, -5, 0, 13, -11, 4, -14, 1, -12, 5, -13, 11, -4

' The filter of lesson 6, on the seconds since the start.
FUNCTION Now
  reading = TIMER - start
  IF reading < 0 THEN reading = reading + 86400  ' past midnight
  FOR i = 1 TO N
    IF i < N THEN readings(i) = readings(i + 1) ELSE readings(i) = reading
    sum = sum + i * readings(i)
  NEXT
  Now = sum / (N / 2 * (N + 1))
END FUNCTION

' Brings the balls to the present, and draws them on the next page of the ring.
SUB DrawBalls
  IF INKEY$ <> "" THEN END
  RollUntil Now
  PCOPY Backdrop, page
  SCREEN , , page, (page - 1) AND 3
  FOR i = 0 TO 15
    IF ix(i) <> Away THEN
      DrawBall i, 14 + ix(i), 23 + iy(i) * 5 \ 6
    ELSEIF i > 0 THEN
      DrawBall i, 34 + 15 * placeInTray(i), 182
    END IF
  NEXT
END SUB

SUB DrawBall (i, x%, y%)
  PUT (x%, y%), imageMask, AND
  PUT (x%, y%), image(0, i), OR
END SUB

SUB Flip
  SCREEN , , , page
  page = (page + 1) AND 3
  WAIT &H3DA, 8, 8: WAIT &H3DA, 8
END SUB

' The cue goes back slowly and comes forward fast.
SUB Shoot (speed)
  IF ix(0) = Away THEN Respot
  Aim dx, dy
  begun = clock
  DO
    DrawBalls
    t = clock - begun
    IF t < 8 / 9 THEN gap = 25 * t ELSE gap = 200 * (1 - t)
    IF gap > 0 THEN DrawCue dx, dy, Radius + gap
    Flip
  LOOP WHILE t < 1
  balls(0).vx = dx * speed
  balls(0).vy = dy * speed
  isRolling = -1
  WHILE isRolling
    DrawBalls
    Flip
  WEND
END SUB

' A fast ball takes several steps, so that it cannot pass through another.
SUB RollUntil (seconds)
  IF seconds <= clock THEN EXIT SUB
  isRolling = 0
  FOR i = 0 TO 15
    dt = seconds - clock
    WHILE dt > 0 AND (balls(i).vx <> 0 OR balls(i).vy <> 0)
      isRolling = -1
      Roll balls(i), dt
      ix(i) = balls(i).x: iy(i) = balls(i).y
      FOR j = 0 TO 15
        IF ABS(ix(j) - ix(i)) < 14 THEN IF ABS(iy(j) - iy(i)) < 14 AND j <> i THEN Collide balls(i), balls(j)
      NEXT
      IF iy(i) < 12 OR iy(i) > Breadth - 12 THEN Drop i
    WEND
  NEXT
  clock = seconds
END SUB

' One step, whose time is taken off dt.
SUB Roll (b AS Ball, dt)
  speed = SQR(b.vx * b.vx + b.vy * b.vy)
  IF speed * dt > Radius THEN t = Radius / speed ELSE t = dt
  dt = dt - t
  IF speed > Slowing * t THEN share = 1 - Slowing * t / speed
  b.x = b.x + b.vx * t: b.y = b.y + b.vy * t
  b.vx = b.vx * share: b.vy = b.vy * share
  IF ABS(b.x - Length / 2) > Length / 2 - Radius THEN Cushion b.x, b.vx, Length
  IF ABS(b.y - Breadth / 2) > Breadth / 2 - Radius THEN Cushion b.y, b.vy, Breadth
END SUB

SUB Cushion (z, speed, farSide)
  IF z < Radius THEN z = Radius ELSE z = farSide - Radius
  IF (speed < 0) = (z = Radius) THEN speed = -Bounce * speed
END SUB

' If a has run into b, it backs up to where they touched. Then the two swap their
' speeds along the line between their centres.
SUB Collide (a AS Ball, b AS Ball)
  dx = b.x - a.x: dy = b.y - a.y
  overlap = 4 * Radius * Radius - dx * dx - dy * dy
  ahead = a.vx * dx + a.vy * dy
  IF overlap <= 0 OR ahead <= 0 THEN EXIT SUB
  t = overlap / (ahead + SQR(ahead * ahead + overlap * (a.vx * a.vx + a.vy * a.vy)))
  a.x = a.x - a.vx * t: a.y = a.y - a.vy * t
  dx = b.x - a.x: dy = b.y - a.y
  share = ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / (4 * Radius * Radius)
  IF share <= 0 THEN EXIT SUB
  a.vx = a.vx - share * dx: a.vy = a.vy - share * dy
  b.vx = b.vx + share * dx: b.vy = b.vy + share * dy
END SUB

' A ball within reach of a pocket goes to the tray.
SUB Drop (i)
  k = CINT(ix(i) / (Length / 2)) + 3 * CINT(iy(i) / Breadth)
  dx = balls(i).x - holeX(k): dy = balls(i).y - holeY(k)
  IF dx * dx + dy * dy > Reach * Reach THEN EXIT SUB
  Place i, Away, 0
  IF i > 0 THEN potted = potted + 1: placeInTray(i) = potted
END SUB

SUB Place (i, x, y)
  balls(i).x = x: balls(i).vx = 0: ix(i) = x
  balls(i).y = y: balls(i).vy = 0: iy(i) = y
END SUB

' The direction of the straightest short shot that sends a ball towards a pocket.
SUB Aim (dx, dy)
  best = -1
  FOR i = 1 TO 15
    IF ix(i) <> Away THEN
      FOR k = 0 TO 5
        ax = holeX(k) - balls(i).x: ay = holeY(k) - balls(i).y
        onward = SQR(ax * ax + ay * ay)
        bx = balls(i).x - 2 * Radius * ax / onward - balls(0).x
        by = balls(i).y - 2 * Radius * ay / onward - balls(0).y
        toBall = SQR(bx * bx + by * by) + .001
        straight = (ax * bx + ay * by) / (onward * toBall)
        ease = straight * straight * straight / (onward + toBall)
        IF ease > best THEN best = ease: dx = bx / toBall: dy = by / toBall
      NEXT
    END IF
  NEXT
END SUB

SUB Rack
  potted = 0
  Place 0, Length / 4, Breadth / 2 + 9
  FOR row = 0 TO 4
    FOR j = 0 TO row
      i = i + 1
      Place i, Length * .7 + row * 1.75 * Radius, Breadth / 2 + 2.02 * (j - row / 2) * Radius
    NEXT
  NEXT
END SUB

' A potted white ball comes back to the first free place from the head spot on.
SUB Respot
  x = Length / 4
  DO UNTIL IsFree%(x, Breadth / 2)
    x = x + 1
  LOOP
  Place 0, x, Breadth / 2
END SUB

FUNCTION IsFree% (x, y)
  FOR i = 1 TO 15
    IF ABS(balls(i).x - x) < 2 * Radius AND ABS(balls(i).y - y) < 2 * Radius THEN EXIT FUNCTION
  NEXT
  IsFree% = -1
END FUNCTION

' A pixel of SCREEN 7 is 6/5 as tall as it is wide, so y shrinks on the screen.
SUB DrawCue (dx, dy, gap)
  PSET (20 + balls(0).x - dx * gap, 28 + (balls(0).y - dy * gap) * 5 / 6), 15
  LINE -STEP(-dx * 4, -dy * 4 * 5 / 6), 15
  LINE -STEP(-dx * 66, -dy * 66 * 5 / 6), 14
  LINE -STEP(-dx * 45, -dy * 45 * 5 / 6), 4
END SUB

SUB DrawTable
  CLS
  LINE (3, 14)-(317, 172), 6, BF
  LINE (16, 25)-(304, 161), 10, BF
  LINE (20, 28)-(300, 158), 2, BF
  LINE (45, 180)-(275, 194), 8, BF  ' the tray
  FOR i = 1 TO 7
    LINE (20 + i * 35, 19)-STEP(1, 1), 15, BF
    LINE (20 + i * 35, 166)-STEP(1, 1), 15, BF
  NEXT
  FOR k = 0 TO 5
    holeX(k) = (k MOD 3) * Length / 2
    holeY(k) = (k \ 3) * Breadth
    IF k MOD 3 = 1 THEN holeY(k) = holeY(k) + 4 * SGN(k - 2)
    x = 20 + holeX(k): y = 28 + holeY(k) * 5 / 6
    CIRCLE (x, y), 10, 8: PAINT (x, y), 8
    CIRCLE (x, y), 9, 0: PAINT (x, y), 0
  NEXT
END SUB

' As in lesson 10: each ball is drawn once, and below it the mask.
SUB MakeSprites
  DIM art$(10)
  FOR j = 0 TO 10: READ art$(j): NEXT
  LINE (0, 11)-(12, 21), 15, BF
  FOR k = 0 TO 15
    READ ink
    FOR j = 0 TO 10
      FOR i = 0 TO 12
        dot$ = MID$(art$(j), i + 1, 1)
        IF dot$ <> "." THEN
          PSET (i, j), ABS(ink)
          IF dot$ = "o" OR dot$ = "+" AND ink < 0 THEN PSET (i, j), 15
          PSET (i, 11 + j), 0
        END IF
      NEXT
    NEXT
    GET (0, 0)-(12, 10), image(0, k)
  NEXT
  GET (0, 11)-(12, 21), imageMask
END SUB
