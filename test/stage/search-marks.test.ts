import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RewindableExplorer } from '../../src/aquarium/rewindable-explorer.ts';
import { ALGORITHMS, settingsFor } from '../../src/aquarium/settings.ts';
import { SearchMarks } from '../../src/stage/aquarium/search-marks.ts';
import { Marks, ON_ROPE, VISITED } from '../../src/stage/reef/marks.ts';
import { anyMaze, SEEDED } from '../support/mazes.ts';

test('marks that follow a run to and fro equal marks made afresh', () => {
  const seeks = fc.array(fc.nat(120), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(anyMaze, fc.constantFrom(...ALGORITHMS), fc.boolean(), seeks, (maze, algorithm, teleport, ticks) => {
      const explorer = new RewindableExplorer(maze, settingsFor(maze, { algorithm, teleport }));
      const [followed, fresh] = [new Marks(maze), new Marks(maze)];
      const follower = new SearchMarks(explorer, followed);
      for (const tick of ticks) {
        while (explorer.tick < tick && explorer.step());
        while (explorer.tick > tick) explorer.stepBack();
        follower.update(explorer.nemo);
      }
      new SearchMarks(explorer, fresh).update(explorer.nemo);
      expect(followed.cells.join()).toBe(fresh.cells.join());
      const count = (bit) => followed.cells.filter((mark) => mark & bit).length;
      expect([count(VISITED), count(ON_ROPE)]).toEqual([explorer.pops, explorer.tree.depthOf(explorer.nemo) + 1]);
    }),
    SEEDED,
  );
});
