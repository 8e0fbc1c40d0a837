// How a run is written down. A line that runs is one word, its number negated. An event is four: what happens, to which
// structure, at which index, and with which cell. Cells are numbered in a grid that has a border around the maze.

/** One word, at each turn of a loop that calls `swimTo`. */
export const TURN = 0;
export const ADD = 1;
export const REMOVE = 2;
export const SWIM = 3;
/** A structure is made. Its index is its place in TYPES. */
export const MAKE = 4;
/** A structure cannot be shown. */
export const HIDE = 5;
/** The search has returned. Its index is 1 if it returned an array, whose items follow. */
export const RETURN = 6;
export const ROUTE = 7;

export const TYPES = ['Stack', 'Queue', 'Heap', 'Array', 'Set', 'Map'] as const;
export const NOT_A_CELL = -1;
/** Tells words from what the student prints. */
export const MARK = '\u0001';
