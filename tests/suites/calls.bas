' The forms of CALL ABSOLUTE, and other statements that few programs use.
DECLARE SUB ABSOLUTE (BYVAL first%, second%, BYVAL third&, result AS ANY, offset%)
DECLARE SUB Inside (given%)
DECLARE FUNCTION Code$ (digits$)
DECLARE FUNCTION Bumped% ()
TYPE Four
  a AS INTEGER
  b AS INTEGER
  c AS INTEGER
  d AS INTEGER
END TYPE
DIM SHARED copy$, got AS Four, counter%
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Failed

' Stores the first word, what the second points at, and the LONG's two words. Adds 1 to the second.
copy$ = Code$("5589E5568B76068B460E89048B5E0C8B07FF078944028B46088944048B460A8944065E5DCA0A00")
a% = 7: b% = 20: big& = &H30002
CALL ABSOLUTE(a%, b%, big&, got, SADD(copy$))
PRINT #9, "byval-by-declare: "; got.a; got.b; got.c; got.d; b%
ABSOLUTE a% + 1, b%, 5, got, SADD(copy$)
PRINT #9, "without-call: "; got.a; got.b; got.c; got.d; b%
x! = 2.5: ABSOLUTE x!, 3.5, a%, got, SADD(copy$)
PRINT #9, "converted-to-declared-types: "; got.a; got.b; got.c; got.d
ABSOLUTE 0, (b%), 0, got, SADD(copy$)
PRINT #9, "parentheses-copy: "; got.b; b%
DIM many(2) AS Four, row%(3)
row%(2) = 40: ABSOLUTE 1, row%(2), -1, many(1), SADD(copy$)
PRINT #9, "elements-are-written-back: "; many(1).a; many(1).b; many(1).d; row%(2)
ABSOLUTE Bumped%, row%(Bumped%), Bumped%, got, SADD(copy$)
PRINT #9, "left-to-right: "; got.a; got.b; got.c
ABSOLUTE counter%, many(1).b, Bumped%, got, SADD(copy$)
PRINT #9, "value-is-taken-before-a-later-call: "; got.a; got.c; many(1).b
Inside b%: Inside 5
PRINT #9, "through-a-parameter: "; b%
PRINT #9, "byval-overflows: "; : ABSOLUTE big&, b%, 0, got, SADD(copy$): PRINT #9, b%

FOR port% = 0 TO 3
  PRINT #9, "com-trap-"; CHR$(48 + port%); ": ";
  ON COM(port%) GOSUB Failed: COM(port%) ON: COM(port%) STOP: COM(port%) OFF
  PRINT #9, "."
NEXT port%
PRINT #9, "open-com: "; : OPEN "COM1:9600,N,8,1" FOR RANDOM AS #1: PRINT #9, "."

REM $STATIC $DYNAMIC
DIM lent%(3)
REM $DYNAMIC $STATIC
DIM own%(3)
ERASE lent%, own%
PRINT #9, "last-metacommand-counts: "; : lent%(1) = 1: PRINT #9, ","; : own%(1) = 1: PRINT #9, "."
SYSTEM

Failed:
PRINT #9, "[error"; ERR; "]";
RESUME NEXT

FUNCTION Bumped%
  counter% = counter% + 1
  Bumped% = counter%
END FUNCTION

FUNCTION Code$ (digits$)
  FOR i% = 1 TO LEN(digits$) STEP 2: bytes$ = bytes$ + CHR$(VAL("&H" + MID$(digits$, i%, 2))): NEXT i%
  Code$ = bytes$
END FUNCTION

SUB Inside (given%)
  DIM mine AS Four
  ABSOLUTE given%, given%, 0, mine, SADD(copy$)
  PRINT #9, "local-record: "; mine.a; mine.b; given%
END SUB
