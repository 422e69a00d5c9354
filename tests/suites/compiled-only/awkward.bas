' Names, comments and shapes that C++ would trip over. */ ??/
' A comment that ends in a backslash \
DECLARE FUNCTION compare% (a%(), b)
OPTION BASE 1
TYPE Array
  Array AS INTEGER
  class AS STRING * 1
END TYPE
CONST NULL = 0, unused = 1.5, INT.MAX = 32767, Label$ = "??/ \ ??="
COMMON SHARED errno, table%()
DIM table%(unused + 2), main AS Array, copy AS Array
DEF FNid (x) = x
DEF FNid$ (ignored) = "a"
DEF FNnothing
END DEF
B = 1: BF = 2: LINE (B, BF)-(1, 1), , BF: COMMA = 3: PRINT COMMA, linux, unix, program, qb, std, module, import
LEFT = LEN(LEFT$("a", 1)): NAME$ = "a": PRINT$ = NAME$: t1 = RND - RND: entry = 1: selected = 1: result = 1: TRY = 1
a.b = 1: a.b% = 2: a.b$ = "": a.b(1) = 3: a..b = 4: x = x: s$ = s$: main = main: main.class = copy.class
x = 1E-50 + 1D-400 + 100000000000000000000! + 09 + 09.5 + 09! + 1.5% + FNid(1) + LEN(FNid$(1)) + FNnothing
IF 0 THEN ELSE
IF .5# THEN IF x THEN y = 1 ELSE y = 2 ELSE IF y THEN y = 3
WHILE -1: WEND
SELECT CASE x + 1
END SELECT
SELECT CASE "a"
  CASE ELSE
  CASE "b"
END SELECT
SELECT CASE 1
1 CASE 1: GOTO 1
END SELECT
IF x THEN
ELSE
ELSE
END IF
FOR i = 1 TO 2: IF i THEN GOTO continue
continue:
NEXT
x = compare%(table%(), 1)
ON x GOTO default, 1.5
default: GOSUB none
1.5 CLEAR : RUN 1.5
none: GOTO default

FUNCTION compare% (a%(), b)
  STATIC kept, row%()
  DIM x, unread AS Array, address1
  CONST own = 1
  unread.Array = VARPTR(b) + VARPTR(x)
  REDIM row%(own)
END FUNCTION

SUB Idle (errno, main AS Array)
  SHARED s$, implicit()
  s$ = FNid$(1): ON ERROR GOTO none: RETURN
END SUB
