import { type Cell, nameCell } from '../maze/maze.ts';
import { type Move, nextOnLine } from '../maze/moves.ts';
import type { Player } from '../replay/player.ts';
import { firstCells, poppedFrom, pushedOn } from '../replay/readings.ts';
import { countOf } from '../text/plain.ts';
import { frontierWording } from './frontier-wording.ts';
import { codeLine, MOST_CHOICES, passed, type SearchGuide, type Sketch, took } from './guide.ts';
import { jumpPoint } from './jump-point.ts';
import { JumpScanner } from './jump-scanner.ts';
import { type Expansion, explainTest, listPushes } from './neighbour-wording.ts';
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
  loop: () => [codeLine('each', 'for each way worth a scan:'), codeLine('scan', '  scan to a jump point or a wall')],
  summary: (words, player) =>
    listPushes(words, player) ?? 'His scans find no jump point that is new, or cheaper this way.',
  lines(words, player, options) {
    const scans = scansFrom(player, scannerFor(player, options));
    const lines = scans.flatMap((scan) => {
      const { way, moves, end, isHit } = scan;
      const begins = `The scan ${way.name} stops after ${countOf(moves, 'move')}`;
      if (!isHit) return [passed('scan', `${begins} at a wall, with no jump point.`)];
      return [took('scan', `${begins}: ${whyItStops(player, scan)}.`), ...explainTest(words, player, 'There', end)];
    });
    const why = player.tick === 1 ? 'from the start, every open way' : 'onward, and round any wall that ends here';
    return [took('each', `Nemo has ${countOf(scans.length, 'way')} to scan: ${why}.`), ...lines];
  },
};

const WORDING = frontierWording({
  pops: 'pops',
  pushes: 'pushes',
  byCost: true,
  expansion: SCANS,
  target: 'the jump point with the least cost plus distance',
  listed: 'Best first',
  gives: 'The heap gives the least cost plus distance',
  code: {
    far: 'if brain.peek() is not near:',
    pop: 'brain.pop()',
    test: 'if a point, new or now cheaper:',
    push: 'brain.push(it, cost + distance)',
  },
  explainRetreat: (player, target) =>
    `The target ${target} is more than one move away, so Nemo swims along the lines that he scanned, to ${nameHere(player)}.`,
});

export const JUMP_POINT: SearchGuide = {
  name: 'Jump points',
  rule: 'scans along lines, and pushes only the cells where a route may turn',
  diagonals: 'always',
  refusesKelp: 'it skips cells on the promise that they all cost the same',
  usesDistance: true,
  structures: { brain: { role: 'frontier', firstEnd: 'least total' }, discovered: { costs: 'from' } },
  start: jumpPoint,
  ...WORDING,
  rivals,
  explainMiss(player, guess, answer, options) {
    // Swimming, he guesses a way, and so the jump point that lies along it.
    const point = options.teleport
      ? undefined
      : pushedOn(player, player.frontier).find((cell) => nextOnLine(player.maze, player.nemo, cell) === guess);
    const leads =
      point === undefined || point === guess
        ? ''
        : `${nameCell(player.maze, guess)} leads to ${nameCell(player.maze, point)}. `;
    return leads + WORDING.explainMiss(player, point ?? guess, answer, options);
  },
  legend: { scan: 'scan' },
  sketch,
};

/** Swimming, he has a choice only where he has just scanned. */
function rivals(player: Player, { teleport }: SearchOptions): Cell[] {
  if (teleport) return firstCells(player.frontier, MOST_CHOICES);
  return pushedOn(player, player.frontier).map((point) => nextOnLine(player.maze, player.nemo, point));
}

function scannerFor({ maze }: Player, { order }: SearchOptions): JumpScanner {
  return new JumpScanner(maze, movesOf(maze, { order, diagonal: true }));
}

/** A scan depends only on the maze, the cell and its parent, so it is made again here and costs the log nothing. */
function scansFrom({ nemo, discovered }: Player, scanner: JumpScanner): Scan[] {
  return scanner.waysOn(nemo, discovered?.tree.parentOf(nemo) ?? nemo).map((way) => {
    const found = scanner.scan(nemo, way);
    return { way, moves: Math.abs(found), end: nemo + Math.abs(found) * way.step, isHit: found > 0 };
  });
}

function whyItStops({ maze }: Player, { way, end }: Scan): string {
  if (maze.isExit(end)) return 'it has found an exit';
  return way.length === 1
    ? 'a wall at its side ends, so a route may turn'
    : 'a straight scan from there finds a jump point';
}

/** The scans of the latest visit, once Nemo has arrived. */
function sketch(player: Player, options: SearchOptions): Sketch {
  const { maze, nemo } = player;
  if (poppedFrom(player, player.frontier)[0] !== nemo || maze.isExit(nemo)) return { scans: [], flags: [] };
  const scanner = scannerFor(player, options);
  const sideScan = (from: Cell, across: number, down: number): Sketch['scans'][number] => {
    const found = scanner.scan(from, { across, down });
    return { from, to: from + Math.abs(found) * (across + down * maze.width), isSide: true, isHit: found > 0 };
  };
  const scans = scansFrom(player, scanner).flatMap(({ way, moves, end, isHit }) => {
    const passedCells = Array.from({ length: way.length === 1 ? 0 : moves }, (_, i) => nemo + (i + 1) * way.step);
    const sides = passedCells.flatMap((cell) => [sideScan(cell, way.across, 0), sideScan(cell, 0, way.down)]);
    return [...sides, { from: nemo, to: end, isSide: false, isHit }];
  });
  return { scans, flags: [] };
}
