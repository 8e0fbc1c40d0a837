import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FrontierProfile } from '../../src/aquarium/frontier-profile.ts';
import { Race } from '../../src/aquarium/race.ts';
import { describeRace, shortNameOf } from '../../src/aquarium/race-summary.ts';
import { AquariumSession } from '../../src/aquarium/session.ts';
import { routeOf } from '../../src/replay/readings.ts';
import { ALGORITHMS } from '../../src/searches/catalog.ts';
import { SearchRun } from '../../src/searches/search-run.ts';
import { RaceSession } from '../../src/ui/race/race-session.ts';
import { anyMaze, mazeOf, SEEDED } from '../support/mazes.ts';
import { costOfMove } from '../support/terrain.ts';

const FORK = mazeOf('XXXXXXXXX', 'X   S  EX', 'XXXXXXXXX');
const smooth = (algorithm) => ({ algorithm, teleport: false });
const teleporting = (algorithm) => ({ algorithm, teleport: true });
/** A run by itself shows only Nemo's moves. */
const ONE_FISH = ALGORITHMS.filter((algorithm) => algorithm !== 'bidirectional');
const anyLineUp = fc.array(fc.record({ algorithm: fc.constantFrom(...ONE_FISH), teleport: fc.boolean() }), {
  minLength: 2,
  maxLength: 4,
});

const scoresOf = ({ replayer, cellsSwum, teleports, largestFrontier }) => ({
  tick: replayer.tick,
  pops: replayer.pops,
  cellsSwum,
  teleports,
  largestFrontier,
  routeLength: routeOf(replayer)?.moves ?? null,
});

function finished(race) {
  while (race.step());
  return race;
}

/** The figures and frontier size at each tick of a run by itself. */
function runAlone(maze, config) {
  const run = new SearchRun(maze, { ...config, order: 'WENS' });
  const [ticks, sizes, moves] = [[], [], []];
  for (let from = maze.start, goes = true; goes; from = run.nemo, goes = run.step()) {
    sizes.push(run.frontierSize);
    const isSwim = costOfMove(maze, maze.pointOf(from), maze.pointOf(run.nemo), config.algorithm === 'jps');
    moves.push(isSwim ? 1 : maze.distance(from, run.nemo));
    const [cellsSwum, teleports] = [moves.filter((move) => move === 1).length, moves.filter((move) => move > 1).length];
    const [{ tick, pops }, routeLength] = [run, run.route() && run.route().length - 1];
    ticks.push({ tick, pops, cellsSwum, teleports, largestFrontier: Math.max(...sizes), routeLength });
  }
  return { ticks, sizes };
}

describe('Race', () => {
  it('counts swimming and teleporting apart', () => {
    const race = finished(new Race(FORK, 'EWNS', [smooth('dfs'), teleporting('dfs')]));
    expect(race.lanes.map(scoresOf)).toEqual([
      { tick: 10, pops: 7, cellsSwum: 9, teleports: 0, largestFrontier: 2, routeLength: 3 },
      { tick: 7, pops: 7, cellsSwum: 5, teleports: 1, largestFrontier: 2, routeLength: 3 },
    ]);
  });

  it('counts the moves of both fish, tells the cheapest route from the shortest, and says which search was replaced', () => {
    const [twoWay] = finished(new Race(FORK, 'WENS', [teleporting('bidirectional')])).lanes;
    expect([twoWay.cellsSwum, twoWay.teleports]).toEqual([2, 1]);
    const kelp = mazeOf('XXXXX', 'XS9EX', 'X 9 X', 'X   X', 'XXXXX');
    expect(describeRace(finished(new Race(kelp, 'WENS', [teleporting('bfs'), teleporting('jps')])))).toContain(
      'Lane A found the shorter route: 2 moves. Lane B found the cheaper route: cost 4.83. The search "Jump points" cannot go through kelp',
    );
  });

  it('gives each lane the figures of a run by itself, forward and back', () => {
    fc.assert(
      fc.property(anyMaze, anyLineUp, (maze, lineUp) => {
        const alone = lineUp.map((config) => runAlone(maze, config).ticks);
        const race = new Race(maze, 'WENS', lineUp);
        const check = () => expect(race.lanes.map(scoresOf)).toEqual(alone.map((run) => run[race.tick] ?? run.at(-1)));
        for (const move of ['step', 'stepBack', 'step']) {
          do check();
          while (race[move]());
        }
        expect(race.tick).toBe(Math.max(...alone.map((run) => run.length - 1)));
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  it('charts the same frontier whether the copy or the race is ahead', () => {
    fc.assert(
      fc.property(anyMaze, fc.nat(20), (maze, lead) => {
        const lineUp = [teleporting('bfs'), smooth('dfs')];
        const race = new Race(maze, 'WENS', lineUp);
        const copy = race.freshCopy();
        while (race.tick < lead && race.step());
        finished(copy);
        expect(race.profiles.map(({ peaks }) => peaks)).toEqual(lineUp.map((each) => runAlone(maze, each).sizes));
        expect([copy.tick, copy.phase]).toEqual([finished(race).tick, race.phase]);
      }),
      SEEDED,
    );
  });

  it('heads each column with its search, and with what sets it apart from its twin', () => {
    const namesOf = (...configs) => {
      const race = new Race(FORK, 'WENS', configs);
      return race.lanes.map((lane) => shortNameOf(lane, race));
    };
    expect(namesOf(teleporting('dfs'), teleporting('dfs'))).toEqual(['Depth-first', 'Depth-first']);
    expect(namesOf(smooth('dfs'), teleporting('dfs'), smooth('bfs'))).toEqual([
      'Depth-first, smooth',
      'Depth-first, teleporting',
      'Breadth-first',
    ]);
    expect(namesOf(smooth('astar'), { ...smooth('astar'), diagonal: true })).toEqual(['A*, 4-way', 'A*, 8-way']);
  });

  it('shares the tick limit between the lanes, and says so', () => {
    const race = finished(new Race(FORK, 'EWNS', [smooth('dfs'), teleporting('dfs')], 16));
    expect(race.tick).toBe(8);
    expect(describeRace(race)).toBe(
      'Lane B got out first, at tick 7. Lane A stopped at 8 ticks, the limit for 2 lanes. Teleporting takes far fewer ticks.',
    );
  });

  it('says that there is no way out only when a search has shown it', () => {
    const sealed = mazeOf('XXXXXX', 'XS XEX', 'XXXXXX');
    const verdict = (...lineUp) => describeRace(finished(new Race(sealed, 'WENS', lineUp)));
    expect(verdict(smooth('wall'), smooth('dfs'))).toBe('Lanes A and B are stuck: there is no way out.');
    expect(verdict(smooth('wall'), teleporting('wall'))).toContain('following a wall can miss a way out');
  });
});

describe('FrontierProfile', () => {
  it('keeps a spike of one tick in a long run, in a few hundred points', () => {
    const profile = new FrontierProfile();
    for (let tick = 0; tick <= 1_000_000; tick++) profile.record(tick, tick === 12_345 ? 99 : 1, false);
    expect(profile.peaks.length).toBeLessThanOrEqual(512);
    expect(profile.peaks.indexOf(99)).toBe(Math.floor(12_345 / profile.stride));
  });
});

describe('RaceSession', () => {
  /** As the first release stored it. It must open for ever. */
  function settled(racing) {
    while (racing.timeline.isBusy) racing.timeline.advance(0);
    return racing.race;
  }

  it('lets go of its runs when the maze changes out of sight', () => {
    const session = new AquariumSession();
    let isShown = true;
    const racing = new RaceSession(session, () => isShown);
    racing.buildLanes();
    racing.timeline.step();
    session.change({ algorithm: 'astar', sharks: 1 });
    expect(racing.race.tick).toBe(1);

    isShown = false;
    session.open(FORK, 'fork.txt');
    expect(racing.race.lanes).toEqual([]);
    expect(racing.race.maze).toBe(FORK);
    isShown = true;
    racing.buildLanes();
    expect(racing.race.lanes.map(({ replayer }) => replayer.maze)).toEqual([FORK, FORK]);
  });

  it('waits at a stored tick until it is shown', () => {
    let isShown = false;
    const session = new AquariumSession();
    session.open(FORK, 'fork.txt', { order: 'EWNS' });
    const racing = new RaceSession(session, () => isShown);
    racing.setLineUp([smooth('dfs'), teleporting('dfs')], 9);
    expect(racing.destination).toBe(9);
    isShown = true;
    racing.buildLanes();
    expect(settled(racing).lanes.map(({ tick }) => tick)).toEqual([9, 7]);
  });
});
