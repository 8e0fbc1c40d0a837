# North to the wall, west to the wall, then face north again.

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

def walk_to_wall:
BEGIN
  while front_is_clear:
  BEGIN
    move
  END
END

def main:
BEGIN
  face_north
  walk_to_wall
  turnleft
  walk_to_wall
  turnright
END

main
