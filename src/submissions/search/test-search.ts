import type { SearchSettings } from '../../searches/catalogue.ts';
import { ORDERS } from '../../searches/search.ts';
import type { Executable } from '../building/build.ts';
import type { Part, TestResult } from '../contract/report.ts';
import type { CourseRules } from '../contract/submission.ts';
import type { Edition, SearchRoles } from '../roles/edition.ts';
import { findDeparture } from './departure.ts';
import { judgeRun } from './judge-run.ts';
import { type CheckingMaze, checkingMazes } from './mazes.ts';
import { type Holder, holdersOf } from './recorder.ts';
import { runStudent, type StudentRun } from './run.ts';
import { Story } from './story.ts';

export interface SearchResults {
  readonly frontier: Holder;
  readonly tests: readonly TestResult[];
}

type Mode = Extract<Part, 'teleport' | 'smooth'>;
type Test = Omit<TestResult, 'failures'>;

const testOn = (part: Mode, { name }: CheckingMaze): Test => ({ part, id: name, title: `the maze "${name}"` });
const modesOf = (hasModes: boolean): Mode[] => (hasModes ? ['teleport', 'smooth'] : ['smooth']);

/** The tests of the search, without running them. */
export function searchTests(hasModes: boolean, rules: CourseRules): Test[] {
  const mazes = checkingMazes(rules.mazes);
  return modesOf(hasModes).flatMap((mode) => mazes.map((maze) => testOn(mode, maze)));
}

/** Undefined if the player has no stack or queue that could be the frontier. */
export function testSearch(
  edition: Edition,
  roles: SearchRoles,
  executable: Executable,
  rules: CourseRules,
): SearchResults | undefined {
  const holders = holdersOf(edition, roles, executable);
  const mazes = checkingMazes(rules.mazes);
  const runs = modesOf(roles.hasModes).flatMap((mode) =>
    mazes.map((maze) => ({ mode, maze, run: runStudent({ executable, roles, holders }, maze, mode === 'smooth') })),
  );
  const frontier = findFrontier(holders, runs[0]?.run, rules.names['player.frontier']);
  if (frontier === undefined) return undefined;

  type Run = (typeof runs)[number];
  const storyOf = ({ mode, maze, run }: Run, order: string): Story => {
    const settings: SearchSettings = {
      algorithm: frontier.structure === 'queue' ? 'bfs' : 'dfs',
      teleport: mode === 'teleport',
      order,
    };
    return new Story(run, maze.maze, settings, frontier, roles.stateNames);
  };
  const judge = (all: readonly Run[]): TestResult[] => {
    const order = rules.order === 'any' ? bestOrder((one) => all.map((run) => storyOf(run, one))) : rules.order;
    return all.map((run) => {
      const findings = judgeRun(storyOf(run, order), run.maze.name, executable);
      return { ...testOn(run.mode, run.maze), failures: findings.map((finding) => ({ part: run.mode, ...finding })) };
    });
  };

  const tests = judge(runs);
  if (roles.hasModes || tests.every(({ failures }) => failures.length === 0)) return { frontier, tests };
  // With one mode, code that teleports rightly has done the first half of the assignment.
  const teleporting = judge(runs.map((run) => ({ ...run, mode: 'teleport' })));
  return {
    frontier,
    tests: teleporting.every(({ failures }) => failures.length === 0) ? [...teleporting, ...tests] : tests,
  };
}

/** The constructor puts the start in it. If it does that to several, or to none, the names decide. */
function findFrontier(
  holders: readonly Holder[],
  run: StudentRun | undefined,
  given: string | undefined,
): Holder | undefined {
  const merit = (holder: Holder): number =>
    4 * Number(run?.acts.some((act) => act.tick === 0 && act.holder === holder && act.kind === 'push')) +
    2 * Number(/look|brain|front|paper|todo|pending|explor/i.test(holder.name)) +
    Number(!/bt|back|trail|path/i.test(holder.name));
  const candidates = holders.filter(({ structure, name }) => structure !== 'list' && name === (given ?? name));
  return candidates.toSorted((a, b) => merit(b) - merit(a))[0];
}

/** One order must do for every maze: the one that is right in most of them, and then for longest. */
function bestOrder(storiesFor: (order: string) => Story[]): string {
  const merits = ORDERS.map((order) =>
    storiesFor(order).reduce(
      (sum, story) => sum + (story.run.moments.length > 0 ? (findDeparture(story)?.tick ?? 1e6) : 0),
      0,
    ),
  );
  return ORDERS[merits.indexOf(Math.max(...merits))] as string;
}
