Dimension: (6, 6)
Wall: (2, 1); west
Wall: (2, 2); west
Wall: (2, 3); west
Wall: (2, 4); west
Wall: (2, 5); west
Wall: (6, 2); west
Wall: (6, 3); west
Wall: (6, 4); west
Wall: (6, 5); west
Wall: (2, 2); south
Wall: (3, 2); south
Wall: (4, 2); south
Wall: (5, 2); south
Wall: (2, 6); south
Wall: (3, 6); south
Wall: (4, 6); south
Wall: (5, 6); south
Karel: (2, 1); west
BeeperBag: 0
