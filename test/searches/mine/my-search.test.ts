import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Aquarium } from '../../../src/aquarium/aquarium.ts';
import { Race } from '../../../src/aquarium/race.ts';
import { AquariumSession } from '../../../src/aquarium/session.ts';
import { DEFAULT_SETTINGS, settingsFor } from '../../../src/aquarium/settings.ts';
import { exampleNamed } from '../../../src/maze/examples.ts';
import { readMaze } from '../../../src/maze/formats/read-maze.ts';
import { nameCell } from '../../../src/maze/maze.ts';
import { routeOf, wayBack } from '../../../src/replay/readings.ts';
import { recordSearch } from '../../../src/searches/mine/record.ts';
import { SearchRun } from '../../../src/searches/search-run.ts';
import { js } from '../../languages/js/support.ts';
import { A_STAR, EXAMPLE, WITH_QUEUE } from './examples.ts';

const [REEF, KELP, ROOM] = ['reef.txt', 'kelp_forest.txt', 'open_room.txt'].map(
  (name) => readMaze(exampleNamed(name).text).maze,
);
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const searching = (body) =>
  `import { swimTo } from './aquarium'; export function search({ start, exit, cell }) {\n${body}\n}`;

async function watch(text, maze = REEF, teleport = true) {
  const recording = await recordSearch(js, text, maze);
  return new Aquarium(maze, { ...DEFAULT_SETTINGS, algorithm: 'mine', teleport, recording });
}

/** What `read` gives at each tick. */
function everyTick(aquarium, read) {
  const readings = [];
  do readings.push(read(aquarium.replayer));
  while (aquarium.step());
  return readings;
}

const contentsOf = ({ structures, maze }) =>
  Object.fromEntries(
    structures
      .filter(({ info }) => info.own)
      .map((one) => [one.info.name, Array.from(one.cells(), (cell) => nameCell(maze, cell)).join('')]),
  );

describe.each([
  ['dfs', EXAMPLE, REEF],
  ['dfs', EXAMPLE, ROOM],
  ['bfs', WITH_QUEUE, ROOM],
  ['bfs', WITH_QUEUE, REEF],
  ['astar', A_STAR, KELP],
])('a student’s %s', (algorithm, text, maze) => {
  test.each([true, false])('has the moves, frontier and route of ours (teleporting: %s)', async (teleport) => {
    // A student's heap also holds the entries that ours drops.
    const waiting = (replayer) => new Set([...replayer.frontier.cells()].filter((cell) => !replayer.visitTickOf(cell)));
    const read = (replayer) => [replayer.nemo, replayer.state, replayer.pops, [...waiting(replayer)]];
    const [mine, ours] = [
      await watch(text, maze, teleport),
      new Aquarium(maze, settingsFor(maze, { algorithm, teleport })),
    ];
    expect(everyTick(mine, read)).toEqual(everyTick(ours, read));
    if (algorithm !== 'dfs') expect(routeOf(mine.replayer)).toEqual(routeOf(ours.replayer));
    const unwatched = new SearchRun(maze, mine.settings);
    while (unwatched.step());
    expect(unwatched.tick).toBe(mine.tick);
  });

  test('goes back through the same states', async () => {
    const aquarium = await watch(text, maze, false);
    const read = (replayer) => [replayer.nemo, replayer.pops, contentsOf(replayer), [...wayBack(replayer).cells()]];
    const forward = everyTick(aquarium, read);
    do expect(read(aquarium.replayer)).toEqual(forward[aquarium.tick]);
    while (aquarium.stepBack());
  });
});

test('it races A* on kelp to the same figures', async () => {
  const recording = await recordSearch(js, A_STAR, KELP);
  const race = new Race(KELP, 'WENS', [
    { algorithm: 'astar', teleport: true },
    { algorithm: 'mine', teleport: true, recording },
  ]);
  while (race.step());
  const [ours, mine] = race.lanes.map((lane) => [lane.tick, lane.cellsSwum, lane.replayer.pops, lane.teleports]);
  expect(mine).toEqual(ours);
});

test('it says whether the route is the cheapest', async () => {
  const verdictOn = async (text, maze) => (await recordSearch(js, text, maze)).verdict;
  expect(await verdictOn(WITH_QUEUE, ROOM)).toMatch(/^The route takes \d+ moves\. No route is cheaper\.$/);
  expect(await verdictOn(EXAMPLE, ROOM)).toMatch(/The best route takes \d+ moves\.$/);
  expect(await verdictOn(WITH_QUEUE, KELP)).toMatch(/and costs \d+\. The best route costs \d+\.$/);
  expect(await verdictOn(A_STAR, KELP)).toMatch(/No route is cheaper\.$/);
});

test('a tick has the lines that ran, each with its own changes', async () => {
  const aquarium = await watch(EXAMPLE);
  aquarium.step();
  const lines = aquarium.lineSteps.map(({ id }) => Number(id));
  const expected = ['while (', 'brain.peek', 'brain.pop', 'swimTo(cell);'].map((part) => lineOf(EXAMPLE, part));
  expect(lines.slice(0, 4)).toEqual(expected);
  const sizes = [1, 2].map((line) => {
    aquarium.showLine(line);
    return aquarium.replayer.frontier.getSize();
  });
  expect(sizes).toEqual([1, 0]);
});

test('an array is shown as it is, whatever is done to it', async () => {
  const call = fc.constantFrom(
    ...['push(C)', 'push(C, C)', 'pop()', 'shift()', 'unshift(C, C)', 'splice(1, 1)', 'splice(-2, 1, C, C)'],
    ...['reverse()', 'sort((a, b) => a.x - b.x)', 'length >>= 1', 'fill(C, 3)'],
  );
  await fc.assert(
    fc.asyncProperty(fc.array(call, { minLength: 20, maxLength: 20 }), async (calls) => {
      let count = 0;
      const numbered = calls.map((text) => text.replaceAll('C', () => `cell(${count++ % 7}, ${count % 3})`));
      const print = `console.log(todo.map(({ x, y }) => '(' + x + ',' + y + ')').join(''))`;
      const body = numbered.map((text) => `swimTo(start); todo.${text}; ${print};`).join('\n');
      const aquarium = await watch(searching(`const todo = [start];\n${body}`));
      const ticks = everyTick(aquarium, (replayer) => contentsOf(replayer).todo).slice(1, -1);
      expect(ticks).toEqual(aquarium.settings.recording.output.split('\n').slice(0, -1));
    }),
    { numRuns: 10, seed: 1 },
  );
});

test('structures of cells are shown under their names, and others are not', async () => {
  const aquarium = await watch(
    searching(`const seen = new Set(['2,1']), open = new Set([start, exit]), paths = [[start, cell(3, 1)]], sums = [1];
      for (let i = 0; i < 2; i++) { const passing = [start]; }
      open.delete(start); seen.add('2,1')`),
  );
  expect(contentsOf(aquarium.replayer)).toEqual({ seen: '(2,1)', open: nameCell(REEF, REEF.exits[0]), paths: '(3,1)' });
  expect(aquarium.replayer.frontier.info.name).toBe('open');
});

test('an array under two names is still one array', async () => {
  const { settings } = await watch(
    searching(`const first = [start], copy = first.slice(); let second = first, third = copy;
      console.log(second === first, third === copy); second = []; third = []`),
  );
  expect(settings.recording.output).toBe('true true\n');
});

test('a recursion needs no frontier, and need not visit the exit', async () => {
  const aquarium = await watch(
    searching(`const seen = new Set();
      function explore(at) {
        if (at === exit) return [at];
        if (!at.isOpen || seen.has(at)) return null;
        seen.add(at);
        swimTo(at);
        for (const [x, y] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
          const rest = explore(cell(at.x + x, at.y + y));
          if (rest) return [at, ...rest];
        }
      }
      return explore(start);`),
    REEF,
    false,
  );
  const cells = everyTick(aquarium, ({ nemo }) => nemo);
  expect(cells.filter((cell, i) => i > 0 && REEF.distance(cell, cells[i - 1]) > 1)).toEqual([]);
  expect([aquarium.phase, cells.at(-1)]).toEqual(['FREEDOM', REEF.exits[0]]);
});

test.each([
  ['try { swimTo(cell(0, 0)) } catch {}', 'Nemo swims into the wall at (0,0).', 3],
  ['swimTo(cell(-5, 0))', 'Nemo swims off the map.', 3],
  ['swimTo(undefined)', 'swimTo needs a cell', 3],
  ['start.next.x', 'start.next is undefined', 3],
  ['fetch("x")', 'no network', 3],
  ['while (true) {}', 'had not ended after 1 visit,', 3],
  ['while (true) swimTo(start)', 'had not ended after', 3],
  ['return [start, exit]', 'which is not one move', 0],
  ['return [exit]', 'instead of at the start', 0],
  ['return [start]', 'not an exit', 0],
  ['return true', 'must return an array', 0],
  ['return null', 'returned no route, but there is one', undefined],
])('%s plays up to there, and is reported', async (code, message, line) => {
  const aquarium = await watch(searching(`swimTo(start);\n${code}`));
  while (aquarium.step());
  expect([aquarium.phase, aquarium.settings.recording.errorLine]).toEqual(['STUCK', line]);
  expect(aquarium.replayer.pops).toBeGreaterThan(0);
  expect(aquarium.playback.explainTick()).toContain(message);
});

test.each([
  [searching('\nconst = 1;'), 'Unexpected', 3],
  [`\nimport _ from 'lodash';\n${searching('_.x')}`, 'is a package', 2],
  ['function search() {}', 'must export a function named search.', undefined],
  ['', 'must export a function named search.', undefined],
])('code that cannot run gets a message: %j', async (text, message, line) => {
  const error = await recordSearch(js, text, REEF);
  expect(error.message).toContain(message);
  expect(error.place?.line).toBe(line);
});

test('a session waits with its tick until the code has run, and stores no recording', async () => {
  const session = new AquariumSession();
  session.change({ algorithm: 'mine' });
  session.travel(9);
  session.setRecording(await recordSearch(js, EXAMPLE, session.maze));
  expect(session.timeline.destination).toBe(9);
  expect(session.settings).toEqual({ ...DEFAULT_SETTINGS, algorithm: 'mine' });
  session.openExample('open_room.txt');
  expect(session.aquarium.isOver).toBe(true);
});

test('the library and the command do not offer it', () => {
  expect(() => settingsFor(REEF, { algorithm: 'mine' })).toThrow('There is no search called');
});
