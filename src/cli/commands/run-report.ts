import { DIRECTION_NAMES } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import type { Machine } from '../../robots/machine/machine.ts';
import { drawScene } from '../../robots/picture.ts';
import { drawRoute } from '../../robots/probot/table.ts';
import { describeBeepers, describeDifference, type GoalDifference } from '../../robots/world/goal.ts';
import { countForJson } from '../../robots/worlds/klm.ts';
import { countOf, formatNumber, plain, quote } from '../../text/plain.ts';
import { print, printErrors, printJson } from '../output.ts';

/** How the run differs from its goal, or undefined if it has none. */
type Verdict = readonly GoalDifference[] | undefined;

const MAX_LISTED = 20;
/** A world's line has room for only a little of each list. */
const MAX_LISTED_IN_LINE = 3;

/** Runs to the end, and returns a way to draw it. A ProBot's route is taken down on the way, as no history is kept. */
export function finishAndDraw(machine: Machine): () => string[] {
  if (machine.program.language === 'probot') {
    const route = drawRoute(cornersPassed(machine));
    return () => route;
  }
  machine.finish();
  return () => [...drawScene(machine.scene), summarise(machine)];
}

function* cornersPassed(machine: Machine): Generator<Point> {
  do {
    const { robot } = machine.scene;
    if (robot !== null) yield robot;
  } while (machine.step());
}

export function printInFull(machine: Machine, verdict: Verdict, picture: readonly string[]): void {
  const goal =
    verdict === undefined ? [] : [describeVerdict(verdict), ...list(verdict, describeDifference, MAX_LISTED)];
  print([...machine.output.map(plain), ...picture, ...goal].join('\n'));
}

export function printAsLine(machine: Machine, verdict: Verdict, world: string): void {
  const parts = [`${plain(world)}:`, summarise(machine)];
  if (machine.output.length > 0) parts.push('Output:', ...list(machine.output, (line) => quote(line), MAX_LISTED));
  if (verdict !== undefined)
    parts.push(describeVerdict(verdict), ...list(verdict, describeDifference, MAX_LISTED_IN_LINE));
  print(parts.join(' '));
}

export function printAsJson({ scene, status, output, fault }: Machine, verdict: Verdict, world?: string): void {
  const { robot } = scene;
  printJson({
    world,
    status,
    x: robot?.x ?? null,
    y: robot?.y ?? null,
    facing: robot && DIRECTION_NAMES[robot.facing],
    bag: countForJson(scene.bag),
    beepers: scene.piles().map(({ x, y, count }) => [x, y, countForJson(count)]),
    output,
    error: fault && { line: fault.line, message: fault.message },
    goalMet: verdict && verdict.length === 0,
  });
  const differences = list(verdict ?? [], describeDifference, MAX_LISTED);
  printErrors(
    differences.map((text) => ({ message: `Goal missed: ${text}` })),
    world,
  );
}

function summarise({ fault, tick, scene, program }: Machine): string {
  const cause = fault?.kind === 'limit' ? 'Reached a limit' : 'Shut off';
  const ending = fault === null ? `Done in ${countOf(tick, 'step')}` : `${cause} on line ${fault.line}`;
  const bag = program.language === 'karel' ? `, with ${describeBeepers(scene.bag)} in the bag` : '';
  return `${ending}, at ${formatPoint(scene)} facing ${DIRECTION_NAMES[scene.facing]}${bag}.`;
}

function describeVerdict(differences: readonly GoalDifference[]): string {
  return differences.length === 0 ? 'Goal met.' : 'Goal missed:';
}

function list<T>(items: readonly T[], describe: (item: T) => string, most: number): string[] {
  const more = items.length > most ? [`… and ${formatNumber(items.length - most)} more.`] : [];
  return [...items.slice(0, most).map(describe), ...more];
}
