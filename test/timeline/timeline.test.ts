import { expect, test } from 'vitest';
import { Lookahead } from '../../src/timeline/lookahead.ts';
import { Timeline } from '../../src/timeline/timeline.ts';

function counter(length) {
  return {
    tick: 0,
    work: 0,
    get isOver() {
      return this.tick === length;
    },
    get phase() {
      return this.tick > length / 2 ? 'late' : 'early';
    },
    step() {
      if (this.isOver) return false;
      this.work++;
      this.tick++;
      return true;
    },
    stepBack() {
      if (this.tick === 0) return false;
      this.work++;
      this.tick--;
      return true;
    },
  };
}

/** Its clock is the work done, at a thousand ticks a millisecond. */
function timelineOf(length) {
  const [run, copy] = [counter(length), counter(length)];
  return new Timeline(run, copy, () => (run.work + copy.work) / 1000);
}

function settle(timeline) {
  let frames = 0;
  for (; timeline.isBusy; frames++) timeline.advance(16);
  return frames;
}

test('play keeps its speed over uneven frames, and stops at the end', () => {
  const timeline = timelineOf(30);
  timeline.setSpeed(10);
  timeline.play();
  for (const ms of [0, 30, 170, 55, 245, 250, 251]) timeline.advance(ms);
  expect(timeline.tick).toBe(11);
  settle(timeline);
  expect([timeline.tick, timeline.isPlaying]).toEqual([30, false]);
});

test('play at the end starts over', () => {
  const timeline = timelineOf(5);
  timeline.finish();
  timeline.play();
  expect([timeline.tick, timeline.isPlaying]).toEqual([0, true]);
});

test('a change of speed does not start a paused run', () => {
  const timeline = timelineOf(5);
  timeline.setSpeed(Number.POSITIVE_INFINITY);
  settle(timeline);
  expect(timeline.tick).toBe(0);
});

test('a long seek is spread over frames, and pause gives it up', () => {
  const timeline = timelineOf(1_000_000);
  timeline.seek(500_000);
  expect([timeline.isSeeking, timeline.destination]).toEqual([true, 500_000]);
  expect(settle(timeline)).toBeGreaterThan(50);
  expect(timeline.tick).toBe(500_000);

  timeline.seek(0);
  timeline.pause();
  settle(timeline);
  expect(timeline.tick).toBeGreaterThan(490_000);
});

test('going back costs a step for each tick, not a replay', () => {
  const timeline = timelineOf(5000);
  timeline.finish();
  timeline.seek(4990);
  expect(timeline.simulation.work).toBe(5010);
});

test('seeking past either end stops there', () => {
  const timeline = timelineOf(5);
  timeline.seek(99);
  expect([timeline.tick, timeline.isSeeking]).toEqual([5, false]);
  timeline.seek(-3);
  expect(timeline.tick).toBe(0);
});

test('play and finish stop at a breakpoint and can go on from it, and a seek ignores it', () => {
  const timeline = timelineOf(100);
  timeline.pauseRules.push(
    () => timeline.tick === 40,
    () => timeline.tick === 80,
  );
  timeline.setSpeed(Number.POSITIVE_INFINITY);
  timeline.play();
  settle(timeline);
  expect(timeline.tick).toBe(40);
  timeline.finish();
  expect(timeline.tick).toBe(80);
  timeline.seek(3);
  expect(timeline.tick).toBe(3);
});

test('flags come from every source, as they are now', () => {
  const timeline = timelineOf(5);
  const later = [];
  timeline.flagSources.push(
    () => [{ tick: 1, label: 'first' }],
    () => later,
  );
  later.push({ tick: 4, label: 'second' });
  expect(timeline.flags.map(({ label }) => label)).toEqual(['first', 'second']);
});

test('a line that was asked for is reached at the end of a long seek', () => {
  const timeline = timelineOf(100_000);
  const shown = [];
  Object.assign(timeline.simulation, { countLines: () => 3, showLine: (line) => shown.push(line) });
  timeline.seek(90_000, 1);
  expect([timeline.line, timeline.destinationLine]).toEqual([undefined, 1]);
  settle(timeline);
  expect([timeline.tick, timeline.line, shown]).toEqual([90_000, 1, [1]]);
});

test('a survey of a long run keeps few samples, evenly spread', () => {
  const lookahead = new Lookahead(counter(100_000));
  while (!lookahead.isDone) lookahead.advance(777);
  expect([lookahead.length, lookahead.ending]).toEqual([100_000, 'late']);
  expect(lookahead.samples.length).toBeLessThanOrEqual(512);
  expect(lookahead.samples.indexOf('late') / lookahead.samples.length).toBeCloseTo(0.5, 2);
});
