import { type Cell, nameCell } from '../maze/maze.ts';
import { type Move, nextOnLine } from '../maze/moves.ts';
import { firstCells, poppedFrom, pushedOn } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { countOf } from '../text/plain.ts';
import { frontierWording } from './frontier-wording.ts';
import {
  type Annotations,
  codeLine,
  type ExplainedLine,
  MAX_CHOICES,
  notTaken,
  type SearchGuide,
  took,
} from './guide.ts';
import { jumpPoint } from './jump-point.ts';
import { JumpScanner } from './jump-scanner.ts';
import { type Expansion, explainTest, listPushes } from './neighbor-wording.ts';
import { movesOf, type SearchOptions } from './search.ts';
import { nameHere } from './wording.ts';

interface Scan {
  readonly way: Move;
  readonly moves: number;
  readonly end: Cell;
  /** Whether it ended on a jump point. */
  readonly isHit: boolean;
}

const SCANS: Expansion = {
  loop: () => [
    codeLine('each', 'for each direction worth scanning:'),
    codeLine('scan', '  scan to a jump point or a wall'),
  ],
  summary: (words, replayer) =>
    listPushes(words, replayer) ?? 'His scans find no jump point that is new, or cheaper to reach from here.',
  lines(words, replayer, options) {
    const scans = scansFrom(replayer, scannerFor(replayer, options));
    const lines = scans.flatMap((scan) => {
      const { way, moves, end, isHit } = scan;
      const begins = `The scan ${way.name} stops after ${countOf(moves, 'move')}`;
      if (!isHit) return [notTaken('scan', `${begins} at a wall, with no jump point.`)];
      return [took('scan', `${begins}: ${whyItStops(replayer, scan)}.`), ...explainTest(words, replayer, 'There', end)];
    });
    const rule =
      replayer.tick === 1
        ? 'From the start he scans every open one'
        : 'He only scans ahead, and around a wall that ends here';
    return [took('each', `Nemo has ${countOf(scans.length, 'direction')} to scan. ${rule}.`), ...lines];
  },
};

const WORDING = frontierWording({
  byCost: true,
  expansion: SCANS,
  target: 'the jump point with the smallest cost + distance',
  listed: 'Best first',
  rule: 'The heap returns the point with the smallest cost + distance',
  code: {
    far: 'if brain.peek() is not near:',
    pop: 'brain.pop()',
    test: 'if a point, new or now cheaper:',
    push: 'brain.push(it, cost + distance)',
  },
  explainRetreat: (replayer, target) =>
    `The target ${target} is more than one move away, so Nemo swims along the lines that he scanned, to ${nameHere(replayer)}.`,
});

export const JUMP_POINT: SearchGuide = {
  name: 'Jump points',
  rule: 'scans along lines, and pushes only the cells where a route may turn',
  diagonals: 'always',
  refusesKelp: 'it assumes that all cells cost the same',
  usesDistance: true,
  structures: {
    brain: { role: 'frontier', firstEnd: 'least total', priority: 'its cost so far plus its distance to an exit' },
    discovered: { costs: 'from' },
  },
  start: jumpPoint,
  ...WORDING,
  likelyGuesses,
  explainWrongGuess(replayer, guess, answer, options) {
    // When Nemo swims, the student guesses a direction, which stands for the jump point in that direction.
    const point = options.teleport
      ? undefined
      : pushedOn(replayer, replayer.frontier).find((cell) => nextOnLine(replayer.maze, replayer.nemo, cell) === guess);
    const leads =
      point === undefined || point === guess
        ? ''
        : `${nameCell(replayer.maze, guess)} leads to ${nameCell(replayer.maze, point)}. `;
    return leads + WORDING.explainWrongGuess(replayer, point ?? guess, answer, options);
  },
  legend: { scan: 'scan' },
  annotations,
};

/** When Nemo swims, he has a choice only at a cell that he has just scanned from. */
function likelyGuesses(replayer: Replayer, { teleport }: SearchOptions): Cell[] {
  if (teleport) return firstCells(replayer.frontier, MAX_CHOICES);
  return pushedOn(replayer, replayer.frontier).map((point) => nextOnLine(replayer.maze, replayer.nemo, point));
}

function scannerFor({ maze }: Replayer, { order }: SearchOptions): JumpScanner {
  return new JumpScanner(maze, movesOf(maze, { order, diagonal: true }));
}

/** A scan depends only on the maze, the cell and its parent, so it is made again here and costs the log nothing. */
function scansFrom({ nemo, discovered }: Replayer, scanner: JumpScanner): Scan[] {
  return scanner.waysOn(nemo, discovered?.tree.parentOf(nemo) ?? nemo).map((way) => {
    const found = scanner.scan(nemo, way);
    return { way, moves: Math.abs(found), end: nemo + Math.abs(found) * way.step, isHit: found > 0 };
  });
}

function whyItStops({ maze }: Replayer, { way, end }: Scan): string {
  if (maze.isExit(end)) return 'it has found an exit';
  return way.length === 1
    ? 'a wall beside it ends, so a route may turn there'
    : 'a straight scan from there finds a jump point';
}

/** The scans of the latest visit, as far as their lines have run. */
function annotations(replayer: Replayer, options: SearchOptions, linesRun?: readonly ExplainedLine[]): Annotations {
  const { maze, nemo } = replayer;
  if (poppedFrom(replayer, replayer.frontier)[0] !== nemo || maze.isExit(nemo)) return { scans: [], flags: [] };
  const scanner = scannerFor(replayer, options);
  const sideScan = (from: Cell, across: number, down: number): Annotations['scans'][number] => {
    const found = scanner.scan(from, { across, down });
    return { from, to: from + Math.abs(found) * (across + down * maze.width), isSide: true, isHit: found > 0 };
  };
  const made = scansFrom(replayer, scanner).slice(0, linesRun?.filter(({ id }) => id === 'scan').length);
  const scans = made.flatMap(({ way, moves, end, isHit }) => {
    const passedCells = Array.from({ length: way.length === 1 ? 0 : moves }, (_, i) => nemo + (i + 1) * way.step);
    const sides = passedCells.flatMap((cell) => [sideScan(cell, way.across, 0), sideScan(cell, 0, way.down)]);
    return [...sides, { from: nemo, to: end, isSide: false, isHit }];
  });
  return { scans, flags: [] };
}
