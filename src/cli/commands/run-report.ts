import { DIRECTION_NAMES } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import type { Machine } from '../../robots/machine/machine.ts';
import { drawScene } from '../../robots/picture.ts';
import { drawRoute } from '../../robots/probot/table.ts';
import { compareWithGoal, describeBeepers, type Goal } from '../../robots/world/goal.ts';
import { countForJson } from '../../robots/worlds/klm.ts';
import { countOf, firstFew, plain, quote } from '../../text/plain.ts';
import { print, printErrors, printJson } from '../output.ts';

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
  return () => [...drawScene(machine.scene), summarize(machine)];
}

function* cornersPassed(machine: Machine): Generator<Point> {
  do {
    const { robot } = machine.scene;
    if (robot !== null) yield robot;
  } while (machine.step());
}

export function printInFull(machine: Machine, goal: Goal | undefined, picture: readonly string[]): void {
  print([...machine.output.map(plain), ...picture, ...verdictOn(machine, goal, MAX_LISTED)].join('\n'));
}

export function printAsLine(machine: Machine, goal: Goal | undefined, world: string): void {
  const parts = [`${plain(world)}:`, summarize(machine)];
  if (machine.output.length > 0) parts.push('Output:', ...firstFew(machine.output, MAX_LISTED, (line) => quote(line)));
  print([...parts, ...verdictOn(machine, goal, MAX_LISTED_IN_LINE)].join(' '));
}

export function printAsJson(machine: Machine, goal: Goal | undefined, world?: string): void {
  const { scene, status, output, fault } = machine;
  const differences = goal ? compareWithGoal(machine, goal, MAX_LISTED) : [];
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
    goalMet: goal && differences.length === 0,
  });
  printErrors(differences, world, 'Goal missed: ');
}

function summarize({ fault, tick, scene, program }: Machine): string {
  const cause = fault?.kind === 'limit' ? 'Reached a limit' : 'Shut off';
  const ending = fault === null ? `Done in ${countOf(tick, 'step')}` : `${cause} on line ${fault.line}`;
  const bag = program.language === 'karel' ? `, with ${describeBeepers(scene.bag)} in the bag` : '';
  return `${ending}, at ${formatPoint(scene)} facing ${DIRECTION_NAMES[scene.facing]}${bag}.`;
}

function verdictOn(machine: Machine, goal: Goal | undefined, most: number): string[] {
  if (goal === undefined) return [];
  const differences = compareWithGoal(machine, goal, most);
  return [differences.length === 0 ? 'Goal met.' : 'Goal missed:', ...differences];
}
