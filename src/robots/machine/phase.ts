import type { Op } from './program.ts';

/** The kinds of tick. `start` is tick 0, and `ignored` is a command that a ProBot passed over. */
export type Phase = 'start' | 'move' | 'turn' | 'beeper' | 'print' | 'call' | 'logic' | 'ignored' | 'error';

const PHASES: Partial<Record<Op, Phase>> = {
  move: 'move',
  place: 'move',
  turnLeft: 'turn',
  turnRight: 'turn',
  pick: 'beeper',
  put: 'beeper',
  print: 'print',
  report: 'print',
  call: 'call',
};

export function phaseOf(op: Op): Phase {
  return PHASES[op] ?? 'logic';
}
