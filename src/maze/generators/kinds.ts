/** Each kind of generator with its label. */
export const MAZE_KINDS = {
  backtracker: 'Recursive backtracker',
  prim: 'Prim',
  kruskal: 'Kruskal',
  wilson: 'Wilson',
  division: 'Recursive division',
  caves: 'Caves',
} as const;

export type MazeKind = keyof typeof MAZE_KINDS;
