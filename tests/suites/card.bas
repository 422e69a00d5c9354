' adapter: vga
' Registers that a program sets by OUT also bend QBasic's own drawing.
DEFINT A-Z
DECLARE SUB Planes (label$, offset&)
DECLARE SUB Chained (yes)
OPEN "RESULT.TXT" FOR OUTPUT AS #9

' An XOR or a map mask lasts for one stroke.
FOR masked = 0 TO 1
  FOR shape = 1 TO 14
    SCREEN 0: SCREEN 9: LINE (0, 0)-(63, 15), 3, BF
    IF shape = 7 OR shape = 8 THEN LINE (2, 0)-(12, 5), 1, B
    IF masked THEN OUT &H3C4, 2: OUT &H3C5, 1 ELSE OUT &H3CE, 3: OUT &H3CF, 24
    SELECT CASE shape
      CASE 1: LINE (3, 1)-(20, 3), 6, BF
      CASE 2: LINE (3, 1)-(20, 4), 6, B
      CASE 3: LINE (3, 1)-(20, 4), 6
      CASE 4: LINE (3, 1)-(20, 1), 6
      CASE 5: CIRCLE (10, 3), 3, 6
      CASE 6: DRAW "BM3,1 C6 R5 D3 F1 L9"
      CASE 7: PAINT (5, 2), 6, 1
      CASE 8: PAINT (5, 2), CHR$(0) + CHR$(255) + CHR$(255) + CHR$(0), 1
      CASE 9: IF masked THEN CLS  ' an XOR would be with whatever the card last read
      CASE 10: VIEW (3, 1)-(20, 3), 6, 6: VIEW
      CASE 11: LINE (3, 1)-(20, 4), 6, B, &HFFFE
      CASE 12: LINE (3, 4)-(5, 1), 6, BF
      CASE 13: CIRCLE (10, 3), 3, 6, -.1, -3
      CASE 14: CIRCLE (10, 5), 6, 6, .1, 3
    END SELECT
    PRINT #9, "stroke"; masked; shape; ":";
    FOR y = 0 TO 5
      PRINT #9, " "; : FOR x = 0 TO 22: PRINT #9, HEX$(POINT(x, y)); : NEXT
    NEXT
    PRINT #9,
NEXT shape, masked

' Unchaining SCREEN 13 shows where its bytes really are, and chaining it gathers them again.
SCREEN 13: DEF SEG = &HA000
POKE 6, 21: POKE 40003, 22
Chained 0: Planes "unchaining-scatters", 4: Planes "and-far-on", 40000: Planes "leaving-gaps", 1
OUT &H3C4, 2: OUT &H3C5, 3: POKE 400, 23: POKE 401, 24: OUT &H3C5, 15
Chained 1: PRINT #9, "chaining-gathers:"; PEEK(6); PEEK(40003); PEEK(400); PEEK(401); PEEK(402); PEEK(404)
Chained 0: Planes "gaps-keep-their-bytes", 401

' Text goes through the map mask too.
OUT &H3C4, 2: OUT &H3C5, 15: CLS
OUT &H3C5, 6: COLOR 40: LOCATE 2, 1: PRINT CHR$(221);
Planes "unchained-ink", 2560: Planes "unchained-paper", 2567
OUT &H3CF, 1: OUT &H3C5, 9: LOCATE 24, 1: PRINT : PRINT
Planes "unchained-scroll", 0
SYSTEM

SUB Chained (yes)
  OUT &H3C4, 4: OUT &H3C5, 6 + 8 * yes
  OUT &H3D4, &H14: OUT &H3D5, 64 * yes
  OUT &H3D4, &H17: OUT &H3D5, &HE3 - 64 * yes
END SUB

SUB Planes (label$, offset&)
  PRINT #9, label$; ":";
  FOR p = 0 TO 3: OUT &H3CE, 4: OUT &H3CF, p: PRINT #9, PEEK(offset&); : NEXT
  PRINT #9,
END SUB
