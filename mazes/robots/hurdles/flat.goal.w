Dimension: (6, 3)
Karel: (1, 1); east
BeeperBag: 3
