CONST red = 4
