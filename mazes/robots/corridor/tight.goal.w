Dimension: (3, 3)
Wall: (2, 1); west
Wall: (2, 2); west
Wall: (3, 2); west
Wall: (2, 2); south
Wall: (2, 3); south
Karel: (2, 1); west
BeeperBag: 0
