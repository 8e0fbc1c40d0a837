import { DIRECTION_NAMES, NORTH, opposite } from '../../grid/direction.ts';
import { WorldDraft, type WorldPlace } from '../world/draft.ts';
import { type Robot, STEP_X, STEP_Y, type World } from '../world/world.ts';
import { linesOf, sizeLine } from './fields.ts';

const KEYWORDS = ['Dimension', 'Wall', 'Beeper', 'Karel', 'BeeperBag', 'Speed', 'Color'] as const;

export function readStanford(text: string): WorldDraft {
  const size = sizeLine(text, KEYWORDS, 'Dimension', 'Dimension: (8, 8)');
  const [width, height] = [size.integer('the width'), size.integer('the height')];
  size.end();
  const draft = new WorldDraft({ origin: 1, width, height, isOpen: false }, size);
  // The robot and its bag have a line each, in either order.
  let robot: Robot = { x: 1, y: 1, facing: NORTH, bag: 0 };
  const changeRobot = (changes: Partial<Robot>, place: WorldPlace): void => {
    robot = { ...robot, ...changes };
    draft.setRobot(robot, place);
  };
  for (const fields of linesOf(text)) {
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

export function writeStanford(world: World): string {
  const { width, height, robot } = world;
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
