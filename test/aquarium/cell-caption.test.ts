import { expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { captionOf, costsOfCell, statusOfCell } from '../../src/aquarium/cell-caption.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { exampleNamed } from '../../src/maze/examples.ts';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { frontierSizeOf } from '../../src/replay/readings.ts';
import { ALGORITHMS, SEARCHES } from '../../src/searches/catalog.ts';
import { chainOf } from '../../src/ui/aquarium/chains.ts';
import { mazeOf } from '../support/mazes.ts';

const runOn = (maze, options) => new Aquarium(maze, settingsFor(maze, { teleport: true, sharks: 0, ...options }));

function exampleRun(algorithm) {
  const { refusesKelp, diagonals } = SEARCHES[algorithm];
  const { maze } = readMaze(exampleNamed(refusesKelp ? 'open_sea.txt' : 'kelp_forest.txt').text);
  return runOn(maze, { algorithm, diagonal: diagonals !== 'never' });
}

const frontiersOf = ({ structures }) => structures.filter(({ info }) => info.role === 'frontier');

test.each(ALGORITHMS)('%s says that a cell waits in just the frontiers that hold it, forward and back', (algorithm) => {
  const aquarium = exampleRun(algorithm);
  const { replayer, maze } = aquarium;
  for (const move of [() => aquarium.step(), () => aquarium.stepBack()]) {
    do {
      const held = frontiersOf(replayer).map((frontier) => [frontier.info.name, new Set(frontier.cells())]);
      const said = Array.from(maze.tiles, (_, cell) => statusOfCell(replayer, cell).split('waiting in ')[1] ?? '');
      const truth = said.map((_, cell) => held.flatMap(([name, cells]) => (cells.has(cell) ? name : [])).join(' and '));
      expect(said).toEqual(truth);
    } while (move());
  }
});

test('a caption gives the kelp’s cost, the fish whose brain it waits in, and the cost of the way', () => {
  const aquarium = runOn(mazeOf('XXXXXXX', 'XS  7EX', 'XXXXXXX'), { algorithm: 'bidirectional' });
  const { replayer, maze } = aquarium;
  while (aquarium.tick < 2) aquarium.step();
  const caption = (cell) => captionOf(maze, cell, [statusOfCell(replayer, cell), ...costsOfCell(replayer, cell)]);
  expect([7, 9, 10, 11].map(caption)).toEqual([
    '(0,1) wall',
    '(2,1) waiting in Nemo’s brain · costs 1 from the start',
    '(3,1) not discovered',
    '(4,1) kelp, cost 7 · waiting in Echo’s brain · costs 1 to the exit',
  ]);
});

test.each(['astar', 'bidirectional'])(
  'the panel counts the stale entries of %s apart from its frontier',
  (algorithm) => {
    const aquarium = exampleRun(algorithm);
    const { replayer } = aquarium;
    let mostStale = 0;
    while (aquarium.step()) {
      let live = 0;
      for (const { size, staleCount, fromFirst } of frontiersOf(replayer).map((each) => chainOf(replayer, each))) {
        expect([...fromFirst].filter(({ change }) => change === 'stale')).toHaveLength(staleCount);
        live += size - staleCount;
        mostStale = Math.max(mostStale, staleCount);
      }
      expect(live).toBe(frontierSizeOf(replayer));
    }
    expect(mostStale).toBeGreaterThan(0);
  },
);

test.each(ALGORITHMS)('every structure of %s is explained in one sentence', (algorithm) => {
  const { replayer } = exampleRun(algorithm);
  for (const structure of replayer.structures)
    expect(chainOf(replayer, structure).hint).toMatch(/^This (?!.*undefined)[^.]+\.$/);
});
