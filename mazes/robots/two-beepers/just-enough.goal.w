Dimension: (5, 2)
Beeper: (1, 1); 2
Beeper: (2, 1); 2
Beeper: (3, 1); 2
Beeper: (4, 1); 2
Beeper: (5, 1); 2
Karel: (5, 1); east
BeeperBag: 0
