import type { Direction } from '../../grid/direction.ts';

export type Action = 'move' | 'turnLeft' | 'turnRight' | 'pick' | 'put' | 'report' | 'turnOff';

export const ARITHMETIC = ['+', '-', '*'] as const;
export const COMPARISONS = ['==', '!=', '<', '>', '<=', '>='] as const;
export type Arithmetic = (typeof ARITHMETIC)[number];
export type Comparison = (typeof COMPARISONS)[number];

/** A question to the world. For `clear`, the direction is counted from the robot's heading: 0 is ahead, 1 is right. */
export interface Sensing {
  readonly kind: 'clear' | 'facing' | 'beeperHere' | 'beeperInBag';
  readonly direction: Direction;
  readonly isNegated: boolean;
}
