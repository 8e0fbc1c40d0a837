Dimension: (11, 4)
Wall: (2, 1); west
Wall: (2, 2); west
Wall: (2, 3); west
Wall: (11, 2); west
Wall: (11, 3); west
Wall: (2, 2); south
Wall: (3, 2); south
Wall: (4, 2); south
Wall: (5, 2); south
Wall: (6, 2); south
Wall: (7, 2); south
Wall: (8, 2); south
Wall: (9, 2); south
Wall: (10, 2); south
Wall: (2, 4); south
Wall: (3, 4); south
Wall: (4, 4); south
Wall: (5, 4); south
Wall: (6, 4); south
Wall: (7, 4); south
Wall: (8, 4); south
Wall: (9, 4); south
Wall: (10, 4); south
Karel: (2, 1); west
BeeperBag: 0
