import { DIRECTION_NAMES, type Direction } from '../../grid/direction.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import { countOf, quote } from '../../text/plain.ts';
import type { RobotFault } from './fault.ts';
import type { Variable } from './memory.ts';

/** What one tick did. */
export type Happening =
  | { readonly kind: 'move'; readonly from: Point; readonly to: Point }
  | { readonly kind: 'turn'; readonly side: 'left' | 'right'; readonly facing: Direction }
  | { readonly kind: 'place' | 'pick' | 'put'; readonly at: Point }
  | { readonly kind: 'print'; readonly text: string }
  | ({ readonly kind: 'assign' } & Variable)
  | { readonly kind: 'test'; readonly holds: boolean }
  /** `lapsLeft` counts the lap that now begins, so it is 0 when the loop is over. */
  | { readonly kind: 'loop'; readonly lapsLeft: number }
  | { readonly kind: 'call'; readonly name: string }
  | { readonly kind: 'turnOff' }
  | { readonly kind: 'ignored'; readonly message: string }
  | { readonly kind: 'fault'; readonly fault: RobotFault };

export type RobotEvent = Happening & { readonly line: number };

/** A few words for a status line. */
export function describeEvent(event: Happening): string {
  switch (event.kind) {
    case 'move':
      return `Moved to ${formatPoint(event.to)}`;
    case 'turn':
      return `Turned ${event.side} to face ${DIRECTION_NAMES[event.facing]}`;
    case 'place':
      return `Placed at ${formatPoint(event.at)}`;
    case 'pick':
      return `Picked a beeper at ${formatPoint(event.at)}`;
    case 'put':
      return `Put a beeper at ${formatPoint(event.at)}`;
    case 'print':
      return `Printed ${quote(event.text)}`;
    case 'assign':
      return `Set ${event.name} to ${typeof event.value === 'string' ? quote(event.value) : event.value}`;
    case 'test':
      return `The test is ${event.holds}`;
    case 'loop':
      return event.lapsLeft === 0 ? 'The loop is over' : `${countOf(event.lapsLeft, 'more time')} round the loop`;
    case 'call':
      return `Called ${event.name}`;
    case 'turnOff':
      return 'Turned off';
    case 'ignored':
      return event.message;
    case 'fault':
      return event.fault.message;
  }
}
