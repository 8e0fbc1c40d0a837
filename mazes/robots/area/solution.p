# The door is in the bottom row, so the width is measured along the top one.

def turnright:
BEGIN
  repeat 3 times:
  BEGIN
    turnleft
  END
END

def face_north:
BEGIN
  if facing_south:
  BEGIN
    turnleft
  END
  if facing_west:
  BEGIN
    turnright
  END
  if facing_east:
  BEGIN
    turnleft
  END
END

# Walks to the wall, and leaves the number of cells on the way in "length".
def measure:
BEGIN
  length = 1
  while front_is_clear:
  BEGIN
    move
    length = length + 1
  END
END

def main:
BEGIN
  face_north
  measure
  turnleft
  measure
  turnleft
  turnleft
  measure
  width = length
  turnright
  measure
  area = width * length
  print area
  turnleft
  move
END

main
