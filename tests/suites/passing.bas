' What machine code gets for SEG and for a whole array, with no DECLARE.
DECLARE FUNCTION Code$ (digits$)
DIM words AS STRING * 22
OPEN "RESULT.TXT" FOR OUTPUT AS #9

' Adds 1 to the word at a far pointer.
bump$ = Code$("5589E506C45E0626FF07075DCA0400")
DIM row%(2 TO 6), names$(3), grid&(1 TO 2, 3 TO 7)
a% = 4: row%(5) = 8
CALL ABSOLUTE(SEG a%, SADD(bump$))
CALL ABSOLUTE(SEG row%(5), SADD(bump$))
PRINT #9, "seg: "; a%; row%(5)
CALL ABSOLUTE(SEG a%, CLNG(SADD(bump$)))
PRINT #9, "long-offset: "; a%

' Copies 22 bytes from its first argument to its second, a string.
peeker$ = Code$("5589E55657061E078B76088B7E068B7D02B91600FCF3A4075F5E5DCA0400")
REDIM exact#(-1 TO 2, 3 TO 7), few$(5 TO 6)
CALL ABSOLUTE(row%(), words, SADD(peeker$))
PRINT #9, "static-array: "; : s% = VARSEG(row%(2)): o% = VARPTR(row%(2)): GOSUB Describe
CALL ABSOLUTE(names$(), words, SADD(peeker$))
PRINT #9, "static-strings: "; : s% = VARSEG(names$(0)): o% = VARPTR(names$(0)): GOSUB Describe
CALL ABSOLUTE(grid&(), words, SADD(peeker$))
PRINT #9, "two-dimensions: "; : s% = VARSEG(grid&(1, 3)): o% = VARPTR(grid&(1, 3)): GOSUB Describe
CALL ABSOLUTE(exact#(), words, SADD(peeker$))
PRINT #9, "dynamic-array: "; : s% = VARSEG(exact#(-1, 3)): o% = VARPTR(exact#(-1, 3)): GOSUB Describe
CALL ABSOLUTE(few$(), words, SADD(peeker$))
PRINT #9, "dynamic-strings: "; : s% = VARSEG(few$(5)): o% = VARPTR(few$(5)): GOSUB Describe
SYSTEM

Describe:
PRINT #9, CVI(words) = o%; CVI(MID$(words, 3)) = s%; HEX$(CVI(MID$(words, 9))); CVI(MID$(words, 11)) - CLNG(o%);
FOR i% = 0 TO 2 * ASC(MID$(words, 9)): PRINT #9, CVI(MID$(words, 13 + 2 * i%)); : NEXT i%
PRINT #9, ""
RETURN

FUNCTION Code$ (digits$)
  FOR i% = 1 TO LEN(digits$) STEP 2: bytes$ = bytes$ + CHR$(VAL("&H" + MID$(digits$, i%, 2))): NEXT i%
  Code$ = bytes$
END FUNCTION
