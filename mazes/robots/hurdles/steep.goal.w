Dimension: (11, 6)
Wall: (2, 1); west
Wall: (2, 2); west
Wall: (5, 1); west
Wall: (5, 2); west
Wall: (5, 3); west
Wall: (5, 4); west
Wall: (6, 1); west
Wall: (9, 1); west
Wall: (9, 2); west
Wall: (9, 3); west
Wall: (9, 4); west
Wall: (9, 5); west
Karel: (1, 1); east
BeeperBag: 7
