'$INCLUDE: 'colours.bi'
SCREEN 7
CIRCLE (160, 100), 50, red
PAINT (160, 100), red
PRINT "colour"; POINT(160, 100)
