' Every frame depends on the clock, on the CPU's speed, and on all keys so far and when they came.
DEFINT A-Z
SCREEN 7
RANDOMIZE TIMER
DO
  k$ = INKEY$
  IF k$ = CHR$(27) THEN SYSTEM
  IF k$ <> "" THEN shade = (shade + ASC(RIGHT$(k$, 1)) + rounds) MOD 15: RANDOMIZE rounds
  rounds = (rounds + 1) MOD 320
  x = RND * 320
  y = RND * 200
  drift! = SIN(x) * LOG(y + 2)
  PSET (x + drift!, y), shade + 1
LOOP
