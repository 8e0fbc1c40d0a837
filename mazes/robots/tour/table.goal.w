Expect output: 0,4,NORTH
Expect output: 4,4,EAST
Expect output: 4,0,SOUTH
Expect output: 2,2,NORTH
