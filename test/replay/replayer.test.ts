import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_CELL } from '../../src/maze/maze.ts';
import { EventLog } from '../../src/replay/event-log.ts';
import { fishAt, fishCameFrom, latestEvents, poppedFrom } from '../../src/replay/readings.ts';
import { Replayer } from '../../src/replay/replayer.ts';
import { STATES } from '../../src/replay/state.ts';
import { mazeOf, SEEDED } from '../support/mazes.ts';
import { viewOf } from '../support/runs.ts';

const maze = mazeOf('XXXXX', 'XS  X', 'X  EX', 'XXXXX');
const KINDS = ['stack', 'queue', 'list'];

/** Calls that obey no rule: on any of six structures and two fish, with cells in walls and off the map. */
const anyCall = fc.record({
  kind: fc.constantFrom('push', 'push', 'pop', 'move', 'state', 'end'),
  subject: fc.nat(5),
  point: fc.record({ x: fc.integer({ min: -2, max: 6 }), y: fc.integer({ min: -2, max: 5 }) }),
  index: fc.nat(3),
  line: fc.nat(500),
});

/** The log of these calls, and what plain arrays held at the end of each tick. */
function logOf(calls) {
  const log = new EventLog(maze);
  const held = [...KINDS, ...KINDS].map((kind, id) => {
    log.addStructure({ name: `s${id}`, kind, role: id === 0 ? 'frontier' : undefined });
    return [];
  });
  const fish = [maze.start, 0];
  for (const start of fish) log.addFish(start);
  const ticks = [];
  let state = 'LOOKING';
  for (const { kind, subject, point, index, line } of [...calls, { kind: 'end' }]) {
    const write = (to, value) => log.write(log.operation(kind, to, { file: 'player.cpp', line }), value);
    const [cells, sort] = [held[subject], KINDS[subject % 3]];
    if (kind === 'push') {
      const at = { stack: 0, queue: cells.length, list: Math.min(index, cells.length) }[sort];
      cells.splice(at, 0, log.cellAt(point));
      write(subject, log.cellAt(point));
      if (sort === 'list') log.writeDetail(subject, at);
    } else if (kind === 'pop') {
      const at = sort === 'list' ? index : 0;
      const [cell = NO_CELL] = cells.splice(at, 1);
      write(subject, cell);
      if (sort === 'list' && cell !== NO_CELL) log.writeDetail(subject, at);
    } else if (kind === 'move') {
      fish[subject % 2] = log.cellAt(point);
      write(subject % 2, log.cellAt(point));
    } else if (kind === 'state') {
      state = STATES[index];
      write(0, index);
    } else {
      log.endTick();
      ticks.push(structuredClone({ held, fish, state }));
    }
  }
  return { log, ticks };
}

test('any log plays forward and back, however wrong its run', () => {
  fc.assert(
    fc.property(fc.array(anyCall, { maxLength: 120, size: 'max' }), (calls) => {
      const { log, ticks } = logOf(calls);
      const replayer = new Replayer(log);
      const seen = [];
      do seen.push(viewOf(replayer));
      while (replayer.step());
      expect(seen).toMatchObject(ticks);
      expect(ticks.map((_, tick) => fishAt(replayer, tick, 1))).toEqual(ticks.map(({ fish }) => fish[1]));
      for (const move of ['stepBack', 'step'])
        while (replayer[move]()) expect(viewOf(replayer)).toEqual(seen[replayer.tick]);
    }),
    SEEDED,
  );
});

test('a replayer that is read only now and then shows the same as one that is read at every tick', () => {
  const jumps = fc.array(fc.nat(), { maxLength: 6 });
  fc.assert(
    fc.property(fc.array(anyCall, { maxLength: 120, size: 'max' }), jumps, (calls, goals) => {
      const { log, ticks } = logOf(calls);
      const [steady, jumping] = [new Replayer(log), new Replayer(log)];
      const seen = [];
      do seen.push(viewOf(steady));
      while (steady.step());
      for (const goal of [ticks.length - 1, ...goals.map((each) => each % ticks.length)]) {
        while (jumping.tick !== goal) jumping[jumping.tick < goal ? 'step' : 'stepBack']();
        expect(viewOf(jumping)).toEqual(seen[goal]);
      }
    }),
    SEEDED,
  );
});

test('each event keeps its file and line, however many lines there are', () => {
  const log = new EventLog(maze);
  const stack = log.addStructure({ name: 'm_btStack', kind: 'stack' });
  log.addFish(maze.start);
  log.endTick();
  const places = Array.from({ length: 700 }, (_, i) => ({ file: i % 2 ? 'player.cpp' : 'stack.h', line: i + 1 }));
  for (const place of places) log.write(log.operation('push', stack, place), 7);
  log.endTick();
  const replayer = new Replayer(log);
  replayer.step();
  expect(Array.from(latestEvents(replayer), ({ place }) => place)).toEqual(places);
  expect(replayer.structures[stack].getSize()).toBe(700);
});

test('a point off the map comes back as it was', () => {
  const log = new EventLog(maze);
  const points = [
    { x: -1, y: 0 },
    { x: 32_767, y: -858_993_460 },
    { x: 2, y: 1 },
  ];
  expect(points.map((point) => log.pointOf(log.cellAt(point)))).toEqual(points);
  expect(log.cellAt({ x: -1, y: 0 })).toBe(log.cellAt(points[0]));
});

test('a heap takes any priority, and drops a stale entry with the pop that uncovers it', () => {
  const log = new EventLog(maze);
  const heap = log.addStructure({ name: 'open', kind: 'heap' });
  log.addFish(maze.start);
  for (const [cell, priority] of [
    [6, 1 + Math.SQRT2],
    [7, 3],
    [6, -0.5],
  ]) {
    log.write(log.operation('push', heap), cell);
    log.writeDetail(heap, priority);
  }
  log.endTick();
  log.write(log.operation('pop', heap), 6);
  log.endTick();

  const replayer = new Replayer(log);
  const before = [
    { cell: 6, priority: -0.5, isStale: false },
    { cell: 6, priority: 1 + Math.SQRT2, isStale: true },
    { cell: 7, priority: 3, isStale: false },
  ];
  expect(viewOf(replayer).held).toEqual([before]);
  replayer.step();
  expect([viewOf(replayer).held, poppedFrom(replayer, replayer.structures[heap])]).toEqual([[[before[2]]], [6]]);
  replayer.stepBack();
  expect(viewOf(replayer).held).toEqual([before]);
});

test('a fish came from its last other cell, however long it has waited', () => {
  const log = new EventLog(maze);
  const move = log.operation('move', log.addFish(6));
  for (const cell of [undefined, 6, 7, 8, undefined, 8, undefined, 13]) {
    if (cell) log.write(move, cell);
    log.endTick();
  }
  const replayer = new Replayer(log);
  expect(Array.from({ length: 8 }, (_, tick) => fishCameFrom(replayer, tick))).toEqual([6, 6, 6, 7, 7, 7, 7, 8]);
});
