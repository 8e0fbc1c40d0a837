// `nemo solve` as a whole process, from start-up and reading the file to the answer, and how it grows with the maze.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { allowing, atLeast, atMost, megabytes, milliseconds, report } from './figures.ts';
import { GRIDS } from './grids.ts';
import { compare, median } from './measure.ts';

const [TENTH, FULL] = [649, 2049];
const nemo = (file) => ['dist/node/nemo.js', 'solve', file, '--algorithm', 'bfs', '--teleport', '--json'];
const peer = (file) => ['test/bench/pathfinding-solve.cjs', file];

function fileOf(maze) {
  const file = `test-results/bench/${maze.width}.txt`;
  writeFileSync(file, writeMaze(maze));
  return file;
}

/** The commands’ times, and the median peak memory of each. */
function measure(commands, answerOf) {
  const peaks = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  const runs = Object.entries(commands).map(([name, args]) => [
    name,
    () => {
      const { stdout, stderr } = spawnSync(process.execPath, ['--require', './test/bench/report-memory.cjs', ...args]);
      peaks[name].push(Number(stderr));
      return answerOf(JSON.parse(stdout));
    },
  ]);
  return { rounds: compare(Object.fromEntries(runs)), peak: (name) => median(peaks[name]) };
}

const [peerRows, growthRows] = [[], []];
for (const [kind, make] of Object.entries(GRIDS)) {
  const file = fileOf(make(FULL));
  const { rounds, peak } = measure({ ours: nemo(file), theirs: peer(file) }, ({ routeLength }) => routeLength);
  peerRows.push([
    kind,
    milliseconds(rounds.time('ours')),
    milliseconds(rounds.time('theirs')),
    allowing(3, atLeast(6, rounds.ratio('theirs', 'ours'))),
    megabytes(peak('ours')),
    megabytes(peak('theirs')),
    atMost(0.5, peak('ours') / peak('theirs')),
  ]);
  const growth = measure({ small: nemo(fileOf(make(TENTH))), large: nemo(file) }, ({ routeLength }) => routeLength > 0);
  const memory = growth.peak('large') / growth.peak('small');
  growthRows.push([kind, atMost(15, growth.rounds.ratio('large', 'small')), atMost(11, memory)]);
}
report(
  [
    `\`nemo solve\`, ${FULL}²`,
    'Ours',
    'PathFinding.js',
    'Ratio (target 6)',
    'Our peak',
    'Theirs',
    'Share (target 0.5)',
  ],
  peerRows,
);
report([`\`nemo solve\`, ${TENTH}² to ${FULL}²`, 'Time (target 15)', 'Memory (target 11)'], growthRows);

const kilobytes = gzipSync(readFileSync('dist/index.html')).length / 1000;
report(
  ['File', 'Gzipped (target 1.5 MB)'],
  [['`dist/index.html`', atMost(1500, kilobytes, `${kilobytes.toFixed(0)} KB`)]],
);
