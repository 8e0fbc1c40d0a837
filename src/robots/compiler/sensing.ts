import { DIRECTION_NAMES, DIRECTIONS, type Direction } from '../../grid/direction.ts';
import type { Sensing } from '../machine/operations.ts';

export function sensing(kind: Sensing['kind'], isNegated: boolean, direction: Direction = 0): Sensing {
  return { kind, direction, isNegated };
}

const SIDES = [
  ['front', 0],
  ['left', 3],
  ['right', 1],
] as const;

/** The tests that Karel and RobotSim share, spelled as in `front-is-clear` or `front_is_clear`. */
export function commonTests(joiner: '-' | '_'): [string, Sensing][] {
  const walls = SIDES.flatMap(([side, turn]): [string, Sensing][] => [
    [[side, 'is', 'clear'].join(joiner), sensing('clear', false, turn)],
    [[side, 'is', 'blocked'].join(joiner), sensing('clear', true, turn)],
  ]);
  const headings = DIRECTIONS.map((way): [string, Sensing] => [
    `facing${joiner}${DIRECTION_NAMES[way]}`,
    sensing('facing', false, way),
  ]);
  return [...walls, ...headings];
}
