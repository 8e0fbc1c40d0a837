import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { cellsAlong } from '../../src/maze/moves.ts';
import { wayBack } from '../../src/replay/readings.ts';
import { ALGORITHMS } from '../../src/searches/catalog.ts';
import { Playback } from '../../src/searches/playback.ts';
import { SearchMarks } from '../../src/stage/aquarium/search-marks.ts';
import { Marks, ON_PATH, VISITED } from '../../src/stage/maze/marks.ts';
import { anyMaze, SEEDED } from '../support/mazes.ts';

test('marks that follow a run to and fro equal marks made afresh', () => {
  const seeks = fc.array(fc.nat(120), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), fc.boolean(), seeks, (maze, algorithm, teleport, ticks) => {
      const playback = new Playback(maze, settingsFor(maze, { algorithm, teleport }));
      const { replayer } = playback;
      const [followed, fresh] = [new Marks(maze), new Marks(maze)];
      const follower = new SearchMarks(replayer, followed);
      for (const tick of ticks) {
        while (replayer.tick < tick && playback.step());
        while (replayer.tick > tick) replayer.stepBack();
        if (replayer.tick > 0) replayer.goTo(replayer.tickStart);
        follower.update(0);
        replayer.goTo(replayer.tickEnd);
        follower.update(Math.min(tick % 2, replayer.tick));
      }
      follower.update(0);
      new SearchMarks(replayer, fresh).update(0);
      expect(followed.cells.join()).toBe(fresh.cells.join());
      const count = (bit) => followed.cells.filter((mark) => mark & bit).length;
      // Echo has visited the exit before Nemo does.
      const twice = Number(
        algorithm === 'bidirectional' &&
          replayer.state === 'FREEDOM' &&
          replayer.visitTickOf(replayer.nemo) < replayer.tick,
      );
      const path = [...cellsAlong(maze, wayBack(replayer).cells())];
      expect([count(VISITED) + twice, count(ON_PATH)]).toEqual([replayer.pops, path.length]);
    }),
    SEEDED,
  );
});
