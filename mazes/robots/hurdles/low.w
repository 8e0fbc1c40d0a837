Dimension: (9, 4)
Wall: (3, 1); west
Wall: (5, 1); west
Wall: (8, 1); west
Beeper: (2, 1); 1
Beeper: (4, 1); 1
Beeper: (6, 1); 1
Beeper: (9, 1); 1
Karel: (1, 1); east
BeeperBag: 0
