import { ORDERS } from '../../searches/search.ts';
import type { Executable } from '../building/build.ts';
import type { PlannedTest, SearchPart, TestResult } from '../contract/report.ts';
import type { CourseRules } from '../contract/submission.ts';
import type { Edition, SearchRoles } from '../roles/edition.ts';
import { findFrontier, type Holder, holdersOf } from './holders.ts';
import { findDeparture, judgeRun } from './judge-run.ts';
import { type CheckingMaze, mazesToCheck } from './mazes.ts';
import { runStudent, type Searcher, type StudentRun } from './run.ts';
import { Story } from './story.ts';

const testOn = (part: SearchPart, { name }: CheckingMaze): PlannedTest => ({
  part,
  id: name,
  title: `the maze "${name}"`,
});
const partsOf = (hasModes: boolean): SearchPart[] => (hasModes ? ['teleport', 'smooth'] : ['smooth']);

/** The tests of the search, without running them. */
export function searchTests(hasModes: boolean, rules: CourseRules): PlannedTest[] {
  const mazes = mazesToCheck(rules.mazes);
  return partsOf(hasModes).flatMap((part) => mazes.map((maze) => testOn(part, maze)));
}

/** Undefined if the player has no stack or queue that could be the frontier. */
export function searcherOf(
  edition: Edition,
  roles: SearchRoles,
  executable: Executable,
  rules: CourseRules,
): Required<Searcher> | undefined {
  const holders = holdersOf(edition, roles, executable);
  const { log } = runStudent({ executable, roles, holders }, mazesToCheck(undefined)[0] as CheckingMaze, false, {
    ticks: 0,
  });
  const seeded = [...log.events(0, log.length)].flatMap(({ kind, subject }) =>
    kind === 'push' ? (holders[subject] as Holder) : [],
  );
  const frontier = findFrontier(holders, seeded, rules.names['player.frontier']);
  return frontier && { executable, roles, holders, frontier };
}

/** Runs each test when its result is asked for. */
export function* testSearch(searcher: Required<Searcher>, rules: CourseRules): Generator<TestResult> {
  const { executable, frontier, roles } = searcher;
  const algorithm = frontier.structure === 'queue' ? 'bfs' : 'dfs';
  const mazes = mazesToCheck(rules.mazes);
  const runs = new Map<string, StudentRun>();
  const storyOf = (part: SearchPart, maze: CheckingMaze, order: string): Story => {
    // With one mode, the same run is held against the rules of both.
    const smooth = part === 'smooth' || !roles.hasModes;
    const key = `${smooth} ${maze.name}`;
    if (!runs.has(key)) runs.set(key, runStudent(searcher, maze, smooth));
    return new Story(runs.get(key) as StudentRun, searcher, { algorithm, teleport: part === 'teleport', order });
  };
  function* judge(parts: readonly SearchPart[]): Generator<TestResult> {
    const storiesFor = (order: string): Story[] =>
      parts.flatMap((part) => mazes.map((maze) => storyOf(part, maze, order)));
    const order = rules.order === 'any' ? bestOrder(storiesFor) : rules.order;
    for (const part of parts) {
      for (const maze of mazes) {
        const diagnoses = judgeRun(storyOf(part, maze, order), maze.name, executable);
        yield { ...testOn(part, maze), order, failures: diagnoses.map((diagnosis) => ({ part, ...diagnosis })) };
      }
    }
  }
  if (roles.hasModes) return yield* judge(partsOf(true));

  // Code that teleports rightly has done the first half of the assignment.
  const allHold = (tests: readonly TestResult[]): boolean => tests.every(({ failures }) => failures.length === 0);
  const smooth = [...judge(['smooth'])];
  const teleporting = allHold(smooth) ? [] : [...judge(['teleport'])];
  yield* allHold(teleporting) ? [...teleporting, ...smooth] : smooth;
}

/** One order must do for every maze: the one that is right in most of them, and then for longest. */
function bestOrder(storiesFor: (order: string) => Story[]): string {
  const meritOf = (story: Story): number => findDeparture(story)?.tick ?? 1_000_000;
  const merits = ORDERS.map((order) => storiesFor(order).reduce((sum, story) => sum + meritOf(story), 0));
  return ORDERS[merits.indexOf(Math.max(...merits))] as string;
}
