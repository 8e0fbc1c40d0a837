import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Aquarium } from '../../src/aquarium/aquarium.ts';
import { AquariumSession } from '../../src/aquarium/session.ts';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { nameCell } from '../../src/maze/maze.ts';
import { fishAt, fishThatMoved, poppedFrom } from '../../src/replay/readings.ts';
import { ALGORITHMS } from '../../src/searches/catalog.ts';
import { anyMaze, mazeOf, SEEDED } from '../support/mazes.ts';
import { snapshotOf } from '../support/runs.ts';

const entriesOf = ({ structures }) =>
  structures.reduce((sum, structure) => sum + (structure.info.role === 'frontier' ? structure.getSize() : 0), 0);

const forAnyTick = (algorithm, check) =>
  fc.assert(
    fc.property(anyMaze, fc.boolean(), fc.nat(), (maze, teleport, seed) => {
      const aquarium = new Aquarium(maze, settingsFor(maze, { algorithm, teleport, seed }));
      for (let before = aquarium.bites; aquarium.step(); before = aquarium.bites) check(aquarium, before);
    }),
    { ...SEEDED, numRuns: 40 },
  );

test.each(ALGORITHMS)('each line of %s does what it says, and the last leaves the tick whole', (algorithm) => {
  forAnyTick(algorithm, (aquarium) => {
    const { replayer, lineSteps } = aquarium;
    const whole = snapshotOf(aquarium);
    let size = 0;
    for (const [line, { id, sentence, took }] of lineSteps.entries()) {
      aquarium.showLine(line);
      const change = { push: 1, test: 0, each: 0, exit: 0, arrive: 0 }[id];
      // The two-way search pops and arrives in one line.
      const pops = id === 'arrive' && algorithm === 'bidirectional';
      if (change !== undefined && replayer.frontier && !pops) expect(entriesOf(replayer)).toBe(size + change);
      if (took && (id === 'arrive' || id === 'retreat'))
        expect(sentence).toContain(nameCell(aquarium.maze, replayer.fish[fishThatMoved(replayer)]));
      size = entriesOf(replayer);
    }
    expect(snapshotOf(aquarium)).toBe(whole);
  });
});

test.each(ALGORITHMS)('every event of %s names a line of its pseudocode', (algorithm) => {
  forAnyTick(algorithm, ({ replayer, playback }) => {
    for (const { place } of replayer.log.events(replayer.tickStart, replayer.tickEnd)) {
      expect(playback.pseudocode[place.line - 1].calls).not.toEqual([]);
    }
  });
});

test.each(ALGORITHMS)('by lines, the sharks of %s move and bite only after Nemo has moved', (algorithm) => {
  forAnyTick(algorithm, (aquarium, bitesBefore) => {
    const { replayer, tick } = aquarium;
    const sharksBefore = aquarium.sharks(tick - 1).join();
    const last = aquarium.countLines() - 1;
    for (let line = 0; line < last; line++) {
      aquarium.showLine(line);
      expect([aquarium.bites, aquarium.isBitten, aquarium.sharks().join()]).toEqual([bitesBefore, false, sharksBefore]);
    }
    aquarium.showLine(last);
    expect(replayer.nemo).toBe(fishAt(replayer, tick));
    expect(aquarium.bites - bitesBefore).toBe(aquarium.sharks().filter((cell) => cell === replayer.nemo).length);
  });
});

const runOf = (maze, options, ticks) => {
  const aquarium = new Aquarium(maze, settingsFor(maze, options));
  while (aquarium.tick < ticks && aquarium.step());
  return aquarium;
};

/** What `read` returns at each line of the latest tick. */
const byLines = (aquarium, read) =>
  aquarium.lineSteps.map((step, line) => {
    aquarium.showLine(line);
    return read(step);
  });

test.each(ALGORITHMS)('a fish of %s moves only on a line that moves it', (algorithm) => {
  forAnyTick(algorithm, (aquarium) => {
    const { replayer, tick } = aquarium;
    let before = replayer.fish.map((_, fish) => fishAt(replayer, tick - 1, fish)).join();
    byLines(aquarium, ({ id }) => {
      const moves = ['arrive', 'retreat', 'skip', 'return', 'finish'].includes(id);
      expect(moves || replayer.fish.join() === before, id).toBe(true);
      before = replayer.fish.join();
    });
  });
});

test('the recursive search begins at explore(start), which pushes the first call', () => {
  const aquarium = runOf(mazeOf('XXXXX', 'XS EX', 'XXXXX'), { algorithm: 'recursive' }, 1);
  const { playback, replayer } = aquarium;
  const textOf = ({ id }) => playback.pseudocode.find((line) => line.id === id).text.trim();
  expect(byLines(aquarium, (step) => [textOf(step), replayer.backtrack.getSize(), replayer.pops])).toEqual([
    ['explore(start); if it returns: STUCK', 1, 0],
    ['swim there; mark cell', 1, 1],
    ['if it is an exit: FREEDOM', 1, 1],
  ]);
});

test('each scan for jump points is drawn from its own line on', () => {
  forAnyTick('jps', (aquarium) => {
    let scans = 0;
    byLines(aquarium, ({ id }) => {
      if (id === 'scan') scans++;
      expect(aquarium.annotations.scans.filter(({ isSide }) => !isSide)).toHaveLength(scans);
    });
  });
});

test('a meeting that has been called the best is never called the first again', () => {
  const room = mazeOf('XXXXXXX', 'XS    X', 'XXXXX9X', 'XE    X', 'XXXXXXX');
  const aquarium = runOf(room, { algorithm: 'bidirectional', teleport: true }, 0);
  const names = [];
  while (aquarium.step()) names.push(...byLines(aquarium, () => aquarium.annotations.flags.at(-1)?.text));
  expect(names.filter((name, i) => name !== names[i - 1])).toEqual(['first: 18', 'best: 18']);
});

test('in the lecture, the line of a teleport shows both pops over what is left', () => {
  const session = new AquariumSession();
  session.openExample('maze_lecture.txt', { teleport: true, sharks: 0 });
  session.timeline.seek(4, 2);
  const { replayer, lineSteps, maze } = session.aquarium;
  const names = (cells) => Array.from(cells, (cell) => nameCell(maze, cell)).join(' ');
  expect(lineSteps[2].sentence).toBe('Nemo pops 2 cells off backtrack.');
  expect([poppedFrom(replayer, replayer.backtrack), replayer.backtrack.cells()].map(names)).toEqual([
    '(1,3) (1,2)',
    '(1,1)',
  ]);
});

test('stepping by lines passes the same places backward as forward, and play goes on from any of them', () => {
  const session = new AquariumSession();
  session.openExample('maze_lecture.txt');
  const { timeline, aquarium } = session;
  const place = () => [timeline.tick, timeline.line, snapshotOf(aquarium)].join();
  const seen = [];
  timeline.setStepsByLine(true);
  for (; !aquarium.isOver; timeline.step()) seen.push(place());
  for (const expected of seen.toReversed()) {
    timeline.stepBack();
    expect(place()).toBe(expected);
  }

  timeline.seek(3, 1);
  timeline.pauseRules.push(() => true);
  timeline.play();
  timeline.advance(0);
  expect([timeline.tick, timeline.line, aquarium.isMidTick]).toEqual([3, undefined, false]);
});
