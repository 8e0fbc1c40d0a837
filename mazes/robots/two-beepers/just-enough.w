Dimension: (5, 2)
Beeper: (1, 1); 1
Beeper: (5, 1); 1
Karel: (1, 1); east
BeeperBag: 8
