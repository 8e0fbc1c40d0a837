Dimension: (9, 4)
Wall: (3, 1); west
Wall: (5, 1); west
Wall: (8, 1); west
Karel: (1, 1); east
BeeperBag: 4
