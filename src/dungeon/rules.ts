import { type Area, type Hint, hint, rectangle, square, sumPoints } from './areas.ts';
import { type Attack, type Axis, attack } from './attack.ts';
import { type Board, beside, type Cell, clampCell, isBlocked, kindOf, pointsAt, START, withPoints } from './board.ts';
import { type Command, type Counted, STEPS, type Way } from './command.ts';

export const START_HEALTH = 10;

type Outcome = 'playing' | 'won' | 'lost' | 'quit';

export interface GameState {
  readonly board: Board;
  readonly player: Cell;
  readonly health: number;
  /** The axis of the player's last successful move, which monsters take when both are as far. */
  readonly lastAxis: Axis;
  readonly outcome: Outcome;
}

/** What a command did. */
export type GameEvent =
  | {
      readonly kind: 'move';
      readonly way: Way;
      readonly from: Cell;
      /** Equal to `from` if the way was blocked. */
      readonly to: Cell;
      readonly damage: number;
      readonly healing: number;
    }
  | ({ readonly kind: 'attack' } & Attack)
  | { readonly kind: 'count'; readonly of: Counted; readonly area: Area | null; readonly sum: number }
  | { readonly kind: 'boulder'; readonly cell: Cell; readonly replaced: number | null }
  | ({ readonly kind: 'hint' } & Hint)
  | { readonly kind: 'health' | 'cheat' | 'quit' | 'unknown' };

export interface Turn {
  /** The state after the command. */
  readonly state: GameState;
  readonly event: GameEvent;
}

/** Nothing is won or lost before the first command, even on a board without monsters. */
export function startGame(board: Board): GameState {
  return { board, player: START, health: START_HEALTH, lastAxis: 'vertical', outcome: 'playing' };
}

/** Runs one command in a game that is still being played. The given state is not changed. */
export function takeTurn(before: GameState, command: Command): Turn {
  const { state, event } = runCommand(before, command);
  return { state: { ...state, outcome: command.kind === 'quit' ? 'quit' : judge(state) }, event };
}

function runCommand(state: GameState, command: Command): Turn {
  switch (command.kind) {
    case 'move':
      return move(state, command.way);
    case 'attack': {
      const { board, ...event } = attack(state.board, state.player, state.lastAxis);
      return { state: { ...state, board, health: state.health - event.damage }, event: { kind: 'attack', ...event } };
    }
    case 'square':
      return count(state, square(command.corner, command.size), command.of);
    case 'rectangle':
      return count(state, rectangle(command.from, command.to), command.of);
    case 'boulder': {
      const cell = clampCell(command.cell);
      return {
        state: { ...state, board: withPoints(state.board, cell, 0) },
        event: { kind: 'boulder', cell, replaced: pointsAt(state.board, cell) },
      };
    }
    case 'hint':
      return { state, event: { kind: 'hint', ...hint(state.board, state.player, command.size) } };
    default:
      return { state, event: { kind: command.kind } };
  }
}

function move(state: GameState, way: Way): Turn {
  const from = state.player;
  const to = beside(from, STEPS[way]);
  if (isBlocked(state.board, to)) return { state, event: { kind: 'move', way, from, to: from, damage: 0, healing: 0 } };
  const points = pointsAt(state.board, to) ?? 0;
  return {
    state: {
      ...state,
      board: withPoints(state.board, to, null),
      player: to,
      health: state.health + points,
      lastAxis: from.col === to.col ? 'vertical' : 'horizontal',
    },
    event: { kind: 'move', way, from, to, damage: Math.max(-points, 0), healing: Math.max(points, 0) },
  };
}

function count(state: GameState, area: Area | null, of: Counted): Turn {
  return { state, event: { kind: 'count', of, area, sum: sumPoints(state.board, area, of) } };
}

function judge({ board, player, health }: GameState): Outcome {
  const isCrushed = isBlocked(board, player);
  const isTrapped = Object.values(STEPS).every((step) => isBlocked(board, beside(player, step)));
  if (health <= 0 || isCrushed || isTrapped) return 'lost';
  return board.some((points) => points !== null && kindOf(points) === 'monster') ? 'playing' : 'won';
}
