import { DIRECTIONS, type Direction, EAST, NORTH } from '../../grid/direction.ts';
import { WorldDraft } from '../world/draft.ts';
import type { World } from '../world/world.ts';
import { linesOf, sizeLine } from './fields.ts';

const KEYWORDS = ['World', 'Robot', 'Beepers', 'Wall'] as const;

/** A wall's numbers are not a robot's: 4 is west for a robot, but east for a wall. */
const WALL_SIDES = new Map<string, Direction>([
  ['1', NORTH],
  ['4', EAST],
]);

export function readWld(text: string): WorldDraft {
  const size = sizeLine(linesOf(text), KEYWORDS, 'World', 'World 10 10');
  const [width, height] = [size.integer('the width'), size.integer('the height')];
  size.end();
  const draft = new WorldDraft({ origin: 1, width, height, isOpen: false }, size);
  for (const fields of linesOf(text)) {
    const keyword = fields.word(KEYWORDS);
    if (keyword === 'World') continue;
    const [x, y] = [fields.integer('x'), fields.integer('y')];
    if (keyword === 'Robot') {
      const facing = fields.read('1 (north), 2 (east), 3 (south) or 4 (west)', (d) => DIRECTIONS[Number(d) - 1]);
      draft.setRobot({ x, y, facing, bag: fields.count() }, fields);
    } else if (keyword === 'Wall') {
      const side = fields.read('1 (north of the corner) or 4 (east of it)', (d) => WALL_SIDES.get(d));
      draft.setWall(x, y, side, true, fields);
    } else draft.addBeepers(x, y, fields.count(), fields);
    fields.end();
  }
  return draft;
}

/** For a world that was read from this format. */
export function writeWld(world: World): string {
  const { width, height, robot } = world;
  const amount = (count: number): number => (count === Infinity ? -1 : count);
  const lines = [`World ${width} ${height}`];
  if (robot !== null) lines.push(`Robot ${robot.x} ${robot.y} ${robot.facing + 1} ${amount(robot.bag)}`);
  for (const { x, y, count } of world.piles()) lines.push(`Beepers ${x} ${y} ${amount(count)}`);
  for (const { x, y, side } of world.walls()) lines.push(`Wall ${x} ${y} ${side === NORTH ? 1 : 4}`);
  return `${lines.join('\n')}\n`;
}
