import { type Cell, NO_CELL, nameCell } from '../maze/maze.ts';
import type { Player } from '../replay/player.ts';
import { firstCells, fishAt, poppedFrom } from '../replay/readings.ts';
import { countOf, joinWithAnd } from '../text/plain.ts';
import { codeLine, type LineAccount, type PseudocodeLine, passed, type SearchGuide, took } from './guide.ts';
import { recursive } from './recursive.ts';
import { movesOf, type SearchOptions } from './search.ts';
import {
  cameFrom,
  explainBlocked,
  explainExitTest,
  explainFreedom,
  forEachNeighbour,
  moveWords,
  nameHere,
} from './wording.ts';

export const RECURSIVE: SearchGuide = {
  name: 'Recursive',
  rule: 'calls itself on the first unmarked neighbour at once',
  diagonals: 'never',
  structures: { 'call stack': { role: 'way' } },
  start: recursive,
  pseudocode,
  explainTick,
  explainLines,
  rivals,
  explainMiss,
};

function pseudocode(options: SearchOptions): PseudocodeLine[] {
  return [
    { text: 'explore(cell):' },
    codeLine('arrive', `  ${moveWords(options.teleport)}; mark cell`, 'choose', 'swimTo', 'marked.add', 'LOOKING'),
    codeLine('exit', '  if it is an exit: FREEDOM', 'FREEDOM'),
    codeLine('each', `  ${forEachNeighbour(options)}`),
    codeLine('test', '    if open and not marked:'),
    codeLine('call', '      explore(it)', 'call stack.push'),
    codeLine('return', `  return${options.teleport ? '' : ': BACKTRACK'}`, 'call stack.pop', 'retreatTo', 'BACKTRACK'),
    codeLine('first', 'explore(start); if it returns: STUCK', 'STUCK'),
  ];
}

function callOn({ maze }: Player, cell: Cell): string {
  return `explore${nameCell(maze, cell)}`;
}

/** The call that made the one on top. */
function callerOf(player: Player): Cell | undefined {
  return firstCells(player.backtrack, 2)[1];
}

function explainTick(player: Player): string {
  const { tick, state, nemo, backtrack } = player;
  const returned = poppedFrom(player, backtrack);
  if (tick === 0) return `Nemo is on the start ${nameHere(player)}. Nothing is marked, and the call stack is empty.`;
  if (state === 'STUCK')
    return 'The first call has returned: Nemo has marked every cell he can reach, and none is an exit.';
  if (state === 'BACKTRACK') {
    return `${callOn(player, returned[0] as Cell)} has no neighbour left to try, so it returns, and Nemo swims back to ${nameHere(player)}.`;
  }
  const caller = callerOf(player);
  const returns = returned.length > 0 ? `After ${countOf(returned.length, 'return')}, ` : '';
  const call =
    caller === undefined
      ? `The first call is ${callOn(player, nemo)}, which marks the start.`
      : `${returns}${callOn(player, caller)} calls ${callOn(player, nemo)}, its first unmarked neighbour.`;
  const depth = `The stack is ${countOf(backtrack?.getSize() ?? 0, 'call')} deep.`;
  return `${call} ${state === 'FREEDOM' ? explainFreedom(player) : depth}`;
}

function explainLines(player: Player, options: SearchOptions): LineAccount[] {
  const { state, nemo } = player;
  const returned = poppedFrom(player, player.backtrack);
  const lines: LineAccount[] = [];
  if (returned.length > 0) {
    const last = callOn(player, returned[0] as Cell);
    const more = returned.length > 1 ? `, and after it ${countOf(returned.length - 1, 'more call')}` : '';
    const back = state === 'BACKTRACK' ? `, and Nemo swims back to ${nameHere(player)}` : '';
    lines.push(
      passed('each', `${last} has no neighbour left that is open and unmarked.`),
      took('return', `${last} returns${more}${back}.`),
    );
  }
  if (state === 'BACKTRACK') return lines;
  if (state === 'STUCK') return [...lines, took('first', explainTick(player))];

  const caller = callerOf(player);
  return [
    ...lines,
    ...(caller === undefined ? [] : explainLoop(player, caller, options)),
    took('call', `${callOn(player, nemo)} goes on the call stack.`),
    took('arrive', `Nemo is on ${nameHere(player)}, and marks it.`),
    explainExitTest(player),
  ];
}

/** The caller's loop, as far as the neighbour that it calls on now. */
function explainLoop(player: Player, caller: Cell, options: SearchOptions): LineAccount[] {
  const moves = movesOf(player.maze, options);
  const open = moves.from(caller);
  const callsOn = (cell: Cell): number =>
    moves.all.findIndex((move) => open.includes(move) && caller + move.step === cell);
  // It goes on after the call that has returned to it, in this tick or in the one before.
  const resumed = callsOn(poppedFrom(player, player.backtrack).at(-1) ?? cameBackFrom(player)) + 1;
  const tests = moves.all.slice(resumed, callsOn(player.nemo) + 1).map((move) => {
    if (!open.includes(move)) return passed('test', explainBlocked(player, caller, move));
    const cell = caller + move.step;
    const side = `To the ${move.name}, ${nameCell(player.maze, cell)}`;
    return cell === player.nemo
      ? took('test', `${side} is open and not marked.`)
      : passed('test', `${side} is marked.`);
  });
  return [took('each', `${callOn(player, caller)} ${resumed === 0 ? 'begins' : 'goes on with'} its loop.`), ...tests];
}

/** NO_CELL if the tick before the latest was a call and not a return. */
function cameBackFrom(player: Player): Cell {
  const wasCall = player.visitTickOf(cameFrom(player)) === player.tick - 1;
  return wasCall ? NO_CELL : fishAt(player, player.tick - 2);
}

function unmarkedBeside(player: Player, cell: Cell, options: SearchOptions): Cell[] {
  const neighbours = movesOf(player.maze, options)
    .from(cell)
    .map(({ step }) => cell + step);
  return neighbours.filter((neighbour) => !player.isDiscovered(neighbour));
}

function rivals(player: Player, options: SearchOptions): Cell[] {
  for (const call of player.backtrack?.cells() ?? []) {
    const unmarked = unmarkedBeside(player, call, options);
    if (unmarked.length > 0 || !options.teleport) return unmarked;
  }
  return [];
}

function explainMiss(player: Player, guess: Cell, answer: Cell, options: SearchOptions): string {
  const { maze } = player;
  const order = joinWithAnd(movesOf(maze, options).all.map(({ name }) => name));
  let standing = 'has to wait';
  if (!maze.isOpen(guess)) standing = 'is coral';
  else if (player.isDiscovered(guess)) standing = 'is marked already';
  const rule = `A call tries ${order} in that order, and enters the first unmarked neighbour at once`;
  return `${rule}: ${nameCell(maze, answer)}. Your ${nameCell(maze, guess)} ${standing}.`;
}
