import { DIRECTION_NAMES, EAST, opposite } from '../../grid/direction.ts';
import { type Place, WorldDraft } from '../world/draft.ts';
import { type Robot, STEP_X, STEP_Y, type World } from '../world/world.ts';
import { type Fields, linesOf, sizeLine } from './fields.ts';

const KEYWORDS = ['Dimension', 'Wall', 'Beeper', 'Karel', 'BeeperBag', 'Speed', 'Color'] as const;

export function readStanford(text: string): WorldDraft {
  // Stanford's reader passes over any line without a colon. A file with none on its size line was not written for it.
  const needsColon = /^[ \t]*dimension[ \t]*:/im.test(text);
  const counts = (fields: Fields): boolean => fields.has(':') || (!needsColon && fields.startsWith(KEYWORDS));
  const size = sizeLine(linesOf(text, counts), KEYWORDS, 'Dimension', 'Dimension: (8, 8)');
  const [width, height] = [size.integer('the width'), size.integer('the height')];
  size.end();
  const draft = new WorldDraft({ origin: 1, width, height, isOpen: false, defaultFacing: EAST }, size);
  // The robot and its bag have a line each, in either order.
  let robot: Robot = { x: 1, y: 1, facing: EAST, bag: 0 };
  const changeRobot = (changes: Partial<Robot>, place: Place): void => {
    robot = { ...robot, ...changes };
    draft.setRobot(robot, place);
  };
  for (const fields of linesOf(text)) {
    if (!counts(fields)) {
      if (fields.startsWith(KEYWORDS)) draft.note(fields.problem('This line has no colon, so it is left out.'));
      continue;
    }
    const keyword = fields.word(KEYWORDS);
    if (keyword === 'Dimension' || keyword === 'Speed' || keyword === 'Color') continue;
    if (keyword === 'BeeperBag') changeRobot({ bag: fields.count() }, fields);
    else {
      const [x, y] = [fields.integer('x'), fields.integer('y')];
      if (keyword === 'Karel') changeRobot({ x, y, facing: fields.direction() }, fields);
      else if (keyword === 'Wall') draft.setWall(x, y, fields.direction(), true, fields);
      else draft.addBeepers(x, y, fields.count(), fields);
    }
    fields.end();
  }
  return draft;
}

/** Undefined if the format cannot hold the world. */
export function writeStanford(world: World): string | undefined {
  const { width, height, robot } = world;
  // Where no robot is named, one faces east in a Stanford file, and north in any other.
  if (world.isOpen || world.origin !== 1 || (robot === null && world.defaultFacing !== EAST)) return undefined;
  const amount = (count: number): string => (count === Infinity ? 'INFINITY' : String(count));
  const lines = [`Dimension: (${width}, ${height})`];
  // Stanford's own files name a wall by the corner to its north or east.
  for (const { x, y, side } of world.walls()) {
    lines.push(`Wall: (${x + STEP_X[side]}, ${y + STEP_Y[side]}); ${DIRECTION_NAMES[opposite(side)]}`);
  }
  for (const { x, y, count } of world.piles()) lines.push(`Beeper: (${x}, ${y}); ${amount(count)}`);
  if (robot !== null) {
    lines.push(`Karel: (${robot.x}, ${robot.y}); ${DIRECTION_NAMES[robot.facing]}`, `BeeperBag: ${amount(robot.bag)}`);
  }
  return `${lines.join('\n')}\n`;
}
