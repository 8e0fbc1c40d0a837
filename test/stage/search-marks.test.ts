import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { cellsAlong } from '../../src/maze/moves.ts';
import { wayBack } from '../../src/replay/readings.ts';
import { ALGORITHMS } from '../../src/searches/catalogue.ts';
import { Playback } from '../../src/searches/playback.ts';
import { SearchMarks } from '../../src/stage/aquarium/search-marks.ts';
import { Marks, ON_ROPE, VISITED } from '../../src/stage/reef/marks.ts';
import { anyMaze, SEEDED } from '../support/mazes.ts';

test('marks that follow a run to and fro equal marks made afresh', () => {
  const seeks = fc.array(fc.nat(120), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), fc.boolean(), seeks, (maze, algorithm, teleport, ticks) => {
      const playback = new Playback(maze, settingsFor(maze, { algorithm, teleport }));
      const { player } = playback;
      const [followed, fresh] = [new Marks(maze), new Marks(maze)];
      const follower = new SearchMarks(player, followed);
      for (const tick of ticks) {
        while (player.tick < tick && playback.step());
        while (player.tick > tick) player.stepBack();
        if (player.tick > 0) player.goTo(player.tickStart);
        follower.update(0);
        player.goTo(player.tickEnd);
        follower.update(Math.min(tick % 2, player.tick));
      }
      follower.update(0);
      new SearchMarks(player, fresh).update(0);
      expect(followed.cells.join()).toBe(fresh.cells.join());
      const count = (bit) => followed.cells.filter((mark) => mark & bit).length;
      // Echo has visited the exit before Nemo does.
      const twice = Number(
        algorithm === 'bidirectional' && player.state === 'FREEDOM' && player.visitTickOf(player.nemo) < player.tick,
      );
      const rope = [...cellsAlong(maze, wayBack(player).cells())];
      expect([count(VISITED) + twice, count(ON_ROPE)]).toEqual([player.pops, rope.length]);
    }),
    SEEDED,
  );
});
