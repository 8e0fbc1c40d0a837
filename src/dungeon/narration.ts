import { countOf, quote } from '../text/plain.ts';
import type { Hint } from './areas.ts';
import type { Attack } from './attack.ts';
import { type Cell, isBlocked, kindOf, sameCell } from './board.ts';
import type { Game } from './game.ts';
import type { GameEvent, GameState } from './rules.ts';
import { writeCommand } from './script.ts';
import { suggestCommand } from './unknown-command.ts';

const WAYS = { u: 'up', d: 'down', l: 'left', r: 'right' } as const;

/** Row first, as the game prints it. */
export function nameCell({ row, col }: Cell): string {
  return `(${row}, ${col})`;
}

/** To two decimals at most. */
export function formatDanger(danger: number): string {
  return String(Math.round(danger * 100) / 100);
}

/**
 * What the latest command did, and why the game ended if it has. It gives away no points that the game keeps secret.
 */
export function explainTurn(game: Game): string {
  const { event, state, commandsLeft } = game;
  if (event === null) return '';
  const unread = state.outcome !== 'playing' && commandsLeft > 0;
  return [
    explainEvent(event, game),
    explainEnding(state),
    unread && `That leaves ${countOf(commandsLeft, 'command')} of the script unread.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function explainEvent(event: GameEvent, { state, command }: Game): string {
  switch (event.kind) {
    case 'move': {
      if (sameCell(event.from, event.to)) return `The way ${WAYS[event.way]} is blocked, so you stay where you are.`;
      const swim = `You swim ${WAYS[event.way]} to ${nameCell(event.to)}`;
      if (event.damage > 0) return `${swim} and fight a monster, which costs ${event.damage} health.`;
      return event.healing > 0 ? `${swim} and drink a potion, which restores ${event.healing} health.` : `${swim}.`;
    }
    case 'attack':
      return explainAttack(event);
    case 'count': {
      if (event.area === null) return 'That square has no cells, so its sum is 0.';
      const { top, left, bottom, right } = event.area;
      const corners = `${nameCell({ row: top, col: left })} to ${nameCell({ row: bottom, col: right })}`;
      return `The ${event.of}s from ${corners} add up to ${event.sum} health.`;
    }
    case 'boulder': {
      const victim = event.replaced ? ` and crushes a ${kindOf(event.replaced)}` : '';
      return `A boulder lands on ${nameCell(event.cell)}${victim}.`;
    }
    case 'hint':
      return explainHint(event);
    case 'health':
      return `You are on ${nameCell(state.player)} with ${state.health} health.`;
    case 'cheat':
      return 'The cheat view shows how much health each monster costs and each potion restores.';
    case 'quit':
      return 'You quit the game.';
    case 'unknown': {
      const text = command ? writeCommand(command) : '';
      return `${quote(text)} is not a command, so nothing happens.${suggestCommand(text)}`;
    }
  }
}

function explainAttack({ steps, merges, damage }: Attack): string {
  const moving = steps.filter(({ from, to }) => !sameCell(from, to)).length;
  const held = steps.length - moving;
  return [
    `${countOf(moving, 'monster steps', 'monsters step')} toward you.`,
    held > 0 && `${countOf(held, 'is', 'are')} blocked by a boulder.`,
    ...merges.map(
      (merge) => `${merge.parts.length} pieces merge into a ${kindOf(merge.points)} on ${nameCell(merge)}.`,
    ),
    damage > 0 && `You are hit for ${damage} health.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function explainHint({ squares, safest }: Hint): string {
  if (safest === null) return 'None of the four squares diagonal to you has an open cell, so there is no hint.';
  const dangers = squares.flatMap(({ name, danger }) => (danger === null ? [] : `${name} ${formatDanger(danger)}`));
  const skipped = squares.filter(({ danger }) => danger === null).map(({ name }) => name);
  const why = skipped.length > 0 ? ` These have no open cell, so they were skipped: ${skipped.join(', ')}.` : '';
  return `${safest.name} is the safest square. Danger: ${dangers.join(', ')}.${why}`;
}

function explainEnding({ outcome, health, board, player }: GameState): string {
  if (outcome === 'won') return 'No monsters are left. You win!';
  if (outcome !== 'lost') return '';
  if (health <= 0) return 'You ran out of health, so you lose.';
  return isBlocked(board, player) ? 'It lands on you, so you lose.' : 'You are walled in, so you lose.';
}
