Dimension: (8, 2)
Beeper: (2, 1); 1
Beeper: (3, 1); 1
Beeper: (6, 1); 1
Karel: (1, 1); east
BeeperBag: INFINITY
