' Every operator and maths function on random operands of each type. Errors show as E and the number.
OPEN "RESULT.TXT" FOR OUTPUT AS #9
ON ERROR GOTO Trap
FOR n% = 1 TO 40
  GOSUB Pick: i% = x# / 5
  GOSUB Pick: j% = x# / 600
  GOSUB Pick: l& = x# * 10000
  GOSUB Pick: a! = x# / 7
  GOSUB Pick: b! = x# / 9000
  GOSUB Pick: d# = x# / 3000
  PRINT #9, "integer"; -n%; ": ";
  PRINT #9, i% + i%; : PRINT #9, i% * j%; : PRINT #9, i% / j%; : PRINT #9, i% \ j%; : PRINT #9, i% MOD j%;
  PRINT #9, i% EQV j%; i% IMP j%; i% - 40000; HEX$(i%); " "; OCT$(j%)
  PRINT #9, "long"; -n%; ": ";
  PRINT #9, l& + l&; : PRINT #9, l& * j%; : PRINT #9, l& / j%; : PRINT #9, l& \ b!; : PRINT #9, l& MOD i%;
  PRINT #9, l& XOR i%; l& + a!; l& < a!; HEX$(l&)
  PRINT #9, "real"; -n%; ": "; a! * b! - i%; a! * d#; INT(a!); FIX(d#); SGN(b!); a! OR d#; CLNG(a! * 2);
  PRINT #9, a! / b!; : PRINT #9, CINT(a! * 3); : PRINT #9,
  PRINT #9, "single-maths"; -n%; ": "; SIN(a!); COS(a!); TAN(b!); ATN(b!); EXP(b!);
  PRINT #9, SQR(a!); : PRINT #9, LOG(a!); : PRINT #9, a! ^ b!; : PRINT #9, b! ^ 3
  PRINT #9, "double-maths"; -n%; ": "; SIN(d#); COS(l&); TAN(d#); ATN(d#); EXP(d#);
  PRINT #9, SQR(ABS(d#)); : PRINT #9, LOG(ABS(d#)); : PRINT #9, ABS(d#) ^ b!; : PRINT #9, d# ^ 2
NEXT
CLOSE: SYSTEM
Pick:
  x# = RND - .5
  x# = x# * x# * x# * 1200000
RETURN
Trap:
  PRINT #9, " E"; LTRIM$(STR$(ERR));
RESUME NEXT
