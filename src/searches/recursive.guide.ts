import { type Cell, NO_CELL, nameCell } from '../maze/maze.ts';
import { firstCells, fishAt, poppedFrom } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { countOf, joinWithAnd } from '../text/plain.ts';
import { codeLine, type ExplainedLine, notTaken, type PseudocodeLine, type SearchGuide, took } from './guide.ts';
import { recursive } from './recursive.ts';
import { movesOf, type SearchOptions } from './search.ts';
import {
  cameFrom,
  explainBlocked,
  explainExitTest,
  explainFreedom,
  forEachNeighbor,
  moveWords,
  nameHere,
} from './wording.ts';

export const RECURSIVE: SearchGuide = {
  name: 'Recursive',
  rule: 'calls itself on the first unmarked neighbor',
  diagonals: 'never',
  structures: { 'call stack': { role: 'way' } },
  start: recursive,
  pseudocode,
  explainTick,
  explainLines,
  likelyGuesses,
  explainWrongGuess,
};

function pseudocode(options: SearchOptions): PseudocodeLine[] {
  return [
    { text: 'explore(cell):' },
    codeLine('arrive', `  ${moveWords(options.teleport)}; mark cell`, 'choose', 'swimTo', 'marked.add', 'LOOKING'),
    codeLine('exit', '  if it is an exit: FREEDOM', 'FREEDOM'),
    codeLine('each', `  ${forEachNeighbor(options)}`),
    codeLine('test', '    if open and not marked:'),
    codeLine('call', '      explore(it)', 'call stack.push'),
    codeLine('return', `  return${options.teleport ? '' : ': BACKTRACK'}`, 'call stack.pop', 'retreatTo', 'BACKTRACK'),
    codeLine('first', 'explore(start); if it returns: STUCK', 'STUCK'),
  ];
}

function callOn({ maze }: Replayer, cell: Cell): string {
  return `explore${nameCell(maze, cell)}`;
}

/** The call that made the one on top. */
function callerOf(replayer: Replayer): Cell | undefined {
  return firstCells(replayer.backtrack, 2)[1];
}

function explainTick(replayer: Replayer): string {
  const { tick, state, nemo, backtrack } = replayer;
  const returned = poppedFrom(replayer, backtrack);
  if (tick === 0) return `Nemo is on the start ${nameHere(replayer)}. Nothing is marked, and the call stack is empty.`;
  if (state === 'STUCK')
    return 'The first call has returned: Nemo has marked every cell he can reach, and none is an exit.';
  if (state === 'BACKTRACK') {
    return `${callOn(replayer, returned[0] as Cell)} has no neighbor left to try, so it returns, and Nemo swims back to ${nameHere(replayer)}.`;
  }
  const caller = callerOf(replayer);
  const returns = returned.length > 0 ? `After ${countOf(returned.length, 'return')}, ` : '';
  const call =
    caller === undefined
      ? `The first call is ${callOn(replayer, nemo)}, which marks the start.`
      : `${returns}${callOn(replayer, caller)} calls ${callOn(replayer, nemo)}, its first unmarked neighbor.`;
  const depth = `The stack is ${countOf(backtrack?.getSize() ?? 0, 'call')} deep.`;
  return `${call} ${state === 'FREEDOM' ? explainFreedom(replayer) : depth}`;
}

function explainLines(replayer: Replayer, options: SearchOptions): ExplainedLine[] {
  const { state, nemo } = replayer;
  const returned = poppedFrom(replayer, replayer.backtrack);
  const lines: ExplainedLine[] = [];
  if (returned.length > 0) {
    const last = callOn(replayer, returned[0] as Cell);
    const more = returned.length > 1 ? `, followed by ${countOf(returned.length - 1, 'more call')}` : '';
    const back = state === 'BACKTRACK' ? `, and Nemo swims back to ${nameHere(replayer)}` : '';
    lines.push(
      notTaken('each', `${last} has no neighbor left that is open and unmarked.`),
      took('return', `${last} returns${more}${back}.`),
    );
  }
  if (state === 'BACKTRACK') return lines;
  if (state === 'STUCK') return [...lines, took('first', explainTick(replayer))];

  const caller = callerOf(replayer);
  const pushed = `${callOn(replayer, nemo)} goes on the call stack.`;
  // The log names one line for every push, so the first call claims its push, the tick's first event, itself.
  const call =
    caller === undefined
      ? [{ ...took('first', `The search begins: ${pushed}`), end: replayer.tickStart + 1 }]
      : [...explainLoop(replayer, caller, options), took('call', pushed)];
  return [
    ...lines,
    ...call,
    took('arrive', `Nemo is on ${nameHere(replayer)}, and marks it.`),
    explainExitTest(replayer),
  ];
}

/** The caller's loop, as far as the neighbor that it calls on now. */
function explainLoop(replayer: Replayer, caller: Cell, options: SearchOptions): ExplainedLine[] {
  const moves = movesOf(replayer.maze, options);
  const open = moves.from(caller);
  const callsOn = (cell: Cell): number =>
    moves.all.findIndex((move) => open.includes(move) && caller + move.step === cell);
  // It goes on after the call that has returned to it, in this tick or in the one before.
  const resumed = callsOn(poppedFrom(replayer, replayer.backtrack).at(-1) ?? cameBackFrom(replayer)) + 1;
  const tests = moves.all.slice(resumed, callsOn(replayer.nemo) + 1).map((move) => {
    if (!open.includes(move)) return notTaken('test', explainBlocked(replayer, caller, move));
    const cell = caller + move.step;
    const side = `To the ${move.name}, ${nameCell(replayer.maze, cell)}`;
    return cell === replayer.nemo
      ? took('test', `${side} is open and not marked.`)
      : notTaken('test', `${side} is marked.`);
  });
  return [took('each', `${callOn(replayer, caller)} ${resumed === 0 ? 'begins' : 'continues'} its loop.`), ...tests];
}

/** NO_CELL if the tick before the latest was a call and not a return. */
function cameBackFrom(replayer: Replayer): Cell {
  const wasCall = replayer.visitTickOf(cameFrom(replayer)) === replayer.tick - 1;
  return wasCall ? NO_CELL : fishAt(replayer, replayer.tick - 2);
}

function unmarkedBeside(replayer: Replayer, cell: Cell, options: SearchOptions): Cell[] {
  const neighbors = movesOf(replayer.maze, options)
    .from(cell)
    .map(({ step }) => cell + step);
  return neighbors.filter((neighbor) => !replayer.isDiscovered(neighbor));
}

function likelyGuesses(replayer: Replayer, options: SearchOptions): Cell[] {
  for (const call of replayer.backtrack?.cells() ?? []) {
    const unmarked = unmarkedBeside(replayer, call, options);
    if (unmarked.length > 0 || !options.teleport) return unmarked;
  }
  return [];
}

function explainWrongGuess(replayer: Replayer, guess: Cell, answer: Cell, options: SearchOptions): string {
  const { maze } = replayer;
  const order = joinWithAnd(movesOf(maze, options).all.map(({ name }) => name));
  let status = 'has to wait';
  if (!maze.isOpen(guess)) status = 'is a wall';
  else if (replayer.isDiscovered(guess)) status = 'is already marked';
  const rule = `A call tries ${order} in that order, and enters the first unmarked neighbor`;
  return `${rule}: ${nameCell(maze, answer)}. Your answer, ${nameCell(maze, guess)}, ${status}.`;
}
