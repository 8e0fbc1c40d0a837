import type { Program } from '../../../languages/program.ts';
import { RunError } from '../../../languages/run-error.ts';
import { ORDERS } from '../../../searches/search.ts';
import { type Diagnosis, diagnoseRunError, type PlannedTest, passes, type TestResult } from '../../report.ts';
import type { Subject } from '../../structure/contract.ts';
import { samePoint } from '../judge/trace.ts';
import { algorithmOf, type Container, containersAmong, findFrontier } from './containers.ts';
import { findDeparture, judgeRun } from './judge-run.ts';
import { type CheckingMaze, runStudent, type Searcher, type StudentRun } from './run.ts';
import { RunHistory } from './run-history.ts';
import { NOWHERE, type SearchApi } from './search-api.ts';

type Mode = 'teleport' | 'smooth';

export interface SearchResult extends TestResult {
  /** The order of neighbors that it was held to. */
  readonly order: string;
}

const testOn = (part: Mode, { name }: CheckingMaze): PlannedTest => ({ part, id: name, title: `the maze "${name}"` });
const modesOf = (hasModes: boolean): Mode[] => (hasModes ? ['teleport', 'smooth'] : ['smooth']);

/** The tests of the search, without running them. */
export function searchTests(hasModes: boolean, mazes: readonly CheckingMaze[]): PlannedTest[] {
  return modesOf(hasModes).flatMap((part) => mazes.map((maze) => testOn(part, maze)));
}

/** Undefined if the player has no stack or queue that could be the frontier. */
export function searcherOf(
  program: Program,
  api: SearchApi,
  structures: readonly Subject[],
  maze: CheckingMaze,
  frontierName?: string,
): Required<Searcher> | undefined {
  const containers = containersOfCells(
    { program, api, containers: containersAmong(api.player.fields, structures) },
    maze,
  );
  const { log } = runStudent({ program, api, containers }, maze, false, { ticks: 0 });
  const seeded = [...log.events(0, log.length)].flatMap(({ kind, subject }) =>
    kind === 'push' ? (containers[subject] as Container) : [],
  );
  const frontier = findFrontier(containers, seeded, frontierName);
  return frontier && { program, api, containers, frontier };
}

/** Where no type says what a container holds, a few ticks show those that hold something else than cells. */
function containersOfCells(searcher: Searcher, maze: CheckingMaze): readonly Container[] {
  const { api, containers } = searcher;
  if (api.player.typeArguments[0]?.kind !== 'unknown') return containers;
  const { log } = runStudent(searcher, maze, true, { ticks: 3 });
  const pushes = [...log.events(0, log.length)].filter(({ kind }) => kind === 'push');
  return containers.filter((_, id) => {
    const own = pushes.filter(({ subject }) => subject === id);
    return own.length === 0 || own.some(({ value }) => log.pointOf(value).x !== NOWHERE);
  });
}

/** @param givenOrder of the neighbors, or `any` */
export function testSearch(
  searcher: Required<Searcher>,
  mazes: readonly CheckingMaze[],
  givenOrder: string,
): SearchResult[] {
  const { frontier, api } = searcher;
  const algorithm = algorithmOf(frontier);
  const runs = new Map<string, StudentRun>();
  const historyOf = (mode: Mode, maze: CheckingMaze, order: string): RunHistory => {
    // With one mode, the same run is held against the rules of both.
    const smooth = mode === 'smooth' || !api.hasModes;
    const key = `${smooth} ${maze.name}`;
    if (!runs.has(key)) runs.set(key, runStudent(searcher, maze, smooth));
    return new RunHistory(runs.get(key) as StudentRun, searcher, { algorithm, teleport: mode === 'teleport', order });
  };
  const judge = (modes: readonly Mode[]): SearchResult[] => {
    const historiesFor = (order: string): RunHistory[] =>
      modes.flatMap((mode) => mazes.map((maze) => historyOf(mode, maze, order)));
    const order = givenOrder === 'any' ? bestOrder(historiesFor) : givenOrder;
    const histories = historiesFor(order);
    const everBacktracks = histories.some(({ events }) => events.some(({ state }) => state === 'BACKTRACK'));
    return histories.map((history, i) => {
      const [part, maze] = [modes[Math.floor(i / mazes.length)] as Mode, mazes[i % mazes.length] as CheckingMaze];
      const diagnoses = judgeRun(history, maze.name);
      if (diagnoses.length === 0 && part === 'smooth' && algorithm === 'dfs' && history.retreats && !everBacktracks)
        diagnoses.push(neverBacktracks(history));
      if (diagnoses.length === 0) diagnoses.push(...diagnoseLaterProblem(history.run));
      return { ...testOn(part, maze), order, failures: diagnoses.map((diagnosis) => ({ part, ...diagnosis })) };
    });
  };
  if (api.hasModes) return judge(modesOf(true));

  // Code that teleports rightly has done the first half of the assignment.
  const smooth = judge(['smooth']);
  const teleporting = smooth.every(passes) ? [] : judge(['teleport']);
  return teleporting.every(passes) ? [...teleporting, ...smooth] : smooth;
}

function neverBacktracks(history: RunHistory): Diagnosis {
  const visits = history.eventsUntil(history.positions.length, 'move');
  const move = visits.find(({ cell }, i) =>
    visits.slice(0, Math.max(0, i - 1)).some((one) => samePoint(one.cell, cell)),
  );
  const state = history.nameState('BACKTRACK');
  return {
    fault: 'wrong-result',
    place: move?.place,
    tick: move && history.ourTick(move.tick),
    message: `Nemo swims back the way he came, but his state is never ${state}.`,
    cause: `Set ${state} on every tick when he goes back.`,
    exhibits: [],
  };
}

function diagnoseLaterProblem({ laterProblem }: StudentRun): Diagnosis[] {
  if (laterProblem === undefined) return [];
  if (laterProblem instanceof RunError) return [diagnoseRunError(laterProblem)];
  const message = `The memory that ${laterProblem.function}() allocates on this line is never deleted.`;
  const cause = 'Every new needs a delete. Usually you do not need new at all: use a local variable instead.';
  return [{ fault: 'leak', place: laterProblem.place, message, cause, exhibits: [] }];
}

/** One order must do for every maze: the one that is right in most of them, and then for longest. */
function bestOrder(historiesFor: (order: string) => RunHistory[]): string {
  const meritOf = (history: RunHistory): number => findDeparture(history)?.tick ?? 1_000_000;
  const merits = ORDERS.map((order) => historiesFor(order).reduce((sum, history) => sum + meritOf(history), 0));
  return ORDERS[merits.indexOf(Math.max(...merits))] as string;
}
