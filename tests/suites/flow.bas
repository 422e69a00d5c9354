' Control flow that a port must get right although C++ has no such thing.
DECLARE FUNCTION Bump% (x%)
DECLARE FUNCTION Mark$ (x$)
DECLARE FUNCTION Count% ()
DECLARE FUNCTION Digits$ (n%)
DECLARE FUNCTION Twice% (x%)
DECLARE SUB Shadow (x%)
DECLARE SUB Regrow (x%)
DECLARE SUB Stamp (x$)
DECLARE SUB Show (a%, b%, c%)
DECLARE SUB Tangle (n%)
DECLARE SUB Watch (x%)
DIM SHARED cell%(5), seen%, ticket%, s$
REDIM SHARED heap%(3)
DIM tag AS STRING * 4
DEF FNthird (x) = x / 3
DEF FNtally% (n%)
  STATIC total%
  total% = total% + n%
  FNtally% = total%
  IF n% THEN EXIT DEF
  FNtally% = -1
END DEF
CONST Third = 1 / 3, Large = 100000 * 2, Word$ = "ab"
OPEN "RESULT.TXT" FOR OUTPUT AS #9

PRINT #9, "literal-types: "; 1.234567 / 7; 0.1234567 / 7; 1234567.0 / 9; 12345678! / 7; -32768 / 3; 3000000000 / 7
PRINT #9, "based-literals: "; &H8000; &H10000; &77; &HFFFFFFFF; &HFF& * 256; &O177777; 007
PRINT #9, "plain-operands: "; 7 / 2; -7 \ 2; -7 MOD 3; 1.5# * 2; NOT 1.5#; - -1; (1 < 2) + (2 < 3); 1 = 1 = -1; 2 - (3 - 4)
PRINT #9, "constants: "; CDBL(Third); Large; Word$; CDBL(FNthird(1))
PRINT #9, "def-fn: "; FNtally%(2); FNtally%(3); FNtally%(0)

' Order of evaluation
a% = 1: PRINT #9, "variable-then-call: "; a% + Bump%(a%); Bump%(a%) + a%
a$ = "a": PRINT #9, "string-then-call: "; a$ + Mark$(a$)
a% = 1: cell%(a%) = Bump%(a%): PRINT #9, "value-then-subscript: "; cell%(1); cell%(2)
PRINT #9, "calls-in-order: "; Count% * 100 + Count% * 10 + Count%; ticket% - Count%
Show Count%, Count%, Count%
x = RND - RND * RND: PRINT #9, "random-in-order: "; x; INSTR(RND * 2 + 1, STR$(RND), "5")
n% = 0: DO WHILE RND < RND + .5: n% = n% + 1: LOOP: PRINT #9, "random-condition: "; n%
s$ = "": FOR i% = Count% TO Count% + 3 STEP Count% - 9: s$ = s$ + STR$(i%): NEXT: PRINT #9, "for-in-order: "; s$
READ n%, cell%(n%): PRINT #9, "read-subscript: "; cell%(3)

' Arguments
cell%(1) = 5: Shadow cell%(1): PRINT #9, "element-written-back: "; cell%(1); seen%
heap%(1) = 5: Regrow (heap%(1)): PRINT #9, "element-by-value: "; heap%(1); UBOUND(heap%)
cell%(1) = 2: cell%(1) = Twice%(cell%(1)): PRINT #9, "element-in-function: "; cell%(1)
tag = "ab": Stamp tag: PRINT #9, "fixed-string: ["; tag; "]"
seen% = 1: Watch seen%: seen% = 1: Watch (seen%)

' SELECT CASE
i% = 2: x = .1: y = 1: s$ = ""
SELECT CASE i%
  CASE 1.6: s$ = s$ + "rounded"
END SELECT
SELECT CASE y / 10
  CASE x: s$ = s$ + " narrow"
  CASE ELSE: s$ = s$ + " wide"
END SELECT
SELECT CASE LCASE$("M")
  CASE "a" TO "f", IS > "x": s$ = s$ + " outer"
  CASE IS <> "m": s$ = s$ + " other"
  CASE IS >= "m": s$ = s$ + " m"
END SELECT
ticket% = 0
SELECT CASE Count% + 1
  CASE Count%, Count%: s$ = s$ + STR$(ticket%)
END SELECT
PRINT #9, "select: "; s$

' Jumps into blocks
s$ = "": FOR i% = 1 TO 4
  IF i% = 2 THEN GOTO Away
Back: s$ = s$ + STR$(i%)
NEXT
PRINT #9, "out-of-for-and-back: "; s$
s$ = "": GOTO Branch
SELECT CASE i% + 1
  CASE 1: s$ = "one"
Branch: s$ = s$ + "in"
  CASE ELSE: s$ = "else"
END SELECT
PRINT #9, "into-select: "; s$
s$ = "": FOR i% = 0 TO 3
  ON i% GOTO 100, 110
  s$ = s$ + "-": GOTO 120
100 s$ = s$ + "a"
110 s$ = s$ + "b"
120 NEXT
PRINT #9, "on-goto: "; s$
n% = 0: DO: WHILE 1: n% = n% + 1: IF n% = 3 THEN EXIT DO
WEND: LOOP: PRINT #9, "exit-through-while: "; n%

' Tangled subroutines
s$ = "": GOSUB Upper: GOSUB Middle: PRINT #9, "two-entries: "; s$
s$ = "": n% = 3: GOSUB Nest: PRINT #9, "recursive-gosub: "; s$
s$ = "": GOSUB Outer: PRINT #9, "return-label-nested: "; s$
s$ = "": GOSUB Escape
s$ = "skipped"
Escaped: PRINT #9, "goto-out-of-gosub: "; s$
s$ = "": Tangle 2: PRINT #9, "gosub-in-sub: "; s$; Digits$(305)
GOSUB Last
PRINT #9, "ran-off-the-end: no"

Away: s$ = s$ + "!": GOTO Back
Upper: s$ = s$ + "u": IF LEN(s$) THEN GOTO Lower
Middle: s$ = s$ + "m"
Lower: s$ = s$ + "l": RETURN
Nest: IF n% = 0 THEN RETURN
s$ = s$ + "(": n% = n% - 1: GOSUB Nest: s$ = s$ + ")": RETURN
Outer: GOSUB Inner: s$ = s$ + "skipped"
Landing: s$ = s$ + "o": RETURN
Inner: s$ = s$ + "i": RETURN Landing
Escape: s$ = "left": GOTO Escaped
DATA 3, 44
Last: PRINT #9, "last: yes": CLOSE : SYSTEM

FUNCTION Bump% (x%)
  x% = x% + 1: Bump% = 10
END FUNCTION

FUNCTION Count%
  ticket% = ticket% + 1: Count% = ticket%
END FUNCTION

FUNCTION Digits$ (n%)
  rest% = n%
  DO: GOSUB Digit: LOOP
Digit:
  d$ = STR$(rest% MOD 10) + d$: rest% = rest% \ 10
  IF rest% THEN RETURN
  Digits$ = d$
END FUNCTION

FUNCTION Mark$ (x$)
  x$ = "b": Mark$ = "m"
END FUNCTION

SUB Regrow (x%)
  REDIM heap%(200): x% = 8
END SUB

SUB Shadow (x%)
  x% = 6: seen% = cell%(1): cell%(1) = 9
END SUB

SUB Show (a%, b%, c%)
  PRINT #9, "arguments-in-order: "; a%; b%; c%
END SUB

SUB Stamp (x$)
  x$ = x$ + "zz": MID$(x$, 1) = "Q"
END SUB

SUB Tangle (n%)
  FOR i% = 1 TO 2: GOSUB Note: NEXT
  IF n% > 1 THEN GOSUB Deeper
  EXIT SUB
Note: s$ = s$ + STR$(n% * 10 + i%): RETURN
Deeper: Tangle n% - 1: GOSUB Note: EXIT SUB
END SUB

FUNCTION Twice% (x%)
  x% = 7: cell%(2) = 0: Twice% = 100
END FUNCTION

SUB Watch (x%)
  seen% = 2: PRINT #9, "aliased-argument: "; x%
END SUB
