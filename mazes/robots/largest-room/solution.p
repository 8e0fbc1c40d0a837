# Each room is measured up its west wall and along its top, away from the doors.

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

# From a room's south-west corner to its south-east one, facing east at both.
def survey_room:
BEGIN
  room = room + 1
  turnleft
  measure
  height = length
  turnright
  measure
  area = height * length
  if area > best_area:
  BEGIN
    best_area = area
    best_room = room
  END
  turnright
  measure
  turnleft
END

def main:
BEGIN
  face_north
  turnleft
  turnleft
  measure
  turnright
  measure
  turnleft
  turnleft
  room = 0
  best_area = 0
  survey_room
  while front_is_clear:
  BEGIN
    move
    survey_room
  END
  print best_room
END

main
