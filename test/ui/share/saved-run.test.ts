import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AquariumSession } from '../../../src/aquarium/session.ts';
import { Maze } from '../../../src/maze/maze.ts';
import { InputError } from '../../../src/text/problem.ts';
import { restoreRun, saveRun } from '../../../src/ui/aquarium/saved-run.ts';
import { packMaze, stampOf, unpackMaze } from '../../../src/ui/saved/packed-maze.ts';

/** No border, and the start is beside an exit. */
const BARE = new Maze({ width: 4, height: 2, tiles: Uint8Array.of(0, 0, 0, 1, 2, 1, 0, 2), start: 0 });
const asJson = (value, replacer = undefined) => JSON.parse(JSON.stringify(value, replacer));

function bareSession() {
  const session = new AquariumSession();
  session.open(BARE, 'bare.txt', { algorithm: 'bfs', teleport: true, order: 'SNEW', sharks: 1, seed: 9 });
  session.timeline.seek(2);
  return session;
}

describe('a packed maze', () => {
  it('unpacks to the same tiles, with or without a start', () => {
    const drafts = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 })).chain(([width, height]) =>
      fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        tiles: fc.uint8Array({ max: 2, minLength: width * height, maxLength: width * height }),
        start: fc.integer({ min: -1, max: width * height - 1 }),
      }),
    );
    fc.assert(
      fc.property(drafts, (draft) => void expect(unpackMaze(asJson(packMaze(draft)))).toEqual(draft)),
      { seed: 1 },
    );
  });

  it('keeps its kelp, which is part of its stamp, and is refused if that is damaged', () => {
    const kelpy = (cost) => new Maze({ ...BARE, costs: Uint8Array.of(1, cost, 9, 1, 1, 1, 2, 1) });
    const packed = asJson(packMaze(kelpy(5)));
    expect(packed.costs).toBe('15911121');
    expect(new Maze(unpackMaze(packed))).toEqual(kelpy(5));
    expect(new Set([BARE, kelpy(5), kelpy(5), kelpy(6)].map(stampOf)).size).toBe(3);
    for (const costs of ['1591112', '10911121', '1591112é', null, 5])
      expect(() => unpackMaze({ ...packed, costs })).toThrow(/kelp is missing or damaged/);
  });

  it('is refused by its size alone if that is past the limit', () => {
    expect(() => unpackMaze({ width: 16_000, height: 16_000 })).toThrow(/the limit is 5,000,000 cells/);
  });
});

describe('a saved run', () => {
  it('comes back paused, with its maze, name, settings and tick', () => {
    const [original, copy] = [bareSession(), new AquariumSession()];
    copy.timeline.play();
    restoreRun(copy, asJson(saveRun(original)));
    expect(copy.maze).toEqual(BARE);
    expect([copy.name, copy.settings, copy.timeline.tick]).toEqual(['bare.txt', original.settings, 2]);
    expect(copy.timeline.isPlaying).toBe(false);
  });

  it('packs its maze only once', () => {
    const session = bareSession();
    expect(saveRun(session).maze).toBe(saveRun(session).maze);
  });

  it('is refused, and changes nothing, if any field is damaged', () => {
    const session = new AquariumSession();
    const { aquarium } = session;
    const good = asJson(saveRun(bareSession()));
    const damagedCopies = (record) =>
      Object.keys(record).flatMap((key) => [undefined, null, [], -2, 0.5].map((bad) => ({ ...record, [key]: bad })));
    const mazes = [{ start: 3 }, { start: 8 }, { start: -1 }, { tiles: '@@@' }, { tiles: 'é@@' }, { width: 9 }];
    const runs = [
      ...damagedCopies(good),
      ...damagedCopies(good.settings).map((settings) => ({ ...good, settings })),
      ...damagedCopies(good.maze).map((maze) => ({ ...good, maze })),
      ...mazes.map((change) => ({ ...good, maze: { ...good.maze, ...change } })),
      { ...good, settings: { ...good.settings, algorithm: 'constructor' } },
    ];
    for (const run of runs) expect(() => restoreRun(session, run), JSON.stringify(run)).toThrow(InputError);
    expect(session.aquarium).toBe(aquarium);
  });
});
