' Where FOR APPEND starts in a file that holds a Ctrl-Z, and what becomes of the bytes after it.
DECLARE SUB Try (label$, old$, new$)
OPEN "RESULT.TXT" FOR OUTPUT AS #1
z$ = CHR$(26)
Try "no-mark", "abc", "N"
Try "empty", "", "N"
Try "only-mark", z$, "N"
Try "last-byte", "abc" + z$, "NN"
Try "nothing-written", "abc" + z$ + "defghi", ""
Try "tail-stays", "abc" + z$ + "defghi", "NN"
Try "two-marks", "a" + z$ + "bcd" + z$ + "ef", "N"
Try "two-last", "abc" + z$ + z$, "N"
FOR size = 200 TO 712 STEP 256
  FOR back = 127 TO 130
    Try "size" + STR$(size) + " back" + STR$(back), STRING$(size - back, "a") + z$ + STRING$(back - 1, "b"), "N"
  NEXT
NEXT
Try "far-and-near", z$ + STRING$(300, "a") + z$ + "bb", "N"
Try "whole-block", STRING$(128, "a") + z$ + STRING$(127, "b"), "N"
Try "block-and-one", STRING$(100, "a") + z$ + STRING$(28, "b"), "N"
OPEN "NOWHERE\..\A.DAT" FOR APPEND AS #2
PRINT #1, "through-a-missing-folder:"; LOF(2)
CLOSE
SYSTEM

SUB Try (label$, old$, new$)
  OPEN "A.DAT" FOR OUTPUT AS #2: CLOSE #2
  OPEN "A.DAT" FOR BINARY AS #2: PUT #2, , old$: CLOSE #2
  OPEN "A.DAT" FOR APPEND AS #2
  PRINT #1, label$; ": at"; SEEK(2); "of"; LOF(2);
  PRINT #2, new$;
  CLOSE #2
  OPEN "A.DAT" FOR BINARY AS #2
  bytes$ = SPACE$(LOF(2)): GET #2, , bytes$
  CLOSE #2
  PRINT #1, "then"; LEN(bytes$); "new"; INSTR(bytes$, "N"); "mark"; INSTR(bytes$, CHR$(26))
END SUB
