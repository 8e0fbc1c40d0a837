import { EAST, NORTH } from '../../grid/direction.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { WorldDraft } from '../world/draft.ts';
import { MAX_WORLD_SIDE } from '../world/limits.ts';
import type { World } from '../world/world.ts';
import { type Fields, linesOf, parseCount } from './fields.ts';

const KEYWORDS = ['KarelWorld', 'streets', 'avenues', 'beepers', 'eastwestwalls', 'northsouthwalls'] as const;

/** Twice what the largest world can hold. A short line can ask for a long wall, so the total needs a limit. */
const MAX_WALLS = 4 * MAX_WORLD_SIDE * MAX_WORLD_SIDE;

/** The street (y) comes before the avenue (x), and the world is open to the north and east. */
export function readKwld(text: string): WorldDraft {
  const size = { streets: 10, avenues: 10 };
  for (const fields of linesOf(text)) {
    const keyword = fields.word(KEYWORDS);
    if (keyword === 'streets' || keyword === 'avenues') size[keyword] = road(fields, `the number of ${keyword}`, 1);
  }
  const draft = new WorldDraft({ origin: 1, width: size.avenues, height: size.streets, isOpen: true });
  let walls = 0;
  for (const fields of linesOf(text)) {
    const keyword = fields.word(KEYWORDS);
    if (keyword === 'beepers') {
      const [street, avenue] = [fields.integer('a street'), fields.integer('an avenue')];
      draft.addBeepers(avenue, street, fields.read('a number of beepers', parsePile, ['INFINITY']), fields);
    } else if (keyword === 'eastwestwalls' || keyword === 'northsouthwalls') {
      walls += readWalls(fields, draft, keyword === 'eastwestwalls');
    } else if (keyword !== 'KarelWorld') fields.integer(keyword);
    fields.end();
    if (walls > MAX_WALLS) {
      throw new InputError([fields.problem(`The file is over the limit of ${formatNumber(MAX_WALLS)} walls.`)]);
    }
  }
  return draft;
}

/** Any negative count is infinite here, and not only -1. */
function parsePile(text: string): number | undefined {
  return /^-0*[1-9]\d*$/.test(text) ? Infinity : parseCount(text);
}

/** Returns how many walls the line names. */
function readWalls(fields: Fields, draft: WorldDraft, runsEast: boolean): number {
  const [beside, along] = runsEast ? ['a street', 'an avenue'] : ['an avenue', 'a street'];
  const [at, from, to] = [road(fields, beside, 0), road(fields, along, 0), road(fields, along, 0)];
  for (let i = Math.min(from, to); i <= Math.max(from, to); i++) {
    if (runsEast) draft.setWall(i, at, NORTH, true, fields);
    else draft.setWall(at, i, EAST, true, fields);
  }
  return Math.abs(to - from) + 1;
}

function road(fields: Fields, what: string, least: number): number {
  return fields.read(`${what}, from ${least} to the limit of ${formatNumber(MAX_WORLD_SIDE)}`, (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= MAX_WORLD_SIDE ? Number(text) : undefined,
  );
}

/** For a world that was read from this format. Undefined once it has a robot, for which the format has no line. */
export function writeKwld(world: World): string | undefined {
  if (world.robot !== null) return undefined;
  const lines = ['KarelWorld', `streets ${world.height}`, `avenues ${world.width}`];
  for (const { x, y, count } of world.piles()) lines.push(`beepers ${y} ${x} ${count === Infinity ? -1 : count}`);
  for (const { x, y, side } of world.walls())
    lines.push(side === NORTH ? `eastwestwalls ${y} ${x} ${x}` : `northsouthwalls ${x} ${y} ${y}`);
  return `${lines.join('\n')}\n`;
}
