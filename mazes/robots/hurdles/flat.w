Dimension: (6, 3)
Beeper: (3, 1); 1
Beeper: (6, 1); 2
Karel: (1, 1); east
BeeperBag: 0
