export const DIAGONAL_FLAG = [
  '--diagonal',
  'move diagonally too, at √2 times the cost and never across a corner (not dfs, recursive or wall)',
] as const;
