Dimension: (8, 2)
Beeper: (1, 1); 2
Beeper: (2, 1); 2
Beeper: (3, 1); 2
Beeper: (4, 1); 2
Beeper: (5, 1); 2
Beeper: (6, 1); 2
Beeper: (7, 1); 2
Beeper: (8, 1); 2
Karel: (8, 1); east
BeeperBag: INFINITY
