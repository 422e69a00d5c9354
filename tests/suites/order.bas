' When operands are worked out, converted and written back, and where RESUME NEXT goes.
DECLARE FUNCTION F% ()
DECLARE FUNCTION First% (x%, y%)
DECLARE FUNCTION Mark$ ()
DECLARE FUNCTION Joined$ (p$, q$)
DECLARE FUNCTION Fails% ()
DECLARE SUB Two (a%, b%)
DECLARE SUB Grow (a%)
DECLARE SUB Spoil (a%)
DECLARE SUB Tell (label$)
TYPE Pair
  a AS INTEGER
  b AS SINGLE
END TYPE
DIM SHARED runs%, s$, v$, fx AS STRING * 3, sa$(3), a%(3), b%(3, 3), one AS Pair, pairs(3) AS Pair
REDIM SHARED d%(3)
OPEN "RESULT.TXT" FOR OUTPUT AS #1
ON ERROR GOTO Trap
big = 1E+10: far% = 9: huge# = 1D+300

' Each operand is converted before the next is begun.
x = big AND F%: Tell "logic"
x = big \ F%: Tell "whole-division"
a%(F%) = big: Tell "value-before-subscript"
a%(far%) = big: Tell "overflow-before-subscript"
x = b%(big, F%): Tell "first-subscript"
x = b%(far%, F%): Tell "range-after-all-subscripts"
x = First%((big), F%): Tell "argument-by-value"
x = First%(a%(far%), F%): Tell "argument-by-reference"
x$ = MID$("a", big, F%): Tell "argument-of-built-in"
x$ = sa$(far%) + Mark$: Tell "string-element"
FOR i% = 1 TO big STEP F%: EXIT FOR: NEXT: Tell "for-limit"
SELECT CASE 1: CASE 1, 1 \ z%: END SELECT: Tell "case-stops-early"
SELECT CASE 1: CASE 2 TO F%: END SELECT: Tell "case-range-takes-both"
SELECT CASE 1: CASE 2 TO big: END SELECT: Tell "case-range-converts-both"
READ x, a%(far%), y: s$ = s$ + STR$(x) + STR$(y): Tell "read-is-one-statement"
REDIM p(-1), q(2): x = UBOUND(q): Tell "redim-is-one-statement"
MID$(sa$(far%), F%) = Mark$: Tell "mid-target-last"
LSET sa$(far%) = Mark$: Tell "lset-target-last"

' Only a string variable or a record is read late.
v$ = "old": s$ = v$ + Mark$: Tell "variable"
sa$(1) = "old": s$ = sa$(1) + Mark$: Tell "element"
fx = "old": s$ = fx + Mark$: Tell "fixed"
v$ = "old": s$ = Joined$((v$), Mark$): Tell "by-value"
v$ = "old": SELECT CASE v$: CASE Mark$: CASE "old": s$ = "early": CASE ELSE: s$ = "late": END SELECT: Tell "selector"
one.a = 1: pairs(LEN(Mark$)) = one: s$ = STR$(pairs(1).a): Tell "record"

' Elements are passed as copies.
a%(2) = 1: x = First%(a%(2), LEN(Mark$)): s$ = STR$(x) + STR$(a%(2)): Tell "copy-goes-back"
a%(1) = 0: Two a%(1), a%(1): s$ = STR$(a%(1)): Tell "last-copy-goes-back-first"
d%(1) = 1: Grow d%(1): s$ = STR$(d%(1)): Tell "copy-goes-into-new-array"
a%(2) = 1: a%(1) = 2: SWAP a%(2), a%(LEN(Mark$)): s$ = STR$(a%(1)) + STR$(a%(2)): Tell "swap-takes-a-copy"
fx = "old": sa$(3) = "x": SWAP fx, sa$(LEN(Mark$) + 2): s$ = fx + sa$(3): Tell "swap-takes-a-fixed-copy"

' RESUME NEXT seeks the next colon or THEN.
IF 1 THEN ERROR 5 ELSE s$ = s$ + "a": s$ = s$ + "b"
Tell "into-else"
IF 1 THEN ERROR 5: ELSE s$ = s$ + "a": s$ = s$ + "b"
Tell "colon-before-else"
IF 1 THEN ERROR 5 ELSE IF 0 THEN s$ = s$ + "a" ELSE s$ = s$ + "c": s$ = s$ + "d"
Tell "into-inner-then"
IF 1 THEN IF 1 THEN ERROR 5 ELSE s$ = "a" ELSE s$ = s$ + "c": s$ = s$ + "d"
Tell "past-two-elses"

PRINT #1, "error-ends-print-to-file: a"; Fails%; "b": PRINT #1, : s$ = ""

x = -huge#: s$ = s$ + STR$(x): Tell "overflow-stores-infinity"
y = x: z# = x + 1: s$ = s$ + STR$(y) + STR$(z#): Tell "infinity-is-a-number"
y = 1: y = x * 0: s$ = s$ + STR$(y): Tell "no-number-is-not-stored"
s$ = STR$(1.4E-45) + STR$(1.5E-45) + STR$(4.9D-324) + STR$(5D-324): Tell "smallest-literals"

' A FOR has one limit, also when a GOSUB starts it again from within.
n% = 3: GOSUB Nest: Tell "for-in-recursive-gosub"

ON ERROR GOTO Leave
a%(1) = 0: Spoil a%(1)
Left: s$ = STR$(a%(1)): Tell "copy-is-lost-with-its-call"
CLOSE : SYSTEM

DATA 1, 2, 3
Nest: FOR k% = 1 TO n%
  s$ = s$ + STR$(k%)
  IF n% = 3 THEN n% = 1: GOSUB Nest: k% = 1
NEXT
RETURN
Trap: s$ = s$ + " E" + STR$(ERR): RESUME NEXT
Leave: RESUME Left

FUNCTION F%
  runs% = runs% + 1: F% = 1
END FUNCTION

FUNCTION Fails%
  ERROR 5
END FUNCTION

FUNCTION First% (x%, y%)
  First% = x%
END FUNCTION

SUB Grow (a%)
  REDIM d%(10): a% = 7
END SUB

FUNCTION Joined$ (p$, q$)
  Joined$ = p$ + q$
END FUNCTION

FUNCTION Mark$
  runs% = runs% + 10: sa$(1) = "new": v$ = "new": fx = "new": a%(2) = 50: one.a = 50: Mark$ = "m"
END FUNCTION

SUB Spoil (a%)
  a% = 7: ERROR 5
END SUB

SUB Tell (label$)
  PRINT #1, label$; ": "; runs%; s$: runs% = 0: s$ = ""
END SUB

SUB Two (a%, b%)
  a% = 1: b% = 2
END SUB
