import type { Cell, Piece } from './board.ts';

/** Each way to move, under the letter that asks for it. */
export const STEPS = {
  u: { row: -1, col: 0 },
  d: { row: 1, col: 0 },
  l: { row: 0, col: -1 },
  r: { row: 0, col: 1 },
} as const satisfies Record<string, Cell>;

export type Way = keyof typeof STEPS;

/** The kinds of piece whose points can be summed. */
export type Counted = 'monster' | 'potion';

/** The commands that take no arguments. Each is typed as its first letter. */
export const PLAIN_COMMANDS = ['health', 'cheat', 'attack', 'quit'] as const;

/** Cells and sizes are as they were typed: the rules clamp them. */
export type Command =
  | { readonly kind: 'move'; readonly way: Way }
  | { readonly kind: (typeof PLAIN_COMMANDS)[number] }
  | { readonly kind: 'square'; readonly corner: Cell; readonly size: number; readonly of: Counted }
  | { readonly kind: 'rectangle'; readonly from: Cell; readonly to: Cell; readonly of: Counted }
  | { readonly kind: 'boulder'; readonly cell: Cell }
  | { readonly kind: 'hint'; readonly size: number }
  | { readonly kind: 'unknown'; readonly text: string };

/** A whole game: all that a player types. */
export interface Script {
  readonly pieces: readonly Piece[];
  readonly commands: readonly Command[];
}
