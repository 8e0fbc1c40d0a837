// `nemo solve` as a whole process, from start-up and reading the file to the answer, and how it grows with the maze.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { GRIDS } from './grids.ts';
import { atLeast, atMost, compare, judged, median, milliseconds, printTable } from './measure.ts';

const [TENTH, FULL] = [649, 2049];
const nemo = (file) => ['dist/node/nemo.js', 'solve', file, '--algorithm', 'bfs', '--teleport', '--json'];
const peer = (file) => ['test/bench/pathfinding-solve.cjs', file];
const megabytes = (mb) => `${mb.toFixed(0)} MB`;

function fileOf(maze) {
  const file = `test-results/bench/${maze.width}.txt`;
  writeFileSync(file, writeMaze(maze));
  return file;
}

/** The median time and peak memory of each command. */
function measure(commands) {
  const peaks = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  const runs = Object.entries(commands).map(([name, args]) => [
    name,
    () => {
      const { stdout, stderr } = spawnSync(process.execPath, ['--require', './test/bench/report-memory.cjs', ...args]);
      peaks[name].push(Number(stderr));
      return JSON.parse(stdout).routeLength;
    },
  ]);
  const times = compare(Object.fromEntries(runs));
  return Object.fromEntries(Object.keys(commands).map((name) => [name, { ms: times[name], mb: median(peaks[name]) }]));
}

const [peerRows, growthRows] = [[], []];
for (const [kind, make] of Object.entries(GRIDS)) {
  const file = fileOf(make(FULL));
  const { ours, theirs } = measure({ ours: nemo(file), theirs: peer(file) });
  const { small } = measure({ small: nemo(fileOf(make(TENTH))) });
  const time = [milliseconds(ours.ms), milliseconds(theirs.ms), atLeast(4, theirs.ms / ours.ms)];
  peerRows.push([kind, ...time, megabytes(ours.mb), megabytes(theirs.mb), atMost(0.5, ours.mb / theirs.mb)]);
  growthRows.push([kind, atMost(15, ours.ms / small.ms), atMost(11, ours.mb / small.mb)]);
}
printTable(
  [
    `\`nemo solve\`, ${FULL}²`,
    'Ours',
    'PathFinding.js',
    'Ratio (target 4)',
    'Our peak',
    'Theirs',
    'Share (target 0.5)',
  ],
  peerRows,
);
printTable([`\`nemo solve\`, ${TENTH}² to ${FULL}²`, 'Time (target 15)', 'Memory (target 11)'], growthRows);

const kilobytes = gzipSync(readFileSync('dist/index.html')).length / 1000;
printTable(
  ['File', 'Gzipped (target 700 KB)'],
  [['`dist/index.html`', judged(`${kilobytes.toFixed(0)} KB`, kilobytes <= 700)]],
);
