import { DIRECTION_NAMES, EAST, NORTH } from '../../grid/direction.ts';
import { WorldDraft } from '../world/draft.ts';
import type { World } from '../world/world.ts';
import { Fields, linesOf } from './fields.ts';

export function readRobotSimWorld(text: string): WorldDraft {
  const lines = linesOf(text);
  const first: Fields = lines.next().value ?? new Fields('', 1);
  const robot = { x: first.integer('x'), y: first.integer('y'), facing: first.direction(), bag: 0 };
  // The size is the last coordinate, and the first is 0.
  const side = first.integer('the size') + 1;
  first.end();
  const draft = new WorldDraft({ origin: 0, width: side, height: side, isOpen: false }, first);
  draft.setRobot(robot, first);
  for (const fields of lines) {
    const [x, y] = [wallCoordinate(fields, 'x'), wallCoordinate(fields, 'y')];
    if (fields.word(['v', 'h']) === 'v') draft.setWall(x - 0.5, y + 0.5, EAST, true, fields);
    else draft.setWall(x + 0.5, y - 0.5, NORTH, true, fields);
    fields.end();
  }
  return draft;
}

function wallCoordinate(fields: Fields, axis: string): number {
  return fields.read(`a wall's ${axis}, which ends in .5 and is at least -0.5`, (text) =>
    /^(-0?|\d{0,9})\.50*$/.test(text) ? Number(text) : undefined,
  );
}

/** The format has only square worlds, and no beepers. */
export function fitsRobotSim({ origin, isOpen, width, height, beepers, robot }: World): boolean {
  return origin === 0 && !isOpen && width === height && beepers.size === 0 && robot?.bag === 0;
}

/** Undefined if the format cannot hold the world. */
export function writeRobotSimWorld(world: World): string | undefined {
  const { robot } = world;
  if (robot === null || !fitsRobotSim(world)) return undefined;
  const lines = [`${robot.x} ${robot.y} ${DIRECTION_NAMES[robot.facing]} ${world.width - 1}`];
  for (const { x, y, side } of world.walls()) {
    lines.push(side === EAST ? `${x + 0.5} ${y - 0.5} v` : `${x - 0.5} ${y + 0.5} h`);
  }
  return `${lines.join('\n')}\n`;
}
